//===- ProgramData.cpp - Program-scope variables, in the host's buffers ---===//

#include "Lowering/Shader/Interface/HostValues.h"
#include "Lowering/Shader/Interface/Interface.h"
#include "Lowering/Shader/Memory/Packing.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"
#include "llvm/IR/ReplaceConstant.h"

using namespace llvm;

namespace SPIRV {

namespace {

/// One OpString holds the bytes of a buffer, in hexadecimal.
constexpr uint64_t LargestBuffer = 131065;

/// This is a number, plus so many times the address of the buffer.
struct Relocatable {
  APInt Number;
  int Bases = 0;
};

class Buffer {
public:
  Buffer(Module &M, ReflectionOp Kind, Reporter &Report)
      : M(M), Layout(M.getDataLayout()), Kind(Kind), Report(Report) {}

  /// Returns false if there is no room.
  bool add(GlobalVariable &Variable) {
    uint64_t Start =
        alignTo(Bytes.size(), Variable.getPointerAlignment(Layout));
    uint64_t Size = Layout.getTypeAllocSize(Variable.getValueType());
    if (Size > LargestBuffer || Start + Size > LargestBuffer)
      return false;
    Offsets[&Variable] = Start;
    Bytes.resize(Start + std::max<uint64_t>(Size, 1));
    return true;
  }

  void fill() {
    for (auto [Variable, Offset] : Offsets)
      if (!write(*Variable->getInitializer(), Offset))
        Report.error(Variable, "the host cannot compute this initializer, as "
                               "it needs part of an address, or one in local "
                               "memory or code");
    for (GlobalVariable *Variable : make_first_range(Offsets))
      Variable->setInitializer(nullptr);
  }

  /// All initializers must have been taken, so that only code has uses.
  void replaceVariables() {
    SmallVector<Constant *> Variables(make_first_range(Offsets));
    convertUsersOfConstantsToInstructions(Variables);
    Metadata *Data = MDString::get(M.getContext(), toHex(Bytes));
    DenseMap<Function *, Instruction *> Bases;
    for (auto [Variable, Offset] : Offsets) {
      Variable->removeDeadConstantUsers();
      SmallDenseMap<Function *, Value *> Addresses;
      for (Use &U : make_early_inc_range(Variable->uses())) {
        Function *F = cast<Instruction>(U.getUser())->getFunction();
        Instruction *&Base = Bases[F];
        IRBuilder<> B(&F->front(), F->front().begin());
        if (!Base)
          Base = cast<Instruction>(readHostValue(B, Kind, Data));
        B.SetInsertPoint(Base->getNextNode());
        Value *&Address = Addresses[F];
        if (!Address)
          Address = B.CreateAddrSpaceCast(
              B.CreatePtrAdd(Base, B.getInt64(Offset)), Variable->getType());
        U = Address;
      }
      Variable->eraseFromParent();
    }
  }

private:
  std::optional<Relocatable> evaluate(Constant &C, unsigned Depth = 0) {
    constexpr unsigned Deepest = 64;
    unsigned Width = Layout.getTypeSizeInBits(C.getType());
    if (isa<ConstantPointerNull, UndefValue>(C))
      return Relocatable{APInt(Width, 0)};
    if (auto *Number = dyn_cast<ConstantInt>(&C))
      return Relocatable{Number->getValue()};
    if (auto *Float = dyn_cast<ConstantFP>(&C))
      return Relocatable{Float->getValueAPF().bitcastToAPInt()};
    if (auto *Variable = dyn_cast<GlobalVariable>(&C);
        Offsets.contains(Variable))
      return Relocatable{APInt(Width, Offsets[Variable]), 1};
    auto *Expression = dyn_cast<ConstantExpr>(&C);
    if (!Expression || Depth == Deepest || C.getType()->isVectorTy())
      return std::nullopt;
    auto First = evaluate(*Expression->getOperand(0), Depth + 1);
    if (!First)
      return First;
    if (auto *GEP = dyn_cast<GEPOperator>(Expression))
      return GEP->accumulateConstantOffset(Layout, First->Number)
                 ? First
                 : std::nullopt;
    if (Expression->isCast() && (Width == 64 || !First->Bases))
      return Relocatable{First->Number.zextOrTrunc(Width), First->Bases};
    bool Subtracts = Expression->getOpcode() == Instruction::Sub;
    if (!Subtracts && Expression->getOpcode() != Instruction::Add)
      return std::nullopt;
    auto Second = evaluate(*Expression->getOperand(1), Depth + 1);
    if (!Second)
      return Second;
    return Subtracts ? Relocatable{First->Number - Second->Number,
                                   First->Bases - Second->Bases}
                     : Relocatable{First->Number + Second->Number,
                                   First->Bases + Second->Bases};
  }

  bool write(Constant &C, uint64_t Offset) {
    Type *Ty = C.getType();
    if (isa<UndefValue>(C) || C.isNullValue())
      return true;
    if (Ty->isAggregateType() || Ty->isVectorTy())
      return all_of(enumerate(partsOf(Ty, Layout)), [&](auto Entry) {
        Constant *Element = C.getAggregateElement(Entry.index());
        return Element && write(*Element, Offset + Entry.value().Offset);
      });
    std::optional<Relocatable> Value = evaluate(C);
    if (!Value || (Value->Bases != 0 && Value->Bases != 1) ||
        (Value->Bases && !Value->Number.isIntN(32)))
      return false;
    uint64_t Size = Layout.getTypeStoreSize(Ty);
    if (Value->Bases) {
      reflect(M, ReflectionOp::ProgramScopeVariablePointerRelocation,
              {Value->Number.getZExtValue(), Offset, Size});
      return true;
    }
    APInt Bits = Value->Number.zext(8 * Size);
    for (uint64_t At = 0; At < Size; ++At)
      Bytes[Offset + At] = Bits.extractBitsAsZExtValue(8, 8 * At);
    return true;
  }

  Module &M;
  const DataLayout &Layout;
  ReflectionOp Kind;
  Reporter &Report;
  MapVector<GlobalVariable *, uint64_t> Offsets;
  std::vector<uint8_t> Bytes;
};

} // namespace

void lowerProgramData(Module &M, Reporter &Report) {
  SmallVector<GlobalVariable *> Data;
  // A host relocates addresses only within the buffer of variables.
  SmallPtrSet<const Value *, 8> Linked;
  for (GlobalVariable &Variable : M.globals()) {
    unsigned Space = Variable.getAddressSpace();
    if (Space >= ShaderSpace::Function)
      continue;
    if (Variable.isDeclaration())
      Report.error(&Variable, "no definition is known, and a shader cannot "
                              "import a variable");
    if (Space == AddressSpace::Local)
      continue;
    if (Variable.isThreadLocal() || !Variable.getValueType()->isSized())
      Report.error(&Variable, "a shader cannot have such a variable");
    Data.push_back(&Variable);
    forEachHolder(Variable, [&](User &Holder) {
      if (isa<GlobalVariable>(Holder)) {
        Linked.insert(&Variable);
        Linked.insert(&Holder);
      }
    });
  }
  if (Report.hasErrors())
    return;

  Buffer Constants(M, ReflectionOp::ConstantDataPointerPushConstant, Report);
  Buffer Variables(M, ReflectionOp::ProgramScopeVariablePointerPushConstant,
                   Report);
  for (GlobalVariable *Variable : Data) {
    bool IsConstant = Variable->isConstant() && !Linked.contains(Variable);
    if (!(IsConstant && Constants.add(*Variable)) && !Variables.add(*Variable))
      return Report.error(
          Variable, "the reflection holds at most " + Twine(LargestBuffer) +
                        " bytes each of constants and of variables; pass "
                        "larger data as an argument");
  }
  Constants.fill();
  Variables.fill();
  if (Report.hasErrors())
    return;
  Constants.replaceVariables();
  Variables.replaceVariables();
}

} // namespace SPIRV
