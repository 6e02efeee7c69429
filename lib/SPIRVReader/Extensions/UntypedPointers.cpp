//===- UntypedPointers.cpp - What untyped pointers point to ---------------===//
//
// A driver's library has one overload of a builtin for each pointee, so a
// mangled name needs one even where the module's types do not give it.
//
//===----------------------------------------------------------------------===//

#include "SPIRVReader/Extensions/UntypedPointers.h"

#include "Mapping/AddressSpaces.h"
#include "Mapping/Calls/OperationInst.h"
#include "SPIRV/Extensions/MatrixRules.h"
#include "SPIRV/Extensions/UntypedPointers.h"
#include "SPIRV/Producers.h"
#include "SPIRVReader/Code/Calls.h"
#include "SPIRVReader/Code/Instructions.h"
#include "SPIRVReader/Declarations/Types.h"

#include "llvm/IR/TypedPointerType.h"

using namespace llvm;

namespace SPIRV {

/// Returns null unless the instruction's specification fixes the pointee.
static Type *pointeeByInstruction(ReaderState &R, const OperationCall &Call) {
  const Operation &What = Call.What;
  // With an untyped pointer, the stride of a matrix counts bytes. The Khronos
  // translator leaves it in the elements that the pointer was made for.
  if ((MatrixAccessForm::find(What.Opcode) ||
       What.Opcode == Op::CooperativeMatrixPrefetchINTEL) &&
      !isFromKhronosTranslator(R.In))
    return R.B.getInt8Ty();
  if (!What.isExtended() && What.Opcode != Op::GroupWaitEvents &&
      What.token().Class != InstClass::Atomic)
    return nullptr;
  Type *Pointee = specifiedPointee(What, 0, Call.Result, [&](unsigned At) {
    return At < Call.Arguments.size() ? Call.Arguments[At].Ty : nullptr;
  });
  return !Pointee && What.isExtended() ? R.B.getInt8Ty() : Pointee;
}

static Id pointeeOfChain(const SPIRVModule &M,
                         const OpUntypedAccessChain &Chain) {
  Id Level = Chain.baseType();
  for (Id Index : Chain.values().drop_front(Chain.hasElement() ? 2 : 1)) {
    if (const auto *Struct = M.find<OpTypeStruct>(Level)) {
      uint64_t Member = M.integerValueOf(Index).value_or(UINT64_MAX);
      Level = Member < Struct->members().size() ? Struct->members()[Member] : 0;
    } else if (const auto *Array = M.find<OpTypeArray>(Level)) {
      Level = Array->element();
    } else {
      const auto *Vector = M.find<OpTypeVector>(Level);
      Level = Vector ? Vector->element() : 0;
    }
  }
  return Level;
}

/// Returns zero unless \p Pointer comes from a variable or an access chain.
static Id pointeeByOrigin(const SPIRVModule &M, Id Pointer) {
  // The bound keeps a long chain of casts with many uses cheap.
  for (unsigned CastsLeft = 8; CastsLeft; --CastsLeft) {
    const Inst *Origin = M.find(Pointer);
    if (const auto *Variable = dyn_cast_if_present<OpVariable>(Origin))
      return Variable->dataType(M);
    if (const auto *Chain = dyn_cast_if_present<OpUntypedAccessChain>(Origin))
      return Chain->hasElement() && Chain->values().size() < 2
                 ? 0
                 : pointeeOfChain(M, *Chain);
    if (!Origin || !is_contained({Op::PtrCastToGeneric, Op::GenericCastToPtr,
                                  Op::CopyObject},
                                 Origin->opcode()))
      return 0;
    Pointer = Origin->operand(0);
  }
  return 0;
}

Type *inferPointee(ReaderState &R, const OperationCall &Call, Id Pointer) {
  if (Type *Fixed = pointeeByInstruction(R, Call))
    return Fixed;
  if (Type *Traced = typedTypeOf(R, pointeeByOrigin(R.In, Pointer)))
    return Traced;
  // Any pointee would do for this cast, and consumers expect its result.
  return Call.What.Opcode == Op::GenericCastToPtrExplicit ? Call.Result
                                                          : nullptr;
}

Expected<Value *> readUntypedPrefetch(ReaderState &R, const Inst &I) {
  // OpenCL has no place for the optional operands, which are hints.
  SmallVector<Value *, 2> Operands;
  if (Error E = resolveValues(R, I.operands().take_front(2), Operands))
    return E;
  Type *Pointer = R.B.getPtrTy(AddressSpace::Global);
  if (Operands[0]->getType() != Pointer ||
      !Operands[1]->getType()->isIntegerTy())
    return invalid("the operands must be a global pointer and an integer");
  OperationCall Call{OpenCLStd::Prefetch, R.B.getVoidTy(), {}};
  Call.Arguments.emplace_back(
      Operands[0],
      TypedPointerType::get(R.B.getInt8Ty(), AddressSpace::Global));
  Call.Arguments.emplace_back(
      R.B.CreateZExtOrTrunc(Operands[1], R.layout().getIntPtrType(Pointer)));
  return emitOperation(R, Call);
}

} // namespace SPIRV
