//===- FriendlyNames.cpp - The spelling of __spirv_ names -----------------===//

#include "Mapping/Calls/FriendlyNames.h"
#include "Mapping/Mangling/Signature.h"
#include "Mapping/OpaqueTypes.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DerivedTypes.h"

using namespace llvm;

namespace SPIRV {

/// A type parameter in a __spirv_ name, where i32 alone counts as unsigned.
static std::string parameterName(const Type *Ty) {
  return openCLTypeName(Ty, Ty->isIntegerTy(32));
}

std::string friendlyOpaqueName(const TargetExtType &Ty) {
  StringRef Stem = Ty.getName();
  Stem.consume_front("spirv.");
  std::string Name = friendlyName(Stem);
  if (Ty.getNumTypeParameters() + Ty.getNumIntParameters() != 0)
    Name += '_';
  for (const Type *Parameter : Ty.type_params())
    Name += "_" + parameterName(Parameter);
  for (unsigned Parameter : Ty.int_params())
    Name += "_" + utostr(Parameter);
  return Name;
}

static Type *parameterFromName(LLVMContext &Context, StringRef Name) {
  Type *Candidates[] = {
      Type::getVoidTy(Context),   Type::getHalfTy(Context),
      Type::getBFloatTy(Context), Type::getFloatTy(Context),
      Type::getDoubleTy(Context), Type::getInt8Ty(Context),
      Type::getInt16Ty(Context),  Type::getInt32Ty(Context),
      Type::getInt64Ty(Context),  Type::getIntNTy(Context, 4)};
  for (Type *Ty : Candidates)
    if (Name == openCLTypeName(Ty, false) || Name == openCLTypeName(Ty, true))
      return Ty;
  return nullptr;
}

Type *opaqueFromFriendlyName(LLVMContext &Context, StringRef Name) {
  if (!Name.consume_front(FriendlyPrefix))
    return nullptr;
  auto [Stem, Parameters] = Name.split("__");
  SmallVector<Type *, 1> Types;
  SmallVector<unsigned, 8> Integers;
  while (!Parameters.empty()) {
    StringRef Parameter;
    std::tie(Parameter, Parameters) = Parameters.split('_');
    if (unsigned Integer = 0; to_integer(Parameter, Integer, 10))
      Integers.push_back(Integer);
    else if (Type *Ty = parameterFromName(Context, Parameter))
      Types.push_back(Ty);
    else
      return nullptr;
  }
  std::optional<Op> Opcode = enumNamed<Op>(("Type" + Stem).str());
  // A template spells its parameters in another way.
  if (!Opcode || (Types.empty() && Integers.empty() &&
                  !tokenOf(*Opcode).operands().empty()))
    return nullptr;
  Type *Ty =
      TargetExtType::get(Context, opaqueTypeName(*Opcode), Types, Integers);
  return opaqueOpcodeOf(Ty) ? Ty : nullptr;
}

} // namespace SPIRV
