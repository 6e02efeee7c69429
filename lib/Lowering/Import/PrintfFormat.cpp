//===- PrintfFormat.cpp - From C's formats to OpenCL's --------------------===//
//
// OpenCL has no asterisks, and for scalars only the lengths hh, h and l, the
// last of 64 bits on every target (OpenCL.std, "Printf format strings").
//
//===----------------------------------------------------------------------===//

#include "Lowering/Import/PrintfFormat.h"

#include "Mapping/AddressSpaces.h"
#include "Mapping/Calls/FriendlyCalls.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

static StringRef takeAnyOf(StringRef &Text, StringRef Characters) {
  StringRef Taken = Text.take_front(Text.find_first_not_of(Characters));
  Text = Text.drop_front(Taken.size());
  return Taken;
}

static Value *takeArgument(ArrayRef<Value *> &Arguments) {
  if (Arguments.empty())
    return nullptr;
  return std::exchange(Arguments, Arguments.drop_front()).front();
}

/// Reads digits or an asterisk. Returns false if the latter has no integer.
static bool takeAmount(StringRef &Format, ArrayRef<Value *> &Arguments,
                       std::optional<int64_t> &Known, Value *&AtRunTime) {
  if (!Format.consume_front("*")) {
    if (unsigned Number = 0; !Format.consumeInteger(10, Number))
      Known = Number;
    return true;
  }
  Value *Amount = takeArgument(Arguments);
  if (const auto *Number = dyn_cast_if_present<ConstantInt>(Amount))
    Known = Number->getValue().sextOrTrunc(32).getSExtValue();
  else
    AtRunTime = Amount;
  return Amount && Amount->getType()->isIntegerTy();
}

std::optional<PrintfConversion>
PrintfConversion::take(StringRef &Format, ArrayRef<Value *> &Arguments) {
  PrintfConversion Found;
  // The apostrophe asks for the grouping of the locale, and C's has none.
  copy_if(takeAnyOf(Format, "-+ #0'"), std::back_inserter(Found.Flags),
          [](char Flag) { return Flag != '\''; });
  std::optional<int64_t> Width, Precision;
  if (!takeAmount(Format, Arguments, Width, Found.RunTimeWidth))
    return std::nullopt;
  if (Width.value_or(0) < 0 && !Found.hasFlag('-'))
    Found.Flags += '-';
  if (Width.value_or(0))
    Found.Width = std::abs(*Width);
  if (Format.consume_front(".")) {
    if (!takeAmount(Format, Arguments, Precision, Found.RunTimePrecision))
      return std::nullopt;
    if (!Found.RunTimePrecision && Precision.value_or(0) >= 0)
      Found.Precision = Precision.value_or(0);
  }
  if (Format.starts_with("v"))
    Found.Vector = takeAnyOf(Format, "v0123456789");
  Found.Length = takeAnyOf(Format, "hlLqjzt");
  Found.Printed = takeArgument(Arguments);
  if (Format.empty() || !Found.Printed)
    return std::nullopt;
  Found.Letter = std::exchange(Format, Format.drop_front()).front();
  if (!Found.isOneOf("diouxXaAeEfFgGcspn"))
    return std::nullopt;

  // The argument's type gives the target's width of long, size_t and the like.
  if (Found.Vector.empty() && !Found.Length.empty() &&
      !Found.Length.starts_with("h") && !Found.isOneOf("cs"))
    Found.Length = Found.Printed->getType()->isIntegerTy(64) ? "l" : "";
  return Found;
}

std::string PrintfConversion::spelling() const {
  return "%" + Flags + (Width ? utostr(*Width) : "") +
         (Precision ? "." + utostr(*Precision) : "") + Vector.str() +
         Length.str() + Letter;
}

Constant *PrintfBuilder::literal(StringRef Text) {
  Constant *&Copy = Literals[Text];
  if (!Copy)
    Copy = IRBuilder<>(M.getContext())
               .CreateGlobalString(Text, "printf.text", AddressSpace::Constant,
                                   &M);
  return Copy;
}

Value *PrintfBuilder::call(IRBuilderBase &B, ArrayRef<Value *> Arguments) {
  OperationCall Print{OpenCLStd::Printf, B.getInt32Ty(), {}};
  Print.Arguments.append(Arguments.begin(), Arguments.end());
  return emitFriendlyCall(B, Builtins, Print);
}

} // namespace SPIRV
