//===- Operands.cpp - Illegal types where only a number is meant ----------===//
//
// An index, a count, a selector or an address does not need its own width. Once
// it is extended or truncated, only that cast is left to legalize.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Types/Steps.h"
#include "Lowering/Types/Storage.h"

#include "llvm/Analysis/Utils/Local.h"
#include "llvm/IR/InstVisitor.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {
namespace {

class OperandNormalizer : public InstVisitor<OperandNormalizer> {
public:
  OperandNormalizer(Function &F, TypeScan &Scan, Storage &Stored)
      : B(F.getContext(), F.getDataLayout()), Scan(Scan), Stored(Stored) {}

  void normalize(Instruction &I) {
    B.SetInsertPoint(&I);
    visit(I);
  }

  void visitAllocaInst(AllocaInst &I) {
    if (!Scan.isLegalInMemory(I.getAllocatedType()))
      I.setAllocatedType(Stored.ofObject(I.getAllocatedType()));
    resize(I.getOperandUse(0), B.layout().getIndexType(I.getType()));
  }

  void visitGetElementPtrInst(GetElementPtrInst &I) {
    if (Scan.isLegalInMemory(I.getSourceElementType())) {
      for (Use &Index : I.indices())
        resize(Index, B.layout().getIndexType(I.getType()), /*IsSigned=*/true);
      return;
    }
    Value *Offset = emitGEPOffset(&B, B.layout(), &I, /*NoAssumptions=*/true);
    Instruction *InBytes = B.Insert(GetElementPtrInst::Create(
        B.getInt8Ty(), I.getPointerOperand(), Offset, I.getNoWrapFlags()));
    InBytes->copyMetadata(I);
    replace(I, InBytes);
  }

  void visitExtractElementInst(ExtractElementInst &I) {
    resize(I.getOperandUse(1), B.getInt32Ty());
  }

  void visitInsertElementInst(InsertElementInst &I) {
    resize(I.getOperandUse(2), B.getInt32Ty());
  }

  void visitIntToPtrInst(IntToPtrInst &I) {
    resize(I.getOperandUse(0), B.layout().getIntPtrType(I.getType()));
  }

  void visitPtrToIntInst(PtrToIntInst &I) {
    convertThrough(I, B.layout().getIntPtrType(I.getSrcTy()));
  }

  void visitFPToSIInst(FPToSIInst &I) { convertFromFloat(I); }
  void visitFPToUIInst(FPToUIInst &I) { convertFromFloat(I); }

  void visitSwitchInst(SwitchInst &I) {
    Value *Selector = I.getCondition();
    if (isNumber(Selector->getType()))
      return;
    if (IntegerType *Promoted = Scan.promotedType(Selector->getType())) {
      I.setCondition(B.CreateZExt(Selector, Promoted));
      for (auto Case : I.cases())
        Case.setValue(
            ConstantInt::get(Promoted, Case.getCaseValue()->getZExtValue()));
      return;
    }
    // No literal is that wide, so the switch is on the number of the match.
    Value *Match = B.getInt32(0);
    for (auto Case : I.cases()) {
      ConstantInt *Number = B.getInt32(Case.getCaseIndex() + 1);
      Match = B.CreateSelect(B.CreateICmpEQ(Selector, Case.getCaseValue()),
                             Number, Match);
      Case.setValue(Number);
    }
    I.setCondition(Match);
  }

private:
  bool isNumber(Type *Ty) {
    return !Ty->isIntOrIntVectorTy(1) && Scan.isLegal(Ty->getScalarType());
  }

  void resize(Use &Operand, Type *Like, bool IsSigned = false) {
    Type *Ty = Operand->getType();
    if (!isNumber(Ty))
      Operand = B.CreateIntCast(
          Operand, Ty->getWithNewType(Like->getScalarType()), IsSigned);
  }

  void convertFromFloat(CastInst &I) {
    if (IntegerType *Promoted = Scan.promotedType(I.getType()))
      convertThrough(I, I.getType()->getWithNewType(Promoted));
  }

  void convertThrough(CastInst &I, Type *Ty) {
    if (isNumber(I.getType()) || Ty == I.getType())
      return;
    Value *Converted =
        B.Insert(CastInst::Create(I.getOpcode(), I.getOperand(0), Ty));
    replace(I, B.CreateZExtOrTrunc(Converted, I.getType()));
  }

  static void replace(Instruction &Old, Value *New) {
    New->takeName(&Old);
    Old.replaceAllUsesWith(New);
    Old.eraseFromParent();
  }

  PieceBuilder B;
  TypeScan &Scan;
  Storage &Stored;
};

} // namespace

void normalizeOperands(Function &F, TypeScan &Scan, Storage &Stored) {
  OperandNormalizer Normalizer(F, Scan, Stored);
  for (BasicBlock &Block : F)
    for (Instruction &I : make_early_inc_range(Block))
      if (Scan.needsLegalization(I))
        Normalizer.normalize(I);
}

} // namespace SPIRV
