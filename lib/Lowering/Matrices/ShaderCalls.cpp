//===- ShaderCalls.cpp - Keeps the types of matrices through a shader -----===//
//
// The lowering of a shader simplifies addresses and copies in bytes, which
// would hide matrices again.
//
//===----------------------------------------------------------------------===//

#include "IR/Editing.h"
#include "Lowering/Matrices/MatrixSteps.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;

namespace SPIRV {

static void nameMatrixOf(CallInst &Chain, MatrixContext &Context) {
  Type *Matrix = matrixOfAccessChain(Chain);
  if (!Matrix)
    return;
  auto PointerTo = [](Type *Pointee, const Value *Like) {
    return TypedPointerType::get(Pointee,
                                 Like->getType()->getPointerAddressSpace());
  };
  Value *Base = Chain.getArgOperand(0);
  IRBuilder<> B(&Chain);
  replaceCall(Chain,
              emitFriendlyCall(
                  B, Context.Builtins,
                  {Op::AccessChain,
                   PointerTo(MatrixType(Matrix).Component, &Chain),
                   {{Base, PointerTo(Matrix, Base)}, Chain.getArgOperand(1)}}));
}

static void copyArgument(Argument &Parameter) {
  Function &F = *Parameter.getParent();
  Type *Ty = Parameter.getParamByValType();
  IRBuilder<> B(&*F.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  Value *Copy = B.CreateAddrSpaceCast(
      createLocal(F, Ty, F.getDataLayout().getABITypeAlign(Ty), "copy"),
      Parameter.getType());
  Parameter.replaceAllUsesWith(Copy);
  B.CreateStore(B.CreateLoad(Ty, &Parameter), Copy);
  Parameter.removeAttr(Attribute::ByVal);
  for (CallInst *Call : directCalls(F))
    Call->removeParamAttr(Parameter.getArgNo(), Attribute::ByVal);
}

void prepareMatricesForShader(Module &M, MatrixContext &Context) {
  for (Function &F : M) {
    for (Instruction &I : make_early_inc_range(instructions(F)))
      if (Context.isAccessChain(&I))
        nameMatrixOf(cast<CallInst>(I), Context);
    for (Argument &Parameter : F.args())
      if (!F.isDeclaration() && Parameter.hasByValAttr() &&
          Context.holdsMatrix(Parameter.getParamByValType()))
        copyArgument(Parameter);
  }
}

} // namespace SPIRV
