//===- LibraryLinking.cpp - Reads what is called of libclc ----------------===//

#include "Lowering/Shader/Math/Library/Library.h"
#include "Lowering/Shader/Shader.h"
#include "SPIRV/ReadableName.h"

#include "llvm/IR/Module.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace SPIRV {

static bool isOfLibrary(const GlobalValue &Symbol) {
  return Symbol.getName().starts_with(LibraryPrefix);
}

static StringRef exportOf(const Function &F) {
  return F.getName().drop_front(LibraryPrefix.size());
}

/// Leaves only symbols, under names that nothing of the user's has.
static void isolate(Module &Library, const Module &M) {
  for (NamedMDNode &Node : make_early_inc_range(Library.named_metadata()))
    Node.eraseFromParent();
  Library.setTargetTriple(M.getTargetTriple());
  Library.setDataLayout(M.getDataLayout());
  for (GlobalObject &Symbol : Library.global_objects()) {
    if (Symbol.isDeclaration()) {
      if (!Symbol.getName().starts_with("llvm."))
        Symbol.setName(Symbol.getName() + ".libclc");
      continue;
    }
    Symbol.setName(LibraryPrefix + Symbol.getName());
    // A later reading may bring the same table again.
    Symbol.setLinkage(GlobalValue::LinkOnceODRLinkage);
    Symbol.clearMetadata();
  }
}

static Expected<std::unique_ptr<Module>>
read(Module &M, const MathLibrary &Library, ArrayRef<Function *> Wanted) {
  if (!Library.Read)
    return invalid("there is none");
  std::vector<std::string> Names;
  for (Function *F : Wanted)
    Names.push_back(exportOf(*F).str());
  Expected<std::unique_ptr<Module>> Part =
      Library.Read(M.getContext(), Library.Opts, Names);
  if (!Part)
    return Part;
  if ((*Part)->getDataLayout().getPointerSizeInBits() != 64)
    return invalid("the one given is for 32-bit pointers");
  for (Function *F : Wanted)
    if (Function *Found = (*Part)->getFunction(exportOf(*F));
        !Found || Found->isDeclaration() || isKernel(*Found) ||
        Found->getFunctionType() != F->getFunctionType())
      return invalid("the one given has no " + readableName(exportOf(*F)) +
                     " of OpenCL C's type");
  return Part;
}

static void inlineIfTakesPointer(Function &F) {
  if (none_of(F.getFunctionType()->params(), IsaPred<PointerType>))
    return;
  for (CallInst *Call : directCalls(F)) {
    Function &Wrapper = *Call->getFunction();
    InlineFunctionInfo Info;
    InlineFunction(*Call, Info, /*MergeAttributes=*/false,
                   /*CalleeAAR=*/nullptr, /*InsertLifetime=*/false);
    simplify(Wrapper);
  }
}

static void finishLinking(Module &M, Reporter &Report) {
  bool HasLinked = false;
  for (GlobalObject &Symbol : M.global_objects())
    if (isOfLibrary(Symbol) && Symbol.hasLinkOnceODRLinkage()) {
      Symbol.setLinkage(GlobalValue::InternalLinkage);
      HasLinked = true;
    }
  // Another library might define a function by the builtin of that name.
  if (HasLinked)
    orderCalleesFirst(M, Report);
}

bool linkLibrary(Module &M, const MathLibrary &Library, Reporter &Report) {
  SmallVector<Function *> Wanted;
  for (Function &F : M)
    if (F.isDeclaration() && isOfLibrary(F) && !F.use_empty())
      Wanted.push_back(&F);
  if (Wanted.empty()) {
    finishLinking(M, Report);
    return false;
  }

  Expected<std::unique_ptr<Module>> Part = read(M, Library, Wanted);
  if (!Part) {
    Diagnostic Problem =
        diagnose(ErrorCode::InvalidFunctionCall,
                 readableName(exportOf(*Wanted.front())) +
                     " needs libclc's SPIR-V build as the math library, but " +
                     messageOf(Part.takeError()));
    Problem.Flag = "--spirv-math-library=FILE to name spirv64-mesa3d-.spv, "
                   "which Debian's libclc-15 has";
    Report.error(Wanted.front()->user_back(), std::move(Problem));
    return false;
  }
  adaptLibrary(**Part, Report);
  isolate(**Part, M);
  if (Linker::linkModules(M, std::move(*Part), Linker::LinkOnlyNeeded))
    Report.error(nullptr, "the math library cannot be linked");
  for (Function &F : M)
    if (isOfLibrary(F))
      inlineIfTakesPointer(F);
  return true;
}

} // namespace SPIRV
