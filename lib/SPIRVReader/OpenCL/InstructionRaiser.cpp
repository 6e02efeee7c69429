//===- InstructionRaiser.cpp - Helpers for emitting OpenCL C calls --------===//

#include "SPIRVReader/OpenCL/InstructionRaiser.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Calls/OperationInst.h"
#include "Mapping/OpaqueTypes.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;

namespace SPIRV {

Type *InstructionRaiser::resultType() const {
  if (auto *Typed = dyn_cast<TypedPointerType>(Call.Result))
    return B.getPtrTy(Typed->getAddressSpace());
  return Call.Result;
}

IntegerType *InstructionRaiser::sizeType() const {
  return B.getIntPtrTy(B.GetInsertBlock()->getModule()->getDataLayout());
}

std::optional<Word> InstructionRaiser::constant(unsigned Index) const {
  if (areInts(Index))
    if (const auto *Known = dyn_cast<ConstantInt>((*this)[Index]))
      return Known->getZExtValue();
  return std::nullopt;
}

bool InstructionRaiser::areInts(unsigned First, unsigned Count) const {
  return First + Count <= size() &&
         all_of(ArrayRef(Call.Arguments).slice(First, Count),
                [](const TypedValue &V) { return V.Ty->isIntegerTy(32); });
}

CallInst *InstructionRaiser::call(StringRef Name, StringRef Signature,
                                  Type *Result, ArrayRef<TypedValue> Arguments,
                                  bool IsMangled) {
  return Declarations.call(
      B, {Name, Signature, effectsOf(Call.What), Dialect::OpenCL, IsMangled},
      Result, Arguments);
}

CallInst *InstructionRaiser::call(const OpenCLBuiltin &Row,
                                  const NameParts &Parts, StringRef Signature,
                                  Type *Result,
                                  ArrayRef<TypedValue> Arguments) {
  SmallString<64> Name;
  if (!spellName(Row.Name, Parts, Name))
    return nullptr;
  return call(Name, Signature, Result, Arguments, Row.isMangled());
}

AllocaInst *InstructionRaiser::createSlot(Type *Ty) {
  BasicBlock &Entry = B.GetInsertBlock()->getParent()->getEntryBlock();
  return IRBuilder<>(&Entry, Entry.begin())
      .CreateAlloca(Ty, AddressSpace::Private);
}

Value *InstructionRaiser::toGeneric(Value *Pointer) {
  return B.CreateAddrSpaceCast(Pointer, B.getPtrTy(AddressSpace::Generic));
}

CallInst *asImageWithSampler(Value *V, Op Opcode) {
  auto *Call = dyn_cast<CallInst>(V);
  if (!Call || Call->arg_size() != 2 ||
      opaqueOpcodeOf(Call->getArgOperand(0)->getType()) != Op::TypeImage ||
      opaqueOpcodeOf(Call->getArgOperand(1)->getType()) != Op::TypeSampler)
    return nullptr;
  std::optional<OperationInst> Builtin = OperationInst::match(Call);
  return Builtin && Builtin->is(Opcode) ? Call : nullptr;
}

} // namespace SPIRV
