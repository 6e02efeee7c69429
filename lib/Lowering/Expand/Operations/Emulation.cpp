//===- Emulation.cpp - Core code for extensions' instructions -------------===//

#include "Lowering/Expand/Operations/Emulation.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/MemoryModel.h"
#include "SPIRV/Extensions/FloatAtomics.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {
namespace {

std::optional<AtomicFloat> atomicFloatOf(const Type *Ty) {
  if (Ty->getScalarType()->isHalfTy() && is_contained({2U, 4U}, lanesOf(Ty)))
    return AtomicFloat::HalfVector;
  switch (Ty->getTypeID()) {
  case Type::HalfTyID:
    return AtomicFloat::Half;
  case Type::BFloatTyID:
    return AtomicFloat::BFloat;
  case Type::FloatTyID:
    return AtomicFloat::Single;
  case Type::DoubleTyID:
    return AtomicFloat::Double;
  default:
    return std::nullopt;
  }
}

/// Emits an atomicrmw, which a later step turns into a compare-exchange loop.
Value *emulateFloatAtomic(CallRewriter &Call, Op Opcode) {
  IRBuilder<> &B = Call.B;
  Type *Ty = Call.resultType();
  if (!Call[0]->getType()->isPointerTy() || Call[3]->getType() != Ty ||
      !atomicFloatOf(Ty))
    return nullptr;
  // A scope or ordering that is not constant is taken as the strongest.
  auto *Where = dyn_cast<ConstantInt>(Call[1]);
  auto *Semantics = dyn_cast<ConstantInt>(Call[2]);
  return B.CreateAtomicRMW(
      Opcode == Op::AtomicFAddEXT   ? AtomicRMWInst::FAdd
      : Opcode == Op::AtomicFMinEXT ? AtomicRMWInst::FMin
                                    : AtomicRMWInst::FMax,
      Call[0], Call[3], MaybeAlign(),
      Semantics ? orderingOf(Word(Semantics->getLimitedValue()))
                : AtomicOrdering::SequentiallyConsistent,
      syncScopeOf(B.getContext(), Where ? Scope(Where->getLimitedValue())
                                        : Scope::CrossDevice));
}

/// Returns the call itself as a dummy replacement, since nothing uses it.
Value *dropHint(CallRewriter &Call, Op) {
  return Call.resultType()->isVoidTy() ? &Call.Call : nullptr;
}

struct EmulationRow {
  OperationCode What;
  Emulator *Emulate;
  /// If the target has no shuffle, the call is kept so that the error names it.
  bool NeedsShuffle = false;
};

constexpr EmulationRow Emulations[] = {
    {Op::BitFieldInsert, emulateBitField},
    {Op::BitFieldSExtract, emulateBitField},
    {Op::BitFieldUExtract, emulateBitField},
    {Op::BitReverse, emulateBitReverse},
    {Op::IAddCarry, emulateExtendedArithmetic},
    {Op::ISubBorrow, emulateExtendedArithmetic},
    {Op::UMulExtended, emulateExtendedArithmetic},
    {Op::SMulExtended, emulateExtendedArithmetic},
    {Op::SDot, emulateDotProduct},
    {Op::UDot, emulateDotProduct},
    {Op::SUDot, emulateDotProduct},
    {Op::SDotAccSat, emulateDotProduct},
    {Op::UDotAccSat, emulateDotProduct},
    {Op::SUDotAccSat, emulateDotProduct},
    {Op::ConvertFToBF16INTEL, emulateNarrowFloat},
    {Op::ConvertBF16ToFINTEL, emulateNarrowFloat},
    {Op::RoundFToTF32INTEL, emulateNarrowFloat},
    {Op::AtomicFAddEXT, emulateFloatAtomic},
    {Op::AtomicFMinEXT, emulateFloatAtomic},
    {Op::AtomicFMaxEXT, emulateFloatAtomic},
    {Op::ControlBarrierArriveINTEL, emulateSplitBarrier},
    {Op::ControlBarrierWaitINTEL, emulateSplitBarrier},
    {Op::GroupLogicalAndKHR, emulateLogicalCollective},
    {Op::GroupLogicalOrKHR, emulateLogicalCollective},
    {Op::GroupLogicalXorKHR, emulateLogicalCollective},
    {Op::GroupNonUniformRotateKHR, emulateRotate, true},
    {Op::GroupNonUniformBroadcast, emulateBroadcast, true},
    {Op::GroupNonUniformShuffle, emulateCoreShuffle, true},
    {Op::GroupNonUniformShuffleXor, emulateCoreShuffle, true},
    {Op::GroupNonUniformShuffleUp, emulateCoreShuffle, true},
    {Op::GroupNonUniformShuffleDown, emulateCoreShuffle, true},
    {Op::SubgroupShuffleINTEL, emulateShuffle, true},
    {Op::SubgroupShuffleXorINTEL, emulateShuffle, true},
    {Op::SubgroupShuffleUpINTEL, emulateShuffle, true},
    {Op::SubgroupShuffleDownINTEL, emulateShuffle, true},
    {Op::SubgroupBlockReadINTEL, emulateBlockAccess},
    {Op::SubgroupBlockWriteINTEL, emulateBlockAccess},
    {Op::BitcastExtractEXT, emulateBitcastExtract},
    {Op::BitwiseFunctionINTEL, emulateBitwiseFunction},
    {Op::ClampConvertFToSINTEL, emulateClampToInteger},
    {Op::ComplexFMulINTEL, emulateComplexArithmetic},
    {Op::ComplexFDivINTEL, emulateComplexArithmetic},
    {Op::FSigmoidINTEL, emulateSigmoid},
    {Op::PredicatedLoadINTEL, emulatePredicatedAccess},
    {Op::PredicatedStoreINTEL, emulatePredicatedAccess},
    {Op::CooperativeMatrixPrefetchINTEL, dropHint},
    {Op::SubgroupBlockPrefetchINTEL, dropHint},
    {Op::Subgroup2DBlockPrefetchINTEL, dropHint}};

bool isAllowed(const Operation &What, const Function &F,
               const Target &Allowed) {
  // Only from 1.5 on may the source be a run-time value.
  if (What.Opcode == Op::GroupNonUniformBroadcast)
    return Allowed.forHints().allows(VersionNumber::SPIRV_1_5);
  if (What.Opcode >= Op::IAddCarry && What.Opcode <= Op::SMulExtended)
    return !Allowed.heeds(ConsumerRule::NoExtendedArithmetic);
  // Few drivers take SPIR-V 1.6, so a dot product does not raise the version.
  if (What.Opcode >= Op::SDot && What.Opcode <= Op::SUDotAccSat)
    return Allowed.forHints().allows(What.Opcode);
  if (What.token().Class == InstClass::Atomic)
    if (std::optional<AtomicFloat> Type = atomicFloatOf(F.getReturnType()))
      return hasFloatAtomic(Allowed, What.Opcode, *Type);
  return Allowed.allows(What.Opcode);
}

bool takes(const Token &Instruction, size_t Count) {
  ArrayRef<OperandSpec> Operands = Instruction.operands();
  size_t Required = count_if(
      Operands, [](OperandSpec Spec) { return Spec.Count == Quantifier::One; });
  return Required == Operands.size() ? Count == Required : Count >= Required;
}

} // namespace

void emulateDisallowedCalls(llvm::Module &M, BuiltinDeclarations &Declarations,
                            const Target &Allowed, Reporter &Report) {
  for (Function &F : make_early_inc_range(M)) {
    std::optional<FriendlyName> Name;
    if (!F.isDeclaration() || !(Name = parseFriendlyName(F.getName())))
      continue;
    const Operation &What = Name->What;
    const EmulationRow *Row = find_if(
        Emulations, [&](const EmulationRow &Row) { return Row.What == What; });
    if (Row == std::end(Emulations) || isAllowed(What, F, Allowed) ||
        (Row->NeedsShuffle && !Allowed.allows(Op::GroupNonUniformShuffle) &&
         !Allowed.allows(Op::SubgroupShuffleINTEL)))
      continue;
    for (CallInst *Call : callsOf(F)) {
      CallRewriter Rewriter(*Call, Declarations, Allowed, Report);
      // Only an instruction that gives a struct has a slot for its result.
      if ((!Call->hasStructRetAttr() ||
           Row->Emulate == emulateExtendedArithmetic) &&
          takes(What.token(), Call->arg_size() - Call->hasStructRetAttr()))
        if (Value *Result = Row->Emulate(Rewriter, What.Opcode))
          Rewriter.replaceWith(Result);
    }
    if (F.use_empty())
      F.eraseFromParent();
  }
}

} // namespace SPIRV
