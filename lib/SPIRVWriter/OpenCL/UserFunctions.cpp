//===- UserFunctions.cpp - Keeps users' functions apart from builtins -----===//

#include "Mapping/OpenCL/UserFunctions.h"

#include "Lowering/Import/SourceKind.h"
#include "Mapping/OpenCL/BuiltinTable.h"
#include "SPIRVWriter/OpenCL/LowerOpenCL.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

/// An overload on the user's own class shares no name with a builtin.
static bool isBuiltinType(const SourceType &Source) {
  StringRef Name = Source.Name;
  return Name.empty() || Name.starts_with("ocl_") ||
         Name.starts_with("memory_");
}

/// This goes by the name alone, so that all modules of a program agree.
static const OpenCLBuiltin *builtinNamedLike(const Function &F) {
  StringRef Mangled = F.getName(), Name = mangledIdentifier(Mangled);
  StringRef Rest = Mangled.substr(Name.end() - Mangled.begin());
  if (Name.empty() || Rest.starts_with("I") || Rest.starts_with("B") ||
      Rest.contains('.'))
    return nullptr;
  ArrayRef<OpenCLBuiltin> Rows = allOpenCLBuiltins();
  const OpenCLBuiltin *Row = find_if(Rows, [&](const OpenCLBuiltin &Row) {
    return Row.isMangled() && matchName(Row.Name, Name);
  });
  if (Row == Rows.end())
    return nullptr;
  auto Parameters = demangleParameters(F.getContext(), Mangled);
  return Parameters && all_of(*Parameters, isBuiltinType) ? Row : nullptr;
}

/// Whether only a device can provide \p Row, as with get_global_id. Headers for
/// HIP and C declare such builtins in order to use them.
static bool needsDevice(const OpenCLBuiltin &Row) {
  Operation What =
      (Row.Does.Signed ? Row.Does.Signed : Row.Does.Float).operation();
  return What.isVariable() ||
         !(What.isExtended() ||
           is_contained({InstClass::Arithmetic, InstClass::Atomic,
                         InstClass::Bit, InstClass::Conversion,
                         InstClass::RelationalAndLogical},
                        tokenOf(What.Opcode).Class));
}

void renameUserFunctions(Module &M, bool IsWholeProgram) {
  bool IsOpenCL = languageOf(M) == SourceKind::OpenCL;
  // A library such as libclc exports these names to implement the builtins.
  bool ImplementsBuiltins =
      IsOpenCL && none_of(M, [](const Function &F) {
        return F.getCallingConv() == CallingConv::SPIR_KERNEL;
      });
  for (Function &F : M) {
    if (F.getCallingConv() == CallingConv::SPIR_KERNEL ||
        (F.isDeclaration() ? IsOpenCL || IsWholeProgram
                           : ImplementsBuiltins && !F.hasLocalLinkage()))
      continue;
    const OpenCLBuiltin *Row = builtinNamedLike(F);
    if (Row && !(F.isDeclaration() && needsDevice(*Row)))
      F.setName(F.getName() + UserFunctionSuffix);
  }
}

} // namespace SPIRV
