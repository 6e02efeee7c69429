//===- DebugRecords.cpp - Keeps variables described as they move ----------===//

#include "Lowering/Shader/DebugRecords.h"

#include "Mapping/DebugInfo/AddressClass.h"

#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/DebugProgramInstruction.h"
#include "llvm/IR/GlobalVariable.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace SPIRV {

void dropAddressClasses(Function &F) {
  for (Instruction &I : instructions(F))
    for (DbgVariableRecord &Record : filterDbgVars(I.getDbgRecordRange())) {
      Record.setExpression(withoutAddressClass(Record.getExpression()));
      if (Record.isDbgAssign())
        Record.setAddressExpression(
            withoutAddressClass(Record.getAddressExpression()));
    }
}

void moveDescriptions(Value &Object, Value &Place, uint64_t Offset) {
  auto Moved = [&](DIExpression *Expression) {
    return DIExpression::prepend(withoutAddressClass(Expression),
                                 DIExpression::ApplyOffset, int64_t(Offset));
  };
  auto *Global = dyn_cast<GlobalVariable>(&Object);
  if (!Global) {
    for (DbgVariableRecord *Record : findDVRDeclares(&Object)) {
      Record->replaceVariableLocationOp(&Object, &Place);
      Record->setExpression(Moved(Record->getExpression()));
    }
    return;
  }
  SmallVector<DIGlobalVariableExpression *, 1> Descriptions;
  Global->getDebugInfo(Descriptions);
  for (DIGlobalVariableExpression *Old : Descriptions)
    cast<GlobalVariable>(Place).addDebugInfo(DIGlobalVariableExpression::get(
        Object.getContext(), Old->getVariable(), Moved(Old->getExpression())));
}

} // namespace SPIRV
