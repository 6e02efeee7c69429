//===- BlockOrder.cpp - The order in which blocks are written -------------===//

#include "IR/BlockOrder.h"

#include "IR/LLVMCompat.h"

#include "llvm/IR/CFG.h"
#include "llvm/IR/Function.h"

using namespace llvm;

namespace SPIRV {

std::vector<const BasicBlock *> orderBlocks(const Function &F) {
  enum State : uint8_t { Unseen, Reached, PassedOver, Placed };
  compat::BlockNumbers NumberOf(F);
  SmallVector<State, 64> States(NumberOf.bound(), Unseen);
  States[NumberOf(&F.getEntryBlock())] = Reached;

  std::vector<const BasicBlock *> Order;
  for (const BasicBlock &Block : F) {
    if (States[NumberOf(&Block)] == Unseen) {
      States[NumberOf(&Block)] = PassedOver;
      continue;
    }
    // A block that was passed over follows as soon as something reaches it.
    States[NumberOf(&Block)] = Placed;
    Order.push_back(&Block);
    for (size_t At = Order.size() - 1; At < Order.size(); ++At)
      for (const BasicBlock *Next : successors(Order[At])) {
        State &Progress = States[NumberOf(Next)];
        if (Progress == PassedOver) {
          Progress = Placed;
          Order.push_back(Next);
        } else if (Progress == Unseen) {
          Progress = Reached;
        }
      }
  }
  return Order;
}

} // namespace SPIRV
