//===- Products.cpp - Emulates OpCooperativeMatrixMulAddKHR ---------------===//
//
// Each work-item sums up its own elements of the result. For step K of the sum
// it needs column K of A and row K of B, most of which others own. It reads
// them from where they were loaded if it can. Otherwise a sub-group broadcasts
// them, and a work-group passes them through local memory.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Matrices/Emulation/Emulation.h"
#include "Mapping/AddressSpaces.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {
namespace {

using Flags = CooperativeMatrixOperands;

/// A work-group exchanges as many steps at once as fit in this many bytes.
constexpr uint64_t ExchangeBytes = 4096;

/// A matrix, and what its bits mean.
struct Input {
  MatrixType Matrix;
  Value *Given;
  bool IsSigned, IsBFloat, IsTF32 = false;

  bool holdsFloats() const {
    return IsBFloat || Matrix.Component->isFloatingPointTy();
  }
};

/// A or B. It is indexed by the step, and by a row of A or a column of B.
struct Factor : Input {
  enum Source { Memory, OwnShare, Broadcast, LocalMemory };

  unsigned breadth() const { return IsLeft ? Matrix.Rows : Matrix.Columns; }
  /// Turns a row and a column into a step and a place across, or the reverse.
  std::pair<Value *, Value *> orient(Value *First, Value *Second) const {
    return IsLeft ? std::pair(Second, First) : std::pair(First, Second);
  }

  bool IsLeft;
  const std::optional<MatrixAccess> &Load;
  Source From = Memory;
  /// This holds what was broadcast in the current step.
  AllocaInst *Received = nullptr;
  /// This is where the factor's part of the exchange buffer starts.
  unsigned Start = 0;
};

class Product {
public:
  Product(ShareBuilder &B, CallInst &Call, const FactorLoads &Loads)
      : B(B), Call(Call),
        Mask(Call.arg_size() > 3
                 ? cast<ConstantInt>(Call.getArgOperand(3))->getZExtValue()
                 : 0),
        Factors{factor(0, Flags::MatrixASignedComponentsKHR, Loads),
                factor(1, Flags::MatrixBSignedComponentsKHR, Loads)},
        Addend(input(Call.getArgOperand(2), Flags::MatrixCSignedComponentsKHR,
                     Flags::MatrixCBFloat16ComponentsINTEL)),
        Result(input(&Call, Flags::MatrixResultSignedComponentsKHR,
                     Flags::MatrixResultBFloat16ComponentsINTEL)),
        Group(Result.Matrix.Group), Steps(Factors[0].Matrix.Columns) {}

  void run(ExchangeBuffers &Buffers) {
    if (!chooseSumType())
      return B.Matrices.Report.error(
          &Call, "a product of floats cannot give a matrix of integers");
    chooseSources(Buffers);
    AllocaInst *Sums = B.createShare(Result.Matrix, SumType);
    B.forEachOwn(Result.Matrix, [&](Value *Index) {
      B.set(Sums, Index,
            saturates() ? Constant::getNullValue(SumType) : own(Addend, Index));
    });
    forEachStep([&](Value *Step, Value *InBatch) {
      B.forEachOwn(Result.Matrix, [&](Value *Index) {
        auto [Row, Column] = B.position(Result.Matrix, Index);
        Value *Left = elementOf(Factors[0], Step, InBatch, Row, Index);
        Value *Right = elementOf(Factors[1], Step, InBatch, Column, Index);
        B.set(Sums, Index, multiplyAdd(Left, Right, B.get(Sums, Index)));
      });
    });
    B.forEachOwn(Result.Matrix, [&](Value *Index) {
      Value *Element = finish(B.get(Sums, Index), Index);
      B.set(B.slotOf(&Call), Index, Element);
    });
  }

private:
  Input input(Value *Given, Word IsSigned, Word IsBFloat) const {
    return {MatrixType(Given->getType()), Given, bool(Mask & IsSigned),
            bool(Mask & IsBFloat)};
  }
  Factor factor(unsigned At, Word IsSigned, const FactorLoads &Loads) const {
    Input Numbers = input(Call.getArgOperand(At), IsSigned,
                          Flags::MatrixAAndBBFloat16ComponentsINTEL);
    Numbers.IsTF32 = Mask & Flags::MatrixAAndBTF32ComponentsINTEL;
    return {Numbers, At == 0, Loads[At]};
  }

  bool saturates() const {
    return (Mask & Flags::SaturatingAccumulationKHR) && SumType->isIntegerTy();
  }

  /// Sums have at least 32 bits, which every device can broadcast.
  bool chooseSumType() {
    const Input *All[] = {&Factors[0], &Factors[1], &Addend, &Result};
    if (!Result.holdsFloats()) {
      SumType = B.getIntNTy(std::max<unsigned>(
          PowerOf2Ceil(Result.Matrix.Component->getIntegerBitWidth()), 32));
      return none_of(All,
                     [](const Input *Next) { return Next->holdsFloats(); });
    }
    bool HasDoubles = any_of(All, [](const Input *Next) {
      return Next->Matrix.Component->isDoubleTy();
    });
    SumType = HasDoubles ? B.getDoubleTy() : B.getFloatTy();
    return true;
  }

  Value *widen(const Input &From, Value *Element) {
    constexpr uint32_t TF32Bits = ~0U << 13;
    if (From.IsBFloat)
      Element = B.builtin(Op::ConvertBF16ToFINTEL, B.getFloatTy(), {Element});
    if (From.IsTF32)
      Element = B.CreateBitCast(
          B.CreateAnd(B.CreateBitCast(Element, B.getInt32Ty()), TF32Bits),
          B.getFloatTy());
    return B.CreateCast(
        CastInst::getCastOpcode(Element, From.IsSigned, SumType, From.IsSigned),
        Element, SumType);
  }

  Value *own(const Input &From, Value *Index) {
    return widen(From, B.get(B.slotOf(From.Given), Index));
  }

  Value *multiplyAdd(Value *Left, Value *Right, Value *Sum) {
    if (SumType->isIntegerTy())
      return B.CreateAdd(B.CreateMul(Left, Right), Sum);
    return B.CreateIntrinsic(Intrinsic::fmuladd, {SumType}, {Left, Right, Sum});
  }

  Value *finish(Value *Sum, Value *Index) {
    Type *Component = Result.Matrix.Component;
    if (Result.IsBFloat)
      return B.builtin(Op::ConvertFToBF16INTEL, Component,
                       {B.CreateFPCast(Sum, B.getFloatTy())});
    if (!SumType->isIntegerTy())
      return B.CreateFPCast(Sum, Component);
    Sum = B.CreateTrunc(Sum, Component);
    if (!saturates())
      return Sum;
    // Only this addition saturates; an overflow in the product is undefined.
    return B.CreateBinaryIntrinsic(
        Result.IsSigned ? Intrinsic::sadd_sat : Intrinsic::uadd_sat, Sum,
        B.CreateTrunc(own(Addend, Index), Component));
  }

  void chooseSources(ExchangeBuffers &Buffers) {
    unsigned Exchanged = 0;
    for (Factor &Next : Factors) {
      // If whole columns are dealt out, a work-item has those of B that it
      // needs.
      bool IsOwned =
          Next.IsLeft ? B.knownSize(Group) == 1 : B.perRow(Next.Matrix) != 0;
      Next.From = Next.Load                  ? Factor::Memory
                  : IsOwned                  ? Factor::OwnShare
                  : Group == Scope::Subgroup ? Factor::Broadcast
                                             : Factor::LocalMemory;
      if (Next.From == Factor::Broadcast)
        Next.Received = B.createArray(SumType, Next.breadth());
      if (Next.From == Factor::LocalMemory)
        Next.Start = std::exchange(Exchanged, Exchanged + Next.breadth());
    }
    if (!Exchanged)
      return;
    uint64_t Fitting =
        ExchangeBytes / (SumType->getScalarSizeInBits() / 8) / Exchanged;
    Batch = std::clamp<uint64_t>(Fitting, 1, Steps);
    while (Steps % Batch)
      --Batch;
    for (Factor &Next : Factors)
      Next.Start *= Batch;
    Buffer = reserve(Buffers[SumType], uint64_t(Exchanged) * Batch);
  }

  /// Makes \p Known hold at least \p Length numbers.
  GlobalVariable *reserve(GlobalVariable *&Known, uint64_t Length) {
    if (Known && Known->getValueType()->getArrayNumElements() >= Length)
      return Known;
    Type *Ty = ArrayType::get(SumType, Length);
    auto *Larger = new GlobalVariable(
        *B.F.getParent(), Ty, /*isConstant=*/false,
        GlobalValue::InternalLinkage, UndefValue::get(Ty), "matrix.exchange",
        nullptr, GlobalValue::NotThreadLocal, AddressSpace::Local);
    Larger->setAlignment(B.F.getDataLayout().getABITypeAlign(SumType));
    if (Known) {
      Larger->takeName(Known);
      Known->replaceAllUsesWith(Larger);
      Known->eraseFromParent();
    }
    return Known = Larger;
  }

  /// \p Body gets the step, and its number within the batch that is exchanged.
  void forEachStep(function_ref<void(Value *, Value *)> Body) {
    auto EmitBatch = [&](Value *Number) {
      Value *First =
          Batch == 1 ? Number : B.CreateMul(Number, B.getInt32(Batch));
      // The buffer may still be in use for the last batch or the last product.
      if (Buffer)
        B.barrier(Group, MemorySemantics::WorkgroupMemory);
      for (const Factor &Next : Factors)
        if (Next.From == Factor::Broadcast)
          broadcast(Next, First);
        else if (Next.From == Factor::LocalMemory)
          publish(Next, First);
      if (Buffer)
        B.barrier(Group, MemorySemantics::WorkgroupMemory);
      emitLoop(B, B.getInt32(Batch), [&](Value *InBatch) {
        Body(Batch == 1 ? First : B.CreateAdd(First, InBatch), InBatch);
      });
    };
    // Copies of an exchange would take a driver too long to compile.
    bool IsSmall =
        Result.Matrix.count() <=
            ShareBuilder::MostCopies * B.knownSize(Group) &&
        all_of(Factors, [](const Factor &Next) {
          return Next.From == Factor::Memory || Next.From == Factor::OwnShare;
        });
    if (IsSmall)
      B.repeat(B.getInt32(Steps), EmitBatch);
    else
      emitLoop(B, B.getInt32(Steps / Batch), EmitBatch);
  }

  Value *numberOf(const Factor &Of, Value *Step, Value *Across) {
    auto [Row, Column] = Of.orient(Step, Across);
    return B.CreateAdd(B.CreateMul(Row, B.getInt32(Of.Matrix.Columns)), Column);
  }

  void broadcast(const Factor &Sent, Value *Step) {
    B.repeat(B.getInt32(Sent.breadth()), [&](Value *Across) {
      Value *Number = numberOf(Sent, Step, Across), *Size = B.size(Group);
      Value *Offered = own(Sent, B.CreateUDiv(Number, Size));
      Value *Owner = B.CreateURem(Number, Size);
      B.set(Sent.Received, Across,
            B.builtin(Op::GroupBroadcast, SumType,
                      {B.getInt32(Word(Group)), Offered, Owner}));
    });
  }

  Value *inBuffer(const Factor &Of, Value *InBatch, Value *Across) {
    Value *Line = B.CreateMul(InBatch, B.getInt32(Of.breadth()));
    Value *Index = B.CreateAdd(B.CreateAdd(Line, Across), B.getInt32(Of.Start));
    return B.CreateInBoundsGEP(SumType, Buffer, Index);
  }

  void publish(const Factor &Sent, Value *First) {
    B.forEachOwn(Sent.Matrix, [&](Value *Index) {
      auto [Row, Column] = B.position(Sent.Matrix, Index);
      std::pair<Value *, Value *> Place = Sent.orient(Row, Column);
      Value *InBatch = B.CreateSub(Place.first, First);
      auto Store = [&]() -> Value * {
        Value *Element = own(Sent, Index);
        B.CreateStore(Element, inBuffer(Sent, InBatch, Place.second));
        return nullptr;
      };
      if (Batch == Steps)
        Store();
      else
        emitIf(B, B.CreateICmpULT(InBatch, B.getInt32(Batch)), Store);
    });
  }

  /// \p Index is that of the element of the result that needs it.
  Value *elementOf(const Factor &Of, Value *Step, Value *InBatch, Value *Across,
                   Value *Index) {
    if (Of.From == Factor::Memory) {
      auto [Row, Column] = Of.orient(Step, Across);
      return widen(Of, readElement(B, *Of.Load, Row, Column));
    }
    if (Of.From == Factor::Broadcast)
      return B.get(Of.Received, Across);
    if (Of.From == Factor::LocalMemory)
      return B.CreateLoad(SumType, inBuffer(Of, InBatch, Across));
    if (Of.IsLeft)
      return own(Of, numberOf(Of, Step, Across));
    Value *InRow = B.getInt32(B.perRow(Of.Matrix));
    Value *Start = B.CreateMul(Step, InRow);
    return own(Of, B.CreateAdd(Start, B.CreateURem(Index, InRow)));
  }

  ShareBuilder &B;
  CallInst &Call;
  const Word Mask;
  Factor Factors[2];
  const Input Addend, Result;
  const Scope Group;
  const unsigned Steps;
  Type *SumType = nullptr;
  /// This many steps are exchanged at once.
  unsigned Batch = 1;
  GlobalVariable *Buffer = nullptr;
};

} // namespace

void emulateProduct(ShareBuilder &B, CallInst &Call, const FactorLoads &Loads,
                    ExchangeBuffers &Buffers) {
  Product(B, Call, Loads).run(Buffers);
}

} // namespace SPIRV
