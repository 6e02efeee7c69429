//===- NumberFormats.cpp - What the narrow number types require -----------===//

#include "SPIRV/Extensions/NumberFormats.h"

#include "SPIRV/Entries.h"
#include "SPIRV/Extensions/CooperativeMatrix.h"

using namespace llvm;

namespace SPIRV {

Id numberTypeOf(const SPIRVModule &M, Id Type) {
  if (const auto *Matrix = M.find<OpTypeCooperativeMatrix>(Type))
    return Matrix->component();
  return M.scalarTypeOf(Type);
}

std::optional<FPEncoding> encodingOf(const SPIRVModule &M, Id Type) {
  const auto *Float = M.find<OpTypeFloat>(numberTypeOf(M, Type));
  return Float ? Float->encoding() : std::nullopt;
}

static bool holdsInt4(const SPIRVModule &M, Id Type) {
  const auto *Int = M.find<OpTypeInt>(numberTypeOf(M, Type));
  return Int && Int->width() == 4;
}

static void addMatrix(const SPIRVModule &M, Id Matrix, ImplicitNeeds &Needs) {
  if (holdsInt4(M, Matrix))
    return Needs.add(Capability::Int4CooperativeMatrixINTEL);
  std::optional<FPEncoding> Encoding = encodingOf(M, Matrix);
  if (Encoding == FPEncoding::BFloat16KHR)
    Needs.add(Capability::BFloat16CooperativeMatrixKHR);
  else if (Encoding == FPEncoding::Float8E4M3EXT ||
           Encoding == FPEncoding::Float8E5M2EXT)
    Needs.add(Capability::Float8CooperativeMatrixEXT);
  else if (Encoding == FPEncoding::Float4E2M1EXT ||
           Encoding == FPEncoding::Float4E2M1INTEL)
    Needs.add(Capability::Float4E2M1CooperativeMatrixINTEL);
}

/// \p I computes with \p Operand, and does not merely move or convert it.
static void addComputation(const SPIRVModule &M, const Inst &I, Id Operand,
                           ImplicitNeeds &Needs) {
  Id Types[] = {I.type(), M.typeOf(Operand)};
  for (Id Type : ArrayRef(Types).take_front(Types[0] == Types[1] ? 1 : 2)) {
    if (holdsInt4(M, Type))
      Needs.add(Capability::ArbitraryPrecisionIntegersINTEL);
    else if (encodingOf(M, Type) == FPEncoding::BFloat16KHR)
      Needs.add(I.opcode() == Op::Dot ? Capability::BFloat16DotProductKHR
                                      : Capability::BFloat16ArithmeticINTEL);
  }
}

void findNumberFormatNeeds(const SPIRVModule &M, const Inst &I,
                           ImplicitNeeds &Needs) {
  switch (I.opcode()) {
  case Op::TypeCooperativeMatrixKHR:
    return addMatrix(M, I.result(), Needs);
  case Op::ConvertFToBF16INTEL:
  case Op::ConvertBF16ToFINTEL:
    if (M.find<OpTypeCooperativeMatrix>(I.type()))
      Needs.add(Capability::CooperativeMatrixBFloat16ComponentTypeINTEL);
    return;
  case Op::RoundFToTF32INTEL:
    if (M.find<OpTypeCooperativeMatrix>(I.type()))
      Needs.add(Capability::CooperativeMatrixTF32ComponentTypeINTEL);
    return;
  case Op::Select:
  case Op::CooperativeMatrixMulAddKHR:
    return;
  case Op::Switch:
    return addComputation(M, I, I.operand(0), Needs);
  case Op::ExtInst: {
    const auto &Extended = cast<OpExtInst>(I);
    const auto *Set = M.find<OpExtInstImport>(Extended.set());
    if (Set && Set->name() == OpenCLSetName && !Extended.arguments().empty())
      addComputation(M, I, Extended.arguments().front(), Needs);
    return;
  }
  default:
    if (InstClass Class = I.token().Class;
        Class == InstClass::Arithmetic || Class == InstClass::Bit ||
        Class == InstClass::RelationalAndLogical)
      addComputation(M, I, I.operand(0), Needs);
  }
}

} // namespace SPIRV
