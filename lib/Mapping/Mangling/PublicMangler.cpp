//===- PublicMangler.cpp - mangleOpenClBuiltin, for clients ---------------===//

#include "LLVMSPIRVLib.h"
#include "Mapping/Calls/CallForms.h"
#include "Mapping/Mangling/MappedSpaces.h"
#include "Mapping/OpenCL/BuiltinTable.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace SPIRV {

static std::string entryFor(const OpenCLBuiltin &Row, Slot Where) {
  bool IsAtomic = Row.Form == Shape::Atomic;
  bool IsFirst = Where.Parameter == 0;
  if (IsAtomic && Where.has(Slot::Optional))
    return Where.Parameter + 1 == Row.NumParameters ? "s" : "o";
  if (IsFirst && (IsAtomic || Row.Form == Shape::LegacyAtomic))
    return IsAtomic ? "VA" : "V";
  return std::string(Where.has(Slot::Unsigned), 'u')
      .append(Where.has(Slot::Const), 'K')
      .append(Where.has(Slot::VoidPointee), 'v');
}

/// Where the caller's types leave a choice, the signed overload is meant.
static std::string signatureOf(StringRef Name, size_t NumArguments) {
  for (const OpenCLBuiltin &Row : allOpenCLBuiltins()) {
    if (Row.NumParameters < NumArguments || !matchName(Row.Name, Name))
      continue;
    SmallVector<std::string> Entries(Row.NumParameters);
    for (Slot Where : Row.slots())
      if (!Where.isImplied())
        Entries[Where.Parameter] = entryFor(Row, Where);
    return join(Entries, ",");
  }
  return "";
}

} // namespace SPIRV

void llvm::mangleOpenClBuiltin(const std::string &Name,
                               ArrayRef<Type *> ArgTypes, std::string &Mangled,
                               const SPIRV::AddrSpaceMap *Spaces) {
  using namespace SPIRV;
  if (std::optional<FriendlyName> Friendly = parseFriendlyName(Name))
    Mangled =
        mangleBuiltin(Name, ArgTypes, callFormOf(Friendly->What).Signature,
                      Dialect::Friendly);
  else if (Name == "printf")
    Mangled = Name;
  else
    Mangled = mangleBuiltin(Name, ArgTypes, signatureOf(Name, ArgTypes.size()),
                            Dialect::OpenCL);
  if (Spaces && !ArgTypes.empty())
    Mangled = withMappedSpaces(ArgTypes[0]->getContext(), Mangled, *Spaces);
}
