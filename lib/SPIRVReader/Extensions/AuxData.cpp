//===- AuxData.cpp - Attributes and metadata, from NonSemantic.AuxData ----===//

#include "SPIRVReader/Extensions/AuxData.h"

#include "SPIRV/Extensions/AuxData.h"
#include "SPIRV/Extensions/FunctionPointers.h"
#include "SPIRVReader/Declarations/Linkage.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// Nothing has checked the operands, so each read... member returns whether
/// they were well formed.
class AuxDataReader {
public:
  explicit AuxDataReader(ReaderState &R) : R(R) {}

  bool read(const OpExtInst &I) {
    ArrayRef<Id> Operands = I.arguments();
    if (Operands.size() < 2 ||
        R.In.find<OpConstantFunctionPointer>(Operands[0]))
      return false;
    // A builtin, or a function that was not selected, has no symbol.
    auto *Symbol = dyn_cast_if_present<GlobalObject>(constantOf(Operands[0]));
    if (!Symbol) {
      const Inst *Target = R.In.find(Operands[0]);
      return Target ? isa<OpFunction, OpVariable>(Target)
                    : !R.Opts.getFunctionsToRead().empty();
    }

    const auto *Name = R.In.find<OpString>(Operands[1]);
    ArrayRef<Id> Values = Operands.drop_front(2);
    switch (AuxDataOp(I.instruction())) {
    case AuxDataOp::FunctionAttribute:
    case AuxDataOp::VariableAttribute:
      return Name && readAttribute(*Symbol, Name->text(), Values);
    case AuxDataOp::FunctionMetadata:
    case AuxDataOp::VariableMetadata:
      return Name && readMetadata(*Symbol, Name->text(), Values);
    case AuxDataOp::FunctionLinkage:
    case AuxDataOp::VariableLinkage:
      readLinkage(*Symbol, Operands[1]);
      return true;
    }
    return false;
  }

  /// LLVM copies an attribute set at each change, so changes are batched.
  void applyAttributes() {
    for (auto &[Symbol, Added] : Attributes) {
      auto *F = dyn_cast<Function>(Symbol);
      auto *Variable = dyn_cast<GlobalVariable>(Symbol);
      Added.merge({R.Context, F ? F->getAttributes().getFnAttrs()
                                : Variable->getAttributes()});
      if (F)
        F->addFnAttrs(Added);
      else
        Variable->setAttributes(AttributeSet::get(R.Context, Added));
    }
  }

private:
  Constant *constantOf(Id Operand) const {
    if (Function *F = R.findFunction(Operand))
      return F;
    return R.findConstant(Operand);
  }

  /// NonSemantic.AuxData makes an attribute with arguments an opaque string.
  Attribute attributeOf(StringRef Name, const OpString *Value) const {
    Attribute::AttrKind Kind = Attribute::getAttrKindFromName(Name);
    if (!Value && Kind != Attribute::None && Attribute::isEnumAttrKind(Kind) &&
        Attribute::canUseAsFnAttr(Kind))
      return Attribute::get(R.Context, Kind);
    return Attribute::get(R.Context, Name, Value ? Value->text() : "");
  }

  bool readAttribute(GlobalObject &Symbol, StringRef Name,
                     ArrayRef<Id> Values) {
    const auto *Value =
        Values.size() == 1 ? R.In.find<OpString>(Values[0]) : nullptr;
    if (Name.empty() || (!Value && !Values.empty()) ||
        (Value && !affords(Value->text())) || !affords(Name))
      return false;
    Attribute New = attributeOf(Name, Value);
    Attributes.try_emplace(&Symbol, R.Context).first->second.addAttribute(New);
    return true;
  }

  bool readMetadata(GlobalObject &Symbol, StringRef Name, ArrayRef<Id> Values) {
    if (Name.empty() || isNativeMetadata(Name) || !affords(Name))
      return false;
    SmallVector<Metadata *> Operands;
    for (Id Value : Values) {
      if (const auto *Text = R.In.find<OpString>(Value);
          Text && affords(Text->text()))
        Operands.push_back(MDString::get(R.Context, Text->text()));
      else if (Constant *Known = constantOf(Value))
        Operands.push_back(ConstantAsMetadata::get(Known));
      else
        return !R.isWanted(Value);
    }
    // A symbol may have several nodes of one kind, such as !type.
    unsigned Kind = R.Context.getMDKindID(Name);
    if (Restored.contains({&Symbol, Kind}) || !Symbol.hasMetadata(Kind)) {
      Restored.insert({&Symbol, Kind});
      Symbol.addMetadata(Kind, *MDTuple::get(R.Context, Operands));
    }
    return true;
  }

  void readLinkage(GlobalObject &Symbol, Id Linkage) {
    if (R.In.integerValueOf(Linkage) ==
            Word(AuxDataLinkage::AvailableExternally) &&
        Symbol.hasName() && !Symbol.isDeclaration() && !isKernel(Symbol)) {
      Symbol.setLinkage(GlobalValue::AvailableExternallyLinkage);
      Symbol.setDSOLocal(false);
    }
  }

  /// One long string may be named any number of times.
  bool affords(StringRef Text) {
    return !errorToBool(R.charge(Text.size() / 64));
  }

  ReaderState &R;
  MapVector<GlobalObject *, AttrBuilder> Attributes;
  DenseSet<std::pair<const GlobalObject *, unsigned>> Restored;
};

} // namespace

Error readAuxData(ReaderState &R) {
  if (!R.Opts.preserveAuxData())
    return Error::success();
  AuxDataReader Reader(R);
  for (Section Where : {Section::Globals, Section::Trailer})
    for (const Inst *I : R.In.section(Where))
      if (const auto *Extended = dyn_cast<OpExtInst>(I);
          Extended &&
          R.In.find<OpExtInstImport>(Extended->set())->name() ==
              AuxDataSetName &&
          !Reader.read(*Extended))
        R.Diagnostics.warn("some of " + AuxDataSetName +
                           " is malformed, and is left out");
  Reader.applyAttributes();
  return Error::success();
}

} // namespace SPIRV
