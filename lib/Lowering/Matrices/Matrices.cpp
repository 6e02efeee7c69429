//===- Matrices.cpp - The order of the steps on cooperative matrices ------===//

#include "Lowering/Matrices/Matrices.h"

#include "Lowering/Matrices/MatrixSteps.h"
#include "SPIRV/Target.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

/// Returns whether only SPV_INTEL_joint_matrix has \p Next.
static bool isIntelOnly(const MatrixCall &Next) {
  if (std::optional<MatrixAccess> Access = MatrixAccess::of(Next);
      Access && Access->layout() == PackedMatrixLayout)
    return true;
  if (Next.What.Opcode == Op::CooperativeMatrixMulAddKHR)
    return Next.Call->arg_size() > 3 &&
           cast<ConstantInt>(Next.Call->getArgOperand(3))
               ->uge(CooperativeMatrixOperands::MatrixAAndBTF32ComponentsINTEL);
  return Next.What.token().name().ends_with("INTEL") &&
         (isOnlyForMatrices(Next.What.Opcode) ||
          is_contained({Op::ConvertFToBF16INTEL, Op::ConvertBF16ToFINTEL,
                        Op::RoundFToTF32INTEL},
                       Next.What.Opcode));
}

/// A module's matrices are all native or all emulated, as they pass through
/// memory and calls.
static bool mustEmulate(Module &M, MatrixContext &Context) {
  if (!Context.Allowed.allows(Capability::CooperativeMatrixKHR))
    return true;
  if (Context.Allowed.allows(ExtensionID::SPV_INTEL_joint_matrix))
    return false;
  for (Function &F : M)
    if (any_of(Context.findCalls(F), isIntelOnly)) {
      Context.Report.warn("cooperative matrices are emulated, as the module "
                          "uses operations of SPV_INTEL_joint_matrix",
                          Context.Legal.Env->isForShaders()
                              ? ""
                              : "--spirv-ext=+SPV_INTEL_joint_matrix");
      return true;
    }
  return false;
}

void lowerMatrices(Module &M, const Target &Allowed, const Legality &Legal,
                   Reporter &Report) {
  using Step = void (*)(Module &, MatrixContext &);
  const Step Steps[] = {
      checkMatrixTypes,
      // What follows relies on the types of the operands.
      [](Module &M, MatrixContext &Context) {
        checkMatrixCalls(M, Context, Rigor::Lax);
      },
      canonicalizeMatrixCalls,
      [](Module &M, MatrixContext &Context) {
        checkMatrixCalls(M, Context, Rigor::Strict);
      },
      // This makes accesses at byte offsets.
      typeMatrixCopies,
      // From here on, no code depends on the size of a matrix.
      typeMatrixAddresses,
      [](Module &M, MatrixContext &Context) {
        if (mustEmulate(M, Context))
          return emulateMatrices(M, Context);
        checkNativeMatrices(M, Context);
        if (Context.Legal.Env->isForShaders())
          prepareMatricesForShader(M, Context);
      }};
  MatrixContext Context(M, Allowed, Legal, Report);
  for (Step Run : Steps)
    if (!Report.hasErrors())
      Run(M, Context);
}

} // namespace SPIRV
