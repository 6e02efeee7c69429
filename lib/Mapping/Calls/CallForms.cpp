//===- CallForms.cpp - How each instruction is spelled as a call ----------===//

#include "Mapping/Calls/CallForms.h"
#include "Mapping/AddressSpaces.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// The instructions from First to Last, which have the same form.
template <typename Enum> struct FormRow {
  constexpr FormRow(Enum Only, StringLiteral Form)
      : FormRow(Only, Only, Form) {}
  constexpr FormRow(Enum First, Enum Last, StringLiteral Form)
      : First(First), Last(Last), Form(Form) {}

  Enum First, Last;
  StringLiteral Form;
};

/// The first matching row applies.
constexpr FormRow<Op> CoreForms[] = {
    {Op::GenericPtrMemSemantics, "pure (K)"},
    {Op::SampledImage, "pure"},
    {Op::ImageSampleExplicitLod, "suffix reads"},
    {Op::ImageRead, "suffix reads"},
    {Op::Image, Op::ImageQueryOrder, "pure"},
    {Op::ImageQuerySizeLod, Op::ImageQuerySize, "suffix pure"},
    {Op::ImageQueryLevels, Op::ImageQuerySamples, "pure"},
    {Op::ConvertFToU, "usuffix"},
    {Op::ConvertFToS, Op::ConvertSToF, "suffix"},
    {Op::ConvertUToF, "suffix (u)"},
    {Op::UConvert, "usuffix (u)"},
    {Op::SConvert, Op::FConvert, "suffix"},
    {Op::ConvertPtrToU, "suffix"},
    {Op::SatConvertSToU, "usuffix"},
    {Op::SatConvertUToS, "suffix (u)"},
    {Op::ConvertUToPtr, "suffix (u)"},
    {Op::Bitcast, "suffix"},
    {Op::UMulExtended, "(u*)"},
    {Op::Any, Op::Unordered, "bytes"},
    {Op::BitFieldInsert, "(,,u,u)"},
    {Op::BitFieldSExtract, "(,u,u)"},
    {Op::BitFieldUExtract, "(u*)"},
    {Op::AtomicUMin, "(u,,,u)"},
    {Op::AtomicUMax, "(u,,,u)"},
    {Op::GroupAsyncCopy, "(,,K,u,u)"},
    {Op::GroupBroadcast, "(,,u)"},
    {Op::GroupUMin, "(,,u)"},
    {Op::GroupUMax, "(,,u)"},
    {Op::EnqueueMarker, "(,u)"},
    {Op::EnqueueKernel, "(,,n,,,,b)"},
    {Op::GetKernelNDrangeSubGroupCount, Op::GetKernelNDrangeMaxSubGroupSize,
     "(n,b)"},
    {Op::GetKernelWorkGroupSize, Op::GetKernelPreferredWorkGroupSizeMultiple,
     "(b)"},
    {Op::GetKernelLocalSizeForSubgroupCount, "(,b)"},
    {Op::GetKernelMaxNumSubgroups, "(b)"},
    {Op::GroupNonUniformBroadcast, "(,,u)"},
    {Op::GroupNonUniformInverseBallot, Op::GroupNonUniformBallotBitExtract,
     "(,u*)"},
    {Op::GroupNonUniformBallotBitCount, "(,,u)"},
    {Op::GroupNonUniformBallotFindLSB, Op::GroupNonUniformBallotFindMSB,
     "(,u)"},
    {Op::GroupNonUniformShuffle, Op::GroupNonUniformShuffleDown, "(,,u)"},
    {Op::GroupNonUniformUMin, "(,,u*)"},
    {Op::GroupNonUniformUMax, "(,,u*)"},
    {Op::GroupNonUniformIAdd, Op::GroupNonUniformLogicalXor, "(,,,u)"},
    {Op::SDot, "suffix"},
    {Op::UDot, "usuffix (u*)"},
    {Op::SUDot, "suffix (,u)"},
    {Op::SDotAccSat, "suffix"},
    {Op::UDotAccSat, "usuffix (u*)"},
    {Op::SUDotAccSat, "suffix (,u)"},
    // The overlay of these hundred instructions lists only the exceptions.
    {Op::SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL,
     Op::SubgroupAvcSicGetInterRawSadsINTEL, "(u*)"}};

/// An unlisted instruction is pure, and unsigned if its name starts with "u_".
constexpr FormRow<OpenCLStd> ExtendedForms[] = {
    {OpenCLStd::Fract, OpenCLStd::Frexp, "writes"},
    {OpenCLStd::LgammaR, "writes"},
    {OpenCLStd::Modf, "writes"},
    {OpenCLStd::Remquo, "writes"},
    {OpenCLStd::Sincos, "writes"},
    {OpenCLStd::Nan, "(u)"},
    {OpenCLStd::SUpsample, "(,u)"},
    {OpenCLStd::Vloadn, "suffix reads (u,K)"},
    {OpenCLStd::VloadHalf, OpenCLStd::VloadHalfn, "suffix reads (u,K)"},
    {OpenCLStd::VloadaHalfn, "suffix reads (u,K)"},
    {OpenCLStd::Vstoren, OpenCLStd::VstoreaHalfnR, "writes (,u)"},
    {OpenCLStd::Shuffle, "(,u)"},
    {OpenCLStd::Shuffle2, "(,,u)"},
    {OpenCLStd::Printf, "writes"},
    {OpenCLStd::Prefetch, "writes (K,u)"}};

template <typename Enum, size_t Rows>
StringRef findForm(const FormRow<Enum> (&Table)[Rows], Enum Instruction) {
  for (const FormRow<Enum> &Row : Table)
    if (Row.First <= Instruction && Instruction <= Row.Last)
      return Row.Form;
  return {};
}

Effects defaultEffects(const Token &Opcode) {
  StringRef Name = Opcode.name();
  if (Name.starts_with("Group") || Name.starts_with("Subgroup"))
    return Effects::Convergent;
  switch (Opcode.Class) {
  case InstClass::Barrier:
  case InstClass::Group:
  case InstClass::NonUniform:
    return Effects::Convergent;
  case InstClass::Arithmetic:
  case InstClass::Bit:
  case InstClass::Composite:
  case InstClass::Conversion:
  case InstClass::RelationalAndLogical:
    // An extension's instruction may write through a pointer in any class.
    return Opcode.firstVersion() ? Effects::None : Effects::Any;
  default:
    return Effects::Any;
  }
}

} // namespace

bool CallForm::parse(StringRef Text) {
  while (!Text.empty()) {
    StringRef Item;
    std::tie(Item, Text) = Text.split(' ');
    if (Item.consume_front("(") && Item.consume_back(")"))
      Signature = Item;
    else if (Item == "suffix")
      HasSuffix = true;
    else if (Item == "usuffix")
      HasSuffix = ReturnsUnsigned = true;
    else if (Item == "bytes")
      HasByteBools = true;
    else if (Item == "generic")
      ResultSpace = AddressSpace::Generic;
    else if (Item == "pure")
      Does = Effects::None;
    else if (Item == "reads")
      Does = Effects::ReadsMemory;
    else if (Item == "writes")
      Does = Effects::Any;
    else if (Item == "convergent")
      Does = Effects::Convergent;
    else
      return false;
  }
  return true;
}

CallForm callFormOf(const Operation &What) {
  CallForm Form;
  Form.Does = Effects::None;
  if (What.isVariable() || What.IsGLSL)
    return Form;
  const Token &Named = What.token();
  if (What.isExtended()) {
    if (Named.name().starts_with("u_"))
      Form.Signature = "u*";
    Form.parse(findForm(ExtendedForms, OpenCLStd(What.Number)));
    return Form;
  }
  Form.Does = defaultEffects(Named);
  StringRef FromOverlay = Named.callSignature();
  Form.parse(FromOverlay.empty() ? findForm(CoreForms, What.Opcode)
                                 : FromOverlay);
  return Form;
}

} // namespace SPIRV
