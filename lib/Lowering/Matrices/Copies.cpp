//===- Copies.cpp - Copies of matrices that are spelled in bytes ----------===//
//
// Clang copies a struct with llvm.memcpy. The optimizer makes a load and a
// store of i64 of that, and may keep the integer in a variable or a phi.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Matrices/ControlFlow.h"
#include "Lowering/Matrices/MatrixSteps.h"
#include "Lowering/Matrices/Places.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

#include <map>

using namespace llvm;

namespace SPIRV {
namespace {

/// A part of a range of bytes, with its distance from the range's start.
struct Piece {
  int64_t Start;
  Type *Ty;
};

class CopyTyper {
public:
  CopyTyper(Module &M, MatrixContext &Context)
      : M(M), Layout(M.getDataLayout()), Context(Context) {}

  /// Returns whether anything changed, which may show more matrices.
  bool run() {
    MapVector<Value *, MatrixPlace> Places = findPlaces(M, Context);
    bool IsRetyped = false;
    for (auto [Base, AtBase] : Places)
      if (auto *Slot = dyn_cast<AllocaInst>(Base))
        IsRetyped |= retypeVariable(*Slot);
    if (IsRetyped)
      return true;

    struct Access {
      WeakVH User;
      MatrixPlace Where;
      ByteOffset Offset;
    };
    SmallVector<Access> Accesses;
    for (auto &Entry : Places)
      forEachAccess(
          *Entry.first, nullptr, Context,
          [&](Use &Next, const DerivedAddress &Where) {
            if (accessedType(Next) || isa<MemIntrinsic>(Next.getUser()))
              Accesses.push_back({Next.getUser(), Entry.second, Where.Offset});
          });
    for (Access &Next : Accesses)
      if (Next.User && Next.Where.Ty)
        visit(*cast<Instruction>(Next.User), Next.Where, Next.Offset);
    return IsChanged;
  }

private:
  /// The optimizer may split a variable into ones of integers or bytes.
  bool retypeVariable(AllocaInst &Slot) {
    std::optional<TypeSize> Size = Slot.getAllocationSize(Layout);
    if (Context.holdsMatrix(Slot.getAllocatedType()) || !Size ||
        Size->isScalable())
      return false;
    std::map<int64_t, Type *> Known;
    Type *Indexed = nullptr;
    forEachAccess(Slot, nullptr, Context,
                  [&](Use &Next, const DerivedAddress &Where) {
                    Type *Ty = accessedType(Next);
                    if (!Ty || !Context.holdsMatrix(Ty))
                      return;
                    if (!Where.Offset.Terms.empty())
                      Indexed = Ty;
                    else if (Type *&Before = Known[Where.Offset.Constant];
                             !Before || startsWith(Ty, Before))
                      Before = Ty;
                  });
    int64_t Total = Size->getFixedValue(), End = 0;
    SmallVector<Type *> Members;
    auto FillUpTo = [&](int64_t Start) {
      if (Start > End)
        Members.push_back(bytes(Start - End));
    };
    if (int64_t Each = Indexed ? sizeOf(Indexed, Layout) : 0)
      Known = {{0, ArrayType::get(Indexed, Total / Each)}};
    for (auto [Start, Ty] : Known) {
      if (Start < End || !isAligned(Layout.getABITypeAlign(Ty), Start))
        continue;
      FillUpTo(Start);
      Members.push_back(Ty);
      End = Start + sizeOf(Ty, Layout);
    }
    if (Members.empty() || End > Total)
      return false;
    FillUpTo(Total);
    Slot.setAllocatedType(Members.size() == 1
                              ? Members.front()
                              : StructType::get(M.getContext(), Members));
    Slot.setOperand(0, ConstantInt::get(Slot.getArraySize()->getType(), 1));
    return true;
  }

  Type *bytes(int64_t Count) {
    return ArrayType::get(Type::getInt8Ty(M.getContext()), Count);
  }

  /// Adds the parts of the \p Ty at \p Start that lie between zero and
  /// \p Length. Fails if that range cuts through a matrix.
  bool addPieces(Type *Ty, int64_t Start, int64_t Length,
                 SmallVectorImpl<Piece> &Pieces) {
    int64_t End = Start + sizeOf(Ty, Layout);
    if (End <= 0 || Start >= Length || Start == End)
      return true;
    if (Start >= 0 && End <= Length) {
      // The other side of a copy may have lost SYCL's class around a matrix.
      while (Ty->isStructTy() && Ty->getStructNumElements() == 1)
        Ty = Ty->getStructElementType(0);
      Pieces.push_back({Start, Ty});
      return true;
    }
    if (!Context.holdsMatrix(Ty)) {
      Start = std::max<int64_t>(Start, 0);
      Pieces.push_back({Start, bytes(std::min(End, Length) - Start)});
      return true;
    }
    if (auto *Struct = dyn_cast<StructType>(Ty)) {
      const StructLayout *Members = Layout.getStructLayout(Struct);
      return all_of(seq(Struct->getNumElements()), [&](unsigned At) {
        return addPieces(Struct->getElementType(At),
                         Start + Members->getElementOffset(At), Length, Pieces);
      });
    }
    return !isMatrix(Ty) &&
           addElements(Ty->getArrayElementType(), Start, End, Length, Pieces);
  }

  /// Does the same for the elements from \p Start to \p End.
  bool addElements(Type *Element, int64_t Start, int64_t End, int64_t Length,
                   SmallVectorImpl<Piece> &Pieces) {
    int64_t Size = sizeOf(Element, Layout);
    if (Start < 0)
      Start %= Size;
    while (Start < std::min(End, Length)) {
      int64_t Run = Start < 0 ? 1 : (std::min(End, Length) - Start) / Size;
      if (!addPieces(Run > 1 ? ArrayType::get(Element, Run) : Element, Start,
                     Length, Pieces))
        return false;
      Start += std::max<int64_t>(Run, 1) * Size;
    }
    return true;
  }

  void visit(Instruction &I, MatrixPlace Where, ByteOffset Offset) {
    auto *Copy = dyn_cast<MemIntrinsic>(&I);
    Type *Accessed = Copy ? nullptr : getLoadStoreType(&I);
    // If the place is unknown, typeMatrixAddresses says so.
    if ((Accessed && Context.holdsMatrix(Accessed)) ||
        !moveInwards(Where, Offset, /*ToTheEnd=*/false, Layout, Context) ||
        !Context.holdsMatrix(Where.Ty) || !sizeOf(Where.Ty, Layout))
      return;
    if (Copy && !isa<ConstantInt>(Copy->getLength()))
      return expandToLoop(*Copy, Where, Offset);

    int64_t Length =
        Copy ? cast<ConstantInt>(Copy->getLength())->getLimitedValue(INT32_MAX)
             : int64_t(Layout.getTypeStoreSize(Accessed).getKnownMinValue());
    if (Where.Is == MatrixPlace::Member &&
        Offset.Constant + Length > sizeOf(Where.Ty, Layout))
      return Context.Report.error(&I, UnknownPlace);
    SmallVector<Piece> Pieces;
    if (!addElements(Where.Ty, -Offset.Constant, Length, Length, Pieces))
      return refuse(I);
    if (none_of(Pieces, [&](const Piece &Next) {
          return Context.holdsMatrix(Next.Ty);
        }))
      return;
    if (Copy)
      return expand(*Copy, Pieces);
    if (Pieces.size() > 1 || sizeOf(Pieces[0].Ty, Layout) != Length)
      return refuse(I);
    retypeValues(I, Pieces[0].Ty);
  }

  void refuse(const Instruction &I) {
    Context.Report.error(&I,
                         "a cooperative matrix has no bytes, so it can only "
                         "be copied whole, or be set to zero");
  }

  bool checkFill(MemIntrinsic &Copy) {
    auto *Fill = dyn_cast<MemSetInst>(&Copy);
    auto *Byte = Fill ? dyn_cast<Constant>(Fill->getValue()) : nullptr;
    if (!Fill || (Byte && Byte->isNullValue()))
      return true;
    refuse(Copy);
    return false;
  }

  void expand(MemIntrinsic &Copy, ArrayRef<Piece> Pieces) {
    if (!checkFill(Copy))
      return;
    IRBuilder<> B(&Copy);
    auto At = [&](Value *Pointer, int64_t Start) {
      return Start ? B.CreateConstGEP1_64(B.getInt8Ty(), Pointer, Start)
                   : Pointer;
    };
    // All loads come first, as the two ranges of a memmove may overlap.
    SmallVector<Value *> Contents;
    auto *Transfer = dyn_cast<MemTransferInst>(&Copy);
    for (auto [Start, Ty] : Pieces)
      Contents.push_back(
          Transfer ? B.CreateAlignedLoad(
                         Ty, At(Transfer->getRawSource(), Start),
                         commonAlignment(
                             Transfer->getSourceAlign().valueOrOne(), Start))
                   : cast<Value>(Constant::getNullValue(Ty)));
    for (auto [Next, Content] : zip(Pieces, Contents))
      B.CreateAlignedStore(
          Content, At(Copy.getRawDest(), Next.Start),
          commonAlignment(Copy.getDestAlign().valueOrOne(), Next.Start));
    Copy.eraseFromParent();
    IsChanged = true;
  }

  /// The optimizer makes one copy of a loop over an array, and this undoes it.
  void expandToLoop(MemIntrinsic &Copy, MatrixPlace Where, ByteOffset Offset) {
    if (!moveInwards(Where, Offset, /*ToTheEnd=*/true, Layout, Context) ||
        isa<MemMoveInst>(Copy))
      return refuse(Copy);
    Type *Element = Where.Ty;
    if (!Context.holdsMatrix(Element) || !checkFill(Copy))
      return;
    while (Element->isArrayTy())
      Element = Element->getArrayElementType();
    if (!sizeOf(Element, Layout))
      return refuse(Copy);
    // A struct may start with the array that is meant.
    for (Type *Part = Element;
         Part->isStructTy() && Context.holdsMatrix(Part);) {
      Part = Part->getStructElementType(0);
      if (Part->isArrayTy())
        return refuse(Copy);
    }
    IRBuilder<> B(&Copy);
    Value *Length = Copy.getLength();
    Value *Count = B.CreateUDiv(
        Length, ConstantInt::get(Length->getType(), sizeOf(Element, Layout)));
    emitLoop(B, Count, [&](Value *Index) {
      Value *Content = Constant::getNullValue(Element);
      if (auto *Transfer = dyn_cast<MemTransferInst>(&Copy))
        Content = B.CreateLoad(
            Element, B.CreateGEP(Element, Transfer->getRawSource(), Index));
      B.CreateStore(Content, B.CreateGEP(Element, Copy.getRawDest(), Index));
    });
    Copy.eraseFromParent();
    IsChanged = true;
  }

  /// Gives \p Ty to the value that \p Access loads or stores, and to all that
  /// it flows to and from.
  void retypeValues(Instruction &Access, Type *Ty) {
    SetVector<Instruction *> Web;
    Web.insert(&Access);
    SmallVector<Use *> Constants;
    for (size_t At = 0; At < Web.size(); ++At) {
      Instruction *Next = Web[At];
      if (!isa<LoadInst, StoreInst, PHINode, SelectInst, FreezeInst>(Next) ||
          Next->isAtomic())
        return refuse(*Next);
      unsigned End = isa<LoadInst>(Next)    ? 0
                     : isa<StoreInst>(Next) ? 1
                                            : Next->getNumOperands();
      for (unsigned Operand = isa<SelectInst>(Next); Operand < End; ++Operand) {
        Use &Input = Next->getOperandUse(Operand);
        auto *Known = dyn_cast<Constant>(Input);
        if (auto *Source = dyn_cast<Instruction>(Input))
          Web.insert(Source);
        else if (Known && (Known->isNullValue() || isa<UndefValue>(Known)))
          Constants.push_back(&Input);
        else
          return refuse(*Next);
      }
      for (Use &Output : Next->uses()) {
        if (accessedType(Output))
          return refuse(*Next);
        Web.insert(cast<Instruction>(Output.getUser()));
      }
    }
    for (Use *Input : Constants)
      *Input = isa<UndefValue>(Input->get()) ? UndefValue::get(Ty)
                                             : Constant::getNullValue(Ty);
    for (Instruction *Next : Web) {
      Next->dropUnknownNonDebugMetadata();
      if (!isa<StoreInst>(Next))
        Next->mutateType(Ty);
    }
    IsChanged = true;
  }

  Module &M;
  const DataLayout &Layout;
  MatrixContext &Context;
  bool IsChanged = false;
};

} // namespace

void typeMatrixCopies(Module &M, MatrixContext &Context) {
  // Each round follows a matrix through one more variable that hides its type.
  constexpr unsigned MostRounds = 64;
  for (unsigned Round = 0; Round < MostRounds; ++Round)
    if (!CopyTyper(M, Context).run() || Context.Report.hasErrors())
      return;
  Context.Report.error(nullptr, "a cooperative matrix is copied through too "
                                "many variables of other types");
}

} // namespace SPIRV
