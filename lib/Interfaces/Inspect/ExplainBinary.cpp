//===- ExplainBinary.cpp - What a binary requires, and why ----------------===//

#include "Interfaces/Inspect/Causes.h"
#include "Interfaces/Inspect/Places.h"
#include "SPIRV/Decoder.h"
#include "SPIRV/Diagnostics.h"
#include "SPIRV/Entries.h"
#include "SPIRV/KernelBodies.h"
#include "SPIRVBridgeDevice.h"

using namespace llvm;

namespace SPIRV {

static std::string versionName(VersionNumber Version) {
  return "SPIR-V " + std::string(formatVersionNumber(Word(Version)));
}

static std::string declaredBy(const Inst &I) {
  if (const auto *Declared = dyn_cast<OpCapability>(&I))
    return "capability " + describe(Declared->capability());
  return "extension " + cast<OpExtension>(I).name().str();
}

Error explainBinary(StringRef Binary, const RemarkHandler &Explain) {
  Expected<std::unique_ptr<SPIRVModule>> M = decode(Binary);
  if (!M)
    return M.takeError();
  Causes Found = findCauses(**M);
  Places Where(**M);
  auto Remark = [&](const Twine &Predicate, const Inst *Cause) {
    Diagnostic Note = diagnose(ErrorCode::Success, "the input " + Predicate);
    Note.Level = Severity::Remark;
    if (Cause)
      Where.locate(Note, *Cause);
    Explain(inUsersTerms(std::move(Note)));
  };

  if (Found.Version > Found.LowestVersion)
    Remark("declares " + versionName(Found.Version), nullptr);
  Remark("needs " + versionName(Found.LowestVersion), Found.OfVersion);
  for (const Inst *I : Found.Declarations) {
    std::optional<const Inst *> Cause = Found.of(*I);
    Remark((Cause ? "needs " : "declares ") + declaredBy(*I),
           Cause.value_or(nullptr));
  }
  for (auto [Import, Name] : findImports(**M))
    Remark("needs a definition of " + Name, Import);
  return Error::success();
}

} // namespace SPIRV
