//===- Strings.cpp - The functions of <string.h> --------------------------===//

#include "Lowering/Expand/Expansion.h"

using namespace llvm;

namespace SPIRV {

namespace {

/// The outcome of examining one position of a string.
struct Finding {
  Value *IsDone;
  Value *Result;
};

} // namespace

/// Examines positions from zero on, and returns the first result that is done,
/// or \p AtLimit. The \p Limit may be null.
static Value *search(Expansion &E, Value *Limit, Value *AtLimit,
                     function_ref<Finding(Value *Position)> Examine) {
  Type *Size =
      Limit ? Limit->getType() : E.layout().getIndexType(E.arg(0)->getType());
  BasicBlock *Entry = E.GetInsertBlock();
  BasicBlock *Head = BasicBlock::Create(E.getContext(), "next", &E.callee());
  BasicBlock *Step = BasicBlock::Create(E.getContext(), "examine", &E.callee());
  BasicBlock *Done = BasicBlock::Create(E.getContext(), "done", &E.callee());
  E.CreateBr(Head);

  E.SetInsertPoint(Head);
  PHINode *Position = E.CreatePHI(Size, 2, "position");
  if (Limit)
    E.CreateCondBr(E.CreateICmpEQ(Position, Limit), Done, Step);
  else
    E.CreateBr(Step);

  E.SetInsertPoint(Step);
  Finding Found = Examine(Position);
  Position->addIncoming(ConstantInt::get(Size, 0), Entry);
  Position->addIncoming(E.CreateAdd(Position, ConstantInt::get(Size, 1)), Step);
  E.CreateCondBr(Found.IsDone, Done, Head);

  E.SetInsertPoint(Done);
  PHINode *Result = E.CreatePHI(Found.Result->getType(), 2);
  Result->addIncoming(Found.Result, Step);
  if (Limit)
    Result->addIncoming(AtLimit, Head);
  return Result;
}

static Value *byteAt(Expansion &E, unsigned Text, Value *Position) {
  return E.CreateLoad(E.getInt8Ty(), E.CreatePtrAdd(E.arg(Text), Position));
}

static Value *optionalArg(Expansion &E, unsigned Index) {
  return Index < E.size() ? E.arg(Index) : nullptr;
}

static Value *asResult(Expansion &E, Value *Pointer) {
  return E.CreateAddrSpaceCast(Pointer, E.type());
}

static Value *compare(Expansion &E, bool EndsAtZero) {
  Type *Int = E.type();
  return search(E, optionalArg(E, 2), ConstantInt::get(Int, 0),
                [&](Value *Position) -> Finding {
                  Value *Left =
                      E.CreateZExtOrTrunc(byteAt(E, 0, Position), Int);
                  Value *Difference = E.CreateSub(
                      Left, E.CreateZExtOrTrunc(byteAt(E, 1, Position), Int));
                  Value *IsDone = E.CreateIsNotNull(Difference);
                  if (EndsAtZero)
                    IsDone = E.CreateOr(IsDone, E.CreateIsNull(Left));
                  return {IsDone, Difference};
                });
}

Value *defineMemCmp(Expansion &E) { return compare(E, /*EndsAtZero=*/false); }
Value *defineStrCmp(Expansion &E) { return compare(E, /*EndsAtZero=*/true); }

Value *defineStrLen(Expansion &E) {
  Value *Limit = optionalArg(E, 1);
  Value *Length = search(E, Limit, Limit, [&](Value *Position) -> Finding {
    return {E.CreateIsNull(byteAt(E, 0, Position)), Position};
  });
  return E.CreateZExtOrTrunc(Length, E.type());
}

static Value *findByte(Expansion &E, Value *Limit) {
  Value *Wanted = E.CreateZExtOrTrunc(E.arg(1), E.getInt8Ty());
  Value *Null = Constant::getNullValue(E.type());
  return search(E, Limit, Null, [&](Value *Position) -> Finding {
    Value *Byte = byteAt(E, 0, Position);
    Value *IsFound = E.CreateICmpEQ(Byte, Wanted);
    Value *Address = asResult(E, E.CreatePtrAdd(E.arg(0), Position));
    if (Limit)
      return {IsFound, Address};
    return {E.CreateOr(IsFound, E.CreateIsNull(Byte)),
            E.CreateSelect(IsFound, Address, Null)};
  });
}

Value *defineMemChr(Expansion &E) { return findByte(E, E.arg(2)); }
Value *defineStrChr(Expansion &E) { return findByte(E, nullptr); }

Value *defineStpCpy(Expansion &E) {
  return search(E, nullptr, nullptr, [&](Value *Position) -> Finding {
    Value *Byte = byteAt(E, 1, Position);
    Value *Address = E.CreatePtrAdd(E.arg(0), Position);
    E.CreateStore(Byte, Address);
    return {E.CreateIsNull(Byte), asResult(E, Address)};
  });
}

Value *defineStrCpy(Expansion &E) {
  defineStpCpy(E);
  return asResult(E, E.arg(0));
}

Value *defineMemCpy(Expansion &E) {
  E.CreateMemCpy(E.arg(0), Align(), E.arg(1), Align(), E.arg(2));
  return asResult(E, E.arg(0));
}

Value *defineMemMove(Expansion &E) {
  E.CreateMemMove(E.arg(0), Align(), E.arg(1), Align(), E.arg(2));
  return asResult(E, E.arg(0));
}

Value *defineMemSet(Expansion &E) {
  E.CreateMemSet(E.arg(0), E.CreateZExtOrTrunc(E.arg(1), E.getInt8Ty()),
                 E.arg(2), Align());
  return asResult(E, E.arg(0));
}

} // namespace SPIRV
