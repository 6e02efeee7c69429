//===- ClspvReflection.cpp - The roles of the reflection's operands -------===//

#include "SPIRV/Extensions/ClspvReflection.h"

#include "SPIRV/DecodeStream.h"
#include "SPIRV/Diagnostics.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace SPIRV {

/// Returns a Role for each operand, or nothing for an unknown instruction.
static StringRef rolesOf(ReflectionOp Kind) {
  using R = ReflectionOp;
  static constexpr std::pair<ReflectionOp, StringLiteral> Rows[] = {
      {R::Kernel, "fnCFt"},
      {R::ArgumentInfo, "ntQQQ"},
      {R::ArgumentStorageBuffer, "kODBi"},
      {R::ArgumentUniform, "kODBi"},
      {R::ArgumentPodStorageBuffer, "kODBASi"},
      {R::ArgumentPodUniform, "kODBASi"},
      {R::ArgumentPodPushConstant, "kOASi"},
      {R::ArgumentSampledImage, "kODBi"},
      {R::ArgumentStorageImage, "kODBi"},
      {R::ArgumentSampler, "kODBi"},
      {R::ArgumentWorkgroup, "kOIEi"},
      {R::SpecConstantWorkgroupSize, "III"},
      {R::SpecConstantGlobalOffset, "III"},
      {R::SpecConstantWorkDim, "I"},
      {R::PushConstantGlobalOffset, "AS"},
      {R::PushConstantEnqueuedLocalSize, "AS"},
      {R::PushConstantGlobalSize, "AS"},
      {R::PushConstantRegionOffset, "AS"},
      {R::PushConstantNumWorkgroups, "AS"},
      {R::PushConstantRegionGroupOffset, "AS"},
      {R::ConstantDataStorageBuffer, "DBh"},
      {R::ConstantDataUniform, "DBh"},
      {R::LiteralSampler, "DBM"},
      {R::PropertyRequiredWorkgroupSize, "kXXX"},
      {R::SpecConstantSubgroupMaxSize, "I"},
      {R::ArgumentPointerPushConstant, "kOASi"},
      {R::ArgumentPointerUniform, "kODBASi"},
      {R::ProgramScopeVariablesStorageBuffer, "DBh"},
      {R::ProgramScopeVariablePointerRelocation, "TAS"},
      {R::ImageArgumentInfoChannelOrderPushConstant, "kOAS"},
      {R::ImageArgumentInfoChannelDataTypePushConstant, "kOAS"},
      {R::ImageArgumentInfoChannelOrderUniform, "kODBAS"},
      {R::ImageArgumentInfoChannelDataTypeUniform, "kODBAS"},
      {R::ArgumentStorageTexelBuffer, "kODBi"},
      {R::ArgumentUniformTexelBuffer, "kODBi"},
      {R::ConstantDataPointerPushConstant, "ASh"},
      {R::ProgramScopeVariablePointerPushConstant, "ASh"},
      {R::PrintfInfo, "PtS"},
      {R::PrintfBufferStorageBuffer, "DBZ"},
      {R::PrintfBufferPointerPushConstant, "ASZ"},
      {R::NormalizedSamplerMaskPushConstant, "kOAS"},
      {R::WorkgroupVariableSize, "vS"}};
  for (auto [Described, Roles] : Rows)
    if (Described == Kind)
      return Roles;
  return {};
}

/// The last role repeats, for the sizes of PrintfInfo.
OpReflection::Role OpReflection::roleAt(size_t At) const {
  StringRef Roles = rolesOf(kind());
  return Role(Roles[std::min(At, Roles.size() - 1)]);
}

Id OpReflection::idOf(Role Wanted) const {
  size_t At = rolesOf(kind()).find(Wanted);
  return At < arguments().size() ? arguments()[At] : 0;
}

std::optional<Word> OpReflection::number(const SPIRVModule &M,
                                         Role Wanted) const {
  return M.integerValueOf(idOf(Wanted));
}

SmallVector<Word, 3> OpReflection::numbers(const SPIRVModule &M,
                                           Role Wanted) const {
  SmallVector<Word, 3> All;
  for (auto [At, Operand] : enumerate(arguments()))
    if (roleAt(At) == Wanted)
      All.push_back(*M.integerValueOf(Operand));
  return All;
}

StringRef OpReflection::text(const SPIRVModule &M, Role Wanted) const {
  const auto *String = M.find<OpString>(idOf(Wanted));
  return String ? String->text() : "";
}

bool OpReflection::suits(const SPIRVModule &M, Role Expected, Id Operand,
                         const DenseSet<Id> &Earlier) {
  const auto *String = M.find<OpString>(Operand);
  switch (Expected) {
  case Function:
    return M.find<OpFunction>(Operand);
  case Variable:
    return M.find(Operand);
  case Kernel:
  case Info:
    return M.find(Operand) && Earlier.contains(Operand) &&
           ReflectionOp(M.find<OpExtInst>(Operand)->instruction()) ==
               (Expected == Kernel ? ReflectionOp::Kernel
                                   : ReflectionOp::ArgumentInfo);
  case Name:
  case Text:
    return String;
  case Data:
    return String && String->text().size() % 2 == 0 &&
           all_of(String->text(), isHexDigit);
  default:
    const auto *Integer = M.findTypeOf<OpTypeInt>(Operand);
    return Integer && Integer->width() == 32 && M.integerValueOf(Operand);
  }
}

Error OpReflection::verify(const SPIRVModule &M,
                           const DenseSet<Id> &Earlier) const {
  const Token *Grammar = findToken(kindOf(kind()), instruction());
  if (!Grammar || rolesOf(kind()).empty())
    return invalid("the reflection has an unknown instruction, number " +
                   Twine(instruction()));
  ArrayRef<OperandSpec> Specs = Grammar->operands();
  size_t Needed = count_if(
      Specs, [](OperandSpec Spec) { return Spec.Count == Quantifier::One; });
  bool Fits = arguments().size() >= Needed &&
              (arguments().size() <= Specs.size() ||
               Specs.back().Count == Quantifier::Variadic);
  for (auto [At, Operand] : enumerate(arguments()))
    Fits = Fits && suits(M, roleAt(At), Operand, Earlier);
  return Fits ? Error::success()
              : invalid("the reflection instruction " + Grammar->name() +
                        " has wrong operands");
}

Expected<std::vector<const OpReflection *>>
OpReflection::allIn(const SPIRVModule &M) {
  DenseSet<Id> Sets, Earlier;
  for (const Inst *I : M.section(Section::Imports))
    if (cast<OpExtInstImport>(I)->name().starts_with(ReflectionSetPrefix))
      Sets.insert(I->result());
  std::vector<const OpReflection *> All;
  for (Section Where : {Section::Globals, Section::Trailer})
    for (const Inst *I : M.section(Where)) {
      const auto *Extended = dyn_cast<OpExtInst>(I);
      if (!Extended || !Sets.contains(Extended->set()))
        continue;
      All.push_back(static_cast<const OpReflection *>(Extended));
      if (Error E = All.back()->verify(M, Earlier))
        return atInst(std::move(E), *I);
      Earlier.insert(I->result());
    }
  return All;
}

} // namespace SPIRV
