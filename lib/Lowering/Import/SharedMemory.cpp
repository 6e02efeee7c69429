//===- SharedMemory.cpp - HIP's extern __shared__ -------------------------===//
//
// OpenCL sizes local memory at launch only through a kernel's argument. So each
// kernel that reaches such an array gets another parameter, which points to the
// start of all these arrays.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Import/Import.h"
#include "Mapping/AddressSpaces.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;

namespace SPIRV {

static bool isDynamicShared(const GlobalVariable &Variable) {
  Type *Ty = Variable.getValueType();
  return Variable.getAddressSpace() == AddressSpace::Local &&
         Variable.isDeclaration() && Ty->isArrayTy() &&
         Ty->getArrayNumElements() == 0;
}

/// Extends the argument metadata of \p Kernel to cover the added argument.
static void describeLastArgument(Function &Kernel) {
  LLVMContext &Context = Kernel.getContext();
  auto Text = [&](StringRef Value) { return MDString::get(Context, Value); };
  const std::pair<StringRef, Metadata *> Entries[] = {
      {"kernel_arg_addr_space",
       ConstantAsMetadata::get(
           ConstantInt::get(Type::getInt32Ty(Context), AddressSpace::Local))},
      {"kernel_arg_access_qual", Text("none")},
      {"kernel_arg_type", Text("char*")},
      {"kernel_arg_base_type", Text("char*")},
      {"kernel_arg_type_qual", Text("")},
      {"kernel_arg_name", Text("shared")},
      {"spirv.ParameterDecorations", MDNode::get(Context, {})}};
  for (auto [Kind, Entry] : Entries)
    if (MDNode *List = Kernel.getMetadata(Kind)) {
      SmallVector<Metadata *> Longer(List->operands());
      Longer.push_back(Entry);
      Kernel.setMetadata(Kind, MDNode::get(Context, Longer));
    }
}

static void addParameter(Function &F, Align Alignment,
                         SymbolReplacer &Symbols) {
  SmallVector<Type *> Parameters(F.getFunctionType()->params());
  Parameters.push_back(PointerType::get(F.getContext(), AddressSpace::Local));
  Function *New = retype(
      F, FunctionType::get(F.getReturnType(), Parameters, /*isVarArg=*/false),
      Symbols);
  Argument *Start = New->getArg(New->arg_size() - 1);
  Start->setName("shared");
  Start->addAttr(Attribute::getWithAlignment(New->getContext(), Alignment));
  New->removeFnAttr(Attribute::Memory);
  describeLastArgument(*New);
}

static Value *startIn(Function &F) { return F.getArg(F.arg_size() - 1); }

void lowerDynamicSharedMemory(Module &M, StepContext Context) {
  SmallVector<Constant *, 2> Arrays;
  Align Alignment;
  for (GlobalVariable &Variable : M.globals())
    if (isDynamicShared(Variable)) {
      Arrays.push_back(&Variable);
      Alignment =
          std::max(Alignment, Variable.getPointerAlignment(M.getDataLayout()));
    }
  // AMD's run time sizes the import itself, and passes no argument.
  if (Arrays.empty() || Triple(M.getTargetTriple()).getVendor() == Triple::AMD)
    return;

  SetVector<Function *> Users;
  for (Constant *Array : Arrays)
    forEachHolder(*Array, [&](User &Holder) {
      if (auto *I = dyn_cast<Instruction>(&Holder))
        Users.insert(I->getFunction());
    });
  for (Function *F : Users)
    expandConstantExpressions(*F, Context);
  SmallVector<CallInst *> Calls = addCallers(Users);

  SymbolReplacer Symbols;
  for (Function *F : Users) {
    if (!isKernel(*F) && F->hasAddressTaken(nullptr, false, true,
                                            /*IngoreLLVMUsed=*/true)) {
      Diagnostic Problem =
          diagnose(ErrorCode::FunctionPointers,
                   "a function that is called through a "
                   "pointer cannot reach dynamic shared memory");
      Problem.Flag = "--spirv-whole-program";
      Context.Report.error(F, std::move(Problem));
    }
    // No other module could pass the argument.
    if (!isKernel(*F))
      F->setLinkage(GlobalValue::InternalLinkage);
    addParameter(*F, Alignment, Symbols);
  }
  Symbols.replaceAndErase();
  for (CallInst *Call : Calls) {
    SmallVector<Value *> Arguments(Call->args());
    Arguments.push_back(startIn(*Call->getFunction()));
    redirectCall(*Call, *cast<Function>(Call->getCalledOperand()), Arguments);
  }
  for (Constant *Array : Arrays) {
    for (Use &U : make_early_inc_range(Array->uses()))
      if (auto *I = dyn_cast<Instruction>(U.getUser()))
        U = startIn(*I->getFunction());
    Array->removeDeadConstantUsers();
    if (Array->use_empty())
      cast<GlobalVariable>(Array)->eraseFromParent();
  }
}

} // namespace SPIRV
