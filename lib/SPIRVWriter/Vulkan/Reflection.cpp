//===- Reflection.cpp - Tells the host about the interface ----------------===//

#include "IR/Metadata.h"
#include "Mapping/ShaderIR.h"
#include "SPIRVWriter/Emit/Code/Calls.h"
#include "SPIRVWriter/Vulkan/ShaderWriter.h"

using namespace llvm;

namespace SPIRV {

namespace {

class ReflectionWriter {
public:
  explicit ReflectionWriter(ModuleWriter &W) : W(W) {}

  /// An instruction that is about a kernel names its Kernel instruction, so
  /// those come first.
  void run() {
    auto Nodes = namedNodes(W.M, ShaderIR::Reflection);
    // Version 6 added only NormalizedSamplerMaskPushConstant.
    bool IsSixth = any_of(Nodes, [](const MDNode *Node) {
      return kindOf(*Node) == ReflectionOp::NormalizedSamplerMaskPushConstant;
    });
    Set = OpExtInstImport::create(
        W.B, (ReflectionSetPrefix + (IsSixth ? "6" : "5")).str());
    Builder::InsertionGuard Elsewhere(W.B, Made);
    for (bool OfKernels : {true, false})
      for (const MDNode *Node : Nodes)
        if ((kindOf(*Node) == ReflectionOp::Kernel) == OfKernels)
          write(*Node);
    for (const Inst *I : Made)
      W.Out.append(Section::Trailer, I);
  }

private:
  static ReflectionOp kindOf(const MDNode &Node) {
    return ReflectionOp(*wordAt(&Node, 0));
  }

  Id write(const MDNode &Node) {
    if (Id Known = Written.lookup(&Node))
      return Known;
    bool Declares = kindOf(Node) == ReflectionOp::Kernel;
    Words Operands{Set, kindOf(Node)};
    for (unsigned At = 1; At < Node.getNumOperands(); ++At)
      if (const auto *Kernel = constantAt<Function>(&Node, At))
        Operands.add(Declares ? W.Functions.get(*Kernel).Function
                              : Kernels.lookup(Kernel));
      else if (std::optional<Word> Number = wordAt(&Node, At))
        Operands.add(W.integer(*Number));
      else if (const MDNode *Inner = nodeAt(&Node, At))
        Operands.add(write(*Inner));
      else
        Operands.add(
            OpString::create(W.B, textAt(&Node, At).split('\0').first));
    Id Result = W.B.emit(Op::ExtInst, OpTypeVoid::create(W.B), Operands);
    if (Declares)
      Kernels[constantAt<Function>(&Node, 1)] = Result;
    return Written[&Node] = Result;
  }

  ModuleWriter &W;
  Id Set = 0;
  InstList Made;
  DenseMap<const MDNode *, Id> Written;
  DenseMap<const Function *, Id> Kernels;
};

} // namespace

static void writeGroupSize(ModuleWriter &W) {
  Type *Extent = Type::getInt32Ty(W.Context);
  SmallVector<Id, 3> Axes;
  for (const MDNode *Axis : namedNodes(W.M, ShaderIR::GroupSize))
    Axes.push_back(writeSpecConstant(W, *constantAt<ConstantInt>(Axis, 0),
                                     *constantAt(Axis, 1), Extent));
  if (Axes.empty())
    return;
  Id Size = OpConstantComposite::create(
      W.B, W.Types.get(FixedVectorType::get(Extent, 3)), Axes);
  OpDecorate::create(W.B, Size, Decoration::BuiltIn, {BuiltIn::WorkgroupSize});
}

void ShaderWriter::finish() {
  W.Current = nullptr;
  // Before SPIR-V 1.6, the host has to ask for the full sub-groups that
  // matrices need (VUID-RuntimeSpirv-OpTypeCooperativeMatrixKHR-10770).
  if (W.HasCooperativeMatrices && W.Allowed.allows(VersionNumber::SPIRV_1_6))
    W.Out.Version = VersionNumber::SPIRV_1_6;
  writeGroupSize(W);
  ReflectionWriter(W).run();
}

} // namespace SPIRV
