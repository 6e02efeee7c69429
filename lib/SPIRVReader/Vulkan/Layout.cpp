//===- Layout.cpp - Where the parts of a value lie in memory --------------===//
//
// Buffers and push constants have an explicit layout, from decorations (Vulkan,
// "Offset and Stride Assignment"). Other memory has LLVM's natural one,
// whatever decorations its types carry. The recursion is bounded by the limit
// on the depth of types.
//
//===----------------------------------------------------------------------===//

#include "SPIRVReader/Vulkan/Layout.h"

#include "SPIRV/Limits.h"
#include "SPIRVReader/Code/Composites.h"

using namespace llvm;

namespace SPIRV {

static Error lacks(Decoration Needed, Id Type) {
  return invalid("type " + Twine(Type) + " is in memory with an explicit " +
                 "layout, but no " + describe(Needed) + " applies to it");
}

bool LayoutTable::isExplicit(StorageClass Where) const {
  switch (Where) {
  case StorageClass::StorageBuffer:
  case StorageClass::PhysicalStorageBuffer:
  case StorageClass::Uniform:
  case StorageClass::PushConstant:
    return true;
  case StorageClass::Workgroup:
    return HasWorkgroupBlocks;
  default:
    return false;
  }
}

Error LayoutTable::addElements(Layout &Made, const Inst &Type, Context Where) {
  Context Inner = Where;
  bool IsMatrix = isa<OpTypeMatrix>(Type), IsVector = Made.Value->isVectorTy();
  if (IsVector || (IsMatrix && !Where.IsRowMajor))
    Inner = {Where.IsExplicit};
  if (Error E = get(Type.operand(0), Inner).moveInto(Made.Element))
    return E;
  const Layout &Element = *Made.Element;
  Made.HoldsCooperativeMatrix = Element.HoldsCooperativeMatrix;
  if (!Where.IsExplicit)
    return Error::success();

  if (IsVector) {
    Made.Stride = Where.IsRowMajor ? Where.MatrixStride : Element.Size;
  } else if (IsMatrix) {
    if (!Where.MatrixStride)
      return lacks(Decoration::MatrixStride, Made.Source);
    Made.Stride = Where.IsRowMajor ? Element.Element->Size : Where.MatrixStride;
  } else if (std::optional<Word> Stride =
                 R.In.decorationValue(Made.Source, Decoration::ArrayStride)) {
    Made.Stride = *Stride;
  } else {
    return lacks(Decoration::ArrayStride, Made.Source);
  }
  uint64_t Count = countMembers(Made.Value);
  Made.Size =
      Count ? SaturatingMultiplyAdd(Count - 1, Made.Stride, Element.Size) : 0;
  Made.Alignment = Element.Alignment;
  Made.DependsOnMember = Where.MatrixStride != 0;
  // Some consumers take a vector of three for one of four.
  Made.IsPlain = Element.IsPlain && Made.Stride == Element.Size &&
                 Made.Size == R.layout().getTypeAllocSize(Made.Value);
  return Error::success();
}

/// Returns whether \p Type is a matrix, or an array of them.
static bool leadsToMatrix(const SPIRVModule &M, Id Type) {
  using AnyArray = Entry<Op::TypeArray, Op::TypeRuntimeArray>;
  while (const auto *Array = M.find<AnyArray>(Type))
    Type = Array->operand(0);
  return M.find<OpTypeMatrix>(Type);
}

Error LayoutTable::addMembers(Layout &Made, const OpTypeStruct &Type,
                              Context Where) {
  struct Decorations {
    std::optional<Word> Offset;
    Word MatrixStride = 0;
    bool IsRowMajor = false, IsVolatile = false;
  };
  SmallVector<Decorations> All(Type.members().size());
  // The core has checked that each names a member.
  for (const Inst *I : R.In.annotationsOf(Made.Source)) {
    const auto *Decorate = dyn_cast<OpMemberDecorate>(I);
    if (!Decorate || !Where.IsExplicit)
      continue;
    Decorations &Of = All[Decorate->member()];
    Decoration Kind = Decorate->kind();
    if (Kind == Decoration::Offset)
      Of.Offset = Decorate->parameters().front();
    else if (Kind == Decoration::MatrixStride)
      Of.MatrixStride = Decorate->parameters().front();
    Of.IsRowMajor |= Kind == Decoration::RowMajor;
    Of.IsVolatile |=
        Kind == Decoration::Volatile || Kind == Decoration::Coherent;
  }

  for (auto [Member, Of] : zip(Type.members(), All)) {
    if (Where.IsExplicit && !Of.Offset)
      return lacks(Decoration::Offset, Made.Source);
    Context Inner{Where.IsExplicit};
    if (Of.MatrixStride && leadsToMatrix(R.In, Member))
      Inner = {true, Of.IsRowMajor, Of.MatrixStride};
    Expected<const Layout *> Contents = get(Member, Inner);
    if (!Contents)
      return Contents.takeError();
    uint64_t Offset = Of.Offset.value_or(0);
    Made.Members.push_back({Offset, *Contents, Of.IsVolatile});
    Made.Size = std::max(Made.Size, SaturatingAdd(Offset, (*Contents)->Size));
    Made.Alignment = std::max(Made.Alignment, (*Contents)->Alignment);
    Made.HoldsCooperativeMatrix |= (*Contents)->HoldsCooperativeMatrix;
  }
  return Error::success();
}

/// A bool is a byte in memory, as in C. LLVM would pack a vector of them into
/// bits, which have no addresses.
void LayoutTable::makeNatural(Layout &Made) {
  const DataLayout &Target = R.layout();
  Made.Natural = Made.Value;
  if (Made.Value->isIntegerTy(1)) {
    Made.Natural = R.B.getInt8Ty();
  } else if (Made.Element) {
    Made.Stride = Made.Element->Size;
    if (!Made.Element->IsPlain ||
        (Made.Value->isVectorTy() && Made.Value->getScalarSizeInBits() % 8))
      Made.Natural =
          ArrayType::get(Made.Element->Natural, countMembers(Made.Value));
  } else if (Made.Value->isStructTy()) {
    SmallVector<Type *> Types;
    for (const Layout::Member &Next : Made.Members)
      Types.push_back(Next.Contents->Natural);
    if (ArrayRef(Types) != Made.Value->subtypes())
      Made.Natural = StructType::get(R.Context, Types);
    const StructLayout *Offsets =
        Target.getStructLayout(cast<StructType>(Made.Natural));
    for (auto [At, Next] : enumerate(Made.Members))
      Next.Offset = Offsets->getElementOffset(At);
  }
  Made.IsPlain = Made.Natural == Made.Value;
  Made.Size = Target.getTypeAllocSize(Made.Natural);
  Made.Alignment = Target.getABITypeAlign(Made.Natural);
}

Expected<const Layout *> LayoutTable::get(Id Type, Context Where) {
  std::pair<Id, uint64_t> Key(Type, uint64_t(Where.MatrixStride) << 2 |
                                        Where.IsRowMajor << 1 |
                                        Where.IsExplicit);
  if (const Layout *Found = Known.lookup(Key))
    return Found;
  if (Error E = R.charge(1))
    return E;
  Layout Made{Type, R.findType(Type)};
  if (!Made.Value || !Made.Value->isSized())
    return invalid("id " + Twine(Type) + " is not a type with a size");

  using Sequence = Entry<Op::TypeVector, Op::TypeVectorIdEXT, Op::TypeMatrix,
                         Op::TypeArray, Op::TypeRuntimeArray>;
  const Inst &Definition = *R.In.find(Type);
  if (const auto *Struct = dyn_cast<OpTypeStruct>(&Definition)) {
    if (Error E = addMembers(Made, *Struct, Where))
      return E;
  } else if (isa<Sequence>(Definition)) {
    if (Error E = addElements(Made, Definition, Where))
      return E;
  } else if (Where.IsExplicit) {
    if (!isa<OpTypeInt, OpTypeFloat, OpTypePointer>(Definition) ||
        !isPowerOf2_64(R.layout().getTypeSizeInBits(Made.Value) / 8))
      return invalid(describe(Definition.opcode()) +
                     " cannot be in memory with an explicit layout");
    Made.Size = R.layout().getTypeStoreSize(Made.Value);
    Made.Alignment = R.layout().getABITypeAlign(Made.Value);
    Made.IsPlain = true;
  } else {
    Made.HoldsCooperativeMatrix = Made.Value->isTargetExtTy();
  }
  if (!Where.IsExplicit)
    makeNatural(Made);
  if (Made.Size > limits::TypeBytes)
    return invalid("the size of the type in bytes is above the limit of " +
                   Twine(limits::TypeBytes));
  return Known[Key] = &Storage.emplace_back(std::move(Made));
}

Expected<const Layout *> LayoutTable::get(Id Type, StorageClass Where) {
  return get(Type, Context{isExplicit(Where)});
}

} // namespace SPIRV
