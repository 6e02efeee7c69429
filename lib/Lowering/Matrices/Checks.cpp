//===- Checks.cpp - Holds IR to the rules for cooperative matrices --------===//

#include "IR/Editing.h"
#include "Lowering/Matrices/MatrixSteps.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Extensions/FormatConversions.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

/// Calls \p Visit once for each type of matrix, with a value that mentions it.
static void forEachMatrixType(Module &M, MatrixContext &Context,
                              function_ref<void(Type *, const Value &)> Visit) {
  SmallPtrSet<Type *, 16> Seen;
  auto Walk = [&](Type *Root, const Value &Where) {
    for (SmallVector<Type *> Pending{Root}; !Pending.empty();) {
      Type *Ty = Pending.pop_back_val();
      if (!Context.holdsMatrix(Ty) || !Seen.insert(Ty).second)
        continue;
      if (isMatrix(Ty))
        Visit(Ty, Where);
      else
        append_range(Pending, Ty->subtypes());
    }
  };
  for (const Function &F : M)
    for (const Instruction &I : instructions(F)) {
      Walk(I.getType(), I);
      if (const auto *Slot = dyn_cast<AllocaInst>(&I))
        Walk(Slot->getAllocatedType(), I);
      if (const auto *GEP = dyn_cast<GetElementPtrInst>(&I))
        Walk(GEP->getSourceElementType(), I);
      for (const Value *Operand : I.operands())
        Walk(Operand->getType(), I);
    }
  for (const GlobalValue &Global : M.global_values())
    Walk(Global.getValueType(), Global);
}

static bool mayBePrivate(const Value *Pointer) {
  return is_contained({AddressSpace::Private, AddressSpace::Generic},
                      Pointer->getType()->getPointerAddressSpace());
}

void checkMatrixTypes(Module &M, MatrixContext &Context) {
  forEachMatrixType(M, Context, [&](Type *Ty, const Value &Where) {
    if (Error Failure = checkMatrixType(describeForRules(Ty), Rigor::Strict))
      Context.Report.error(&Where, messageOf(std::move(Failure)));
  });
  for (const GlobalVariable &Variable : M.globals())
    if (Variable.getAddressSpace() != AddressSpace::Private &&
        Context.holdsMatrix(Variable.getValueType()))
      Context.Report.error(&Variable, MatrixStorageRule);
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (const Value *Pointer = getLoadStorePointerOperand(&I);
          Pointer && !mayBePrivate(Pointer) &&
          Context.holdsMatrix(getLoadStoreType(&I)))
        Context.Report.error(&I, MatrixStorageRule);
}

static Error checkCall(const MatrixCall &Next, Rigor How) {
  const CallInst &Call = *Next.Call;
  if (Next.What.Opcode == Op::Nop) {
    Type *From = Call.getArgOperand(0)->getType();
    if (isMatrix(From) &&
        withNumberType(From, numberTypeOf(Call.getType())) == Call.getType())
      return Error::success();
    return invalid("a conversion must keep the scope, size and use of a "
                   "cooperative matrix");
  }
  SmallVector<MatrixOperand, 4> Operands;
  for (const Value *Argument : Call.args())
    Operands.push_back(describeForRules(Argument));
  return checkMatrixInstruction(
      Next.What.Opcode, describeForRules(Call.getType()), Operands, How);
}

void checkMatrixCalls(Module &M, MatrixContext &Context, Rigor How) {
  for (Function &F : M)
    for (const MatrixCall &Next : Context.findCalls(F))
      if (Error Failure = checkCall(Next, How))
        Context.Report.error(Next.Call, messageOf(std::move(Failure)));
}

void checkNativeMatrices(Module &M, MatrixContext &Context) {
  bool SpansWorkGroup = false;
  forEachMatrixType(M, Context, [&](Type *Ty, const Value &) {
    SpansWorkGroup |= MatrixType(Ty).Group == Scope::Workgroup;
  });
  for (const Function &F : M)
    if (SpansWorkGroup && isKernel(F) && !F.isDeclaration() &&
        !F.hasMetadata("reqd_work_group_size"))
      Context.Report.error(&F, "each kernel needs a reqd_work_group_size, as "
                               "the module has a matrix of work-group scope");
}

} // namespace SPIRV
