//===- SharedFunctions.cpp - Long formulas, as one function each ----------===//

#include "Lowering/Shader/Math/SharedFunctions.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

SmallVector<Term, 2> callForEachLane(Function &Callee, Terms X) {
  IRBuilderBase &B = X[0].builder();
  Type *Returned = Callee.getReturnType();
  SmallVector<Term, 2> Results;
  for (Type *Member :
       Returned->isStructTy() ? Returned->subtypes() : ArrayRef(Returned))
    Results.emplace_back(B,
                         PoisonValue::get(X[0].type()->getWithNewType(Member)));
  for (unsigned Lane : seq(X[0].lanes())) {
    Value *Call = createCallOf(B, Callee, map_to_vector(X, [&](Term Operand) {
                                 return Operand.lane(Lane).value();
                               }));
    for (auto [At, Result] : enumerate(Results)) {
      Value *Member =
          Returned->isStructTy() ? B.CreateExtractValue(Call, At) : Call;
      Result =
          Result.with(Result.type()->isVectorTy()
                          ? B.CreateInsertElement(Result.value(), Member, Lane)
                          : Member);
    }
  }
  return Results;
}

Function &sharedFunction(StringRef Name, Type *Result, Terms X,
                         function_ref<Formula> Body) {
  Module &M = *X[0].builder().GetInsertBlock()->getModule();
  SmallVector<Type *> Parameters = map_to_vector<6>(
      X, [](Term Operand) { return Operand.type()->getScalarType(); });
  auto *Signature = FunctionType::get(Result, Parameters, false);
  std::string Symbol = ("spirv." + Name + "." + printed(*Parameters[0])).str();
  Function *F = M.getFunction(Symbol);
  if (F && F->hasLocalLinkage() && F->getFunctionType() == Signature)
    return *F;
  F = Function::Create(Signature, GlobalValue::InternalLinkage, Symbol, M);
  F->setCallingConv(CallingConv::SPIR_FUNC);
  IRBuilder<> B(BasicBlock::Create(M.getContext(), "", F));
  SmallVector<Term, 3> Operands;
  for (Argument &Parameter : F->args())
    Operands.emplace_back(B, &Parameter);
  B.CreateRet(buildInOrder(B, [&] { return Body(Operands).value(); }));
  return *F;
}

SmallVector<Term, 3> atLeastFloats(Terms X) {
  return map_to_vector<3>(X, [](Term Operand) {
    return Operand.isReal() && Operand.width() < 32
               ? Operand.toReal(Operand.builder().getFloatTy())
               : Operand;
  });
}

} // namespace SPIRV
