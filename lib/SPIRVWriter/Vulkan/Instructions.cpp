//===- Instructions.cpp - Addressing, merges and GLSL.std.450 -------------===//

#include "IR/Metadata.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/ShaderIR.h"
#include "SPIRVWriter/Emit/Code/Calls.h"
#include "SPIRVWriter/Emit/Code/FunctionWriter.h"
#include "SPIRVWriter/Vulkan/ShaderWriter.h"

using namespace llvm;

namespace SPIRV {

Id ShaderWriter::address(FunctionWriter &F, const Value &Pointer, Id Pointee) {
  unsigned Space = Pointer.getType()->getPointerAddressSpace();
  Id Given = F.valueOf(&Pointer);
  if (Space >= ShaderSpace::Function)
    return Given;
  return F.B.emit(
      Op::ConvertUToPtr,
      W.Types.pointerTo(Pointee, StorageClass::PhysicalStorageBuffer), {Given});
}

/// Lowering has left only paths into a variable, whose first index is zero.
static Id writeElement(FunctionWriter &F, const GetElementPtrInst &GEP) {
  Words Operands{F.valueOf(GEP.getPointerOperand())};
  for (const Value *Index : drop_begin(GEP.indices()))
    Operands.add(F.valueOf(Index));
  Id Element = F.W.Types.get(GEP.getResultElementType());
  return F.B.emit(Op::AccessChain,
                  F.W.Types.pointerLike(GEP.getType(), Element), Operands);
}

static void writeMerge(FunctionWriter &F, const Instruction &Branch) {
  const MDNode *Blocks = Branch.getMetadata(ShaderIR::Merge);
  if (!Blocks)
    return;
  auto LabelAt = [&](unsigned At) {
    return F.labelOf(constantAt<BlockAddress>(Blocks, At)->getBasicBlock());
  };
  if (Blocks->getNumOperands() == 1) {
    F.B.emit(Op::SelectionMerge, 0, {LabelAt(0), 0});
    return;
  }
  OpLoopMerge::create(
      F.B, LabelAt(0), LabelAt(1),
      loopControlOf(F.W, Branch.getMetadata(LLVMContext::MD_loop)));
}

std::optional<Id> ShaderWriter::writeBuiltin(FunctionWriter &F,
                                             const CallInst &Call) {
  std::optional<Operation> What = Operations.calledBy(Call);
  if (!What)
    return std::nullopt;
  if (What->Opcode == Op::ControlBarrier || What->Opcode == Op::MemoryBarrier)
    return writeBarrier(F, Call, What->Opcode);
  if (std::optional<Id> Result = writeMatrixCall(F, Call, *What))
    return Result;
  if (!What->IsGLSL)
    return std::nullopt;
  if (Call.arg_size() != What->token().operands().size() ||
      Call.getType()->isVoidTy())
    return refuseBuiltin(W, What->token().name(), "has the wrong arguments");
  Words Arguments;
  for (const Value *Argument : Call.args())
    Arguments.add(F.valueOf(Argument));
  return OpExtInst::create(F.B, F.typeOf(Call), GLSLStd(What->Number),
                           Arguments);
}

std::optional<Id> ShaderWriter::writeInstruction(FunctionWriter &F,
                                                 const Instruction &I) {
  if (I.isTerminator())
    writeMerge(F, I);
  if (const auto *Call = dyn_cast<CallInst>(&I))
    return writeBuiltin(F, *Call);
  if (const auto *Slot = dyn_cast<AllocaInst>(&I))
    return F.createLocal(W.Types.get(Slot->getAllocatedType()));
  if (const auto *GEP = dyn_cast<GetElementPtrInst>(&I))
    return writeElement(F, *GEP);
  if (!isa<LoadInst, StoreInst>(I) || I.isAtomic())
    return std::nullopt;

  const Value &Pointer = *getLoadStorePointerOperand(&I);
  const auto *Store = dyn_cast<StoreInst>(&I);
  Id Type = F.typeOf(Store ? *Store->getValueOperand() : I);
  Id Address = address(F, Pointer, Type);
  MaskOperand Access = accessOf(
      I, Pointer, Store ? Store->getAlign() : cast<LoadInst>(I).getAlign());
  if (!Store)
    return OpLoad::create(F.B, Type, Address, Access);
  OpStore::create(F.B, Address, F.valueOf(Store->getValueOperand()), Access);
  return 0;
}

} // namespace SPIRV
