//===- KernelStructs.cpp - Kernel arguments that are passed byref ---------===//
//
// For AMD, clang takes a struct as a byref pointer into the block of arguments.
// The host still passes the struct's bytes, which OpenCL spells as byval.
//
//===----------------------------------------------------------------------===//

#include "SPIRV/Mapping/AddressSpaces.h"
#include "SPIRVWriter/Legalize/FrontEnds/FrontEnds.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

static void passByValue(Function &Old, SymbolReplacer &Kernels) {
  LLVMContext &Context = Old.getContext();
  SmallVector<Type *> Types;
  for (const Argument &Parameter : Old.args())
    Types.push_back(Parameter.hasByRefAttr()
                        ? PointerType::get(Context, AddressSpace::Private)
                        : Parameter.getType());
  Function &New = *retype(
      Old, FunctionType::get(Old.getReturnType(), Types, Old.isVarArg()),
      Kernels);

  SmallSetVector<unsigned, 2> OldSpaces;
  for (Argument &Parameter : New.args()) {
    if (!Parameter.hasByRefAttr())
      continue;
    Type *Struct = Parameter.getParamByRefType();
    Parameter.removeAttr(Attribute::ByRef);
    Parameter.addAttr(Attribute::getWithByValType(Context, Struct));
    for (User *Next : Parameter.users())
      if (auto *Cast = dyn_cast<AddrSpaceCastInst>(Next);
          Cast && Cast->getDestAddressSpace() != AddressSpace::Generic)
        OldSpaces.insert(Cast->getDestAddressSpace());
  }
  for (unsigned Space : OldSpaces)
    inferAddressSpaces(New, Space);
}

void passKernelStructsByValue(Module &M) {
  SymbolReplacer Kernels;
  for (Function &F : M)
    if (isKernel(F) && !F.isDeclaration() &&
        F.getAttributes().hasAttrSomewhere(Attribute::ByRef))
      passByValue(F, Kernels);
  Kernels.replaceAndErase();
}

} // namespace SPIRV
