//===- AuxData.h - The NonSemantic.AuxData instruction set ----------------===//

#ifndef SPIRV_EXTENSIONS_AUXDATA_H
#define SPIRV_EXTENSIONS_AUXDATA_H

#include "SPIRV/Entries.h"

namespace SPIRV {

inline constexpr llvm::StringLiteral AuxDataSetName = "NonSemantic.AuxData";

/// The first operand of each is a function or a variable. Attributes and
/// metadata then have a name and its values.
enum class AuxDataOp : Word {
  FunctionMetadata,
  FunctionAttribute,
  VariableMetadata,
  VariableAttribute,
  FunctionLinkage,
  VariableLinkage,
};

enum class AuxDataLinkage : Word { AvailableExternally };

/// Returns whether metadata called \p Name has instructions of its own, and so
/// is never auxiliary.
inline bool isNativeMetadata(llvm::StringRef Name) {
  return Name == "dbg" || Name == "spirv.Decorations" ||
         Name == "spirv.ParameterDecorations";
}

} // namespace SPIRV

#endif // SPIRV_EXTENSIONS_AUXDATA_H
