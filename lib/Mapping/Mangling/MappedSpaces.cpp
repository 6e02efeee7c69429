//===- MappedSpaces.cpp - Mangled names in other address spaces -----------===//

#include "Mapping/Mangling/MappedSpaces.h"

#include "Mapping/Mangling/Mangling.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace SPIRV {

std::string withMappedSpaces(LLVMContext &Context, StringRef Name,
                             const AddrSpaceMap &Spaces) {
  // LLVM numbers a second declaration of one name.
  StringRef Mangled = Name.split('.').first;
  StringRef Identifier = mangledIdentifier(Mangled);
  auto Parameters = demangleParameters(Context, Mangled);
  if (Identifier.empty() || !Parameters)
    return Name.str();
  bool IsVariadic =
      mangle(Identifier, *Parameters) != Mangled && Mangled.ends_with("z");
  for (SourceType &Parameter : *Parameters)
    for (SourceType::Pointer &Level : Parameter.Pointers)
      if (Level.Space < Spaces.size())
        Level.Space = Spaces[Level.Space];
  if (all_of(*Parameters,
             [](const SourceType &Type) { return Type.Pointers.empty(); }))
    return Name.str();
  return mangle(Identifier, *Parameters, IsVariadic) +
         Name.drop_front(Mangled.size()).str();
}

} // namespace SPIRV
