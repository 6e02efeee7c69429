//===- Addresses.cpp - Byte offsets to matrices, as members and indices ---===//

#include "Lowering/Matrices/MatrixSteps.h"
#include "Lowering/Matrices/Places.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// Computes one address again, in steps that hold for any size of matrices.
class AddressBuilder {
public:
  /// \p Wanted is the type that is accessed, or null if any may be. With
  /// \p WantsAnyMatrix, the address is that of a matrix of an unknown type.
  AddressBuilder(Instruction &Before, Type *Wanted, bool WantsAnyMatrix,
                 MatrixContext &Context)
      : B(&Before), Layout(Before.getDataLayout()), Context(Context),
        Wanted(Wanted), WantsAnyMatrix(WantsAnyMatrix) {}

  /// Returns null if the offset leads to nothing that fits.
  Value *build(Value *Base, MatrixPlace Where, ByteOffset Offset) {
    IndexType = Layout.getIndexType(Base->getType());
    if (!Where.Ty)
      return Offset.isZero() ? Base : nullptr;
    ByteOffset Rest = Offset;
    ByteOffset Steps = Rest.takeMultiplesOf(sizeOf(Where.Ty, Layout));
    // The terms may bring a constant that is outside back in.
    bool IsInside = !Rest.Terms.empty() && Where.Is != MatrixPlace::Element &&
                    !isMatrix(Where.Ty);
    if (IsInside)
      return descend(Base, Where.Ty, Offset);
    if (Steps.Constant && Where.Is == MatrixPlace::Member)
      return nullptr;
    if (Steps.isZero() && Rest.Terms.empty())
      return descend(Base, Where.Ty, Rest);
    Value *Index = divide(Offset, Where.Ty);
    return descend(step(Where.Ty, Base, {Index}), Where.Ty, Offset);
  }

  /// This is the type that the address was found to have.
  Type *Reached = nullptr;

private:
  Value *step(Type *Ty, Value *Pointer, ArrayRef<Value *> Indices) {
    return B.Insert(GetElementPtrInst::Create(Ty, Pointer, Indices));
  }
  Value *constant(int64_t N) { return ConstantInt::getSigned(IndexType, N); }

  Value *valueOf(const ByteOffset &Offset) {
    Value *Sum = Offset.Constant || Offset.Terms.empty()
                     ? constant(Offset.Constant)
                     : nullptr;
    for (auto [Index, Scale] : Offset.Terms) {
      Value *Term = B.CreateSExtOrTrunc(Index, IndexType);
      if (Scale != 1)
        Term = B.CreateMul(Term, constant(Scale));
      Sum = Sum ? B.CreateAdd(Sum, Term) : Term;
    }
    return Sum;
  }

  /// Returns the index of the \p Element that \p Offset falls in, and leaves
  /// the offset within it.
  Value *divide(ByteOffset &Offset, Type *Element) {
    int64_t Size = sizeOf(Element, Layout);
    Value *Index = valueOf(Offset.takeMultiplesOf(Size));
    if (Offset.Terms.empty() || !Size)
      return Index;
    Value *Bytes = valueOf(Offset), *Divisor = constant(Size);
    Value *Rest = B.CreateSRem(Bytes, Divisor);
    Value *Wrapped = B.CreateAdd(Rest, Divisor);
    Rest = B.CreateSelect(B.CreateIsNeg(Rest), Wrapped, Rest);
    Offset = {0, {{Rest, 1}}};
    return B.CreateAdd(Index, B.CreateSDiv(B.CreateSub(Bytes, Rest), Divisor));
  }

  bool fits(Type *Ty) {
    if (WantsAnyMatrix)
      return isMatrix(Ty);
    if (!Wanted)
      return true;
    return Context.holdsMatrix(Wanted) ? Ty == Wanted
                                       : !Context.holdsMatrix(Ty);
  }

  /// Returns whether what is accessed can lie somewhere in \p Ty.
  bool mayHold(Type *Ty) {
    if (auto Known = Holds.find(Ty); Known != Holds.end())
      return Known->second;
    bool Found =
        fits(Ty) || isRunIn(Ty) ||
        (Ty->isAggregateType() &&
         any_of(Ty->subtypes(), [&](Type *In) { return mayHold(In); }));
    return Holds[Ty] = Found;
  }

  /// A copy may take several elements of an array at once.
  bool isRunIn(Type *Element) {
    return Wanted && Wanted->isArrayTy() && Context.holdsMatrix(Wanted) &&
           Wanted->getArrayElementType() == Element;
  }

  Value *descend(Value *Pointer, Type *Ty, ByteOffset Offset) {
    Reached = Ty;
    if (!Context.holdsMatrix(Ty)) {
      if (!fits(Ty))
        return nullptr;
      return Offset.isZero() ? Pointer
                             : step(B.getInt8Ty(), Pointer, {valueOf(Offset)});
    }
    // Nothing can point into a matrix, so terms can only add up to its start.
    bool IsAtStart = isMatrix(Ty) ? !Offset.Constant || !Offset.Terms.empty()
                                  : Offset.isZero();
    if (IsAtStart && (fits(Ty) || isRunIn(Ty)))
      return Pointer;
    if (isMatrix(Ty))
      return nullptr;
    if (auto *Struct = dyn_cast<StructType>(Ty))
      return descendToMember(Pointer, *Struct, Offset);
    Type *Element = Ty->getArrayElementType();
    Value *Index = divide(Offset, Element);
    return descend(step(Ty, Pointer, {constant(0), Index}), Element, Offset);
  }

  /// If the offset is not a constant, code chooses among the members that fit.
  Value *descendToMember(Value *Pointer, StructType &Ty,
                         const ByteOffset &Offset) {
    const StructLayout *Members = Layout.getStructLayout(&Ty);
    Value *Chosen = nullptr;
    for (auto [At, Member] : enumerate(Ty.elements())) {
      int64_t Start = Members->getElementOffset(At);
      if (Offset.Terms.empty()
              ? At != Members->getElementContainingOffset(Offset.Constant)
              : !mayHold(Member))
        continue;
      if (!Allowance)
        return nullptr;
      --Allowance;
      ByteOffset Inside = Offset;
      Inside.Constant -= Start;
      Value *Next = descend(step(&Ty, Pointer, {B.getInt32(0), B.getInt32(At)}),
                            Member, Inside);
      if (!Next)
        return nullptr;
      Chosen =
          Chosen ? B.CreateSelect(B.CreateIsNeg(valueOf(Inside)), Chosen, Next)
                 : Next;
    }
    return Chosen;
  }

  IRBuilder<> B;
  const DataLayout &Layout;
  MatrixContext &Context;
  Type *const Wanted;
  const bool WantsAnyMatrix;
  Type *IndexType = nullptr;
  DenseMap<Type *, bool> Holds;
  /// Nested structs multiply the members to choose from.
  unsigned Allowance = 1024;
};

void noteMatrixOf(CallInst &Chain, Type *Matrix) {
  if (auto *Base = dyn_cast<GetElementPtrInst>(Chain.getArgOperand(0));
      Base && Base->getResultElementType() == Matrix)
    return;
  Value *Zero = ConstantInt::get(Type::getInt32Ty(Chain.getContext()), 0);
  Chain.setArgOperand(0,
                      GetElementPtrInst::Create(Matrix, Chain.getArgOperand(0),
                                                Zero, "", Chain.getIterator()));
}

/// Returns false if the address cannot be told.
bool retype(Use &Access, const DerivedAddress &Where, MatrixPlace AtBase,
            MatrixContext &Context) {
  auto *User = cast<Instruction>(Access.getUser());
  Type *Wanted = accessedType(Access);
  bool IsChain = Context.isAccessChain(User);
  Type *Reached = Where.Pointee;
  bool IsExact = IsChain ? Reached && isMatrix(Reached)
                         : !Wanted || !Reached || Wanted == Reached ||
                               !(Context.holdsMatrix(Wanted) ||
                                 Context.holdsMatrix(Reached));
  if (!Where.IsTyped || !IsExact) {
    auto *Phi = dyn_cast<PHINode>(User);
    BasicBlock *From = Phi ? Phi->getIncomingBlock(Access) : nullptr;
    Instruction *Before = Phi ? From->getTerminator() : User;
    AddressBuilder Builder(*Before, Wanted, IsChain, Context);
    // A typed derivation holds, and may only stop short of what is accessed.
    Value *Made =
        Where.IsTyped && Reached && Context.holdsMatrix(Reached)
            ? Builder.build(Access, {Reached, MatrixPlace::Member}, {})
            : nullptr;
    if (!Made)
      Made = Builder.build(Where.Base, AtBase, Where.Offset);
    if (!Made)
      return Where.IsTyped && Wanted && Reached && startsWith(Wanted, Reached);
    Made = IRBuilder<>(Before).CreateAddrSpaceCast(Made, Access->getType());
    if (Phi)
      Phi->setIncomingValueForBlock(From, Made);
    else
      Access = Made;
    Reached = Builder.Reached;
  }
  if (IsChain && Reached)
    noteMatrixOf(*cast<CallInst>(User), Reached);
  return true;
}

} // namespace

void typeMatrixAddresses(Module &M, MatrixContext &Context) {
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (Context.isAccessChain(&I))
        if (Type *Matrix = matrixOfAccessChain(cast<CallInst>(I)))
          noteMatrixOf(cast<CallInst>(I), Matrix);

  SmallVector<WeakTrackingVH> Replaced;
  for (auto [Base, AtBase] : findPlaces(M, Context)) {
    SmallVector<std::pair<Use *, DerivedAddress>> Accesses;
    forEachAccess(*Base, AtBase.Ty, Context,
                  [&](Use &Access, const DerivedAddress &Where) {
                    Accesses.push_back({&Access, Where});
                  });
    for (const auto &[Access, Where] : Accesses) {
      Value *Old = *Access;
      if (isa<PtrToIntInst>(Access->getUser()))
        Context.Report.error(Access->getUser(),
                             "the address of a cooperative matrix cannot "
                             "become an integer, as its size is unknown");
      else if (!retype(*Access, Where, AtBase, Context))
        Context.Report.error(Access->getUser(), UnknownPlace);
      if (isa<GetElementPtrInst, AddrSpaceCastInst>(Old))
        Replaced.push_back(Old);
    }
  }
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Replaced);
}

} // namespace SPIRV
