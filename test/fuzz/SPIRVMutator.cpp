//===- SPIRVMutator.cpp - Changes a binary as the grammar allows ----------===//

#include "Fuzzing.h"
#include "SPIRV/DecodeStream.h"
#include "SPIRV/Decoder.h"
#include "SPIRV/EncodeStream.h"
#include "SPIRV/Entries.h"
#include "SPIRV/OperandWalker.h"

using namespace llvm;

namespace SPIRV {
namespace {

constexpr Word EdgeValues[] = {
    0,  1,  2,   3,   4,   5,     7,       8,          16,         32,
    33, 64, 128, 255, 272, 65535, 1 << 16, 0x7FFFFFFF, 0x80000000, ~0U};

constexpr const char *Strings[] = {"",
                                   "llvm.memcpy.p0.p0.i32",
                                   "llvm.global_ctors",
                                   "llvm.used",
                                   "printf",
                                   "__spirv_BuiltInWorkgroupId",
                                   "_Z13get_global_idj",
                                   "_Z3sinf",
                                   "OpenCL.std",
                                   "OpenCL.DebugInfo.100",
                                   "NonSemantic.Shader.DebugInfo.200",
                                   "kernel_arg_type.test.int,,"};

class Mutator {
public:
  Mutator(SPIRVModule &M, Dice &Roll) : M(M), Roll(Roll) {
    M.forEachInst([&](const Inst &I) { All.push_back(&I); });
  }

  std::string run() {
    At = Roll.below(All.size());
    const Inst &I = *All[At];
    switch (Roll.below(12)) {
    case 0:
      All.erase(All.begin() + At);
      break;
    case 1:
      std::swap(All[At], Roll.among(All));
      break;
    case 2:
      insert(I.opcode(), I.type(), I.operands());
      break;
    case 3:
      replace(I.opcode(), I.type() ? idLike(I.type()) : 0, I.operands());
      break;
    case 4:
      replace(opcodeLike(I.token()), I.type(), I.operands());
      break;
    case 5:
      replace(I.opcode(), I.type(), operandsFor(I.token()));
      break;
    case 6:
    case 7:
      insertNew();
      break;
    default:
      changeOperand(I);
    }
    return encodeAll();
  }

private:
  std::string encodeAll() {
    EncodeStream Stream;
    // The last word of the header picks the reader's options.
    Stream.writeWords({MagicNumber, Word(M.Version), M.Generator, M.bound(),
                       Word(Roll.below(1024))});
    for (const Inst *I : All)
      consumeError(
          Stream.writeInst(I->opcode(), I->type(), I->result(), I->operands()));
    return Stream.take();
  }

  /// An earlier result that \p Suits, or failing that any id.
  Id earlierId(function_ref<bool(const Inst &)> Suits) {
    for (unsigned Try = 0; Try < 64 && At != 0; ++Try) {
      size_t Reach = Roll.oneIn(2) ? At : std::min<size_t>(At, 12);
      const Inst &Earlier = *All[At - 1 - Roll.below(Reach)];
      if (Earlier.result() && Suits(Earlier))
        return Earlier.result();
    }
    return Roll.below(M.bound());
  }
  Id anyType() {
    return earlierId([](const Inst &I) { return declaresType(I.opcode()); });
  }
  Id anyValue() {
    return earlierId([](const Inst &I) { return I.type() != 0; });
  }
  Id idLike(Id Old) {
    const Inst *Was = M.find(Old);
    if (!Was || Roll.oneIn(10))
      return Roll.below(M.bound());
    if (Roll.oneIn(2))
      return declaresType(Was->opcode()) ? anyType() : anyValue();
    return earlierId([&](const Inst &I) {
      return Was->type() ? I.type() == Was->type()
                         : I.opcode() == Was->opcode();
    });
  }

  Op opcodeLike(const Token &Old) {
    for (unsigned Try = 0; Try < 500; ++Try) {
      const Token &New = Roll.among(tokensOf(OperandKind::Op));
      if (New.HasType == Old.HasType && New.HasResult == Old.HasResult &&
          New.operands().size() == Old.operands().size() &&
          (New.Class == Old.Class || Roll.oneIn(20)))
        return Op(New.Value);
    }
    return Op(Old.Value);
  }

  void addOperands(ArrayRef<OperandSpec> Specs, Words &Operands) {
    for (OperandSpec Spec : Specs) {
      if (Spec.Count == Quantifier::Optional && Roll.oneIn(2))
        return;
      for (size_t Count = Spec.Count == Quantifier::Variadic ? Roll.below(4)
                                                             : 1;
           Count != 0; --Count)
        addOperand(Spec.Kind, Operands);
    }
  }

  void addOperand(OperandKind Kind, Words &Operands) {
    OperandCategory Category = categoryOf(Kind);
    if (Category == OperandCategory::Id) {
      Operands.add(PrefersTypes == Roll.oneIn(5) ? anyValue() : anyType());
    } else if (Category == OperandCategory::Composite) {
      addOperands(partsOf(Kind), Operands);
    } else if (Kind == OperandKind::LiteralString) {
      Operands.add(Roll.among(Strings));
    } else if (Kind == OperandKind::LiteralSpecConstantOpInteger) {
      addOperand(OperandKind::Op, Operands);
    } else if (Category == OperandCategory::Literal) {
      Operands.add(Roll.among(EdgeValues));
    } else {
      // Core tokens have the most code behind them, and come first.
      ArrayRef<Token> Tokens = tokensOf(Kind);
      const Token &Chosen =
          Roll.among(Tokens.take_front(1 + Roll.below(Tokens.size())));
      Operands.add(Chosen.Value);
      addOperands(Chosen.operands(), Operands);
    }
  }

  Words operandsFor(const Token &Opcode) {
    Words Operands;
    PrefersTypes = declaresType(Op(Opcode.Value));
    if (Op(Opcode.Value) == Op::ExtInst) {
      Id Set = earlierId([](const Inst &I) { return isa<OpExtInstImport>(I); });
      const auto *Import = M.find<OpExtInstImport>(Set);
      Operands.add(Set);
      addOperand(Import && Import->set() == InstructionSet::GLSL
                     ? OperandKind::GLSLStd
                     : OperandKind::OpenCLStd,
                 Operands);
    } else {
      addOperands(Opcode.operands(), Operands);
    }
    return Operands;
  }

  void changeOperand(const Inst &I) {
    SmallVector<Operand> Parts;
    consumeError(walkOperands(M, I, [&](Operand O) { Parts.push_back(O); }));
    if (Parts.empty())
      return;
    Operand Old = Roll.among(Parts);
    size_t Start = Old.Value.data() - I.operands().data();
    Words Operands{I.operands().take_front(Start)};
    // The operands of most extended instructions look like literals.
    if (Old.isId() || (isa<OpExtInst>(I) && Start > 1))
      Operands.add(idLike(Old.Value.front()));
    else
      addOperand(Old.Kind, Operands);
    // A new enumerant may have brought parameters in place of the old ones.
    if (Old.isId() || Roll.oneIn(2))
      Operands.add(I.operandsFrom(Start + Old.Value.size()));
    replace(I.opcode(), I.type(), Operands);
  }

  void insertNew() {
    static constexpr Op Frequent[] = {Op::Decorate, Op::ExtInst,
                                      Op::ExecutionMode, Op::SpecConstantOp};
    ArrayRef<Token> Opcodes = tokensOf(OperandKind::Op);
    const Token &Opcode =
        Roll.oneIn(3)
            ? tokenOf(Roll.among(Frequent))
            : Roll.among(Opcodes.take_front(1 + Roll.below(Opcodes.size())));
    Words Operands = operandsFor(Opcode);
    Id Type = Roll.oneIn(2) ? anyType() : M.typeOf(anyValue());
    if (sectionOf(Op(Opcode.Value)) != Section::Globals)
      At = 0;
    insert(Op(Opcode.Value), Opcode.HasType ? Type : 0, Operands);
  }

  void insert(Op Opcode, Id Type, ArrayRef<Word> Operands) {
    Id Result = tokenOf(Opcode).HasResult ? M.reserveId() : 0;
    All.insert(All.begin() + At, M.create(Opcode, Type, Result, Operands));
  }
  void replace(Op Opcode, Id Type, ArrayRef<Word> Operands) {
    All[At] = M.create(Opcode, Type, All[At]->result(), Operands);
  }

  SPIRVModule &M;
  Dice &Roll;
  InstList All;
  /// The place of the change.
  size_t At = 0;
  bool PrefersTypes = false;
};

} // namespace

std::string mutateSPIRV(StringRef Binary, Dice &Roll) {
  std::optional<std::unique_ptr<SPIRVModule>> M =
      expectedToOptional(decode(Binary));
  return M ? Mutator(**M, Roll).run() : "";
}

} // namespace SPIRV
