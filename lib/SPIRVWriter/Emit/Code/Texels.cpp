//===- Texels.cpp - The signs and lanes of texels -------------------------===//

#include "SPIRVWriter/Emit/Code/Texels.h"

#include "IR/Metadata.h"
#include "Mapping/Calls/OperationInst.h"
#include "Mapping/Linking/LinkedIR.h"
#include "Mapping/OpenCL/Texels.h"
#include "SPIRVWriter/Emit/ShaderSeams.h"

#include "llvm/ADT/Sequence.h"

using namespace llvm;

namespace SPIRV {

/// This is the texel's position among the operands of OpImageWrite.
static constexpr unsigned TexelAt = 2;

/// Returns the image operand for the sign that the mangled name gives, or zero.
static Word texelSignInName(const OperationInst &Call, bool Writes) {
  std::optional<bool> IsUnsigned =
      Writes ? Call.isOperandUnsigned(TexelAt) : Call.isResultUnsigned();
  if (!IsUnsigned)
    return 0;
  return *IsUnsigned ? ImageOperands::ZeroExtend : ImageOperands::SignExtend;
}

static bool accessesTexel(const Operation &What) {
  return is_contained(
      {Op::ImageRead, Op::ImageSampleExplicitLod, Op::ImageWrite}, What.Opcode);
}

void addNontemporal(FunctionWriter &F, const CallInst &Call,
                    const Operation &What, Words &Operands) {
  if (!accessesTexel(What) ||
      !wordAt(Call.getMetadata(NontemporalMetadata), 0).value_or(0) ||
      !F.W.Allowed.allows(VersionNumber::SPIRV_1_6))
    return;
  size_t MaskAt = TexelAt + (What.Opcode == Op::ImageWrite);
  Operands.resize(std::max(Operands.size(), MaskAt + 1));
  Operands[MaskAt] |= ImageOperands::Nontemporal;
}

void addTexelSign(FunctionWriter &F, const CallInst &Call,
                  const Operation &What, Type *Result, Words &Operands) {
  ModuleWriter &W = F.W;
  bool Writes = What.Opcode == Op::ImageWrite;
  if (!accessesTexel(What))
    return;
  if (!(Writes ? Call.getArgOperand(TexelAt)->getType() : Result)
           ->isIntOrIntVectorTy())
    return;
  constexpr Word Signs = ImageOperands::SignExtend | ImageOperands::ZeroExtend;
  size_t MaskAt = TexelAt + Writes;
  Operands.resize(std::max(Operands.size(), MaskAt + 1));
  Word Sign = Operands[MaskAt] & Signs;
  if (!Sign && !Call.hasFnAttr(LinkedIR::SignInOperands))
    Sign = texelSignInName(OperationInst(Call, What), Writes);
  Operands[MaskAt] &= ~Signs;
  if (W.Allowed.allows(VersionNumber::SPIRV_1_4) &&
      !(Writes && W.Allowed.heeds(ConsumerRule::NoSignOnImageWrite) &&
        !W.ForHints.allows(VersionNumber::SPIRV_1_5))) {
    Operands[MaskAt] |= Sign;
  } else if (Writes && Sign == ImageOperands::ZeroExtend) {
    Id &Texel = Operands[TexelAt];
    Texel = F.B.emit(Op::CopyObject, W.Out.typeOf(Texel), {Texel});
    W.name(Texel, UnsignedTexelName);
  }
  if (!Operands[MaskAt])
    Operands.pop_back();
}

void shareTexel(const ModuleWriter &W, const Operation &What, Words &Operands) {
  bool Writes = What.Opcode == Op::ImageWrite;
  if (!W.Shader || (!Writes && What.Opcode != Op::ImageRead) ||
      W.Shader->memoryModel() != MemoryModel::Vulkan)
    return;
  size_t MaskAt = TexelAt + Writes;
  Operands.resize(std::max(Operands.size(), MaskAt + 1));
  Operands[MaskAt] |= ImageOperands::NonPrivateTexel;
}

bool samplesFewLanes(const Operation &What, const Type *Result) {
  const auto *Vector = dyn_cast<FixedVectorType>(Result);
  return What.Opcode == Op::ImageSampleExplicitLod &&
         (Vector ? Vector->getNumElements() < TexelLanes
                 : Result->isIntegerTy() || Result->isFloatingPointTy());
}

Id firstLanesOf(FunctionWriter &F, Id Texel, Type *Result) {
  Id Type = F.W.Types.get(Result);
  const auto *Vector = dyn_cast<FixedVectorType>(Result);
  if (!Vector)
    return OpCompositeExtract::create(F.B, Type, Texel, Word(0));
  return OpVectorShuffle::create(F.B, Type, Texel, Texel,
                                 Words{seq<Word>(Vector->getNumElements())});
}

} // namespace SPIRV
