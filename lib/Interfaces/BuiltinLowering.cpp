//===- BuiltinLowering.cpp - Changes how a module spells builtins ---------===//

#include "Interfaces/BuiltinLowering.h"

#include "Lowering/Expand/ExpansionTable.h"
#include "Lowering/Import/BuiltinVariables.h"
#include "Mapping/Calls/CallForms.h"
#include "Mapping/Calls/OperationInst.h"
#include "Mapping/ContextWarnings.h"
#include "SPIRVReader/OpenCL/RaiseOpenCL.h"
#include "SPIRVWriter/OpenCL/LowerOpenCL.h"

#include "llvm/IR/Module.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;

namespace SPIRV {

/// Only the mangled name knows what a pointer points to.
static Type *typedPointer(Type *Pointer, const SourceType *Spelled) {
  LLVMContext &Context = Pointer->getContext();
  auto *Typed = dyn_cast_if_present<TypedPointerType>(
      Spelled ? typeFromSource(Context, *Spelled) : nullptr);
  return TypedPointerType::get(Typed ? Typed->getElementType()
                                     : Type::getInt8Ty(Context),
                               Pointer->getPointerAddressSpace());
}

static bool isByteVector(const Type *Ty) {
  return Ty->isVectorTy() && Ty->isIntOrIntVectorTy(8);
}

/// Replaces a SPIR-V friendly call with the OpenCL C builtin.
static void respell(CallInst &Call, const Operation &What,
                    ArrayRef<SourceType> Spelled,
                    BuiltinDeclarations &Declarations,
                    BIsRepresentation Version) {
  OperationInst Typed(Call, What);
  Type *InMemory = Typed.resultInMemory();
  if (!Typed.fitsGrammar())
    return;

  IRBuilder<> B(&Call);
  bool HasByteBools = callFormOf(What).HasByteBools;
  OperationCall Plain{What, InMemory ? InMemory : Call.getType(), {}};
  if (HasByteBools && isByteVector(Plain.Result))
    Plain.Result = Plain.Result->getWithNewBitWidth(1);
  if (Plain.Result->isPointerTy())
    Plain.Result = typedPointer(Plain.Result, nullptr);
  for (auto [At, Operand] : enumerate(Typed.operands())) {
    TypedValue Argument = Operand.get();
    if (Argument.Ty->isPointerTy())
      Argument.Ty = typedPointer(Argument.Ty,
                                 At < Spelled.size() ? &Spelled[At] : nullptr);
    else if (HasByteBools && isByteVector(Argument.Ty))
      Argument = B.CreateIsNotNull(Argument.V);
    Plain.Arguments.push_back(Argument);
  }

  Value *Result = raiseOpenCLBuiltin(B, Declarations, Plain, Version);
  if (!Result)
    return;
  if (InMemory)
    B.CreateStore(Result, Call.getArgOperand(0));
  else if (!Call.getType()->isVoidTy())
    Call.replaceAllUsesWith(HasByteBools ? B.CreateSExt(Result, Call.getType())
                                         : Result);
  Call.eraseFromParent();
}

static void lowerFriendlyCalls(llvm::Module &M, BIsRepresentation Version,
                               Reporter &Report) {
  lowerBuiltinVariables(M, Report);
  BuiltinDeclarations Declarations(M);
  for (llvm::Function *F : to_vector(make_pointer_range(M))) {
    std::optional<Operation> What = OperationInst::declaredBy(F);
    if (!What)
      continue;
    auto Spelled = demangleParameters(M.getContext(), F->getName())
                       .value_or(SmallVector<SourceType, 4>());
    SmallVector<CallInst *> Calls;
    for (Use &U : F->uses())
      if (auto *Call = dyn_cast<CallInst>(U.getUser());
          Call && Call->isCallee(&U))
        Calls.push_back(Call);
    for (CallInst *Call : Calls)
      respell(*Call, *What, Spelled, Declarations, Version);
    if (F->use_empty())
      F->eraseFromParent();
  }
  finishOpenCLBuiltins(M);
}

Error lowerBuiltins(llvm::Module &M, BIsRepresentation Wanted) {
  Reporter Report(warnThrough(M.getContext()));
  TranslatorOpts Opts;
  Opts.enableAllExtensions();
  if (Wanted == BIsRepresentation::SPIRVFriendlyIR) {
    Target Allowed(Opts, OpenCLEnvironment);
    lowerOpenCLBuiltins(M, Allowed, Report, BoolVectors::AsBytes);
    expandForTarget(M, Stage::Operations, Allowed, Legality(), Report,
                    BoolVectors::AsBytes);
  } else {
    lowerFriendlyCalls(M, Wanted, Report);
  }
  return Report.takeErrors();
}

void reportFromPass(llvm::Module &M, Error Outcome) {
  if (!Outcome)
    return;
  std::string Text = toString(std::move(Outcome));
  // LLVM adds a label of its own.
  StringRef Message = Text;
  Message.consume_front("error: ");
  M.getContext().emitError(Message);
}

} // namespace SPIRV
