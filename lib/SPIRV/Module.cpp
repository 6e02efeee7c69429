//===- Module.cpp - A SPIR-V module in memory -----------------------------===//

#include "SPIRV/Module.h"

#include "SPIRV/Entries.h"

using namespace llvm;

namespace SPIRV {

Section sectionOf(Op Opcode) {
  switch (Opcode) {
  case Op::Capability:
  case Op::ConditionalCapabilityINTEL:
    return Section::Capabilities;
  case Op::Extension:
  case Op::ConditionalExtensionINTEL:
    return Section::Extensions;
  case Op::ExtInstImport:
    return Section::Imports;
  case Op::MemoryModel:
    return Section::MemoryModel;
  case Op::EntryPoint:
  case Op::ConditionalEntryPointINTEL:
    return Section::EntryPoints;
  case Op::ExecutionMode:
  case Op::ExecutionModeId:
    return Section::ExecutionModes;
  case Op::String:
  case Op::Source:
  case Op::SourceContinued:
  case Op::SourceExtension:
    return Section::Sources;
  case Op::Name:
  case Op::MemberName:
    return Section::Names;
  case Op::ModuleProcessed:
    return Section::Processes;
  case Op::AliasDomainDeclINTEL:
  case Op::AliasScopeDeclINTEL:
  case Op::AliasScopeListDeclINTEL:
    return Section::Aliasing;
  default:
    return tokenOf(Opcode).Class == InstClass::Annotation ? Section::Annotations
                                                          : Section::Globals;
  }
}

SPIRVModule::Attached &SPIRVModule::attachTo(Id Target) {
  if (Target >= AttachedAt.size())
    AttachedAt.resize(Definitions.capacity());
  if (!AttachedAt[Target]) {
    AttachedAt[Target] = Attachments.size();
    Attachments.emplace_back();
  }
  return Attachments[AttachedAt[Target]];
}

void SPIRVModule::append(Section Where, const Inst *I) {
  Sections[size_t(Where)].push_back(I);
  if (const auto *Name = dyn_cast<OpName>(I))
    attachTo(Name->target()).Name = I;
  else if (isa<OpDecorate, OpMemberDecorate>(I))
    attachTo(I->operand(0)).Annotations.push_back(I);
}

std::optional<uint64_t> SPIRVModule::integerValueOf(Id Constant) const {
  const Inst *Definition = find(Constant);
  if (!Definition || !(find<OpTypeInt>(Definition->type()) ||
                       find<OpTypeBool>(Definition->type())))
    return std::nullopt;
  switch (Definition->opcode()) {
  case Op::Constant:
    return cast<OpConstant>(Definition)->lowBits();
  case Op::ConstantTrue:
    return 1;
  case Op::ConstantFalse:
  case Op::ConstantNull:
    return 0;
  default:
    return std::nullopt;
  }
}

std::optional<ArrayRef<Word>>
SPIRVModule::findDecoration(Id Target, Decoration Kind) const {
  for (const Inst *I : annotationsOf(Target))
    if (const auto *Found = dyn_cast<OpDecorate>(I);
        Found && Found->kind() == Kind)
      return Found->parameters();
  return std::nullopt;
}

std::optional<Word> SPIRVModule::decorationValue(Id Target,
                                                 Decoration Kind) const {
  std::optional<ArrayRef<Word>> Parameters = findDecoration(Target, Kind);
  if (!Parameters || Parameters->empty())
    return std::nullopt;
  return Parameters->front();
}

std::vector<ArrayRef<const Inst *>> SPIRVModule::lists() const {
  std::vector<ArrayRef<const Inst *>> All(Sections.begin(), Sections.end());
  All.insert(std::prev(All.end()), Functions.begin(), Functions.end());
  return All;
}

} // namespace SPIRV
