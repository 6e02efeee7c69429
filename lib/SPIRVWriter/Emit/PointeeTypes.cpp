//===- PointeeTypes.cpp - Guesses what opaque pointers point to -----------===//

#include "SPIRVWriter/Emit/PointeeTypes.h"

#include "IR/Metadata.h"
#include "Mapping/Linking/LinkedIR.h"
#include "Mapping/Mangling/Signature.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// Looks at a few of a pointer's uses for a type that it is accessed as.
class UseScan {
public:
  Type *pointeeOf(const Value &Pointer) {
    for (const Use &U : Pointer.uses()) {
      if (!spend())
        break;
      if (Type *Found = pointeeAt(U))
        return Found;
    }
    return nullptr;
  }

  /// Finds the pointee of the pointers that are loaded from \p Slot.
  Type *pointeeOfContents(const AllocaInst &Slot) {
    for (const User *Next : Slot.users()) {
      if (!spend())
        break;
      if (isa<LoadInst>(Next) && Next->getType()->isPointerTy())
        if (Type *Found = pointeeOf(*Next))
          return Found;
    }
    return nullptr;
  }

private:
  bool spend() { return Budget && Budget--; }

  Type *pointeeAt(const Use &U) {
    const User *Next = U.getUser();
    if (isa<LoadInst>(Next))
      return Next->getType();
    if (const auto *Store = dyn_cast<StoreInst>(Next)) {
      if (U.getOperandNo() == StoreInst::getPointerOperandIndex())
        return Store->getValueOperand()->getType();
      const auto *Slot = dyn_cast<AllocaInst>(Store->getPointerOperand());
      return Slot ? pointeeOfContents(*Slot) : nullptr;
    }
    if (const auto *GEP = dyn_cast<GetElementPtrInst>(Next)) {
      // The optimizer uses i8 offsets whatever the pointee is.
      Type *Element = GEP->getSourceElementType();
      return Element->isIntegerTy(8) ? nullptr : Element;
    }
    if (isa<AddrSpaceCastInst, PHINode, SelectInst>(Next))
      return pointeeOf(*Next);
    if (const auto *Call = dyn_cast<CallInst>(Next))
      if (const Function *Callee = Call->getCalledFunction();
          Callee && U.getOperandNo() < Callee->arg_size())
        return pointeeOf(*Callee->getArg(U.getOperandNo()));
    return nullptr;
  }

  /// This limit keeps the whole inference linear, and its recursion shallow.
  unsigned Budget = 24;
};

Type *pointerTo(Type *Pointee, Type *Pointer) {
  return Pointee && Pointee->isSized()
             ? TypedPointerType::get(Pointee, Pointer->getPointerAddressSpace())
             : Pointer;
}

/// Returns the scalar or vector in "float*", "uint4*" or clang's spelling of a
/// pointer to a vector.
Type *pointeeNamed(LLVMContext &Context, StringRef Name) {
  if (!Name.consume_back("*"))
    return nullptr;
  StringRef Scalar = Name.take_while(isAlpha);
  StringRef Rest = Name.drop_front(Scalar.size());
  Scalar.consume_front("u");
  Type *Element = StringSwitch<Type *>(Scalar)
                      .Case("char", Type::getInt8Ty(Context))
                      .Case("short", Type::getInt16Ty(Context))
                      .Case("int", Type::getInt32Ty(Context))
                      .Case("long", Type::getInt64Ty(Context))
                      .Case("half", Type::getHalfTy(Context))
                      .Case("float", Type::getFloatTy(Context))
                      .Case("double", Type::getDoubleTy(Context))
                      .Default(nullptr);
  if (!Element || Rest.empty())
    return Element;
  if (Rest.consume_front(" __attribute__((ext_vector_type("))
    Rest = Rest.rtrim(')');
  unsigned Lanes = 0;
  if (Rest.getAsInteger(10, Lanes) ||
      !is_contained({2U, 3U, 4U, 8U, 16U}, Lanes))
    return nullptr;
  return FixedVectorType::get(Element, Lanes);
}

/// Returns true if the innermost pointee of \p Ty needs no SPIR-V extension.
bool isPlain(Type *Ty) {
  while (auto *Typed = dyn_cast<TypedPointerType>(Ty))
    Ty = Typed->getElementType();
  if (auto *Vector = dyn_cast<FixedVectorType>(Ty))
    if (!is_contained({2U, 3U, 4U, 8U, 16U}, Vector->getNumElements()))
      return false;
  Ty = Ty->getScalarType();
  return isa<TargetExtType>(Ty) ||
         ((Ty->isIntegerTy() || Ty->isIEEELikeFPTy()) && !Ty->isBFloatTy() &&
          is_contained({8U, 16U, 32U, 64U}, Ty->getScalarSizeInBits()));
}

} // namespace

SmallVector<Type *> mangledParameterTypes(const Function &F,
                                          bool TakesAnyWidth) {
  SmallVector<Type *> Types(F.arg_size());
  if (none_of(F.getFunctionType()->params(),
              [](Type *Ty) { return Ty->isPointerTy(); }))
    return Types;
  auto Sources = demangleParameters(F.getContext(), F.getName());
  // The name omits the slot for a result, and the object of a method.
  size_t First = F.hasParamAttribute(0, Attribute::StructRet);
  if (!Sources || First + Sources->size() != Types.size())
    return Types;
  for (auto [At, Source] : enumerate(*Sources)) {
    Type *Actual = F.getArg(First + At)->getType();
    auto *Named = dyn_cast_if_present<TypedPointerType>(
        typeFromSource(F.getContext(), Source));
    if (Named && Actual->isPointerTy() &&
        (isPlain(Named) ||
         (TakesAnyWidth && Named->getElementType()->isIntegerTy() &&
          !Named->getElementType()->isIntegerTy(1))))
      Types[First + At] = TypedPointerType::get(
          Named->getElementType(), Actual->getPointerAddressSpace());
  }
  return Types;
}

SmallVector<Type *> inferParameterTypes(const Function &F) {
  bool IsKernel = F.getCallingConv() == CallingConv::SPIR_KERNEL;
  bool IsLinked = F.isDeclaration() || !(IsKernel || F.hasLocalLinkage());
  SmallVector<Type *> Types =
      IsLinked ? mangledParameterTypes(F) : SmallVector<Type *>(F.arg_size());
  // An indirect call knows no more than the types of its arguments.
  bool MayGuess = !IsLinked && (IsKernel || !F.hasAddressTaken());
  const MDNode *BaseTypes =
      IsKernel ? F.getMetadata("kernel_arg_base_type") : nullptr;
  const MDNode *Given = IsKernel ? F.getMetadata(LinkedIR::Pointees) : nullptr;

  for (const Argument &Parameter : F.args()) {
    Type *&Inferred = Types[Parameter.getArgNo()];
    Type *Pointee = Parameter.getPointeeInMemoryValueType();
    if (Inferred && !Pointee)
      continue;
    Inferred = Parameter.getType();
    if (!Inferred->isPointerTy())
      continue;
    if (const Constant *Example = constantAt(Given, Parameter.getArgNo());
        Example && !Pointee)
      Pointee = Example->getType();
    if (!Pointee && MayGuess)
      Pointee =
          pointeeNamed(F.getContext(), textAt(BaseTypes, Parameter.getArgNo()));
    if (!Pointee && MayGuess)
      Pointee = UseScan().pointeeOf(Parameter);
    Inferred = pointerTo(Pointee, Inferred);
  }
  return Types;
}

Type *inferAllocatedType(const AllocaInst &Slot) {
  Type *Held = Slot.getAllocatedType();
  return Held->isPointerTy()
             ? pointerTo(UseScan().pointeeOfContents(Slot), Held)
             : Held;
}

} // namespace SPIRV
