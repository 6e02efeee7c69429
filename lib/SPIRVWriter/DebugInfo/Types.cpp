//===- Types.cpp - Scalars, pointers, typedefs and signatures -------------===//

#include "IR/DebugInfo.h"
#include "Mapping/AddressSpaces.h"
#include "SPIRVWriter/DebugInfo/Entities.h"
#include "SPIRVWriter/Emit/ModuleWriter.h"

using namespace llvm;
using namespace llvm::dwarf;

namespace SPIRV {

using F = DebugField;

Id EntityWriter::needType(const Metadata *Type) {
  if (!isa_and_present<DIType>(Type))
    return 0;
  const auto *Composite = dyn_cast<DICompositeType>(Type);
  bool TakesStub = Composite && E.Flavour.isNonSemantic() &&
                   fromDwarf(CompositeTags, Composite->getTag()) &&
                   stateOf(Composite) == State::Open;
  return need(Type, TakesStub ? Part::Stub : Part::Whole);
}

Id EntityWriter::needAnyType(const Metadata *Type) {
  Id Result = needType(Type);
  if (Result || IsWaiting || !E.IsStrict)
    return Result;
  if (!VoidType)
    VoidType =
        E.add(DebugOp::DebugTypeBasic,
              {{F::Name, E.string(VoidTypeName)}, {F::Size, E.constant(0)}});
  return VoidType;
}

Id EntityWriter::withoutTypedefs(Id Type) const {
  while (E.is(Type, DebugOp::DebugTypedef))
    Type = (*E.find(Type))[F::Type];
  return Type;
}

Id EntityWriter::writeType(const DIType &Type) {
  if (const auto *Derived = dyn_cast<DIDerivedType>(&Type))
    return writeDerived(*Derived);
  if (const auto *Basic = dyn_cast<DIBasicType>(&Type))
    return writeBasic(Type, Basic->getEncoding());
  if (const auto *Signature = dyn_cast<DISubroutineType>(&Type))
    return writeSignature(Signature);
  if (const auto *String = dyn_cast<DIStringType>(&Type))
    return writeString(*String);
  if (const auto *Composite = dyn_cast<DICompositeType>(&Type)) {
    if (Type.getTag() == DW_TAG_array_type)
      return writeArray(*Composite);
    if (Type.getTag() == DW_TAG_enumeration_type)
      return writeEnum(*Composite);
    if (fromDwarf(CompositeTags, Type.getTag()))
      return writeComposite(*Composite, /*IsStub=*/false);
  }
  E.leaveOut("the contents of types tagged " + TagString(Type.getTag()));
  return writeBasic(Type, 0);
}

Id EntityWriter::writeBasic(const DIType &Type, unsigned Encoding) {
  std::optional<Word> Kind = fromDwarf(encodingsOf(E.Flavour), Encoding);
  if (Encoding == DW_ATE_complex_float && !Kind)
    E.leaveOutBefore200("the contents of complex numbers");
  else if (Encoding && !Kind)
    E.leaveOut("the contents of numbers encoded as " +
               AttributeEncodingString(Encoding));
  return E.add(DebugOp::DebugTypeBasic,
               {{F::Name, E.string(Type.getName())},
                {F::Size, E.unsignedConstant(Type.getSizeInBits())},
                {F::Kind, Kind.value_or(0)}});
}

Id EntityWriter::writeDerived(const DIDerivedType &Type) {
  switch (Type.getTag()) {
  case DW_TAG_pointer_type:
  case DW_TAG_reference_type:
  case DW_TAG_rvalue_reference_type:
    return writePointer(Type);
  case DW_TAG_typedef:
  case DW_TAG_template_alias:
    return writeTypedef(Type);
  case DW_TAG_member:
  case DW_TAG_variable:
    return writeMember(Type);
  case DW_TAG_inheritance:
    return writeInheritance(Type);
  case DW_TAG_friend:
    E.leaveOut("friends");
    return 0;
  case DW_TAG_set_type:
    E.leaveOut("the contents of sets");
    return writeBasic(Type, 0);
  default:
    break;
  }
  Id Base = needAnyType(Type.getRawBaseType());
  if (Type.getTag() == DW_TAG_ptr_to_member_type) {
    Id Class = needAnyType(Type.getRawExtraData());
    return IsWaiting ? 0
                     : E.add(DebugOp::DebugTypePtrToMember,
                             {{F::Type, Base}, {F::Target, Class}});
  }
  if (IsWaiting)
    return 0;
  if (std::optional<Word> Kind = fromDwarf(QualifierTags, Type.getTag()))
    return E.add(DebugOp::DebugTypeQualifier,
                 {{F::Type, Base}, {F::Kind, *Kind}});
  E.leaveOut("the qualifier " + TagString(Type.getTag()));
  return Base;
}

/// Only the storage classes that need no extension are named.
static StorageClass storageOf(const DIDerivedType &Pointer,
                              const Environment &Env) {
  unsigned Space =
      Pointer.getDWARFAddressSpace().value_or(AddressSpace::Private);
  if (Space > AddressSpace::Generic)
    Space = AddressSpace::Global;
  // In a shader all are integers, but only some of those are device addresses.
  bool IsDeviceMemory =
      Space == AddressSpace::Global || Space == AddressSpace::Constant;
  return (IsDeviceMemory || !Env.isForShaders() ? Env : OpenCLEnvironment)
      .storageClassOf(Space)
      .value_or(StorageClass::Function);
}

Id EntityWriter::writePointer(const DIDerivedType &Pointer) {
  Id Base = needAnyType(Pointer.getRawBaseType());
  if (IsWaiting)
    return 0;
  DINode::DIFlags Flags = Pointer.getFlags();
  if (Pointer.getTag() == DW_TAG_reference_type)
    Flags |= DINode::FlagLValueReference;
  else if (Pointer.getTag() == DW_TAG_rvalue_reference_type)
    Flags |= DINode::FlagRValueReference;
  StorageClass Storage = storageOf(Pointer, E.W.Env);
  if (Storage == StorageClass::Generic && !E.Flavour.isNonSemantic() &&
      !E.W.Allowed.allows(Capability::GenericPointer))
    Storage = StorageClass::CrossWorkgroup;
  NamesGenericStorage |=
      Storage == StorageClass::Generic && !E.Flavour.isNonSemantic();
  return E.add(
      DebugOp::DebugTypePointer,
      {{F::Type, Base}, {F::Kind, Word(Storage)}, {F::Flags, flagsOf(Flags)}});
}

Id EntityWriter::writeTypedef(const DIDerivedType &Typedef) {
  // The validator allows only typedefs of basic types. A composite that has no
  // name of its own can at least take this one.
  const auto *Named =
      dyn_cast_if_present<DICompositeType>(Typedef.getRawBaseType());
  if (E.IsStrict && Named && Named->getName().empty())
    CompositeNames.try_emplace(Named, E.string(Typedef.getName()));

  Id Base = needAnyType(Typedef.getRawBaseType());
  if (E.IsStrict && !IsWaiting) {
    Base = withoutTypedefs(Base);
    if (!E.is(Base, DebugOp::DebugTypeBasic))
      return Base;
  }
  Id Parent = needTypeScope(Typedef);
  if (IsWaiting)
    return 0;
  return E.add(DebugOp::DebugTypedef, {{F::Name, E.string(Typedef.getName())},
                                       {F::Type, Base},
                                       {F::Source, sourceOf(fileOf(Typedef))},
                                       {F::Line, Typedef.getLine()},
                                       {F::Parent, Parent}});
}

/// Null gives the type of a function that takes and returns nothing.
Id EntityWriter::writeSignature(const DISubroutineType *Signature) {
  ArrayRef<MDOperand> Parts =
      elementsOf(Signature ? Signature->getRawTypeArray() : nullptr);
  Words Types{Parts.empty() ? 0 : needType(Parts.front())};
  for (const Metadata *Parameter : Parts.drop_front(!Parts.empty()))
    Types.add(needAnyType(Parameter));
  if (IsWaiting)
    return 0;
  if (!Types.front())
    Types.front() = E.W.Types.get(Type::getVoidTy(E.W.Context));
  for (Id &Parameter : Types)
    Parameter = Parameter ? Parameter : E.none();
  return E.add(DebugOp::DebugTypeFunction,
               {{F::Flags, Signature ? flagsOf(Signature->getFlags()) : 0}},
               Types);
}

Id EntityWriter::writeEnum(const DICompositeType &Enum) {
  Id Base = needType(Enum.getRawBaseType());
  Id Parent = needTypeScope(Enum);
  if (IsWaiting)
    return 0;
  Words Pairs;
  for (const Metadata *Element : elementsOf(Enum.getRawElements())) {
    const auto *Enumerator = dyn_cast_if_present<DIEnumerator>(Element);
    if (!Enumerator)
      continue;
    const APInt &Value = Enumerator->getValue();
    bool IsNegative = !Enumerator->isUnsigned() && Value.isNegative();
    if (IsNegative ? !Value.isSignedIntN(64) : !Value.isIntN(64))
      E.leaveOut("enumerators of more than 64 bits");
    else
      Pairs.add(
          Words{IsNegative && Enum.getSizeInBits() <= 32
                    ? E.signedConstant(Value.getSExtValue())
                    : E.unsignedConstant(IsNegative ? Value.getSExtValue()
                                                    : Value.getZExtValue()),
                E.string(Enumerator->getName())});
  }
  // The validator wants a size even of a declaration.
  uint64_t Size = Enum.getSizeInBits();
  if (E.IsStrict && !Size)
    Size = 32;
  Id Name = CompositeNames.lookup(&Enum);
  return E.add(DebugOp::DebugTypeEnum,
               {{F::Name, Name ? Name : E.string(Enum.getName())},
                {F::Type, Base},
                {F::Source, sourceOf(fileOf(Enum))},
                {F::Line, Enum.getLine()},
                {F::Parent, Parent},
                {F::Size, E.unsignedConstant(Size)},
                {F::Flags, flagsOf(Enum.getFlags())}},
               Pairs);
}

} // namespace SPIRV
