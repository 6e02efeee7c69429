//===- Signatures.cpp - Parameters and results of illegal types -----------===//
//
// Values cross a call in their storage types. The conversions on either side
// are ordinary IR, which the later steps legalize.
//
//===----------------------------------------------------------------------===//

#include "IR/Editing.h"
#include "Lowering/Types/Steps.h"
#include "Lowering/Types/Storage.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

static FunctionType *retypeSignature(FunctionType *Signature, Storage &Stored) {
  SmallVector<Type *> Parameters;
  for (Type *Parameter : Signature->params())
    Parameters.push_back(Stored.inSignature(Parameter));
  return FunctionType::get(Stored.inSignature(Signature->getReturnType()),
                           Parameters, Signature->isVarArg());
}

static AttributeSet retypePointee(AttributeSet Set, const Module &M,
                                  Storage &Stored) {
  for (Attribute::AttrKind Kind : PointeeAttributes) {
    if (!Set.hasAttribute(Kind))
      continue;
    Type *Pointee = Set.getAttribute(Kind).getValueAsType();
    if (Stored.inMemory(Pointee) == Pointee)
      continue;
    AttrBuilder Retyped(M.getContext(), Set);
    Retyped.addTypeAttr(Kind, Stored.inMemory(Pointee));
    // The callee's copy must stay as aligned as it was.
    if (Kind == Attribute::ByVal && !Set.getAlignment())
      Retyped.addAlignmentAttr(M.getDataLayout().getABITypeAlign(Pointee));
    return AttributeSet::get(M.getContext(), Retyped);
  }
  return Set;
}

/// What an attribute says of a value, such as its range or extension, need not
/// hold for its storage.
static AttributeList retypeAttributes(AttributeList Attributes, Type *Result,
                                      ArrayRef<Type *> Parameters,
                                      const Module &M, Storage &Stored) {
  auto Retype = [&](AttributeSet Set, Type *Ty) {
    return Stored.inSignature(Ty) == Ty ? retypePointee(Set, M, Stored)
                                        : AttributeSet();
  };
  SmallVector<AttributeSet> OfParameters;
  for (auto [Index, Ty] : enumerate(Parameters))
    OfParameters.push_back(Retype(Attributes.getParamAttrs(Index), Ty));
  return AttributeList::get(M.getContext(), Attributes.getFnAttrs(),
                            Retype(Attributes.getRetAttrs(), Result),
                            OfParameters);
}

/// The host passes a kernel the bytes of the original type. Returns a byval
/// struct for them, or null if a scalar or a vector holds just those.
static Type *kernelCopyOf(const Argument &Parameter, Storage &Stored) {
  const Function &F = *Parameter.getParent();
  Type *Original = Parameter.getType();
  Type *Passed = Stored.inSignature(Original);
  if (!isKernel(F) || Passed == Original)
    return nullptr;
  const DataLayout &Layout = F.getDataLayout();
  if (!Passed->isAggregateType() &&
      Layout.getTypeAllocSize(Passed) == Layout.getTypeAllocSize(Original))
    return nullptr;
  Type *Bytes = Stored.inMemory(Original);
  return Bytes->isStructTy() ? Bytes : StructType::get(Bytes);
}

static Function *declareRetyped(Function &F, Storage &Stored) {
  Module &M = *F.getParent();
  LLVMContext &Context = M.getContext();
  AttributeList Attributes =
      retypeAttributes(F.getAttributes(), F.getReturnType(),
                       F.getFunctionType()->params(), M, Stored);
  SmallVector<Type *> Parameters;
  for (const Argument &Parameter : F.args()) {
    Type *Copy = kernelCopyOf(Parameter, Stored);
    Parameters.push_back(Copy ? PointerType::getUnqual(Context)
                              : Stored.inSignature(Parameter.getType()));
    if (Copy)
      Attributes = Attributes.addParamAttribute(
          Context, Parameter.getArgNo(),
          Attribute::getWithByValType(Context, Copy));
  }
  Function *Retyped = redeclareFunction(
      F, FunctionType::get(Stored.inSignature(F.getReturnType()), Parameters,
                           F.isVarArg()));
  Retyped->setAttributes(Attributes);
  return Retyped;
}

Function *retypeFunction(Function &F, Storage &Stored) {
  Function *Retyped = declareRetyped(F, Stored);
  Retyped->splice(Retyped->begin(), &F);
  if (Retyped->isDeclaration())
    return Retyped;

  PieceBuilder B(F.getContext(), F.getDataLayout());
  B.SetInsertPointPastAllocas(Retyped);
  B.SetCurrentDebugLocation({});
  for (auto [Old, New] : zip_equal(F.args(), Retyped->args())) {
    New.takeName(&Old);
    Value *Passed = &New;
    if (kernelCopyOf(Old, Stored))
      Passed = B.CreateLoad(Stored.inMemory(Old.getType()), &New);
    Old.replaceAllUsesWith(Stored.unpack(B, Passed, Old.getType()));
  }
  for (BasicBlock &Block : *Retyped) {
    auto *Return = dyn_cast<ReturnInst>(Block.getTerminator());
    if (!Return || !Return->getReturnValue())
      continue;
    B.SetInsertPoint(Return);
    Return->setOperand(
        0, Stored.pack(B, Return->getReturnValue(), Retyped->getReturnType()));
  }
  return Retyped;
}

static void retypeCall(CallInst &Call, Storage &Stored) {
  const Module &M = *Call.getModule();
  SmallVector<Type *> Types;
  for (Value *Argument : Call.args())
    Types.push_back(Argument->getType());
  Call.setAttributes(
      retypeAttributes(Call.getAttributes(), Call.getType(), Types, M, Stored));

  PieceBuilder B(M.getContext(), M.getDataLayout());
  B.SetInsertPoint(&Call);
  for (Use &Argument : Call.args())
    Argument =
        Stored.pack(B, Argument, Stored.inSignature(Argument->getType()));
  FunctionType *Signature = retypeSignature(Call.getFunctionType(), Stored);
  if (Signature == Call.getFunctionType())
    return;

  auto *Retyped = cast<CallInst>(Call.clone());
  Retyped->mutateFunctionType(Signature);
  Retyped->setTailCallKind(CallInst::TCK_None);
  if (Retyped->getType() != Call.getType()) {
    Retyped->clearSubclassOptionalData();
    Retyped->dropUnknownNonDebugMetadata();
  }
  B.Insert(Retyped)->takeName(&Call);
  Call.replaceAllUsesWith(Stored.unpack(B, Retyped, Call.getType()));
  Call.eraseFromParent();
}

void retypeCalls(Function &F, TypeScan &Scan, Storage &Stored) {
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    auto *Call = dyn_cast<CallInst>(&I);
    if (!Call || Call->isInlineAsm() || !Scan.needsLegalization(*Call))
      continue;
    auto *Callee = dyn_cast<GlobalValue>(Call->getCalledOperand());
    if (!Callee || !keepsItsType(*Callee))
      retypeCall(*Call, Stored);
  }
}

} // namespace SPIRV
