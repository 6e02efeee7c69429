//===- HostValues.cpp - What the host gives a shader, and is told ---------===//

#include "Lowering/Shader/Interface/HostValues.h"

#include "IR/Metadata.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Calls/FriendlyCalls.h"
#include "Mapping/ShaderIR.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace SPIRV {

Metadata *Reflected::get(LLVMContext &Context) const {
  return Other ? Other
               : ConstantAsMetadata::get(
                     ConstantInt::get(Type::getInt32Ty(Context), Number));
}

template <typename Enum>
static MDNode *nodeOf(LLVMContext &Context, Enum Kind,
                      ArrayRef<Reflected> Operands) {
  SmallVector<Metadata *> All{Reflected(Word(Kind)).get(Context)};
  for (const Reflected &Operand : Operands)
    All.push_back(Operand.get(Context));
  return MDNode::get(Context, All);
}

GlobalVariable *createShaderVariable(Module &M, Type *Ty, unsigned Space,
                                     const Twine &Name) {
  return new GlobalVariable(M, Ty, /*isConstant=*/false,
                            GlobalValue::InternalLinkage, PoisonValue::get(Ty),
                            Name, nullptr, GlobalValue::NotThreadLocal, Space);
}

void bindResource(GlobalVariable &Variable, Word Set, Word Binding) {
  LLVMContext &Context = Variable.getContext();
  Variable.setMetadata(
      "spirv.Decorations",
      MDNode::get(Context, {nodeOf(Context, Decoration::DescriptorSet, {Set}),
                            nodeOf(Context, Decoration::Binding, {Binding})}));
}

/// Loads the variable that \p Description stands for, which is made at first.
static Value *read(IRBuilderBase &B, Type *Ty, const Twine &Name,
                   MDNode *Description) {
  Module &M = *B.GetInsertBlock()->getModule();
  std::string Symbol = Name.str();
  GlobalValue *Taken = M.getNamedValue(Symbol);
  auto *Variable = dyn_cast_if_present<GlobalVariable>(Taken);
  if (!Variable || Variable->getMetadata(HostValueKind) != Description) {
    // No kernel has a dot in such a place, and other names mean nothing.
    if (Taken)
      Taken->setName(Symbol + ".user");
    Variable = createShaderVariable(M, Ty, ShaderSpace::Private, Symbol);
    Variable->setMetadata(HostValueKind, Description);
  }
  return B.CreateLoad(Ty, Variable);
}

Value *readHostValue(IRBuilderBase &B, ReflectionOp Kind, Metadata *Detail) {
  StringRef Name = tokenOf(Kind).name();
  Type *Ty = FixedVectorType::get(B.getInt32Ty(), 3);
  if (Kind == ReflectionOp::SpecConstantWorkDim)
    Ty = B.getInt32Ty();
  else if (Name.contains("Pointer"))
    Ty = B.getPtrTy(AddressSpace::Global);
  return read(B, Ty, "spirv." + Name,
              Detail ? nodeOf(B.getContext(), Kind, {Detail})
                     : nodeOf(B.getContext(), Kind, {}));
}

Value *readArgumentProperty(IRBuilderBase &B, ReflectionOp Kind,
                            unsigned Ordinal) {
  return read(B, B.getInt32Ty(),
              "spirv." + tokenOf(Kind).name() + "." + Twine(Ordinal),
              nodeOf(B.getContext(), Kind, {Ordinal}));
}

Value *readSpecConstant(IRBuilderBase &B, BuiltinDeclarations &Builtins,
                        Word SpecId, Word Default) {
  return emitFriendlyCall(B, Builtins,
                          {Op::SpecConstant,
                           B.getInt32Ty(),
                           {B.getInt32(SpecId), B.getInt32(Default)}});
}

void reflect(Module &M, ReflectionOp Kind, ArrayRef<Reflected> Operands) {
  M.getOrInsertNamedMetadata(ShaderIR::Reflection)
      ->addOperand(nodeOf(M.getContext(), Kind, Operands));
}

/// The numbers are those that clGetKernelArgInfo returns.
static MDNode *describeArgument(Argument &Parameter) {
  enum : Word { Global = 0x119B, Local, Constant, Private };
  enum : Word { ReadOnly = 0x11A0, WriteOnly, ReadWrite, NoAccess };
  Function &Kernel = *Parameter.getParent();
  LLVMContext &Context = Kernel.getContext();
  auto Text = [&](StringRef List) {
    return textAt(Kernel.getMetadata(List), Parameter.getArgNo());
  };
  StringRef Name = Text("kernel_arg_name"), Type = Text("kernel_arg_type");
  SmallVector<Reflected> Operands{
      MDString::get(Context, Name.empty() ? Parameter.getName() : Name)};
  if (!Type.empty()) {
    constexpr Word Spaces[] = {Private, Global, Constant, Local};
    Word Space = wordAt(Kernel.getMetadata("kernel_arg_addr_space"),
                        Parameter.getArgNo())
                     .value_or(AddressSpace::Private);
    Word Access = StringSwitch<Word>(Text("kernel_arg_access_qual"))
                      .Case("read_only", ReadOnly)
                      .Case("write_only", WriteOnly)
                      .Case("read_write", ReadWrite)
                      .Default(NoAccess);
    Word Qualifiers = 0;
    for (StringRef Qualifier : split(Text("kernel_arg_type_qual"), ' '))
      Qualifiers |= StringSwitch<Word>(Qualifier)
                        .Case("const", 1)
                        .Case("restrict", 2)
                        .Case("volatile", 4)
                        .Default(0);
    Operands.append({MDString::get(Context, Type),
                     Space < std::size(Spaces) ? Spaces[Space] : Word(Global),
                     Access, Qualifiers});
  }
  return nodeOf(Context, ReflectionOp::ArgumentInfo, Operands);
}

void reflectArgument(Argument &Parameter, ReflectionOp Kind,
                     ArrayRef<Reflected> Operands) {
  Function &Kernel = *Parameter.getParent();
  SmallVector<Reflected> All{Kernel, Parameter.getArgNo()};
  append_range(All, Operands);
  All.push_back(describeArgument(Parameter));
  reflect(*Kernel.getParent(), Kind, All);
}

Word argumentSetOf(const Module &M) {
  return any_of(namedNodes(M, ShaderIR::Reflection), [](const MDNode *Node) {
    return wordAt(Node, 0) == Word(ReflectionOp::LiteralSampler);
  });
}

} // namespace SPIRV
