//===- ArbitraryPrecision.cpp - Fixed and floating point of any width -----===//

#include "SPIRVReader/Extensions/ArbitraryPrecision.h"

#include "Mapping/AddressSpaces.h"
#include "Mapping/Extensions/ArbitraryPrecision.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace SPIRV {

Expected<Value *> readArbitraryPrecision(ReaderState &R, const Inst &I) {
  auto *Result = dyn_cast_if_present<IntegerType>(R.findType(I.type()));
  if (!Result)
    return invalid("the result must be an integer or a bool");
  std::string Name = arbitraryPrecisionName(I.opcode());
  Name += ".i" + utostr(Result->getBitWidth());

  BuiltinName Builtin;
  Builtin.IsMangled = false;
  Builtin.ReturnsInMemory = Result->getBitWidth() > 64;
  Builtin.ResultSpace = AddressSpace::Generic;
  SmallVector<TypedValue, 8> Arguments;
  if (Builtin.ReturnsInMemory)
    Arguments.push_back(R.B.CreateAddrSpaceCast(
        R.createAlloca(Result), R.B.getPtrTy(Builtin.ResultSpace)));
  for (auto [At, Spec] : enumerate(I.token().operands())) {
    if (Spec.Kind != OperandKind::IdRef) {
      Arguments.push_back(At == signOperandOf(I.opcode())
                              ? R.B.getInt1(I.operand(At))
                              : R.B.getInt32(I.operand(At)));
      continue;
    }
    Expected<Value *> Number = R.value(I.operand(At));
    if (!Number)
      return Number;
    if (!(*Number)->getType()->isIntegerTy())
      return invalid("the operands must be integers");
    Name += ".i" + utostr((*Number)->getType()->getIntegerBitWidth());
    Arguments.push_back(*Number);
  }

  Builtin.Name = Name;
  Value *Call = R.Builtins.call(R.B, Builtin, Result, Arguments);
  return Builtin.ReturnsInMemory ? R.B.CreateLoad(Result, Arguments.front().V)
                                 : Call;
}

} // namespace SPIRV
