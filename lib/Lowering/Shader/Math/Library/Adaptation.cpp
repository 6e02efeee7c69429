//===- Adaptation.cpp - Fits libclc's code to Vulkan ----------------------===//
//
// The library is built without optimization, for a driver that will inline and
// optimize it, and for a device whose fma rounds once.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Shader/Math/Library/Library.h"
#include "Lowering/Shader/Shader.h"

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace SPIRV {
namespace {

bool calls(const Instruction &I, OpenCLStd Instruction) {
  std::optional<OperationInst> Call = OperationInst::match(&I);
  return Call && Call->operation().isExtended() &&
         OpenCLStd(Call->operation().Number) == Instruction &&
         Call->fitsGrammar();
}

/// Helpers pass their results through pointers, which a shader pays for.
void inlineHelpers(Function &F) {
  for (Instruction *Call : findBackwards(F, [](const Instruction &I) {
         const auto *Call = dyn_cast<CallInst>(&I);
         return Call && Call->getCalledFunction() &&
                !Call->getCalledFunction()->isDeclaration();
       })) {
    InlineFunctionInfo Info;
    InlineFunction(*cast<CallInst>(Call), Info, /*MergeAttributes=*/false,
                   /*CalleeAAR=*/nullptr, /*InsertLifetime=*/false);
  }
}

/// Most branches only choose between two values.
void flatten(Function &F) {
  TargetTransformInfo Costs(F.getDataLayout());
  for (bool HasChanged = true; HasChanged;) {
    HasChanged = false;
    SmallVector<WeakVH> Blocks(make_pointer_range(F));
    for (Value *Block : Blocks)
      HasChanged |= Block && simplifyCFG(cast<BasicBlock>(Block), Costs);
  }
}

/// Returns two parts of \p X whose products with such parts are exact.
std::pair<Term, Term> splitInHalves(Term X) {
  APInt Dropped =
      APInt::getLowBitsSet(X.width(), FloatLayout(X).Fraction / 2 + 1);
  Term High = ((X.bits() + (Dropped.lshr(1) + 1)) & ~Dropped).as(X.type());
  return {High, X - High};
}

/// This is Dekker's way to find what the rounded \p Product of two reals lacks.
Term productError(Term Left, Term Right, Term Product) {
  auto [LeftHigh, LeftLow] = splitInHalves(Left);
  auto [RightHigh, RightLow] = splitInHalves(Right);
  Term Error = LeftHigh.call(Intrinsic::fmuladd, RightHigh, -Product);
  Error = LeftHigh.call(Intrinsic::fmuladd, RightLow, Error);
  Error = LeftLow.call(Intrinsic::fmuladd, RightHigh, Error);
  return LeftLow.call(Intrinsic::fmuladd, RightLow, Error);
}

/// Nearly every fma is a step of a polynomial, which may as well round twice.
void loosenFusion(CallInst &Call) {
  IRBuilder<> B(&Call);
  Term Left(B, Call.getArgOperand(0)), Right(B, Call.getArgOperand(1));
  Term Addend(B, Call.getArgOperand(2));
  if (!Left.isReal() || !all_equal(Call.getFunctionType()->subtypes()))
    return;
  Value *Product = nullptr;
  bool FindsError = match(Addend.value(), m_FNeg(m_Value(Product))) &&
                    match(Product, m_c_FMul(m_Specific(Left.value()),
                                            m_Specific(Right.value())));
  Term Result = FindsError ? productError(Left, Right, Left.with(Product))
                           : Left.call(Intrinsic::fmuladd, Right, Addend);
  replace(Call, Result.value());
}

/// A table of bytes is read in whole vectors, the last of which it only starts.
void padToVectors(GlobalVariable &Table) {
  constexpr unsigned VectorBytes = 16;
  auto *Bytes = dyn_cast_if_present<ConstantDataArray>(
      Table.hasInitializer() ? Table.getInitializer() : nullptr);
  if (!Bytes || !Bytes->isString())
    return;
  std::string Padded = Bytes->getAsString().str();
  Padded.resize(alignTo(Padded.size(), VectorBytes));
  Constant *Data = ConstantDataArray::getString(Table.getContext(), Padded,
                                                /*AddNull=*/false);
  GlobalVariable *Longer =
      redeclareVariable(Table.getAddressSpace(), Table, Data->getType());
  Longer->setInitializer(Data);
  Longer->setAlignment(Align(VectorBytes));
  Table.replaceAllUsesWith(Longer);
  Table.eraseFromParent();
}

/// Some functions look up an infinity or a NaN, and then discard the result.
/// With device addresses, that is a fault.
void confineToTable(LoadInst &Load) {
  auto *Address = dyn_cast<GetElementPtrInst>(Load.getPointerOperand());
  if (!Address || !Address->hasIndices())
    return;
  auto *Table = dyn_cast<GlobalVariable>(
      Address->getPointerOperand()->stripPointerCasts());
  auto *Ty =
      dyn_cast_if_present<ArrayType>(Table ? Table->getValueType() : nullptr);
  if (!Ty || Address->getResultElementType() != Ty->getElementType())
    return;
  const DataLayout &Layout = Load.getDataLayout();
  uint64_t Last =
      (Layout.getTypeAllocSize(Ty) - Layout.getTypeAllocSize(Load.getType())) /
      Layout.getTypeAllocSize(Ty->getElementType());
  Use &Index = Address->getOperandUse(Address->getNumIndices());
  IRBuilder<> B(Address);
  Index = Term(B, Index)
              .resized(32, false)
              .call(Intrinsic::umin, double(Last))
              .value();
}

/// erfc keeps the upper bits of a float, so that a constant plus their square
/// is exact. Where that sum passes a power of two, it has kept one too many.
void shortenSquare(Function &Erfc) {
  constexpr uint32_t UpperBits = 0xFFFFF000;
  for (Instruction &I : instructions(Erfc))
    if (match(&I, m_And(m_Value(), m_SpecificInt(UpperBits))))
      I.setOperand(1, ConstantInt::get(I.getType(), UpperBits << 1));
}

} // namespace

void adaptLibrary(Module &Library, Reporter &Report) {
  SmallVector<Function *> Functions = orderCalleesFirst(Library, Report);
  if (Report.hasErrors())
    return;
  for (Function *F : Functions) {
    F->setAttributes({});
    stripHints(*F);
    inlineHelpers(*F);
    simplify(*F);
    flatten(*F);
  }
  for (GlobalVariable &Table : make_early_inc_range(Library.globals()))
    padToVectors(Table);
  if (Function *Erfc = Library.getFunction("_Z4erfcf"))
    shortenSquare(*Erfc);
  MDBuilder Nodes(Library.getContext());
  for (Function *F : Functions)
    for (Instruction &I : make_early_inc_range(instructions(*F))) {
      // The source is OpenCL C, which SPIR-V does not record.
      if (I.getOpcode() == Instruction::FDiv)
        I.setMetadata(LLVMContext::MD_fpmath,
                      Nodes.createFPMath(QuotientError));
      else if (calls(I, OpenCLStd::Sqrt))
        I.setMetadata(LLVMContext::MD_fpmath,
                      Nodes.createFPMath(SquareRootError));
      else if (calls(I, OpenCLStd::Fma))
        loosenFusion(cast<CallInst>(I));
      else if (auto *Load = dyn_cast<LoadInst>(&I))
        confineToTable(*Load);
    }
}

} // namespace SPIRV
