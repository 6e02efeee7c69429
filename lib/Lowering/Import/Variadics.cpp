//===- Variadics.cpp - Variadic functions that are defined here -----------===//
//
// The caller packs the extra arguments into a buffer, and passes a pointer to
// it. A va_list is a pointer to the next of them.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Import/Import.h"
#include "Mapping/AddressSpaces.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

static constexpr Align SlotAlignment = Align::Constant<8>();

static uint64_t slotSize(const DataLayout &Layout, Type *Ty) {
  return alignTo(Layout.getTypeAllocSize(Ty).getKnownMinValue(), SlotAlignment);
}

static FunctionType *withBuffer(FunctionType *Variadic) {
  SmallVector<Type *> Parameters(Variadic->params());
  Parameters.push_back(PointerType::getUnqual(Variadic->getContext()));
  return FunctionType::get(Variadic->getReturnType(), Parameters,
                           /*isVarArg=*/false);
}

static void packArguments(CallInst &Call) {
  const DataLayout &Layout = Call.getDataLayout();
  unsigned Fixed = Call.getFunctionType()->getNumParams();
  IRBuilder<> B(&Call);
  uint64_t Size = 0;
  for (Value *Extra : drop_begin(Call.args(), Fixed))
    Size += slotSize(Layout, Extra->getType());
  Value *Buffer = createLocal(
      *Call.getFunction(),
      ArrayType::get(B.getInt64Ty(), std::max<uint64_t>(Size / 8, 1)),
      SlotAlignment, "arguments");

  uint64_t Offset = 0;
  for (unsigned Index : seq<unsigned>(Fixed, Call.arg_size())) {
    Value *Extra = Call.getArgOperand(Index);
    if (Call.isByValArgument(Index))
      Extra = copyByValue(B, Extra, Call.getParamByValType(Index),
                          Call.getParamAlign(Index));
    B.CreateAlignedStore(Extra,
                         B.CreateConstGEP1_64(B.getInt8Ty(), Buffer, Offset),
                         SlotAlignment);
    Offset += slotSize(Layout, Extra->getType());
  }

  SmallVector<Value *> Arguments(Call.arg_begin(), Call.arg_begin() + Fixed);
  Arguments.push_back(Buffer);
  AttributeList Attributes = Call.getAttributes().removeFnAttribute(
      Call.getContext(), Attribute::Memory);
  for (unsigned Index : seq<unsigned>(Fixed, Call.arg_size()))
    Attributes = Attributes.removeParamAttributes(Call.getContext(), Index);
  CallInst *Packed = B.CreateCall(withBuffer(Call.getFunctionType()),
                                  Call.getCalledOperand(), Arguments);
  Packed->setCallingConv(Call.getCallingConv());
  Packed->setAttributes(Attributes);
  replace(Call, Packed);
}

bool usesArgumentList(const Instruction &I) {
  return isa<VAArgInst, VACopyInst, VAEndInst>(I);
}

/// A front end for a CPU makes va_list a struct, which follows its ABI.
static bool isHostList(const VAStartInst &Start) {
  const auto *List =
      dyn_cast<AllocaInst>(Start.getArgList()->stripPointerCasts());
  if (!List)
    return false;
  const DataLayout &Layout = List->getDataLayout();
  return Layout.getTypeAllocSize(List->getAllocatedType()) >
             Layout.getPointerSize() &&
         any_of(List->users(), IsaPred<GetElementPtrInst>) &&
         !any_of(List->users(), IsaPred<VAArgInst>);
}

/// This cannot wait for expandArgumentLists, as other steps add parameters.
static void startArgumentLists(Argument &Buffer, Reporter &Report) {
  for (Instruction *I :
       findBackwards(*Buffer.getParent(), IsaPred<VAStartInst>)) {
    auto *Start = cast<VAStartInst>(I);
    if (isHostList(*Start))
      Report.error(Start, "this va_list is laid out for another machine");
    IRBuilder<>(Start).CreateStore(&Buffer, Start->getArgList());
    Start->eraseFromParent();
  }
}

void expandArgumentLists(Function &F, StepContext Context) {
  // With flat pointers the buffer is behind a generic pointer, like all else.
  Type *Cursor = PointerType::get(F.getContext(), Context.Legal.FlatPointers
                                                      ? AddressSpace::Generic
                                                      : AddressSpace::Private);
  for (Instruction *I : findBackwards(F, usesArgumentList)) {
    IRBuilder<> B(I);
    Value *List = I->getOperand(0);
    Value *Result = nullptr;
    if (auto *Copy = dyn_cast<VACopyInst>(I)) {
      B.CreateStore(B.CreateLoad(Cursor, Copy->getSrc()), List);
    } else if (isa<VAArgInst>(I)) {
      Value *Slot = B.CreateLoad(Cursor, List);
      B.CreateStore(
          B.CreateConstGEP1_64(B.getInt8Ty(), Slot,
                               slotSize(F.getDataLayout(), I->getType())),
          List);
      Result = B.CreateAlignedLoad(I->getType(), Slot, SlotAlignment);
    }
    replace(*I, Result);
  }
}

/// Whether \p I may reach a variadic function that is defined here.
static bool needsPacking(const Instruction &I) {
  const auto *Call = dyn_cast<CallInst>(&I);
  if (!Call || !Call->getFunctionType()->isVarArg() || Call->isInlineAsm())
    return false;
  const auto *Callee =
      dyn_cast<Function>(Call->getCalledOperand()->stripPointerCasts());
  return !Callee || !Callee->isDeclaration();
}

void lowerVariadics(Module &M, StepContext Context) {
  SmallVector<Function *> Defined;
  for (Function &F : M)
    if (F.isVarArg() && !F.isDeclaration())
      Defined.push_back(&F);
  if (Defined.empty())
    return;
  for (Function &F : M)
    for (Instruction *Call : findBackwards(F, needsPacking)) {
      if (cast<CallInst>(Call)->isMustTailCall())
        Context.Report.error(Call, "variadic arguments cannot be forwarded");
      packArguments(*cast<CallInst>(Call));
    }
  SymbolReplacer Symbols;
  for (Function *F : Defined) {
    Function *New = retype(*F, withBuffer(F->getFunctionType()), Symbols);
    Argument *Buffer = New->getArg(New->arg_size() - 1);
    Buffer->setName("arguments");
    startArgumentLists(*Buffer, Context.Report);
    New->removeFnAttr(Attribute::Memory);
  }
  Symbols.replaceAndErase();
}

} // namespace SPIRV
