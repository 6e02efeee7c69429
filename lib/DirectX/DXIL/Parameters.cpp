//===- Parameters.cpp - Takes a kernel's parameters apart -----------------===//
//
// A pointer has no pointee type, so a context is known by its use: pointers are
// loaded from it. Its members are what the kernel reads.
//
//===----------------------------------------------------------------------===//

#include "DirectX/DXIL/Parameters.h"

#include "DirectX/DXIL/Memory/Reach.h"
#include "Lowering/Shader/Memory/Packing.h"
#include "Mapping/OpaqueTypes.h"

#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

#include <map>

using namespace llvm;

namespace SPIRV::DXIL {
namespace {

constexpr unsigned MaxContextDepth = 8;

/// Whether \p Ty is made of numbers alone, in whole bytes or as a scalar i1.
bool isPlainData(Type *Ty) {
  if (Ty->isAggregateType())
    return Ty->isSized() && all_of(Ty->subtypes(), isPlainData);
  return Ty->isIntegerTy(1) ||
         (!Ty->isScalableTy() &&
          is_contained({8u, 16u, 32u, 64u}, Ty->getScalarSizeInBits()));
}

/// A use of the bytes of a type at a known offset.
struct Read {
  Use *Pointer;
  Part Bytes;
  /// Any use but a load of one scalar or vector needs a private copy.
  LoadInst *Load = nullptr;

  /// Taichi keeps pointers in 64-bit argument slots.
  bool isOfPointer() const {
    return Load && (Load->getType()->isPointerTy() ||
                    (Load->getType()->isIntegerTy() &&
                     any_of(Load->users(), IsaPred<IntToPtrInst>)));
  }
};

/// An array of one element or none may stand for a longer one.
bool indexesOpenArray(const GetElementPtrInst &GEP) {
  Type *Outer = nullptr;
  for (auto It = gep_type_begin(GEP); It != gep_type_end(GEP); ++It) {
    if (Outer && Outer->isArrayTy() && Outer->getArrayNumElements() <= 1 &&
        !isa<Constant>(It.getOperand()))
      return true;
    Outer = It.getIndexedType();
  }
  return false;
}

bool choosesPointer(ArrayRef<Reach> Indexed) {
  return any_of(Indexed,
                [](const Reach &R) { return R.Ty && holdsPointer(R.Ty); });
}

/// A CPU's triple has one address space, so only the metadata tells.
bool isDeclaredLocal(const Argument &A) {
  MDNode *Spaces = A.getParent()->getMetadata("kernel_arg_addr_space");
  if (!Spaces || A.getArgNo() >= Spaces->getNumOperands())
    return false;
  auto *Space = mdconst::dyn_extract_or_null<ConstantInt>(
      Spaces->getOperand(A.getArgNo()));
  return Space && Space->equalsInt(GroupSharedSpace);
}

/// All that is done through a pointer.
struct PointerUses {
  explicit PointerUses(Value *Base, const DataLayout &Layout) : Layout(Layout) {
    Pending.emplace_back(Base, 0);
    while (!Pending.empty()) {
      auto [Pointer, Offset] = Pending.pop_back_val();
      for (Use &U : Pointer->uses())
        classify(U, Offset);
    }
  }

  SmallVector<Read> Reads;
  /// A use that may write, or that is not understood.
  Instruction *Other = nullptr;
  /// An index that is not constant, and whose reach is not known.
  Instruction *Unbounded = nullptr;

private:
  void classify(Use &U, std::optional<int64_t> Offset) {
    auto *I = cast<Instruction>(U.getUser());
    auto Note = [&](Type *Ty, LoadInst *Load = nullptr) {
      if (Offset >= 0)
        Reads.push_back({&U, {Ty, uint64_t(*Offset)}, Load});
      else if (Offset)
        Unbounded = I;
    };
    auto *Copy = dyn_cast<MemTransferInst>(I);
    if (isa<AddrSpaceCastInst, BitCastInst>(I)) {
      Pending.emplace_back(I, Offset);
    } else if (auto *Load = dyn_cast<LoadInst>(I); Load && !Load->isAtomic()) {
      Note(Load->getType(),
           Load->getType()->isAggregateType() ? nullptr : Load);
    } else if (auto *GEP = dyn_cast<GetElementPtrInst>(I)) {
      APInt Step(Layout.getIndexTypeSizeInBits(GEP->getType()), 0);
      bool IsConstant = GEP->accumulateConstantOffset(Layout, Step);
      auto *First =
          IsConstant ? nullptr : dyn_cast<Constant>(GEP->getOperand(1));
      if (First && First->isNullValue())
        Note(GEP->getSourceElementType());
      else if (!IsConstant && Offset)
        Unbounded = I;
      if (indexesOpenArray(*GEP))
        Unbounded = I;
      Pending.emplace_back(I,
                           IsConstant && Offset
                               ? std::optional((Step + *Offset).getSExtValue())
                               : std::nullopt);
    } else if (Copy && &U == &Copy->getRawSourceUse() &&
               Copy->getLengthInBytes()) {
      uint64_t Bytes = Copy->getLengthInBytes()->getLimitedValue();
      unsigned Unit = Bytes % 4 ? 1 : 4;
      Note(ArrayType::get(Type::getIntNTy(I->getContext(), 8 * Unit),
                          Bytes / Unit));
    } else {
      Other = I;
    }
  }

  const DataLayout &Layout;
  SmallVector<std::pair<Value *, std::optional<int64_t>>> Pending;
};

class ParameterLowering {
public:
  ParameterLowering(Function &Entry, Resources &Shader)
      : Entry(Entry), Layout(Entry.getDataLayout()),
        Constants(Shader.Constants), Memory(Shader.Bound),
        B(Entry.getContext()) {
    // A block of its own stays valid while the kernel's loads are erased.
    BasicBlock *Body = &Entry.front();
    BasicBlock *Start = BasicBlock::Create(B.getContext(), "", &Entry, Body);
    B.SetInsertPoint(BranchInst::Create(Body, Start));
    for (Instruction &I : make_early_inc_range(*Body))
      if (auto *Slot = dyn_cast<AllocaInst>(&I);
          Slot && !Slot->isArrayAllocation())
        Slot->moveBefore(B.GetInsertPoint());
  }

  Error lower(Argument &A, Binding &Into) {
    Current = &A;
    Type *Ty = A.getType();
    if (opaqueOpcodeOf(Ty) == Op::TypeImage) {
      Into.Kind = Binding::Image;
      return Error::success();
    }
    if (opaqueOpcodeOf(Ty) == Op::TypeSampler) {
      Into.Kind = Binding::Sampler;
      return Error::success();
    }
    if (Type *Pointee =
            A.hasByValAttr() ? A.getParamByValType() : A.getParamByRefType())
      return takeStruct(&A, Pointee, Into);
    if (Ty->isPointerTy() && isDeclaredLocal(A)) {
      A.replaceAllUsesWith(B.CreatePointerBitCastOrAddrSpaceCast(
          bindMemory(B.getPtrTy(GroupSharedSpace), Into), Ty));
      return Error::success();
    }
    if (Ty->isPointerTy())
      return takePointer(&A, Into, 0);
    if (Ty->isAggregateType() && Ty->isSized()) {
      AllocaInst *Slot = B.CreateAlloca(Ty);
      A.replaceAllUsesWith(new LoadInst(
          Ty, Slot, "",
          Entry.front().getSingleSuccessor()->getFirstInsertionPt()));
      return takeStruct(Slot, Ty, Into);
    }
    Expected<Value *> Loaded = takeValue(Ty, Into);
    if (Loaded)
      A.replaceAllUsesWith(*Loaded);
    return Loaded.takeError();
  }

private:
  Error refuseParameter(const Twine &Why) {
    std::string Message =
        ("parameter " + Twine(Current->getArgNo()) + ": " + Why).str();
    if (Current->use_empty())
      return refusal("in '" + Entry.getName() + "': " + Message);
    return cannotExpress(*cast<Instruction>(Current->user_back()), Message);
  }

  static Binding &addMember(Binding &Into, uint64_t Offset) {
    Binding &Member = Into.Members.emplace_back();
    Member.Name = Into.Name + "+" + std::to_string(Offset);
    Member.SourceOffset = Offset;
    return Member;
  }

  Expected<Value *> takeValue(Type *Ty, Binding &Into) {
    if (Ty->isTargetExtTy())
      return refuseParameter("Direct3D has no pipes, queues or events");
    if (!isPlainData(Ty))
      return refuseParameter("a constant buffer cannot hold its type");
    Value *Loaded = Constants.add(B, Ty, Into);
    if (Constants.end() > ConstantBuffer::MaxBytes)
      return refuseParameter("a constant buffer has at most 65536 bytes");
    return Loaded;
  }

  /// A weak symbol may be null, so no comparison with null is folded unseen.
  Value *bindMemory(Type *PointerTy, Binding &Into) {
    unsigned Space = PointerTy->getPointerAddressSpace();
    Into.Kind = Space == GroupSharedSpace ? Binding::Local : Binding::Buffer;
    auto *StandIn = new GlobalVariable(
        *Entry.getParent(), ArrayType::get(B.getInt8Ty(), 0), false,
        GlobalValue::ExternalWeakLinkage, nullptr, Into.Name, nullptr,
        GlobalValue::NotThreadLocal, Space);
    Memory[StandIn] = &Into;
    return StandIn;
  }

  Error takePointer(Value *Pointer, Binding &Into, unsigned Depth) {
    PointerUses Uses(Pointer, Layout);
    SmallVector<Reach> Indexed = findReaches(Pointer, Layout);
    erase_if(Indexed, [](const Reach &R) { return !R.Stride; });
    bool LoadsPointers =
        any_of(Uses.Reads, [](const Read &R) { return R.isOfPointer(); }) ||
        (choosesPointer(Indexed) && !Uses.Other && !Uses.Unbounded);
    if (Pointer->getType()->getPointerAddressSpace() == GroupSharedSpace ||
        Depth == MaxContextDepth || !LoadsPointers) {
      Pointer->replaceAllUsesWith(bindMemory(Pointer->getType(), Into));
      return Error::success();
    }
    if (Uses.Other)
      return cannotExpress(*Uses.Other,
                           "a context can only be read, at known places");
    if (Uses.Unbounded)
      return cannotExpress(
          *Uses.Unbounded,
          "it is not known how much of the context this reaches");
    Into.Kind = Binding::Context;
    Constants.startRow();
    Into.Offset = Constants.end();
    Error Outcome = takeContext(Uses.Reads, Indexed, Into, Depth);
    Into.Size = Constants.end() - Into.Offset;
    // What is left are addresses that nothing uses any more.
    Pointer->replaceAllUsesWith(PoisonValue::get(Pointer->getType()));
    return Outcome;
  }

  /// Replaces the loads of one pointer, and goes on to what it points to.
  Error takeLoadedPointer(ArrayRef<LoadInst *> Loads, Binding &Into,
                          unsigned Depth) {
    SmallVector<Instruction *> Pointers;
    for (LoadInst *Load : Loads) {
      if (Load->getType()->isPointerTy()) {
        Pointers.push_back(Load);
        continue;
      }
      for (User *U : Load->users()) {
        if (!isa<IntToPtrInst>(U))
          return cannotExpress(*cast<Instruction>(U),
                               "a buffer's address is no number");
        Pointers.push_back(cast<Instruction>(U));
      }
    }
    IRBuilder<> Top(&Entry.front(), Entry.front().begin());
    Value *Shared =
        Top.Insert(new FreezeInst(PoisonValue::get(Pointers[0]->getType())));
    for (Instruction *Pointer : Pointers)
      Pointer->replaceAllUsesWith(
          Top.CreatePointerBitCastOrAddrSpaceCast(Shared, Pointer->getType()));
    return takePointer(Shared, Into, Depth + 1);
  }

  /// Calls \p Visit for each scalar, vector and pointer in \p Whole.
  Error forEachLeaf(Part Whole, bool StartsRows,
                    function_ref<Error(Part)> Visit) {
    if (!Whole.Ty->isAggregateType())
      return Visit(Whole);
    uint64_t Bytes = Layout.getTypeAllocSize(Whole.Ty);
    if (Bytes > ConstantBuffer::MaxBytes)
      return refuseParameter("a constant buffer has at most 65536 bytes");
    // Bytes, as of a union or of padding, are packed into words.
    if (Bytes && Whole.Ty->isArrayTy() &&
        Whole.Ty->getArrayElementType()->isIntegerTy(8))
      return Visit(Whole);
    for (auto [Number, P] : enumerate(partsOf(Whole.Ty, Layout))) {
      if (StartsRows && (Number == 0 || Whole.Ty->isArrayTy()))
        Constants.startRow();
      if (Error E =
              forEachLeaf({P.Ty, Whole.Offset + P.Offset}, StartsRows, Visit))
        return E;
    }
    return Error::success();
  }

  /// The runs of bytes in \p Whole that none of \p Leaves has, and that may be
  /// read all the same: a union has the type of only one of its members.
  SmallVector<Part> gapsOf(Part Whole, ArrayRef<Part> Leaves,
                           ArrayRef<Reach> Reaches) {
    SmallVector<Part> Gaps;
    uint64_t Begin = Whole.Offset;
    auto Close = [&](uint64_t End) {
      unsigned Unit = (Begin | End) % 4 ? 1 : 4;
      if (Begin < End && any_of(
                             Reaches,
                             [&](const Reach &R) {
                               // A load of the whole aggregate leaves out its
                               // padding.
                               return R.Reads &&
                                      (R.Ty != Whole.Ty || R.Stride) &&
                                      R.mayTouch(int64_t(Begin), int64_t(End));
                             }))
        Gaps.push_back(
            {ArrayType::get(B.getIntNTy(8 * Unit), (End - Begin) / Unit),
             Begin});
    };
    for (Part Leaf : Leaves) {
      Close(Leaf.Offset);
      Begin = Leaf.Offset + Layout.getTypeStoreSize(Leaf.Ty);
    }
    Close(Whole.Offset + Layout.getTypeAllocSize(Whole.Ty));
    return Gaps;
  }

  AllocaInst *allocateCopy(Type *Ty) {
    AllocaInst *Copy = B.CreateAlloca(Ty);
    Copy->setAlignment(Align(128));
    return Copy;
  }

  void storeAt(AllocaInst *Copy, uint64_t Offset, Value *Leaf) {
    B.CreateAlignedStore(Leaf, B.CreatePtrAdd(Copy, B.getInt32(Offset)),
                         commonAlignment(Copy->getAlign(), Offset));
  }

  /// The values and pointers that the private copy for \p R holds.
  Expected<SmallVector<Part>> leavesOf(const Read &R, ArrayRef<Reach> Indexed) {
    bool IsIndexed = isa<GetElementPtrInst>(R.Pointer->getUser());
    bool KeepsPointers = !IsIndexed || choosesPointer(Indexed);
    SmallVector<Part> Leaves;
    if (Error E = forEachLeaf(R.Bytes, /*StartsRows=*/false, [&](Part Leaf) {
          if (KeepsPointers || !Leaf.Ty->isPointerTy())
            Leaves.push_back(Leaf);
          return Error::success();
        }))
      return E;
    if (IsIndexed)
      Leaves.append(gapsOf(R.Bytes, Leaves, Indexed));
    return Leaves;
  }

  Error takeContext(ArrayRef<Read> Reads, ArrayRef<Reach> Indexed,
                    Binding &Into, unsigned Depth) {
    /// What is read at one offset: a pointer, and values by their types.
    struct Place {
      SmallVector<LoadInst *, 1> PointerLoads;
      SmallMapVector<Type *, Value *, 1> Values;
    };
    std::map<uint64_t, Place> Places;
    struct CopiedValue {
      AllocaInst *Copy;
      uint64_t Start;
      Part Leaf;
    };
    SmallVector<CopiedValue> Copied;
    for (const Read &R : Reads) {
      if (R.isOfPointer()) {
        Places[R.Bytes.Offset].PointerLoads.push_back(R.Load);
        continue;
      }
      Expected<SmallVector<Part>> Leaves = leavesOf(R, Indexed);
      if (!Leaves)
        return Leaves.takeError();
      AllocaInst *Copy = allocateCopy(R.Bytes.Ty);
      R.Pointer->set(B.CreatePointerBitCastOrAddrSpaceCast(
          Copy, R.Pointer->get()->getType()));
      for (Part Leaf : *Leaves) {
        if (!Leaf.Ty->isPointerTy()) {
          Places[Leaf.Offset].Values[Leaf.Ty];
          Copied.push_back({Copy, R.Bytes.Offset, Leaf});
          continue;
        }
        // This is replaced below, like a load that the kernel makes itself.
        LoadInst *Load = B.CreateLoad(Leaf.Ty, Copy);
        Places[Leaf.Offset].PointerLoads.push_back(Load);
        storeAt(Copy, Leaf.Offset - R.Bytes.Offset, Load);
      }
    }
    for (auto &[Offset, At] : Places) {
      for (auto &[Ty, Loaded] : At.Values)
        if (Error E = takeValue(Ty, addMember(Into, Offset)).moveInto(Loaded))
          return E;
      if (!At.PointerLoads.empty())
        if (Error E = takeLoadedPointer(At.PointerLoads,
                                        addMember(Into, Offset), Depth))
          return E;
    }
    for (auto [Copy, Start, Leaf] : Copied)
      storeAt(Copy, Leaf.Offset - Start, Places[Leaf.Offset].Values[Leaf.Ty]);
    return Error::success();
  }

  /// The kernel gets a private copy, which is mostly optimized away. It lacks
  /// nothing that can be read, as LLVM would fold such a read to undef.
  Error takeStruct(Value *Pointer, Type *Ty, Binding &Into) {
    AllocaInst *Copy = allocateCopy(Ty);
    Into.Kind = Binding::Struct;
    Constants.startRow();
    Into.Offset = Constants.end();
    auto Take = [&](Part Leaf) {
      Binding &Member = addMember(Into, Leaf.Offset);
      Expected<Value *> Taken = Leaf.Ty->isPointerTy()
                                    ? bindMemory(Leaf.Ty, Member)
                                    : takeValue(Leaf.Ty, Member);
      if (Taken)
        storeAt(Copy, Leaf.Offset, *Taken);
      return Taken.takeError();
    };
    SmallVector<Part> Leaves;
    if (Error E = forEachLeaf({Ty, 0}, /*StartsRows=*/true, [&](Part Leaf) {
          Leaves.push_back(Leaf);
          return Take(Leaf);
        }))
      return E;
    for (Part Gap : gapsOf({Ty, 0}, Leaves, findReaches(Pointer, Layout)))
      if (Error E = Take(Gap))
        return E;
    Into.Size = std::max(Constants.size(), Into.Offset) - Into.Offset;
    Pointer->replaceAllUsesWith(
        B.CreatePointerBitCastOrAddrSpaceCast(Copy, Pointer->getType()));
    return Error::success();
  }

  Function &Entry;
  const DataLayout &Layout;
  ConstantBuffer &Constants;
  BoundMemory &Memory;
  IRBuilder<> B;
  Argument *Current = nullptr;
};

std::string nameOf(const Argument &A) {
  MDNode *Names = A.getParent()->getMetadata("kernel_arg_name");
  if (Names && A.getArgNo() < Names->getNumOperands())
    if (auto *Name =
            dyn_cast_or_null<MDString>(Names->getOperand(A.getArgNo())))
      if (!Name->getString().empty())
        return Name->getString().str();
  return A.hasName() ? A.getName().str() : "arg" + std::to_string(A.getArgNo());
}

} // namespace

Error lowerParameters(Function &Entry, Resources &Shader) {
  ParameterLowering Lowering(Entry, Shader);
  for (Argument &A : Entry.args()) {
    Binding &Into = Shader.Bindings.Arguments.emplace_back();
    Into.Name = nameOf(A);
    if (Error E = Lowering.lower(A, Into))
      return E;
  }
  return Error::success();
}

} // namespace SPIRV::DXIL
