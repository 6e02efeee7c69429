//===- Attributes.h - Attributes and flags in LLVM and SPIR-V -------------===//

#ifndef MAPPING_ATTRIBUTES_H
#define MAPPING_ATTRIBUTES_H

#include "SPIRV/Grammar.h"

#include "llvm/IR/Attributes.h"
#include "llvm/IR/FMF.h"

namespace SPIRV {

template <typename Enum> struct AttributeRule {
  llvm::Attribute::AttrKind Kind;
  Enum InSPIRV;
};

/// Pure and Const stand for memory effects, which are no plain attribute.
inline constexpr AttributeRule<FunctionControl::Bit> FunctionAttributes[] = {
    {llvm::Attribute::AlwaysInline, FunctionControl::Inline},
    {llvm::Attribute::NoInline, FunctionControl::DontInline},
    {llvm::Attribute::OptimizeNone, FunctionControl::OptNoneEXT}};

/// NoCapture stands for captures(none), which is no plain attribute.
inline constexpr AttributeRule<FunctionParameterAttribute>
    ParameterAttributes[] = {
        {llvm::Attribute::ZExt, FunctionParameterAttribute::Zext},
        {llvm::Attribute::SExt, FunctionParameterAttribute::Sext},
        {llvm::Attribute::ByVal, FunctionParameterAttribute::ByVal},
        {llvm::Attribute::StructRet, FunctionParameterAttribute::Sret},
        {llvm::Attribute::NoAlias, FunctionParameterAttribute::NoAlias},
        {llvm::Attribute::ReadOnly, FunctionParameterAttribute::NoWrite},
        {llvm::Attribute::ReadNone, FunctionParameterAttribute::NoReadWrite}};

struct FastMathRule {
  bool (llvm::FastMathFlags::*IsSet)() const;
  void (llvm::FastMathFlags::*Set)(bool);
  FPFastMathMode::Bit Bit;
};

/// The Fast bit stands for all of LLVM's flags.
inline constexpr FastMathRule FastMathRules[] = {
    {&llvm::FastMathFlags::noNaNs, &llvm::FastMathFlags::setNoNaNs,
     FPFastMathMode::NotNaN},
    {&llvm::FastMathFlags::noInfs, &llvm::FastMathFlags::setNoInfs,
     FPFastMathMode::NotInf},
    {&llvm::FastMathFlags::noSignedZeros,
     &llvm::FastMathFlags::setNoSignedZeros, FPFastMathMode::NSZ},
    {&llvm::FastMathFlags::allowReciprocal,
     &llvm::FastMathFlags::setAllowReciprocal, FPFastMathMode::AllowRecip},
    {&llvm::FastMathFlags::allowContract,
     &llvm::FastMathFlags::setAllowContract, FPFastMathMode::AllowContract},
    {&llvm::FastMathFlags::allowReassoc, &llvm::FastMathFlags::setAllowReassoc,
     FPFastMathMode::AllowReassoc}};

inline Word fastMathBitsOf(llvm::FastMathFlags Flags) {
  Word Bits = 0;
  for (const FastMathRule &Rule : FastMathRules)
    if ((Flags.*Rule.IsSet)())
      Bits |= Rule.Bit;
  return Bits;
}

} // namespace SPIRV

#endif // MAPPING_ATTRIBUTES_H
