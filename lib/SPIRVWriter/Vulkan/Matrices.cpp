//===- Matrices.cpp - Where a shader writes matrices differently ----------===//

#include "Lowering/Matrices/MatrixIR.h"
#include "Mapping/AddressSpaces.h"
#include "SPIRV/Extensions/CooperativeMatrix.h"
#include "SPIRVWriter/Emit/Code/FunctionWriter.h"
#include "SPIRVWriter/Vulkan/ShaderWriter.h"

using namespace llvm;

namespace SPIRV {

/// In a shader, the pointer must lead into an array
/// (SPV_KHR_cooperative_matrix, OpCooperativeMatrixLoadKHR).
Id ShaderWriter::firstElementAt(FunctionWriter &F, const Value &Address,
                                Type *Unit) {
  Id Element = W.Types.get(Unit);
  Id &Block = ArrayBlocks[Element];
  if (!Block) {
    Id Array = W.B.declare(Op::TypeRuntimeArray, 0, {Element});
    OpDecorate::create(W.B, Array, Decoration::ArrayStride,
                       {W.DL.getTypeAllocSize(Unit).getFixedValue()});
    Block = OpTypeStruct::create(W.B, Array);
    OpDecorate::create(W.B, Block, Decoration::Block);
    OpMemberDecorate::create(W.B, Block, 0, Decoration::Offset, {0});
  }
  Id Whole = address(F, Address, Block), Zero = W.integer(0);
  return F.B.emit(
      Op::AccessChain,
      W.Types.pointerTo(Element, StorageClass::PhysicalStorageBuffer),
      {Whole, Zero, Zero});
}

Id ShaderWriter::writeMatrixAccess(FunctionWriter &F, const CallInst &Call,
                                   Op Opcode) {
  MatrixAccess Access =
      *MatrixAccess::of({const_cast<CallInst *>(&Call), Opcode});
  const Value &Pointer = *Access.pointer();
  bool IsStore = Access.Form->isStore();
  bool IsLocal =
      Pointer.getType()->getPointerAddressSpace() == ShaderSpace::Workgroup;
  Words Operands{IsLocal ? F.valueOf(&Pointer)
                         : firstElementAt(F, Pointer, Access.Unit)};
  for (unsigned At = 1; At <= Access.Form->Stride; ++At)
    Operands.add(F.valueOf(Call.getArgOperand(At)));

  Word Given = Access.memoryAccess();
  Align Alignment = W.DL.getABITypeAlign(Access.Unit->getScalarType());
  if (Word Bytes = Access.literalAt(Access.Form->Stride + 2);
      (Given & MemoryAccess::Aligned) && isPowerOf2_32(Bytes))
    Alignment = std::max(Alignment, Align(Bytes));
  MaskOperand Mask = accessOf(Call, Pointer, Alignment);
  if (Given & MemoryAccess::Nontemporal)
    Mask.set(MemoryAccess::Nontemporal);
  if (Given & MemoryAccess::Volatile)
    Mask.set(MemoryAccess::Volatile);
  if (Mask.has(MemoryAccess::NonPrivatePointer) &&
      (Given & (MemoryAccess::Volatile | MemoryAccess::MakePointerAvailable |
                MemoryAccess::MakePointerVisible)))
    Mask.set(IsStore ? MemoryAccess::MakePointerAvailable
                     : MemoryAccess::MakePointerVisible,
             W.enumerant(IsLocal ? Scope::Workgroup : Scope::QueueFamily));
  Operands.add(Mask.encodeOptional());
  return F.B.emit(Opcode, IsStore ? 0 : F.typeOf(Call), Operands);
}

/// Returns the matrix \p Type, but with any integers signed.
static Id withSign(ModuleWriter &W, Id Type) {
  const auto *Matrix = W.Out.find<OpTypeCooperativeMatrix>(Type);
  const auto *Int = W.Out.find<OpTypeInt>(Matrix->component());
  if (!Int)
    return Type;
  Id Signed = OpTypeInt::create(W.B, Int->width(), /*Signedness=*/1);
  return OpTypeCooperativeMatrix::create(W.B, Signed, Matrix->shape());
}

/// Mesa converts a matrix by the signs of its types, whatever the opcode says.
static Id writeSignedConversion(FunctionWriter &F, const CallInst &Call,
                                Op Opcode) {
  auto CastTo = [&](Id Type, Id Value) {
    return F.W.Out.typeOf(Value) == Type ? Value
                                         : F.B.emit(Op::Bitcast, Type, {Value});
  };
  Id Given = F.valueOf(Call.getArgOperand(0)), Result = F.typeOf(Call);
  Id Source = CastTo(withSign(F.W, F.W.Out.typeOf(Given)), Given);
  return CastTo(Result, F.B.emit(Opcode, withSign(F.W, Result), {Source}));
}

std::optional<Id> ShaderWriter::writeMatrixCall(FunctionWriter &F,
                                                const CallInst &Call,
                                                const Operation &What) {
  if (MatrixAccessForm::find(What.Opcode))
    return writeMatrixAccess(F, Call, What.Opcode);
  if (isMatrix(Call.getType()) && !What.Rounding && !What.IsSaturated &&
      is_contained({Op::ConvertFToS, Op::ConvertSToF, Op::SConvert},
                   What.Opcode))
    return writeSignedConversion(F, Call, What.Opcode);
  return std::nullopt;
}

} // namespace SPIRV
