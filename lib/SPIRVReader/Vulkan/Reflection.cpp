//===- Reflection.cpp - What NonSemantic.ClspvReflection says -------------===//

#include "SPIRVReader/Vulkan/Reflection.h"

#include "SPIRV/DecodeStream.h"
#include "SPIRV/Limits.h"
#include "SPIRVReader/Vulkan/Handlers.h"

#include "llvm/ADT/DenseSet.h"

using namespace llvm;

namespace SPIRV {
namespace {

using Reflected = ReflectionOp;

/// Each operand is a letter: Kernel, Ordinal, the Descriptor set and Binding,
/// offset (At), Size, Number, text (Hexadecimal) and Info. Any may follow.
struct FactForm {
  Reflected What;
  StringLiteral Operands;
};

constexpr FactForm Forms[] = {
    {Reflected::ArgumentPointerPushConstant, "KOASI"},
    {Reflected::ArgumentPodPushConstant, "KOASI"},
    {Reflected::ArgumentPointerUniform, "KODBASI"},
    {Reflected::ArgumentPodUniform, "KODBASI"},
    {Reflected::ArgumentPodStorageBuffer, "KODBASI"},
    {Reflected::ArgumentSampledImage, "KODBI"},
    {Reflected::ArgumentStorageImage, "KODBI"},
    {Reflected::ArgumentUniformTexelBuffer, "KODBI"},
    {Reflected::ArgumentStorageTexelBuffer, "KODBI"},
    {Reflected::ArgumentSampler, "KODBI"},
    {Reflected::ArgumentWorkgroup, "KONSI"},
    {Reflected::ImageArgumentInfoChannelOrderPushConstant, "KOAS"},
    {Reflected::ImageArgumentInfoChannelDataTypePushConstant, "KOAS"},
    {Reflected::NormalizedSamplerMaskPushConstant, "KOAS"},
    {Reflected::LiteralSampler, "DBN"},
    {Reflected::PushConstantGlobalOffset, "AS"},
    {Reflected::PushConstantEnqueuedLocalSize, "AS"},
    {Reflected::PushConstantGlobalSize, "AS"},
    {Reflected::PushConstantRegionOffset, "AS"},
    {Reflected::PushConstantNumWorkgroups, "AS"},
    {Reflected::PushConstantRegionGroupOffset, "AS"},
    {Reflected::ConstantDataPointerPushConstant, "ASH"},
    {Reflected::ProgramScopeVariablePointerPushConstant, "ASH"},
    {Reflected::PrintfBufferPointerPushConstant, "AS"}};

/// These give the SpecIds of a kernel's builtin, one for each lane.
constexpr std::pair<Reflected, BuiltIn> SpecializedBuiltins[] = {
    {Reflected::SpecConstantWorkgroupSize, BuiltIn::WorkgroupSize},
    {Reflected::SpecConstantGlobalOffset, BuiltIn::GlobalOffset},
    {Reflected::SpecConstantWorkDim, BuiltIn::WorkDim},
    {Reflected::SpecConstantSubgroupMaxSize, BuiltIn::SubgroupMaxSize}};

Error malformed() {
  return invalid("the operands are not those of this reflection instruction");
}

} // namespace

Reflection::Reflection(ShaderState &S) : S(S), R(S.R) {}

Expected<bool> Reflection::parse(const OpExtInst &I) {
  auto What = Reflected(I.instruction());
  ArrayRef<Id> Operands = I.arguments();
  bool IsSound = true;
  auto Number = [&](size_t At) {
    std::optional<uint64_t> Value =
        At < Operands.size() ? R.In.integerValueOf(Operands[At]) : std::nullopt;
    IsSound &= Value && isUInt<32>(*Value);
    return Word(Value.value_or(0));
  };
  auto Finish = [&]() -> Expected<bool> {
    return IsSound ? Expected<bool>(true) : malformed();
  };
  Id Kernel = Operands.empty() || Operands[0] >= R.In.bound()
                  ? 0
                  : FunctionOfKernel.lookup(Operands[0]);

  switch (What) {
  case Reflected::ArgumentInfo:
  case Reflected::PrintfInfo:
  case Reflected::WorkgroupVariableSize:
    return true;
  case Reflected::Kernel: {
    // Early versions of the set do not count the arguments.
    constexpr size_t CountAt = 2, FlagsAt = 3, MayUsePrintf = 1;
    if (Operands.size() <= FlagsAt)
      return false;
    IsSound = Kernels.count(Operands[0]) == 0;
    FunctionOfKernel[I.result()] = Operands[0];
    ReflectedKernel &New = Kernels[Operands[0]];
    New.Arguments = Number(CountAt);
    New.Prints = Number(FlagsAt) & MayUsePrintf;
    IsSound &= New.Arguments <= limits::MaxGlobalVariables;
    return Finish();
  }
  case Reflected::PropertyRequiredWorkgroupSize:
    Kernels[Kernel].RequiredSize = {Number(1), Number(2), Number(3)};
    return Finish();
  case Reflected::ProgramScopeVariablePointerRelocation:
    Relocations[Number(1)] = Number(0);
    IsSound &= Number(2) == sizeof(uint64_t);
    return Finish();
  default:
    break;
  }
  for (auto [Given, Builtin] : SpecializedBuiltins)
    if (Given == What) {
      for (Word Lane = 0; Lane < tokenOf(What).operands().size(); ++Lane)
        RunTimeConstants[Number(Lane)] = {Builtin, Lane};
      AddsGlobalOffset |= Builtin == BuiltIn::GlobalOffset;
      return Finish();
    }

  const FactForm *Form =
      find_if(Forms, [&](const FactForm &Next) { return Next.What == What; });
  if (Form == std::end(Forms))
    return false;
  ReflectedFact Fact{What};
  for (auto [At, Letter] : enumerate(Form->Operands)) {
    Id Operand = At < Operands.size() ? Operands[At] : 0;
    if (Letter == 'O')
      Fact.Ordinal = Number(At);
    else if (Letter == 'D')
      Fact.Binding = {Number(At), Number(At + 1)};
    else if (Letter == 'A')
      Fact.Offset = Number(At);
    else if (Letter == 'S')
      Fact.Size = Number(At);
    else if (Letter == 'N')
      Fact.Number = Number(At);
    else if (Letter == 'I')
      Fact.Info = Operand;
    else if (const auto *Text = R.In.find<OpString>(Operand))
      Fact.Data = Text->text();
  }
  AddsGlobalOffset |= What == Reflected::PushConstantRegionOffset ||
                      What == Reflected::PushConstantGlobalOffset;
  if (!Form->Operands.starts_with("K")) {
    Common.push_back(Fact);
    return Finish();
  }
  IsSound &= Kernel && Fact.Ordinal < Kernels[Kernel].Arguments;
  Kernels[Kernel].Facts.push_back(Fact);
  if (What == Reflected::ArgumentWorkgroup) {
    IsSound &= Fact.Size != 0;
    LocalLengths[Fact.Number] = {Kernel, Fact.Ordinal, Fact.Size};
  }
  return Finish();
}

Expected<bool> Reflection::parse() {
  DenseSet<Id> Sets;
  for (const Inst *I : R.In.section(Section::Imports))
    if (cast<OpExtInstImport>(I)->name().starts_with(ReflectionSetPrefix))
      Sets.insert(I->result());
  if (Sets.empty())
    return false;
  bool IsComplete = true;
  for (Section Where : {Section::Globals, Section::Trailer})
    for (const Inst *I : R.In.section(Where)) {
      const auto *Extended = dyn_cast<OpExtInst>(I);
      if (!IsComplete || !Extended || !Sets.contains(Extended->set()))
        continue;
      if (Error E = parse(*Extended).moveInto(IsComplete))
        return atInst(std::move(E), *I);
    }
  for (const KernelEntryPoint &Kernel : R.Kernels)
    IsComplete &= Kernels.count(Kernel.Body) != 0;
  if (!IsComplete)
    R.Diagnostics.warn("the module's reflection is not of the kind that "
                       "--spirv-target writes, so its kernels take its "
                       "resources, and not their original arguments");
  return IsComplete;
}

bool Reflection::isKnownAtRunTime(const Inst &Constant) const {
  std::optional<Word> SpecId =
      R.In.decorationValue(Constant.result(), Decoration::SpecId);
  return SpecId && RunTimeConstants.count(*SpecId) &&
         R.In.find<OpTypeInt>(Constant.type());
}

ValueOrError Reflection::emitSpecConstant(const Inst &Constant) {
  auto [Builtin, Lane] = RunTimeConstants[*R.In.decorationValue(
      Constant.result(), Decoration::SpecId)];
  return R.B.CreateZExtOrTrunc(
      emitKernelBuiltin(R, Builtin, R.B.getInt32(Lane)),
      R.findType(Constant.type()));
}

Error readReflection(ReaderState &R) {
  ShaderState &S = ShaderState::of(R);
  auto Found = std::make_unique<Reflection>(S);
  Expected<bool> IsUsable = Found->parse();
  if (IsUsable && *IsUsable)
    S.Reflected = std::move(Found);
  return IsUsable.takeError();
}

} // namespace SPIRV
