//===- ConstantWriter.cpp - The bytes of a constant -----------------------===//

#include "Lowering/Shader/Memory/ConstantWriter.h"

#include "Lowering/Shader/Memory/Packing.h"

#include "llvm/IR/GlobalVariable.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace SPIRV {

std::optional<Relocatable> ConstantWriter::evaluate(Constant &C,
                                                    unsigned Depth) const {
  constexpr unsigned Deepest = 64;
  unsigned Width = Layout.getTypeSizeInBits(C.getType());
  if (isa<ConstantPointerNull, UndefValue>(C))
    return Relocatable{APInt(Width, 0)};
  if (auto *Number = dyn_cast<ConstantInt>(&C))
    return Relocatable{Number->getValue()};
  if (auto *Float = dyn_cast<ConstantFP>(&C))
    return Relocatable{Float->getValueAPF().bitcastToAPInt()};
  if (auto *Variable = dyn_cast<GlobalVariable>(&C); Variable && AddressOf)
    if (std::optional<uint64_t> Address = AddressOf(*Variable))
      return Relocatable{APInt(Width, *Address), Relocate ? 1 : 0};
  auto *Expression = dyn_cast<ConstantExpr>(&C);
  if (!Expression || Depth == Deepest || C.getType()->isVectorTy())
    return std::nullopt;
  auto First = evaluate(*Expression->getOperand(0), Depth + 1);
  if (!First)
    return First;
  if (auto *GEP = dyn_cast<GEPOperator>(Expression))
    return GEP->accumulateConstantOffset(Layout, First->Number) ? First
                                                                : std::nullopt;
  if (Expression->isCast() && (Width == 64 || !First->Bases))
    return Relocatable{First->Number.zextOrTrunc(Width), First->Bases};
  bool Subtracts = Expression->getOpcode() == Instruction::Sub;
  if (!Subtracts && Expression->getOpcode() != Instruction::Add)
    return std::nullopt;
  auto Second = evaluate(*Expression->getOperand(1), Depth + 1);
  if (!Second)
    return Second;
  return Subtracts ? Relocatable{First->Number - Second->Number,
                                 First->Bases - Second->Bases}
                   : Relocatable{First->Number + Second->Number,
                                 First->Bases + Second->Bases};
}

bool ConstantWriter::write(Constant &C, MutableArrayRef<uint8_t> Bytes,
                           uint64_t Offset) const {
  Type *Ty = C.getType();
  if (isa<UndefValue>(C) || C.isNullValue())
    return true;
  if (Ty->isAggregateType() || Ty->isVectorTy())
    return all_of(enumerate(partsOf(Ty, Layout)), [&](auto Entry) {
      Constant *Element = C.getAggregateElement(Entry.index());
      return Element && write(*Element, Bytes, Offset + Entry.value().Offset);
    });
  std::optional<Relocatable> Value = evaluate(C);
  if (!Value || (Value->Bases != 0 && Value->Bases != 1) ||
      (Value->Bases && !Value->Number.isIntN(32)))
    return false;
  uint64_t Size = Layout.getTypeStoreSize(Ty);
  if (Value->Bases) {
    Relocate(Value->Number.getZExtValue(), Offset, Size);
    return true;
  }
  APInt Bits = Value->Number.zext(8 * Size);
  for (uint64_t At = 0; At < Size; ++At)
    Bytes[Offset + At] = Bits.extractBitsAsZExtValue(8, 8 * At);
  return true;
}

} // namespace SPIRV
