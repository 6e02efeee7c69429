//===- Composites.cpp - Classes, their members, and templates -------------===//

#include "SPIRVReader/DebugInfo/Entities.h"
#include "SPIRVReader/ReaderState.h"

using namespace llvm;
using namespace llvm::dwarf;

namespace SPIRV {

using F = DebugField;

/// The composite gets its members after all entities are read.
DebugEntity EntityReader::readComposite(const DebugInst &I) {
  DebugEntity Scope = needScope(I);
  if (IsWaiting)
    return {};
  DIBuilder &B = builderOf(Scope);
  DIFile *File = fileOf(I);
  uint64_t Size =
      R.Shader ? naturalExtentOf(I.result()).Size : sizeIn(I, F::Size);
  DINode::DIFlags Flags =
      flagsToLLVM(I.number(F::Flags)) &
      (DINode::FlagAccessibility | DINode::FlagFwdDecl |
       DINode::FlagArtificial | DINode::FlagTypePassByValue |
       DINode::FlagTypePassByReference);
  // LLVM takes two types with one identifier for the same. Shader compilers
  // repeat the name there, which two different types may share.
  StringRef Identifier = I.text(F::LinkageName);
  if (Identifier == I.text(F::Name))
    Identifier = "";
  TempDICompositeType Made(B.createReplaceableCompositeType(
      toDwarf(CompositeTags, I.number(F::Kind)).value_or(DW_TAG_structure_type),
      I.text(F::Name), Scope.as<DIScope>(), File, File ? I.number(F::Line) : 0,
      0, Size, 0, Flags, Identifier));
  return {MDNode::replaceWithDistinct(std::move(Made)), &B, nullptr, Size};
}

DebugEntity EntityReader::readMember(const DebugInst &I, const Entry &Of) {
  auto *Owner = need(Of.Owner ? Of.Owner : I[F::Parent]).as<DICompositeType>();
  DebugEntity Type = needKnownType(I[F::Type]);
  if (IsWaiting || !Owner)
    return {};
  DIBuilder &B = Builders.front();
  auto *Held = Type.as<DIType>();
  uint64_t Size = sizeIn(I, F::Size), Offset = sizeIn(I, F::Offset);
  if (R.Shader) {
    Extent Natural = naturalExtentOf(I.result());
    Size = Natural.Size;
    Offset = Natural.Offset;
  }
  DINode::DIFlags Flags = flagsToLLVM(I.number(F::Flags));
  if (I.opcode() == DebugOp::DebugTypeInheritance)
    return {B.createInheritance(Owner, Held, Offset, 0,
                                Flags & DINode::FlagAccessibility)};

  StringRef Name = I.text(F::Name);
  DIFile *File = fileOf(I);
  Word Line = File ? I.number(F::Line) : 0;
  if (Flags & DINode::FlagStaticMember) {
    Constant *Value = R.findConstant(I[F::Value]);
    return {B.createStaticMemberType(
        Owner, Name, File, Line, Held, Flags,
        isa_and_present<ConstantInt, ConstantFP>(Value) ? Value : nullptr,
        DwarfVersion >= 5 ? DW_TAG_variable : DW_TAG_member)};
  }
  // Only NonSemantic.Shader.DebugInfo.200 has a flag for bit fields.
  Flags &= ~DINode::FlagBitField;
  if (Type.Encoding && Type.Size && Size && (Size < Type.Size || Offset % 8))
    return {B.createBitFieldMemberType(Owner, Name, File, Line, Size, Offset,
                                       Offset - Offset % Type.Size, Flags,
                                       Held)};
  return {B.createMemberType(Owner, Name, File, Line, Size, 0, Offset, Flags,
                             Held)};
}

DINodeArray EntityReader::needTemplateParameters(ArrayRef<Id> List) {
  SmallVector<Metadata *> Parameters;
  for (Id Parameter : List)
    if (auto *Node = need(Parameter).as<DITemplateParameter>())
      Parameters.push_back(Node);
  return IsWaiting ? nullptr : MDTuple::get(R.Context, Parameters);
}

DINodeArray EntityReader::needTemplate(const Entry &Target) {
  std::optional<DebugInst> Template =
      find(Target.Template, DebugOp::DebugTypeTemplate);
  return Template ? needTemplateParameters(Template->list()) : nullptr;
}

DebugEntity EntityReader::readTemplateParameter(const DebugInst &I) {
  DIBuilder &B = Builders.front();
  StringRef Name = I.text(F::Name);
  if (I.opcode() == DebugOp::DebugTypeTemplateTemplateParameter)
    return {B.createTemplateTemplateParameter(nullptr, Name, nullptr,
                                              I.text(F::TargetName))};
  if (I.opcode() == DebugOp::DebugTypeTemplateParameterPack) {
    DINodeArray Packed = needTemplateParameters(I.list());
    return {IsWaiting ? nullptr
                      : B.createTemplateParameterPack(nullptr, Name, nullptr,
                                                      Packed)};
  }
  Constant *Value = R.findFunction(I[F::Value]);
  if (!Value)
    Value = R.findConstant(I[F::Value]);
  DebugEntity Type = Value ? needKnownType(I[F::Type]) : needType(I[F::Type]);
  if (IsWaiting)
    return {};
  if (Value)
    return {B.createTemplateValueParameter(nullptr, Name, Type.as<DIType>(),
                                           /*IsDefault=*/false, Value)};
  return {B.createTemplateTypeParameter(nullptr, Name, Type.as<DIType>(),
                                        /*IsDefault=*/false)};
}

} // namespace SPIRV
