//===- AuxData.cpp - Attributes and metadata, in NonSemantic.AuxData ------===//

#include "SPIRV/Extensions/AuxData.h"

#include "SPIRVWriter/Emit/Declarations/OptionalConstants.h"
#include "SPIRVWriter/Emit/ModuleWriter.h"
#include "SPIRVWriter/Extensions/Extensions.h"

using namespace llvm;

namespace SPIRV {
namespace {

class AuxDataWriter {
public:
  explicit AuxDataWriter(ModuleWriter &W) : W(W) {
    W.Context.getMDKindNames(KindNames);
  }

  void describe(const Function &F) {
    Id Target = W.Functions.lookup(F);
    if (!Target)
      return;
    writeAttributes(AuxDataOp::FunctionAttribute, Target,
                    F.getAttributes().getFnAttrs());
    writeMetadata(AuxDataOp::FunctionMetadata, Target, F);
    // Such a variable is written as an import, and needs no record.
    if (F.hasAvailableExternallyLinkage())
      add(AuxDataOp::FunctionLinkage,
          {Target, W.enumerant(AuxDataLinkage::AvailableExternally)});
  }

  void describe(const GlobalVariable &Variable) {
    Id Target = W.Constants.lookup(&Variable);
    if (!W.Out.find<OpVariable>(Target))
      return;
    writeAttributes(AuxDataOp::VariableAttribute, Target,
                    Variable.getAttributes());
    writeMetadata(AuxDataOp::VariableMetadata, Target, Variable);
  }

private:
  /// Returns zero if no OpString can hold \p Text.
  Id string(StringRef Text) {
    constexpr size_t MaxBytes = (MaxWordCount - 2) * 4 - 1;
    return Text.contains('\0') || Text.size() > MaxBytes
               ? 0
               : OpString::create(W.B, Text);
  }

  /// Returns zero for what the set cannot hold, such as a nested node.
  Id valueOf(const Metadata *Operand) {
    if (const auto *Text = dyn_cast_if_present<MDString>(Operand))
      return string(Text->getString());
    const auto *Value = mdconst::dyn_extract_or_null<Constant>(Operand);
    if (const auto *F = dyn_cast_if_present<Function>(Value))
      return W.Functions.lookup(*F);
    return Value ? writeOptionalConstant(W, *Value) : 0;
  }

  void writeAttributes(AuxDataOp Opcode, Id Target, AttributeSet Attributes) {
    for (Attribute Next : Attributes) {
      bool IsString = Next.isStringAttribute();
      std::string Name =
          IsString ? Next.getKindAsString().str() : Next.getAsString();
      Words Operands{Target, string(Name)};
      if (IsString && !Next.getValueAsString().empty())
        Operands.add(string(Next.getValueAsString()));
      if (!add(Opcode, Operands))
        leaveOut("the attribute \"" + Name + "\"");
    }
  }

  void writeMetadata(AuxDataOp Opcode, Id Target, const GlobalObject &Symbol) {
    SmallVector<std::pair<unsigned, MDNode *>> Attached;
    Symbol.getAllMetadata(Attached);
    for (auto [Kind, Node] : Attached) {
      StringRef Name = KindNames[Kind];
      if (isNativeMetadata(Name))
        continue;
      Words Operands{Target, string(Name)};
      for (const Metadata *Operand : Node->operands())
        Operands.add(valueOf(Operand));
      if (!isa<MDTuple>(Node) || !add(Opcode, Operands))
        leaveOut("the metadata !" + Name);
    }
  }

  /// Adds nothing if an operand is zero, or there are too many.
  bool add(AuxDataOp Opcode, const Words &Operands) {
    constexpr size_t FixedWords = 5;
    if (is_contained(Operands, 0U) ||
        FixedWords + Operands.size() > MaxWordCount)
      return false;
    // An instruction can name a function only if it follows the functions.
    InstList Made;
    Builder::InsertionGuard There(W.B, Made);
    Id Void = W.Types.get(Type::getVoidTy(W.Context));
    W.B.emit(Op::ExtInst, Void,
             {OpExtInstImport::create(W.B, AuxDataSetName), Opcode, Operands});
    W.Out.append(Section::Trailer, Made.front());
    return true;
  }

  void leaveOut(const Twine &What) {
    W.Report.warn(AuxDataSetName + " cannot hold " + What +
                  ", which is left out");
  }

  ModuleWriter &W;
  SmallVector<StringRef> KindNames;
};

} // namespace

void writeAuxData(ModuleWriter &W) {
  if (!W.Opts.preserveAuxData())
    return;
  if (!W.Allowed.allows(ExtensionID::SPV_KHR_non_semantic_info))
    return W.Report.warn("attributes and metadata are not preserved, since " +
                             AuxDataSetName + " needs an extension",
                         "--spirv-ext=+SPV_KHR_non_semantic_info");
  AuxDataWriter Writer(W);
  for (const GlobalVariable &Variable : W.M.globals())
    Writer.describe(Variable);
  for (const Function &F : W.M)
    Writer.describe(F);
}

} // namespace SPIRV
