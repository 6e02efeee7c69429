//===- LibraryCalls.cpp - Builtins as calls of libclc ---------------------===//
//
// Only its functions on one float or double are used. A vector calls one for
// each lane, and a half is computed as a float.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Shader/Math/Library/Library.h"
#include "Lowering/Shader/Math/SharedFunctions.h"
#include "Lowering/Shader/Math/Vulkan/VulkanMath.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// The variants of a function that promise less may be the function itself.
StringRef functionNameOf(Expansion &E) {
  StringRef Name = tokenOf(instructionOf(E)).name();
  Name.consume_front("native_");
  Name.consume_front("half_");
  return Name;
}

/// A pointer among the operands is to an int.
Function &declare(Module &M, StringRef Name, Type *Result, Terms X) {
  std::string Symbol = (LibraryPrefix + "_Z" + Twine(Name.size()) + Name).str();
  SmallVector<Type *, 3> Parameters;
  for (Term Operand : X) {
    Type *Ty = Parameters.emplace_back(Operand.type()->getScalarType());
    Symbol += Ty->isPointerTy()  ? "Pi"
              : Ty->isDoubleTy() ? "d"
              : Ty->isFloatTy()  ? "f"
                                 : "i";
  }
  auto *Signature = FunctionType::get(Result, Parameters, false);
  Function *F = M.getFunction(Symbol);
  if (!F || F->getFunctionType() != Signature) {
    F = Function::Create(Signature, GlobalValue::ExternalLinkage, Symbol, M);
    F->setCallingConv(CallingConv::SPIR_FUNC);
  }
  return *F;
}

Term callLibrary(Expansion &E, Terms X, Type *Result) {
  Module &M = *E.callee().getParent();
  return callForEachLane(
             declare(M, functionNameOf(E), Result->getScalarType(), X), X)
      .front();
}

Term approximateOrCall(Expansion &E, Terms X) {
  if (std::optional<Term> Approximation = approximate(E, X))
    return *Approximation;
  auto Call = [&](Terms Wide) { return callLibrary(E, Wide, Wide[0].type()); };
  return withCorrections(instructionOf(E), atLeastFloats(X), Call)
      .toReal(X[0].type());
}

using PairFormula = std::pair<Term, Term>(Terms);

/// Calls a shared function that gives a real and an int.
std::pair<Term, Term> callForPair(StringRef Name, Terms Operands,
                                  function_ref<PairFormula> Body) {
  SmallVector<Term, 3> X = atLeastFloats(Operands);
  Type *Pair = StructType::get(X[0].type()->getScalarType(),
                               X[0].builder().getInt32Ty());
  Function &Callee = sharedFunction(Name, Pair, X, [&](Terms Scalars) {
    auto [Real, Int] = Body(Scalars);
    IRBuilderBase &B = Real.builder();
    Value *Half = B.CreateInsertValue(PoisonValue::get(Pair), Real.value(), 0);
    return Term(B, B.CreateInsertValue(Half, Int.value(), 1));
  });
  SmallVector<Term, 2> Results = callForEachLane(Callee, X);
  return {Results[0].toReal(Operands[0].type()), Results[1]};
}

/// The function stores an int. A shader's variable is cheap only if no call
/// takes its address, so it is inlined into one that returns both results.
Term callForBoth(Expansion &E, Terms X) {
  auto [Real, Int] = callForPair(functionNameOf(E), X, [&](Terms Scalars) {
    IRBuilderBase &B = Scalars[0].builder();
    Value *Slot = B.CreateAlloca(B.getInt32Ty());
    Term First = withCorrections(instructionOf(E), Scalars, [&](Terms Given) {
      return callLibrary(E, {Given[0], Term(B, Slot)}, Given[0].type());
    });
    return std::pair(First, Term(B, B.CreateLoad(B.getInt32Ty(), Slot)));
  });
  return giveBoth(E, Real, Int);
}

Term remainderOf(Expansion &E, Terms X) {
  bool IsToNearest = instructionOf(E) != OpenCLStd::Fmod;
  auto [Rest, Quotient] = callForPair(
      IsToNearest ? "remquo" : "fmod", X.take_front(2),
      [&](Terms Scalars) { return defineRemainder(Scalars, IsToNearest); });
  return X.size() > 2 ? giveBoth(E, Rest, Quotient) : Rest;
}

constexpr ExpansionRule Rules[] = {
    NUMBER_RULE("acos acosh acospi asin asinh asinpi atan atanh atanpi cbrt "
                "cos cosh cospi erf erfc exp exp2 exp10 expm1 lgamma log log2 "
                "log10 log1p logb sin sinh sinpi tan tanh tanpi "
                "half_cos half_exp* half_log* half_sin half_tan native_cos "
                "native_exp* native_log* native_sin native_tan "
                "llvm.acos llvm.asin llvm.atan llvm.cos llvm.cosh llvm.exp "
                "llvm.exp2 llvm.exp10 llvm.log llvm.log2 llvm.log10 llvm.sin "
                "llvm.sinh llvm.tan llvm.tanh",
                "f", approximateOrCall(E, X)),
    NUMBER_RULE("atan2 atan2pi hypot pow powr half_powr "
                "native_powr llvm.atan2 llvm.pow",
                "ff", approximateOrCall(E, X)),
    NUMBER_RULE("pown rootn llvm.powi", "fn", approximateOrCall(E, X)),
    NUMBER_RULE("ilogb", "f", callLibrary(E, atLeastFloats(X), E.getInt32Ty())),
    NUMBER_RULE("frexp lgamma_r", "fp", callForBoth(E, X.drop_back())),
    NUMBER_RULE("llvm.frexp", "f", callForBoth(E, X)),
    NUMBER_RULE("fmod remainder", "ff", remainderOf(E, X)),
    NUMBER_RULE("remquo", "ffp", remainderOf(E, X)),
    NUMBER_RULE("tgamma", "f",
                callShared("tgamma", atLeastFloats(X), defineGamma)
                    .toReal(X[0].type()))};

} // namespace

ArrayRef<ExpansionRule> libraryRules() { return Rules; }

} // namespace SPIRV
