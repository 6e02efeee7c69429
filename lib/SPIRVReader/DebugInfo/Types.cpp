//===- Types.cpp - Scalars, pointers, typedefs and signatures -------------===//

#include "SPIRVReader/DebugInfo/Entities.h"
#include "SPIRVReader/ReaderState.h"

using namespace llvm;
using namespace llvm::dwarf;

namespace SPIRV {

using F = DebugField;

static DebugEntity sized(DIType *Type, uint64_t Size, unsigned Encoding = 0) {
  return {Type, nullptr, nullptr, Size, uint8_t(Encoding)};
}

DebugEntity EntityReader::needType(Id Type) {
  // Shader compilers give a template's parameter as a type.
  if (std::optional<DebugInst> Parameter =
          find(Type, DebugOp::DebugTypeTemplateParameter))
    Type = (*Parameter)[F::Type];
  const DebugEntity &Found = need(Type);
  const auto *Node = Found.as<DIType>();
  if (!Node ||
      is_contained({DW_TAG_member, DW_TAG_variable, DW_TAG_inheritance},
                   Node->getTag()))
    return {};
  return Found;
}

DebugEntity EntityReader::needKnownType(Id Type) {
  DebugEntity Found = needType(Type);
  if (!Found.Node && !IsWaiting)
    Found.Node = Builders.front().createUnspecifiedType("SPIRV unknown type");
  return Found;
}

DebugEntity EntityReader::readBasic(const DebugInst &I,
                                    const DebugFlavour &Flavour) {
  DIBuilder &B = Builders.front();
  uint64_t Size =
      R.Shader ? naturalExtentOf(I.result()).Size : sizeIn(I, F::Size);
  if (std::optional<unsigned> Encoding =
          toDwarf(encodingsOf(Flavour), I.number(F::Kind)))
    return sized(B.createBasicType(I.text(F::Name), Size, *Encoding), Size,
                 *Encoding);
  if (I.text(F::Name) == VoidTypeName)
    return {};
  return sized(B.createUnspecifiedType(I.text(F::Name)), Size);
}

DebugEntity EntityReader::readPointer(const DebugInst &I) {
  DINode::DIFlags Flags = flagsToLLVM(I.number(F::Flags));
  Tag Kind = Flags & DINode::FlagLValueReference ? DW_TAG_reference_type
             : Flags & DINode::FlagRValueReference
                 ? DW_TAG_rvalue_reference_type
                 : DW_TAG_pointer_type;
  DebugEntity Base = Kind == DW_TAG_pointer_type ? needType(I[F::Type])
                                                 : needKnownType(I[F::Type]);
  if (IsWaiting)
    return {};
  DIBuilder &B = Builders.front();
  std::optional<unsigned> Space =
      R.Env.addressSpaceOf(StorageClass(I.number(F::Kind)));
  uint64_t Size = R.layout().getPointerSizeInBits();
  DIType *Made =
      Kind == DW_TAG_pointer_type
          ? B.createPointerType(Base.as<DIType>(), Size, 0, Space)
          : B.createReferenceType(Kind, Base.as<DIType>(), 0, 0, Space);
  Flags &= DINode::FlagArtificial | DINode::FlagObjectPointer;
  if (Flags)
    Made = MDNode::replaceWithUniqued(Made->cloneWithFlags(Flags));
  return sized(Made, Size);
}

DebugEntity EntityReader::readQualifier(const DebugInst &I) {
  DebugEntity Made = needType(I[F::Type]);
  std::optional<unsigned> Kind = toDwarf(QualifierTags, I.number(F::Kind));
  if (Kind && !IsWaiting)
    Made.Node = Builders.front().createQualifiedType(*Kind, Made.as<DIType>());
  return Made;
}

DebugEntity EntityReader::readMemberPointer(const DebugInst &I) {
  DebugEntity Base = needKnownType(I[F::Type]);
  DebugEntity Class = needKnownType(I[F::Target]);
  if (IsWaiting)
    return {};
  // A pointer to a method also adjusts the object's address.
  uint64_t Words = Base.as<DISubroutineType>() ? 2 : 1;
  return sized(Builders.front().createMemberPointerType(Base.as<DIType>(),
                                                        Class.as<DIType>(), 0),
               Words * R.layout().getPointerSizeInBits());
}

DebugEntity EntityReader::readTypedef(const DebugInst &I) {
  DebugEntity Made = needType(I[F::Type]);
  DebugEntity Scope = needScope(I);
  if (IsWaiting)
    return {};
  DIFile *File = fileOf(I);
  Made.Builder = &builderOf(Scope);
  Made.Node = Made.Builder->createTypedef(Made.as<DIType>(), I.text(F::Name),
                                          File, File ? I.number(F::Line) : 0,
                                          Scope.as<DIScope>());
  return Made;
}

DebugEntity EntityReader::readSignature(const DebugInst &I) {
  SmallVector<Metadata *> Types;
  // Void means no result in the first place, and varargs in the last.
  for (auto [At, Type] : enumerate(I.list()))
    Types.push_back(At == 0 || At + 1 == I.list().size()
                        ? needType(Type).Node
                        : needKnownType(Type).Node);
  if (IsWaiting)
    return {};
  DINode::DIFlags Flags = flagsToLLVM(I.number(F::Flags));
  DIBuilder &B = Builders.front();
  return {B.createSubroutineType(B.getOrCreateTypeArray(Types), Flags)};
}

DebugEntity EntityReader::readEnum(const DebugInst &I) {
  DebugEntity Base = needType(I[F::Type]);
  DebugEntity Scope = needScope(I);
  if (IsWaiting)
    return {};
  DIBuilder &B = builderOf(Scope);
  DIFile *File = fileOf(I);
  Word Line = File ? I.number(F::Line) : 0;
  uint64_t Size = sizeIn(I, F::Size);
  DINode::DIFlags Flags = flagsToLLVM(I.number(F::Flags));
  if (Flags & DINode::FlagFwdDecl)
    return sized(B.createForwardDecl(DW_TAG_enumeration_type, I.text(F::Name),
                                     Scope.as<DIScope>(), File, Line, 0, Size),
                 Size, DW_ATE_signed);

  if (!Base.Encoding)
    Base = {};
  bool IsSigned =
      Base.Encoding == DW_ATE_signed || Base.Encoding == DW_ATE_signed_char;
  SmallVector<Metadata *> Enumerators;
  for (ArrayRef<Word> Rest = I.list(); Rest.size() > 1;
       Rest = Rest.drop_front(2)) {
    std::optional<int64_t> Value = signedValueOf(Rest[0]);
    const auto *Name = R.In.find<OpString>(Rest[1]);
    if (!Value || !Name)
      return leaveOut();
    // A constant may be narrower than the enumeration.
    if (!IsSigned || Size > 32)
      Value = *R.In.integerValueOf(Rest[0]);
    Enumerators.push_back(
        B.createEnumerator(Name->text(), *Value, Base.Node && !IsSigned));
  }
  return sized(B.createEnumerationType(
                   Scope.as<DIScope>(), I.text(F::Name), File, Line, Size, 0,
                   B.getOrCreateArray(Enumerators), Base.as<DIType>(), 0, "",
                   (Flags & DINode::FlagEnumClass) != 0),
               Size, Base.Node ? Base.Encoding : unsigned(DW_ATE_signed));
}

} // namespace SPIRV
