//===- Signature.cpp - Between LLVM's types and source types --------------===//

#include "Mapping/Mangling/Signature.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Calls/FriendlyNames.h"
#include "Mapping/OpaqueTypes.h"
#include "Mapping/OpenCL/AvcNames.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;

namespace SPIRV {
namespace {

constexpr StringLiteral AvcPrefix = "ocl_intel_sub_group_";

/// Most opaque types have only a __spirv_ name, and are mangled as global
/// pointers. These rows are the exceptions.
struct OpaqueName {
  Op Opcode;
  StringLiteral InOpenCL;
  unsigned Space;
};

constexpr OpaqueName OpaqueNames[] = {
    {Op::TypeSampler, "ocl_sampler", AddressSpace::Constant},
    {Op::TypeEvent, "ocl_event", AddressSpace::Private},
    {Op::TypeDeviceEvent, "ocl_clkevent", AddressSpace::Private},
    {Op::TypeQueue, "ocl_queue", AddressSpace::Private},
    {Op::TypeReserveId, "ocl_reserveid", AddressSpace::Private},
    {Op::TypePipe, "ocl_pipe", AddressSpace::Global}};

const OpaqueName *findOpaqueName(const Type *Ty) {
  std::optional<Op> Opcode = opaqueOpcodeOf(Ty);
  for (const OpaqueName &Row : OpaqueNames)
    if (Row.Opcode == Opcode)
      return &Row;
  return nullptr;
}

bool isAvc(const TargetExtType &Ty) {
  return Ty.getName().starts_with("spirv.Avc");
}

/// Returns an empty string if OpenCL C has no such type.
std::string openCLOpaqueName(const TargetExtType &Ty) {
  if (const OpaqueName *Row = findOpaqueName(&Ty))
    return Row->InOpenCL.str();
  if (isAvc(Ty)) {
    StringRef Stem = Ty.getName().split('.').second;
    Stem.consume_back("INTEL");
    return (AvcPrefix + convertToSnakeFromCamelCase(Stem) + "_t").str();
  }
  std::optional<ImageShape> Image = ImageShape::of(&Ty);
  if (!Image || opaqueOpcodeOf(&Ty) != Op::TypeImage)
    return {};
  static constexpr const char *Accesses[] = {"_ro", "_wo", "_rw"};
  return "ocl_" + Image->openCLStem() + Accesses[Word(Image->Access)];
}

void nameOpaque(const TargetExtType &Ty, Dialect Spelling, SourceType &Source) {
  if (Spelling == Dialect::OpenCL)
    Source.Name = openCLOpaqueName(Ty);
  if (!Source.Name.empty())
    return;
  Source.Name = friendlyOpaqueName(Ty);
  unsigned Space = isAvc(Ty) ? AddressSpace::Private : AddressSpace::Global;
  if (const OpaqueName *Row = findOpaqueName(&Ty))
    Space = Row->Space;
  Source.Pointers.push_back({Space});
}

void nameStruct(const StructType &Ty, SourceType &Source) {
  StringRef Name = Ty.hasName() ? Ty.getName() : "structtype";
  if (!Source.Pointers.empty() && Name.consume_front(AvcStructPrefix)) {
    Source.Pointers.pop_back();
    Source.Name = (AvcPrefix + Name).str();
    return;
  }
  Name.consume_front("struct.");
  Source.Name = Name;
}

/// Moves the pointers around \p Ty to \p Source. Arrays decay, as in C.
Type *stripPointers(Type *Ty, SourceType &Source) {
  while (true) {
    if (auto *Typed = dyn_cast<TypedPointerType>(Ty)) {
      Source.Pointers.push_back({Typed->getAddressSpace()});
      Ty = Typed->getElementType();
    } else if (Ty->isPointerTy()) {
      Source.Pointers.push_back({Ty->getPointerAddressSpace()});
      Ty = Type::getInt8Ty(Ty->getContext());
    } else if (Ty->isArrayTy()) {
      if (Source.Pointers.empty())
        Source.Pointers.emplace_back();
      Ty = Ty->getArrayElementType();
    } else {
      return Ty;
    }
  }
}

Type *opaqueFromOpenCLName(LLVMContext &Context, StringRef Name) {
  // The name of a pipe does not tell its access.
  for (const OpaqueName &Row : OpaqueNames)
    if (Row.InOpenCL == Name && Row.Opcode != Op::TypePipe)
      return getOpaqueType(Context, Row.Opcode);
  if (Name.consume_front(AvcPrefix) && Name.consume_back("_t"))
    return opaqueFromFriendlyName(
        Context,
        friendlyName(convertToCamelFromSnakeCase(Name, true) + "INTEL"));
  return Name.consume_front("ocl_") ? imageFromOpenCLName(Context, Name)
                                    : nullptr;
}

} // namespace

SourceType sourceFromType(Type *Ty, StringRef Entry, Dialect Spelling) {
  SourceType Source;
  Source.IsBlock = Entry.contains('b');
  Source.Name = Entry.contains('o')   ? "memory_order"
                : Entry.contains('s') ? "memory_scope"
                : Entry.contains('n') ? "ndrange_t"
                                      : "";
  if (Source.IsBlock || !Source.Name.empty())
    return Source;

  Ty = stripPointers(Ty, Source);
  for (SourceType::Pointer &Level : Source.Pointers)
    Level.IsPrivate =
        Spelling == Dialect::OpenCL && Level.Space == AddressSpace::Private;
  if (!Source.Pointers.empty()) {
    Source.Pointers.front().IsConst = Entry.contains('K');
    Source.Pointers.front().IsVolatile = Entry.contains('V');
    Source.IsAtomic = Entry.contains('A');
    if (Entry.contains('v')) {
      Source.Pointers.truncate(1);
      Ty = Type::getVoidTy(Ty->getContext());
    }
  }
  Source.IsUnsigned = Entry.contains('u') && Ty->isIntOrIntVectorTy();
  if (auto *Opaque = dyn_cast<TargetExtType>(Ty))
    nameOpaque(*Opaque, Spelling, Source);
  else if (auto *Struct = dyn_cast<StructType>(Ty))
    nameStruct(*Struct, Source);
  else if (Ty->isFunctionTy()) // Consumers expect a pointer to int.
    Source.Base = Type::getInt32Ty(Ty->getContext());
  else if (Ty->isIntOrIntVectorTy() &&
           !is_contained({1U, 8U, 16U, 64U}, Ty->getScalarSizeInBits()))
    Source.Base = Ty->getWithNewBitWidth(32); // Also for widths that C lacks.
  else
    Source.Base = Ty;
  return Source;
}

std::string mangleBuiltin(StringRef Name, ArrayRef<Type *> Types,
                          StringRef Signature, Dialect Spelling) {
  SmallVector<SourceType, 4> Parameters;
  bool IsVariadic = Signature.contains('.');
  StringRef Entry;
  for (Type *Ty : Types) {
    if (!Entry.contains('*'))
      std::tie(Entry, Signature) = Signature.split(',');
    if (Entry.contains('.'))
      break;
    Parameters.push_back(sourceFromType(Ty, Entry, Spelling));
  }
  return mangle(Name, Parameters, IsVariadic);
}

Type *typeFromSource(LLVMContext &Context, const SourceType &Source) {
  ArrayRef<SourceType::Pointer> Pointers = Source.Pointers;
  StringRef Name = Source.Name;
  Type *Ty = Source.Base;
  if (Name.starts_with(FriendlyPrefix) && !Pointers.empty()) {
    Ty = opaqueFromFriendlyName(Context, Name);
    Pointers = Pointers.drop_back();
  } else if (Name == "memory_order" || Name == "memory_scope") {
    Ty = Type::getInt32Ty(Context);
  } else if (!Name.empty()) {
    Ty = opaqueFromOpenCLName(Context, Name);
  }
  if (!Ty)
    return nullptr;
  if (Ty->isVoidTy() && !Pointers.empty())
    Ty = Type::getInt8Ty(Context);
  for (const SourceType::Pointer &Level : reverse(Pointers))
    Ty = TypedPointerType::get(Ty, Level.Space);
  return Ty;
}

static std::string scalarName(const Type *Ty, bool IsUnsigned) {
  if (!Ty->isIntegerTy())
    return Ty->isHalfTy()     ? "half"
           : Ty->isBFloatTy() ? "bfloat16"
           : Ty->isFloatTy()  ? "float"
           : Ty->isDoubleTy() ? "double"
                              : "void";
  std::string Sign = IsUnsigned ? "u" : "";
  switch (unsigned Width = Ty->getIntegerBitWidth()) {
  case 1:
    return "bool";
  case 8:
    return Sign + "char";
  case 16:
    return Sign + "short";
  case 32:
    return Sign + "int";
  case 64:
    return Sign + "long";
  default:
    return Sign + "i" + utostr(Width);
  }
}

std::string openCLTypeName(const Type *Ty, bool IsUnsigned) {
  std::string Name = scalarName(Ty->getScalarType(), IsUnsigned);
  if (const auto *Vector = dyn_cast<FixedVectorType>(Ty))
    Name += utostr(Vector->getNumElements());
  return Name;
}

} // namespace SPIRV
