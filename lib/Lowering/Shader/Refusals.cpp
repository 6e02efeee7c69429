//===- Refusals.cpp - What Vulkan cannot do -------------------------------===//

#include "Lowering/Shader/Refusals.h"

#include "Lowering/Matrices/MatrixIR.h"
#include "Lowering/Shader/Memory/Matrices.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Calls/OperationInst.h"
#include "Mapping/Linking/LinkedIR.h"
#include "SPIRV/ReadableName.h"
#include "SPIRV/Target.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

void refuseForeignPointers(Module &M, Reporter &Report) {
  for (unsigned Space = 0; Space < ShaderSpace::Function; ++Space)
    if (M.getDataLayout().getPointerSizeInBits(Space) != 64 ||
        M.getDataLayout().getIndexSizeInBits(Space) != 64)
      return Report.error(
          nullptr, diagnose(ErrorCode::InvalidTargetTriple,
                            "Vulkan's device addresses have 64 bits; compile "
                            "for spir64 or spirv64"));
  auto Check = [&](const Value &Where, Type *Ty) {
    if (Ty->isPtrOrPtrVectorTy() &&
        Ty->getPointerAddressSpace() >= ShaderSpace::Function)
      Report.error(&Where, "address space " +
                               Twine(Ty->getPointerAddressSpace()) +
                               " has no storage class");
  };
  for (GlobalVariable &Variable : M.globals())
    Check(Variable, Variable.getType());
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      for (Value *Operand : I.operands())
        Check(I, Operand->getType());
}

void refuseKernelFeatures(Module &M, StepContext Context) {
  for (Function &F : M)
    for (Instruction &I : instructions(F)) {
      auto *Call = dyn_cast<CallInst>(&I);
      if (!Call)
        continue;
      std::optional<Operation> What = Context.Operations.calledBy(I);
      StringRef Feature;
      if (!Call->getCalledFunction())
        Feature = Call->isInlineAsm() ? "inline assembly" : "an indirect call";
      else if (What && What->token().Class == InstClass::Pipe)
        Feature = "a pipe";
      else if (What && What->token().Class == InstClass::DeviceSideEnqueue)
        Feature = "device-side enqueue";
      if (!Feature.empty())
        Context.Report.error(&I, Context.Allowed.notAvailable(Feature));
    }
}

static bool usesMatrixMemory(const User *Call) {
  std::optional<OperationInst> Typed = OperationInst::match(Call);
  return Typed && (isMatrixAccess(*Call) ||
                   (Typed->is(Op::AccessChain) && !Typed->operands().empty() &&
                    matrixOfAccessChain(*cast<CallInst>(Call))));
}

void refuseImports(Module &M, StepContext Context) {
  for (Function &F : M) {
    // The emitter makes a specialization constant of a link's formula.
    if (!F.isDeclaration() || F.isIntrinsic() ||
        F.getName().starts_with(LinkedIR::Formula))
      continue;
    std::optional<Operation> What = Context.Operations.declaredBy(F);
    bool TakesPointers = any_of(F.getFunctionType()->subtypes(),
                                [](Type *Ty) { return Ty->isPointerTy(); });
    // The lowering of memory knows the pointers of cooperative matrices.
    if (What && all_of(F.users(), usesMatrixMemory))
      continue;
    for (User *U : F.users())
      if (!What)
        Context.Report.error(
            U, diagnose(ErrorCode::InvalidFunctionCall,
                        readableName(F.getName()) +
                            " is not defined, and a shader cannot import it"));
      else if (What->isExtended() || TakesPointers)
        Context.Report.error(U, Context.Allowed.notAvailable(
                                    "the builtin " + What->token().name()));
  }
}

} // namespace SPIRV
