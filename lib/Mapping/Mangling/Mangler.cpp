//===- Mangler.cpp - Spells a builtin's Itanium name ----------------------===//

#include "Mapping/Mangling/Mangling.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DerivedTypes.h"

using namespace llvm;

namespace SPIRV {
namespace {

std::string lengthPrefixed(StringRef Name) {
  return utostr(Name.size()) + Name.str();
}

std::string scalarCode(const Type *Ty, bool IsUnsigned) {
  switch (Ty->getTypeID()) {
  case Type::HalfTyID:
    return "Dh";
  case Type::BFloatTyID:
    return "DF16b";
  case Type::FloatTyID:
    return "f";
  case Type::DoubleTyID:
    return "d";
  case Type::FP128TyID:
    return "g";
  case Type::IntegerTyID:
    break;
  default:
    return "v";
  }
  switch (unsigned Width = Ty->getIntegerBitWidth()) {
  case 1:
    return "b";
  case 8:
    return IsUnsigned ? "h" : "c";
  case 16:
    return IsUnsigned ? "t" : "s";
  case 32:
    return IsUnsigned ? "j" : "i";
  case 64:
    return IsUnsigned ? "m" : "l";
  default:
    return (IsUnsigned ? "DU" : "DB") + utostr(Width) + "_";
  }
}

/// The substitutions are "S_", then "S0_" and on in base 36 (Itanium C++ ABI,
/// Compression).
std::string substitution(size_t Index) {
  std::string Text = "_";
  if (Index-- != 0)
    do
      Text.insert(0, 1, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[Index % 36]);
    while (Index /= 36);
  return "S" + Text;
}

/// Spells types from the inside out, and abbreviates each part that it has
/// spelled before.
class Mangler {
public:
  std::string spell(const SourceType &Source) {
    Full.clear();
    Short.clear();
    spellBase(Source);
    if (Source.IsAtomic)
      wrap("U7_Atomic");
    for (const SourceType::Pointer &Level : reverse(Source.Pointers)) {
      qualify(Level);
      wrap("P");
    }
    return Short;
  }

private:
  void spellBase(const SourceType &Source) {
    if (Source.IsBlock) {
      wrap("FvvE");
      wrap("U13block_pointer");
    } else if (!Source.Name.empty()) {
      wrap(lengthPrefixed(Source.Name));
    } else if (!Source.Base) {
      Full = Short = "v";
    } else {
      Full = Short =
          scalarCode(Source.Base->getScalarType(), Source.IsUnsigned);
      if (auto *Vector = dyn_cast<FixedVectorType>(Source.Base))
        wrap("Dv" + utostr(Vector->getNumElements()) + "_");
    }
  }

  /// An address space and its qualifiers form one substitution candidate.
  void qualify(const SourceType::Pointer &Level) {
    std::string Qualifiers;
    if (Level.Space != 0)
      Qualifiers = "U" + lengthPrefixed("AS" + utostr(Level.Space));
    if (Level.IsVolatile)
      Qualifiers += 'V';
    if (Level.IsConst)
      Qualifiers += 'K';
    if (!Qualifiers.empty())
      return wrap(Qualifiers);
    if (Level.IsPrivate) {
      Full.insert(0, "U3AS0");
      wrap("");
    }
  }

  void wrap(const std::string &Prefix) {
    Full.insert(0, Prefix);
    auto *Seen = find(Candidates, Full);
    if (Seen != Candidates.end()) {
      Short = substitution(Seen - Candidates.begin());
      return;
    }
    Short.insert(0, Prefix);
    Candidates.push_back(Full);
  }

  /// These hold the type so far, without and with substitutions.
  std::string Full, Short;
  SmallVector<std::string, 8> Candidates;
};

} // namespace

std::string mangle(StringRef Name, ArrayRef<SourceType> Parameters,
                   bool IsVariadic) {
  std::string Mangled = "_Z" + lengthPrefixed(Name);
  Mangler Types;
  for (const SourceType &Parameter : Parameters)
    Mangled += Types.spell(Parameter);
  if (IsVariadic)
    Mangled += 'z';
  else if (Parameters.empty())
    Mangled += 'v';
  return Mangled;
}

std::string mangleType(const SourceType &Type) { return Mangler().spell(Type); }

} // namespace SPIRV
