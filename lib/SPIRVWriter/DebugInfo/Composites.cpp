//===- Composites.cpp - Classes, their members, and templates -------------===//

#include "IR/DebugInfo.h"
#include "IR/LLVMCompat.h"
#include "SPIRVWriter/DebugInfo/Entities.h"
#include "SPIRVWriter/Emit/ModuleWriter.h"

using namespace llvm;
using namespace llvm::dwarf;

namespace SPIRV {

using F = DebugField;

Id EntityWriter::writeComposite(const DICompositeType &Composite, bool IsStub) {
  if (IsStub && stateOf(&Composite) == State::Done)
    return need(&Composite);
  Id Parent = needTypeScope(Composite);
  Words Members;
  if (!IsStub && E.Flavour.isNonSemantic())
    Members = needMembers(Composite);
  if (IsWaiting)
    return 0;

  Id Name = CompositeNames.lookup(&Composite);
  if (!Name)
    Name = E.string(Composite.getName());
  DINode::DIFlags Flags = Composite.getFlags();
  if (IsStub) {
    // A composite and its stub share an OpString, so a reader can pair them.
    Name = CompositeNames[&Composite] =
        E.W.B.declare(Op::String, 0, {E.W.Out.find(Name)->operands()});
    Flags |= DINode::FlagFwdDecl;
  }
  postpone(&Composite, Part::Rest);
  return E.add(
      DebugOp::DebugTypeComposite,
      {{F::Name, Name},
       {F::Kind, *fromDwarf(CompositeTags, Composite.getTag())},
       {F::Source, sourceOf(fileOf(Composite))},
       {F::Line, Composite.getLine()},
       {F::Parent, Parent},
       {F::LinkageName, E.string(Composite.getIdentifier())},
       {F::Size, IsStub ? 0 : E.unsignedConstant(Composite.getSizeInBits())},
       {F::Flags, flagsOf(Flags)}},
      Members);
}

Words EntityWriter::needMembers(const DICompositeType &Composite) {
  Words Members;
  for (const Metadata *Element : elementsOf(Composite.getRawElements())) {
    const auto *Field = dyn_cast_if_present<DIDerivedType>(Element);
    const auto *Method = dyn_cast_if_present<DISubprogram>(Element);
    if (Field && Field->getRawScope() != &Composite)
      Owners.try_emplace(Field, &Composite);
    // The validator rejects declarations here. They name their class anyway.
    if (!Field && (!Method || (E.IsStrict && !Method->isDefinition()))) {
      postpone(Element);
      continue;
    }
    std::optional<DebugInst> Written = E.find(need(Element));
    if (Written && (Method || is_contained({DebugOp::DebugTypeMember,
                                            DebugOp::DebugTypeInheritance},
                                           Written->opcode())))
      Members.add(Written->result());
  }
  return Members;
}

/// Returns the composite that \p Member has to name in the OpenCL dialect.
Id EntityWriter::needOwner(const DIDerivedType &Member) {
  const Metadata *Owner = Owners.lookup(&Member);
  if (!Owner)
    Owner = Member.getRawScope();
  if (E.Flavour.isNonSemantic()) {
    postpone(Owner);
    return E.none();
  }
  Id Result = needType(Owner);
  return E.is(Result, DebugOp::DebugTypeComposite) ? Result : 0;
}

Id EntityWriter::writeMember(const DIDerivedType &Member) {
  Id Owner = needOwner(Member);
  Id Type = needAnyType(Member.getRawBaseType());
  if (IsWaiting || !Owner)
    return 0;
  if (compat::hasComputedOffset(Member)) {
    E.leaveOut("members whose offsets are known at run time");
    return 0;
  }
  Id Value = 0;
  if (Member.isStaticMember()) {
    const auto *Known =
        mdconst::dyn_extract_or_null<Constant>(Member.getRawExtraData());
    Value = Known && Known->getType()->isIntegerTy(1)
                ? E.constant(Known->isOneValue())
                : E.valueOf(Known);
  }
  return E.add(DebugOp::DebugTypeMember,
               {{F::Name, E.string(Member.getName())},
                {F::Type, Type},
                {F::Source, sourceOf(fileOf(Member))},
                {F::Line, Member.getLine()},
                {F::Parent, Owner},
                {F::Offset, E.unsignedConstant(Member.getOffsetInBits())},
                {F::Size, E.unsignedConstant(Member.getSizeInBits())},
                {F::Flags, flagsOf(Member.getFlags())},
                {F::Value, E.W.Out.find<OpConstant>(Value) ? Value : 0}});
}

Id EntityWriter::writeInheritance(const DIDerivedType &Inheritance) {
  // Its offset is that of an entry in the virtual table.
  if (Inheritance.isVirtual() || compat::hasComputedOffset(Inheritance)) {
    E.leaveOut("virtual base classes");
    return 0;
  }
  Id Owner = needOwner(Inheritance);
  Id Base = withoutTypedefs(needType(Inheritance.getRawBaseType()));
  if (IsWaiting || !Owner || !E.is(Base, DebugOp::DebugTypeComposite))
    return 0;
  // The validator looks for the OpenCL set's operands in the shader set too. A
  // debugger finds the fields of a member without a name as it does a base's.
  bool IsMember = E.IsStrict && E.Flavour.isNonSemantic();
  return E.add(IsMember ? DebugOp::DebugTypeMember
                        : DebugOp::DebugTypeInheritance,
               {{F::Name, IsMember ? E.string("") : 0},
                {F::Source, IsMember ? sourceOf(nullptr) : 0},
                {F::Parent, Owner},
                {F::Type, Base},
                {F::Offset, E.unsignedConstant(Inheritance.getOffsetInBits())},
                {F::Size, E.unsignedConstant(Inheritance.getSizeInBits())},
                {F::Flags, flagsOf(Inheritance.getFlags())}});
}

/// Other nodes refer to the target and not to the DebugTypeTemplate, so the
/// arguments can close no cycle. The Khronos translator, and so most drivers,
/// swap the opcodes for a pack and for a template as an argument, and crash on
/// the specification's. Neither is written, and the contents of a pack stand in
/// for it.
void EntityWriter::writeTemplate(Id Target, const Metadata *Parameters) {
  if (E.IsStrict && E.is(Target, DebugOp::DebugFunctionDeclaration))
    return;
  Words Arguments;
  auto Add = [&](const Metadata *Parameter) {
    if (isa_and_present<DITemplateParameter>(Parameter))
      if (Id Argument = need(Parameter))
        Arguments.add(Argument);
  };
  for (const Metadata *Parameter : elementsOf(Parameters)) {
    const auto *Pack = dyn_cast_if_present<DITemplateValueParameter>(Parameter);
    if (Pack && Pack->getTag() == DW_TAG_GNU_template_parameter_pack)
      for_each(elementsOf(Pack->getValue()), Add);
    else
      Add(Parameter);
  }
  if (!IsWaiting && Parameters)
    E.add(DebugOp::DebugTypeTemplate, {{F::Target, Target}}, Arguments);
}

Id EntityWriter::writeTemplateParameter(const DITemplateParameter &Parameter) {
  const auto *Valued = dyn_cast<DITemplateValueParameter>(&Parameter);
  const Metadata *Argument = Valued ? Valued->getValue() : nullptr;
  Id Type = needAnyType(Parameter.getRawType());
  if (IsWaiting)
    return 0;
  const auto *Known = mdconst::dyn_extract_or_null<Constant>(Argument);
  Id Value = E.valueOf(Known);
  if (const auto *Code = dyn_cast_if_present<Function>(Known);
      Code && !Code->isDeclaration() && !E.Flavour.isNonSemantic())
    Value = E.W.Functions.get(*Code).Function;
  if (E.IsStrict && !E.W.Out.find<OpConstant>(Value))
    Value = Known && Known->getType()->isIntegerTy(1)
                ? E.constant(Known->isOneValue())
                : 0;
  // Without its value, the parameter would look like a type parameter.
  if (Valued && !Value) {
    E.leaveOut("template arguments that are neither types nor numbers");
    return 0;
  }
  return E.add(DebugOp::DebugTypeTemplateParameter,
               {{F::Name, E.string(Parameter.getName())},
                {F::Type, Type},
                {F::Value, Value},
                {F::Source, sourceOf(nullptr)}});
}

} // namespace SPIRV
