//===- Places.cpp - Where pointers lead in objects that hold matrices -----===//

#include "Lowering/Matrices/Places.h"

#include "IR/Editing.h"

#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/IR/ReplaceConstant.h"

using namespace llvm;

namespace SPIRV {

int64_t sizeOf(Type *Ty, const DataLayout &Layout) {
  return Layout.getTypeAllocSize(Ty).getKnownMinValue() & INT64_MAX;
}

ByteOffset ByteOffset::takeMultiplesOf(int64_t Size) {
  ByteOffset Multiples;
  if (!Size)
    return Multiples;
  int64_t Rest = Constant % Size;
  Multiples.Constant = Constant / Size - (Rest < 0);
  Constant = Rest < 0 ? Rest + Size : Rest;
  for (const Term &Next : Terms)
    if (Next.Scale % Size == 0)
      Multiples.Terms.push_back({Next.Index, Next.Scale / Size});
  erase_if(Terms, [&](const Term &Next) { return Next.Scale % Size == 0; });
  return Multiples;
}

static Type *firstPartOf(Type *Ty) {
  return Ty->isAggregateType() && Ty->getNumContainedTypes()
             ? Ty->getContainedType(0)
             : nullptr;
}

bool startsWith(Type *Whole, Type *Part) {
  while (Whole && Whole != Part)
    Whole = firstPartOf(Whole);
  return Whole;
}

Value *baseOf(Value *Pointer) {
  // Unreachable code may derive a pointer from itself.
  SmallPtrSet<Value *, 8> Seen;
  while (isa<GetElementPtrInst, AddrSpaceCastInst>(Pointer) &&
         Seen.insert(Pointer).second)
    Pointer = cast<Instruction>(Pointer)->getOperand(0);
  return Pointer;
}

Type *accessedType(const Use &Access) {
  if (isa<LoadInst>(Access.getUser()))
    return Access.getUser()->getType();
  const auto *Store = dyn_cast<StoreInst>(Access.getUser());
  return Store && Access.getOperandNo() == StoreInst::getPointerOperandIndex()
             ? Store->getValueOperand()->getType()
             : nullptr;
}

/// Addresses wrap around, so this computes without a sign.
static void addIndex(ByteOffset &Offset, Value *Index, uint64_t Scale,
                     unsigned IndexBits) {
  using namespace PatternMatch;
  Value *Inner = nullptr;
  uint64_t Factor = 0;
  if (Index->getType()->isIntegerTy(IndexBits)) {
    if (match(Index, m_Shl(m_Value(Inner), m_ConstantInt(Factor))) &&
        Factor < IndexBits)
      std::tie(Index, Scale) = std::pair(Inner, Scale << Factor);
    else if (match(Index, m_Mul(m_Value(Inner), m_ConstantInt(Factor))))
      std::tie(Index, Scale) = std::pair(Inner, Scale * Factor);
  }
  if (const auto *Known = dyn_cast<ConstantInt>(Index))
    Offset.Constant = SignExtend64(
        Offset.Constant +
            Scale * Known->getValue().sextOrTrunc(64).getZExtValue(),
        IndexBits);
  else if (Scale)
    Offset.Terms.push_back({Index, SignExtend64(Scale, IndexBits)});
}

static DerivedAddress derive(DerivedAddress From, GetElementPtrInst &GEP,
                             MatrixContext &Context) {
  const DataLayout &Layout = GEP.getDataLayout();
  unsigned Bits = Layout.getIndexTypeSizeInBits(GEP.getType());
  for (auto Step = gep_type_begin(GEP); Step != gep_type_end(GEP); ++Step) {
    Value *Index = Step.getOperand();
    if (StructType *Struct = Step.getStructTypeOrNull())
      addIndex(From.Offset, ConstantInt::get(Index->getType(), 1),
               Layout.getStructLayout(Struct)
                   ->getElementOffset(cast<ConstantInt>(Index)->getZExtValue())
                   .getKnownMinValue(),
               Bits);
    else
      addIndex(From.Offset, Index, sizeOf(Step.getIndexedType(), Layout), Bits);
  }
  // A step over plain memory may leave a member, and so cross a matrix.
  Type *Source = GEP.getSourceElementType();
  bool StaysInside =
      GEP.getNumIndices() == 0 ||
      PatternMatch::match(GEP.getOperand(1), PatternMatch::m_Zero());
  From.IsTyped &= (StaysInside || Context.holdsMatrix(Source)) &&
                  (!From.Pointee || startsWith(From.Pointee, Source));
  From.Pointee = From.IsTyped ? GEP.getResultElementType() : nullptr;
  return From;
}

void forEachAccess(Value &Base, Type *Pointee, MatrixContext &Context,
                   function_ref<void(Use &, const DerivedAddress &)> Visit) {
  SmallVector<std::pair<Value *, DerivedAddress>> Pending;
  Pending.push_back({&Base, {&Base, {}, true, Pointee}});
  while (!Pending.empty()) {
    auto [Pointer, Where] = Pending.pop_back_val();
    for (Use &Next : Pointer->uses()) {
      auto *User = dyn_cast<Instruction>(Next.getUser());
      auto *GEP = dyn_cast_if_present<GetElementPtrInst>(User);
      if (GEP && GEP->getType()->isPointerTy())
        Pending.push_back({GEP, derive(Where, *GEP, Context)});
      else if (isa_and_present<AddrSpaceCastInst>(User))
        Pending.push_back({User, Where});
      else if (User)
        Visit(Next, Where);
    }
  }
}

/// Returns the place of the part of \p Outer that has the type \p Part.
static MatrixPlace placeInside(MatrixPlace Outer, Type *Part) {
  bool Repeats =
      Outer.Ty->isArrayTy() || (Outer.Is != MatrixPlace::Member &&
                                Outer.Ty->getStructNumElements() == 1);
  return {Part, Repeats ? MatrixPlace::Element : MatrixPlace::Member};
}

bool moveInwards(MatrixPlace &Where, ByteOffset &Offset, bool ToTheEnd,
                 const DataLayout &Layout, MatrixContext &Context) {
  while (Where.Ty) {
    if (!Context.holdsMatrix(Where.Ty))
      return true;
    if (Offset.takeMultiplesOf(sizeOf(Where.Ty, Layout)).Constant &&
        Where.Is == MatrixPlace::Member)
      return false;
    if (Offset.Terms.empty() && (!ToTheEnd || !Offset.Constant))
      return true;
    // Nothing can point into a matrix, so any terms are multiples after all.
    if (isMatrix(Where.Ty)) {
      Offset.Terms.clear();
      return !Offset.Constant;
    }
    Type *Part = firstPartOf(Where.Ty);
    if (auto *Struct = dyn_cast<StructType>(Where.Ty)) {
      const StructLayout *Members = Layout.getStructLayout(Struct);
      unsigned At = Members->getElementContainingOffset(Offset.Constant);
      Offset.Constant -= Members->getElementOffset(At);
      Part = Struct->getElementType(At);
    }
    Where = placeInside(Where, Part);
  }
  return false;
}

/// Returns the outermost place that both \p A and \p B start with.
static MatrixPlace commonPlace(MatrixPlace A, MatrixPlace B,
                               MatrixContext &Context) {
  while (A.Ty && B.Ty && Context.holdsMatrix(A.Ty)) {
    if (!startsWith(B.Ty, A.Ty)) {
      A = isMatrix(A.Ty) ? MatrixPlace() : placeInside(A, firstPartOf(A.Ty));
      continue;
    }
    while (B.Ty != A.Ty)
      B = placeInside(B, firstPartOf(B.Ty));
    return {A.Ty, std::max(A.Is, B.Is)};
  }
  return {};
}

namespace {

class PlaceFinder {
public:
  PlaceFinder(Module &M, MatrixContext &Context)
      : M(M), Layout(M.getDataLayout()), Context(Context) {}

  MapVector<Value *, MatrixPlace> run() {
    addVariables();
    spread();
    // What no variable reaches is known only by how it is used.
    for (Function &F : M)
      for (Instruction &I : instructions(F))
        if (Value *Pointer = pointerToMatrixIn(I))
          if (Value *Base = baseOf(Pointer);
              !Places.contains(Base) && isa<Instruction, Argument>(Base) &&
              !isa<GetElementPtrInst, AddrSpaceCastInst>(Base)) {
            merge(*Base, placeByUses(*Base));
            spread();
          }
    return std::move(Places);
  }

private:
  void addVariable(Value &Base, Type *Ty,
                   MatrixPlace::Kind Is = MatrixPlace::Variable) {
    if (Ty && Context.holdsMatrix(Ty) && !Ty->isScalableTy())
      merge(Base, {Ty, Is});
  }

  void addVariables() {
    for (GlobalVariable &Variable : M.globals())
      if (Context.holdsMatrix(Variable.getValueType())) {
        convertUsersOfConstantsToInstructions({&Variable});
        addVariable(Variable, Variable.getValueType());
      }
    for (Function &F : M) {
      for (Argument &Parameter : F.args())
        addVariable(Parameter, Parameter.getPointeeInMemoryValueType());
      for (Instruction &I : instructions(F))
        if (auto *Slot = dyn_cast<AllocaInst>(&I))
          addVariable(*Slot, Slot->getAllocatedType(),
                      Slot->isArrayAllocation() ? MatrixPlace::Element
                                                : MatrixPlace::Variable);
    }
  }

  Value *pointerToMatrixIn(Instruction &I) {
    if (auto *GEP = dyn_cast<GetElementPtrInst>(&I))
      return Context.mentionsMatrix(I) && GEP->getType()->isPointerTy()
                 ? GEP->getPointerOperand()
                 : nullptr;
    Value *Pointer = getLoadStorePointerOperand(&I);
    return Pointer && Context.mentionsMatrix(I) ? Pointer : nullptr;
  }

  /// Returns the largest type that \p Base itself is indexed or accessed as.
  MatrixPlace placeByUses(Value &Base) {
    MatrixPlace Found;
    for (SmallVector<Value *> Copies{&Base}; !Copies.empty();)
      for (Use &Next : Copies.pop_back_val()->uses()) {
        if (isa<AddrSpaceCastInst>(Next.getUser()))
          Copies.push_back(Next.getUser());
        auto *GEP = dyn_cast<GetElementPtrInst>(Next.getUser());
        Type *Ty = GEP ? GEP->getSourceElementType() : accessedType(Next);
        if (Ty && Context.holdsMatrix(Ty) && !Ty->isScalableTy() &&
            (!Found.Ty || startsWith(Ty, Found.Ty)))
          Found.Ty = Ty;
      }
    return Found;
  }

  void merge(Value &Base, MatrixPlace Given) {
    auto [Known, IsNew] = Places.insert({&Base, Given});
    MatrixPlace Common =
        IsNew ? Given : commonPlace(Known->second, Given, Context);
    if (IsNew || !(Common == Known->second))
      Pending.push_back(&Base);
    Known->second = Common;
  }

  void spread() {
    while (!Pending.empty()) {
      Value *Base = Pending.pop_back_val();
      MatrixPlace AtBase = Places.lookup(Base);
      forEachAccess(*Base, AtBase.Ty, Context,
                    [&](Use &Access, const DerivedAddress &Where) {
                      if (!accessedType(Access))
                        passOn(Access, AtBase, Where);
                    });
    }
  }

  void passOn(Use &Access, MatrixPlace Passed, const DerivedAddress &Where) {
    ByteOffset Offset = Where.Offset;
    if (!moveInwards(Passed, Offset, /*ToTheEnd=*/true, Layout, Context))
      Passed = {Where.Pointee, MatrixPlace::Member};
    if (Passed.Ty && !Context.holdsMatrix(Passed.Ty))
      return;
    // The receiver may step through an array that starts here.
    while (Passed.Ty && Passed.Ty->isArrayTy())
      Passed = placeInside(Passed, firstPartOf(Passed.Ty));
    Passed.Is = std::max(Passed.Is, MatrixPlace::Element);
    forEachReceiver(Access, [&](Value &Receiver) { merge(Receiver, Passed); });
  }

  /// Visits the bases that become the pointer that \p Access uses.
  void forEachReceiver(Use &Access, function_ref<void(Value &)> Visit) {
    auto *User = cast<Instruction>(Access.getUser());
    if (isa<PHINode, SelectInst, FreezeInst>(User)) {
      Visit(*User);
    } else if (isa<ReturnInst>(User)) {
      for (CallInst *Call : directCalls(*User->getFunction()))
        Visit(*Call);
    } else if (auto *Store = dyn_cast<StoreInst>(User)) {
      // Unoptimized code keeps each pointer in a variable of its own.
      auto *Slot = dyn_cast<AllocaInst>(baseOf(Store->getPointerOperand()));
      if (Slot && Slot->getAllocatedType()->isPointerTy())
        forEachAccess(*Slot, nullptr, Context,
                      [&](Use &Next, const DerivedAddress &) {
                        if (isa<LoadInst>(Next.getUser()) &&
                            Next.getUser()->getType()->isPointerTy())
                          Visit(*Next.getUser());
                      });
    } else if (auto *Call = dyn_cast<CallInst>(User)) {
      Function *Callee = Call->getCalledFunction();
      unsigned At = Access.getOperandNo();
      if (Callee && !Callee->isDeclaration() && At < Callee->arg_size() &&
          !Callee->getArg(At)->hasPointeeInMemoryValueAttr())
        Visit(*Callee->getArg(At));
    }
  }

  Module &M;
  const DataLayout &Layout;
  MatrixContext &Context;
  MapVector<Value *, MatrixPlace> Places;
  SmallVector<Value *> Pending;
};

} // namespace

MapVector<Value *, MatrixPlace> findPlaces(Module &M, MatrixContext &Context) {
  return PlaceFinder(M, Context).run();
}

} // namespace SPIRV
