//===- ProgramData.cpp - Program-scope variables, in the host's buffers ---===//

#include "Lowering/Shader/Interface/HostValues.h"
#include "Lowering/Shader/Interface/Interface.h"
#include "Lowering/Shader/Memory/ConstantWriter.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ReplaceConstant.h"

using namespace llvm;

namespace SPIRV {

namespace {

/// One OpString holds the bytes of a buffer, in hexadecimal.
constexpr uint64_t LargestBuffer = 131065;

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
  bool write(Constant &Data, uint64_t Offset) {
    auto AddressOf = [&](GlobalVariable &Variable) -> std::optional<uint64_t> {
      auto *Known = Offsets.find(&Variable);
      return Known == Offsets.end() ? std::nullopt
                                    : std::optional(Known->second);
    };
    auto Relocate = [&](uint64_t Target, uint64_t At, uint64_t Size) {
      reflect(M, ReflectionOp::ProgramScopeVariablePointerRelocation,
              {Target, At, Size});
    };
    return ConstantWriter{Layout, AddressOf, Relocate}.write(Data, Bytes,
                                                             Offset);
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
