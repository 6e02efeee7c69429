//===- RaiseOpenCL.cpp - Instructions as OpenCL C builtins ----------------===//

#include "SPIRVReader/OpenCL/RaiseOpenCL.h"
#include "Mapping/OpenCL/AvcNames.h"
#include "SPIRVReader/OpenCL/InstructionRaiser.h"
#include "SPIRVReader/OpenCL/PlainIR.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {
namespace {

ShapeRaising *raisingOf(Shape Form) {
  switch (Form) {
#define SHAPE(Name)                                                            \
  case Shape::Name:                                                            \
    return raise##Name;
#include "Mapping/OpenCL/BuiltinShapes.def"
  }
  return nullptr;
}

/// Where one handler covers several opcodes, the table lists one of them.
OperationCode listedCode(const Operation &What) {
  switch (What.Opcode) {
  case Op::ConvertFToU:
  case Op::ConvertFToS:
  case Op::ConvertSToF:
  case Op::ConvertUToF:
  case Op::UConvert:
  case Op::SConvert:
  case Op::SatConvertSToU:
  case Op::SatConvertUToS:
    return Op::FConvert;
  case Op::ImageSampleExplicitLod:
    return Op::ImageRead;
  case Op::ImageQuerySizeLod:
    return Op::ImageQuerySize;
  case Op::AtomicCompareExchangeWeak:
    return Op::AtomicCompareExchange;
  default:
    return isAvcOpcode(What.Opcode) ? FirstAvcOpcode : OperationCode(What);
  }
}

/// Returns whether the table has a row for types that OpenCL C's libraries
/// lack.
bool lacksOverload(InstructionRaiser &I) {
  if (I.opcode() >= Op::SDot && I.opcode() <= Op::SUDotAccSat)
    return I[0]->getType()->isVectorTy() &&
           I[0]->getType() != withLanes(I.B.getInt8Ty(), 4);
  return I.opcode() == Op::Dot && lanesOf(I[0]->getType()) > 4;
}

} // namespace

Value *raiseOpenCLBuiltin(IRBuilderBase &B, BuiltinDeclarations &Declarations,
                          const OperationCall &Call,
                          BIsRepresentation Version) {
  InstructionRaiser I(B, Declarations, Call,
                      Version == BIsRepresentation::OpenCL20);
  if (I.opcode() == Op::Image) {
    CallInst *Pair = asImageWithSampler(I[0], Op::SampledImage);
    Value *Image = Pair ? Pair->getArgOperand(0) : nullptr;
    return Image && Image->getType() == Call.Result ? Image : nullptr;
  }
  if (lacksOverload(I))
    return raiseToPlainIR(I);
  bool IsDecorated = Call.What.IsSaturated || Call.What.Rounding;
  for (const OpenCLBuiltin *Row : findOpenCLBuiltins(listedCode(Call.What)))
    if (!IsDecorated || Row->Form == Shape::Convert)
      if (Value *Result = raisingOf(Row->Form)(I, *Row))
        return Result;
  return raiseToPlainIR(I);
}

void finishOpenCLBuiltins(llvm::Module &M) {
  for (Function &F : make_early_inc_range(M)) {
    if (!F.isDeclaration() || F.use_empty() ||
        !isa<TargetExtType>(F.getReturnType()))
      continue;
    for (User *U : make_early_inc_range(F.users()))
      if (U->use_empty() && (asImageWithSampler(U, Op::SampledImage) ||
                             asImageWithSampler(U, Op::VmeImageINTEL)))
        cast<Instruction>(U)->eraseFromParent();
    if (F.use_empty())
      F.eraseFromParent();
  }
}

} // namespace SPIRV
