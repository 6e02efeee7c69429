//===- NaturalLayout.cpp - Offsets and sizes of a shader's debug types ----===//
//
// A shader's variables have no layout, so its producer describes them with
// zeros or with the offsets of a buffer. In a kernel they have LLVM's natural
// layout, with a byte for a bool, and a debugger must be told that one.
//
//===----------------------------------------------------------------------===//

#include "SPIRV/Limits.h"
#include "SPIRVReader/DebugInfo/Entities.h"
#include "SPIRVReader/ReaderState.h"

using namespace llvm;

namespace SPIRV {

using F = DebugField;

EntityReader::Extent EntityReader::measure(const DebugInst &I, unsigned Depth) {
  auto Inner = [&] { return naturalExtentOf(I[F::Type], Depth); };
  auto IsBool = [&](Id Type) {
    std::optional<DebugInst> Basic = find(Type, DebugOp::DebugTypeBasic);
    return Basic && toDwarf(encodingsOf(*entryOf(Type).Flavour),
                            Basic->number(F::Kind)) == dwarf::DW_ATE_boolean;
  };
  auto Scalar = [](uint64_t Bits) {
    return Extent{Bits, std::max<uint64_t>(Bits, CHAR_BIT)};
  };
  switch (I.opcode()) {
  case DebugOp::DebugTypeBasic:
    return Scalar(IsBool(I.result()) ? CHAR_BIT : Word(sizeIn(I, F::Size)));
  case DebugOp::DebugTypeEnum:
    return Scalar(Word(sizeIn(I, F::Size)));
  case DebugOp::DebugTypePointer:
    return Scalar(R.layout().getPointerSizeInBits());
  case DebugOp::DebugTypeVector:
    if (!IsBool(I[F::Type]))
      return Scalar(Inner().Size * PowerOf2Ceil(I.number(F::Length)));
    [[fallthrough]];
  case DebugOp::DebugTypeMatrix:
    return {Inner().Size * I.number(F::Length), Inner().Alignment};
  case DebugOp::DebugTypeArray: {
    Extent Whole{Inner().Size, Inner().Alignment};
    for (Id Length : I.list())
      if (ConstantInt *Count = R.findInteger(Length))
        Whole.Size *= Count->getLimitedValue();
    return Whole;
  }
  case DebugOp::DebugTypeTemplate:
    return naturalExtentOf(I[F::Target], Depth);
  case DebugOp::DebugTypeComposite: {
    Extent Whole;
    for (Id Member : I.list()) {
      if (!find(Member, DebugOp::DebugTypeMember) &&
          !find(Member, DebugOp::DebugTypeInheritance))
        continue;
      Extent Part = naturalExtentOf(Member, Depth);
      Part.Offset = alignTo(Whole.Size, Part.Alignment);
      NaturalExtents[Member] = Part;
      Whole.Size = Part.Offset + Part.Size;
      Whole.Alignment = std::max(Whole.Alignment, Part.Alignment);
    }
    Whole.Size = alignTo(Whole.Size, Whole.Alignment);
    return Whole;
  }
  default:
    return {Inner().Size, Inner().Alignment};
  }
}

/// A type that holds itself, or lies too deep, takes no room there.
EntityReader::Extent EntityReader::naturalExtentOf(Id Type, unsigned Depth) {
  const Entry &Found = entryOf(Type);
  if (!Found.Source || Depth > limits::TypeDepth)
    return {};
  if (auto [Known, IsNew] = NaturalExtents.try_emplace(Type); !IsNew)
    return Known->second;
  Extent Made = measure(viewOf(Found), Depth + 1);
  return NaturalExtents[Type] = Made;
}

} // namespace SPIRV
