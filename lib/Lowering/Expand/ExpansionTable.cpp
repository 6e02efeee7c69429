//===- ExpansionTable.cpp - The calls that become simpler code ------------===//
//
// A row says what it replaces, when that is needed, and which function builds
// the code. The rows of a stage stand together, and the first that fits counts.
// Every target-independent intrinsic has a row, and
// docs/reference/intrinsics.md is generated from those. The rows for DXIL are
// in lib/DirectX/DXIL.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Expand/ExpansionTable.h"

#include "Lowering/Expand/Expansion.h"
#include "Lowering/Instructions/Rounding.h"
#include "Lowering/Types/Types.h"
#include "SPIRV/Target.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace SPIRV {

static bool always(const IntrinsicInst &, const Legality &) { return true; }

static bool onStandardTypes(const IntrinsicInst &Call, const Legality &) {
  return isStandardType(Call.getType()) &&
         isStandardType(Call.getArgOperand(0)->getType());
}

static bool takesInt32(const IntrinsicInst &Call, const Legality &Legal) {
  return onStandardTypes(Call, Legal) &&
         Call.getArgOperand(1)->getType()->isIntOrIntVectorTy(32);
}

static bool givesInt32(const IntrinsicInst &Call, const Legality &Legal) {
  return onStandardTypes(Call, Legal) &&
         Call.getType()->getStructElementType(1)->isIntOrIntVectorTy(32);
}

static bool testsOneClass(const IntrinsicInst &Call, const Legality &) {
  Type *Ty = Call.getArgOperand(0)->getType();
  return hasStandardLength(Ty) && !Ty->isScalableTy() &&
         Ty->getScalarSizeInBits() <= 64 &&
         is_contained(
             {fcNan, fcInf, fcFinite, fcNormal},
             FPClassTest(
                 cast<ConstantInt>(Call.getArgOperand(1))->getZExtValue()));
}

template <bool Legality::*Allowed>
static bool with(const IntrinsicInst &Call, const Legality &Legal) {
  return Legal.*Allowed && !Call.hasOperandBundles() &&
         all_of(Call.getFunctionType()->subtypes(),
                [&](Type *Ty) { return isLegalType(Ty, Legal); });
}

static bool isNativeReversal(const IntrinsicInst &Call, const Legality &Legal) {
  return with<&Legality::BitReverse>(Call, Legal) &&
         !Call.getType()->isIntOrIntVectorTy(1);
}

static bool keepsItsMode(const IntrinsicInst &Call, const Legality &Legal) {
  return roundsNatively(Call, Legal);
}

static bool givesLegalType(const IntrinsicInst &Call, const Legality &Legal) {
  return isLegalType(Call.getType(), Legal);
}

static bool marksAlloca(const IntrinsicInst &Call, const Legality &) {
  return !isa<UndefValue>(Call.getArgOperand(Call.arg_size() - 1));
}

static bool isImported(const IntrinsicInst &Call, const Legality &Legal) {
  return Legal.ImportsIntrinsic &&
         Legal.ImportsIntrinsic(Call.getCalledFunction()->getName());
}

static Value *firstArgument(Expansion &E) { return E.arg(0); }
/// Nothing is moved across an operation that allows no rearranging.
static Value *strictArgument(Expansion &E) {
  SmallVector<Value *> Neighbours(E.intrinsic().users());
  Neighbours.push_back(E.arg(0));
  for (Value *Next : Neighbours)
    if (auto *I = dyn_cast<Instruction>(Next); I && isa<FPMathOperator>(I)) {
      I->setHasAllowReassoc(false);
      I->setHasAllowContract(false);
    }
  return E.arg(0);
}
static Value *yes(Expansion &E) { return E.getTrue(); }
static Value *no(Expansion &E) { return E.getFalse(); }
static Value *null(Expansion &E) { return Constant::getNullValue(E.type()); }

static Value *unknown(Expansion &E) {
  E.warn(Intrinsic::getBaseName(E.id()) + " always gives zero on a device");
  return null(E);
}

static Value *isLiteral(Expansion &E) {
  return E.getInt1(isa<ConstantData>(E.arg(0)));
}

static Value *plainExpect(Expansion &E) {
  return E.CreateBinaryIntrinsic(Intrinsic::expect, E.arg(0), E.arg(1));
}

static Value *plainTrap(Expansion &E) {
  return E.CreateIntrinsic(E.getVoidTy(), Intrinsic::trap, {});
}

static Value *nearestMode(Expansion &E) {
  return E.getInt32(unsigned(RoundingMode::NearestTiesToEven));
}

static Value *removeFromBundles(Expansion &E) {
  for (User *U : make_early_inc_range(E.intrinsic().users())) {
    auto *Old = cast<CallBase>(U);
    CallBase *New = CallBase::removeOperandBundle(
        Old, LLVMContext::OB_convergencectrl, Old->getIterator());
    New->copyMetadata(*Old);
    replace(*Old, New);
  }
  return nullptr;
}

static Value *nothing(Expansion &) { return nullptr; }
static Value *dropHint(Expansion &E) {
  return E.type()->isVoidTy() ? &E.call() : nullptr;
}

static bool isLacking(const Function &, const ExpansionRule &Rule,
                      StepContext Step) {
  return !Step.Allowed.allows(Rule.What.operation().token());
}

/// Few drivers take SPIR-V 1.6, so a dot product alone does not ask for it.
static bool raisesVersion(const Function &, const ExpansionRule &Rule,
                          StepContext Step) {
  return !Step.Allowed.forHints().allows(Rule.What.operation().token());
}

static bool isMishandled(const Function &, const ExpansionRule &,
                         StepContext Step) {
  return Step.Allowed.heeds(ConsumerRule::NoExtendedArithmetic);
}

/// The source of a broadcast may be a run-time value only from SPIR-V 1.5 on.
static bool needsConstantSource(const Function &, const ExpansionRule &,
                                StepContext Step) {
  return !Step.Allowed.forHints().allows(VersionNumber::SPIRV_1_5);
}

/// Without a shuffle, the error had better name what the instruction needs.
template <NeedTest *IsNeeded = isLacking>
static bool byShuffle(const Function &F, const ExpansionRule &Rule,
                      StepContext Step) {
  return IsNeeded(F, Rule, Step) &&
         (Step.Allowed.allows(Op::GroupNonUniformShuffle) ||
          Step.Allowed.allows(Op::SubgroupShuffleINTEL));
}

static constexpr ExpansionRule emulated(OperationCode What, Expander *Expand,
                                        NeedTest *IsNeeded = isLacking) {
  return {Stage::Operations, "", Expand, IsNeeded, What};
}

static constexpr ExpansionRule library(StringLiteral Names, StringLiteral Shape,
                                       Expander *Body) {
  return {Stage::Library, Names, Body, hasLibraryShape, Op::Nop, Shape};
}

static constexpr ExpansionRule intrinsic(Treatment How, StringLiteral Names,
                                         StringLiteral Note, Expander *Expand,
                                         StayTest *Stays = nullptr) {
  return {
      Stage::Intrinsics, Names, Expand, nullptr, Op::Nop, "", Stays, How, Note};
}

static constexpr ExpansionRule translated(StringLiteral Names,
                                          StringLiteral Note,
                                          StayTest *Stays = always,
                                          Expander *Otherwise = nullptr) {
  return intrinsic(Treatment::Translated, Names, Note, Otherwise, Stays);
}

static constexpr ExpansionRule expanded(StringLiteral Names, StringLiteral Note,
                                        Expander *Expand) {
  return intrinsic(Treatment::Expanded, Names, Note, Expand);
}

static constexpr ExpansionRule dropped(StringLiteral Names, StringLiteral Note,
                                       Expander *Result = nullptr) {
  return intrinsic(Treatment::Dropped, Names, Note, Result);
}

static constexpr ExpansionRule refused(StringLiteral Names,
                                       StringLiteral Reason) {
  return intrinsic(Treatment::Refused, Names, Reason, nullptr, isImported);
}

static constexpr ExpansionRule Rules[] = {
    emulated(Op::BitFieldInsert, emulateBitField),
    emulated(Op::BitFieldSExtract, emulateBitField),
    emulated(Op::BitFieldUExtract, emulateBitField),
    emulated(Op::BitReverse, emulateBitReverse),
    emulated(Op::IAddCarry, emulateExtendedArithmetic, isMishandled),
    emulated(Op::ISubBorrow, emulateExtendedArithmetic, isMishandled),
    emulated(Op::UMulExtended, emulateExtendedArithmetic, isMishandled),
    emulated(Op::SMulExtended, emulateExtendedArithmetic, isMishandled),
    emulated(Op::SDot, emulateDotProduct, raisesVersion),
    emulated(Op::UDot, emulateDotProduct, raisesVersion),
    emulated(Op::SUDot, emulateDotProduct, raisesVersion),
    emulated(Op::SDotAccSat, emulateDotProduct, raisesVersion),
    emulated(Op::UDotAccSat, emulateDotProduct, raisesVersion),
    emulated(Op::SUDotAccSat, emulateDotProduct, raisesVersion),
    emulated(Op::ConvertFToBF16INTEL, emulateNarrowFloat),
    emulated(Op::ConvertBF16ToFINTEL, emulateNarrowFloat),
    emulated(Op::RoundFToTF32INTEL, emulateNarrowFloat),
    emulated(Op::AtomicFAddEXT, emulateFloatAtomic, lacksFloatAtomic),
    emulated(Op::AtomicFMinEXT, emulateFloatAtomic, lacksFloatAtomic),
    emulated(Op::AtomicFMaxEXT, emulateFloatAtomic, lacksFloatAtomic),
    emulated(Op::ControlBarrierArriveINTEL, emulateSplitBarrier),
    emulated(Op::ControlBarrierWaitINTEL, emulateSplitBarrier),
    emulated(Op::GroupLogicalAndKHR, emulateLogicalCollective),
    emulated(Op::GroupLogicalOrKHR, emulateLogicalCollective),
    emulated(Op::GroupLogicalXorKHR, emulateLogicalCollective),
    emulated(Op::GroupNonUniformRotateKHR, emulateRotate, byShuffle<>),
    emulated(Op::GroupNonUniformBroadcast, emulateBroadcast,
             byShuffle<needsConstantSource>),
    emulated(Op::GroupNonUniformShuffle, emulateCoreShuffle, byShuffle<>),
    emulated(Op::GroupNonUniformShuffleXor, emulateCoreShuffle, byShuffle<>),
    emulated(Op::GroupNonUniformShuffleUp, emulateCoreShuffle, byShuffle<>),
    emulated(Op::GroupNonUniformShuffleDown, emulateCoreShuffle, byShuffle<>),
    emulated(Op::SubgroupShuffleINTEL, emulateShuffle, byShuffle<>),
    emulated(Op::SubgroupShuffleXorINTEL, emulateShuffle, byShuffle<>),
    emulated(Op::SubgroupShuffleUpINTEL, emulateShuffle, byShuffle<>),
    emulated(Op::SubgroupShuffleDownINTEL, emulateShuffle, byShuffle<>),
    emulated(Op::SubgroupBlockReadINTEL, emulateBlockAccess),
    emulated(Op::SubgroupBlockWriteINTEL, emulateBlockAccess),
    emulated(Op::BitcastExtractEXT, emulateBitcastExtract),
    emulated(Op::BitwiseFunctionINTEL, emulateBitwiseFunction),
    emulated(Op::ClampConvertFToSINTEL, emulateClampToInteger),
    emulated(Op::ComplexFMulINTEL, emulateComplexArithmetic),
    emulated(Op::ComplexFDivINTEL, emulateComplexArithmetic),
    emulated(Op::FSigmoidINTEL, emulateSigmoid),
    emulated(Op::PredicatedLoadINTEL, emulatePredicatedAccess),
    emulated(Op::PredicatedStoreINTEL, emulatePredicatedAccess),
    emulated(Op::CooperativeMatrixPrefetchINTEL, dropHint),
    emulated(Op::SubgroupBlockPrefetchINTEL, dropHint),
    emulated(Op::Subgroup2DBlockPrefetchINTEL, dropHint),

    {Stage::FloatBuiltins, "llvm.fpbuiltin.*", expandFloatBuiltin,
     isFloatBuiltin},
    {Stage::FormatConversions, "*", expandFormatConversion, isFormatConversion},

    library("memcmp bcmp", "ippi", defineMemCmp),
    library("memchr", "ppii", defineMemChr),
    library("memcpy", "pppi", defineMemCpy),
    library("memmove", "pppi", defineMemMove),
    library("memset", "ppii", defineMemSet),
    library("strlen", "ip", defineStrLen),
    library("strnlen", "ipi", defineStrLen),
    library("strcmp", "ipp", defineStrCmp),
    library("strncmp", "ippi", defineStrCmp),
    library("strchr", "ppi", defineStrChr),
    library("strcpy", "ppp", defineStrCpy),
    library("stpcpy", "ppp", defineStpCpy),
    library("__mulhc3 __mulsc3 __muldc3", "cffff", defineComplexProduct),
    library("__divhc3 __divsc3 __divdc3", "cffff", defineComplexQuotient),
    library("__powisf2 __powidf2", "ffi", definePowI),
    // Every virtual destructor names operator delete, though nothing allocates.
    {Stage::Library, "_ZdlPv* _ZdaPv*", nothing, isOperatorDelete},
    {Stage::Library, "cabs cabsf carg cargf", definePolarPart, isPolarPart},
    {Stage::Library, "*", defineMathFunction, isMathFunction},
    {Stage::AtomicLibrary, "__atomic_*", expandAtomicLibraryCall,
     isAtomicLibraryFunction},

    translated("lifetime.start lifetime.end",
               "`OpLifetimeStart`, `OpLifetimeStop`", marksAlloca),
    translated("fmuladd", "`mad`, or a multiplication and an addition",
               onStandardTypes, splitLanes),
    translated("fabs copysign sqrt fma pow exp exp2 exp10 log log2 log10 sin "
               "cos tan sincos asin acos atan atan2 sinh cosh tanh ceil floor "
               "trunc round modf",
               "the OpenCL.std instruction of that name", onStandardTypes,
               splitLanes),
    translated("rint nearbyint roundeven", "`rint`", onStandardTypes,
               splitLanes),
    translated("minnum maxnum",
               "`fmin`, `fmax`; without `nsz`, a comparison orders zeros",
               needsNoZeroOrder, expandMinNumMaxNum),
    translated("powi ldexp", "`pown`, `ldexp`", takesInt32,
               expandIntegerExponent),
    translated("is.fpclass", "`OpIsNan` and its kin, else tests of the bits",
               testsOneClass, expandFloatClass),
    translated("frexp", "`frexp`", givesInt32, expandFrexp),
    translated("fptosi.sat fptoui.sat", "a saturated conversion",
               onStandardTypes, expandSaturatingConversion),
    translated("abs", "`s_abs`", onStandardTypes, expandAbs),
    translated("smin smax umin umax", "`s_min` and its kin", onStandardTypes,
               expandMinMax),
    translated("sadd.sat uadd.sat ssub.sat usub.sat", "`s_add_sat` and its kin",
               onStandardTypes, expandSaturatingSum),
    translated("ctpop", "`OpBitCount`", onStandardTypes, expandPopulationCount),
    translated("ctlz cttz", "`clz`, `ctz`", onStandardTypes, expandZeroCount),
    translated("bitreverse",
               "`OpBitReverse` with SPV_KHR_bit_instructions, else shifts",
               isNativeReversal, expandReversal),
    translated("memcpy memcpy.inline", "`OpCopyMemorySized`", isPlainCopy,
               expandMemCpy),
    translated("memset memset.inline", "a copy of a constant, or a loop",
               isSmallConstantFill, expandMemSet),
    translated("masked.gather",
               "with SPV_INTEL_masked_gather_scatter, else a load for each "
               "active lane",
               with<&Legality::PointerVectors>, expandMaskedLoad),
    translated("masked.scatter",
               "with SPV_INTEL_masked_gather_scatter, else a store for each "
               "active lane",
               with<&Legality::PointerVectors>, expandMaskedStore),
    translated(
        "experimental.constrained.fptrunc experimental.constrained.sitofp "
        "experimental.constrained.uitofp",
        "a conversion with `FPRoundingMode`, else as the other constrained "
        "intrinsics",
        keepsItsMode, expandConstrained),
    translated("experimental.constrained.fdiv experimental.constrained.sqrt",
               "`FPRoundingMode` with SPV_INTEL_rounded_divide_sqrt, else as "
               "the other constrained intrinsics",
               keepsItsMode, expandConstrained),
    translated("assume", "with SPV_KHR_expect_assume, else dropped",
               with<&Legality::ExpectAssume>),
    translated("expect", "with SPV_KHR_expect_assume, else dropped",
               with<&Legality::ExpectAssume>, firstArgument),
    translated(
        "arithmetic.fence",
        "with SPV_EXT_arithmetic_fence, else its neighbours are made strict",
        with<&Legality::ArithmeticFence>, strictArgument),
    translated("stacksave stackrestore",
               "with SPV_INTEL_variable_length_array, else needless"),
    translated("trap", "with SPV_KHR_abort, else a return from every caller"),
    translated("var.annotation ptr.annotation", "decorations"),
    translated("annotation", "with SPV_INTEL_fpga_reg a register, else dropped",
               givesLegalType, firstArgument),
    translated("dbg.*", "debug information"),

    expanded("ubsantrap", "`llvm.trap`", plainTrap),
    expanded("expect.with.probability", "`llvm.expect`", plainExpect),
    translated("va_start va_copy va_end",
               "a pointer into a buffer of arguments"),
    expanded("scmp ucmp", "two comparisons", expandThreeWayCompare),
    expanded("sadd.with.overflow uadd.with.overflow ssub.with.overflow "
             "usub.with.overflow",
             "a sum and comparisons", expandCheckedSum),
    expanded("smul.with.overflow umul.with.overflow",
             "a wider product, or `s_mul_hi` and `u_mul_hi`",
             expandCheckedProduct),
    expanded("sshl.sat ushl.sat", "a shift that is checked by its inverse",
             expandSaturatingShift),
    expanded("smul.fix* umul.fix* sdiv.fix* udiv.fix*",
             "wider arithmetic that rounds down", expandFixedPoint),
    expanded("bswap", "shifts and masks", expandReversal),
    expanded("fshl fshr", "shifts; `rotate` with `--spirv-ext-inst=OpenCL.std`",
             expandFunnelShift),
    expanded("clmul", "a step for each bit", expandCarrylessProduct),
    expanded("minimum maximum minimumnum maximumnum",
             "comparisons that order zeros and treat NaN as defined",
             expandMinimumMaximum),
    expanded("lround llround lrint llrint",
             "`round` or `rint`, and a conversion", expandRoundToInteger),
    expanded("sincospi", "`sinpi` and `cospi`", expandSinCosPi),
    expanded("canonicalize", "a test of the bits that makes a NaN quiet",
             expandCanonicalize),
    expanded("convert.from.fp16 convert.to.fp16", "a conversion through `half`",
             expandHalfConversion),
    expanded("fptrunc.round", "as the constrained `fptrunc`",
             expandRoundedTruncation),
    expanded("experimental.constrained.*",
             "the plain operation, or [exact "
             "rounding](legalization.md#rounding-modes) in integers",
             expandConstrained),
    expanded("get.rounding", "to nearest, as a device always rounds",
             nearestMode),
    intrinsic(Treatment::Expanded, "memmove",
              "a copy through a buffer, or a loop", expandMemMove, isPlainCopy),
    expanded("experimental.memset.pattern", "a loop", expandMemSetPattern),
    expanded("masked.load masked.expandload", "a load for each active lane",
             expandMaskedLoad),
    expanded("masked.store masked.compressstore",
             "a store for each active lane", expandMaskedStore),
    expanded("ptrmask", "an offset from the pointer", expandPointerMask),
    expanded("load.relative", "a load and an offset", expandRelativeLoad),
    expanded("objectsize", "the size if it is known", expandObjectSize),
    expanded("is.constant", "true for a literal", isLiteral),
    expanded("vector.reduce.*", "lane by lane, in order", expandReduction),
    expanded("vector.partial.reduce.* experimental.vector.partial.reduce.add",
             "sums of slices", expandPartialReduction),
    expanded("vector.reverse", "a shuffle", expandReverse),
    expanded("vector.splice*", "lanes of both vectors", expandSplice),
    expanded("vector.extract", "a shuffle", expandSubvectorExtract),
    expanded("vector.insert", "lane by lane", expandSubvectorInsert),
    expanded("vector.interleave*", "shuffles", expandInterleave),
    expanded("vector.deinterleave*", "shuffles", expandDeinterleave),
    expanded("stepvector experimental.stepvector", "a constant",
             expandStepVector),
    expanded("get.active.lane.mask", "a comparison", expandActiveLaneMask),
    expanded("experimental.cttz.elts", "lane by lane", expandFirstActiveLane),
    expanded("experimental.vector.extract.last.active", "lane by lane",
             expandLastActiveLane),
    expanded("experimental.vector.compress", "lane by lane", expandCompress),
    expanded("experimental.vector.match", "a comparison for each needle",
             expandMatch),
    expanded("experimental.vector.histogram.*",
             "an update for each active lane", expandHistogram),
    expanded("vp.load vp.store vp.gather vp.scatter experimental.vp.strided.*",
             "the masked access", expandPredicatedAccess),
    expanded("vp.load.ff", "a load of the first lane alone",
             expandFirstFaultingLoad),
    expanded("vp.merge", "a select", expandPredicatedMerge),
    expanded("vp.cttz.elts", "lane by lane", expandPredicatedFirstLane),
    expanded(
        "vp.* experimental.vp.splat",
        "the plain operation; a division or a reduction skips inactive lanes",
        expandPredicated),
    expanded("experimental.vp.reverse", "lane by lane",
             expandPredicatedReverse),
    expanded("experimental.vp.splice", "lanes of both vectors",
             expandPredicatedSplice),
    expanded("experimental.get.vector.length", "a minimum", expandVectorLength),
    expanded("loop.dependence.*",
             "a comparison with the distance of the pointers",
             expandDependenceMask),
    intrinsic(Treatment::Expanded,
              "readcyclecounter readsteadycounter returnaddress frameaddress",
              "zero, as on any target that has no answer, and a warning",
              unknown, isImported),
    expanded("matrix.multiply", "element by element", expandMatrixMultiply),
    expanded("matrix.transpose", "a shuffle", expandMatrixTranspose),
    expanded("matrix.column.major.load", "element by element",
             expandMatrixLoad),
    expanded("matrix.column.major.store", "element by element",
             expandMatrixStore),
    expanded("spv.*",
             "builtin variables, the barrier, sub-group operations and "
             "OpenCL.std; those for shaders are refused",
             expandCompute),

    dropped("donothing sideeffect fake.use experimental.noalias.scope.decl "
            "invariant.end prefetch",
            "for the optimizer only"),
    dropped("invariant.start", "for the optimizer only", null),
    dropped("launder.invariant.group strip.invariant.group ssa.copy "
            "preserve.static.offset threadlocal.address",
            "the result is the first argument", firstArgument),
    dropped("experimental.convergence.*", "control flow is kept as it is",
            removeFromBundles),
    dropped("experimental.widenable.condition allow.runtime.check "
            "allow.ubsan.check",
            "the check is made", yes),
    dropped("allow.sanitize.*", "no sanitizer is on", no),
    dropped("debugtrap", "without a debugger, the program goes on"),
    dropped("instrprof.* pseudoprobe pcmarker codeview.annotation xray.* "
            "reloc.none",
            "marks for the host's profilers and linkers"),

    refused("eh.* seh.* localaddress localescape localrecover",
            "a device has no exceptions"),
    refused("coro.* swift.async.context.addr",
            "coroutines must be lowered first, as `opt -O0` does"),
    refused("gcread gcroot gcwrite experimental.gc.* objc.*",
            "a device has no managed run time"),
    refused(
        "experimental.deoptimize experimental.guard experimental.patchpoint* "
        "experimental.stackmap init.trampoline adjust.trampoline clear_cache",
        "a device cannot change its code as it runs"),
    refused("addressofreturnaddress sponentry "
            "stackaddress stackguard stackprotector get.dynamic.area.offset "
            "call.preallocated.*",
            "SPIR-V does not show the call stack"),
    refused("read_register read_volatile_register write_register "
            "thread.pointer callbr.landingpad",
            "SPIR-V has no machine registers"),
    refused("get.fpenv set.fpenv reset.fpenv get.fpmode set.fpmode "
            "reset.fpmode set.rounding",
            "a device has no floating-point environment"),
    refused("asan.* hwasan.* alloc.token.id",
            "a device has no sanitizer run time"),
    refused("ptrauth.* protected.field.ptr", "a device does not sign pointers"),
    refused("type.test public.type.test type.checked.load* icall.branch.funnel",
            "link-time optimization must resolve it first"),
    refused("preserve.*", "it needs the BPF loader"),
    refused("memcpy.element.* memmove.element.* memset.element.*",
            "SPIR-V has no copy that is atomic for each element"),
    refused("vscale", "a device has no scalable vectors"),
    refused(
        "set.loop.iterations start.loop.iterations test.set.loop.iterations "
        "test.start.loop.iterations loop.decrement*",
        "it is for hardware with loop counters"),
};

ArrayRef<ExpansionRule> rulesAt(Stage At) {
  auto IsAt = [&](const ExpansionRule &Rule) { return Rule.At == At; };
  return ArrayRef(Rules).drop_until(IsAt).take_while(IsAt);
}

bool ExpansionRule::names(StringRef Name) const {
  // Each name is looked for in every row, and its initial rules out most.
  StringRef List = Names;
  if (List == "*")
    return true;
  for (size_t At = Name.empty() ? StringRef::npos : List.find(Name.front());
       At != StringRef::npos; At = List.find(Name.front(), At + 1)) {
    if (At && List[At - 1] != ' ')
      continue;
    StringRef Entry = List.slice(At, List.find(' ', At));
    if (Entry.consume_back("*") ? Name.starts_with(Entry) : Name == Entry)
      return true;
  }
  return false;
}

const ExpansionRule *findIntrinsicRule(StringRef Name) {
  Name.consume_front("llvm.");
  for (const ExpansionRule &Rule : rulesAt(Stage::Intrinsics))
    if (Rule.names(Name))
      return &Rule;
  return nullptr;
}

const ExpansionRule *IntrinsicRuleCache::ruleToApply(const IntrinsicInst &Call,
                                                     const Legality &Legal) {
  Intrinsic::ID ID = Call.getIntrinsicID();
  auto [Entry, IsNew] = Known.try_emplace(ID);
  if (IsNew && ID != Intrinsic::not_intrinsic)
    Entry->second = findIntrinsicRule(Intrinsic::getBaseName(ID));
  const ExpansionRule *Rule = Entry->second;
  return Rule && Rule->Stays && Rule->Stays(Call, Legal) ? nullptr : Rule;
}

} // namespace SPIRV
