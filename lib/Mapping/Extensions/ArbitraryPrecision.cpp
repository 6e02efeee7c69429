//===- ArbitraryPrecision.cpp - Fixed and floating point of any width -----===//

#include "Mapping/Extensions/ArbitraryPrecision.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace SPIRV {

std::string arbitraryPrecisionName(Op Opcode) {
  StringRef Stem = tokenOf(Opcode).name();
  Stem.consume_back("INTEL");
  bool IsFixed = Stem.consume_front("Fixed");
  Stem.consume_front("ArbitraryFloat");
  return (ArbitraryPrecisionPrefix + (IsFixed ? "fixed_" : "float_") +
          (Stem.starts_with("Cast") ? convertToSnakeFromCamelCase(Stem)
                                    : Stem.lower()))
      .str();
}

std::optional<Op> parseArbitraryPrecisionName(StringRef Name) {
  if (Name.starts_with(ArbitraryPrecisionPrefix))
    for (const Token &Candidate : tokensOf(OperandKind::Op))
      if (auto Opcode = Op(Candidate.Value);
          isArbitraryPrecisionOpcode(Opcode) &&
          Name == arbitraryPrecisionName(Opcode))
        return Opcode;
  return std::nullopt;
}

std::optional<size_t> signOperandOf(Op Opcode) {
  if (isFixedPointOpcode(Opcode))
    return 1;
  if (Opcode == Op::ArbitraryFloatCastFromIntINTEL ||
      Opcode == Op::ArbitraryFloatCastToIntINTEL)
    return 2;
  if (Opcode == Op::ArbitraryFloatPowNINTEL)
    return 3;
  return std::nullopt;
}

} // namespace SPIRV
