//===- FunctionWriter.h - Emits the bodies of functions -------------------===//

#ifndef SPIRVWRITER_EMIT_CODE_FUNCTIONWRITER_H
#define SPIRVWRITER_EMIT_CODE_FUNCTIONWRITER_H

#include "SPIRVWriter/Emit/ModuleWriter.h"
#include "SPIRVWriter/Extensions/FPGALoopControls.h"

#include "llvm/IR/Instructions.h"

namespace SPIRV {

namespace compat {
class BlockNumbers;
} // namespace compat

/// One object writes all bodies, so that its tables are allocated once. Each
/// write... member returns the id of the instruction's value, if it has one.
class FunctionWriter final : public ValueWriter {
public:
  explicit FunctionWriter(ModuleWriter &W) : ValueWriter(W), B(W.B) {}

  InstList write(const llvm::Function &F);

  Id valueOf(const llvm::Value *V) override;
  Id compute(Op Opcode, Id Type, const Words &Operands) override {
    return B.emit(Opcode, Type, Operands);
  }
  Id typeOf(const llvm::Value &V) { return W.Types.get(V.getType()); }
  Id labelOf(const llvm::BasicBlock *Block) { return infoOf(Block).Label; }
  /// Creates a variable at the start of the function.
  Id createLocal(Id Held);
  /// Builds a struct, array or vector from \p Members.
  Id construct(Id Type, llvm::ArrayRef<Id> Members);
  /// Builds a vector of type \p Ty with \p Scalar in each lane.
  Id splat(llvm::Type *Ty, Id Scalar);
  /// Notes that this function uses a function or a global variable.
  void noteUse(Id Used) { W.Uses.add(Function, Used); }

  /// Notes that this function runs code from outside the module.
  void noteUnknownCode() { Arithmetic = FloatArithmetic::Unknown; }

  Builder &B;

private:
  struct PhiInput {
    const llvm::PHINode *Phi;
    const llvm::Value *Incoming;
  };
  struct BlockInfo {
    /// This is zero for an unreachable block.
    Id Label = 0;
    unsigned Predecessors = 0, WrittenPredecessors = 0;
    /// This is the predecessor that was counted last. A switch has an edge for
    /// each case, but counts only once.
    Id CountedFrom = 0;
    /// These are the values that this block gives to its successors' phis.
    llvm::SmallVector<PhiInput, 0> Outputs;
  };
  struct LoopHeader {
    Id Merge, Continue;
    MaskOperand Control;
    IndependentArrays Arrays;
    OpLoopMerge *Made = nullptr;
  };

  // FunctionWriter.cpp
  BlockInfo &infoOf(const llvm::BasicBlock *Block);
  void prepareBlocks(llvm::ArrayRef<const llvm::BasicBlock *> Order);
  void writeBlock(const llvm::BasicBlock &Block);
  void writeAndDecorate(const llvm::Instruction &I);
  Id writeForShader(const llvm::Instruction &I);

  // ControlFlow.cpp
  void findSharedEdges(const llvm::SwitchInst &Switch);
  void writePhiInputs(const llvm::BasicBlock &Block);
  Id writePhi(const llvm::PHINode &Phi);
  Id writeReturn(const llvm::ReturnInst &Return);
  Id writeBranch(const llvm::Instruction &Branch);
  Id writeSwitch(const llvm::SwitchInst &Switch);

  // Loops.cpp
  void findHintedLoops(const llvm::Function &F);

  // Instructions.cpp
  Id writeInstruction(const llvm::Instruction &I);
  void noteArithmetic(const llvm::Instruction &I, const Inst &Made);
  Id writeCompare(const llvm::CmpInst &Compare);
  Id writePointerCompare(const llvm::CmpInst &Compare);
  Id writeSelect(const llvm::SelectInst &Select);
  Id writeExtractElement(const llvm::ExtractElementInst &Extract);
  Id writeInsertElement(const llvm::InsertElementInst &Insert);
  Id writeShuffle(const llvm::ShuffleVectorInst &Shuffle);

  /// These describe the current function.
  Id Function = 0, ReturnType = 0;
  unsigned Arithmetic = 0;
  InstList Variables, Code;
  llvm::DenseMap<const llvm::Value *, Id> Values;
  llvm::DenseMap<const llvm::PHINode *, OpPhi *> Phis;
  const compat::BlockNumbers *NumberOf = nullptr;
  /// The index is the block's number.
  std::vector<BlockInfo> Blocks;
  llvm::MapVector<const llvm::BasicBlock *, LoopHeader> LoopHeaders;
  /// This maps each block that the current switch reaches through an
  /// intermediate block to the label of that intermediate block.
  llvm::MapVector<const llvm::BasicBlock *, Id> SharedEdges;
  /// These are the merge blocks of loops that have no exit of their own.
  llvm::SmallVector<Id> UnreachableMerges;
};

/// Returns the hints in the !llvm.loop \p Properties, which may be null.
MaskOperand loopControlOf(const ModuleWriter &W,
                          const llvm::MDNode *Properties);

} // namespace SPIRV

#endif // SPIRVWRITER_EMIT_CODE_FUNCTIONWRITER_H
