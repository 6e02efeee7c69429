//===- Accesses.cpp - Loads and stores, by a layout -----------------------===//
//
// What one instruction cannot reach exactly is loaded or stored part by part,
// so that padding and neighbours stay as they are. The recursion is bounded by
// the limit on the depth of types.
//
//===----------------------------------------------------------------------===//

#include "SPIRVReader/Vulkan/Handlers.h"

#include "Mapping/AddressSpaces.h"
#include "SPIRV/Extensions/CooperativeMatrix.h"
#include "SPIRVReader/Code/Calls.h"
#include "SPIRVReader/Code/Composites.h"
#include "SPIRVReader/Code/Memory.h"
#include "SPIRVReader/Declarations/Decorations.h"
#include "SPIRVReader/Extensions/CooperativeMatrix.h"

#include "llvm/IR/TypedPointerType.h"

#include <numeric>

using namespace llvm;

namespace SPIRV {
namespace {

/// A longer array is copied by a loop.
constexpr uint64_t LongestUnrolled = 16;
/// A constant of this size is copied from a table, which the optimizer may then
/// use in place of the copy.
constexpr uint64_t SmallestTable = 64;

struct Location {
  const Layout *Contents;
  Value *Address;
  Align Alignment;
  bool IsVolatile = false, IsNontemporal = false;

  static Expected<Location> of(ShaderState &S, Id Pointer, Id Type,
                               const MaskOperand &Access);
  Location part(IRBuilderBase &B, uint64_t At) const;
  Location element(IRBuilderBase &B, Value *Index) const;
  template <typename Access> Access *hint(ReaderState &R, Access *Made) const {
    if (IsNontemporal)
      Made->setMetadata(LLVMContext::MD_nontemporal, R.wordsAsNode(1));
    return Made;
  }
  bool needsLoop() const {
    return Contents->Value->isArrayTy() &&
           countMembers(Contents->Value) > LongestUnrolled;
  }
};

/// An access that is to reach other work-groups at once is volatile, which is
/// OpenCL's way to say so.
bool isVolatile(const MaskOperand &Access, StorageClass Storage) {
  return Access.has(MemoryAccess::Volatile) ||
         (Storage != StorageClass::Workgroup &&
          Access.has(MemoryAccess::MakePointerAvailable |
                     MemoryAccess::MakePointerVisible));
}

Expected<Location> Location::of(ShaderState &S, Id Pointer, Id Type,
                                const MaskOperand &Access) {
  const auto *PointerType = S.R.In.findTypeOf<OpTypePointer>(Pointer);
  Location Made{};
  if (Error E = S.R.value(Pointer).moveInto(Made.Address))
    return E;
  if (!PointerType || !Made.Address->getType()->isPointerTy() ||
      PointerType->storage() == StorageClass::Input)
    return invalid("the address must be a pointer to memory");
  if (S.Layouts.isExplicit(PointerType->storage()))
    Made.Contents = S.Places.lookup(Pointer).Pointee;
  if (!Made.Contents || Made.Contents->Source != Type)
    if (Error E =
            S.Layouts.get(Type, PointerType->storage()).moveInto(Made.Contents))
      return E;
  Expected<MaybeAlign> Alignment =
      checkAlignment(Access.valueOf(MemoryAccess::Aligned).value_or(0));
  if (!Alignment)
    return Alignment.takeError();
  Made.Alignment = Alignment->value_or(Made.Contents->Alignment);
  Made.IsVolatile = isVolatile(Access, PointerType->storage());
  Made.IsNontemporal = Access.has(MemoryAccess::Nontemporal);
  return Made;
}

Location Location::part(IRBuilderBase &B, uint64_t At) const {
  Layout::Member Where =
      Contents->Element
          ? Layout::Member{At * Contents->Stride, Contents->Element, false}
          : Contents->Members[At];
  return {Where.Contents,
          Where.Offset ? B.CreatePtrAdd(Address, B.getInt64(Where.Offset))
                       : Address,
          commonAlignment(Alignment, Where.Offset),
          IsVolatile || Where.IsVolatile, IsNontemporal};
}

Location Location::element(IRBuilderBase &B, Value *Index) const {
  Type *Step = ArrayType::get(B.getInt8Ty(), Contents->Stride);
  return {Contents->Element, B.CreateGEP(Step, Address, Index),
          commonAlignment(Alignment, Contents->Stride), IsVolatile,
          IsNontemporal};
}

/// Emits a loop over the array at \p Array, and over \p Copy, which holds the
/// same as a value. \p Body gets the element of each.
Error forEachElement(ReaderState &R, const Location &Array, AllocaInst &Copy,
                     function_ref<Error(const Location &, Value *)> Body) {
  Type *Ty = Copy.getAllocatedType();
  return emitLoop(
      R, R.B.getInt64(0), countMembers(Ty), R.B.getInt64(1), [&](Value *At) {
        Location Element = Array.element(R.B, At);
        return Body(Element,
                    R.B.CreateGEP(Ty->getArrayElementType(), &Copy, At));
      });
}

ValueOrError load(ReaderState &R, const Location &From) {
  IRBuilderBase &B = R.B;
  const Layout &Contents = *From.Contents;
  Type *Ty = Contents.Value;
  // Only a store of a vector of three may do harm by being wider.
  if (Contents.IsPlain || (Ty->isVectorTy() && !Contents.Natural &&
                           Contents.Stride == Contents.Element->Size))
    return From.hint(R, B.CreateAlignedLoad(Ty, From.Address, From.Alignment,
                                            From.IsVolatile));
  if (Ty->isIntegerTy(1))
    return B.CreateTrunc(B.CreateAlignedLoad(Contents.Natural, From.Address,
                                             From.Alignment, From.IsVolatile),
                         Ty);
  uint64_t Count = countMembers(Ty);
  if (Error E = R.charge(3 * (From.needsLoop() ? LongestUnrolled : Count)))
    return E;
  if (From.needsLoop()) {
    AllocaInst *Copy = R.createAlloca(Ty);
    if (Error E = forEachElement(R, From, *Copy,
                                 [&](const Location &Element, Value *Into) {
                                   ValueOrError Loaded = load(R, Element);
                                   if (Loaded)
                                     B.CreateStore(*Loaded, Into);
                                   return Loaded.takeError();
                                 }))
      return E;
    return B.CreateLoad(Ty, Copy);
  }
  Value *Whole = PoisonValue::get(Ty);
  for (unsigned At = 0; At < Count; ++At) {
    ValueOrError Loaded = load(R, From.part(B, At));
    if (!Loaded)
      return Loaded;
    Whole = Ty->isVectorTy()
                ? B.CreateInsertElement(Whole, *Loaded, B.getInt32(At))
                : B.CreateInsertValue(Whole, *Loaded, At);
  }
  return Whole;
}

void storeTable(ShaderState &S, const Location &To, Constant *Object) {
  ReaderState &R = S.R;
  uint64_t Bytes = To.Contents->Size;
  if (Object->isNullValue()) {
    R.B.CreateMemSet(To.Address, R.B.getInt8(0), Bytes, To.Alignment,
                     To.IsVolatile);
    return;
  }
  GlobalVariable *&Table = S.Tables[Object];
  if (!Table) {
    Table = new GlobalVariable(R.Out, Object->getType(), /*isConstant=*/true,
                               GlobalValue::PrivateLinkage, Object, "table",
                               nullptr, GlobalValue::NotThreadLocal,
                               AddressSpace::Constant);
    Table->setUnnamedAddr(GlobalValue::UnnamedAddr::Global);
    Table->setAlignment(R.layout().getABITypeAlign(Object->getType()));
  }
  R.B.CreateMemCpy(To.Address, To.Alignment, Table, Table->getAlign(), Bytes,
                   To.IsVolatile);
}

Value *partOf(IRBuilderBase &B, Value *Whole, unsigned At) {
  if (auto *Known = dyn_cast<Constant>(Whole))
    if (Constant *Member = Known->getAggregateElement(At))
      return Member;
  return Whole->getType()->isVectorTy()
             ? B.CreateExtractElement(Whole, B.getInt32(At))
             : B.CreateExtractValue(Whole, At);
}

Error store(ShaderState &S, const Location &To, Value *Object) {
  ReaderState &R = S.R;
  IRBuilderBase &B = R.B;
  const Layout &Contents = *To.Contents;
  Type *Ty = Contents.Value;
  if (Ty->isIntegerTy(1))
    Object = isa<ConstantInt>(Object) ? B.getInt8(Object == B.getTrue())
                                      : B.CreateZExt(Object, Contents.Natural);
  if (Contents.IsPlain || Ty->isIntegerTy(1)) {
    if (isa<Constant>(Object) && !isa<UndefValue>(Object) &&
        Ty->isAggregateType() && Contents.Size >= SmallestTable &&
        !Contents.HoldsCooperativeMatrix)
      storeTable(S, To, cast<Constant>(Object));
    else
      To.hint(R, B.CreateAlignedStore(Object, To.Address, To.Alignment,
                                      To.IsVolatile));
    return Error::success();
  }
  uint64_t Count = countMembers(Ty);
  if (Error E = R.charge(3 * (To.needsLoop() ? LongestUnrolled : Count)))
    return E;
  if (To.needsLoop()) {
    AllocaInst *Copy = R.createAlloca(Ty);
    B.CreateStore(Object, Copy);
    return forEachElement(
        R, To, *Copy, [&](const Location &Element, Value *From) {
          return store(S, Element, B.CreateLoad(Element.Contents->Value, From));
        });
  }
  for (unsigned At = 0; At < Count; ++At) {
    Value *Member = partOf(B, Object, At);
    if (Error E = store(S, To.part(B, At), Member))
      return E;
  }
  return Error::success();
}

/// A load of an image or a sampler gives the handle that its pointer is.
ValueOrError loadDescriptor(ReaderState &R, Id Pointer, Id Type) {
  Expected<Value *> Handle = R.value(Pointer);
  if (!Handle || !(*Handle)->getType()->isIntegerTy(32))
    return Handle ? invalid("the address must lead to a descriptor")
                  : Handle.takeError();
  if (R.In.find<OpTypeSampledImage>(Type))
    return pairHandles(R, *Handle, *Handle);
  if (!R.In.find<Entry<Op::TypeImage, Op::TypeSampler>>(Type))
    return inexpressible("a load of a whole array of descriptors");
  return Handle;
}

ValueOrError emitLoad(ShaderState &S, Id Pointer, Id Type,
                      const MaskOperand &Access) {
  ReaderState &R = S.R;
  const auto *PointerType = R.In.findTypeOf<OpTypePointer>(Pointer);
  Expected<llvm::Type *> Ty = R.type(Type);
  if (!Ty)
    return Ty.takeError();
  if (PointerType && PointerType->storage() == StorageClass::UniformConstant)
    return loadDescriptor(R, Pointer, Type);
  if (PointerType && PointerType->storage() == StorageClass::Input)
    if (Place Known = S.Places.lookup(Pointer); Known.Builtin)
      return emitShaderBuiltin(S, *Known.Builtin, *Ty, Known.Lane);
  Expected<Location> From = Location::of(S, Pointer, Type, Access);
  if (!From)
    return From.takeError();
  return load(R, *From);
}

/// Returns what \p Pointer points to, or else \p Otherwise.
Id pointeeOf(const SPIRVModule &M, Id Pointer, Id Otherwise) {
  const auto *Type = M.findTypeOf<OpTypePointer>(Pointer);
  return Type && Type->pointee() ? Type->pointee() : Otherwise;
}

} // namespace

Error emitLoop(ReaderState &R, Value *First, uint64_t End, Value *Step,
               function_ref<Error(Value *)> Body) {
  IRBuilderBase &B = R.B;
  BasicBlock *Before = B.GetInsertBlock();
  auto Append = [&](StringRef Name) {
    return BasicBlock::Create(R.Context, Name, Before->getParent());
  };
  BasicBlock *Header = Append("each"), *Inside = Append("each.body");
  B.CreateBr(Header);
  B.SetInsertPoint(Header);
  PHINode *At = B.CreatePHI(B.getInt64Ty(), 2);
  At->addIncoming(First, Before);
  Value *GoesOn = B.CreateICmpULT(At, B.getInt64(End));

  B.SetInsertPoint(Inside);
  if (Error E = Body(At))
    return E;
  At->addIncoming(B.CreateAdd(At, Step), B.GetInsertBlock());
  B.CreateBr(Header);

  BasicBlock *After = Append("each.end");
  B.SetInsertPoint(Header);
  B.CreateCondBr(GoesOn, Inside, After);
  B.SetInsertPoint(After);
  return Error::success();
}

Error emitStore(ShaderState &S, Id Pointer, Id Type, Value *Object,
                const MaskOperand &Access) {
  Expected<Location> To = Location::of(S, Pointer, Type, Access);
  if (!To)
    return To.takeError();
  if (Object->getType() != To->Contents->Value)
    return invalid("the object does not have the type that is pointed to");
  return store(S, *To, Object);
}

ValueOrError readShaderVariable(ReaderState &R, const Inst &I) {
  ShaderState &S = ShaderState::of(R);
  const auto &Variable = cast<OpVariable>(I);
  const auto *Pointer = R.In.find<OpTypePointer>(I.type());
  if (!Pointer || Pointer->storage() != StorageClass::Function)
    return invalid("the type must point into Function storage");
  Id Type = Variable.dataType(R.In);
  Expected<const Layout *> Contents =
      S.Layouts.get(Type, StorageClass::Function);
  if (!Contents)
    return Contents.takeError();
  ValueOrError Made = readLocalVariable(R, I, (*Contents)->Natural, 0);
  if (!Made || !Variable.initializer())
    return Made;
  ValueOrError First = R.value(Variable.initializer());
  if (!First)
    return First;
  R.define(I.result(), *Made);
  if (Error E = emitStore(S, I.result(), Type, *First))
    return E;
  return Made;
}

ValueOrError readShaderLoad(ReaderState &R, const Inst &I) {
  return emitLoad(ShaderState::of(R), I.operand(0),
                  pointeeOf(R.In, I.operand(0), I.type()),
                  cast<OpLoad>(I).access());
}

ValueOrError readShaderStore(ReaderState &R, const Inst &I) {
  ValueOrError Object = R.value(I.operand(1));
  if (!Object)
    return Object;
  Id Type = pointeeOf(R.In, I.operand(0), R.In.typeOf(I.operand(1)));
  if (Error E = emitStore(ShaderState::of(R), I.operand(0), Type, *Object,
                          cast<OpStore>(I).access()))
    return E;
  return nullptr;
}

/// The two sides may have different layouts.
ValueOrError readShaderMemoryCopy(ReaderState &R, const Inst &I) {
  ShaderState &S = ShaderState::of(R);
  Id Target = I.operand(0), Source = I.operand(1);
  auto [TargetAccess, SourceAccess] = cast<OpCopyMemory>(I).accesses();
  Id Type = pointeeOf(R.In, Source, pointeeOf(R.In, Target, 0));
  ValueOrError Object = emitLoad(S, Source, Type, SourceAccess);
  if (!Object)
    return Object;
  if (Error E = emitStore(S, Target, pointeeOf(R.In, Target, Type), *Object,
                          TargetAccess))
    return E;
  return nullptr;
}

/// A shader's stride counts whatever its pointer points to, such as vectors of
/// words. An LLVM pointer has no type, so the kernel's counts components.
static ValueOrError strideInComponents(ShaderState &S, Id Stride,
                                       const OpTypePointer &Pointer,
                                       Type *Component) {
  ReaderState &R = S.R;
  ValueOrError Given = R.value(Stride);
  if (!Given || !Pointer.pointee())
    return Given;
  Expected<const Layout *> Unit =
      S.Layouts.get(Pointer.pointee(), Pointer.storage());
  if (!Unit)
    return Unit.takeError();
  if (!(*Given)->getType()->isIntegerTy())
    return invalid("the stride must be an integer");
  IRBuilder<> B(R.B.GetInsertBlock());
  B.SetCurrentDebugLocation(R.B.getCurrentDebugLocation());
  Value *Scaled = (*Given)->getType()->isIntegerTy(64)
                      ? *Given
                      : B.CreateZExtOrTrunc(*Given, B.getInt32Ty());
  uint64_t From = (*Unit)->Size, To = R.layout().getTypeAllocSize(Component);
  uint64_t Common = std::gcd(From, To);
  auto Number = [&](uint64_t Bytes) {
    return B.CreateTrunc(B.getInt64(Bytes / Common), Scaled->getType());
  };
  if (From != Common)
    Scaled = B.CreateMul(Scaled, Number(From));
  return To == Common ? Scaled : B.CreateUDiv(Scaled, Number(To));
}

ValueOrError readMatrixAccess(ReaderState &R, const Inst &I) {
  size_t StrideAt = cast<OpCooperativeMatrixAccess>(I).form().Stride;
  SmallVector<Value *, 3> Operands;
  if (Error E = resolveValues(R, I.operands().take_front(StrideAt), Operands))
    return E;
  const auto *Pointer = R.In.findTypeOf<OpTypePointer>(I.operand(0));
  Type *Result = I.type() ? R.findType(I.type()) : R.B.getVoidTy();
  Type *Component =
      componentOfMatrix(I.type() ? Result : Operands[1]->getType());
  if (!Pointer || !Operands[0]->getType()->isPointerTy() || !Component)
    return invalid("the address must be a pointer to memory, and the object a "
                   "cooperative matrix");

  OperationCall Call{I.opcode(), Result, {Operands.begin(), Operands.end()}};
  Call.Arguments[0].Ty = TypedPointerType::get(
      Component, Operands[0]->getType()->getPointerAddressSpace());
  if (I.operands().size() > StrideAt) {
    ValueOrError Stride = strideInComponents(
        ShaderState::of(R), I.operand(StrideAt), *Pointer, Component);
    if (!Stride)
      return Stride;
    Call.Arguments.push_back(*Stride);
    ArrayRef<Word> Rest = I.operandsFrom(StrideAt + 1);
    if (isVolatile(MaskOperand::take(OperandKind::MemoryAccess, Rest),
                   Pointer->storage()))
      Call.Arguments.push_back(R.B.getInt32(MemoryAccess::Volatile));
  }
  return emitOperation(R, Call);
}

} // namespace SPIRV
