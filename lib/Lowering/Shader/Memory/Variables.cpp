//===- Variables.cpp - Gives private and local objects their variables ----===//
//
// An object whose address is only followed to accesses gets a variable of its
// own, with the type that those use. The others lie in an array of words, a
// heap, and a pointer to one of them is a tag and an offset.
//
//===----------------------------------------------------------------------===//

#include "IR/Editing.h"
#include "Lowering/Shader/DebugRecords.h"
#include "Lowering/Shader/Interface/HostValues.h"
#include "Lowering/Shader/Memory/GenericAccesses.h"
#include "Lowering/Shader/Memory/Memory.h"
#include "Lowering/Shader/Memory/Packing.h"
#include "Lowering/Shader/Memory/PointerTrace.h"
#include "Lowering/Shader/Memory/UnitArray.h"
#include "Lowering/Shader/Shader.h"
#include "Mapping/Calls/OperationInst.h"
#include "Mapping/ShaderIR.h"
#include "SPIRV/Target.h"

#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ReplaceConstant.h"

using namespace llvm;

namespace SPIRV {

namespace {

/// Offsets are 32-bit integers, and no device comes near this size.
constexpr uint64_t LargestVariable = 1 << 28;
/// No unit but a vector of 64-bit numbers is larger.
constexpr uint64_t LeastAlignment = 8;

uint64_t sizeOf(Value *Object, const DataLayout &Layout) {
  if (auto *Slot = dyn_cast<AllocaInst>(Object))
    return Slot->getAllocationSize(Layout).value_or(TypeSize::getZero());
  return Layout.getTypeAllocSize(cast<GlobalVariable>(Object)->getValueType());
}

/// Returns the specialization constant that is the length of \p Object, or
/// null.
CallInst *lengthOf(Value *Object) {
  auto *Slot = dyn_cast<AllocaInst>(Object);
  if (!Slot)
    return nullptr;
  Value *Length = Slot->getArraySize();
  if (isa<ZExtInst, SExtInst>(Length))
    Length = cast<CastInst>(Length)->getOperand(0);
  std::optional<OperationInst> Builtin = OperationInst::match(Length);
  if (!Builtin || !Builtin->is(Op::SpecConstant) ||
      Length->getType()->isIntegerTy(1))
    return nullptr;
  auto *Call = cast<CallInst>(Length);
  return Call->arg_size() == 2 && all_of(Call->args(), IsaPred<ConstantInt>) &&
                 Call->getArgOperand(1)->getType() == Call->getType()
             ? Call
             : nullptr;
}

/// Allocas have been hoisted out of loops wherever one variable serves all
/// rounds.
void refuseRepeatedAllocas(Function &F, Reporter &Report) {
  for (auto Component = scc_begin(&F); !Component.isAtEnd(); ++Component)
    if (Component.hasCycle())
      for (BasicBlock *Block : *Component)
        for (Instruction &Slot : make_filter_range(*Block, IsaPred<AllocaInst>))
          Report.error(&Slot, "a shader has no stack, so the memory of an "
                              "alloca cannot outlast the round of its loop");
}

/// Returns the only function that uses \p Object, or null.
Function *ownerOf(Value *Object) {
  if (auto *Slot = dyn_cast<AllocaInst>(Object))
    return Slot->getFunction();
  Function *Owner = nullptr;
  for (User *U : Object->users()) {
    Function *F = cast<Instruction>(U)->getFunction();
    if (Owner && Owner != F)
      return nullptr;
    Owner = F;
  }
  return Owner;
}

/// These objects share a variable.
struct Region {
  bool IsLocal;
  SmallVector<Value *, 1> Objects = {};
  SmallVector<MemoryUse> Accesses = {};
  /// These are the offsets of Objects in bytes, and the size that they fill.
  /// An object whose size is specialized follows them all, at an offset that
  /// only the driver knows.
  SmallVector<uint64_t, 1> Offsets = {};
  uint64_t Bytes = 0;
};

class VariableLowering {
public:
  VariableLowering(Module &M, MutableArrayRef<LocalArgument> Given,
                   StepContext Context)
      : M(M), Layout(M.getDataLayout()), Context(Context),
        Functions(orderCalleesFirst(M, Context.Report)) {
    for (LocalArgument &Argument : Given)
      Arguments[Argument.Object] = &Argument;
  }

  void run() {
    if (Context.Allowed.allows(Capability::CooperativeMatrixKHR))
      for (Function *F : Functions)
        lowerMatrixVariables(*F, Context);
    SmallVector<Value *> Objects = findObjects();
    if (Context.Report.hasErrors())
      return;
    SmallVector<Value *> Private, Local;
    for (const ObjectGroup &Group : tracePointers(Objects)) {
      if (!Group.Escape &&
          all_equal(map_range(Group.Objects, IsaPred<AllocaInst>)))
        lowerGroup(Group);
      else
        for (Value *Object : Group.Objects)
          (isa<AllocaInst>(Object) ? Private : Local).push_back(Object);
      if (Context.Report.hasErrors())
        return;
    }
    splitGenericAccesses(Functions, !Private.empty(), !Local.empty());
    lowerHeaps(Private, AddressSpace::Private);
    lowerHeaps(Local, AddressSpace::Local);
  }

private:
  SmallVector<Value *> findObjects() {
    SmallVector<Constant *> Globals;
    for (GlobalVariable &Variable : M.globals())
      if (Variable.getAddressSpace() == AddressSpace::Local)
        Globals.push_back(&Variable);
    convertUsersOfConstantsToInstructions(Globals);
    SmallVector<Value *> Objects;
    for (Constant *Global : Globals) {
      auto &Variable = *cast<GlobalVariable>(Global);
      Variable.removeDeadConstantUsers();
      if (Variable.hasInitializer() &&
          !isa<UndefValue>(Variable.getInitializer()))
        Context.Report.error(&Variable,
                             "local memory cannot have an initial value");
      Objects.push_back(&Variable);
    }
    for (Function *F : Functions)
      refuseRepeatedAllocas(*F, Context.Report);
    for (Function &F : M)
      for (Instruction &I : instructions(F)) {
        if (auto *Slot = dyn_cast<AllocaInst>(&I)) {
          if (Slot->getAddressSpace() == ShaderSpace::Function)
            continue;
          if (!isa<ConstantInt>(Slot->getArraySize()) && !lengthOf(Slot))
            Context.Report.error(Slot,
                                 "a shader's variable needs a length that is a "
                                 "constant, or one specialization constant");
          Objects.push_back(Slot);
        } else if (MemoryUse::covers(I) &&
                   Layout.getTypeStoreSize(MemoryUse(I).type()) >
                       LargestAccess) {
          Context.Report.error(&I, "a shader loads or stores at most " +
                                       Twine(LargestAccess) + " bytes at once");
        }
      }
    for (Value *Object : Objects)
      if (sizeOf(Object, Layout) > LargestVariable)
        Context.Report.error(Object, "the variable is too large for a shader");
    return Objects;
  }

  Align alignmentOf(Value *Object, uint64_t Least) const {
    return std::max(Object->getPointerAlignment(Layout), Align(Least));
  }

  bool isSpecialized(Value *Object) const {
    return Arguments.contains(Object) || lengthOf(Object);
  }

  /// Returns where \p Object starts, if the bytes up to \p Top are taken.
  uint64_t allocate(Value *Object, uint64_t Alignment, uint64_t &Top) const {
    if (isSpecialized(Object))
      return 0;
    uint64_t Start = alignTo(Top, alignmentOf(Object, Alignment));
    Top = Start + std::max<uint64_t>(sizeOf(Object, Layout), 1);
    return Start;
  }

  Type *unitOf(const Region &R, uint64_t Granule) {
    for (MemoryUse Access : R.Accesses)
      if (!R.IsLocal && Access.isOfMatrix()) {
        Context.Report.error(&Access.instruction(),
                             "a shader cannot load or store a cooperative "
                             "matrix in private memory");
        return nullptr;
      }
    Type *Unit = chooseUnit(R.Accesses, Granule, R.IsLocal, M.getContext());
    if (!Unit)
      Context.Report.error(&R.Accesses.front().instruction(),
                           "a shader cannot keep an opaque value in an object "
                           "that holds other values too");
    return Unit;
  }

  /// Makes the variable, and the offset of each object in \p Granule bytes.
  UnitArray create(const Region &R, Type *Unit, uint64_t Granule, bool IsHeap,
                   SmallVectorImpl<Value *> &Starts) {
    uint64_t UnitBytes = Layout.getTypeAllocSize(Unit), Element = UnitBytes;
    for (Value *Object : R.Objects)
      if (IsHeap && isSpecialized(Object))
        Element =
            std::max(Element, alignmentOf(Object, LeastAlignment).value());
    uint64_t Fixed = alignTo(R.Bytes, Element);
    if (Fixed > LargestVariable)
      Context.Report.error(R.Objects.front(),
                           "the variables are too large for a shader");

    SmallVector<Metadata *> Lengths;
    DenseMap<Function *, Value *> Ends;
    SmallVector<std::pair<CallInst *, uint64_t>> Earlier;
    for (auto [Object, Offset] : zip(R.Objects, R.Offsets)) {
      IRBuilder<> B(M.getContext());
      Starts.push_back(B.getInt32(Offset / Granule));
      auto Lengthen = [&](Value *SpecId, Value *Default, uint64_t Stride) {
        Value *Factor = B.getInt32(Stride / UnitBytes);
        for (Value *Number : {SpecId, Default, Factor})
          Lengths.push_back(ValueAsMetadata::get(Number));
      };
      // The allocas of a caller and its callee are in use together, so each
      // follows all those before it.
      if (CallInst *Length = lengthOf(Object)) {
        auto *Slot = cast<AllocaInst>(Object);
        B.SetInsertPoint(Slot);
        Starts.back() = B.getInt32(Fixed / Granule);
        for (auto [Other, Stride] : Earlier) {
          Value *Count = B.CreateZExtOrTrunc(
              createCallOf(B, *Other->getCalledFunction(),
                           SmallVector<Value *>(Other->args())),
              B.getInt32Ty());
          Starts.back() = B.CreateAdd(
              Starts.back(), B.CreateMul(Count, B.getInt32(Stride / Granule)));
        }
        uint64_t Stride = alignTo(
            Layout.getTypeAllocSize(Slot->getAllocatedType()).getFixedValue(),
            Element);
        Earlier.emplace_back(Length, Stride);
        Lengthen(Length->getArgOperand(0), Length->getArgOperand(1), Stride);
      }
      LocalArgument *Argument = Arguments.lookup(Object);
      if (!Argument)
        continue;
      Argument->ElementSize = Element;
      Lengthen(B.getInt32(Argument->SpecId),
               B.getInt32(ShaderIR::DefaultLength), Element);
      Function *Kernel = ownerOf(Object);
      if (!Kernel)
        continue;
      Value *&End = Ends[Kernel];
      Starts.back() = End ? End : B.getInt32(Fixed / Granule);
      B.SetInsertPoint(End ? cast<Instruction>(End)->getNextNode()
                           : &Kernel->front().front());
      Value *Count = readSpecConstant(B, Context.Builtins, Argument->SpecId,
                                      ShaderIR::DefaultLength);
      End = B.CreateAdd(Starts.back(),
                        B.CreateMul(Count, B.getInt32(Element / Granule)));
    }

    // A specialized alloca may be empty, and an array may not.
    uint64_t Count = Fixed / UnitBytes + !Earlier.empty();
    Type *Held =
        Count <= 1 && Lengths.empty() ? Unit : ArrayType::get(Unit, Count);
    StringRef Name = IsHeap ? "memory" : "";
    if (!IsHeap && !R.IsLocal && Lengths.empty()) {
      BasicBlock &Entry = ownerOf(R.Objects.front())->front();
      return {new AllocaInst(Held, ShaderSpace::Function, Name, Entry.begin()),
              Held, Unit, false};
    }
    GlobalVariable *Variable = createShaderVariable(
        M, Held, R.IsLocal ? ShaderSpace::Workgroup : ShaderSpace::Private,
        Name);
    if (!Lengths.empty())
      Variable->setMetadata(ShaderIR::Length,
                            MDNode::get(M.getContext(), Lengths));
    return {Variable, Held, Unit, R.IsLocal};
  }

  static void describe(const Region &R, const UnitArray &Array) {
    for (auto [Object, Offset] : zip(R.Objects, R.Offsets))
      moveDescriptions(*Object, *Array.Variable, Offset);
  }

  void erase(Value *Object) {
    if (auto *Slot = dyn_cast<AllocaInst>(Object))
      Slot->eraseFromParent();
    else
      cast<GlobalVariable>(Object)->eraseFromParent();
  }

  void lowerGroup(const ObjectGroup &Group) {
    Region R{!isa<AllocaInst>(Group.Objects.front()), Group.Objects,
             Group.Accesses};
    Type *Unit = unitOf(R, Group.Granule);
    if (!Unit)
      return;
    uint64_t UnitBytes = Layout.getTypeAllocSize(Unit);
    uint64_t Granule = std::min(Group.Granule, UnitBytes);
    for (Value *Object : R.Objects)
      R.Offsets.push_back(allocate(Object, UnitBytes, R.Bytes));
    SmallVector<Value *> Starts;
    UnitArray Array = create(R, Unit, Granule, /*IsHeap=*/false, Starts);
    describe(R, Array);
    OffsetBuilder Offsets(Group, Starts, Granule);
    for (MemoryUse Access : R.Accesses)
      Array.lower(Access, Offsets.offsetOf(Access.pointer()), Granule);
    Offsets.finish();
    Array.Variable->takeName(R.Objects.front());
    for (Value *Object : R.Objects)
      erase(Object);
  }

  /// Returns a heap for each set of functions that may pass each other pointers
  /// into \p Space, so that a kernel does not pay for the memory of all others.
  SmallVector<Region> partition(ArrayRef<Value *> Objects, unsigned Space) {
    SetVector<Function *> Users;
    SmallVector<MemoryUse> Accesses;
    for (Function *F : Functions)
      for (Instruction &I : instructions(F))
        if (MemoryUse::covers(I) && MemoryUse(I).space() == Space) {
          Accesses.emplace_back(I);
          Users.insert(F);
        }
    for (Value *Object : Objects)
      for (User *U : Object->users())
        Users.insert(cast<Instruction>(U)->getFunction());
    SmallVector<CallInst *> Calls = addCallers(Users);

    DenseMap<const Function *, unsigned> Numbers;
    for (Function *F : Users)
      Numbers.try_emplace(F, Numbers.size());
    auto NumberOf = [&](Value *I) {
      return Numbers.lookup(cast<Instruction>(I)->getFunction());
    };
    IntEqClasses Connected(Users.size());
    for (CallInst *Call : Calls)
      Connected.join(NumberOf(Call), Numbers.lookup(Call->getCalledFunction()));
    for (Value *Object : Objects)
      for (User *U : Object->users())
        Connected.join(NumberOf(U), NumberOf(Object->user_back()));
    Connected.compress();

    SmallVector<Region> Heaps(Connected.getNumClasses(),
                              {Space == AddressSpace::Local});
    for (MemoryUse Access : Accesses)
      Heaps[Connected[NumberOf(&Access.instruction())]].Accesses.push_back(
          Access);
    for (Value *Object : Objects)
      if (Object->use_empty())
        erase(Object);
      else
        Heaps[Connected[NumberOf(Object->user_back())]].Objects.push_back(
            Object);
    return Heaps;
  }

  /// Without recursion, each function can have its frame at a fixed offset,
  /// above those of its callers. Local memory lasts as long as its kernel.
  void assignFrames(MutableArrayRef<Region> Heaps) {
    DenseMap<Function *, SmallVector<std::pair<Region *, size_t>, 1>> Frames;
    DenseMap<Function *, uint64_t> Tops;
    DenseMap<Region *, uint64_t> Bottoms;
    for (Region &R : Heaps) {
      R.Offsets.resize(R.Objects.size());
      for (auto [At, Object] : enumerate(R.Objects))
        if (Function *Owner = ownerOf(Object);
            Owner && (!R.IsLocal || isKernel(*Owner)))
          Frames[Owner].emplace_back(&R, At);
        else
          R.Offsets[At] = allocate(Object, LeastAlignment, R.Bytes);
      Bottoms[&R] = R.Bytes;
    }
    for (Function *F : reverse(Functions)) {
      uint64_t Top = 0;
      for (CallInst *Call : directCalls(*F))
        Top = std::max(Top, Tops.lookup(Call->getFunction()));
      for (auto [R, At] : Frames.lookup(F)) {
        Top = std::max(Top, Bottoms[R]);
        R->Offsets[At] = allocate(R->Objects[At], LeastAlignment, Top);
        R->Bytes = std::max(R->Bytes, Top);
      }
      Tops[F] = Top;
    }
  }

  void lowerHeaps(ArrayRef<Value *> Objects, unsigned Space) {
    SmallVector<Region> Heaps = partition(Objects, Space);
    assignFrames(Heaps);
    for (Region &R : Heaps) {
      Type *Unit = unitOf(R, 1);
      if (!Unit)
        return;
      if (Unit->isTargetExtTy())
        return Context.Report.error(&R.Accesses.front().instruction(),
                                    "a shader cannot reach an opaque value "
                                    "through a pointer of unknown origin");
      if (!Unit->isIntegerTy(64))
        Unit = Type::getInt32Ty(M.getContext());
      SmallVector<Value *> Starts;
      UnitArray Array = create(R, Unit, 1, /*IsHeap=*/true, Starts);
      describe(R, Array);
      for (auto [Object, Start] : zip(R.Objects, Starts)) {
        auto *Computed = dyn_cast<Instruction>(Start);
        IRBuilder<> B(M.getContext());
        if (Computed)
          B.SetInsertPoint(Computed->getNextNode());
        PointerTag Tag = R.IsLocal ? PointerTag::Local : PointerTag::Private;
        Value *Address = B.CreateOr(B.CreateZExt(Start, B.getInt64Ty()),
                                    uint64_t(Tag) << 32);
        Object->replaceAllUsesWith(
            B.CreateIntToPtr(Address, Object->getType()));
        erase(Object);
      }
      for (MemoryUse Access : R.Accesses) {
        FoldingBuilder B(&Access.instruction());
        Value *Address = B.CreatePtrToInt(Access.pointer(), B.getInt64Ty());
        Array.lower(Access, B.CreateTrunc(Address, B.getInt32Ty()), 1);
      }
    }
  }

  Module &M;
  const DataLayout &Layout;
  StepContext Context;
  SmallVector<Function *> Functions;
  DenseMap<const Value *, LocalArgument *> Arguments;
};

} // namespace

void lowerVariables(Module &M, MutableArrayRef<LocalArgument> Arguments,
                    StepContext Context) {
  VariableLowering(M, Arguments, Context).run();
}

} // namespace SPIRV
