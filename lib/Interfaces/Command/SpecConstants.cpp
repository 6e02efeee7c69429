//===- SpecConstants.cpp - The value of --spec-const ----------------------===//

#include "Interfaces/Command/SpecConstants.h"

#include "Interfaces/Command/Failures.h"
#include "Interfaces/Command/Listings.h"
#include "SPIRV/Diagnostics.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"

#include <sstream>

using namespace llvm;

namespace SPIRV {

namespace {

struct ScalarType {
  StringLiteral Name;
  unsigned Width;
  /// Null for an integer.
  const fltSemantics &(*Semantics)();
};

} // namespace

static constexpr ScalarType ScalarTypes[] = {{"i1", 1, nullptr},
                                             {"i8", 8, nullptr},
                                             {"i16", 16, nullptr},
                                             {"i32", 32, nullptr},
                                             {"i64", 64, nullptr},
                                             {"f16", 16, APFloat::IEEEhalf},
                                             {"f32", 32, APFloat::IEEEsingle},
                                             {"f64", 64, APFloat::IEEEdouble}};

static std::optional<uint64_t> parseBits(const ScalarType &Type,
                                         StringRef Text) {
  bool IsHex = Text.consume_front_insensitive("0x");
  if (IsHex || !Type.Semantics) {
    uint64_t Bits = 0;
    if (Text.getAsInteger(IsHex ? 16 : 10, Bits) || !isUIntN(Type.Width, Bits))
      return std::nullopt;
    return Bits;
  }
  APFloat Number(Type.Semantics());
  std::optional<APFloat::opStatus> Outcome = expectedToOptional(
      Number.convertFromString(Text, APFloat::rmNearestTiesToEven));
  if (!Outcome || *Outcome & APFloat::opOverflow)
    return std::nullopt;
  return Number.bitcastToAPInt().getZExtValue();
}

static Error setSpecConstant(StringRef Setting, ArrayRef<SpecConstInfoTy> Known,
                             bool IsShader, TranslatorOpts &Opts,
                             const WarningHandler &Warn) {
  auto Refuse = [&](const Twine &Reason, const Twine &Note = "") {
    return fail(BadUsage, "--spec-const '" + Setting + "': " + Reason, Note);
  };
  SmallVector<StringRef, 3> Fields;
  Setting.split(Fields, ':');
  uint32_t Id = 0;
  if (Fields.size() != 3 || Fields[0].getAsInteger(10, Id))
    return Refuse("expected id:type:value");

  const auto *Type = find_if(
      ScalarTypes, [&](const ScalarType &T) { return T.Name == Fields[1]; });
  if (Type == std::end(ScalarTypes))
    return Refuse("the type must be i1, i8, i16, i32, i64, f16, f32 or f64");
  const auto *Constant =
      find_if(Known, [&](const SpecConstInfoTy &C) { return C.ID == Id; });
  // Vulkan lets one list of values serve shaders that use only some of them.
  if (Constant == Known.end() && IsShader) {
    DiagnosticSink(Warn).warn("the shader has no specialization constant " +
                              Twine(Id));
    return Error::success();
  }
  if (Constant == Known.end())
    return Refuse("the module has no specialization constant " + Twine(Id),
                  "use --spec-const-info to list them");
  if (Constant->Size != divideCeil(Type->Width, 8))
    return Refuse("the constant has type " + Constant->Type +
                  ", which is of another size");

  std::optional<uint64_t> Bits = parseBits(*Type, Fields[2]);
  if (!Bits)
    return Refuse("'" + Fields[2] + "' is no " +
                  (Type->Semantics ? "" : "unsigned ") + "value of type " +
                  Type->Name);
  Opts.setSpecConst(Id, *Bits);
  return Error::success();
}

static bool isShader(StringRef Binary) {
  std::istringstream Stream(Binary.str());
  std::optional<SPIRVModuleReport> Report = getSpirvReport(Stream);
  return Report &&
         is_contained(formatSpirvReport(*Report).Capabilities, "Shader");
}

Error setSpecConstants(ArrayRef<std::string> Lists, StringRef Binary,
                       TranslatorOpts &Opts, const WarningHandler &Warn) {
  SmallVector<StringRef> Settings;
  for (const std::string &List : Lists)
    SplitString(List, Settings);
  if (Settings.empty())
    return Error::success();
  Expected<std::vector<SpecConstInfoTy>> Known = findSpecConstants(Binary);
  if (!Known)
    return Known.takeError();
  bool IsShader = isShader(Binary);
  for (StringRef Setting : Settings)
    if (Error E = setSpecConstant(Setting, *Known, IsShader, Opts, Warn))
      return E;
  return Error::success();
}

} // namespace SPIRV
