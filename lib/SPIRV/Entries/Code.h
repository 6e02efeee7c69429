//===- Code.h - Functions, and the instructions inside them ---------------===//
//
// An instruction whose operands are all values, such as OpIAdd, needs no class.
//
//===----------------------------------------------------------------------===//

#ifndef SPIRV_ENTRIES_CODE_H
#define SPIRV_ENTRIES_CODE_H

#include "SPIRV/Builder.h"

namespace SPIRV {

/// This holds a mask and the parameters of its bits, which follow it in
/// ascending order of bit (SPIR-V, "Memory Operands").
class MaskOperand {
public:
  MaskOperand() = default;
  explicit MaskOperand(Word Bit, Word Value) : Bits(Bit) {
    Parameters.push_back({Bit, Value});
  }
  /// Takes a mask, if there is one, from the front of checked \p Operands.
  static MaskOperand take(OperandKind Kind, llvm::ArrayRef<Word> &Operands);
  /// Returns the mask that checked \p Operands of a load or a store start with.
  static MaskOperand ofAccess(llvm::ArrayRef<Word> Operands) {
    if (!Operands.empty() && Operands[0] == MemoryAccess::Aligned)
      return MaskOperand(MemoryAccess::Aligned, Operands[1]);
    return take(OperandKind::MemoryAccess, Operands);
  }

  /// Sets \p Bit, unless it is set already.
  void set(Word Bit, llvm::ArrayRef<Word> BitParameters = {});
  void clear(Word Bit) {
    Bits &= ~Bit;
    llvm::erase_if(Parameters, [&](Parameter P) { return P.Bit == Bit; });
  }
  Word bits() const { return Bits; }
  bool has(Word Bit) const { return Bits & Bit; }
  llvm::SmallVector<Word, 2> parametersOf(Word Bit) const;
  /// Returns the first parameter of \p Bit, if it is set.
  std::optional<Word> valueOf(Word Bit) const {
    for (Parameter P : Parameters)
      if (P.Bit == Bit)
        return P.Value;
    return std::nullopt;
  }

  /// Returns the mask and its parameters.
  Words encode() const;
  /// This is like encode, but returns no words for an empty mask.
  Words encodeOptional() const { return Bits ? encode() : Words(); }
  /// Appends what encodeOptional returns, and returns \p Operands.
  Words &addOptionalTo(Words &&Operands) const {
    if (Bits)
      Operands.add(Bits);
    for (Parameter P : Parameters)
      Operands.add(P.Value);
    return Operands;
  }

private:
  struct Parameter {
    Word Bit, Value;
  };
  Word Bits = 0;
  llvm::SmallVector<Parameter, 3> Parameters;
};

struct OpFunction : Entry<Op::Function> {
  Word control() const { return operand(0); }
  Id signature() const { return operand(1); }
  static void create(Builder &B, Id Result, Id ReturnType, Word Control,
                     Id Signature) {
    B.emit(Op::Function, ReturnType, {Control, Signature}, Result);
  }
};

struct OpFunctionParameter : Entry<Op::FunctionParameter> {
  static Id create(Builder &B, Id Type) {
    return B.emit(Op::FunctionParameter, Type, {});
  }
};

struct OpFunctionCall : Entry<Op::FunctionCall> {
  Id callee() const { return operand(0); }
  llvm::ArrayRef<Id> arguments() const { return operandsFrom(1); }
  static Id create(Builder &B, Id Type, Id Callee,
                   llvm::ArrayRef<Id> Arguments) {
    return B.emit(Op::FunctionCall, Type, {Callee, Arguments});
  }
};

struct OpExtInst : Entry<Op::ExtInst, Op::ExtInstWithForwardRefsKHR> {
  Id set() const { return operand(0); }
  Word instruction() const { return operand(1); }
  llvm::ArrayRef<Word> arguments() const { return operandsFrom(2); }
  static Id create(Builder &B, Id Type, OpenCLStd Instruction,
                   const Words &Arguments);
  static Id create(Builder &B, Id Type, GLSLStd Instruction,
                   const Words &Arguments);
};

struct OpLabel : Entry<Op::Label> {
  static void create(Builder &B, Id Label) { B.emit(Op::Label, 0, {}, Label); }
};

struct OpPhi : Entry<Op::Phi> {
  size_t size() const { return operands().size() / 2; }
  Id value(size_t At) const { return operand(2 * At); }
  Id parent(size_t At) const { return operand(2 * At + 1); }
  void setIncoming(size_t At, Id Value, Id Parent) {
    mutableOperands()[2 * At] = Value;
    mutableOperands()[2 * At + 1] = Parent;
  }
  /// Leaves room for setIncoming, as a phi may come before its operands.
  static OpPhi &create(Builder &B, Id Type, size_t Parents) {
    Words Room;
    Room.resize(2 * Parents);
    return llvm::cast<OpPhi>(B.emitMutable(Op::Phi, Type, Room));
  }
};

struct OpLoopMerge : Entry<Op::LoopMerge, Op::LoopControlINTEL> {
  MaskOperand control() const {
    llvm::ArrayRef<Word> Rest = operandsFrom(opcode() == Op::LoopMerge ? 2 : 0);
    return MaskOperand::take(OperandKind::LoopControl, Rest);
  }
  /// Without a \p Merge block, makes OpLoopControlINTEL.
  static OpLoopMerge &create(Builder &B, Id Merge, Id Continue,
                             const MaskOperand &Control) {
    return llvm::cast<OpLoopMerge>(
        Merge ? B.emitMutable(Op::LoopMerge, 0,
                              {Merge, Continue, Control.encode()})
              : B.emitMutable(Op::LoopControlINTEL, 0, Control.encode()));
  }
};

struct OpBranch : Entry<Op::Branch> {
  Id target() const { return operand(0); }
  static void create(Builder &B, Id Target) { B.emit(Op::Branch, 0, {Target}); }
};

struct OpBranchConditional : Entry<Op::BranchConditional> {
  Id condition() const { return operand(0); }
  Id trueTarget() const { return operand(1); }
  Id falseTarget() const { return operand(2); }
  llvm::ArrayRef<Word> weights() const { return operandsFrom(3); }
  static void create(Builder &B, Id Condition, Id True, Id False,
                     llvm::ArrayRef<Word> Weights = {}) {
    B.emit(Op::BranchConditional, 0, {Condition, True, False, Weights});
  }
};

struct OpSwitch : Entry<Op::Switch> {
  Id selector() const { return operand(0); }
  Id defaultTarget() const { return operand(1); }
  /// Each case is a literal as wide as the selector, and then a label.
  llvm::ArrayRef<Word> cases() const { return operandsFrom(2); }
  static void create(Builder &B, Id Selector, Id Default, const Words &Cases) {
    B.emit(Op::Switch, 0, {Selector, Default, Cases});
  }
};

struct OpLoad : Entry<Op::Load> {
  MaskOperand access() const { return MaskOperand::ofAccess(operandsFrom(1)); }
  static Id create(Builder &B, Id Type, Id Pointer,
                   const MaskOperand &Access = {}) {
    return B.emit(Op::Load, Type, Access.addOptionalTo({Pointer}));
  }
};

struct OpStore : Entry<Op::Store> {
  MaskOperand access() const { return MaskOperand::ofAccess(operandsFrom(2)); }
  static void create(Builder &B, Id Pointer, Id Object,
                     const MaskOperand &Access = {}) {
    B.emit(Op::Store, 0, Access.addOptionalTo({Pointer, Object}));
  }
};

struct OpCopyMemory : Entry<Op::CopyMemory, Op::CopyMemorySized> {
  bool isSized() const { return opcode() == Op::CopyMemorySized; }
  Id target() const { return operand(0); }
  /// Returns the masks of the target and the source. A single mask serves both.
  std::pair<MaskOperand, MaskOperand> accesses() const;
  /// \p SourceAccess needs SPIR-V 1.4, unless it is empty.
  static void create(Builder &B, Id Target, Id Source, Id Size,
                     const MaskOperand &Access,
                     const MaskOperand &SourceAccess) {
    B.emit(
        Op::CopyMemorySized, 0,
        {Target, Source, Size, Access.encode(), SourceAccess.encodeOptional()});
  }
};

struct OpAccessChain : Entry<Op::AccessChain, Op::InBoundsAccessChain,
                             Op::PtrAccessChain, Op::InBoundsPtrAccessChain> {
  Id base() const { return operand(0); }
  bool isInBounds() const {
    return opcode() == Op::InBoundsAccessChain ||
           opcode() == Op::InBoundsPtrAccessChain;
  }
  /// Returns whether the first index steps over whole pointees, as a GEP's
  /// does.
  bool hasElement() const {
    return opcode() == Op::PtrAccessChain ||
           opcode() == Op::InBoundsPtrAccessChain;
  }
};

struct OpCompositeExtract : Entry<Op::CompositeExtract> {
  llvm::ArrayRef<Word> indices() const { return operandsFrom(1); }
  static Id create(Builder &B, Id Type, Id Composite,
                   llvm::ArrayRef<Word> Indices) {
    return B.emit(Op::CompositeExtract, Type, {Composite, Indices});
  }
};

struct OpCompositeInsert : Entry<Op::CompositeInsert> {
  llvm::ArrayRef<Word> indices() const { return operandsFrom(2); }
  static Id create(Builder &B, Id Type, Id Object, Id Composite,
                   llvm::ArrayRef<Word> Indices) {
    return B.emit(Op::CompositeInsert, Type, {Object, Composite, Indices});
  }
};

struct OpVectorShuffle : Entry<Op::VectorShuffle> {
  static constexpr Word UndefinedLane = 0xFFFFFFFF;
  llvm::ArrayRef<Word> lanes() const { return operandsFrom(2); }
  static Id create(Builder &B, Id Type, Id First, Id Second,
                   const Words &Lanes) {
    return B.emit(Op::VectorShuffle, Type, {First, Second, Lanes});
  }
};

} // namespace SPIRV

#endif // SPIRV_ENTRIES_CODE_H
