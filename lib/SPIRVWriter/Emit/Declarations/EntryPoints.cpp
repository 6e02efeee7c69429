//===- EntryPoints.cpp - Kernels, their modes and their interfaces --------===//

#include "SPIRVWriter/Emit/Declarations/EntryPoints.h"

#include "IR/Metadata.h"
#include "Mapping/MetadataRules.h"
#include "SPIRVWriter/Emit/Declarations/Decorations.h"
#include "SPIRVWriter/Emit/ModuleWriter.h"
#include "SPIRVWriter/Emit/ShaderSeams.h"
#include "SPIRVWriter/Extensions/Extensions.h"

using namespace llvm;

namespace SPIRV {

void EntryPointWriter::collect() {
  for (const Function &F : W.M)
    if (F.getCallingConv() == CallingConv::SPIR_KERNEL && !F.isDeclaration())
      Kernels.insert(&F);
  collectStructors("llvm.global_ctors", ExecutionMode::Initializer);
  collectStructors("llvm.global_dtors", ExecutionMode::Finalizer);
}

void EntryPointWriter::collectStructors(StringRef List, ExecutionMode Mode) {
  const GlobalVariable *Entries = W.M.getNamedGlobal(List);
  if (!Entries || !Entries->hasInitializer() || isTableOfStructors(W, *Entries))
    return;
  // Lowering has left one kernel in the list.
  const Constant *Row = Entries->getInitializer()->getAggregateElement(0U);
  const auto &Kernel = *cast<Function>(Row->getOperand(1)->stripPointerCasts());
  W.Current = &Kernel;
  OpExecutionMode::create(W.B, W.Functions.get(Kernel).Function, Mode);
}

void EntryPointWriter::write() {
  for (const Function *Kernel : Kernels) {
    W.Current = Kernel;
    if (!Kernel->getReturnType()->isVoidTy())
      W.error("a kernel cannot return a value");
    Functions.push_back(W.Functions.get(*Kernel).Function);
    OpEntryPoint::create(W.B, W.Env.Execution, Functions.back(),
                         W.symbolName(*Kernel), {});
    writeModes(*Kernel, Functions.back());
    if (W.Shader)
      W.Shader->writeModes(*Kernel, Functions.back());
    if (W.UsesPoison)
      OpExecutionMode::create(W.B, Functions.back(),
                              ExecutionMode::ArithmeticPoisonKHR);
    if (W.Opts.shouldPreserveOCLKernelArgTypeMetadataThroughString())
      writeArgumentStrings(*Kernel);
  }
  writeListedModes();
  writeContraction();
  if (W.UsesFloatControls2)
    replaceDeprecatedModes(W);
}

/// The high half holds the lane count, and the low half the data type (SPIR-V,
/// Execution Mode, VecTypeHint).
static std::optional<Word> encodeVecTypeHint(const Constant *Example) {
  if (!Example)
    return std::nullopt;
  Type *Ty = Example->getType();
  ArrayRef<unsigned> Widths(VecTypeHintWidths);
  Widths = Ty->isFPOrFPVectorTy() ? Widths.drop_front(FirstFloatVecTypeHint)
                                  : Widths.take_front(FirstFloatVecTypeHint);
  const unsigned *Found = find(Widths, Ty->getScalarSizeInBits());
  if (Found == Widths.end())
    return std::nullopt;
  auto *Vector = dyn_cast<FixedVectorType>(Ty);
  return (Vector ? Vector->getNumElements() << 16 : 0) |
         Word(Found - VecTypeHintWidths);
}

void EntryPointWriter::writeModes(const Function &Kernel, Id Function) {
  SmallDenseMap<Word, const MDNode *, 4> Given;
  for (auto [Name, Mode] : ExecutionModeRules) {
    const MDNode *Node = Kernel.getMetadata(Name);
    if (!Node)
      continue;
    if (Given.try_emplace(Word(Mode), Node).first->second != Node)
      W.error("the kernel's metadata gives two values for " + describe(Mode));
    // SYCL leaves out the dimensions that a kernel does not have.
    Words Parameters;
    for (unsigned At = 0; At < tokenOf(Mode).operands().size(); ++At) {
      std::optional<Word> Number = wordAt(Node, At);
      if (!Number && (At == 0 || At < Node->getNumOperands()))
        W.error("!" + Name + " must hold integers");
      Parameters.add(Number.value_or(1));
    }
    if (Mode == ExecutionMode::SubgroupSize &&
        Parameters[0] == PrimarySubgroupSize.InLLVM &&
        W.Allowed.allows(ExecutionMode::NamedSubgroupSizeINTEL))
      writeMode(W, Function, ExecutionMode::NamedSubgroupSizeINTEL,
                {PrimarySubgroupSize.InSPIRV});
    else
      writeMode(W, Function, Mode, Parameters);
  }
  writeKernelInterface(W, Kernel, Function);
  writeRegisterLimit(W, Kernel, Function);
  if (std::optional<Word> Hint =
          encodeVecTypeHint(constantAt(Kernel.getMetadata("vec_type_hint"), 0)))
    OpExecutionMode::create(W.B, Function, ExecutionMode::VecTypeHint, {*Hint});
}

/// Each node of !spirv.ExecutionMode holds a kernel, a mode and its parameters.
void EntryPointWriter::writeListedModes() {
  for (const MDNode *Node : namedNodes(W.M, "spirv.ExecutionMode")) {
    const auto *Kernel = constantAt<Function>(Node, 0);
    if (!Kernel || !contains(*Kernel))
      continue;
    W.Current = Kernel;
    std::optional<Word> Number = wordAt(Node, 1);
    const Token *Mode =
        Number ? findToken(OperandKind::ExecutionMode, *Number) : nullptr;
    if (!Mode)
      W.error("!spirv.ExecutionMode names no known mode");
    else if (W.Shader &&
             ExecutionMode(*Number) == ExecutionMode::ContractionOff)
      continue;
    else if (W.Shader &&
             ExecutionMode(*Number) == ExecutionMode::RoundingModeRTZ)
      W.error("a shader rounds to nearest, so it cannot have RoundingModeRTZ");
    else if (auto Parameters = parametersFromMetadata(W, *Mode, *Node, 2))
      writeMode(W, W.Functions.get(*Kernel).Function, ExecutionMode(*Number),
                *Parameters);
  }
}

/// In the graph of uses, this plus a set of flags stands for that arithmetic.
static constexpr Id FirstArithmetic = Id(1) << 31;

void EntryPointWriter::noteArithmetic(Id Function, unsigned Kinds) {
  if (Kinds && !Kernels.empty())
    W.Uses.add(Function, FirstArithmetic + Kinds);
}

/// SPIR-V contracts unless a kernel forbids it, and LLVM only where flags allow
/// it. A driver may bring any multiplication in a call tree next to any
/// addition, by inlining and by promoting variables.
void EntryPointWriter::writeContraction() {
  FPContractMode Mode = W.Opts.getFPContractMode();
  // A shader forbids contraction on each instruction instead.
  if (Mode == FPContractMode::Fast || W.Shader)
    return;
  auto Reached = W.Uses.reachFrom(
      Functions, [](Id Used) { return Used >= FirstArithmetic; });
  for (auto [Function, Sets] : zip(Functions, Reached)) {
    unsigned Kinds = 0;
    for (Id Set : Sets)
      Kinds |= Set - FirstArithmetic;
    bool IsStrict = (Kinds & FloatArithmetic::AddsStrictly) ||
                    ((Kinds & FloatArithmetic::MultipliesStrictly) &&
                     (Kinds & FloatArithmetic::Adds));
    if (Mode == FPContractMode::Off || IsStrict)
      OpExecutionMode::create(W.B, Function, ExecutionMode::ContractionOff);
  }
}

void EntryPointWriter::writeArgumentStrings(const Function &Kernel) {
  for (StringRef Kind : {"kernel_arg_type", "kernel_arg_type_qual"}) {
    const MDNode *Node = Kernel.getMetadata(Kind);
    if (!Node)
      continue;
    std::string Text = (Kind + "." + W.symbolName(Kernel) + ".").str();
    for (unsigned At = 0; At < Node->getNumOperands(); ++At)
      Text += (textAt(Node, At).split('\0').first + ",").str();
    OpString::create(W.B, Text);
  }
}

void EntryPointWriter::addInterfaces() {
  bool ListsAll = W.Out.Version >= VersionNumber::SPIRV_1_4;
  auto Interfaces = W.Uses.reachFrom(Functions, [&](Id Used) {
    const auto *Variable = W.Out.find<OpVariable>(Used);
    return Variable &&
           (ListsAll || Variable->storage() == StorageClass::Input ||
            Variable->storage() == StorageClass::Output);
  });

  W.Out.clear(Section::EntryPoints);
  for (auto [Kernel, Function, Interface] : zip(Kernels, Functions, Interfaces))
    OpEntryPoint::create(W.B, W.Env.Execution, Function, W.symbolName(*Kernel),
                         Interface);
}

} // namespace SPIRV
