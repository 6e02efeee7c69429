//===- Addresses.cpp - Access chains, and the lengths of arrays -----------===//

#include "SPIRVReader/Vulkan/Handlers.h"

#include "Mapping/AddressSpaces.h"
#include "SPIRV/DecodeStream.h"
#include "SPIRV/Extensions/UntypedPointers.h"
#include "SPIRVReader/Code/Composites.h"
#include "SPIRVReader/Code/Memory.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// This describes an access chain, typed or not.
struct Chain {
  Id Base;
  const OpTypePointer *BaseType;
  Id Pointee;
  ArrayRef<Id> Indices;
  bool HasElement, IsInBounds;

  static Chain of(const SPIRVModule &M, const Inst &I) {
    if (const auto *Untyped = dyn_cast<OpUntypedAccessChain>(&I)) {
      Id Base = Untyped->values().front();
      return {Base,
              M.findTypeOf<OpTypePointer>(Base),
              Untyped->baseType(),
              Untyped->values().drop_front(),
              Untyped->hasElement(),
              Untyped->isInBounds()};
    }
    const auto &Typed = cast<OpAccessChain>(I);
    const auto *Pointer = M.findTypeOf<OpTypePointer>(Typed.base());
    return {Typed.base(),
            Pointer,
            Pointer ? Pointer->pointee() : 0,
            I.operandsFrom(1),
            Typed.hasElement(),
            Typed.isInBounds()};
  }
};

/// This gathers the constant steps of a chain into one offset.
class AddressBuilder {
public:
  AddressBuilder(ReaderState &R, Value *Base, bool IsInBounds)
      : R(R), Address(Base), Flags(IsInBounds ? GEPNoWrapFlags::inBounds()
                                              : GEPNoWrapFlags::none()) {}

  void addMember(uint64_t Bytes, StringRef MemberName) {
    Offset += Bytes;
    Name = MemberName;
  }
  /// Indices are signed (SPIR-V, OpAccessChain).
  void addElements(Value *Index, uint64_t Stride, const Layout &Each) {
    if (const auto *Known = dyn_cast<ConstantInt>(Index)) {
      Offset += Stride * Known->getValue().sextOrTrunc(64).getZExtValue();
      return;
    }
    Type *Element = Each.Natural ? Each.Natural : Each.Value;
    if (Element->isAggregateType() ||
        R.layout().getTypeAllocSize(Element) != Stride)
      Element = ArrayType::get(R.B.getInt8Ty(), Stride);
    Value *Start = finish();
    Address = R.B.CreateGEP(Element, Start, Index, Name, Flags);
  }
  Value *finish() {
    if (Offset)
      Address = R.B.CreatePtrAdd(
          Address, R.B.getInt64(std::exchange(Offset, 0)), Name, Flags);
    return Address;
  }

private:
  ReaderState &R;
  Value *Address;
  GEPNoWrapFlags Flags;
  uint64_t Offset = 0;
  StringRef Name;
};

} // namespace

/// Records \p Where for the result of \p I, and returns the value of that.
static Value *place(ShaderState &S, const Inst &I, Place Where,
                    Value *Address) {
  S.Places[I.result()] = Where;
  S.Placed.push_back(I.result());
  if (Where.Builtin && !S.InBuiltin)
    S.InBuiltin =
        new GlobalVariable(S.R.Out, S.R.B.getInt8Ty(), /*isConstant=*/true,
                           GlobalValue::ExternalLinkage, nullptr, "", nullptr,
                           GlobalValue::NotThreadLocal, AddressSpace::Input);
  return Where.Builtin ? S.InBuiltin : Address;
}

/// Returns the \p Which of the choice for which \p Matches gives true.
static ValueOrError selectAmong(ShaderState &S, ArrayRef<Choice> Choices,
                                Part Which,
                                function_ref<Value *(Choice)> Matches) {
  Value *Chosen = nullptr;
  for (Choice Next : Choices) {
    Expected<Value *> Own = S.current(Next.Of->implicit(Next.Element, Which));
    if (!Own)
      return Own;
    Chosen = Chosen ? S.R.B.CreateSelect(Matches(Next), *Own, Chosen) : *Own;
  }
  return Chosen;
}

static Value *advanceHandle(ReaderState &R, Value *Handle, Value *Index,
                            uint64_t Stride) {
  IRBuilder<> B(R.B.GetInsertBlock(), R.B.GetInsertPoint());
  B.SetCurrentDebugLocation(R.B.getCurrentDebugLocation());
  Value *Steps = B.CreateSExtOrTrunc(Index, Handle->getType());
  if (Stride != 1)
    Steps = B.CreateMul(Steps, B.getInt32(Stride));
  return Handle == B.getInt32(0) ? Steps : B.CreateAdd(Handle, Steps);
}

/// Follows the indices that choose among descriptors, and removes them. A
/// handle of one buffer becomes its address.
static ValueOrError chooseDescriptor(ShaderState &S, const Inst &I, Chain &Path,
                                     Value *Handle,
                                     ArrayRef<Value *> &Indices) {
  ReaderState &R = S.R;
  for (; !Indices.empty() && R.In.find<OpTypeArray>(Path.Pointee);
       Indices = Indices.drop_front()) {
    Id Inner = Path.Pointee = R.In.find<OpTypeArray>(Path.Pointee)->element();
    Expected<uint64_t> Stride = countDescriptors(R, Inner);
    if (!Stride)
      return Stride.takeError();
    Handle = advanceHandle(R, Handle, Indices.front(), *Stride);
  }
  if (Path.BaseType->storage() == StorageClass::UniformConstant ||
      R.In.find<OpTypeArray>(Path.Pointee))
    return Handle;

  SmallVector<const Resource *, 1> Buffers;
  copy_if(S.Resources.candidatesFor(Path.Base, Part::Object),
          std::back_inserter(Buffers),
          [](const Resource *Next) { return Next->IsBuffer; });
  Expected<SmallVector<Choice, 1>> Choices = listChoices(R, Buffers, Handle);
  if (!Choices)
    return Choices.takeError();
  if (Indices.empty())
    S.Resources.ChosenBy[I.result()] = Handle;
  return selectAmong(S, *Choices, Part::Object, [&](Choice Next) {
    return R.B.CreateICmpEQ(Handle, R.B.getInt32(Next.handle()));
  });
}

/// Returns the distance between the elements that \p Pointer steps over.
static uint64_t strideOf(ShaderState &S, const OpTypePointer &Pointer,
                         const Layout &Element) {
  std::optional<Word> Stride =
      S.R.In.decorationValue(Pointer.result(), Decoration::ArrayStride);
  return Stride && !Element.Natural ? *Stride
                                    : alignTo(Element.Size, Element.Alignment);
}

/// Returns the member of \p Level that \p Index names, or null.
static const Layout::Member *memberAt(const Layout &Level, Value *Index) {
  const auto *Known = dyn_cast<ConstantInt>(Index);
  return Known && Known->getValue().ult(Level.Members.size())
             ? &Level.Members[Known->getZExtValue()]
             : nullptr;
}

/// Takes the steps that LLVM's own types can say, and removes them. A lane is
/// left, as a GEP should not index a vector (LangRef), and Mesa misreads that.
static ValueOrError followNaturalType(ReaderState &R, const Chain &Path,
                                      const Layout *&Level, Value *Base,
                                      ArrayRef<Value *> &Indices) {
  Type *Pointee = Level->Natural;
  size_t Count = Path.HasElement;
  for (; Count < Indices.size() && !Level->Value->isVectorTy(); ++Count)
    if (const Layout::Member *Member = memberAt(*Level, Indices[Count]))
      Level = Member->Contents;
    else if (Level->Element)
      Level = Level->Element;
  ArrayRef<Value *> Taken = Indices.take_front(Count);
  Indices = Indices.drop_front(Taken.size());
  return emitAddress(R,
                     {Pointee, Base, Taken, Path.HasElement, Path.IsInBounds});
}

static ValueOrError followLayout(ShaderState &S, const Inst &I,
                                 const Chain &Path, const Layout *Level,
                                 Value *Base, ArrayRef<Value *> Indices) {
  ReaderState &R = S.R;
  bool HasElement = Path.HasElement, IsVolatile = false;
  if (Level->Natural) {
    if (Error E =
            followNaturalType(R, Path, Level, Base, Indices).moveInto(Base))
      return E;
    HasElement = false;
  }
  AddressBuilder Address(R, Base, Path.IsInBounds);
  for (Value *Index : Indices) {
    if (std::exchange(HasElement, false)) {
      Address.addElements(Index, strideOf(S, *Path.BaseType, *Level), *Level);
    } else if (Level->Element) {
      Address.addElements(Index, Level->Stride, *Level->Element);
      Level = Level->Element;
    } else if (const Layout::Member *Member = memberAt(*Level, Index)) {
      Word At = Member - Level->Members.data();
      Address.addMember(Member->Offset,
                        S.MemberNames.lookup({Level->Source, At}));
      IsVolatile |= Member->IsVolatile;
      Level = Member->Contents;
    } else {
      return invalid("an index must be a constant that names a member of a "
                     "struct, or lead into an array, matrix or vector");
    }
  }
  Value *Result = Address.finish();
  if (IsVolatile)
    R.VolatileObjects.insert(Result);
  return Level->DependsOnMember ? place(S, I, {Level}, Result) : Result;
}

ValueOrError readShaderChain(ReaderState &R, const Inst &I) {
  ShaderState &S = ShaderState::of(R);
  Chain Path = Chain::of(R.In, I);
  SmallVector<Value *, 8> Resolved;
  if (Error E = resolveValues(R, Path.Indices, Resolved))
    return E;
  ArrayRef<Value *> Indices = Resolved;
  const auto *Result = R.In.find<OpTypePointer>(I.type());
  if (!Path.BaseType || !Result || R.IsFolding ||
      Result->storage() != Path.BaseType->storage() ||
      !all_of(Indices, [](Value *V) { return V->getType()->isIntegerTy(); }))
    return invalid("the base and the result must be pointers into one storage "
                   "class, and the indices integers");

  Place Known = S.Places.lookup(Path.Base);
  if (Known.Builtin) {
    if (Path.HasElement || Indices.size() + (Known.Lane != nullptr) > 1)
      return invalid("there are more indices than levels of the type");
    if (!Indices.empty())
      Known.Lane = Indices.front();
    return place(S, I, Known, nullptr);
  }

  Value *Base = nullptr;
  if (S.Reflected && S.Reflected->isWindowed(Path.Base)) {
    const auto *Array = R.In.find<OpTypeArray>(Path.Pointee);
    if (!Array || Path.HasElement || Indices.empty())
      return inexpressible("a pointer to several local arguments at once");
    if (Error E = S.Reflected->addressInWindows(Path.Base, Indices.front())
                      .moveInto(Base))
      return E;
    Path.Pointee = Array->element();
    Indices = Indices.drop_front();
  } else if (Error E = R.value(Path.Base).moveInto(Base)) {
    return E;
  }
  if (!Base->getType()->isPointerTy()) {
    if (Path.HasElement)
      return inexpressible("arithmetic on a pointer to descriptors");
    if (Error E = chooseDescriptor(S, I, Path, Base, Indices).moveInto(Base))
      return E;
    if (Indices.empty())
      return Base;
    if (!Base->getType()->isPointerTy())
      return invalid("there are more indices than levels of the type");
  }
  const Layout *Level = Known.Pointee;
  if (!Level || Level->Source != Path.Pointee)
    if (Error E = S.Layouts.get(Path.Pointee, Path.BaseType->storage())
                      .moveInto(Level))
      return E;
  return followLayout(S, I, Path, Level, Base, Indices);
}

ValueOrError readShaderCopy(ReaderState &R, const Inst &I) {
  ShaderState &S = ShaderState::of(R);
  Id Source = I.operand(0);
  if (Value *Handle = S.Resources.ChosenBy.lookup(Source))
    S.Resources.ChosenBy[I.result()] = Handle;
  if (!S.Places.contains(Source))
    return R.value(Source);
  return place(S, I, S.Places.lookup(Source), R.findValue(Source));
}

static Error findEscape(ShaderState &S, const InstList &Code) {
  for (const Inst *I : Code) {
    ArrayRef<Id> Escaping;
    switch (I->opcode()) {
    case Op::Phi:
    case Op::Select:
    case Op::FunctionCall:
    case Op::ReturnValue:
    case Op::CompositeConstruct:
      Escaping = I->operands();
      break;
    case Op::CompositeInsert:
      Escaping = I->operands().take_front();
      break;
    case Op::Store:
      Escaping = I->operands().slice(1, 1);
      break;
    default:
      continue;
    }
    if (any_of(Escaping, [&](Id Used) { return S.Places.contains(Used); }))
      return atInst(inexpressible("a pointer into a matrix in a block that is "
                                  "chosen, stored or passed"),
                    *I);
  }
  return Error::success();
}

Error checkPlaces(ShaderState &S, const InstList &Code) {
  if (GlobalVariable *StandIn = std::exchange(S.InBuiltin, nullptr)) {
    if (!StandIn->use_empty())
      return atInst(invalid("a pointer to a builtin can only be loaded from"),
                    *Code.front());
    StandIn->eraseFromParent();
  }
  if (any_of(S.Placed, [&](Id Next) { return S.Places[Next].Pointee; }))
    if (Error E = findEscape(S, Code))
      return E;
  for (Id Next : std::exchange(S.Placed, {}))
    S.Places.erase(Next);
  return Error::success();
}

std::pair<Id, Id> measuredBy(const SPIRVModule &M, const Inst &I) {
  if (I.opcode() == Op::UntypedArrayLengthKHR)
    return {I.operand(1), I.operand(0)};
  const auto *Pointer = M.findTypeOf<OpTypePointer>(I.operand(0));
  return {I.operand(0), Pointer ? Pointer->pointee() : 0};
}

/// A pointer of unknown origin is compared with each buffer of its type.
static ValueOrError sizeOfBuffer(ShaderState &S, Id Pointer, Id Block) {
  ReaderState &R = S.R;
  Expected<Value *> Address = R.value(Pointer);
  if (!Address)
    return Address;
  Value *Handle = S.Resources.ChosenBy.lookup(Pointer);
  if (const Resource *Direct = S.Resources.OfVariable.lookup(Pointer))
    Handle = R.B.getInt32(Direct->FirstHandle);
  Expected<SmallVector<Choice, 1>> Choices =
      listChoices(R, S.Resources.buffersAt(Pointer, Block), Handle);
  if (!Choices)
    return Choices.takeError();
  auto StartOf = [&](Choice Next) -> const Implicit & {
    return S.Implicits[Next.Of->implicit(Next.Element, Part::Object)];
  };
  if ((*Address)->getType() != StartOf(Choices->front()).Ty)
    return invalid("the operand must point to a buffer");
  return selectAmong(S, *Choices, Part::Companion, [&](Choice Next) {
    return Handle ? R.B.CreateICmpEQ(Handle, R.B.getInt32(Next.handle()))
                  : R.B.CreateICmpEQ(*Address, StartOf(Next).Current);
  });
}

ValueOrError readArrayLength(ReaderState &R, const Inst &I) {
  ShaderState &S = ShaderState::of(R);
  auto [Pointer, Block] = measuredBy(R.In, I);
  Expected<const Layout *> Whole =
      S.Layouts.get(Block, StorageClass::StorageBuffer);
  if (!Whole)
    return Whole.takeError();
  Word At = I.operands().back();
  Type *Result = R.findType(I.type());
  if (At >= (*Whole)->Members.size() ||
      !(*Whole)->Members[At].Contents->Stride || !Result->isIntegerTy())
    return invalid("the member must be an array with a stride, and the result "
                   "an integer");
  const Layout::Member &Array = (*Whole)->Members[At];
  Value *Bytes = nullptr;
  if (Error E = sizeOfBuffer(S, Pointer, Block).moveInto(Bytes))
    return E;
  if (Array.Offset)
    Bytes = R.B.CreateBinaryIntrinsic(Intrinsic::usub_sat, Bytes,
                                      R.B.getInt64(Array.Offset));
  return R.B.CreateZExtOrTrunc(
      R.B.CreateUDiv(Bytes, R.B.getInt64(Array.Contents->Stride)), Result);
}

static ValueOrError subtractPointers(ReaderState &R, const ResolvedInst &I) {
  ShaderState &S = ShaderState::of(R);
  const auto *Pointer = R.In.findTypeOf<OpTypePointer>(I.Source.operand(0));
  if (!Pointer || !I.typeOf(0)->isPointerTy() || I.typeOf(1) != I.typeOf(0) ||
      !I.Result->isIntegerTy())
    return invalid("the operands must be pointers of one type, and the result "
                   "an integer");
  // Untyped pointers count bytes, unless they have a stride.
  uint64_t Stride =
      R.In.decorationValue(Pointer->result(), Decoration::ArrayStride)
          .value_or(1);
  if (Pointer->pointee()) {
    Expected<const Layout *> Element =
        S.Layouts.get(Pointer->pointee(), Pointer->storage());
    if (!Element)
      return Element.takeError();
    Stride = strideOf(S, *Pointer, **Element);
  }
  if (!Stride)
    return invalid("the elements are empty");
  Value *Left = R.B.CreatePtrToInt(I[0], R.B.getInt64Ty());
  Value *Bytes = R.B.CreateSub(Left, R.B.CreatePtrToInt(I[1], Left->getType()));
  return R.B.CreateSExtOrTrunc(R.B.CreateSDiv(Bytes, R.B.getInt64(Stride)),
                               I.Result);
}

ValueOrError readShaderPointerDifference(ReaderState &R, const Inst &I) {
  return readResolved(R, I, subtractPointers);
}

} // namespace SPIRV
