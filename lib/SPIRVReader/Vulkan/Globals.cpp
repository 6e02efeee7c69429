//===- Globals.cpp - The types, constants and variables of a shader -------===//

#include "SPIRVReader/Declarations/Globals.h"

#include "Mapping/AddressSpaces.h"
#include "Mapping/NativeOps.h"
#include "SPIRV/DecodeStream.h"
#include "SPIRVReader/Declarations/Constants.h"
#include "SPIRVReader/Declarations/Linkage.h"
#include "SPIRVReader/Vulkan/Handlers.h"

#include "llvm/IR/ConstantFold.h"

using namespace llvm;

namespace SPIRV {

GlobalVariable *createLocalMemory(ReaderState &R, Type *Ty, Align Alignment,
                                  StringRef Name) {
  auto *Made = new GlobalVariable(
      R.Out, Ty, /*isConstant=*/false, GlobalValue::InternalLinkage,
      UndefValue::get(Ty), "", nullptr, GlobalValue::NotThreadLocal,
      AddressSpace::Local);
  Made->setAlignment(Alignment);
  nameLocalSymbol(*Made, Name);
  return Made;
}

namespace {

class GlobalReader {
public:
  explicit GlobalReader(ShaderState &S) : S(S), R(S.R) {}

  Error run();

private:
  bool overlays(const Inst &I) const;
  Type *pointerTypeOf(const OpTypePointer &I) const;
  Error readWorkgroupVariable(const OpVariable &I, const Layout &Contents);
  Error readVariable(const OpVariable &I);
  Constant *foldArithmetic(const OpSpecConstantOp &I) const;
  Error read(const Inst &I);
  void overlayBlocks();

  ShaderState &S;
  ReaderState &R;
  SmallVector<const OpVariable *> Blocks;
  uint64_t LargestBlock = 0;
};

/// Returns whether \p I is a variable that starts where all such do
/// (SPV_KHR_workgroup_memory_explicit_layout).
bool GlobalReader::overlays(const Inst &I) const {
  const auto *Variable = dyn_cast<OpVariable>(&I);
  return Variable && Variable->storage() == StorageClass::Workgroup &&
         R.In.hasDecoration(Variable->dataType(R.In), Decoration::Block);
}

Type *GlobalReader::pointerTypeOf(const OpTypePointer &I) const {
  switch (I.storage()) {
  case StorageClass::Function:
  case StorageClass::Private:
    return R.B.getPtrTy(AddressSpace::Private);
  case StorageClass::Workgroup:
    return R.B.getPtrTy(AddressSpace::Local);
  case StorageClass::Input:
    return R.B.getPtrTy(AddressSpace::Input);
  case StorageClass::PhysicalStorageBuffer:
    return R.B.getPtrTy(AddressSpace::Global);
  case StorageClass::UniformConstant:
  case StorageClass::Uniform:
  case StorageClass::StorageBuffer:
  case StorageClass::PushConstant:
    if (pointsToDescriptors(R.In, I))
      return R.B.getInt32Ty();
    // With reflection, the kernel fills its blocks from its arguments.
    return R.B.getPtrTy(S.Reflected ? AddressSpace::Private
                                    : AddressSpace::Global);
  default:
    // Nothing can make such a pointer without an error.
    return R.B.getPtrTy(AddressSpace::Output);
  }
}

Error GlobalReader::readWorkgroupVariable(const OpVariable &I,
                                          const Layout &Contents) {
  StringRef Name = nameOfVariable(R.In, I);
  Type *Pointer = R.findType(I.type());
  if (S.Reflected)
    if (Expected<bool> IsDone = S.Reflected->readLocalArguments(I);
        !IsDone || *IsDone)
      return IsDone.takeError();
  if (I.initializer()) {
    Constant *Initializer = R.findConstant(I.initializer());
    if (!Initializer || !Initializer->isNullValue())
      return invalid("a Workgroup variable can only be initialized to zero");
    S.add({Implicit::Source::Zeroed, Pointer, "", {I.result()}});
  }
  if (S.Layouts.HasWorkgroupBlocks && overlays(I)) {
    Blocks.push_back(&I);
    LargestBlock = std::max(LargestBlock, Contents.Size);
    return Error::success();
  }
  Type *Ty = Contents.Natural ? Contents.Natural
                              : ArrayType::get(R.B.getInt8Ty(), Contents.Size);
  GlobalVariable *Made = createLocalMemory(R, Ty, Contents.Alignment, Name);
  if (R.In.hasDecoration(I.result(), Decoration::Volatile))
    R.VolatileObjects.insert(Made);
  R.define(I.result(), Made);
  return Error::success();
}

void GlobalReader::overlayBlocks() {
  if (Blocks.empty())
    return;
  constexpr uint64_t WordBytes = sizeof(Word), WidestVectorBytes = 32;
  GlobalVariable *Made = createLocalMemory(
      R, ArrayType::get(R.B.getInt32Ty(), divideCeil(LargestBlock, WordBytes)),
      Align(WidestVectorBytes), nameOfVariable(R.In, *Blocks.front()));
  for (const OpVariable *Block : Blocks)
    R.define(Block->result(), Made);
}

Error GlobalReader::readVariable(const OpVariable &I) {
  const auto *Pointer = R.In.find<OpTypePointer>(I.type());
  if (!Pointer || Pointer->storage() != I.storage())
    return invalid("the type must point into the variable's storage class");
  auto Forbid = [&](StringRef Reason) {
    S.Unusable[I.result()] = Reason;
    return Error::success();
  };
  if (isResource(I) && !isBound(R.In, I))
    return Forbid("lacks a DescriptorSet or a Binding");
  if (isResource(I) || I.storage() == StorageClass::PushConstant)
    return Error::success();
  if (I.storage() == StorageClass::Input) {
    std::optional<Word> Builtin =
        R.In.decorationValue(I.result(), Decoration::BuiltIn);
    if (!Builtin)
      return Forbid("is an input, but no builtin");
    S.Places[I.result()].Builtin = BuiltIn(*Builtin);
    return Error::success();
  }
  if (I.storage() != StorageClass::Private &&
      I.storage() != StorageClass::Workgroup)
    return Forbid("is in a storage class that a kernel cannot express");
  Expected<const Layout *> Contents =
      S.Layouts.get(I.dataType(R.In), I.storage());
  if (!Contents)
    return Contents.takeError();
  if (I.storage() == StorageClass::Workgroup)
    return readWorkgroupVariable(I, **Contents);
  S.add({Implicit::Source::Private,
         R.findType(I.type()),
         R.In.nameOf(I.result()).str(),
         {I.result()}});
  return Error::success();
}

/// Shaders compute hundreds of sizes in this way, and the core makes a function
/// to fold each. Returns null to leave \p I to it.
Constant *GlobalReader::foldArithmetic(const OpSpecConstantOp &I) const {
  std::optional<Instruction::BinaryOps> Opcode =
      nativeFor(BinaryOps, I.operation());
  Type *Ty = R.findType(I.type());
  if (!Opcode || !Ty || !Ty->isIntegerTy(32) ||
      is_contained({Op::FAdd, Op::FSub, Op::FMul, Op::FDiv, Op::FRem},
                   I.operation()))
    return nullptr;
  ConstantInt *Left = R.findInteger(I.arguments()[0]);
  ConstantInt *Right = R.findInteger(I.arguments()[1]);
  if (!Left || !Right || Left->getType() != Ty || Right->getType() != Ty)
    return nullptr;
  return ConstantFoldBinaryInstruction(*Opcode, Left, Right);
}

Error GlobalReader::read(const Inst &I) {
  auto Define = [&](auto *Definition) {
    R.define(I.result(), Definition);
    return Error::success();
  };
  switch (I.opcode()) {
  case Op::TypeForwardPointer: {
    const auto &Pointer = *R.In.find<OpTypePointer>(I.operand(0));
    if (Pointer.storage() != StorageClass::PhysicalStorageBuffer)
      return invalid("only a device address can be declared ahead");
    R.define(Pointer.result(), R.B.getPtrTy(AddressSpace::Global));
    return Error::success();
  }
  case Op::TypePointer:
  case Op::TypeUntypedPointerKHR: {
    const auto &Pointer = cast<OpTypePointer>(I);
    if (Pointer.pointee() && !R.findType(Pointer.pointee()))
      return invalid("the pointee is not a type");
    return Define(pointerTypeOf(Pointer));
  }
  case Op::TypeImage:
  case Op::TypeSampler:
    return Define(R.B.getInt32Ty());
  case Op::TypeSampledImage:
    if (!R.In.find<OpTypeImage>(I.operand(0)))
      return invalid("the operand must be an image type");
    return Define(FixedVectorType::get(R.B.getInt32Ty(), 2));
  case Op::TypeArray:
    if (Id Length = cast<OpTypeArray>(I).length();
        R.In.find<OpSpecConstantOp>(Length) && !R.findInteger(Length))
      return needsSpecialization("the length of an array has no value");
    break;
  case Op::Variable:
  case Op::UntypedVariableKHR:
    return readVariable(cast<OpVariable>(I));

  case Op::SpecConstant:
    if (!S.Reflected)
      break;
    if (Constant *Length = S.Reflected->lengthOfLocalArgument(I))
      return Define(Length);
    if (S.Reflected->isKnownAtRunTime(I)) {
      deferConstant(R, I);
      return Error::success();
    }
    break;
  case Op::SpecConstantOp:
    if (Constant *Folded = foldArithmetic(cast<OpSpecConstantOp>(I)))
      return Define(Folded);
    break;
  case Op::ConstantCompositeReplicateEXT:
  case Op::SpecConstantCompositeReplicateEXT: {
    Expected<const Inst *> Listed = spellOutReplicate(R, I);
    return Listed ? readGlobal(R, **Listed) : Listed.takeError();
  }
  case Op::ConstantSampler:
    return invalid("a shader has no constant samplers");

  case Op::TypeVoid:
  case Op::TypeBool:
  case Op::TypeInt:
  case Op::TypeFloat:
  case Op::TypeVector:
  case Op::TypeVectorIdEXT:
  case Op::TypeMatrix:
  case Op::TypeRuntimeArray:
  case Op::TypeStruct:
  case Op::TypeFunction:
  case Op::TypeCooperativeMatrixKHR:
    break;
  default:
    if (declaresType(I.opcode()))
      return inexpressible(describe(I.opcode()));
  }
  return readGlobal(R, I);
}

Error GlobalReader::run() {
  ArrayRef<const Inst *> Globals = R.In.section(Section::Globals);
  // Some producers decorate blocks where that means nothing.
  for (const Inst *I : R.In.section(Section::Capabilities))
    if (I->operand(0) == Word(Capability::WorkgroupMemoryExplicitLayoutKHR) ||
        I->operand(0) ==
            Word(Capability::WorkgroupMemoryExplicitLayout8BitAccessKHR) ||
        I->operand(0) ==
            Word(Capability::WorkgroupMemoryExplicitLayout16BitAccessKHR))
      S.Layouts.HasWorkgroupBlocks = true;
  S.Layouts.HasWorkgroupBlocks =
      S.Layouts.HasWorkgroupBlocks &&
      any_of(Globals, [&](const Inst *I) { return overlays(*I); });

  for (const Inst *I : Globals) {
    if (I->result() && !R.isWanted(I->result()))
      continue;
    if (Error E = read(*I))
      return atInst(std::move(E), *I);
    if (I->type() && !isa<OpVariable>(I) &&
        R.In.decorationValue(I->result(), Decoration::BuiltIn) ==
            Word(BuiltIn::WorkgroupSize))
      S.GroupSize = I->result();
  }
  overlayBlocks();
  return Error::success();
}

} // namespace

Error readShaderGlobals(ReaderState &R) {
  ShaderState &S = ShaderState::of(R);
  for (const Inst *I : R.In.section(Section::Names))
    if (I->opcode() == Op::MemberName)
      S.MemberNames[{I->operand(0), I->operand(1)}] = I->stringOperand(2);
  return GlobalReader(S).run();
}

} // namespace SPIRV
