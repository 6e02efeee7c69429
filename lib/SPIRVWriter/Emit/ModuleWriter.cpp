//===- ModuleWriter.cpp - The emitter's phases, in order ------------------===//

#include "SPIRVWriter/Emit/ModuleWriter.h"

#include "SPIRV/UniversalLimits.h"
#include "SPIRVWriter/DebugInfo/DebugWriter.h"
#include "SPIRVWriter/Emit/Code/FunctionWriter.h"
#include "SPIRVWriter/Emit/Declarations/Annotations.h"
#include "SPIRVWriter/Emit/Declarations/Decorations.h"
#include "SPIRVWriter/Emit/Declarations/Globals.h"
#include "SPIRVWriter/Emit/Declarations/Linkage.h"
#include "SPIRVWriter/Emit/Declarations/Preamble.h"
#include "SPIRVWriter/Emit/ShaderSeams.h"
#include "SPIRVWriter/Extensions/Extensions.h"

using namespace llvm;

namespace SPIRV {

ModuleWriter::ModuleWriter(const Module &M, const TranslatorOpts &Opts,
                           const Target &Allowed, Reporter &Report)
    : M(M), Context(M.getContext()), DL(M.getDataLayout()), Opts(Opts),
      Allowed(Allowed), Report(Report),
      DecorationsKind(Context.getMDKindID("spirv.Decorations")) {}

std::vector<Requirement> ModuleWriter::run(RefusalHandler Refuse) {
  std::optional<DebugWriter> DebugInfo;
  if (!unitsOf(M).empty() && !Opts.omitsDebugInfo())
    Debug = &DebugInfo.emplace(*this);
  UsesFloatControls2 = choosesFloatControls2(M, Allowed);
  writePreamble(*this);
  // Entry points have no linkage, so they are found before any function.
  EntryPoints.collect();
  writeGlobalVariables(*this);

  std::vector<InstList> Definitions;
  FunctionWriter Bodies(*this);
  for (const Function &F : M)
    if (!F.isDeclaration() && !Report.isFull())
      Definitions.push_back(Bodies.write(F));
  writeGlobalAnnotations(*this);
  writeAuxData(*this);
  if (Debug)
    std::exchange(Debug, nullptr)->finish();
  // Imports were declared as they were first used. They must precede the
  // definitions (SPIR-V 2.4, Logical Layout of a Module).
  append_range(Out.Functions,
               make_range(std::move_iterator(Definitions.begin()),
                          std::move_iterator(Definitions.end())));

  EntryPoints.write();
  if (Shader)
    Shader->finish();
  else
    prepareForLinkers(*this);
  Current = nullptr;
  if (Error Failure = checkUniversalLimits(Out))
    error(messageOf(std::move(Failure)));
  std::vector<Requirement> Needs = deriveRequirements(B, Allowed, Refuse);
  // Both depend on the version, which is known only now.
  writePendingHints(*this);
  EntryPoints.addInterfaces();
  return Needs;
}

Id ModuleWriter::error(Diagnostic Problem) {
  Report.error(Current, std::move(Problem));
  return OpUndef::create(B, Types.integer(32));
}

Id ModuleWriter::error(const Twine &Message) {
  return error(diagnose(ErrorCode::InvalidInstruction, Message));
}

Id ModuleWriter::integer(uint64_t Number, unsigned Width) {
  return OpConstant::create(B, Types.get(Type::getIntNTy(Context, Width)),
                            literalOf(APInt(Width, Number)));
}

void ModuleWriter::name(Id Result, StringRef Name) {
  OpName::create(B, Result, Name.split('\0').first);
}

StringRef ModuleWriter::symbolName(const GlobalValue &Symbol) {
  StringRef Name = GlobalValue::dropLLVMManglingEscape(Symbol.getName());
  if (Name.empty() || Name.contains('\0'))
    error("a symbol that others can see needs a name, without null bytes");
  return Name.split('\0').first;
}

} // namespace SPIRV
