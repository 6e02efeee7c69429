//===- AtomicLibrary.cpp - Calls of libatomic -----------------------------===//
//
// The functions are those of LLVM's guide to atomics ("Libcalls: __atomic_*").
// Each call is rewritten where it stands, as its size and order are known
// there.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Expand/Expansion.h"
#include "Lowering/Instructions/Atomics.h"

#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/LowerAtomic.h"

using namespace llvm;

namespace SPIRV {
namespace {

enum class Kind { Load, Store, Update, CompareExchange, IsLockFree };

struct LibraryAtomic {
  StringLiteral Name;
  Kind Does;
  /// These are for hasShape. The name gives the width of a number.
  StringLiteral SizedShape, GenericShape = "";
  AtomicRMWInst::BinOp Operation = AtomicRMWInst::Xchg;
};

constexpr LibraryAtomic Library[] = {
    {"load", Kind::Load, "npi", "vippi"},
    {"store", Kind::Store, "vpni", "vippi"},
    {"exchange", Kind::Update, "npni", "vipppi"},
    {"compare_exchange", Kind::CompareExchange, "ippnii", "iipppii"},
    {"is_lock_free", Kind::IsLockFree, "", "iip"},
    {"add", Kind::Update, "npni", "", AtomicRMWInst::Add},
    {"sub", Kind::Update, "npni", "", AtomicRMWInst::Sub},
    {"and", Kind::Update, "npni", "", AtomicRMWInst::And},
    {"or", Kind::Update, "npni", "", AtomicRMWInst::Or},
    {"xor", Kind::Update, "npni", "", AtomicRMWInst::Xor},
    {"nand", Kind::Update, "npni", "", AtomicRMWInst::Nand},
    {"min", Kind::Update, "npni", "", AtomicRMWInst::Min},
    {"max", Kind::Update, "npni", "", AtomicRMWInst::Max},
    {"umin", Kind::Update, "npni", "", AtomicRMWInst::UMin},
    {"umax", Kind::Update, "npni", "", AtomicRMWInst::UMax}};

constexpr unsigned LockFreeSizes[] = {1, 2, 4, 8};

/// What the name of a function says.
struct Callee {
  const LibraryAtomic *Row;
  /// The size is in bytes, or zero if the function takes it as an argument.
  unsigned Size;
  bool ReturnsNewValue;
};

std::optional<Callee> identify(const Function &F) {
  StringRef Name = F.getName();
  if (!Name.consume_front("__atomic_"))
    return std::nullopt;
  unsigned Size = 0;
  if (auto [Stem, Suffix] = Name.rsplit('_');
      !Suffix.getAsInteger(10, Size) && isPowerOf2_32(Size) && Size <= 16)
    Name = Stem;
  bool ReturnsNewValue = Name.consume_back("_fetch");
  bool Fetches = ReturnsNewValue || Name.consume_front("fetch_");
  for (const LibraryAtomic &Row : Library)
    if (Row.Name == Name && Fetches == Row.GenericShape.empty() &&
        hasShape(F, Size ? Row.SizedShape : Row.GenericShape, 8 * Size))
      return Callee{&Row, Size, ReturnsNewValue};
  return std::nullopt;
}

/// Returns the strongest ordering if \p Order is not a constant, or is invalid
/// for the access.
AtomicOrdering orderOf(const Value *Order, Kind Does) {
  const auto *Known = dyn_cast<ConstantInt>(Order);
  uint64_t Number = Known ? Known->getLimitedValue() : UINT64_MAX;
  auto Is = [&](AtomicOrderingCABI Named) { return Number == uint64_t(Named); };
  if (Is(AtomicOrderingCABI::relaxed))
    return AtomicOrdering::Monotonic;
  if (Does != Kind::Store &&
      (Is(AtomicOrderingCABI::consume) || Is(AtomicOrderingCABI::acquire)))
    return AtomicOrdering::Acquire;
  if (Does != Kind::Load && Is(AtomicOrderingCABI::release))
    return AtomicOrdering::Release;
  if (Does != Kind::Load && Does != Kind::Store &&
      Is(AtomicOrderingCABI::acq_rel))
    return AtomicOrdering::AcquireRelease;
  return AtomicOrdering::SequentiallyConsistent;
}

class CallLowering {
public:
  CallLowering(Expansion &E, const Callee &Named)
      : E(E), Named(Named), Does(Named.Row->Does), Object(operand(0)) {}

  /// Returns what replaces the result.
  Value *lower() {
    Value *Result =
        Named.Size ? lowerSized() : lowerGeneric(E.call(), LockFreeSizes);
    E.SetInsertPoint(&E.call());
    return Result ? E.CreateZExt(Result, E.type()) : nullptr;
  }

private:
  /// Operand 0 is the object, which in a generic function follows the size.
  Value *operand(unsigned At) const { return E.arg(At + (Named.Size == 0)); }
  Value *size() const { return E.arg(0); }

  /// Emits the instruction on \p Bytes bytes, which would store \p Operand.
  Value *access(unsigned Bytes, Value *Operand) {
    Type *Ty = E.getIntNTy(8 * Bytes);
    Value *Last = E.arg(E.size() - 1);
    if (Does == Kind::Load) {
      LoadInst *Load = E.CreateAlignedLoad(Ty, Object, Align(Bytes));
      Load->setAtomic(orderOf(Last, Does));
      return Load;
    }
    if (Does == Kind::Store) {
      E.CreateAlignedStore(Operand, Object, Align(Bytes))
          ->setAtomic(orderOf(Last, Does));
      return nullptr;
    }
    if (Does == Kind::Update)
      return E.CreateAtomicRMW(Named.Row->Operation, Object, Operand,
                               Align(Bytes), orderOf(Last, Does));
    Value *Pair = E.CreateAtomicCmpXchg(
        Object, E.CreateAlignedLoad(Ty, operand(1), Align()), Operand,
        Align(Bytes), orderOf(operand(3), Does), orderOf(Last, Kind::Load));
    Value *Succeeded = E.CreateExtractValue(Pair, 1);
    Value *Failed = E.CreateNot(Succeeded);
    Instruction *Next = &*E.GetInsertPoint();
    E.SetInsertPoint(SplitBlockAndInsertIfThen(Failed, Next->getIterator(),
                                               /*Unreachable=*/false));
    E.CreateAlignedStore(E.CreateExtractValue(Pair, 0), operand(1), Align());
    E.SetInsertPoint(Next);
    return Succeeded;
  }

  /// The argument that is, or points to, what would be stored.
  Value *stored() const {
    return operand(Does == Kind::CompareExchange ? 2 : 1);
  }

  Value *lowerSized() {
    Value *Result = access(Named.Size, stored());
    return Named.ReturnsNewValue
               ? buildAtomicRMWValue(Named.Row->Operation, E, Result, stored())
               : Result;
  }

  /// Whether the object has \p Bytes bytes, and is aligned to them.
  Value *isNatural(unsigned Bytes) {
    Value *HasSize =
        E.CreateICmpEQ(size(), ConstantInt::get(size()->getType(), Bytes));
    const DataLayout &Layout = E.layout();
    if (HasSize == E.getFalse() || isa<ConstantPointerNull>(Object) ||
        Object->getPointerAlignment(Layout) >= Bytes)
      return HasSize;
    Value *Address =
        E.CreatePtrToInt(Object, Layout.getIntPtrType(Object->getType()));
    return E.CreateAnd(E.CreateIsNull(E.CreateAnd(Address, Bytes - 1)),
                       HasSize);
  }

  Value *accessNatural(unsigned Bytes) {
    if (Does == Kind::IsLockFree)
      return E.getTrue();
    Value *Result = access(
        Bytes, Does == Kind::Load ? nullptr
                                  : E.CreateAlignedLoad(E.getIntNTy(8 * Bytes),
                                                        stored(), Align()));
    if (Does == Kind::Load || Does == Kind::Update)
      E.CreateAlignedStore(Result, operand(Does == Kind::Load ? 1 : 2),
                           Align());
    return Does == Kind::CompareExchange ? Result : nullptr;
  }

  /// Calls \p Visit with each offset in the object. It may carry a byte from
  /// one round to the next, which starts as zero and is returned.
  Value *forEachByte(function_ref<Value *(Value *At, Value *Carried)> Visit) {
    Instruction *Next = &*E.GetInsertPoint();
    BasicBlock *Before = Next->getParent();
    BasicBlock *Head = Before->splitBasicBlock(Next);
    BasicBlock *After = Head->splitBasicBlock(Next);
    auto *Body =
        BasicBlock::Create(E.getContext(), "", Head->getParent(), After);
    Head->getTerminator()->eraseFromParent();
    E.SetInsertPoint(Head);
    Type *Index = size()->getType();
    PHINode *At = E.CreatePHI(Index, 2),
            *Carried = E.CreatePHI(E.getInt8Ty(), 2);
    At->addIncoming(ConstantInt::get(Index, 0), Before);
    Carried->addIncoming(E.getInt8(0), Before);
    E.CreateCondBr(E.CreateICmpULT(At, size()), Body, After);
    E.SetInsertPoint(Body);
    Carried->addIncoming(Visit(At, Carried), Body);
    At->addIncoming(E.CreateAdd(At, ConstantInt::get(Index, 1)), Body);
    E.CreateBr(Head);
    E.SetInsertPoint(Next);
    return Carried;
  }

  Value *byteAt(Value *Pointer, Value *At) {
    return E.CreateLoad(E.getInt8Ty(), E.CreatePtrAdd(Pointer, At));
  }

  /// The new value may lie where the old one goes, so each byte is read first.
  void move(Value *Old, Value *New) {
    forEachByte([&](Value *At, Value *Carried) {
      Value *Next = New ? byteAt(New, At) : nullptr;
      if (Old) {
        Value *Byte = byteAt(Object, At);
        E.CreateStore(Byte, E.CreatePtrAdd(Old, At));
      }
      if (New)
        E.CreateStore(Next, E.CreatePtrAdd(Object, At));
      return Carried;
    });
  }

  Value *accessBytes() {
    if (Does != Kind::CompareExchange) {
      move(Does == Kind::Store ? nullptr : operand(Does == Kind::Load ? 1 : 2),
           Does == Kind::Load ? nullptr : stored());
      return nullptr;
    }
    Value *IsEqual =
        E.CreateIsNull(forEachByte([&](Value *At, Value *Differing) {
          Value *Byte = byteAt(Object, At);
          return E.CreateOr(Differing,
                            E.CreateXor(Byte, byteAt(operand(1), At)));
        }));
    Instruction *Next = &*E.GetInsertPoint(), *Then = nullptr, *Else = nullptr;
    SplitBlockAndInsertIfThenElse(IsEqual, Next->getIterator(), &Then, &Else);
    E.SetInsertPoint(Then);
    move(nullptr, stored());
    E.SetInsertPoint(Else);
    move(operand(1), nullptr);
    E.SetInsertPoint(Next);
    return IsEqual;
  }

  Value *accessOther(Instruction &At) {
    if (Does == Kind::IsLockFree)
      return E.getFalse();
    if (isPrivatePointer(Object))
      return accessBytes();
    Value *Result = underLock(At, E.Step, [&](IRBuilderBase &Held) {
      E.SetInsertPoint(&*Held.GetInsertPoint());
      return accessBytes();
    });
    E.SetInsertPoint(&At);
    return Result;
  }

  /// Other code may reach the same object with an instruction, which takes no
  /// lock. So this must use one too wherever the object allows it.
  Value *lowerGeneric(Instruction &At, ArrayRef<unsigned> Sizes) {
    E.SetInsertPoint(&At);
    if (Sizes.empty())
      return accessOther(At);
    Value *Applies = isNatural(Sizes.front());
    if (Applies == E.getTrue())
      return accessNatural(Sizes.front());
    if (Applies == E.getFalse())
      return lowerGeneric(At, Sizes.drop_front());
    Instruction *Then = nullptr, *Else = nullptr;
    SplitBlockAndInsertIfThenElse(Applies, At.getIterator(), &Then, &Else);
    E.SetInsertPoint(Then);
    Value *Natural = accessNatural(Sizes.front());
    Value *Other = lowerGeneric(*Else, Sizes.drop_front());
    if (!Natural)
      return nullptr;
    E.SetInsertPoint(&At);
    PHINode *Either = E.CreatePHI(E.getInt1Ty(), 2);
    Either->addIncoming(Natural, Then->getParent());
    Either->addIncoming(Other, Else->getParent());
    return Either;
  }

  Expansion &E;
  Callee Named;
  Kind Does;
  Value *Object;
};

} // namespace

bool isAtomicLibraryFunction(const Function &F, const ExpansionRule &,
                             StepContext) {
  return identify(F).has_value();
}

Value *expandAtomicLibraryCall(Expansion &E) {
  return CallLowering(E, *identify(E.callee())).lower();
}

} // namespace SPIRV
