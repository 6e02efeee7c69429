//===- Types.cpp - Type declarations --------------------------------------===//

#include "SPIRVReader/Declarations/Types.h"

#include "IR/LLVMCompat.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Calls/FriendlyNames.h"
#include "Mapping/OpaqueTypes.h"
#include "Mapping/OpenCL/AvcNames.h"
#include "SPIRV/Extensions/LongVector.h"
#include "SPIRV/Limits.h"
#include "SPIRV/OperandWalker.h"
#include "SPIRVReader/Declarations/Annotations.h"
#include "SPIRVReader/Extensions/Extensions.h"

#include "llvm/IR/TypedPointerType.h"

using namespace llvm;

namespace SPIRV {

static Error pastLimit(const Twine &What, uint64_t Limit) {
  return invalid(What + " is above the limit of " + Twine(Limit));
}

static Expected<Type *> readFloat(ReaderState &R, const OpTypeFloat &I) {
  std::optional<FPEncoding> Encoding = I.encoding();
  if (Encoding == FPEncoding::BFloat16KHR && I.width() == 16)
    return R.B.getBFloatTy();
  if (!Encoding)
    for (Type *Ty : {R.B.getHalfTy(), R.B.getFloatTy(), R.B.getDoubleTy()})
      if (Ty->getScalarSizeInBits() == I.width())
        return Ty;
  return makeError(ErrorCode::InvalidBitWidth,
                   "there is no " + (Encoding ? describe(*Encoding) : "float") +
                       " type of " + Twine(I.width()) + " bits");
}

static Expected<Type *> makeVector(Type *Element, Expected<Word> Length) {
  if (!Length)
    return Length.takeError();
  if (!Element || !(Element->isIntOrPtrTy() || Element->isFloatingPointTy()))
    return invalid("the components of a vector must be scalars");
  if (*Length == 0 || *Length > limits::VectorLength)
    return invalid("a vector must have 1 to " + Twine(limits::VectorLength) +
                   " components, not " + Twine(*Length));
  return FixedVectorType::get(Element, *Length);
}

static uint64_t bytesIn(ReaderState &R, Type *Ty) {
  return Ty->isSized() ? R.layout().getTypeAllocSize(Ty).getFixedValue() : 0;
}

/// Keeps the extent of an aggregate, and what LLVM's walks over it cost, within
/// the limits.
static Expected<TreeExtent> measure(ReaderState &R, ArrayRef<Type *> Members,
                                    uint64_t Repeats) {
  TreeExtent Extent;
  uint64_t Bytes = 0;
  for (Type *Member : Members) {
    if (!Member || !StructType::isValidElementType(Member))
      return invalid("a member is not a type that values can have");
    Extent.addChild(R.TypeExtents.lookup(Member));
    Bytes = SaturatingMultiplyAdd(bytesIn(R, Member), Repeats, Bytes);
  }
  if (Extent.Depth > limits::TypeDepth)
    return pastLimit("the nesting of the type", limits::TypeDepth);
  if (Extent.Nodes > limits::TypeMembers)
    return pastLimit("the number of nested members", limits::TypeMembers);
  if (Bytes > limits::TypeBytes)
    return pastLimit("the size of the type in bytes", limits::TypeBytes);
  return Extent;
}

static Expected<Type *> makeArray(ReaderState &R, const Inst &I, Type *Element,
                                  uint64_t Length) {
  Expected<TreeExtent> Extent = measure(R, Element, Length);
  if (!Extent)
    return Extent.takeError();
  // A shader's layout belongs to its accesses, and not to its types.
  if (std::optional<Word> Stride =
          R.In.decorationValue(I.result(), Decoration::ArrayStride);
      Stride && !R.Shader && *Stride != bytesIn(R, Element))
    return invalid("the ArrayStride is not the size of an element");
  Type *Array = ArrayType::get(Element, Length);
  R.TypeExtents[Array] = *Extent;
  return Array;
}

static Expected<Type *> readArray(ReaderState &R, const OpTypeArray &I) {
  ConstantInt *Length = R.findInteger(I.length());
  if (!Length || !Length->getValue().isIntN(63))
    return invalid("the length of an array must be a positive integer "
                   "constant");
  return makeArray(R, I, R.findType(I.element()), Length->getZExtValue());
}

static Expected<Type *> readMatrix(ReaderState &R, const OpTypeMatrix &I) {
  Type *Column = R.findType(I.column());
  if (!Column || !Column->isVectorTy() || !Column->isFPOrFPVectorTy() ||
      I.columns() == 0 || I.columns() > limits::VectorLength)
    return invalid("a matrix must have 1 to " + Twine(limits::VectorLength) +
                   " columns, which are vectors of floats");
  return makeArray(R, I, Column, I.columns());
}

static Error readMemberDecorations(ReaderState &R, Id Struct, StructType &Ty) {
  for (const Inst *I : R.In.annotationsOf(Struct)) {
    const auto *Decorate = dyn_cast<OpMemberDecorate>(I);
    if (!Decorate)
      continue;
    Word Member = Decorate->member();
    if (Member >= Ty.getNumElements())
      return invalid("a decoration names the missing member " + Twine(Member));
    if (Decorate->kind() == Decoration::Offset && !R.Shader && Ty.isSized() &&
        R.layout().getStructLayout(&Ty)->getElementOffset(Member) !=
            Decorate->parameters().front())
      return invalid("the Offset of member " + Twine(Member) +
                     " is not the one that OpenCL gives it");
  }
  noteMemberAnnotations(R, Ty, Struct);
  return Error::success();
}

static Expected<Type *> readStruct(ReaderState &R, const OpTypeStruct &I) {
  SmallVector<Type *> Members;
  for (Id Member : I.members())
    Members.push_back(R.findType(Member));
  Expected<TreeExtent> Extent = measure(R, Members, 1);
  if (!Extent)
    return Extent.takeError();
  StructType *Struct =
      StructType::create(R.Context, Members, R.In.nameOf(I.result()),
                         R.In.hasDecoration(I.result(), Decoration::CPacked));
  R.TypeExtents[Struct] = *Extent;
  if (Error E = readMemberDecorations(R, I.result(), *Struct))
    return E;
  return Struct;
}

static Expected<Type *> readSignature(ReaderState &R, const OpTypeFunction &I) {
  Type *Return = R.findType(I.returnType());
  if (!Return ||
      !(Return->isVoidTy() || Return->isSized() || Return->isTokenTy()))
    return invalid("a function must return void or a type with a size");
  SmallVector<Type *> Parameters;
  for (Id Parameter : I.parameters()) {
    Parameters.push_back(R.findType(Parameter));
    if (!Parameters.back() ||
        !(Parameters.back()->isSized() || Parameters.back()->isTokenTy()))
      return invalid("a parameter must have a type with a size");
  }
  return FunctionType::get(Return, Parameters, /*isVarArg=*/false);
}

Expected<Type *> pointerInto(ReaderState &R, StorageClass Storage) {
  if (Storage == StorageClass::CodeSectionINTEL &&
      !R.Opts.shouldEmitFunctionPtrAddrSpace())
    return R.B.getPtrTy();
  if (std::optional<unsigned> Space = R.Env.addressSpaceOf(Storage))
    return R.B.getPtrTy(*Space);
  return invalid(R.Env.Programs + " have no storage class " +
                 describe(Storage));
}

static Expected<Type *> readPointer(ReaderState &R, const OpTypePointer &I) {
  if (I.pointee() && !R.findType(I.pointee()))
    return invalid("the pointee is not a type");
  // Older modules point to functions with the Function storage class.
  bool IsCode = R.In.find<OpTypeFunction>(I.pointee()) &&
                I.storage() == StorageClass::Function;
  return pointerInto(R, IsCode ? StorageClass::CodeSectionINTEL : I.storage());
}

static Expected<Type *> readImageWrapper(ReaderState &R, const Inst &I) {
  if (!R.In.find<OpTypeImage>(I.operand(0)))
    return invalid("the operand must be an image type");
  return rewrapImage(*cast<TargetExtType>(R.findType(I.operand(0))),
                     I.opcode());
}

static Expected<Type *> readImage(ReaderState &R, const OpTypeImage &I) {
  Type *Sampled = R.findType(I.sampledType());
  if (!Sampled || !(Sampled->isVoidTy() || Sampled->isIntegerTy() ||
                    Sampled->isFloatingPointTy()))
    return invalid("the sampled type must be void or a number");
  // The access qualifier comes last, and is optional.
  constexpr size_t FixedProperties = 6;
  SmallVector<unsigned> Properties(I.properties().take_front(FixedProperties));
  Properties.push_back(unsigned(I.access()));
  return compat::targetType(R.Context, opaqueTypeName(I.opcode()), Sampled,
                            Properties);
}

Expected<Type *> readOpaqueType(ReaderState &R, const Inst &I) {
  if (wrapsImage(I.opcode()))
    return readImageWrapper(R, I);
  SmallVector<Operand> Operands;
  if (Error E = walkOperands(R.In, I,
                             [&](Operand Next) { Operands.push_back(Next); }))
    return E;

  SmallVector<Type *> Types;
  SmallVector<unsigned> Numbers;
  for (Operand Next : Operands) {
    if (!Next.isId()) {
      append_range(Numbers, Next.Value);
    } else if (Type *Ty = R.findType(Next.Value.front())) {
      if (!Ty->getScalarType()->isIntOrPtrTy() && !Ty->isFPOrFPVectorTy())
        return invalid("a type operand must be a scalar or a vector");
      Types.push_back(Ty);
    } else if (Expected<Word> Number = R.word(Next.Value.front())) {
      Numbers.push_back(*Number);
    } else {
      return Number.takeError();
    }
  }
  return compat::targetType(R.Context, opaqueTypeName(I.opcode()), Types,
                            Numbers);
}

Expected<Type *> readType(ReaderState &R, const Inst &I) {
  if (TypeReader Read = findExtensionTypeReader(R, I))
    return Read(R, I);
  switch (I.opcode()) {
  case Op::TypeVoid:
    return R.B.getVoidTy();
  case Op::TypeBool:
    return R.B.getInt1Ty();
  case Op::TypeInt:
    return R.B.getIntNTy(cast<OpTypeInt>(I).width());
  case Op::TypeFloat:
    return readFloat(R, cast<OpTypeFloat>(I));
  case Op::TypeVector:
    return makeVector(R.findType(cast<OpTypeVector>(I).element()),
                      cast<OpTypeVector>(I).length());
  case Op::TypeVectorIdEXT:
    return makeVector(R.findType(cast<OpTypeVectorId>(I).element()),
                      R.word(cast<OpTypeVectorId>(I).length()));
  case Op::TypeTokenINTEL:
    return Type::getTokenTy(R.Context);
  case Op::TypeMatrix:
    return readMatrix(R, cast<OpTypeMatrix>(I));
  case Op::TypeArray:
    return readArray(R, cast<OpTypeArray>(I));
  case Op::TypeRuntimeArray:
    return makeArray(R, I, R.findType(I.operand(0)), 0);
  case Op::TypeStruct:
    return readStruct(R, cast<OpTypeStruct>(I));
  case Op::TypeOpaque:
    return StructType::create(R.Context, cast<OpTypeOpaque>(I).name());
  case Op::TypePointer:
  case Op::TypeUntypedPointerKHR:
    return readPointer(R, cast<OpTypePointer>(I));
  case Op::TypeFunction:
    return readSignature(R, cast<OpTypeFunction>(I));
  case Op::TypeImage:
    return readImage(R, cast<OpTypeImage>(I));
  case Op::TypePipeStorage:
    // It points to the variable that OpConstantPipeStorage becomes.
    return R.B.getPtrTy(AddressSpace::Global);
  default:
    if (!R.wantsFriendlyIR() && avcStructName(I.opcode()))
      return R.B.getPtrTy();
    return readOpaqueType(R, I);
  }
}

/// Returns what an opaque type points to, if it is read as a pointer.
static Type *standInFor(LLVMContext &Context, Op Opaque) {
  std::string Name =
      avcStructName(Opaque).value_or(friendlyName("PipeStorage"));
  StructType *Known = StructType::getTypeByName(Context, Name);
  return Known ? Known : StructType::create(Context, Name);
}

static Type *typedTypeOf(ReaderState &R, Id Type, unsigned LevelsLeft) {
  llvm::Type *Ty = R.findType(Type);
  if (!Ty || !Ty->isPointerTy())
    return Ty;
  llvm::Type *Pointee = nullptr;
  if (const auto *Pointer = R.In.find<OpTypePointer>(Type); !Pointer)
    Pointee = standInFor(R.Context, R.In.find(Type)->opcode());
  else if (LevelsLeft)
    Pointee = typedTypeOf(R, Pointer->pointee(), LevelsLeft - 1);
  if (!Pointee || !TypedPointerType::isValidElementType(Pointee))
    Pointee = R.B.getInt8Ty();
  return TypedPointerType::get(Pointee, Ty->getPointerAddressSpace());
}

Type *typedTypeOf(ReaderState &R, Id Type) {
  return typedTypeOf(R, Type, limits::NamedPointerLevels);
}

Constant *nullOf(Type *Ty) {
  const auto *Opaque = dyn_cast<TargetExtType>(Ty);
  if (!Ty->isSized() ||
      (Opaque && !Opaque->hasProperty(TargetExtType::HasZeroInit)))
    return nullptr;
  return Constant::getNullValue(Ty);
}

} // namespace SPIRV
