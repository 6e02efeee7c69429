//===- Variables.cpp - Blocks, and arrays that the host sizes -------------===//

#include "IR/Metadata.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/ShaderIR.h"
#include "SPIRVWriter/Emit/Code/Calls.h"
#include "SPIRVWriter/Emit/Declarations/Decorations.h"
#include "SPIRVWriter/Emit/Declarations/Globals.h"
#include "SPIRVWriter/Vulkan/ShaderWriter.h"

using namespace llvm;

namespace SPIRV {

/// A type with a layout may not be used without one, so these are not shared.
static Id writeBlock(ModuleWriter &W, Type *Array) {
  Type *Element = Array->getArrayElementType();
  Id Held = W.Types.get(Element);
  Id Member = W.B.declare(Op::TypeArray, 0,
                          {Held, W.integer(Array->getArrayNumElements())});
  OpDecorate::create(W.B, Member, Decoration::ArrayStride,
                     {W.DL.getTypeAllocSize(Element).getFixedValue()});
  Id Block = OpTypeStruct::create(W.B, Member);
  OpDecorate::create(W.B, Block, Decoration::Block);
  OpMemberDecorate::create(W.B, Block, 0, Decoration::Offset, {0});
  return Block;
}

static Id writeSpecializedArray(ModuleWriter &W, Type *Array,
                                const MDNode &Terms) {
  Type *Count = Type::getInt32Ty(W.Context);
  Id Word32 = W.Types.get(Count);
  uint64_t Fixed = Array->getArrayNumElements();
  Id Length = Fixed ? W.integer(Fixed) : 0;
  for (unsigned At = 0; At < Terms.getNumOperands(); At += 3) {
    const Constant &Default = *constantAt(&Terms, At + 1);
    Id Term = writeSpecConstant(W, *constantAt<ConstantInt>(&Terms, At),
                                Default, Default.getType());
    if (Default.getType() != Count)
      Term = W.Constants.compute(Op::UConvert, Word32, {Term});
    if (Word Factor = *wordAt(&Terms, At + 2); Factor != 1)
      Term = W.Constants.compute(Op::IMul, Word32, {Term, W.integer(Factor)});
    Length =
        Length ? W.Constants.compute(Op::IAdd, Word32, {Length, Term}) : Term;
  }
  return OpTypeArray::create(W.B, W.Types.get(Array->getArrayElementType()),
                             Length);
}

Id ShaderWriter::writeVariable(const GlobalVariable &Variable) {
  unsigned Space = Variable.getAddressSpace();
  if (Space < ShaderSpace::Private)
    return W.error("a shader cannot have this variable");
  Type *Ty = Variable.getValueType();
  const MDNode *Terms = Variable.getMetadata(ShaderIR::Length);
  Id Held =
      Terms ? writeSpecializedArray(W, Ty, *Terms)
      : Space == ShaderSpace::PushConstant || Space == ShaderSpace::Uniform
          ? writeBlock(W, Ty->getStructElementType(0))
          : W.Types.get(Ty);
  Id Result = createVariable(W, W.Types.storageOf(Space), Held);
  W.name(Result, Variable);
  writeDecorationList(W, Result, Variable.getMetadata(W.DecorationsKind));
  return Result;
}

} // namespace SPIRV
