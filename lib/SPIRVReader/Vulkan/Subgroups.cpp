//===- Subgroups.cpp - Operations on sub-groups ---------------------------===//
//
// A shader has them on vectors and bools too. OpenCL has them on numbers
// (OpenCL SPIR-V environment, cl_khr_subgroup_non_uniform_arithmetic and the
// rest).
//
//===----------------------------------------------------------------------===//

#include "SPIRVReader/Vulkan/Handlers.h"

#include "SPIRVReader/Code/Calls.h"
#include "SPIRVReader/Code/Composites.h"
#include "SPIRVReader/Declarations/Types.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// Lanes stands for the operand's type, taken lane by lane.
enum class Kind { None, Bool, Ballot, Count, Lanes, Integers, Floats, Bools };

struct OperationRule {
  Op First, Last;
  Kind Operand, Result;
  /// A kernel has this opcode in its place.
  std::optional<Op> Becomes = std::nullopt;
};

/// The first matching row applies.
// clang-format off
constexpr OperationRule Rules[] = {
  {Op::GroupNonUniformElect, Op::GroupNonUniformElect, Kind::None, Kind::Bool},
  {Op::GroupNonUniformAll, Op::GroupNonUniformAny, Kind::Bool, Kind::Bool},
  {Op::GroupNonUniformAllEqual, Op::GroupNonUniformAllEqual, Kind::Lanes, Kind::Bool},
  {Op::GroupNonUniformBroadcast, Op::GroupNonUniformBroadcastFirst, Kind::Lanes, Kind::Lanes},
  {Op::GroupNonUniformBallot, Op::GroupNonUniformBallot, Kind::Bool, Kind::Ballot},
  {Op::GroupNonUniformInverseBallot, Op::GroupNonUniformBallotBitExtract, Kind::Ballot, Kind::Bool},
  {Op::GroupNonUniformBallotBitCount, Op::GroupNonUniformBallotFindMSB, Kind::Ballot, Kind::Count},
  {Op::GroupNonUniformShuffle, Op::GroupNonUniformShuffleDown, Kind::Lanes, Kind::Lanes},
  {Op::GroupNonUniformFAdd, Op::GroupNonUniformFAdd, Kind::Floats, Kind::Lanes},
  {Op::GroupNonUniformFMul, Op::GroupNonUniformFMul, Kind::Floats, Kind::Lanes},
  {Op::GroupNonUniformFMin, Op::GroupNonUniformFMin, Kind::Floats, Kind::Lanes},
  {Op::GroupNonUniformFMax, Op::GroupNonUniformFMax, Kind::Floats, Kind::Lanes},
  {Op::GroupNonUniformIAdd, Op::GroupNonUniformBitwiseXor, Kind::Integers, Kind::Lanes},
  {Op::GroupNonUniformLogicalAnd, Op::GroupNonUniformLogicalXor, Kind::Bools, Kind::Lanes},
  {Op::GroupNonUniformRotateKHR, Op::GroupNonUniformRotateKHR, Kind::Lanes, Kind::Lanes},

  {Op::GroupNonUniformQuadBroadcast, Op::GroupNonUniformQuadBroadcast, Kind::Lanes, Kind::Lanes, Op::GroupNonUniformShuffle},
  {Op::GroupNonUniformQuadSwap, Op::GroupNonUniformQuadSwap, Kind::Lanes, Kind::Lanes, Op::GroupNonUniformShuffleXor},
  {Op::GroupNonUniformQuadAllKHR, Op::GroupNonUniformQuadAllKHR, Kind::Bool, Kind::Bool, Op::GroupNonUniformLogicalAnd},
  {Op::GroupNonUniformQuadAnyKHR, Op::GroupNonUniformQuadAnyKHR, Kind::Bool, Kind::Bool, Op::GroupNonUniformLogicalOr},

  {Op::SubgroupBallotKHR, Op::SubgroupBallotKHR, Kind::Bool, Kind::Ballot, Op::GroupNonUniformBallot},
  {Op::SubgroupFirstInvocationKHR, Op::SubgroupFirstInvocationKHR, Kind::Lanes, Kind::Lanes, Op::GroupNonUniformBroadcastFirst},
  {Op::SubgroupReadInvocationKHR, Op::SubgroupReadInvocationKHR, Kind::Lanes, Kind::Lanes, Op::GroupNonUniformBroadcast},
  {Op::SubgroupAllKHR, Op::SubgroupAllKHR, Kind::Bool, Kind::Bool, Op::GroupNonUniformAll},
  {Op::SubgroupAnyKHR, Op::SubgroupAnyKHR, Kind::Bool, Kind::Bool, Op::GroupNonUniformAny},
  {Op::SubgroupAllEqualKHR, Op::SubgroupAllEqualKHR, Kind::Lanes, Kind::Bool, Op::GroupNonUniformAllEqual},
};
// clang-format on

const OperationRule *findRule(Op Opcode) {
  const OperationRule *Found = find_if(Rules, [&](const OperationRule &Rule) {
    return Rule.First <= Opcode && Opcode <= Rule.Last;
  });
  return Found == std::end(Rules) ? nullptr : Found;
}

bool isOf(Kind Wanted, Type *Ty) {
  switch (Wanted) {
  case Kind::Bool:
    return Ty->isIntegerTy(1);
  case Kind::Ballot:
    return Ty->isIntOrIntVectorTy(32) && countMembers(Ty) == 4;
  case Kind::Count:
    return Ty->isIntegerTy();
  case Kind::Integers:
    return Ty->isIntOrIntVectorTy();
  case Kind::Floats:
    return Ty->isFPOrFPVectorTy();
  case Kind::Bools:
    return Ty->isIntOrIntVectorTy(1);
  default:
    return Ty->isIntOrIntVectorTy() || Ty->isFPOrFPVectorTy();
  }
}

class OperationReader {
public:
  OperationReader(ReaderState &R, const Inst &I)
      : R(R), B(R.B), I(I), Rule(*findRule(I.opcode())),
        Call{Rule.Becomes.value_or(I.opcode()), nullptr, {}} {}

  ValueOrError run();

private:
  Error readOperands();
  void addressQuad();
  Value *emit(Value *Operand, Type *Result);
  Value *emitLane(Value *Lane);

  ReaderState &R;
  IRBuilderBase &B;
  const Inst &I;
  const OperationRule &Rule;
  /// This holds the scope, and any group operation.
  OperationCall Call;
  Value *Operand = nullptr;
  /// These indices and sizes follow the operand.
  SmallVector<Value *, 2> Numbers;
};

Error OperationReader::readOperands() {
  Call.Arguments.push_back(B.getInt32(Word(Scope::Subgroup)));
  for (auto [Spec, Next] : zip(I.token().operands(), I.operands())) {
    if (Spec.Kind == OperandKind::GroupOperation) {
      if (Next > Word(GroupOperation::ClusteredReduce))
        return inexpressible("the group operation " +
                             describe(GroupOperation(Next)));
      Call.Arguments.push_back(B.getInt32(Next));
      continue;
    }
    ValueOrError Known = R.value(Next);
    if (!Known)
      return Known.takeError();
    if (Spec.Kind == OperandKind::IdScope) {
      if (*Known != B.getInt32(Word(Scope::Subgroup)))
        return invalid("the scope must be Subgroup");
    } else if (!Operand) {
      Operand = *Known;
    } else if (!(*Known)->getType()->isIntegerTy()) {
      return invalid("an index or a size must be an integer");
    } else if (const auto *Number = dyn_cast<ConstantInt>(*Known)) {
      Numbers.push_back(B.getInt(Number->getValue().zextOrTrunc(32)));
    } else {
      Numbers.push_back(B.CreateZExtOrTrunc(*Known, B.getInt32Ty()));
    }
  }
  return Error::success();
}

/// A quad is four work-items in a row (Vulkan, "Quad").
void OperationReader::addressQuad() {
  constexpr Word QuadSize = 4;
  switch (I.opcode()) {
  case Op::GroupNonUniformQuadBroadcast: {
    Value *Own = emitKernelBuiltin(R, BuiltIn::SubgroupLocalInvocationId);
    Numbers[0] =
        B.CreateOr(B.CreateAnd(Own, B.getInt32(-QuadSize)), Numbers[0]);
    return;
  }
  case Op::GroupNonUniformQuadSwap:
    Numbers[0] = B.CreateAdd(Numbers[0], B.getInt32(1));
    return;
  case Op::GroupNonUniformQuadAllKHR:
  case Op::GroupNonUniformQuadAnyKHR:
    Call.Arguments.push_back(B.getInt32(Word(GroupOperation::ClusteredReduce)));
    Numbers.push_back(B.getInt32(QuadSize));
    return;
  default:
    return;
  }
}

Value *OperationReader::emit(Value *Given, Type *Result) {
  OperationCall Own = Call;
  Own.Result = Result;
  if (Given)
    Own.Arguments.push_back(Given);
  append_range(Own.Arguments, Numbers);
  return emitOperation(R, Own);
}

/// What is only moved or compared may be of a type that OpenCL has.
Value *OperationReader::emitLane(Value *Lane) {
  Type *Ty = Lane->getType();
  bool IsBool = Ty->isIntegerTy(1) && Rule.Operand == Kind::Lanes;
  Value *Number = IsBool             ? B.CreateZExt(Lane, B.getInt32Ty())
                  : Ty->isBFloatTy() ? B.CreateFPExt(Lane, B.getFloatTy())
                                     : Lane;
  if (Rule.Result == Kind::Bool)
    return emit(Number, B.getInt1Ty());
  Value *Result = emit(Number, Number->getType());
  return IsBool ? B.CreateIsNotNull(Result) : B.CreateFPTrunc(Result, Ty);
}

ValueOrError OperationReader::run() {
  if (Error E = readOperands())
    return E;
  Type *Result = R.findType(I.type());
  if ((Operand && !isOf(Rule.Operand, Operand->getType())) ||
      (Rule.Result == Kind::Lanes ? Result != Operand->getType()
                                  : !isOf(Rule.Result, Result)))
    return invalid("the operand or the result has the wrong type");
  addressQuad();
  // Before SPIR-V 1.5, a broadcast takes a constant.
  if (Call.What.Opcode == Op::GroupNonUniformBroadcast &&
      !isa<Constant>(Numbers[0]))
    Call.What = Op::GroupNonUniformShuffle;

  if (Rule.Result == Kind::Count)
    return B.CreateZExtOrTrunc(emit(Operand, B.getInt32Ty()), Result);
  if (Rule.Operand < Kind::Lanes)
    return emit(Operand, Result);
  uint64_t Lanes = countMembers(Operand->getType());
  if (!Lanes)
    return emitLane(Operand);
  if (Error E = R.charge(3 * Lanes))
    return E;
  Value *Whole = Result->isVectorTy() ? PoisonValue::get(Result) : nullptr;
  for (unsigned At = 0; At < Lanes; ++At) {
    Value *Lane = emitLane(B.CreateExtractElement(Operand, B.getInt32(At)));
    Whole = Result->isVectorTy()
                ? B.CreateInsertElement(Whole, Lane, B.getInt32(At))
            : Whole ? B.CreateAnd(Whole, Lane)
                    : Lane;
  }
  return Whole;
}

} // namespace

bool isSubgroupOperation(Op Opcode) { return findRule(Opcode); }

ValueOrError readSubgroupOperation(ReaderState &R, const Inst &I) {
  return OperationReader(R, I).run();
}

} // namespace SPIRV
