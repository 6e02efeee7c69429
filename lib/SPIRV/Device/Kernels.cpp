//===- Kernels.cpp - Recursion, local memory and work-groups --------------===//

#include "SPIRV/Device/Rules.h"

#include "SPIRV/Entries.h"
#include "SPIRV/OperandWalker.h"
#include "SPIRV/ReadableName.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;

namespace SPIRV {

namespace {

class KernelChecker {
public:
  KernelChecker(const SPIRVModule &M, const Device &Dev, RefusalHandler Refuse)
      : M(M), Dev(Dev), Refuse(Refuse),
        LocalSizes(measureVariables(M, StorageClass::Workgroup)) {}

  void run() {
    uint64_t AllLocals = 0;
    for (auto [Variable, Bytes] : LocalSizes)
      AllLocals = SaturatingAdd(AllLocals, Bytes);
    bool MayOverflow =
        Dev.Limits.LocalMemory && AllLocals > Dev.Limits.LocalMemory;
    findCalls();
    if (MayOverflow)
      findLocals();
    for (const Inst *I : M.section(Section::EntryPoints))
      if (const auto *Entry = dyn_cast<OpEntryPoint>(I);
          Entry && Functions.contains(Entry->function())) {
        checkRecursion(Entry->function());
        if (MayOverflow)
          checkLocalMemory(Entry->function());
      }
    for (const Inst *I : M.section(Section::ExecutionModes))
      checkMode(*cast<OpExecutionMode>(I));
  }

private:
  struct FunctionInfo {
    SmallVector<const OpFunctionCall *, 2> Calls;
    SmallSetVector<Id, 2> Locals;
    size_t CallsFollowed = 0;
    bool IsOnPath = false;
  };

  void findCalls() {
    for (const InstList &Code : M.Functions) {
      FunctionInfo &Info = Functions[Code.front()->result()];
      for (const Inst *I : Code)
        if (const auto *Call = dyn_cast<OpFunctionCall>(I);
            Call && M.find<OpFunction>(Call->callee()))
          Info.Calls.push_back(Call);
    }
  }

  void findLocals() {
    // A constant may be an address in a variable.
    DenseMap<Id, Id> VariableOf;
    auto ForEachLocal = [&](const Inst &I, function_ref<void(Id)> Visit) {
      consumeError(walkOperands(M, I, [&](Operand Next) {
        if (Id Variable = Next.isId() && M.find(Next.Value.front())
                              ? VariableOf.lookup(Next.Value.front())
                              : 0)
          Visit(Variable);
      }));
    };
    for (const Inst *I : M.section(Section::Globals))
      if (LocalSizes.contains(I->result()))
        VariableOf[I->result()] = I->result();
      else if (isa<OpSpecConstantOp>(I))
        ForEachLocal(*I, [&](Id Found) { VariableOf[I->result()] = Found; });
    for (const InstList &Code : M.Functions) {
      FunctionInfo &Info = Functions[Code.front()->result()];
      for (const Inst *I : Code)
        ForEachLocal(*I, [&](Id Found) { Info.Locals.insert(Found); });
    }
  }

  /// Neither OpenCL nor Vulkan allows a cycle in an entry point's call graph.
  /// Each call is followed once for the whole module.
  void checkRecursion(Id Kernel) {
    SmallVector<FunctionInfo *> Path{&Functions[Kernel]};
    while (!Path.empty()) {
      FunctionInfo &Top = *Path.back();
      Top.IsOnPath = Top.CallsFollowed < Top.Calls.size();
      if (!Top.IsOnPath) {
        Path.pop_back();
        continue;
      }
      const OpFunctionCall &Call = *Top.Calls[Top.CallsFollowed++];
      FunctionInfo &Callee = Functions[Call.callee()];
      StringRef Name = M.nameOf(Call.callee());
      if (!Callee.IsOnPath)
        Path.push_back(&Callee);
      else
        Refuse(Dev.refuse("lacks recursion, and " +
                          (Name.empty() ? "a function"
                                        : "'" + readableName(Name) + "'") +
                          " is called while it runs"),
               Call);
    }
  }

  void checkLocalMemory(Id Kernel) {
    SetVector<Id> Reached, Locals;
    Reached.insert(Kernel);
    for (size_t At = 0; At < Reached.size(); ++At) {
      const FunctionInfo &Info = Functions[Reached[At]];
      Locals.set_union(Info.Locals);
      for (const OpFunctionCall *Call : Info.Calls)
        Reached.insert(Call->callee());
    }
    uint64_t Bytes = 0;
    for (Id Variable : Locals)
      Bytes = SaturatingAdd(Bytes, LocalSizes.lookup(Variable));
    if (Bytes > Dev.Limits.LocalMemory)
      Refuse(Dev.refuse("has " + Twine(Dev.Limits.LocalMemory) +
                        " bytes of local memory, and this kernel needs " +
                        Twine(Bytes)),
             *M.find(Kernel));
  }

  void checkGroupSize(const OpExecutionMode &Mode, const Inst &Kernel) {
    uint64_t Total = 1;
    for (auto [Axis, Parameter, Limit] :
         zip(StringRef("xyz"), Mode.parameters(), Dev.Limits.GroupExtents)) {
      // The host chooses an extent that can be specialized.
      uint64_t Extent = Mode.mode() == ExecutionMode::LocalSize
                            ? Parameter
                            : M.integerValueOf(Parameter).value_or(1);
      Total = SaturatingMultiply(Total, Extent);
      if (Limit && Extent > Limit && Limit < Dev.Limits.GroupSize)
        Refuse(Dev.refuse("has work-groups of at most " + Twine(Limit) +
                          " along " + Twine(Axis) +
                          ", and this kernel requires " + Twine(Extent)),
               Kernel);
    }
    if (Dev.Limits.GroupSize && Total > Dev.Limits.GroupSize)
      Refuse(Dev.refuse("has work-groups of at most " +
                        Twine(Dev.Limits.GroupSize) +
                        ", and this kernel requires " + Twine(Total)),
             Kernel);
  }

  void checkMode(const OpExecutionMode &Mode) {
    const Inst *Kernel = M.find(Mode.function());
    ArrayRef<uint64_t> Sizes = Dev.Limits.SubGroupSizes;
    if (Mode.mode() == ExecutionMode::LocalSize ||
        Mode.mode() == ExecutionMode::LocalSizeId)
      checkGroupSize(Mode, *Kernel);
    else if (Mode.mode() == ExecutionMode::SubgroupSize && !Sizes.empty() &&
             !is_contained(Sizes, Mode.parameters().front()))
      Refuse(Dev.refuse("has no sub-groups of " +
                        Twine(Mode.parameters().front()) +
                        ", which this kernel requires"),
             *Kernel);
  }

  const SPIRVModule &M;
  const Device &Dev;
  RefusalHandler Refuse;
  MapVector<Id, uint64_t> LocalSizes;
  DenseMap<Id, FunctionInfo> Functions;
};

} // namespace

void checkKernels(const SPIRVModule &M, const Device &Dev,
                  RefusalHandler Refuse) {
  KernelChecker(M, Dev, Refuse).run();
}

} // namespace SPIRV
