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

Term callLibrary(Expansion &E, Terms Operands, Type *Result = nullptr) {
  SmallVector<Term, 3> X = atLeastFloats(Operands);
  Function &Callee = declare(*E.callee().getParent(), functionNameOf(E),
                             Result ? Result : X[0].type()->getScalarType(), X);
  Term Lanes = callForEachLane(Callee, X).front();
  return Result ? Lanes : Lanes.toReal(Operands[0].type());
}

Term approximateOrCall(Expansion &E, Terms X) {
  std::optional<Term> Approximation = approximate(E, X);
  return Approximation ? *Approximation : callLibrary(E, X);
}

/// The function stores an int. A shader's variable is cheap only if no call
/// takes its address, so it is inlined into one that returns both results.
Term callForBoth(Expansion &E, Terms Operands) {
  SmallVector<Term, 3> X = atLeastFloats(Operands);
  StringRef Name = functionNameOf(E);
  Type *Real = X[0].type()->getScalarType(), *Int = E.getInt32Ty();
  Type *Pair = StructType::get(Real, Int);
  Function &Wrapper = sharedFunction(Name, Pair, X, [&](Terms Scalars) {
    IRBuilderBase &B = Scalars[0].builder();
    Value *Slot = B.CreateAlloca(Int);
    SmallVector<Term, 3> Arguments(Scalars);
    Arguments.emplace_back(B, Slot);
    Function &Callee = declare(*E.callee().getParent(), Name, Real, Arguments);
    Value *First = callForEachLane(Callee, Arguments).front().value();
    Value *Half = B.CreateInsertValue(PoisonValue::get(Pair), First, 0);
    return Term(B, B.CreateInsertValue(Half, B.CreateLoad(Int, Slot), 1));
  });
  SmallVector<Term, 2> Results = callForEachLane(Wrapper, X);
  return giveBoth(E, Results[0].toReal(Operands[0].type()), Results[1]);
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
    NUMBER_RULE("atan2 atan2pi fmod hypot pow powr remainder half_powr "
                "native_powr llvm.atan2 llvm.pow",
                "ff", approximateOrCall(E, X)),
    NUMBER_RULE("pown rootn llvm.powi", "fn", approximateOrCall(E, X)),
    NUMBER_RULE("ldexp llvm.ldexp", "fn", callLibrary(E, X)),
    NUMBER_RULE("ilogb", "f", callLibrary(E, X, E.getInt32Ty())),
    NUMBER_RULE("frexp lgamma_r", "fp", callForBoth(E, X.drop_back())),
    NUMBER_RULE("llvm.frexp", "f", callForBoth(E, X)),
    NUMBER_RULE("remquo", "ffp", callForBoth(E, X.drop_back())),
    NUMBER_RULE("tgamma", "f",
                callShared("tgamma", atLeastFloats(X), defineGamma)
                    .toReal(X[0].type()))};

} // namespace

ArrayRef<ExpansionRule> libraryRules() { return Rules; }

} // namespace SPIRV
