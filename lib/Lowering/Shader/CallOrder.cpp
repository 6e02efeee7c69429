//===- CallOrder.cpp - Callees before callers, without recursion ----------===//

#include "Lowering/Shader/Shader.h"
#include "SPIRV/ReadableName.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

namespace {

struct Visit {
  Function *F;
  inst_iterator Next;
};

std::string describeCycle(ArrayRef<Visit> Path, const Function &Callee) {
  constexpr size_t MostNames = 12;
  Path = Path.drop_until([&](const Visit &V) { return V.F == &Callee; });
  std::string Text;
  for (const Visit &V : Path.take_front(MostNames))
    Text += readableName(V.F->getName()) + " -> ";
  if (Path.size() > MostNames)
    Text += "... -> ";
  return Text + readableName(Callee.getName());
}

} // namespace

SmallVector<Function *> orderCalleesFirst(Module &M, Reporter &Report) {
  SmallVector<Function *> Order;
  DenseMap<const Function *, bool> IsOnPath;
  SmallVector<Visit> Path;
  auto Enter = [&](Function &F) {
    if (!F.isDeclaration() && IsOnPath.try_emplace(&F, true).second)
      Path.push_back({&F, inst_begin(F)});
  };
  for (Function &Root : M)
    for (Enter(Root); !Path.empty();) {
      Visit &Top = Path.back();
      if (Top.Next == inst_end(Top.F)) {
        IsOnPath[Top.F] = false;
        Order.push_back(Path.pop_back_val().F);
        continue;
      }
      auto *Call = dyn_cast<CallBase>(&*Top.Next++);
      Function *Callee = Call ? Call->getCalledFunction() : nullptr;
      if (Callee && IsOnPath.lookup(Callee)) {
        Report.error(Call, "a shader cannot be recursive: " +
                               describeCycle(Path, *Callee));
        return Order;
      }
      if (Callee)
        Enter(*Callee);
    }
  return Order;
}

} // namespace SPIRV
