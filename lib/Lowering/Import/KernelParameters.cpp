//===- KernelParameters.cpp - Parameters that a host can set --------------===//
//
// A host passes numbers, vectors, structs and buffers (OpenCL SPIR-V
// Environment, "Kernel Arguments"). Any other parameter becomes the one of
// those that has the same bytes, and the kernel converts it back.
//
//===----------------------------------------------------------------------===//

#include "IR/Metadata.h"
#include "Lowering/Import/Import.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Calls/OperationInst.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace SPIRV {

static bool isPointerIn(const Type *Ty, unsigned Space) {
  return Ty->isPointerTy() && Ty->getPointerAddressSpace() == Space;
}

/// Returns the pointee of a byval or byref parameter, and null for any other.
static Type *copiedType(const Argument &Parameter) {
  return Parameter.hasByRefAttr() ? Parameter.getParamByRefType()
                                  : Parameter.getParamByValType();
}

/// Device-side enqueue passes a block's kernel a generic pointer.
static bool isLaunchedByHost(Function &F) {
  if (!isKernel(F) || F.isDeclaration())
    return false;
  bool IsEnqueued = false;
  forEachHolder(F, [&](User &Holder) {
    IsEnqueued |= OperationInst::match(&Holder).has_value();
  });
  return !IsEnqueued;
}

/// OpenCL C that was compiled for a CPU has one address space, so only the
/// metadata tells a local parameter from a buffer.
static unsigned spaceOfBuffer(const Argument &Parameter) {
  const MDNode *Spaces =
      Parameter.getParent()->getMetadata("kernel_arg_addr_space");
  return wordAt(Spaces, Parameter.getArgNo()) == AddressSpace::Local
             ? AddressSpace::Local
             : AddressSpace::Global;
}

static bool holdsPrivatePointer(Type *Whole) {
  SmallSetVector<Type *, 8> Parts;
  Parts.insert(Whole);
  for (size_t At = 0; At < Parts.size(); ++At)
    Parts.insert(Parts[At]->subtype_begin(), Parts[At]->subtype_end());
  return any_of(
      Parts, [](Type *Ty) { return isPointerIn(Ty, AddressSpace::Private); });
}

bool kernelsTakeFlatPointers(Module &M) {
  // In these languages, a member in address space 0 is a function's address.
  bool HasAddressSpaces = M.getNamedMetadata("opencl.ocl.version") ||
                          M.getNamedMetadata("opencl.spir.version") ||
                          M.getNamedMetadata("spirv.Source");
  auto IsFlat = [&](const Argument &Parameter) {
    Type *Copied = copiedType(Parameter), *Ty = Parameter.getType();
    if (Parameter.use_empty())
      return false;
    if (!Copied && Ty->isPointerTy())
      return isPointerIn(Ty, AddressSpace::Private);
    return !HasAddressSpaces && holdsPrivatePointer(Copied ? Copied : Ty);
  };
  return any_of(M, [&](Function &F) {
    return isLaunchedByHost(F) && any_of(F.args(), IsFlat);
  });
}

namespace {

struct Passing {
  Type *Ty;
  /// This is the type for byval, or null.
  Type *Copied;

  bool matches(const Argument &Parameter) const {
    return Ty == Parameter.getType() && Copied == Parameter.getParamByValType();
  }
};

class KernelRetyper {
public:
  explicit KernelRetyper(Module &M)
      : Context(M.getContext()), Layout(M.getDataLayout()) {}

  void run(Module &M) {
    for (Function &F : M)
      if (isLaunchedByHost(F) && any_of(F.args(), [&](Argument &Parameter) {
            return !passingOf(Parameter).matches(Parameter);
          }))
        retypeKernel(F);
    Kernels.replaceAndErase();
  }

private:
  /// Returns a type with the layout of \p Ty, in which integers hold the bools.
  Type *withoutBools(Type *Ty) {
    if (Ty->isIntOrIntVectorTy(1) && !Ty->isScalableTy()) {
      unsigned Bits = Layout.getTypeAllocSizeInBits(Ty);
      if (Bits <= 64)
        return Type::getIntNTy(Context, Bits);
      return FixedVectorType::get(Type::getInt64Ty(Context), Bits / 64);
    }
    if (!Ty->isAggregateType())
      return Ty;
    if (Type *Known = Converted.lookup(Ty))
      return Known;
    SmallVector<Type *> Parts;
    for (Type *Part : Ty->subtypes())
      Parts.push_back(withoutBools(Part));
    if (ArrayRef(Parts) == Ty->subtypes())
      return Converted[Ty] = Ty;
    if (auto *Struct = dyn_cast<StructType>(Ty))
      return Converted[Ty] =
                 StructType::get(Context, Parts, Struct->isPacked());
    return Converted[Ty] = ArrayType::get(Parts[0], Ty->getArrayNumElements());
  }

  /// Drivers take byval only on a private pointer to a struct.
  Passing byValue(Type *Ty) {
    Ty = withoutBools(Ty);
    return {PointerType::get(Context, AddressSpace::Private),
            Ty->isStructTy() ? Ty : StructType::get(Ty)};
  }

  Passing passingOf(const Argument &Parameter) {
    Type *Ty = Parameter.getType(), *Copied = copiedType(Parameter);
    bool IsNoBuffer = isPointerIn(Ty, AddressSpace::Private) ||
                      isPointerIn(Ty, AddressSpace::Generic);
    if (Copied && (IsNoBuffer || Parameter.hasByRefAttr()))
      return byValue(Copied);
    if (IsNoBuffer)
      return {PointerType::get(Context, spaceOfBuffer(Parameter)), nullptr};
    if (Ty->isArrayTy() || (Ty->isStructTy() && withoutBools(Ty) != Ty))
      return byValue(Ty);
    return {withoutBools(Ty), Copied};
  }

  void setAttributes(Argument &New, const Argument &Old, Type *Copied) {
    Function &Kernel = *New.getParent();
    if (!Old.getType()->isPointerTy()) {
      Kernel.setAttributes(Kernel.getAttributes().removeParamAttributes(
          Context, New.getArgNo()));
      Kernel.removeFnAttr(Attribute::Memory);
    }
    if (Copied) {
      New.removeAttr(Attribute::ByRef);
      New.addAttr(Attribute::getWithByValType(Context, Copied));
    }
  }

  /// Updates the metadata of \p Parameter, which clGetKernelArgInfo reports.
  void describe(Argument &Parameter, Type *Original) {
    auto Set = [&](StringRef Kind, Metadata *Entry) {
      Function &Kernel = *Parameter.getParent();
      const MDNode *List = Kernel.getMetadata(Kind);
      if (!List || List->getNumOperands() != Kernel.arg_size())
        return;
      SmallVector<Metadata *> Entries(List->operands());
      Entries[Parameter.getArgNo()] = Entry;
      Kernel.setMetadata(Kind, MDNode::get(Context, Entries));
    };
    Type *Ty = Parameter.getType();
    if (Ty->isPointerTy())
      Set("kernel_arg_addr_space",
          ConstantAsMetadata::get(ConstantInt::get(
              Type::getInt32Ty(Context), Ty->getPointerAddressSpace())));
    if (Ty->isIntegerTy() && Ty != Original) {
      constexpr StringLiteral Names[] = {"uchar", "ushort", "uint", "ulong"};
      StringRef Name = Names[Log2_32(Ty->getIntegerBitWidth() / 8)];
      for (StringRef Kind : {"kernel_arg_type", "kernel_arg_base_type"})
        Set(Kind, MDString::get(Context, Name));
    }
  }

  Value *convertBack(IRBuilderBase &B, Argument &Parameter, Type *Original) {
    if (Original->isPointerTy())
      return B.CreateAddrSpaceCast(&Parameter, Original);
    if (Parameter.hasByValAttr())
      return B.CreateLoad(Original, &Parameter);
    if (Original->isIntegerTy())
      return B.CreateIsNotNull(&Parameter);
    Value *Bits = B.CreateBitCast(
        &Parameter, B.getIntNTy(Layout.getTypeSizeInBits(Parameter.getType())));
    Bits = B.CreateTrunc(Bits, B.getIntNTy(Layout.getTypeSizeInBits(Original)));
    return B.CreateBitCast(Bits, Original);
  }

  void retypeKernel(Function &Old) {
    SmallVector<Type *> Types;
    for (const Argument &Parameter : Old.args())
      Types.push_back(passingOf(Parameter).Ty);
    Function &New = *redeclareFunction(
        Old, FunctionType::get(Old.getReturnType(), Types, Old.isVarArg()));
    New.splice(New.end(), &Old);
    Kernels.add(Old, New);

    IRBuilder<> B(&New.getEntryBlock(), New.getEntryBlock().begin());
    SmallVector<WeakTrackingVH> Conversions;
    SmallSetVector<unsigned, 2> OldSpaces;
    for (auto [From, To] : zip(Old.args(), New.args())) {
      To.takeName(&From);
      Value *Given = &To;
      if (Passing How = passingOf(From); !How.matches(From)) {
        setAttributes(To, From, How.Copied);
        describe(To, From.getType());
        Given = Conversions.emplace_back(convertBack(B, To, From.getType()));
      }
      if (isa<AddrSpaceCastInst>(Given) &&
          !isPointerIn(From.getType(), AddressSpace::Private))
        OldSpaces.insert(From.getType()->getPointerAddressSpace());
      From.replaceAllUsesWith(Given);
    }
    RecursivelyDeleteTriviallyDeadInstructionsPermissive(Conversions);
    for (unsigned Space : OldSpaces)
      inferAddressSpaces(New, Space);
  }

  LLVMContext &Context;
  const DataLayout &Layout;
  DenseMap<Type *, Type *> Converted;
  SymbolReplacer Kernels;
};

} // namespace

void retypeKernelParameters(Module &M) { KernelRetyper(M).run(M); }

} // namespace SPIRV
