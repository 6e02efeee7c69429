//===- BuiltinTypes.cpp - Whether types fit a row of the table ------------===//

#include "Mapping/OpenCL/BuiltinTypes.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/OpaqueTypes.h"

#include "llvm/IR/TypedPointerType.h"

using namespace llvm;

namespace SPIRV {

unsigned lanesOf(const Type *Ty) {
  const auto *Vector = dyn_cast<FixedVectorType>(Ty);
  return Vector ? Vector->getNumElements() : 1;
}

Type *withLanes(Type *Element, unsigned Lanes) {
  return Lanes == 1 ? Element : FixedVectorType::get(Element, Lanes);
}

bool isNumeric(const Type *Ty) {
  if (Ty->isVectorTy() && !is_contained({2U, 3U, 4U, 8U, 16U}, lanesOf(Ty)))
    return false;
  return (Ty->isIntOrIntVectorTy() || Ty->isFPOrFPVectorTy()) &&
         is_contained({8U, 16U, 32U, 64U}, Ty->getScalarSizeInBits());
}

TypedValue pointerTo(Type *Pointee, Value *Pointer) {
  return {Pointer, TypedPointerType::get(
                       Pointee, Pointer->getType()->getPointerAddressSpace())};
}

void describeInName(NameParts &Parts, const Type *Ty) {
  Parts.Lanes = lanesOf(Ty);
  Parts.Width = Ty->getScalarSizeInBits();
  Parts.IsFloat = Ty->isFPOrFPVectorTy();
}

static Type *integersLike(Type *Gen, unsigned Width) {
  return Gen->getWithNewType(Type::getIntNTy(Gen->getContext(), Width));
}

static bool fitsPointer(Slot Where, const Type *Ty) {
  if (!Ty->isPointerTy())
    return false;
  unsigned Space = Ty->getPointerAddressSpace();
  if (Space == AddressSpace::GlobalDevice || Space == AddressSpace::GlobalHost)
    Space = AddressSpace::Global;
  return Space <= AddressSpace::Generic && (Where.Value >> Space & 1);
}

static bool fitsOpaque(Slot Where, const Type *Ty) {
  if (opaqueOpcodeOf(Ty) != Op(Where.Value))
    return false;
  if (Op(Where.Value) == Op::TypeImage) {
    std::optional<ImageShape> Image = ImageShape::of(Ty);
    if (Image && Where.has(Slot::HasLevels))
      return !Image->IsMultisampled && Image->Dimensions != Dim::Buffer;
    return Image && (Image->IsMultisampled || !Where.has(Slot::HasSamples));
  }
  if (Op(Where.Value) != Op::TypePipe)
    return true;
  AccessQualifier Wanted = Where.has(Slot::Readable)
                               ? AccessQualifier::ReadOnly
                               : AccessQualifier::WriteOnly;
  return is_contained(cast<TargetExtType>(Ty)->int_params(), Word(Wanted));
}

std::optional<Overload> Overload::fit(const OpenCLBuiltin &Row, Type *Result,
                                      ArrayRef<Type *> Types, Language In) {
  Overload Made(Row, Row.Result.Kind == SlotKind::Gen ? Result : nullptr);
  for (auto [Where, Ty] : zip(Row.slots(), Types))
    if (Where.Kind == SlotKind::Gen && !Made.Gen && !(Made.Gen = Ty))
      return std::nullopt;
  if ((Made.Gen && !Made.isWithinLimits()) ||
      !Made.fits(Row.Result, Result, In))
    return std::nullopt;

  Type *Elements = nullptr;
  for (auto [Where, Ty] : zip(Row.slots(), Types)) {
    if (Ty ? !Made.fits(Where, Ty, In)
           : !Where.isImplied() && !Where.has(Slot::Optional))
      return std::nullopt;
    if (Where.Kind != SlotKind::Elements)
      continue;
    if (Elements && Elements != Ty)
      return std::nullopt;
    Elements = Ty;
  }
  return Made;
}

OperationCode Overload::code(bool IsUnsigned) const {
  if (Gen && Gen->isFPOrFPVectorTy())
    return Row->Does.Float;
  return IsUnsigned ? Row->Does.Unsigned : Row->Does.Signed;
}

bool Overload::isWithinLimits() const {
  if (!isNumeric(Gen) || !code(false))
    return false;
  unsigned Lanes = lanesOf(Gen), Width = Gen->getScalarSizeInBits();
  return !(Row->has(OpenCLBuiltin::Scalar) && Lanes > 1) &&
         !(Row->has(OpenCLBuiltin::Vector) && Lanes == 1) &&
         !(Row->has(OpenCLBuiltin::UpToFourLanes) && Lanes > 4) &&
         !(Row->has(OpenCLBuiltin::FromThreeLanes) && Lanes < 3) &&
         !(Row->has(OpenCLBuiltin::UpTo32Bits) && Width > 32) &&
         !(Row->has(OpenCLBuiltin::From32Bits) && Width < 32);
}

bool Overload::fits(Slot Where, Type *Ty, Language In) const {
  switch (Where.Kind) {
  case SlotKind::Void:
    return Ty->isVoidTy();
  case SlotKind::Bool:
    return Ty->isIntegerTy(1);
  case SlotKind::Int:
    return Ty == withLanes(Type::getInt32Ty(Ty->getContext()), Where.Value);
  case SlotKind::Long:
    return Ty->isIntegerTy(64);
  case SlotKind::Size:
    return Ty->isIntegerTy(32) || Ty->isIntegerTy(64);
  case SlotKind::Opaque:
    return fitsOpaque(Where, Ty);
  case SlotKind::Unchecked:
    return true;
  case SlotKind::Gen:
    return Ty == Gen;
  case SlotKind::GenOrScalar:
    return Ty == Gen || Ty == Gen->getScalarType();
  case SlotKind::Element:
    return Ty == Gen->getScalarType();
  case SlotKind::Elements:
    return Ty->isVectorTy() && isNumeric(Ty) && lanesOf(Ty) != 3 &&
           lanesOf(Gen) != 3 && Ty->getScalarType() == Gen->getScalarType();
  case SlotKind::Bits:
    return Ty == integersLike(Gen, Gen->getScalarSizeInBits());
  case SlotKind::Doubled:
    return Ty == integersLike(Gen, 2 * Gen->getScalarSizeInBits());
  case SlotKind::Ints:
    return Ty == integersLike(Gen, 32);
  case SlotKind::IntsOrScalar:
    return Ty == integersLike(Gen, 32) || Ty->isIntegerTy(32);
  case SlotKind::Shorts:
    return Ty == integersLike(Gen, 16);
  case SlotKind::Truth:
  case SlotKind::Relation:
    return Ty == typeIn(In, Where, Ty);
  default:
    return Where.isPointer() && fitsPointer(Where, Ty);
  }
}

Type *Overload::pointeeOf(Slot Where, LLVMContext &Context) const {
  switch (Where.Kind) {
  case SlotKind::GenPointer:
    return Gen;
  case SlotKind::ElementPointer:
    return Gen->getScalarType();
  case SlotKind::IntsPointer:
    return integersLike(Gen, 32);
  case SlotKind::HalfPointer:
    return Type::getHalfTy(Context);
  case SlotKind::EventPointer:
    return getOpaqueType(Context, Op::TypeEvent);
  case SlotKind::DeviceEventPointer:
    return getOpaqueType(Context, Op::TypeDeviceEvent);
  default:
    return Type::getInt8Ty(Context);
  }
}

Type *Overload::typeIn(Language In, Slot Where, Type *Given) const {
  LLVMContext &Context = Given->getContext();
  if (Where.isPointer())
    return TypedPointerType::get(pointeeOf(Where, Context),
                                 Given->getPointerAddressSpace());
  switch (Where.Kind) {
  case SlotKind::GenOrScalar:
    return Gen;
  case SlotKind::IntsOrScalar:
    return integersLike(Gen, 32);
  case SlotKind::Truth:
    return Type::getIntNTy(Context, In == Language::SPIRV ? 1 : 32);
  case SlotKind::Relation:
    return integersLike(Gen, In == Language::SPIRV ? 1
                             : Gen->isVectorTy()   ? Gen->getScalarSizeInBits()
                                                   : 32);
  default:
    return Given;
  }
}

Value *convertTruth(IRBuilderBase &B, Value *V, Type *To) {
  Type *From = V->getType();
  if (From == To || !From->isIntOrIntVectorTy())
    return V;
  if (To->isIntOrIntVectorTy(1))
    return B.CreateIsNotNull(V);
  if (!From->isIntOrIntVectorTy(1))
    return V;
  return B.CreateIntCast(V, To, /*isSigned=*/To->isVectorTy());
}

} // namespace SPIRV
