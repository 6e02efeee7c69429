//===- InputChecks.cpp - Refuses IR that is past a limit ------------------===//

#include "SPIRVWriter/InputChecks.h"

#include "IR/RecentTypes.h"
#include "Lowering/Expand/ExpansionTable.h"
#include "Lowering/Matrices/MatrixIR.h"
#include "Lowering/Types/Types.h"
#include "Mapping/AddressSpaces.h"
#include "SPIRV/Limits.h"

#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace SPIRV {
namespace {

class InputChecker {
public:
  InputChecker(const Legality &Legal, Reporter &Report)
      : Legal(Legal), Report(Report), Scan(Legal) {}

  std::optional<InputTraits> run(const Module &M) {
    checkPointers(M.getDataLayout());
    for (const GlobalValue &Global : M.global_values()) {
      Where = &Global;
      measure(Global.getValueType());
      checkOperands(Global);
      if (const auto *F = dyn_cast<Function>(&Global))
        checkFunction(*F);
    }
    if (!IsRefused && Steps > Allowance) {
      Where = Costliest.second;
      refuse("the module expands to more code than the limit for its size");
    }
    return IsRefused ? std::nullopt : std::optional(Traits);
  }

private:
  /// An operation on so many scalars never counts as an expansion.
  static constexpr uint64_t FewScalars = 4;

  struct Extent {
    unsigned Depth = 1;
    /// This counts lanes, members and the words of wide integers, and
    /// saturates.
    uint32_t Scalars = 1;
  };

  void refuse(const Twine &Message) {
    IsRefused = true;
    Report.error(Where, diagnose(ErrorCode::InvalidLlvmModule, Message));
  }

  void checkPointers(const DataLayout &Layout) {
    for (unsigned Space = 0; Space <= AddressSpace::Code; ++Space)
      for (unsigned Bits : {Layout.getPointerSizeInBits(Space),
                            Layout.getIndexSizeInBits(Space)})
        if (Bits != 32 && Bits != 64)
          refuse("the data layout has addresses of " + Twine(Bits) +
                 " bits, and SPIR-V of 32 or 64");
  }

  Extent measure(Type *Ty) {
    if (Ty != Last.first) {
      Last = {Ty, measure(Ty, /*Level=*/1)};
      Small.addIf(Ty, Last.second.Scalars <= FewScalars && !IsRefused);
    }
    return Last.second;
  }

  Extent measure(Type *Ty, unsigned Level) {
    if (Ty->getNumContainedTypes() == 0) {
      auto *Int = dyn_cast<IntegerType>(Ty);
      unsigned Width = Int ? Int->getBitWidth() : 1;
      if (Width > limits::IntegerBits)
        refuse(printed(*Ty) + " is too large: the limit is " +
               Twine(limits::IntegerBits) + " bits");
      return {1, uint32_t(divideCeil(Width, 64))};
    }
    auto Known = Extents.find(Ty);
    Extent Whole = Known != Extents.end()       ? Known->second
                   : Level <= limits::TypeDepth ? measureParts(Ty, Level)
                                                : Extent();
    if (Level + Whole.Depth - 1 > limits::TypeDepth)
      refuse("types are nested more than " + Twine(limits::TypeDepth) +
             " deep");
    return Whole;
  }

  Extent measureParts(Type *Ty, unsigned Level) {
    Traits.HasMatrices |= isMatrix(Ty);
    Extent Whole{1, 0};
    for (Type *Part : Ty->subtypes()) {
      Extent Inner = measure(Part, Level + 1);
      Whole.Depth = std::max(Whole.Depth, Inner.Depth + 1);
      Whole.Scalars = SaturatingAdd(Whole.Scalars, Inner.Scalars);
    }
    uint64_t Repeats = Ty->isArrayTy() ? Ty->getArrayNumElements() : 1;
    if (auto *Vector = dyn_cast<VectorType>(Ty)) {
      Repeats = Vector->getElementCount().getKnownMinValue();
      if (Repeats > limits::VectorLength)
        refuse(printed(*Ty) + " is too large: the limit is " +
               Twine(limits::VectorLength) + " lanes");
    }
    Whole.Scalars = std::min<uint64_t>(
        SaturatingMultiply<uint64_t>(Whole.Scalars, Repeats), UINT32_MAX);
    return Extents[Ty] = Whole;
  }

  void checkObject(Type *Ty) {
    if (!Objects.contains(Ty))
      measure(Ty);
    Objects.addIf(Ty, !IsRefused);
  }

  void checkAttributes(AttributeList Attributes) {
    if (Attributes.isEmpty() || !Seen.insert(Attributes.getRawPointer()).second)
      return;
    for (AttributeSet Set : Attributes)
      for (llvm::Attribute Next : Set)
        if (Next.isTypeAttribute())
          measure(Next.getValueAsType());
  }

  /// Checks the constants that \p Root uses. Other values are checked where
  /// they are defined.
  void checkOperands(const User &Root) {
    for (const User *Next = &Root;; Next = Pending.pop_back_val()) {
      if (const auto *GEP = dyn_cast<GEPOperator>(Next))
        measure(GEP->getSourceElementType());
      for (const Value *Operand : Next->operands()) {
        const auto *Known = dyn_cast_if_present<Constant>(Operand);
        if (!Known || isa<GlobalValue>(Known))
          continue;
        measure(Known->getType());
        if (!isa<ConstantData>(Known) && Seen.insert(Known).second)
          Pending.push_back(Known);
      }
      if (Pending.empty())
        return;
    }
  }

  /// Most instructions have only types that are known to be small, and no
  /// constants that are made of others.
  bool hasSmallValues(const Instruction &I) const {
    for (const Value *Operand : I.operands())
      if (isa<ConstantExpr, ConstantAggregate, ConstantPtrAuth>(Operand) ||
          !Small.contains(Operand->getType()))
        return false;
    return Small.contains(I.getType());
  }

  void checkFunction(const Function &F) {
    checkAttributes(F.getAttributes());
    // These have no instruction that would be measured.
    measure(F.getType());
    measure(Type::getLabelTy(F.getContext()));
    for (const Argument &Parameter : F.args())
      if (!IsRefused && !Small.contains(Parameter.getType()))
        measure(Parameter.getType());
    for (const BasicBlock &Block : F)
      for (const Instruction &I : Block) {
        Where = &I;
        bool IsSmall = hasSmallValues(I);
        if (!IsSmall)
          checkOperands(I);
        if (const auto *GEP = dyn_cast<GetElementPtrInst>(&I))
          checkObject(GEP->getSourceElementType());
        else if (const auto *Slot = dyn_cast<AllocaInst>(&I))
          checkObject(Slot->getAllocatedType());
        else if (const auto *Call = dyn_cast<CallBase>(&I))
          checkAttributes(Call->getAttributes());
        uint64_t Cost = IsSmall ? 0 : estimateExpansion(I);
        Steps += Cost;
        Allowance += limits::ExpansionStepsPerInstruction;
        if (Cost > Costliest.first)
          Costliest = {Cost, &I};
      }
  }

  /// Estimates how many instructions lowering makes of \p I.
  uint64_t estimateExpansion(const Instruction &I) {
    constexpr uint64_t Few = 16, PerScalar = 4, PerProduct = 10;
    Type *Ty = I.getType();
    uint64_t Scalars = measure(Ty).Scalars;
    if (isa<StoreInst, CmpInst, CastInst, CallInst, ReturnInst>(I))
      for (const Value *Operand : I.operands())
        if (uint64_t More = measure(Operand->getType()).Scalars; More > Scalars)
          std::tie(Ty, Scalars) = std::pair(Operand->getType(), More);
    if (Scalars <= FewScalars || IsRefused ||
        isa<InsertElementInst, InsertValueInst>(I))
      return 0;

    const auto *Call = dyn_cast<IntrinsicInst>(&I);
    bool IsExpanded = Call && Intrinsics.ruleToApply(*Call, Legal);
    if (!IsExpanded && Scan.isLegal(Ty))
      return 0;
    if (IsExpanded && Call->getIntrinsicID() == Intrinsic::matrix_multiply)
      return PerScalar * measure(I.getType()).Scalars *
             cast<ConstantInt>(Call->getArgOperand(3))->getZExtValue();
    if (Ty->isAggregateType()) // A larger one has a message of its own.
      return Scalars > limits::SplitScalars ? 0 : Scalars;
    uint64_t Words = measure(Ty->getScalarType()).Scalars;
    if (Words > 1 && (IsExpanded || I.getOpcode() == Instruction::Mul))
      return PerProduct * Scalars * Words;
    // Legal lanes stay together in vectors.
    bool IsByLane = IsExpanded || !Scan.isLegal(Ty->getScalarType());
    return IsByLane ? PerScalar * Scalars : Scalars / Few;
  }

  const Legality &Legal;
  Reporter &Report;
  TypeScan Scan;
  IntrinsicRuleCache Intrinsics;
  DenseMap<Type *, Extent> Extents;
  std::pair<Type *, Extent> Last{nullptr, {}};
  RecentTypes Small, Objects;
  /// This holds the constants and attribute lists that have been checked.
  SmallPtrSet<const void *, 32> Seen;
  SmallVector<const User *> Pending;
  const Value *Where = nullptr;
  uint64_t Steps = 0, Allowance = limits::ExpansionSteps;
  std::pair<uint64_t, const Instruction *> Costliest{0, nullptr};
  InputTraits Traits;
  bool IsRefused = false;
};

} // namespace

std::optional<InputTraits> checkInput(const Module &M, const Legality &Legal,
                                      Reporter &Report) {
  return InputChecker(Legal, Report).run(M);
}

} // namespace SPIRV
