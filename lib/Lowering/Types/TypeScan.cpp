//===- TypeScan.cpp - Which types and operations SPIR-V has ---------------===//

#include "Lowering/Types/Steps.h"
#include "Mapping/Calls/FriendlyNames.h"
#include "Mapping/Extensions/ArbitraryPrecision.h"
#include "Mapping/Extensions/FormatConversions.h"
#include "SPIRV/Limits.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/DebugProgramInstruction.h"
#include "llvm/IR/GlobalVariable.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace SPIRV {

static bool isBoolean(const Type *Ty) { return Ty->isIntOrIntVectorTy(1); }
static bool isMask(const Type *Ty) { return Ty->isVectorTy() && isBoolean(Ty); }

bool TypeScan::examine(Type *Ty) {
  switch (Ty->getTypeID()) {
  case Type::IntegerTyID: {
    unsigned Width = cast<IntegerType>(Ty)->getBitWidth();
    if (Width == 8)
      return Legal.Int8;
    if (Width == 16)
      return Legal.Int16;
    return Width == 32 || Width == 64 || Width == 1 || Legal.AnyIntegerWidth ||
           (Width == 4 && Legal.Int4);
  }
  case Type::HalfTyID:
    return Legal.Half;
  case Type::BFloatTyID:
    return Legal.BFloat;
  case Type::FixedVectorTyID: {
    unsigned Length = cast<FixedVectorType>(Ty)->getNumElements();
    Type *Element = Ty->getScalarType();
    return (is_contained({2U, 3U, 4U, 8U, 16U}, Length)
                ? Length <= Legal.LongestVector
                : Legal.AnyVectorLength) &&
           (Element->isPointerTy() ? Legal.PointerVectors : isLegal(Element));
  }
  case Type::ArrayTyID:
  case Type::StructTyID:
    return Legal.AggregateValues && classify(Ty, 0).IsLegal;
  default:
    return true;
  }
}

IntegerType *TypeScan::promotedType(const Type *Ty) const {
  unsigned Width = std::max(bit_ceil(Ty->getScalarSizeInBits()), 8U);
  if ((Width == 8 && !Legal.Int8) || (Width == 16 && !Legal.Int16))
    Width = 32;
  return Width <= 64 ? IntegerType::get(Ty->getContext(), Width) : nullptr;
}

bool TypeScan::isLegalInMemory(Type *Ty) {
  if (Ty->isAggregateType())
    return Legal.AggregateValues ? isLegal(Ty) : classify(Ty, 0).IsLegal;
  return isLegal(Ty) ? !isMask(Ty) : Ty->isIntegerTy(8);
}

static bool hasLegalLength(const Type &Aggregate, const Legality &Legal) {
  if (Aggregate.isArrayTy())
    return Aggregate.getArrayNumElements() != 0;
  // The extension is declared only for more than one OpTypeStruct holds.
  unsigned Members = Aggregate.getStructNumElements();
  return Members <= MostMembers ||
         (Legal.LongComposites && Members > UINT16_MAX - 2);
}

TypeScan::Aggregate TypeScan::classify(Type *Ty, unsigned Depth) {
  if (!Ty->isAggregateType())
    return {isLegalInMemory(Ty), 0};
  if (auto Known = Aggregates.find(Ty); Known != Aggregates.end())
    return Known->second;
  if (Depth > limits::TypeDepth)
    return {true, Depth};

  Aggregate Result = {hasLegalLength(*Ty, Legal), 1};
  for (Type *Member : Ty->subtypes()) {
    Aggregate Inner = classify(Member, Depth + 1);
    Result.IsLegal &= Inner.IsLegal;
    Result.Depth = std::max(Result.Depth, Inner.Depth + 1);
  }
  // These cannot be laid out anew, and are left for the emitter to refuse.
  if (!Result.IsLegal)
    Result.IsLegal = Result.Depth > limits::TypeDepth || !Ty->isSized() ||
                     Ty->isScalableTy();
  return Aggregates[Ty] = Result;
}

bool TypeScan::isLegalBitCast(Type *From, Type *To) {
  if (!isLegal(From) || !isLegal(To) || isBoolean(From) || isBoolean(To))
    return false;
  // OpBitcast maps a whole number of narrow lanes to each wide one.
  unsigned FromLanes = lanesOf(From);
  unsigned ToLanes = lanesOf(To);
  return FromLanes % ToLanes == 0 || ToLanes % FromLanes == 0;
}

/// Whether SPIR-V can do \p I, given that it has the types of its values.
LLVM_ATTRIBUTE_ALWAYS_INLINE bool
TypeScan::isLegalOperation(const Instruction &I) {
  auto IsBoolean = [](const Value *V) { return isBoolean(V->getType()); };
  switch (I.getOpcode()) {
  case Instruction::Load:
    return !isMask(I.getType());
  case Instruction::Store:
    return !isMask(I.getOperand(0)->getType());
  case Instruction::Alloca:
    return isLegalInMemory(cast<AllocaInst>(I).getAllocatedType()) &&
           !IsBoolean(I.getOperand(0));
  case Instruction::GetElementPtr:
    return isLegalInMemory(cast<GetElementPtrInst>(I).getSourceElementType()) &&
           none_of(drop_begin(I.operands()), IsBoolean);
  case Instruction::Call:
    return !needsLegalization(cast<CallInst>(I).getAttributes());
  case Instruction::ICmp:
    return !IsBoolean(I.getOperand(0)) || cast<ICmpInst>(I).isEquality();
  case Instruction::BitCast:
    return isLegalBitCast(I.getOperand(0)->getType(), I.getType());
  case Instruction::Switch:
  case Instruction::IntToPtr:
    return !IsBoolean(I.getOperand(0));
  case Instruction::ExtractElement:
  case Instruction::InsertElement:
    return !IsBoolean(I.getOperand(I.getNumOperands() - 1));
  case Instruction::FPToSI:
  case Instruction::FPToUI:
  case Instruction::PtrToInt:
    return !IsBoolean(&I);
  default:
    return !I.isBinaryOp() || I.isBitwiseLogicOp() || !IsBoolean(&I);
  }
}

bool TypeScan::needsLegalization(const Instruction &I) {
  if (!isLegal(I.getType()))
    return true;
  for (const Value *Operand : I.operands())
    if (!isLegal(Operand->getType()))
      return true;
  return needsLegalOperation(I);
}

bool TypeScan::needsLegalOperation(const Instruction &I) {
  if (I.DebugMarker)
    for (const DbgVariableRecord &Record : filterDbgVars(I.getDbgRecordRange()))
      for (const Value *Location : Record.location_ops())
        if (!isLegal(Location->getType()))
          return true;
  return !isLegalOperation(I) || (onlyHoldsNibbles() && computesWithNibbles(I));
}

bool TypeScan::needsLegalization(const AttributeList &Attributes) {
  for (Attribute::AttrKind Kind : PointeeAttributes) {
    if (!Attributes.hasAttrSomewhere(Kind))
      continue;
    for (AttributeSet Set : Attributes)
      if (Set.hasAttribute(Kind) &&
          !isLegalInMemory(Set.getAttribute(Kind).getValueAsType()))
        return true;
  }
  return false;
}

bool TypeScan::needsLegalization(const GlobalValue &Global) {
  return hasIllegalType(Global, *this) ||
         !illegalAddressesOn(Global, *this).empty();
}

bool keepsItsType(const GlobalValue &Global) {
  StringRef Name = Global.getName();
  return Name.starts_with("llvm.") ||
         (Global.isDeclaration() &&
          (isReservedName(Name) || Name.starts_with(ArbitraryPrecisionPrefix) ||
           FormatConversion::parse(Name)));
}

bool hasIllegalType(const GlobalValue &Global, TypeScan &Scan) {
  auto IsLegal = [&](Type *Ty) { return Scan.isLegal(Ty); };
  bool Legal = true;
  if (const auto *F = dyn_cast<Function>(&Global))
    Legal = all_of(F->getFunctionType()->subtypes(), IsLegal) &&
            !Scan.needsLegalization(F->getAttributes());
  else if (isa<GlobalVariable>(Global))
    Legal = Scan.isLegalInMemory(Global.getValueType());
  return !Legal && !keepsItsType(Global);
}

SmallVector<GEPOperator *, 0> illegalAddressesOn(const GlobalValue &Global,
                                                 TypeScan &Scan) {
  SmallVector<GEPOperator *, 0> Found;
  if (!isa<GlobalVariable>(Global))
    return Found;
  SmallVector<const Value *, 8> Pointers = {&Global};
  while (!Pointers.empty()) {
    for (const Use &U : Pointers.pop_back_val()->uses()) {
      auto *Derived = dyn_cast<ConstantExpr>(U.getUser());
      if (!Derived || U.getOperandNo() != 0)
        continue;
      Pointers.push_back(Derived);
      auto *GEP = dyn_cast<GEPOperator>(Derived);
      auto IsIndex = [&](const Value *V) {
        return Scan.isLegal(V->getType()) && !isBoolean(V->getType());
      };
      if (GEP && !(Scan.isLegalInMemory(GEP->getSourceElementType()) &&
                   all_of(GEP->indices(), IsIndex)))
        Found.push_back(GEP);
    }
  }
  return Found;
}

} // namespace SPIRV
