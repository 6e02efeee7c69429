//===- Strings.cpp - The functions of <string.h> --------------------------===//

#include "Lowering/Expand/Library/Library.h"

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
static Value *search(LibraryBody &B, Value *Limit, Value *AtLimit,
                     function_ref<Finding(Value *Position)> Examine) {
  Type *Size = Limit ? Limit->getType()
                     : B.F.getDataLayout().getIndexType(B.arg(0)->getType());
  BasicBlock *Entry = B.GetInsertBlock();
  BasicBlock *Head = BasicBlock::Create(B.getContext(), "next", &B.F);
  BasicBlock *Step = BasicBlock::Create(B.getContext(), "examine", &B.F);
  BasicBlock *Done = BasicBlock::Create(B.getContext(), "done", &B.F);
  B.CreateBr(Head);

  B.SetInsertPoint(Head);
  PHINode *Position = B.CreatePHI(Size, 2, "position");
  if (Limit)
    B.CreateCondBr(B.CreateICmpEQ(Position, Limit), Done, Step);
  else
    B.CreateBr(Step);

  B.SetInsertPoint(Step);
  Finding Found = Examine(Position);
  Position->addIncoming(ConstantInt::get(Size, 0), Entry);
  Position->addIncoming(B.CreateAdd(Position, ConstantInt::get(Size, 1)), Step);
  B.CreateCondBr(Found.IsDone, Done, Head);

  B.SetInsertPoint(Done);
  PHINode *Result = B.CreatePHI(Found.Result->getType(), 2);
  Result->addIncoming(Found.Result, Step);
  if (Limit)
    Result->addIncoming(AtLimit, Head);
  return Result;
}

static Value *byteAt(LibraryBody &B, unsigned Text, Value *Position) {
  return B.CreateLoad(B.getInt8Ty(), B.CreatePtrAdd(B.arg(Text), Position));
}

static Value *optionalArg(LibraryBody &B, unsigned Index) {
  return Index < B.F.arg_size() ? B.arg(Index) : nullptr;
}

static Value *asResult(LibraryBody &B, Value *Pointer) {
  return B.CreateAddrSpaceCast(Pointer, B.F.getReturnType());
}

static Value *compare(LibraryBody &B, bool EndsAtZero) {
  Type *Int = B.F.getReturnType();
  return search(B, optionalArg(B, 2), ConstantInt::get(Int, 0),
                [&](Value *Position) -> Finding {
                  Value *Left =
                      B.CreateZExtOrTrunc(byteAt(B, 0, Position), Int);
                  Value *Difference = B.CreateSub(
                      Left, B.CreateZExtOrTrunc(byteAt(B, 1, Position), Int));
                  Value *IsDone = B.CreateIsNotNull(Difference);
                  if (EndsAtZero)
                    IsDone = B.CreateOr(IsDone, B.CreateIsNull(Left));
                  return {IsDone, Difference};
                });
}

Value *defineMemCmp(LibraryBody &B) { return compare(B, /*EndsAtZero=*/false); }
Value *defineStrCmp(LibraryBody &B) { return compare(B, /*EndsAtZero=*/true); }

Value *defineStrLen(LibraryBody &B) {
  Value *Limit = optionalArg(B, 1);
  Value *Length = search(B, Limit, Limit, [&](Value *Position) -> Finding {
    return {B.CreateIsNull(byteAt(B, 0, Position)), Position};
  });
  return B.CreateZExtOrTrunc(Length, B.F.getReturnType());
}

static Value *findByte(LibraryBody &B, Value *Limit) {
  Value *Wanted = B.CreateZExtOrTrunc(B.arg(1), B.getInt8Ty());
  Value *Null = Constant::getNullValue(B.F.getReturnType());
  return search(B, Limit, Null, [&](Value *Position) -> Finding {
    Value *Byte = byteAt(B, 0, Position);
    Value *IsFound = B.CreateICmpEQ(Byte, Wanted);
    Value *Address = asResult(B, B.CreatePtrAdd(B.arg(0), Position));
    if (Limit)
      return {IsFound, Address};
    return {B.CreateOr(IsFound, B.CreateIsNull(Byte)),
            B.CreateSelect(IsFound, Address, Null)};
  });
}

Value *defineMemChr(LibraryBody &B) { return findByte(B, B.arg(2)); }
Value *defineStrChr(LibraryBody &B) { return findByte(B, nullptr); }

Value *defineStpCpy(LibraryBody &B) {
  return search(B, nullptr, nullptr, [&](Value *Position) -> Finding {
    Value *Byte = byteAt(B, 1, Position);
    Value *Address = B.CreatePtrAdd(B.arg(0), Position);
    B.CreateStore(Byte, Address);
    return {B.CreateIsNull(Byte), asResult(B, Address)};
  });
}

Value *defineStrCpy(LibraryBody &B) {
  defineStpCpy(B);
  return asResult(B, B.arg(0));
}

Value *defineMemCpy(LibraryBody &B) {
  B.CreateMemCpy(B.arg(0), Align(), B.arg(1), Align(), B.arg(2));
  return asResult(B, B.arg(0));
}

Value *defineMemMove(LibraryBody &B) {
  B.CreateMemMove(B.arg(0), Align(), B.arg(1), Align(), B.arg(2));
  return asResult(B, B.arg(0));
}

Value *defineMemSet(LibraryBody &B) {
  B.CreateMemSet(B.arg(0), B.CreateZExtOrTrunc(B.arg(1), B.getInt8Ty()),
                 B.arg(2), Align());
  return asResult(B, B.arg(0));
}

} // namespace SPIRV
