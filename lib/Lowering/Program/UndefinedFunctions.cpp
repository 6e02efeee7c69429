//===- UndefinedFunctions.cpp - Calls that nothing can link ---------------===//

#include "Lowering/Program/UndefinedFunctions.h"

#include "Mapping/Extensions/ArbitraryPrecision.h"
#include "Mapping/Extensions/FormatConversions.h"
#include "Mapping/Linking/LinkedIR.h"
#include "Mapping/OpenCL/DriverBuiltins.h"
#include "Mapping/OpenCL/UserFunctions.h"
#include "SPIRV/ReadableName.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

/// The emitter makes instructions of the last three kinds of call.
static bool isUndefined(const Function &F) {
  StringRef Name = F.getName();
  return F.isDeclaration() && !F.use_empty() && !isDefinedByDrivers(Name) &&
         !Name.starts_with(LinkedIR::Formula) &&
         !Name.starts_with(ArbitraryPrecisionPrefix) &&
         !FormatConversion::parse(Name);
}

void refuseUndefinedFunctions(const Module &M, Reporter &Report) {
  SmallPtrSet<const Value *, 4> Undefined;
  for (const Function &F : M)
    if (isUndefined(F))
      Undefined.insert(&F);
  if (Undefined.empty())
    return;
  for (const Function &F : M)
    for (const Instruction &I : instructions(F))
      if (const auto *Call = dyn_cast<CallInst>(&I);
          Call && Undefined.erase(Call->getCalledOperand())) {
        StringRef Name = Call->getCalledOperand()->getName();
        Name.consume_back(UserFunctionSuffix);
        Diagnostic Problem = diagnose(
            ErrorCode::InvalidFunctionCall,
            "undefined symbol '" + readableName(Name) + "' in a whole program");
        Problem.Flag = "--link with the module that defines it";
        Report.error(Call, std::move(Problem));
      }
}

} // namespace SPIRV
