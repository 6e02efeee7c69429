//===- Types.cpp - LLVM types to SPIR-V types -----------------------------===//

#include "SPIRVWriter/Emit/Declarations/Types.h"

#include "Mapping/AddressSpaces.h"
#include "Mapping/OpaqueTypes.h"
#include "SPIRV/Extensions/LongVector.h"
#include "SPIRV/Limits.h"
#include "SPIRV/OperandWalker.h"
#include "SPIRVWriter/Emit/Declarations/Formulas.h"
#include "SPIRVWriter/Emit/ModuleWriter.h"
#include "SPIRVWriter/Extensions/Extensions.h"

#include "llvm/IR/TypedPointerType.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace SPIRV {

TypeWriter::TypeWriter(ModuleWriter &W)
    : W(W),
      IsUntyped(W.Allowed.allowsByName(ExtensionID::SPV_KHR_untyped_pointers)) {
}

Id TypeWriter::add(Type *Ty) {
  SaveAndRestore Nested(Depth, Depth + 1);
  Id Result;
  if (Depth <= limits::TypeDepth) {
    Result = translate(Ty);
  } else {
    W.error("types are nested more than " + Twine(limits::TypeDepth) + " deep");
    Result = integer(32);
  }
  return Types[Ty] = Result;
}

Id TypeWriter::integer(unsigned Width) {
  return OpTypeInt::create(W.B, Width, W.Env.Signedness);
}

Id TypeWriter::refuse(const Type &Ty) {
  W.error("SPIR-V has no type like " + printed(Ty));
  return integer(32);
}

Id TypeWriter::translate(Type *Ty) {
  Builder &B = W.B;
  switch (Ty->getTypeID()) {
  case Type::VoidTyID:
    return OpTypeVoid::create(B);
  case Type::IntegerTyID:
    return Ty->isIntegerTy(1) ? OpTypeBool::create(B)
                              : integer(Ty->getIntegerBitWidth());
  case Type::HalfTyID:
  case Type::FloatTyID:
  case Type::DoubleTyID:
    return OpTypeFloat::create(B, Ty->getScalarSizeInBits());
  case Type::BFloatTyID:
    return OpTypeFloat::create(B, 16, FPEncoding::BFloat16KHR);
  case Type::FixedVectorTyID:
    if (IsUntyped && Ty->isPtrOrPtrVectorTy())
      return pointerLike(Ty, 0);
    return vectorOf(get(Ty->getScalarType()), *cast<FixedVectorType>(Ty));
  case Type::ArrayTyID: {
    uint64_t Length = Ty->getArrayNumElements();
    if (Length == 0)
      return refuse(*Ty);
    Id Element = get(Ty->getArrayElementType());
    return OpTypeArray::create(B, Element, writeArrayLength(W, Length));
  }
  case Type::StructTyID:
    return translateStruct(*cast<StructType>(Ty));
  case Type::PointerTyID:
    if (W.Shader)
      return integer(64);
    return pointerTo(IsUntyped ? 0 : integer(8),
                     storageOf(Ty->getPointerAddressSpace()));
  case Type::TypedPointerTyID: {
    if (W.Shader)
      return integer(64);
    auto *Typed = cast<TypedPointerType>(Ty);
    return pointerTo(IsUntyped ? 0 : get(Typed->getElementType()),
                     storageOf(Typed->getAddressSpace()));
  }
  case Type::TokenTyID:
    return B.share(Op::TypeTokenINTEL, 0, {});
  case Type::TargetExtTyID:
    return translateOpaque(*cast<TargetExtType>(Ty));
  default:
    return refuse(*Ty);
  }
}

Id TypeWriter::vectorOf(Id Element, const FixedVectorType &Shape) {
  unsigned Length = Shape.getNumElements();
  if (is_contained({2U, 3U, 4U, 8U, 16U}, Length) ||
      (W.Allowed.allows(Capability::VectorAnyINTEL) &&
       !W.Allowed.allowsByName(ExtensionID::SPV_EXT_long_vector)))
    return OpTypeVector::create(W.B, Element, Length);
  return OpTypeVectorId::create(W.B, Element, W.integer(Length));
}

Id TypeWriter::translateStruct(StructType &Struct) {
  if (Struct.isOpaque())
    return OpTypeOpaque::create(W.B, Struct.getName().split('\0').first);
  SmallVector<Id> Members;
  for (Type *Member : Struct.elements())
    Members.push_back(get(Member));
  Id Result = OpTypeStruct::create(W.B, Members);
  if (Struct.hasName())
    W.name(Result, Struct.getName());
  // A shader has structs only as values, whose layout does not matter.
  if (Struct.isPacked() && !W.Shader)
    OpDecorate::create(W.B, Result, Decoration::CPacked);
  return Result;
}

/// Checks the image parameters, which the grammar does not restrict.
static bool isSoundImage(const TargetExtType &Image) {
  enum { Depth = 1, Arrayed, Multisampled, Sampled };
  ArrayRef<unsigned> Has = Image.int_params();
  if (Image.getNumTypeParameters() != 1 || Has.size() <= Sampled)
    return false;
  Type *Texel = Image.getTypeParameter(0);
  return (Texel->isVoidTy() || Texel->isFloatingPointTy() ||
          (Texel->isIntegerTy() && !Texel->isIntegerTy(1))) &&
         Has[Depth] <= 2 && Has[Arrayed] <= 1 && Has[Multisampled] <= 1 &&
         Has[Sampled] <= (Has[Multisampled] ? 1U : 2U);
}

Id TypeWriter::translateOpaque(TargetExtType &Opaque) {
  std::optional<Op> Opcode = opaqueOpcodeOf(&Opaque);
  if (!Opcode || (*Opcode == Op::TypeImage && !isSoundImage(Opaque)))
    return refuse(Opaque);
  if (wrapsImage(*Opcode))
    return W.B.share(*Opcode, 0, {get(rewrapImage(Opaque, Op::TypeImage))});
  if (*Opcode == Op::TypeCooperativeMatrixKHR)
    return writeCooperativeMatrixType(W, Opaque);

  ArrayRef<OperandSpec> Specs = tokenOf(*Opcode).operands();
  Words Operands;
  for (Type *Parameter : Opaque.type_params()) {
    // Few drivers know the capability, and OpenCL's images state no texel type.
    if (*Opcode == Op::TypeImage && Parameter->isIntegerTy(64) &&
        !W.Allowed.allowsByName(ExtensionID::SPV_EXT_shader_image_int64))
      Parameter = Type::getVoidTy(W.Context);
    Operands.add(get(Parameter));
  }
  for (unsigned Parameter : Opaque.int_params()) {
    bool IsId = Operands.size() < Specs.size() &&
                categoryOf(Specs[Operands.size()].Kind) == OperandCategory::Id;
    Operands.add(IsId ? W.integer(Parameter) : Parameter);
  }
  // The access qualifier is optional in the grammar, but OpenCL requires it
  // (OpenCL SPIR-V Environment, Validation Rules).
  if (*Opcode == Op::TypeImage && Operands.size() + 1 == Specs.size() &&
      !W.Shader)
    Operands.add(AccessQualifier::ReadOnly);
  if (errorToBool(walkOperands(Specs, Operands, [](Operand) {})))
    return refuse(Opaque);
  return W.B.share(*Opcode, 0, Operands);
}

StorageClass TypeWriter::storageOf(unsigned Space) {
  std::optional<StorageClass> Storage = W.Env.storageClassOf(Space);
  if (!Storage) {
    W.error("address space " + Twine(Space) + " has no storage class");
    return StorageClass::CrossWorkgroup;
  }
  if (Space == AddressSpace::Code && !W.Opts.shouldEmitFunctionPtrAddrSpace())
    return StorageClass::Function;
  // These two storage classes only name parts of global memory.
  bool IsHint =
      Space == AddressSpace::GlobalDevice || Space == AddressSpace::GlobalHost;
  return IsHint && !W.Allowed.allows(*Storage) ? StorageClass::CrossWorkgroup
                                               : *Storage;
}

Id TypeWriter::pointerTo(Id Pointee, StorageClass Storage) {
  Id &Known = Pointers[{Pointee, Word(Storage)}];
  if (!Known)
    Known = IsUntyped ? OpTypePointer::createUntyped(W.B, Storage)
                      : OpTypePointer::create(W.B, Storage, Pointee);
  return Known;
}

Id TypeWriter::pointerLike(Type *Pointer, Id Pointee) {
  auto *Vector = dyn_cast<FixedVectorType>(Pointer);
  if (!Vector)
    return pointerTo(Pointee, storageOf(Pointer->getPointerAddressSpace()));
  // A vector cannot hold untyped pointers (SPV_INTEL_masked_gather_scatter).
  if (!Pointee)
    Pointee = integer(8);
  return vectorOf(typedPointerLike(Pointer, Pointee), *Vector);
}

Id TypeWriter::typedPointerLike(Type *Pointer, Id Pointee) {
  return OpTypePointer::create(
      W.B, storageOf(Pointer->getPointerAddressSpace()), Pointee);
}

Id TypeWriter::pointeeOf(Id Type) const {
  const auto *Pointer = W.Out.find<OpTypePointer>(W.Out.scalarTypeOf(Type));
  return Pointer ? Pointer->pointee() : 0;
}

} // namespace SPIRV
