//===- ValueWriter.cpp - Operations on constants and in functions ---------===//

#include "SPIRVWriter/Emit/ValueWriter.h"

#include "Mapping/AddressSpaces.h"
#include "Mapping/NativeOps.h"
#include "SPIRV/Extensions/CacheControls.h"
#include "SPIRVWriter/Emit/ModuleWriter.h"

#include "llvm/IR/GetElementPtrTypeIterator.h"

using namespace llvm;

namespace SPIRV {

Id ValueWriter::retype(Id Value, Id Type) {
  if (W.Out.typeOf(Value) == Type)
    return Value;
  const auto *Vector = W.Out.find<OpTypeVector>(Type);
  if (!Vector) {
    Id Cast = compute(Op::Bitcast, Type, {Value});
    CacheControlDecoration::copy(W.B, Value, Cast);
    return Cast;
  }
  // OpBitcast takes no vector of pointers.
  Id Result = OpUndef::create(W.B, Type);
  for (Word Lane = 0; Lane < Vector->length(); ++Lane)
    Result =
        compute(Op::CompositeInsert, Type,
                {retype(laneOf(Value, Lane), Vector->element()), Result, Lane});
  return Result;
}

Id ValueWriter::laneOf(Id Value, Word Lane) {
  Id Type = W.Out.typeOf(Value);
  Id Scalar = W.Out.scalarTypeOf(Type);
  return Scalar == Type ? Value
                        : compute(Op::CompositeExtract, Scalar, {Value, Lane});
}

Id ValueWriter::valueAs(const Value *V, Id Type) {
  if (!V->getType()->isPtrOrPtrVectorTy())
    return valueOf(V);
  if (isa<ConstantPointerNull, ConstantAggregateZero>(V))
    return OpConstantNull::create(W.B, Type);
  if (isa<UndefValue>(V))
    return OpUndef::create(W.B, Type);
  return retype(valueOf(V), Type);
}

Id ValueWriter::plainValueOf(const Value *V) {
  return V->getType()->isPtrOrPtrVectorTy()
             ? valueAs(V, W.Types.get(V->getType()))
             : valueOf(V);
}

Id ValueWriter::pointerAs(const Value *Pointer, Id Pointee) {
  return valueAs(Pointer, W.Types.pointerLike(Pointer->getType(), Pointee));
}

ValueWriter::Access ValueWriter::access(const Value *Pointer, Type *Accessed) {
  Id Wanted = W.Types.get(Accessed);
  if (isa<ConstantData>(Pointer))
    return {pointerAs(Pointer, Wanted), Wanted};
  Id Address = valueOf(Pointer);
  Id Pointee = W.Types.pointeeOf(W.Out.typeOf(Address));
  if (Pointee == Wanted)
    return {Address, Wanted};
  const auto *Held = W.Out.find<OpTypePointer>(Pointee);
  const auto *Needed = W.Out.find<OpTypePointer>(Wanted);
  if (Held && Needed && Held->storage() == Needed->storage())
    return {Address, Pointee};
  return {retype(Address, W.Types.pointerLike(Pointer->getType(), Wanted)),
          Wanted};
}

Id ValueWriter::writeBinary(const Operator &Binary) {
  Type *Ty = Binary.getType();
  std::optional<Op> Opcode = Ty->isIntOrIntVectorTy(1)
                                 ? opcodeFor(LogicalOps, Binary.getOpcode())
                                 : opcodeFor(BinaryOps, Binary.getOpcode());
  if (!Opcode)
    return W.error("SPIR-V has no arithmetic on i1");
  Id Result = W.Types.get(Ty);
  return compute(
      *Opcode, Result,
      {valueOf(Binary.getOperand(0)), valueOf(Binary.getOperand(1))});
}

Id ValueWriter::writeCast(const Operator &Cast) {
  const Value *Source = Cast.getOperand(0);
  Type *Result = Cast.getType();
  if (Source->getType() == Result)
    return valueOf(Source);
  // A shader's pointers are integers already.
  if (W.Shader && (Result->isPointerTy() || Source->getType()->isPointerTy()))
    return valueOf(Source);
  if (Cast.getOpcode() == Instruction::AddrSpaceCast)
    return writeSpaceCast(Source, Result);
  if (Source->getType()->isIntOrIntVectorTy(1) || Result->isIntOrIntVectorTy(1))
    return writeBoolCast(Cast);
  std::optional<Op> Opcode = opcodeFor(Casts, Cast.getOpcode());
  if (!Opcode)
    return W.error("SPIR-V has no such cast");
  Id Type = W.Types.get(Result);
  return compute(*Opcode, Type, {valueOf(Source)});
}

Id ValueWriter::numberFromBool(Id Condition, Type *Ty, const Constant *Set) {
  if (!Set)
    Set = Ty->isFPOrFPVectorTy() ? ConstantFP::get(Ty, 1.0)
                                 : ConstantInt::get(Ty, 1);
  Id Result = W.Types.get(Ty);
  return compute(
      Op::Select, Result,
      {Condition, valueOf(Set), valueOf(Constant::getNullValue(Ty))});
}

Id ValueWriter::writeBoolCast(const Operator &Cast) {
  Type *From = Cast.getOperand(0)->getType();
  Type *To = Cast.getType();
  Id Source = valueOf(Cast.getOperand(0));
  switch (Cast.getOpcode()) {
  case Instruction::ZExt:
  case Instruction::UIToFP:
    return numberFromBool(Source, To);
  case Instruction::SExt:
    return numberFromBool(Source, To, Constant::getAllOnesValue(To));
  case Instruction::SIToFP:
    return numberFromBool(Source, To, ConstantFP::get(To, -1.0));
  case Instruction::Trunc: {
    Id One = valueOf(ConstantInt::get(From, 1));
    Id LowBit = compute(Op::BitwiseAnd, W.Types.get(From), {Source, One});
    return compute(Op::IEqual, W.Types.get(To), {LowBit, One});
  }
  default:
    return W.error("SPIR-V has no such cast of i1");
  }
}

/// These casts keep the pointee, and most go to or from Generic storage
/// (SPIR-V, OpPtrCastToGeneric and OpGenericCastToPtr).
Id ValueWriter::writeSpaceCast(const Value *Source, Type *Result) {
  StorageClass From =
      W.Types.storageOf(Source->getType()->getPointerAddressSpace());
  StorageClass To = W.Types.storageOf(Result->getPointerAddressSpace());
  if (From == To)
    return valueOf(Source);
  auto Refuse = [&](Diagnostic Problem) {
    // A null pointer addresses nothing, so it becomes the other space's null.
    if (isa<ConstantPointerNull, ConstantAggregateZero, UndefValue>(
            Source->stripPointerCasts()))
      return valueOf(Constant::getNullValue(Result));
    return W.error(std::move(Problem));
  };
  for (StorageClass End : {From, To})
    if (!is_contained({StorageClass::Function, StorageClass::CrossWorkgroup,
                       StorageClass::Workgroup, StorageClass::Generic,
                       StorageClass::DeviceOnlyINTEL,
                       StorageClass::HostOnlyINTEL},
                      End))
      return Refuse(diagnose(ErrorCode::InvalidInstruction,
                             "a pointer cannot be cast to or from " +
                                 describe(End) + " storage"));
  // Private memory overlaps no other, so the pointer must be meant as generic.
  // Code is exempt, since clang's vtables hold functions as global pointers.
  bool IsCode = isa<Function>(Source->stripPointerCasts()) ||
                is_contained({Source->getType()->getPointerAddressSpace(),
                              Result->getPointerAddressSpace()},
                             AddressSpace::Code);
  if (!IsCode && is_contained({From, To}, StorageClass::Function) &&
      !is_contained({From, To}, StorageClass::Generic)) {
    Diagnostic Problem =
        diagnose(ErrorCode::InvalidInstruction,
                 "a pointer cannot be cast from " + describe(From) + " to " +
                     describe(To) + " storage");
    Problem.Flag = "--spirv-default-address-space=generic";
    return Refuse(std::move(Problem));
  }

  // Among untyped pointers, a function's address and a byval one are typed.
  Id Pointer =
      W.Types.usesUntypedPointers() ? plainValueOf(Source) : valueOf(Source);
  Id Pointee = W.Types.pointeeOf(W.Out.typeOf(Pointer));
  auto Step = [&](Op Opcode, unsigned Space) {
    Type *Ty = Result->getWithNewType(PointerType::get(W.Context, Space));
    Pointer = compute(Opcode, W.Types.pointerLike(Ty, Pointee), {Pointer});
  };
  auto IsUSM = [](StorageClass Storage) {
    return Storage == StorageClass::DeviceOnlyINTEL ||
           Storage == StorageClass::HostOnlyINTEL;
  };
  if (IsUSM(From)) {
    Step(Op::PtrCastToCrossWorkgroupINTEL, AddressSpace::Global);
    From = StorageClass::CrossWorkgroup;
  }
  StorageClass Via = IsUSM(To) ? StorageClass::CrossWorkgroup : To;
  if (From != Via && From != StorageClass::Generic)
    Step(Op::PtrCastToGeneric, AddressSpace::Generic);
  if (From != Via && Via != StorageClass::Generic)
    Step(Op::GenericCastToPtr, *W.Env.addressSpaceOf(Via));
  if (IsUSM(To))
    Step(Op::CrossWorkgroupCastToPtrINTEL, Result->getPointerAddressSpace());
  return Pointer;
}

/// Returns the vector in private memory of which \p GEP takes a lane, if any.
static Type *privateVectorOf(const GEPOperator &GEP) {
  if (GEP.getNumIndices() == 1 ||
      !is_contained({AddressSpace::Private, AddressSpace::Generic},
                    GEP.getPointerAddressSpace()))
    return nullptr;
  Type *Parent = GEP.getSourceElementType();
  for (Value *Index : drop_end(drop_begin(GEP.indices())))
    Parent = GetElementPtrInst::getTypeAtIndex(Parent, Index);
  return Parent->isVectorTy() ? Parent : nullptr;
}

Id ValueWriter::writeAddress(const GEPOperator &GEP) {
  if (!GEP.hasIndices())
    return valueOf(GEP.getPointerOperand());
  auto [Base, Element] =
      access(GEP.getPointerOperand(), GEP.getSourceElementType());
  Words Operands{Base};
  auto *Vector = dyn_cast<FixedVectorType>(GEP.getType());
  if (!Vector)
    for (const Value *Index : GEP.indices())
      Operands.add(valueOf(Index));
  else // All lanes of a vector of pointers go to the same member.
    for (auto Step = gep_type_begin(GEP); Step != gep_type_end(GEP); ++Step) {
      const Value *Index = Step.getOperand();
      if (Step.isStruct() && Index->getType()->isVectorTy())
        Index = cast<Constant>(Index)->getSplatValue();
      Operands.add(valueOf(Index));
    }
  Id Result = W.Types.pointerLike(
      GEP.getType(), GEP.getNumIndices() == 1
                         ? Element
                         : W.Types.get(GEP.getResultElementType()));
  // Mesa gives wrong results for a chain into a private vector, so the lane is
  // reached as an element of an array.
  if (Type *Lanes = Vector ? nullptr : privateVectorOf(GEP)) {
    Id Lane = Operands.pop_back_val();
    Id Whole =
        writeChain(W.Types.pointerLike(GEP.getType(), W.Types.get(Lanes)),
                   Element, Operands, GEP.isInBounds());
    Element = W.Types.get(GEP.getResultElementType());
    Operands = {retype(Whole, Result), Lane};
  }
  if (!Vector)
    return writeChain(Result, Element, Operands, GEP.isInBounds());

  // An access chain makes one address at a time.
  Id All = OpUndef::create(W.B, Result);
  for (Word Lane = 0; Lane < Vector->getNumElements(); ++Lane) {
    Words Scalars;
    for (Id Operand : Operands)
      Scalars.add(laneOf(Operand, Lane));
    Id Address = writeChain(W.Types.pointerLike(Vector->getElementType(),
                                                W.Types.pointeeOf(Result)),
                            Element, Scalars, GEP.isInBounds());
    Address = retype(Address, W.Out.scalarTypeOf(Result));
    All = compute(Op::CompositeInsert, Result, {Address, All, Lane});
  }
  return All;
}

Id ValueWriter::ownPointer(const Value *Pointer) {
  Id Address = valueOf(Pointer);
  Id Byte = W.Types.get(Type::getInt8Ty(W.Context));
  const Inst *Pointee = W.Out.find(W.Types.pointeeOf(W.Out.typeOf(Address)));
  if (isa_and_present<OpTypeOpaque, OpTypeFunction>(Pointee))
    Address = pointerAs(Pointer, Byte);
  else if (W.Types.usesUntypedPointers())
    Address = plainValueOf(Pointer);
  return writeChain(W.Out.typeOf(Address), Byte, {Address, W.integer(0)},
                    /*IsInBounds=*/false);
}

Id ValueWriter::writeChain(Id Type, Id Element, const Words &Operands,
                           bool IsInBounds) {
  if (W.Types.usesUntypedPointers())
    return compute(IsInBounds ? Op::UntypedInBoundsPtrAccessChainKHR
                              : Op::UntypedPtrAccessChainKHR,
                   Type, {Element, Operands});
  return compute(IsInBounds ? Op::InBoundsPtrAccessChain : Op::PtrAccessChain,
                 Type, Operands);
}

} // namespace SPIRV
