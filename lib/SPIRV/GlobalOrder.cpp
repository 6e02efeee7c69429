//===- GlobalOrder.cpp - Puts definitions ahead of their uses -------------===//

#include "SPIRV/GlobalOrder.h"

#include "SPIRV/DecodeStream.h"
#include "SPIRV/Diagnostics.h"
#include "SPIRV/Entries.h"
#include "SPIRV/OperandWalker.h"

#include "llvm/ADT/DenseMap.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// This depth-first walk has a stack of its own, as chains may be long.
class GlobalSorter {
public:
  explicit GlobalSorter(SPIRVModule &M) : M(M) {}

  Error run() {
    InstList Original = M.section(Section::Globals).vec();
    for (const Inst *I : Original)
      States[I] = State::Waiting;
    M.clear(Section::Globals);
    for (const Inst *I : Original)
      for (Pending.push_back({I, false}); !Pending.empty();)
        if (Error E = step(Pending.pop_back_val()))
          return E;
    return Error::success();
  }

private:
  enum class State { Waiting, Open, Placed };
  struct Step {
    const Inst *I;
    bool OperandsArePlaced;
  };

  Error step(Step Next) {
    const Inst &I = *Next.I;
    State &Current = States[&I];
    if (Next.OperandsArePlaced) {
      Current = State::Placed;
      M.append(Section::Globals, &I);
    }
    if (Current == State::Placed)
      return Error::success();
    Current = State::Open;
    Pending.push_back({&I, true});
    if (const auto *Forward = dyn_cast<OpTypeForwardPointer>(&I)) {
      ForwardPointers.insert(Forward->pointer());
      return Error::success();
    }

    SmallVector<Id> Uses;
    if (Error E = walkOperands(M, I, [&](Operand Each) {
          if (Each.isId() && !ForwardPointers.contains(Each.Value.front()))
            Uses.push_back(Each.Value.front());
        }))
      return E;
    if (I.type())
      Uses.push_back(I.type());
    for (Id Used : Uses)
      if (Error E = require(Used, I))
        return atInst(std::move(E), I);
    return Error::success();
  }

  Error require(Id Used, const Inst &User) {
    const Inst *Definition = M.find(Used);
    auto Found = States.find(Definition);
    if (Found == States.end()) {
      if (sectionOf(Definition->opcode()) != Section::Globals ||
          (isa<OpFunction>(Definition) &&
           User.opcode() == Op::ConstantFunctionPointerINTEL))
        return Error::success();
      return makeError(ErrorCode::InvalidModule,
                       "id " + Twine(Used) +
                           " is not a type, constant or global variable");
    }
    if (Found->second == State::Open)
      return makeError(ErrorCode::InvalidModule,
                       "id " + Twine(Used) + " depends on itself");
    if (Found->second == State::Waiting)
      Pending.push_back({Definition, false});
    return Error::success();
  }

  SPIRVModule &M;
  DenseMap<const Inst *, State> States;
  DenseSet<Id> ForwardPointers;
  SmallVector<Step> Pending;
};

} // namespace

Error orderGlobals(SPIRVModule &M) { return GlobalSorter(M).run(); }

} // namespace SPIRV
