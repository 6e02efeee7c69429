//===- Rewritable.cpp - Refuses what is too large to split ----------------===//

#include "Lowering/Types/Steps.h"
#include "SPIRV/Limits.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {
namespace {

class SizeCheck {
public:
  SizeCheck(TypeScan &Scan, Reporter &Report) : Scan(Scan), Report(Report) {}

  bool checkGlobal(const GlobalValue &Global) {
    if (Global.getDataLayout().isBigEndian())
      return refuseByteOrder(Global);
    const auto *F = dyn_cast<Function>(&Global);
    if (!F)
      return checkObject(Global.getValueType(), Global);
    return checkPointees(F->getAttributes(), *F) &&
           all_of(F->getFunctionType()->subtypes(),
                  [&](Type *Ty) { return checkValue(Ty, *F); });
  }

  bool checkBody(const Function &F) {
    if (F.getDataLayout().isBigEndian())
      return refuseByteOrder(F);
    return all_of(instructions(F),
                  [&](const Instruction &I) { return checkInstruction(I); });
  }

private:
  struct Extent {
    /// The count saturates just past the limit.
    uint64_t Scalars;
    /// This integer or vector in the type is past a limit by itself.
    Type *Oversized;
  };

  bool checkInstruction(const Instruction &I) {
    if (I.isEHPad() || isa<CallBrInst>(I))
      return refuse(I,
                    Twine(I.getOpcodeName()) + " has no meaning on a device");
    if (const auto *Alloca = dyn_cast<AllocaInst>(&I);
        Alloca && !checkObject(Alloca->getAllocatedType(), I))
      return false;
    if (const auto *Call = dyn_cast<CallInst>(&I);
        Call && !checkPointees(Call->getAttributes(), I))
      return false;
    return checkValue(I.getType(), I) &&
           all_of(I.operands(), [&](const Value *Operand) {
             return checkValue(Operand->getType(), I);
           });
  }

  bool checkPointees(const AttributeList &Attributes, const Value &Where) {
    for (AttributeSet Set : Attributes)
      for (Attribute::AttrKind Kind : PointeeAttributes)
        if (Set.hasAttribute(Kind) &&
            !checkObject(Set.getAttribute(Kind).getValueAsType(), Where))
          return false;
    return true;
  }

  /// An object in memory is not split, so it may have any number of members.
  bool checkObject(Type *Ty, const Value &Where) {
    Type *Oversized =
        Scan.isLegalInMemory(Ty) ? nullptr : extentOf(Ty).Oversized;
    return !Oversized || refuseSize(Oversized, Where);
  }

  bool checkValue(Type *Ty, const Value &Where) {
    if (isa<ScalableVectorType>(Ty))
      return refuse(Where,
                    "SPIR-V has no scalable vectors, such as " + printed(*Ty));
    if (Scan.isLegal(Ty))
      return true;
    return checkObject(Ty, Where) &&
           (extentOf(Ty).Scalars <= limits::SplitScalars ||
            refuseSize(Ty, Where));
  }

  Extent extentOf(Type *Ty) {
    if (!Ty->isAggregateType())
      return extentOfLeaf(Ty);
    if (auto Known = Extents.find(Ty); Known != Extents.end())
      return Known->second;
    // An empty member still has to be visited.
    Extent Total = {Ty->subtypes().empty(), nullptr};
    for (Type *Member : Ty->subtypes()) {
      Extent Inner = extentOf(Member);
      Total.Scalars += Inner.Scalars;
      Total.Oversized = Total.Oversized ? Total.Oversized : Inner.Oversized;
    }
    if (Ty->isArrayTy())
      Total.Scalars =
          SaturatingMultiply(Total.Scalars, Ty->getArrayNumElements());
    Total.Scalars =
        std::clamp<uint64_t>(Total.Scalars, 1, limits::SplitScalars + 1);
    return Extents[Ty] = Total;
  }

  Extent extentOfLeaf(Type *Ty) {
    if (Scan.isLegalInMemory(Ty))
      return {1, nullptr};
    uint64_t Lanes = lanesOf(Ty);
    uint64_t Width = std::max(Ty->getScalarSizeInBits(), 1U);
    uint64_t Scalars = Lanes * divideCeil(Width, 64);
    // Lanes that share bytes pass through memory as one integer.
    bool IsPacked = Ty->isIntOrIntVectorTy() && Width % 8 != 0;
    bool Fits =
        (IsPacked ? Lanes * Width : Width) <= limits::SplitIntegerBits &&
        Scalars <= limits::SplitScalars;
    return {Scalars, Fits ? nullptr : Ty};
  }

  bool refuseSize(Type *Ty, const Value &Where) {
    return refuse(
        Where,
        printed(*Ty) +
            " is too large to split into SPIR-V's types: the limits are " +
            Twine(limits::SplitIntegerBits) + " bits for an integer and " +
            Twine(limits::SplitScalars) + " scalars for a value");
  }

  bool refuseByteOrder(const Value &Where) {
    return refuse(Where,
                  "types cannot be split under a big-endian data layout");
  }

  bool refuse(const Value &Where, const Twine &Message) {
    Report.error(&Where, diagnose(ErrorCode::InvalidLlvmModule, Message));
    return false;
  }

  TypeScan &Scan;
  Reporter &Report;
  DenseMap<Type *, Extent> Extents;
};

} // namespace

bool checkRewritable(ArrayRef<GlobalValue *> Globals,
                     ArrayRef<Function *> Bodies, TypeScan &Scan,
                     Reporter &Report) {
  SizeCheck Check(Scan, Report);
  bool IsRewritable = true;
  for (const GlobalValue *Global : Globals)
    IsRewritable &= Check.checkGlobal(*Global);
  for (const Function *F : Bodies)
    IsRewritable &= Check.checkBody(*F);
  return IsRewritable;
}

} // namespace SPIRV
