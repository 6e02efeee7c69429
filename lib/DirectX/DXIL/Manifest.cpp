//===- Manifest.cpp - The manifest as JSON --------------------------------===//

#include "DirectX/DXIL/Manifest.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace SPIRV::DXIL {

static void writeRegister(json::OStream &J, char Class, uint32_t Number) {
  J.attribute("register", Class + std::to_string(Number));
  J.attribute("space", 0);
}

static void writeConstant(json::OStream &J, uint32_t Offset, uint32_t Size) {
  writeRegister(J, 'b', 0);
  J.attribute("offset", Offset);
  J.attribute("size", Size);
}

static void writePlace(json::OStream &J, StringRef Key,
                       std::optional<uint32_t> Offset, uint32_t Size) {
  if (Offset)
    J.attributeObject(Key, [&] { writeConstant(J, *Offset, Size); });
}

static void writeBuffer(json::OStream &J, const Binding &B) {
  writeRegister(J, B.IsWritten ? 'u' : 't', B.Register);
  J.attribute("used", B.IsUsed);
  writePlace(J, "null_flag", B.NullFlagOffset, sizeof(uint32_t));
  if (B.MaxSize)
    J.attribute("max_size", *B.MaxSize);
  if (B.InitialBytes)
    J.attribute("initial_bytes", toHex(*B.InitialBytes, /*LowerCase=*/true));
}

static void writeViews(json::OStream &J, const Binding &Image) {
  constexpr const char *TexelNames[] = {"float", "int", "uint"};
  J.attributeArray("views", [&] {
    for (const ImageView &View : Image.Views)
      J.object([&] {
        writeRegister(J, Image.IsWritten ? 'u' : 't', View.Register);
        J.attribute("texel", TexelNames[View.Texel]);
      });
  });
}

static void writeBindings(json::OStream &J, StringRef Key,
                          const std::list<Binding> &Bindings);

static void writeBinding(json::OStream &J, const Binding &B) {
  constexpr const char *KindNames[] = {"value",   "buffer", "local",  "struct",
                                       "context", "image",  "sampler"};
  J.attribute("name", json::fixUTF8(B.Name));
  J.attribute("kind", KindNames[B.Kind]);
  if (B.SourceOffset)
    J.attribute("source_offset", *B.SourceOffset);
  if (B.Kind == Binding::Buffer)
    writeBuffer(J, B);
  else if (B.Kind == Binding::Image)
    writeViews(J, B);
  else if (B.Kind == Binding::Local)
    J.attribute("size", B.Size);
  else
    writeConstant(J, B.Offset, B.Size);
  if (B.Kind == Binding::Value)
    J.attribute("type", B.Type);
  if (is_contained({Binding::Struct, Binding::Context, Binding::Image}, B.Kind))
    writeBindings(J, "members", B.Members);
}

static void writeBindings(json::OStream &J, StringRef Key,
                          const std::list<Binding> &Bindings) {
  J.attributeArray(Key, [&] {
    for (const Binding &Next : Bindings)
      J.object([&] { writeBinding(J, Next); });
  });
}

std::string toJSON(const Manifest &Bindings) {
  std::string Text;
  raw_string_ostream OS(Text);
  json::OStream J(OS, /*IndentSize=*/2);
  J.object([&] {
    J.attribute("version", 1);
    J.attribute("entry", json::fixUTF8(Bindings.Entry));
    J.attribute("group_size", json::Array(Bindings.Threads));
    J.attribute("group_shared_size", Bindings.GroupSharedSize);
    if (Bindings.ConstantBufferSize)
      J.attributeObject("constant_buffer", [&] {
        writeConstant(J, 0, Bindings.ConstantBufferSize);
      });
    writePlace(J, "group_count", Bindings.GroupCountOffset, sizeof(GroupSize));
    writePlace(J, "dimensions", Bindings.DimensionsOffset, sizeof(uint32_t));
    writeBindings(J, "arguments", Bindings.Arguments);
    if (!Bindings.Variables.empty())
      writeBindings(J, "variables", Bindings.Variables);
  });
  return Text + '\n';
}

} // namespace SPIRV::DXIL
