//===- Requirements.cpp - Derives a module's header from its contents -----===//

#include "SPIRV/Requirements.h"

#include "SPIRV/Entries.h"
#include "SPIRV/ImplicitNeeds.h"
#include "SPIRV/OperandWalker.h"
#include "SPIRVBridge.h"

#include "llvm/ADT/MapVector.h"

using namespace llvm;

namespace SPIRV {
namespace {

class RequirementFinder {
public:
  RequirementFinder(Builder &B, const Target &Allowed, RefusalHandler Refuse)
      : B(B), M(B.module()), Allowed(Allowed), Refuse(Refuse) {}

  std::vector<Requirement> run() {
    for (Capability Base : Allowed.environment().BaseCapabilities)
      Capabilities[Base] = nullptr;
    // A module without entry points is a library.
    if (M.section(Section::EntryPoints).empty())
      Capabilities[Capability::Linkage] = nullptr;
    M.forEachInst([&](const Inst &I) {
      if (!repeatsShape(I))
        collect(I);
    });

    // Requirements without alternatives go first, as they may satisfy the rest.
    for (bool HasChoice : {false, true})
      for (auto [Used, Cause] : Tokens)
        if (!Used->capabilities().empty() &&
            (Used->capabilities().size() > 1) == HasChoice)
          chooseCapability(*Used, *Cause);
    for (auto [Needed, Cause] : Capabilities)
      Tokens.insert({&tokenOf(Needed), Cause});
    for (auto [Used, Cause] : Tokens)
      raiseVersion(*Used, Cause);
    for (bool HasChoice : {false, true})
      for (auto [Used, Cause] : Tokens)
        if ((Used->extensions().size() > 1) == HasChoice)
          chooseExtension(*Used, Cause);
    return declare();
  }

private:
  bool repeatsShape(const Inst &I) {
    std::optional<InstShape> Shape = shapeOf(M, I);
    if (!Shape)
      return false;
    size_t Hash = 37 * size_t(Shape->Opcode) + 5 * Shape->Type + Shape->Detail +
                  11 * Shape->Family;
    return std::exchange(Recent[Hash % Recent.size()], *Shape) == *Shape;
  }

  LLVM_ATTRIBUTE_NOINLINE void collect(const Inst &I) {
    if (const auto *Declared = dyn_cast<OpCapability>(&I))
      return need(Declared->capability(), I);
    if (const auto *Declared = dyn_cast<OpExtension>(&I)) {
      if (std::optional<ExtensionID> Known = findExtension(Declared->name()))
        need(*Known, I);
      return;
    }

    if (const auto *Import = dyn_cast<OpExtInstImport>(&I);
        Import && Import->set() == InstructionSet::OpenCL &&
        Allowed.environment().ExtendedSet != InstructionSet::OpenCL)
      return Refuse(Allowed.notAvailable(Import->name()), I);

    const Token &Opcode = I.token();
    use(Opcode, OperandKind::Op, I);
    if (Opcode.HasEnumOperands || isa<OpSpecConstantOp>(I)) {
      Error Malformed =
          walkOperands(M, I, [&](Operand Next) { collect(Next, I); });
      if (Malformed)
        return Refuse(diagnose(ErrorCode::InvalidInstruction,
                               describe(I.opcode()) + " is malformed: " +
                                   messageOf(std::move(Malformed))),
                      I);
    }

    ImplicitNeeds Needs(Allowed);
    findImplicitNeeds(M, I, Needs);
    for (Capability Needed : Needs.Capabilities)
      need(Needed, I);
    for (ExtensionID Needed : Needs.Extensions)
      need(Needed, I);
    if (Needs.Welcome && Allowed.allows(*Needs.Welcome))
      need(*Needs.Welcome, I);
    if (Allowed.allows(Needs.Version))
      need(Needs.Version, &I);
    else
      Refuse(needsVersion("this " + describe(I.opcode()), Needs.Version), I);
  }

  void collect(Operand Next, const Inst &I) {
    // Asking whether a device has a capability is not using it.
    if (Next.Kind == OperandKind::Capability || Next.Kind == OperandKind::IdRef)
      return;
    auto Use = [&](Word Value) {
      if (const Token *Enumerant = findToken(Next.Kind, Value))
        use(*Enumerant, Next.Kind, I);
    };
    OperandCategory Category = categoryOf(Next.Kind);
    if (Category == OperandCategory::ValueEnum)
      Use(Next.Value.front());
    else if (Category == OperandCategory::BitEnum)
      for (Word Bits = Next.Value.front(); Bits; Bits &= Bits - 1)
        Use(Bits & -Bits);
  }

  void use(const Token &Used, OperandKind Kind, const Inst &Cause) {
    bool IsFree = Used.FirstMinorVersion == 0 && Used.Capabilities.Size == 0;
    if (IsFree || !Seen.insert(&Used).second)
      return;
    if (Allowed.allows(Used))
      Tokens.insert({&Used, &Cause});
    else
      Refuse(
          Allowed.explainRefusal(Used, Kind == OperandKind::Op
                                           ? describe(Op(Used.Value))
                                           : nameOf(Kind) + " " + Used.name()),
          Cause);
  }

  void need(Capability Needed, const Inst &Cause) {
    if (!Capabilities.insert({Needed, &Cause}).second)
      return;
    const Token &Declared = tokenOf(Needed);
    if (!Allowed.allows(Needed))
      return Refuse(
          Allowed.explainRefusal(Declared, "capability " + Declared.name()),
          Cause);
    for (Capability Implied : Declared.capabilities())
      need(Implied, Cause);
  }

  void need(ExtensionID Needed, const Inst &Cause) {
    if (Allowed.allows(Needed))
      Extensions.insert({Needed, &Cause});
    else
      Refuse(needsExtension("this " + describe(Cause.opcode()), Needed), Cause);
  }

  void need(VersionNumber Needed, const Inst *Cause) {
    if (Needed <= M.Version)
      return;
    M.Version = Needed;
    VersionCause = Cause;
  }

  void chooseCapability(const Token &Used, const Inst &Cause) {
    ArrayRef<Capability> Choices = Used.capabilities();
    if (none_of(Choices, [&](Capability C) { return Capabilities.count(C); }))
      need(*find_if(Choices, [&](Capability C) { return Allowed.allows(C); }),
           Cause);
  }

  const ExtensionID *firstAllowed(ArrayRef<ExtensionID> Choices) const {
    const ExtensionID *Found =
        find_if(Choices, [&](ExtensionID E) { return Allowed.allows(E); });
    return Found == Choices.end() ? nullptr : Found;
  }

  /// An allowed extension is preferred, since it keeps the version low.
  void raiseVersion(const Token &Used, const Inst *Cause) {
    std::optional<VersionNumber> Since = Used.firstVersion();
    if (Since && !firstAllowed(Used.extensions()))
      need(*Since, Cause);
  }

  void chooseExtension(const Token &Used, const Inst *Cause) {
    if (M.Version > Used.lastVersion())
      Refuse(diagnose(ErrorCode::RequiresVersion,
                      Used.name() + " does not exist in SPIR-V " +
                          formatVersionNumber(Word(M.Version)) +
                          ", which the module needs"),
             *Cause);
    std::optional<VersionNumber> Since = Used.firstVersion();
    if ((Since && *Since <= M.Version) ||
        any_of(Used.extensions(),
               [&](ExtensionID E) { return Extensions.count(E); }))
      return;
    if (const ExtensionID *Chosen = firstAllowed(Used.extensions()))
      Extensions.insert({*Chosen, Cause});
  }

  std::vector<Requirement> declare() {
    M.clear(Section::Capabilities);
    M.clear(Section::Extensions);
    std::vector<Requirement> All{
        {Requirement::Kind::Version, Word(M.Version), VersionCause}};
    for (auto [Needed, Cause] : Capabilities) {
      OpCapability::create(B, Needed);
      All.push_back({Requirement::Kind::Capability, Word(Needed), Cause});
    }
    for (auto [Needed, Cause] : Extensions) {
      OpExtension::create(B, extensionName(Needed));
      All.push_back({Requirement::Kind::Extension, Word(Needed), Cause});
    }
    return All;
  }

  Builder &B;
  SPIRVModule &M;
  const Target &Allowed;
  RefusalHandler Refuse;
  std::array<InstShape, 512> Recent{};
  DenseSet<const Token *> Seen;
  MapVector<const Token *, const Inst *> Tokens;
  std::map<Capability, const Inst *> Capabilities;
  std::map<ExtensionID, const Inst *> Extensions;
  const Inst *VersionCause = nullptr;
};

} // namespace

std::vector<Requirement> deriveRequirements(Builder &B, const Target &Allowed,
                                            RefusalHandler Refuse) {
  return RequirementFinder(B, Allowed, Refuse).run();
}

} // namespace SPIRV
