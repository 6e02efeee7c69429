//===- MemoryLowering.cpp - Buffers and arrays of words -------------------===//
//
// DXIL cannot reinterpret memory, and its layout is not the kernel's. So all
// memory becomes words, and each byte keeps the offset that it had.
//
// DXIL has no pointers as values either. A pointer that stays in one region
// becomes an offset. Any other becomes an integer whose highest bits are the
// tag of a region, and an access through it branches on that tag.
//
//===----------------------------------------------------------------------===//

#include "DirectX/DXIL/Memory/MemoryLowering.h"

#include "DirectX/DXIL/Barriers.h"
#include "DirectX/DXIL/Memory/BufferAccess.h"
#include "DirectX/DXIL/Memory/PointerTargets.h"
#include "DirectX/DXIL/Memory/Reach.h"
#include "Lowering/Shader/Memory/ConstantWriter.h"
#include "Lowering/Shader/Memory/Memory.h"
#include "Lowering/Shader/Memory/Packing.h"
#include "Lowering/Shader/Memory/PointerTrace.h"
#include "Lowering/Shader/Memory/UnitArray.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/IR/ReplaceConstant.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

#include <map>

using namespace llvm;

namespace SPIRV::DXIL {
namespace {

using llvm::Function;

constexpr uint64_t MaxArrayBytes = 16 << 20, WordBytes = 4;

enum class Kind { Buffer, Private, Shared, Constant };

/// This is a buffer, or an array of words with the objects that lie in it.
struct Region {
  Kind Is;
  SmallVector<Value *, 1> Objects = {};
  uint64_t Bytes = 0;
  /// Only a region that pointer values lead into has an address.
  uint64_t Address = 0;
  SmallVector<Instruction *> Accesses = {};
  Value *Handle = nullptr;
  UnitArray Array = {};
};

struct Place {
  Region *In = nullptr;
  uint64_t Offset = 0;
};

struct TaggedAccess {
  Instruction *I;
  SmallSetVector<Region *, 2> Choices;
};

bool writes(const Instruction *Access) { return !isa<LoadInst>(Access); }

class MemoryLowering {
public:
  MemoryLowering(Function &Entry, Resources &Shader, const Options &Opts)
      : Entry(Entry), M(*Entry.getParent()), Layout(M.getDataLayout()),
        Shader(Shader), Opts(Opts), Start(Entry.getContext()),
        AddressTy(Start.getIntPtrTy(Layout)) {}

  Error run() {
    using Step = Error (MemoryLowering::*)();
    for (Step Next :
         {&MemoryLowering::findObjects, &MemoryLowering::formRegions,
          &MemoryLowering::layOut, &MemoryLowering::createRegions,
          &MemoryLowering::lowerBarriers, &MemoryLowering::rewriteAccesses})
      if (Error E = (this->*Next)())
        return E;
    return Error::success();
  }

private:
  Binding *bindingOf(Value *Object) const {
    return Shader.Bound.lookup(dyn_cast<GlobalVariable>(Object));
  }

  Kind kindOf(Value *Object) const {
    if (isa<AllocaInst>(Object))
      return Kind::Private;
    if (Object->getType()->getPointerAddressSpace() == GroupSharedSpace)
      return Kind::Shared;
    return bindingOf(Object) ? Kind::Buffer : Kind::Constant;
  }

  uint64_t sizeOf(Value *Object) const {
    if (auto *Slot = dyn_cast<AllocaInst>(Object))
      return Slot->getAllocationSize(Layout)->getKnownMinValue();
    if (Binding *Argument = bindingOf(Object))
      return Argument->Size;
    return Layout.getTypeAllocSize(
        cast<GlobalVariable>(Object)->getValueType());
  }

  Error refuseObject(Value *Object, const Twine &Why) const {
    for (User *U : Object->users())
      if (auto *I = dyn_cast<Instruction>(U))
        return cannotExpress(*I, Why);
    return refusal("'" + Object->getName() + "': " + Why);
  }

  /// A variable that can be written becomes a buffer, which the host fills.
  Error admit(GlobalVariable &Variable) {
    if (bindingOf(&Variable))
      return Error::success();
    if (Variable.isDeclaration())
      return refuseObject(&Variable, "the variable is not defined");
    if (sizeOf(&Variable) > MaxArrayBytes)
      return refuseObject(&Variable, "the variable has more than 16 MiB");
    bool HasValue = !isa<UndefValue>(Variable.getInitializer());
    if (kindOf(&Variable) == Kind::Shared && HasValue)
      return refuseObject(&Variable,
                          "group-shared memory cannot have an initial value");
    if (kindOf(&Variable) == Kind::Shared || Variable.isConstant())
      return Error::success();
    // That is all that a CPU's triple leaves of a local variable.
    if (!HasValue || Variable.isThreadLocal())
      return refuseObject(&Variable, "it is not known whether the variable is "
                                     "private, local or global");
    std::vector<uint8_t> Bytes(alignTo(sizeOf(&Variable), WordBytes));
    if (!ConstantWriter{Layout}.write(*Variable.getInitializer(), Bytes, 0))
      return refuseObject(&Variable, "a variable that is written cannot hold "
                                     "pointers, as it is a buffer");
    Binding &Buffer = Shader.Bindings.Variables.emplace_back();
    Buffer.Kind = Binding::Buffer;
    Buffer.Name = Variable.getName();
    Buffer.InitialBytes = std::move(Bytes);
    Shader.Bound[&Variable] = &Buffer;
    return Error::success();
  }

  Error findObjects() {
    // Null is zero in every address space.
    for (Instruction &I : instructions(Entry))
      for (Use &Operand : I.operands())
        if (isa<ConstantExpr>(Operand) &&
            isa<ConstantPointerNull>(Operand->stripPointerCasts()))
          Operand = Constant::getNullValue(Operand->getType());
    SmallVector<Constant *> Globals(make_pointer_range(M.globals()));
    convertUsersOfConstantsToInstructions(Globals, &Entry);
    for (GlobalVariable &Variable : M.globals())
      Variable.removeDeadConstantUsers();
    for (GlobalVariable &Variable : M.globals()) {
      // A call takes only the name of a resource.
      if (all_of(Variable.users(), IsaPred<CallInst>) && !bindingOf(&Variable))
        continue;
      if (Error E = admit(Variable))
        return E;
      Objects.push_back(&Variable);
    }
    for (Instruction &I : instructions(Entry)) {
      if (auto *Slot = dyn_cast<AllocaInst>(&I)) {
        if (!isa<ConstantInt>(Slot->getArraySize()))
          return cannotExpress(I, "the size of the variable is not known");
        Objects.push_back(Slot);
      } else if (MemoryUse::covers(I)) {
        if (Error E = checkType(MemoryUse(I)))
          return E;
      }
    }
    return Error::success();
  }

  static bool isStorable(Type *Ty) {
    if (Ty->isAggregateType())
      return all_of(Ty->subtypes(), isStorable);
    return !Ty->isScalableTy() &&
           (Ty->isPointerTy() || Ty->isIntegerTy() ||
            is_contained({8u, 16u, 32u, 64u}, Ty->getScalarSizeInBits()));
  }

  Error checkType(MemoryUse Access) const {
    if (isStorable(Access.type()) &&
        Layout.getTypeStoreSize(Access.type()) <= LargestAccess)
      return Error::success();
    return cannotExpress(Access.instruction(),
                         "Direct3D's memory cannot hold this type");
  }

  /// The host may give null for a buffer, so it has to say whether it did. That
  /// shows in a comparison with zero, or with another buffer that is null.
  void findNullTests(const PointerTargets &Targets) {
    using namespace PatternMatch;
    for (Instruction &I : instructions(Entry)) {
      auto *Test = dyn_cast<ICmpInst>(&I);
      if (!Test)
        continue;
      SmallPtrSet<Value *, 2> Buffers;
      for (Value *Side : Test->operands())
        for (Value *Object : Targets.of(Side))
          if (kindOf(Object) == Kind::Buffer &&
              !bindingOf(Object)->InitialBytes)
            Buffers.insert(Object);
      if (match(Test, m_c_ICmp(m_Value(), m_Zero())) ||
          (Test->isEquality() && Buffers.size() > 1))
        MayBeNull.insert_range(Buffers);
    }
  }

  /// Whether offsets alone can tell the pointers of \p Group apart.
  bool isSimple(const ObjectGroup &Group) const {
    Value *First = Group.Objects.front();
    if (kindOf(First) == Kind::Buffer)
      return !Group.Escape && Group.Objects.size() == 1 &&
             !MayBeNull.contains(First);
    return !Group.Escape && all_of(Group.Objects, [&](Value *Object) {
      return kindOf(Object) == kindOf(First);
    });
  }

  void place(Value *Object, Region &R) {
    R.Objects.push_back(Object);
    Places[Object].In = &R;
  }

  static Error checkStoreToBuffer(MemoryUse Access) {
    if (isa<StoreInst>(Access.instruction()) && holdsPointer(Access.type()))
      return cannotExpress(Access.instruction(),
                           "a pointer cannot be kept in a buffer, as only this "
                           "shader knows what it means");
    return Error::success();
  }

  Error formRegions() {
    PointerTargets Targets(Entry, Objects);
    findNullTests(Targets);
    SmallVector<Value *> Traceable;
    copy_if(Objects, std::back_inserter(Traceable), [](Value *Object) {
      return all_of(Object->users(), IsaPred<Instruction>);
    });
    Groups = tracePointers(Traceable);
    erase_if(Groups,
             [&](const ObjectGroup &Group) { return !isSimple(Group); });

    SmallPtrSet<Instruction *, 32> Traced;
    for (const ObjectGroup &Group : Groups) {
      Region &R = Regions.emplace_back(Region{kindOf(Group.Objects.front())});
      for (Value *Object : Group.Objects)
        place(Object, R);
      for (MemoryUse Access : Group.Accesses) {
        if (R.Is == Kind::Buffer)
          if (Error E = checkStoreToBuffer(Access))
            return E;
        R.Accesses.push_back(&Access.instruction());
      }
      Traced.insert_range(R.Accesses);
    }
    // The other objects share one array of each kind, to spare branches.
    SmallDenseMap<Kind, Region *, 4> Heaps;
    for (Value *Object : Objects) {
      if (Places.contains(Object))
        continue;
      Region *&Heap = Heaps[kindOf(Object)];
      if (!Heap || Heap->Is == Kind::Buffer)
        Tagged.push_back(Heap = &Regions.emplace_back(Region{kindOf(Object)}));
      place(Object, *Heap);
    }
    for (Instruction &I : instructions(Entry))
      if (MemoryUse::covers(I) && !Traced.contains(&I))
        if (Error E = findChoices(MemoryUse(I), Targets))
          return E;
    return Error::success();
  }

  /// The address space of a pointer rules out the other kinds of memory.
  static bool mayReach(MemoryUse Access, Kind Memory) {
    if (Memory == Kind::Constant && writes(&Access.instruction()))
      return false;
    switch (Access.space()) {
    case AddressSpace::Local:
      return Memory == Kind::Shared;
    case AddressSpace::Global:
    case AddressSpace::Constant:
      return Memory != Kind::Shared;
    default:
      return true;
    }
  }

  Error findChoices(MemoryUse Access, const PointerTargets &Targets) {
    Instruction &I = Access.instruction();
    TaggedAccess &Found = TaggedAccesses.emplace_back(TaggedAccess{&I, {}});
    for (Value *Object : Targets.of(Access.pointer()))
      if (Region *R = Places[Object].In;
          mayReach(Access, R->Is) && Found.Choices.insert(R))
        R->Accesses.push_back(&I);
    if (all_of(Found.Choices, [](Region *R) { return R->Is == Kind::Buffer; }))
      if (Error E = checkStoreToBuffer(Access))
        return E;
    if (Found.Choices.empty() || Targets.mayBeForeign(Access.pointer()))
      return cannotExpress(I, "it is not known which buffer the pointer is in, "
                              "as it does not come from an argument or a "
                              "variable");
    return Error::success();
  }

  /// The local arguments share what the variables leave.
  void sizeLocalArguments() {
    uint64_t Taken = 0;
    SmallVector<Binding *> Arguments;
    for (Value *Object : Objects) {
      if (kindOf(Object) != Kind::Shared || Places[Object].In->Accesses.empty())
        continue;
      if (Binding *Argument = bindingOf(Object))
        Arguments.push_back(Argument);
      else
        Taken += alignTo(sizeOf(Object), WordBytes);
    }
    uint64_t Free = MaxGroupSharedBytes - std::min(Taken, MaxGroupSharedBytes);
    for (Binding *Argument : Arguments)
      Argument->Size = Opts.LocalArgumentBytes.value_or(
          std::max(WordBytes, alignDown(Free / Arguments.size(), 16)));
  }

  Align alignmentOf(Value *Object) const {
    return bindingOf(Object) ? Align(16)
                             : std::max(Object->getPointerAlignment(Layout),
                                        Align(WordBytes));
  }

  /// With 64 bits, the high word of an address is the tag of its region. With
  /// 32, the tag takes as few of the highest bits as it can.
  void assignAddresses() {
    bool IsWide = AddressTy->getBitWidth() > 32;
    TagShift = IsWide ? 32 : 32 - Log2_64_Ceil(Tagged.size() + 1);
    for (auto [Number, R] : enumerate(Tagged)) {
      uint64_t Tag = Number + 1;
      if (IsWide && R->Is == Kind::Private)
        Tag = uint32_t(PointerTag::Private);
      if (IsWide && R->Is == Kind::Shared)
        Tag = uint32_t(PointerTag::Local);
      R->Address = Tag << TagShift;
      if (!IsWide && R->Is == Kind::Buffer)
        bindingOf(R->Objects.front())->MaxSize = (1u << TagShift) - WordBytes;
      for (Value *Object : R->Objects)
        Addresses[Object] = R->Address + Places[Object].Offset;
    }
  }

  Error layOut() {
    sizeLocalArguments();
    uint64_t SharedBytes = 0;
    for (Region &R : Regions) {
      if (R.Is == Kind::Buffer)
        continue;
      // The most aligned come first, so that no padding is needed.
      std::multimap<Align, Value *, std::greater<>> Ordered;
      for (Value *Object : R.Objects)
        Ordered.emplace(alignmentOf(Object), Object);
      for (Value *Object : make_second_range(Ordered)) {
        uint64_t Offset = alignTo(R.Bytes, alignmentOf(Object));
        Places[Object].Offset = Offset;
        if (R.Is != Kind::Shared && Offset + sizeOf(Object) > MaxArrayBytes)
          return refuseObject(Object, "the variable has more than 16 MiB");
        R.Bytes =
            Offset + std::max(WordBytes, alignTo(sizeOf(Object), WordBytes));
      }
      if (R.Is == Kind::Shared && !R.Accesses.empty())
        SharedBytes += R.Bytes;
    }
    if (SharedBytes > MaxGroupSharedBytes)
      return refusal("'" + Entry.getName() + "' has " + Twine(SharedBytes) +
                     " bytes of local memory, and Direct3D allows 32768");
    Shader.Bindings.GroupSharedSize = SharedBytes;
    assignAddresses();
    for (Region *R : Tagged)
      if (R->Bytes >> TagShift)
        return refuseObject(R->Objects.front(),
                            "pointers of 32 bits cannot tell so many objects "
                            "apart; compile for spir64");
    return Error::success();
  }

  void bindBuffer(Region &R, Binding &Info) {
    Info.IsWritten = any_of(R.Accesses, writes);
    Info.Register = Shader.takeRegister(Info.IsWritten);
    Type *Ty = TargetExtType::get(M.getContext(), "dx.RawBuffer",
                                  Start.getInt8Ty(), {Info.IsWritten, 0});
    R.Handle = createHandle(Start, Ty, Info.Register, Info.Name);
    Shader.Handles.emplace_back(R.Handle, &Info);
  }

  Expected<Constant *> wordsOf(const Region &R) const {
    auto AddressOf = [&](GlobalVariable &Variable) -> std::optional<uint64_t> {
      auto Known = Addresses.find(&Variable);
      return Known == Addresses.end() ? std::nullopt
                                      : std::optional(Known->second);
    };
    std::vector<uint8_t> Bytes(R.Bytes);
    for (Value *Object : R.Objects)
      if (!ConstantWriter{Layout, AddressOf}.write(
              *cast<GlobalVariable>(Object)->getInitializer(), Bytes,
              Places.lookup(Object).Offset))
        return refuseObject(Object, "the constant's value is not known");
    return ConstantDataArray::getRaw(toStringRef(Bytes), R.Bytes / WordBytes,
                                     Type::getInt32Ty(M.getContext()));
  }

  Error createArray(Region &R) {
    auto *Words = ArrayType::get(Start.getInt32Ty(), R.Bytes / WordBytes);
    bool IsShared = R.Is == Kind::Shared;
    R.Array = {nullptr, Words, Start.getInt32Ty(), IsShared};
    if (R.Is == Kind::Private) {
      R.Array.Variable = new AllocaInst(Words, 0, nullptr, Align(WordBytes), "",
                                        Entry.front().begin());
    } else {
      Expected<Constant *> Data =
          IsShared ? UndefValue::get(Words) : wordsOf(R);
      if (!Data)
        return Data.takeError();
      auto *Array = new GlobalVariable(
          M, Words, !IsShared, GlobalValue::InternalLinkage, *Data, "", nullptr,
          GlobalValue::NotThreadLocal, IsShared ? GroupSharedSpace : 0);
      Array->setAlignment(Align(WordBytes));
      R.Array.Variable = Array;
    }
    R.Array.Variable->takeName(R.Objects.front());
    return Error::success();
  }

  Value *addressOf(Value *Object) {
    Value *Address = ConstantInt::get(AddressTy, Addresses.lookup(Object));
    if (MayBeNull.contains(Object)) {
      Binding Flag;
      Value *IsNull = Start.CreateIsNotNull(
          Shader.Constants.add(Start, Start.getInt32Ty(), Flag));
      bindingOf(Object)->NullFlagOffset = Flag.Offset;
      Address = Start.CreateSelect(IsNull, Constant::getNullValue(AddressTy),
                                   Address);
    }
    return Start.Insert(new IntToPtrInst(Address, Object->getType()));
  }

  Error createRegions() {
    Start.SetInsertPointPastAllocas(&Entry);
    for (auto [StandIn, Info] : Shader.Bound)
      if (Info->Kind == Binding::Buffer)
        bindBuffer(*Places[StandIn].In, *Info);
    for (Region &R : Regions) {
      if (R.Is == Kind::Constant)
        if (auto *Store = find_if(R.Accesses, writes);
            Store != R.Accesses.end())
          return cannotExpress(**Store, "a constant cannot be written");
      if (R.Is != Kind::Buffer && !R.Accesses.empty())
        if (Error E = createArray(R))
          return E;
    }
    for (Region *R : Tagged)
      for (Value *Object : R->Objects)
        Object->replaceUsesWithIf(addressOf(Object), [](Use &U) {
          return isa<Instruction>(U.getUser());
        });
    return Error::success();
  }

  Error lowerBarriers() {
    SmallVector<DeviceAccesses> Device;
    SmallPtrSet<const Instruction *, 32> NotShared;
    for (const Region &R : Regions) {
      if (R.Is != Kind::Shared)
        NotShared.insert_range(R.Accesses);
      if (R.Is == Kind::Buffer)
        Device.push_back({bindingOf(R.Objects.front())->Name, R.Accesses});
    }
    for (const auto &[Handle, Image] : Shader.ImageHandles)
      if (Handle)
        Device.push_back({Image->Name, map_to_vector<6>(Handle->users(),
                                                        CastTo<Instruction>)});
    return lowerBufferBarriers(Entry, Device, [&](const Instruction &Store) {
      return !NotShared.contains(&Store);
    });
  }

  /// Replaces \p Access, whose i32 \p Offset counts in \p Granule bytes.
  Error rewrite(const Region &R, MemoryUse Access, Value *Offset,
                uint64_t Granule) {
    Instruction &I = Access.instruction();
    if (R.Is == Kind::Shared && I.isAtomic() &&
        Layout.getTypeStoreSize(Access.type()) > WordBytes)
      return cannotExpress(I, "Shader Model 6.3 has no atomics of 64 bits");
    if (R.Is != Kind::Buffer) {
      R.Array.lower(Access, Offset, Granule);
      return Error::success();
    }
    Expected<Value *> Result =
        accessBuffer(R.Handle, Access,
                     FoldingBuilder(&I).CreateShl(Offset, Log2_64(Granule)));
    if (Result)
      replace(I, *Result);
    return Result.takeError();
  }

  Error rewriteGroup(const ObjectGroup &Group) {
    const Region &R = *Places[Group.Objects.front()].In;
    uint64_t Granule = std::min(Group.Granule, WordBytes);
    SmallVector<Value *> Starts;
    for (Value *Object : Group.Objects)
      Starts.push_back(Start.getInt32(Places[Object].Offset / Granule));
    OffsetBuilder Offsets(Group, Starts, Granule);
    for (MemoryUse Access : Group.Accesses)
      if (Error E =
              rewrite(R, Access, Offsets.offsetOf(Access.pointer()), Granule))
        return E;
    Offsets.finish();
    return Error::success();
  }

  Error rewriteTagged(const TaggedAccess &Access) {
    FoldingBuilder B(Access.I);
    Value *Address =
        B.CreatePtrToInt(MemoryUse(*Access.I).pointer(), AddressTy);
    Value *Offset =
        B.CreateTrunc(B.CreateAnd(Address, maxUIntN(TagShift)), B.getInt32Ty());
    Value *Tag = B.CreateTrunc(B.CreateLShr(Address, TagShift), B.getInt32Ty());
    SmallVector<uint32_t, 2> Tags;
    for (Region *R : Access.Choices)
      Tags.push_back(R->Address >> TagShift);
    for (auto [R, Copy] :
         zip_equal(Access.Choices, copyForEachCase(*Access.I, Tag, Tags)))
      if (Error E = rewrite(*R, MemoryUse(*Copy), Offset, /*Granule=*/1))
        return E;
    return Error::success();
  }

  Error rewriteAccesses() {
    for (const ObjectGroup &Group : Groups)
      if (Error E = rewriteGroup(Group))
        return E;
    for (const TaggedAccess &Access : reverse(TaggedAccesses))
      if (Error E = rewriteTagged(Access))
        return E;
    for (Value *Object : Objects)
      if (auto *Slot = dyn_cast<AllocaInst>(Object))
        replace(*Slot, nullptr);
    return Error::success();
  }

  Function &Entry;
  llvm::Module &M;
  const DataLayout &Layout;
  Resources &Shader;
  const Options &Opts;
  /// This builder stands before all of the kernel's own code.
  IRBuilder<> Start;
  IntegerType *AddressTy;

  SmallVector<Value *> Objects;
  SmallPtrSet<Value *, 4> MayBeNull;
  std::list<Region> Regions;
  DenseMap<Value *, Place> Places;
  /// Each of these has a region to itself, and its pointers become offsets.
  std::vector<ObjectGroup> Groups;
  /// The pointers into these become integers.
  SmallVector<Region *> Tagged;
  SmallVector<TaggedAccess> TaggedAccesses;
  DenseMap<Value *, uint64_t> Addresses;
  unsigned TagShift = 0;
};

} // namespace

Error lowerMemory(llvm::Function &Entry, Resources &Shader,
                  const Options &Opts) {
  EliminateUnreachableBlocks(Entry);
  return MemoryLowering(Entry, Shader, Opts).run();
}

} // namespace SPIRV::DXIL
