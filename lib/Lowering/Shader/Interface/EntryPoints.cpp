//===- EntryPoints.cpp - Arguments in push constants and buffers ----------===//

#include "IR/CountedLoop.h"
#include "IR/Metadata.h"
#include "Lowering/Shader/Interface/HostValues.h"
#include "Lowering/Shader/Interface/Interface.h"
#include "Lowering/Shader/Memory/Packing.h"
#include "Mapping/Calls/OperationInst.h"
#include "Mapping/ShaderIR.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

#include <array>

using namespace llvm;

namespace SPIRV {

namespace {

/// Every device has this many bytes of push constants.
constexpr uint64_t PushConstantBytes = 128;
/// Many devices have no larger uniform buffer.
constexpr uint64_t UniformBytes = 1 << 16;
constexpr uint64_t WordBytes = 4, WordsInRow = 4;

using GroupSize = std::array<Word, 3>;

std::optional<GroupSize> sizeIn(const Function &Kernel, StringRef Kind) {
  const MDNode *Node = Kernel.getMetadata(Kind);
  if (!Node)
    return std::nullopt;
  return GroupSize{wordAt(Node, 0).value_or(1), wordAt(Node, 1).value_or(1),
                   wordAt(Node, 2).value_or(1)};
}

std::optional<GroupSize> requiredSizeOf(const Function &Kernel) {
  return sizeIn(Kernel, "reqd_work_group_size");
}

/// Spells the attributes of \p Kernel as clGetKernelInfo does.
std::string attributesOf(const Function &Kernel) {
  SmallVector<std::string> All;
  for (StringRef Kind : {"reqd_work_group_size", "work_group_size_hint"})
    if (std::optional<GroupSize> Size = sizeIn(Kernel, Kind))
      All.push_back((Kind + "(" + Twine((*Size)[0]) + "," + Twine((*Size)[1]) +
                     "," + Twine((*Size)[2]) + ")")
                        .str());
  StringRef Lanes = "intel_reqd_sub_group_size";
  if (std::optional<Word> Count = wordAt(Kernel.getMetadata(Lanes), 0))
    All.push_back((Lanes + "(" + Twine(*Count) + ")").str());
  return join(All, " ");
}

/// A block is an array of words, so that no value needs a storage capability,
/// and any layout of the host's can be read.
class Block {
public:
  Block(Module &M, unsigned Space, uint64_t Bytes, const Twine &Name)
      : Layout(M.getDataLayout()), HasRows(Space == ShaderSpace::Uniform) {
    Type *Element = Type::getInt32Ty(M.getContext());
    // The elements of an array in a uniform buffer are 16 bytes apart.
    if (HasRows)
      Element = FixedVectorType::get(Element, WordsInRow);
    Type *Array = ArrayType::get(
        Element, divideCeil(Bytes, Layout.getTypeAllocSize(Element)));
    Variable = createShaderVariable(M, StructType::get(Array), Space, Name);
  }

  Value *wordAt(IRBuilderBase &B, Value *Index) const {
    SmallVector<Value *> Path{B.getInt32(0), B.getInt32(0), Index};
    if (HasRows) {
      Path.back() = B.CreateLShr(Index, Log2_64(WordsInRow));
      Path.push_back(B.CreateAnd(Index, WordsInRow - 1));
    }
    return B.CreateLoad(B.getInt32Ty(),
                        B.Insert(GetElementPtrInst::Create(
                            Variable->getValueType(), Variable, Path)));
  }

  Value *read(IRBuilderBase &B, Type *Ty, uint64_t Offset) const {
    SmallVector<Value *> Words;
    for (uint64_t At = Offset / WordBytes;
         At * WordBytes < Offset + Layout.getTypeStoreSize(Ty); ++At)
      Words.push_back(wordAt(B, B.getInt32(At)));
    return Words.empty() ? PoisonValue::get(Ty)
                         : Packer{B, Layout, WordBytes}.join(
                               Ty, Words, Offset % WordBytes);
  }

  GlobalVariable *Variable;

private:
  const DataLayout &Layout;
  bool HasRows;
};

struct HostValue {
  GlobalVariable *Variable;
  ReflectionOp Kind;
  const MDNode *Description;
  uint64_t Offset = 0;
  /// These functions read the value, and those of Callers call one that does.
  DenseMap<Function *, SmallVector<Instruction *, 1>> Reads{0};
  SmallPtrSet<Function *, 4> Callers = {};

  bool isSpecialized() const {
    return tokenOf(Kind).name().starts_with("SpecConstant");
  }
  bool describesArgument() const {
    return tokenOf(Kind).operands().size() == 4;
  }
  bool isUsedBy(Function &F) const {
    return Reads.contains(&F) || Callers.contains(&F);
  }
};

class EntryPointLowering {
public:
  EntryPointLowering(Module &M, StepContext Context)
      : M(M), Layout(M.getDataLayout()), Context(Context),
        ArgumentSet(argumentSetOf(M)) {}

  void run() {
    SmallVector<Function *> Kernels;
    for (Function &F : M)
      if (isKernel(F) && !F.isDeclaration())
        Kernels.push_back(&F);
    if (Kernels.empty())
      return Context.Report.error(nullptr,
                                  "a module for Vulkan needs a kernel");
    findSpecIds();
    chooseGroupSize(Kernels);
    layOutHostValues();
    for (Function *Kernel : Kernels)
      lower(*Kernel);
    if (Context.Report.hasErrors())
      return;

    // Only now is it known in what units local memory is counted.
    lowerVariables(M, Locals, Context);
    for (auto [Parameter, Local] : zip(LocalParameters, Locals))
      reflectArgument(*Parameter, ReflectionOp::ArgumentWorkgroup,
                      {Local.SpecId, Local.ElementSize});
    if (!Context.Report.hasErrors())
      for (Function *Kernel : Kernels)
        dropParameters(*Kernel);
  }

private:
  void findSpecIds() {
    for (Function &F : M)
      if (auto What = OperationInst::declaredBy(&F);
          What && What->Opcode == Op::SpecConstant && !F.arg_empty())
        for (CallInst *Call : directCalls(F))
          if (auto *Number = dyn_cast<ConstantInt>(Call->getArgOperand(0)))
            UserSpecIds.insert(Number->getLimitedValue(UINT32_MAX));
  }

  Word takeSpecId() {
    while (UserSpecIds.contains(NextSpecId))
      ++NextSpecId;
    return NextSpecId++;
  }

  /// A specialized size holds for every entry point. Even a required size needs
  /// it, if the last group of a range may be smaller.
  void chooseGroupSize(ArrayRef<Function *> Kernels) {
    IsSizeFixed = all_of(Kernels, [](Function *Kernel) {
      return requiredSizeOf(*Kernel) &&
             Kernel->getFnAttribute("uniform-work-group-size")
                     .getValueAsString() != "false";
    });
    if (IsSizeFixed)
      return;
    DefaultSize = requiredSizeOf(*Kernels.front()).value_or(GroupSize{1, 1, 1});
    LLVMContext &C = M.getContext();
    for (auto [SpecId, Default] : zip(SizeIds, DefaultSize)) {
      SpecId = takeSpecId();
      M.getOrInsertNamedMetadata(ShaderIR::GroupSize)
          ->addOperand(MDNode::get(
              C, {Reflected(SpecId).get(C), Reflected(Default).get(C)}));
    }
    reflect(M, ReflectionOp::SpecConstantWorkgroupSize,
            {SizeIds[0], SizeIds[1], SizeIds[2]});
  }

  uint64_t place(uint64_t &End, uint64_t Size) const {
    uint64_t Offset = alignTo(End, Size % 8 ? WordBytes : 8);
    End = Offset + Size;
    return Offset;
  }

  /// The host writes these for every kernel, so they come first.
  void layOutHostValues() {
    for (GlobalVariable &Variable : M.globals()) {
      const MDNode *Description = Variable.getMetadata(HostValueKind);
      if (!Description || Variable.use_empty() ||
          Variable.getAddressSpace() != ShaderSpace::Private)
        continue;
      HostValue &Value = HostValues.emplace_back(HostValue{
          &Variable, ReflectionOp(*wordAt(Description, 0)), Description});
      SetVector<Function *> Readers;
      for (User *U : Variable.users()) {
        Readers.insert(cast<Instruction>(U)->getFunction());
        Value.Reads[cast<Instruction>(U)->getFunction()].push_back(
            cast<Instruction>(U));
      }
      for (CallInst *Call : addCallers(Readers))
        Value.Callers.insert(Call->getFunction());
    }
    // Pointers go first, so that their alignment leaves no gap.
    auto RankOf = [](const HostValue &Value) {
      return std::tuple(!Value.Variable->getValueType()->isPointerTy(),
                        Value.Kind, Value.Variable->getName());
    };
    sort(HostValues, [&](const HostValue &Left, const HostValue &Right) {
      return RankOf(Left) < RankOf(Right);
    });
    for (HostValue &Value : HostValues) {
      if (Value.Kind == ReflectionOp::SpecConstantWorkDim)
        reflect(M, Value.Kind, {DimensionsId = takeSpecId()});
      if (Value.isSpecialized() || Value.describesArgument())
        continue;
      uint64_t Size = Layout.getTypeStoreSize(Value.Variable->getValueType());
      Value.Offset = place(CommonBytes, Size);
      SmallVector<Reflected> Operands{Value.Offset, Size};
      if (Metadata *Detail = operandAt(Value.Description, 1))
        Operands.push_back(Detail);
      reflect(M, Value.Kind, Operands);
    }
  }

  Value *specialized(IRBuilderBase &B, Function &Kernel, ReflectionOp Kind) {
    if (Kind == ReflectionOp::SpecConstantWorkDim)
      return readSpecConstant(B, Context.Builtins, DimensionsId, 3);
    Value *Size = PoisonValue::get(FixedVectorType::get(B.getInt32Ty(), 3));
    for (unsigned Axis = 0; Axis < 3; ++Axis) {
      Value *Extent = IsSizeFixed
                          ? B.getInt32((*requiredSizeOf(Kernel))[Axis])
                          : readSpecConstant(B, Context.Builtins, SizeIds[Axis],
                                             DefaultSize[Axis]);
      Size = B.CreateInsertElement(Size, Extent, B.getInt32(Axis));
    }
    return Size;
  }

  /// An entry point uses only its own push constants, so it hands the values to
  /// its callees in private variables.
  void giveHostValues(IRBuilderBase &B, Function &Kernel, const Block &Pushed) {
    for (HostValue &Given : HostValues) {
      if (!Given.isUsedBy(Kernel))
        continue;
      Value *Read =
          Given.isSpecialized()
              ? specialized(B, Kernel, Given.Kind)
              : Pushed.read(B, Given.Variable->getValueType(), Given.Offset);
      if (Given.Callers.contains(&Kernel))
        B.CreateStore(Read, Given.Variable);
      for (Instruction *Load : Given.Reads.lookup(&Kernel))
        replace(*Load, Read);
    }
  }

  static bool isLocal(const Argument &Parameter) {
    return Parameter.getType()->isPointerTy() &&
           Parameter.getType()->getPointerAddressSpace() == AddressSpace::Local;
  }

  /// Returns the bytes that the host copies, or zero if it copies none.
  uint64_t sizeOf(const Argument &Parameter) const {
    if (isLocal(Parameter) || Parameter.getType()->isTargetExtTy())
      return 0;
    Type *Copied = Parameter.getPointeeInMemoryValueType();
    return Layout.getTypeAllocSize(Copied ? Copied : Parameter.getType());
  }

  /// Reads members where they are, unless their offsets vary or escape.
  void giveStruct(IRBuilderBase &B, Argument &Parameter, const Block &From,
                  uint64_t Offset) {
    uint64_t Size = sizeOf(Parameter);
    SmallVector<std::pair<Value *, APInt>> Places{{&Parameter, APInt(64, 0)}};
    SmallVector<std::pair<LoadInst *, uint64_t>> Loads;
    bool NeedsCopy = false;
    while (!Places.empty() && !NeedsCopy) {
      auto [Pointer, Start] = Places.pop_back_val();
      for (User *U : Pointer->users()) {
        APInt At = Start;
        auto *GEP = dyn_cast<GetElementPtrInst>(U);
        auto *Load = dyn_cast<LoadInst>(U);
        if (GEP && GEP->accumulateConstantOffset(Layout, At))
          Places.emplace_back(GEP, At);
        else if (Load && At.ule(Size) && !Load->getType()->isTargetExtTy() &&
                 (At + Layout.getTypeStoreSize(Load->getType())).ule(Size))
          Loads.emplace_back(Load, At.getZExtValue());
        else
          NeedsCopy = true;
      }
    }
    if (!NeedsCopy) {
      for (auto [Load, At] : Loads) {
        FoldingBuilder AtLoad(Load);
        replace(*Load, From.read(AtLoad, Load->getType(), Offset + At));
      }
      return Parameter.replaceAllUsesWith(
          PoisonValue::get(Parameter.getType()));
    }

    // Every work-item has the same index here, as push constants require.
    uint64_t Words = divideCeil(Size, WordBytes);
    Value *Copy = createLocal(
        *Parameter.getParent(), ArrayType::get(B.getInt32Ty(), Words),
        std::max(Parameter.getPointerAlignment(Layout), Align(WordBytes)),
        Parameter.getName());
    Instruction *Next = &*B.GetInsertPoint();
    IRBuilder<> InLoop(Next);
    Value *Index = insertCountedLoop(InLoop, B.getInt32(Words));
    Value *Read = From.wordAt(
        InLoop, InLoop.CreateAdd(Index, B.getInt32(Offset / WordBytes)));
    InLoop.CreateStore(Read, InLoop.CreateGEP(B.getInt32Ty(), Copy, Index));
    B.SetInsertPoint(Next);
    Parameter.replaceAllUsesWith(
        B.CreateAddrSpaceCast(Copy, Parameter.getType()));
  }

  void giveLocal(Argument &Parameter) {
    Type *Bytes = ArrayType::get(Type::getInt8Ty(M.getContext()), 0);
    GlobalVariable *Object = createShaderVariable(M, Bytes, AddressSpace::Local,
                                                  Parameter.getName());
    Object->setAlignment(Parameter.getParamAlign());
    Parameter.replaceAllUsesWith(Object);
    Locals.push_back({Object, takeSpecId()});
    LocalParameters.push_back(&Parameter);
  }

  /// Returns the offset of each argument, if they start at \p End.
  SmallVector<uint64_t> layOutArguments(Function &Kernel, uint64_t &End) const {
    SmallVector<uint64_t> Offsets;
    for (Argument &Parameter : Kernel.args())
      Offsets.push_back(sizeOf(Parameter) ? place(End, sizeOf(Parameter)) : 0);
    return Offsets;
  }

  void giveArguments(IRBuilderBase &B, Function &Kernel, const Block &From,
                     ArrayRef<uint64_t> Offsets, bool ArePushed) {
    for (auto [Parameter, Offset] : zip(Kernel.args(), Offsets)) {
      Type *Ty = Parameter.getType();
      uint64_t Size = sizeOf(Parameter);
      bool IsStruct = Parameter.hasPointeeInMemoryValueAttr();
      bool IsPointer = Ty->isPointerTy() && !IsStruct;
      if (isLocal(Parameter))
        giveLocal(Parameter);
      else if (Ty->isTargetExtTy() && !Parameter.use_empty())
        Context.Report.error(&Kernel,
                             "Vulkan has no argument of type " + printed(*Ty));
      else if (!Size)
        Parameter.replaceAllUsesWith(PoisonValue::get(Ty));
      else if (IsStruct)
        giveStruct(B, Parameter, From, Offset);
      else if (!Parameter.use_empty())
        Parameter.replaceAllUsesWith(From.read(B, Ty, Offset));

      if (Size && ArePushed)
        reflectArgument(Parameter,
                        IsPointer ? ReflectionOp::ArgumentPointerPushConstant
                                  : ReflectionOp::ArgumentPodPushConstant,
                        {Offset, Size});
      else if (Size)
        reflectArgument(Parameter,
                        IsPointer ? ReflectionOp::ArgumentPointerUniform
                                  : ReflectionOp::ArgumentPodUniform,
                        {ArgumentSet, Kernel.arg_size(), Offset, Size});
    }
  }

  void reflectKernel(Function &Kernel) {
    constexpr Word MayUsePrintf = 1;
    bool Prints = any_of(HostValues, [&](const HostValue &Value) {
      return Value.Kind == ReflectionOp::PrintfBufferPointerPushConstant &&
             Value.isUsedBy(Kernel);
    });
    StringRef Name = GlobalValue::dropLLVMManglingEscape(Kernel.getName());
    reflect(M, ReflectionOp::Kernel,
            {Kernel, MDString::get(M.getContext(), Name), Kernel.arg_size(),
             Prints ? MayUsePrintf : 0,
             MDString::get(M.getContext(), attributesOf(Kernel))});
    if (std::optional<GroupSize> Size = requiredSizeOf(Kernel))
      reflect(M, ReflectionOp::PropertyRequiredWorkgroupSize,
              {Kernel, (*Size)[0], (*Size)[1], (*Size)[2]});
  }

  void lower(Function &Kernel) {
    reflectKernel(Kernel);
    uint64_t PushedBytes = CommonBytes;
    for (HostValue &Value : HostValues)
      if (Value.describesArgument() && Value.isUsedBy(Kernel)) {
        Value.Offset = place(PushedBytes, WordBytes);
        reflect(
            M, Value.Kind,
            {Kernel, operandAt(Value.Description, 1), Value.Offset, WordBytes});
      }
    uint64_t End = PushedBytes;
    SmallVector<uint64_t> Offsets = layOutArguments(Kernel, End);
    bool ArePushed = End <= PushConstantBytes;
    if (ArePushed)
      PushedBytes = End;
    else
      Offsets = layOutArguments(Kernel, End = 0);
    if (PushedBytes > PushConstantBytes)
      return Context.Report.error(
          &Kernel, "the kernel asks about more images and samplers than " +
                       Twine(PushConstantBytes) +
                       " bytes of push constants can describe");
    if (End > UniformBytes)
      return Context.Report.error(&Kernel, "the arguments have more than " +
                                               Twine(UniformBytes) + " bytes");

    // The host's values may be loaded first of all, so this marks the place.
    BasicBlock &Entry = Kernel.front();
    Instruction *Mark = new FenceInst(M.getContext(), AtomicOrdering::Acquire,
                                      SyncScope::SingleThread, Entry.begin());
    FoldingBuilder B(Mark);
    Block Pushed(M, ShaderSpace::PushConstant, PushedBytes, "pushed");
    giveHostValues(B, Kernel, Pushed);
    if (ArePushed) {
      giveArguments(B, Kernel, Pushed, Offsets, ArePushed);
    } else {
      Block Buffer(M, ShaderSpace::Uniform, End, "arguments");
      bindResource(*Buffer.Variable, ArgumentSet, Kernel.arg_size());
      giveArguments(B, Kernel, Buffer, Offsets, ArePushed);
    }
    Mark->eraseFromParent();
  }

  void dropParameters(Function &Kernel) {
    Function *Entry = redeclareFunction(
        Kernel, FunctionType::get(Kernel.getReturnType(), /*isVarArg=*/false));
    Entry->splice(Entry->end(), &Kernel);
    Entry->clearMetadata();
    Entry->setSubprogram(Kernel.getSubprogram());
    if (IsSizeFixed)
      Entry->setMetadata("reqd_work_group_size",
                         Kernel.getMetadata("reqd_work_group_size"));
    Kernel.replaceAllUsesWith(Entry);
    Kernel.eraseFromParent();
  }

  Module &M;
  const DataLayout &Layout;
  StepContext Context;
  Word ArgumentSet;

  DenseSet<uint64_t> UserSpecIds;
  Word NextSpecId = 0, DimensionsId = 0;
  bool IsSizeFixed = false;
  GroupSize SizeIds = {}, DefaultSize = {};

  std::vector<HostValue> HostValues;
  uint64_t CommonBytes = 0;
  SmallVector<LocalArgument> Locals;
  SmallVector<Argument *> LocalParameters;
};

} // namespace

void lowerEntryPoints(Module &M, StepContext Context) {
  EntryPointLowering(M, Context).run();
}

} // namespace SPIRV
