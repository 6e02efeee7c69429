//===- ConstantBuffer.cpp - The buffer of a kernel's values ---------------===//

#include "DirectX/DXIL/ConstantBuffer.h"

#include "Lowering/Shader/Memory/Packing.h"

#include "llvm/IR/IntrinsicsDirectX.h"
#include "llvm/IR/Module.h"

#include <map>

using namespace llvm;

namespace SPIRV::DXIL {

Value *ConstantBuffer::add(IRBuilderBase &B, Type *Ty, Binding &Where) {
  Module &M = *B.GetInsertBlock()->getModule();
  uint32_t Bytes = M.getDataLayout().getTypeStoreSize(Ty);
  Type *Element =
      Ty->getScalarSizeInBits() < 32 ? B.getInt32Ty() : Ty->getScalarType();
  uint32_t ElementBytes = Element->getScalarSizeInBits() / 8;
  Next = alignTo(Next, ElementBytes);
  if (Next % RowBytes + Bytes > RowBytes)
    startRow();
  Where.Offset = Next;
  Where.Size = Bytes;
  raw_string_ostream(Where.Type) << *Ty;

  Function *StandIn = Function::Create(FunctionType::get(Ty, false),
                                       GlobalValue::ExternalLinkage,
                                       PlaceholderPrefix + "value", M);
  StandIn->setDoesNotAccessMemory();
  StandIn->setDoesNotThrow();
  StandIn->setWillReturn();
  CallInst *Placeholder = B.CreateCall(StandIn, {}, Where.Name);
  // A long vector is declared as one for each row.
  for (uint32_t Done = 0; Done < Bytes; Done += RowBytes) {
    uint32_t Lanes = divideCeil(std::min(Bytes - Done, RowBytes), ElementBytes);
    Members.push_back(
        {Next, Lanes > 1 ? FixedVectorType::get(Element, Lanes) : Element,
         Done ? nullptr : Placeholder});
    Size = Next += Lanes * ElementBytes;
  }
  return Placeholder;
}

Type *ConstantBuffer::layoutType(LLVMContext &Context) const {
  SmallVector<Type *> Types;
  uint32_t End = 0;
  for (const Member &Next : Members) {
    if (Next.Offset > End)
      Types.push_back(
          TargetExtType::get(Context, "dx.Padding", {}, Next.Offset - End));
    Types.push_back(Next.Declared);
    End = Next.Offset + Next.Declared->getPrimitiveSizeInBits() / 8;
  }
  return StructType::create(Context, Types, "__cblayout_arguments",
                            /*isPacked=*/true);
}

CallInst *ConstantBuffer::emit(Function &Entry) {
  if (none_of(Members, [](const Member &M) { return M.Placeholder; }))
    return nullptr;
  LLVMContext &Context = Entry.getContext();
  IRBuilder<> B(&Entry.front(), Entry.front().getFirstNonPHIOrDbgOrAlloca());
  CallInst *Handle = createHandle(
      B, TargetExtType::get(Context, "dx.CBuffer", layoutType(Context)), 0,
      "arguments");

  Type *Word = B.getInt32Ty();
  std::map<uint32_t, Value *> Rows;
  SmallVector<Instruction *> Replaced;
  for (const Member &Next : Members) {
    auto *Placeholder = cast_or_null<Instruction>(Next.Placeholder);
    if (!Placeholder)
      continue;
    Type *Ty = Placeholder->getType();
    SmallVector<Value *> Words;
    uint64_t End = Next.Offset + Entry.getDataLayout().getTypeStoreSize(Ty);
    for (uint32_t At = Next.Offset; At < End; At += 4) {
      Value *&Row = Rows[At / RowBytes];
      if (!Row)
        Row = B.CreateIntrinsic(Intrinsic::dx_resource_load_cbufferrow_4,
                                {Word, Word, Word, Word, Handle->getType()},
                                {Handle, B.getInt32(At / RowBytes)});
      Words.push_back(B.CreateExtractValue(Row, At % RowBytes / 4));
    }
    Placeholder->replaceAllUsesWith(
        Packer{B, Entry.getDataLayout(), 4}.join(Ty, Words));
    Replaced.push_back(Placeholder);
  }
  for (Instruction *Placeholder : Replaced)
    Placeholder->eraseFromParent();
  return Handle;
}

} // namespace SPIRV::DXIL
