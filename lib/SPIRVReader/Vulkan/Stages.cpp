//===- Stages.cpp - The compute entry points, and their modes -------------===//

#include "SPIRV/DecodeStream.h"
#include "SPIRV/Limits.h"
#include "SPIRVReader/Declarations/Functions.h"
#include "SPIRVReader/Declarations/KernelMetadata.h"
#include "SPIRVReader/Declarations/Preamble.h"
#include "SPIRVReader/InputChecks.h"
#include "SPIRVReader/Selection/Reachability.h"
#include "SPIRVReader/Selection/Selection.h"
#include "SPIRVReader/Vulkan/ShaderState.h"

#include "llvm/ADT/DenseSet.h"

using namespace llvm;

namespace SPIRV {

Error inexpressible(const Twine &What) {
  return makeError(ErrorCode::UnimplementedOpCode,
                   "a kernel cannot express " + What);
}

Error needsSpecialization(const Twine &What) {
  Diagnostic Problem =
      diagnose(ErrorCode::InvalidModule,
               What + "; its specialization constants may need other values");
  Problem.Flag = "--spec-const";
  return makeError(std::move(Problem));
}

Error readShaderPreamble(ReaderState &R) {
  const OpMemoryModel &Model = OpMemoryModel::of(R.In);
  if (Model.addressing() != AddressingModel::Logical &&
      Model.addressing() != AddressingModel::PhysicalStorageBuffer64)
    return atInst(makeError(ErrorCode::InvalidAddressingModel,
                            "shaders have no addressing model " +
                                describe(Model.addressing())),
                  Model);
  setTarget(R.Out, /*IsNarrow=*/false);
  // This describes the kernel, which may need any optional feature of OpenCL C.
  constexpr Word Version30 = 300000;
  R.addNamed("spirv.MemoryModel",
             R.wordsAsNode({Word(AddressingModel::Physical64),
                            Word(MemoryModel::OpenCL)}));
  R.addNamed("spirv.Source",
             R.wordsAsNode({Word(SourceLanguage::OpenCL_C), Version30}));
  R.addNamed("opencl.spir.version", R.wordsAsNode({2, 0}));
  R.addNamed("opencl.ocl.version", R.wordsAsNode({3, 0}));
  return Error::success();
}

/// A kernel's size and arguments depend on these, whether or not it uses them.
static Error reachInterface(ReaderState &R, Reachability &Graph) {
  for (const Inst *I : R.In.section(Section::Globals)) {
    const auto *Variable = dyn_cast<OpVariable>(I);
    if (!Variable && I->result() &&
        R.In.hasDecoration(I->result(), Decoration::BuiltIn))
      Graph.reach(I->result());
    if (!Variable || !isResource(*Variable))
      continue;
    const auto *Array = R.In.find<OpTypeArray>(Variable->dataType(R.In));
    for (unsigned Level = 0; Array && Level < limits::TypeDepth; ++Level) {
      Graph.reach(Array->length());
      Array = R.In.find<OpTypeArray>(Array->element());
    }
  }
  return Graph.close();
}

/// Kernels share functions, so all round alike. One without a mode may round
/// either way.
static Error chooseRounding(ReaderState &R) {
  DenseSet<Id> Selected;
  for (const KernelEntryPoint &Kernel : R.Kernels)
    Selected.insert(Kernel.Body);
  Word ToNearest = 0, &ToZero = ShaderState::of(R).WidthsTowardsZero;
  for (const Inst *I : R.In.section(Section::ExecutionModes)) {
    const auto &Mode = *cast<OpExecutionMode>(I);
    bool IsNearest = Mode.mode() == ExecutionMode::RoundingModeRTE;
    if ((!IsNearest && Mode.mode() != ExecutionMode::RoundingModeRTZ) ||
        !Selected.contains(Mode.function()))
      continue;
    Word Width = Mode.parameters().front();
    if (!is_contained({16U, 32U, 64U}, Width))
      return atInst(invalid("the width must be 16, 32 or 64"), Mode);
    (IsNearest ? ToNearest : ToZero) |= Width;
    if (ToNearest & ToZero)
      return atInst(inexpressible("two rounding modes for floats of " +
                                  Twine(Width) + " bits in one module"),
                    Mode);
  }
  return Error::success();
}

Error selectComputeStages(ReaderState &R) {
  DenseSet<Id> Suitable;
  for (const InstList &Code : R.In.Functions)
    if (hasBody(Code) && parametersOf(Code).empty() &&
        R.In.find<OpTypeVoid>(Code.front()->type()))
      Suitable.insert(Code.front()->result());
  for (const Inst *I : R.In.section(Section::EntryPoints)) {
    const auto *Entry = dyn_cast<OpEntryPoint>(I);
    if (!Entry || Entry->model() != ExecutionModel::GLCompute)
      continue;
    if (!Suitable.contains(Entry->function()))
      return atInst(invalid("the entry point '" + Entry->name() +
                            "' is not a function that is defined here, and "
                            "takes and returns nothing"),
                    *I);
    R.Kernels.push_back({Entry, Entry->function()});
  }

  const Inst *Other = findOtherStage(R.In, ExecutionModel::GLCompute);
  if (Other && R.Kernels.empty())
    return atInst(inexpressible("the stage " +
                                describe(cast<OpEntryPoint>(Other)->model()) +
                                "; only compute shaders can be read"),
                  *Other);
  if (Error E = selectFunctions(R))
    return E;
  if (R.Kernels.empty())
    return makeError(ErrorCode::InvalidModule, "the shader has no entry point");
  if (Error E = chooseRounding(R))
    return E;
  if (!Other && R.Reached.empty()) {
    R.Reached.resize(R.In.bound(), true);
    return Error::success();
  }
  Reachability Graph(R.In, R.Reached);
  for (const KernelEntryPoint &Kernel : R.Kernels)
    Graph.reach(Kernel.Body);
  return reachInterface(R, Graph);
}

static constexpr StringLiteral GroupSizeKind = "reqd_work_group_size";

static Error requireSize(ReaderState &R, Function &Kernel,
                         ArrayRef<Constant *> Size) {
  SmallVector<Word, 3> Extents;
  for (Constant *Extent : Size) {
    const auto *Number = dyn_cast_if_present<ConstantInt>(Extent);
    if (!Number || Number->isZero() || !Number->getValue().isIntN(32))
      return needsSpecialization(
          "the work-group size is not three positive numbers");
    Extents.push_back(Number->getZExtValue());
  }
  Kernel.setMetadata(GroupSizeKind, R.wordsAsNode(Extents));
  return Error::success();
}

/// The WorkgroupSize builtin overrides the mode, whose value may then be
/// nonsense.
static Error readSizeMode(ShaderState &S, const OpExecutionMode &Mode,
                          Function &Kernel) {
  ReaderState &R = S.R;
  SmallVector<Constant *, 3> Size;
  for (Word Extent : Mode.parameters()) {
    bool IsLiteral = Mode.mode() == ExecutionMode::LocalSize;
    if (S.GroupSize || (!IsLiteral && S.Reflected && R.Deferred.count(Extent)))
      return Error::success();
    Size.push_back(IsLiteral ? R.B.getInt32(Extent) : R.findConstant(Extent));
  }
  return requireSize(R, Kernel, Size);
}

static Error readMode(ShaderState &S, const OpExecutionMode &Mode,
                      Function &Kernel) {
  switch (Mode.mode()) {
  case ExecutionMode::LocalSize:
  case ExecutionMode::LocalSizeId:
    return readSizeMode(S, Mode, Kernel);
  case ExecutionMode::DenormFlushToZero:
    return keepExecutionMode(S.R, Mode, Kernel);
  // The code has this built in.
  case ExecutionMode::RoundingModeRTZ:
  // These ask for what LLVM IR does anyway, or only give leave.
  case ExecutionMode::DenormPreserve:
  case ExecutionMode::SignedZeroInfNanPreserve:
  case ExecutionMode::RoundingModeRTE:
  case ExecutionMode::FPFastMathDefault:
  case ExecutionMode::ArithmeticPoisonKHR:
  case ExecutionMode::Shader64BitIndexingEXT:
  // The convergent attribute is all that LLVM has for these.
  case ExecutionMode::MaximallyReconvergesKHR:
  case ExecutionMode::SubgroupUniformControlFlowKHR:
  // This numbers the work-items as they are without it.
  case ExecutionMode::DerivativeGroupLinearKHR:
    return Error::success();
  default:
    return inexpressible("the execution mode " + describe(Mode.mode()));
  }
}

static Error readBuiltinSize(ShaderState &S, Id Function) {
  ReaderState &R = S.R;
  llvm::Function &Kernel = *R.findFunction(Function);
  if (S.Reflected)
    if (ArrayRef<Word> Size = S.Reflected->requiredSizeOf(Function);
        !Size.empty())
      return requireSize(R, Kernel,
                         {R.B.getInt32(Size[0]), R.B.getInt32(Size[1]),
                          R.B.getInt32(Size[2])});
  Constant *Size = R.findConstant(S.GroupSize);
  if (Size && Size->getType()->isVectorTy())
    return requireSize(R, Kernel,
                       {Size->getAggregateElement(0U),
                        Size->getAggregateElement(1U),
                        Size->getAggregateElement(2U)});
  if (S.Reflected || Kernel.hasMetadata(GroupSizeKind))
    return Error::success();
  return invalid("the entry point has no work-group size");
}

Error readShaderModes(ReaderState &R) {
  ShaderState &S = ShaderState::of(R);
  for (const Inst *I : R.In.section(Section::ExecutionModes)) {
    const auto &Mode = *cast<OpExecutionMode>(I);
    Function *F = R.findFunction(Mode.function());
    if (F && F->getCallingConv() == CallingConv::SPIR_KERNEL)
      if (Error E = readMode(S, Mode, *F))
        return atSymbol(std::move(E), Mode, *F);
  }
  for (const KernelEntryPoint &Kernel : R.Kernels)
    if (Error E = readBuiltinSize(S, Kernel.Body))
      return atSymbol(std::move(E), *Kernel.Entry,
                      *R.findFunction(Kernel.Body));
  return Error::success();
}

} // namespace SPIRV
