//===- LibraryCalls.cpp - Defines the library functions that are called ---===//
//
// A compiler assumes a C library and a run time, which no device has. A
// declaration gets an internal body if both its name and its type are known.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Expand/Library/Library.h"
#include "Lowering/Import/Import.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Calls/FriendlyCalls.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

static Value *definePowI(LibraryBody &B) {
  return B.CreateIntrinsic(B.F.getReturnType(), Intrinsic::powi,
                           {B.arg(0), B.arg(1)});
}

namespace {

struct LibraryFunction {
  StringLiteral Name;
  /// The result and then each parameter: void, an integer, a pointer, a float,
  /// or a complex number, which may be returned through a pointer.
  StringLiteral Shape;
  BodyBuilder *Build;
};

} // namespace

static constexpr LibraryFunction Library[] = {
    {"memcmp", "ippi", defineMemCmp},
    {"bcmp", "ippi", defineMemCmp},
    {"memchr", "ppii", defineMemChr},
    {"memcpy", "pppi", defineMemCpy},
    {"memmove", "pppi", defineMemMove},
    {"memset", "ppii", defineMemSet},
    {"strlen", "ip", defineStrLen},
    {"strnlen", "ipi", defineStrLen},
    {"strcmp", "ipp", defineStrCmp},
    {"strncmp", "ippi", defineStrCmp},
    {"strchr", "ppi", defineStrChr},
    {"strcpy", "ppp", defineStrCpy},
    {"stpcpy", "ppp", defineStpCpy},
    {"__mulhc3", "cffff", defineComplexProduct},
    {"__mulsc3", "cffff", defineComplexProduct},
    {"__muldc3", "cffff", defineComplexProduct},
    {"__divhc3", "cffff", defineComplexQuotient},
    {"__divsc3", "cffff", defineComplexQuotient},
    {"__divdc3", "cffff", defineComplexQuotient},
    {"__powisf2", "ffi", definePowI},
    {"__powidf2", "ffi", definePowI}};

/// The functions of <math.h> that OpenCL.std has under the same name, by shape.
static constexpr std::pair<StringLiteral, StringLiteral> MathFunctions[] = {
    {"ff", "acos acosh asin asinh atan atanh cbrt ceil cos cosh erf erfc exp "
           "exp10 exp2 expm1 fabs floor lgamma log log10 log1p log2 logb rint "
           "round sin sinh sqrt tan tanh tgamma trunc"},
    {"fff", "atan2 copysign fdim fmax fmin fmod hypot nextafter pow remainder"},
    {"ffff", "fma"},
    {"ffi", "ldexp"},
    {"ffp", "frexp modf"},
    {"fffp", "remquo"},
    {"if", "ilogb"}};

static bool hasShape(const Function &F, StringRef Shape) {
  ArrayRef<Type *> Types = F.getFunctionType()->subtypes();
  Type *Float = Types.back();
  if (Shape.front() == 'c' && Types[0]->isVoidTy())
    return hasShape(F, "vpffff");
  auto Fits = [&](Type *Ty, char Letter) {
    switch (Letter) {
    case 'v':
      return Ty->isVoidTy();
    case 'i':
      return Ty->isIntegerTy();
    case 'p':
      return Ty->isPointerTy();
    case 'f':
      return Ty->isFloatingPointTy() && Ty->getScalarSizeInBits() <= 64 &&
             (Ty == Float || Float->isIntegerTy(32));
    default:
      return Float->isFloatingPointTy() &&
             (Ty == StructType::get(Float, Float) ||
              Ty == FixedVectorType::get(Float, 2));
    }
  };
  return !F.isVarArg() && Types.size() == Shape.size() &&
         std::equal(Types.begin(), Types.end(), Shape.begin(), Fits);
}

static bool isWritable(const Type *Ty) {
  return Ty->isPointerTy() &&
         is_contained<unsigned>({AddressSpace::Private, AddressSpace::Generic},
                                Ty->getPointerAddressSpace());
}

static std::optional<Operation> mathOperation(const Function &F) {
  StringRef Name = F.getName();
  if (F.isVarArg() || F.arg_empty())
    return std::nullopt;
  Type *Float = F.getArg(0)->getType();
  if (!Float->isDoubleTy() && !(Float->isFloatTy() && Name.consume_back("f")))
    return std::nullopt;
  // The radix is two, so scalbn is the same as ldexp.
  if (Name == "scalbn")
    Name = "ldexp";
  std::string Shape;
  for (Type *Ty : F.getFunctionType()->subtypes())
    Shape += Ty == Float           ? 'f'
             : Ty->isIntegerTy(32) ? 'i'
             : isWritable(Ty)      ? 'p'
                                   : '?';
  for (auto [Known, Names] : MathFunctions)
    if (Known == Shape && is_contained(split(Names, ' '), Name))
      return parseFriendlyName(("__spirv_ocl_" + Name).str())->What;
  return std::nullopt;
}

static void define(Function &F, function_ref<BodyBuilder> Build) {
  LibraryBody B(F);
  if (Value *Result = Build(B))
    B.CreateRet(Result);
  else
    B.CreateRetVoid();
  F.setLinkage(GlobalValue::InternalLinkage);
  F.setSubprogram(nullptr);
}

/// An ABI passes a complex number in memory, as a vector, or as its two parts.
static bool takesComplex(const Function &F, Type *Float) {
  ArrayRef<Type *> Parameters = F.getFunctionType()->params();
  if (Parameters.size() != 1)
    return Parameters == ArrayRef({Float, Float});
  return Parameters[0] == FixedVectorType::get(Float, 2) ||
         F.getParamByValType(0) == StructType::get(Float, Float);
}

/// Defines \p F if it is cabs or carg.
static void definePolarPart(Function &F, BuiltinDeclarations &Builtins) {
  Type *Float = F.getReturnType();
  StringRef Name = F.getName();
  if (!Float->isDoubleTy() && !(Float->isFloatTy() && Name.consume_back("f")))
    return;
  if ((Name != "cabs" && Name != "carg") || !takesComplex(F, Float))
    return;
  define(F, [&](LibraryBody &B) {
    OperationCall Call{
        Name == "cabs" ? OpenCLStd::Hypot : OpenCLStd::Atan2, Float, {}};
    Value *Whole = B.arg(0);
    if (Whole->getType()->isPointerTy())
      Whole = B.CreateAlignedLoad(FixedVectorType::get(Float, 2), Whole,
                                  F.getDataLayout().getABITypeAlign(Float));
    for (unsigned Part : {1, 0})
      Call.Arguments.push_back(F.arg_size() == 2
                                   ? B.arg(Part)
                                   : B.CreateExtractElement(Whole, Part));
    return emitFriendlyCall(B, Builtins, Call);
  });
}

/// Every virtual destructor names operator delete, though nothing is allocated.
static bool isOperatorDelete(const Function &F) {
  return F.getReturnType()->isVoidTy() && (F.getName().starts_with("_ZdlPv") ||
                                           F.getName().starts_with("_ZdaPv"));
}

void defineLibraryFunctions(Module &M, StepContext Context) {
  for (const LibraryFunction &Row : Library)
    if (Function *F = M.getFunction(Row.Name);
        F && F->isDeclaration() && !F->use_empty() && hasShape(*F, Row.Shape))
      define(*F, Row.Build);
  // A library that is linked later may be more exact, and may have a heap.
  if (!Context.Legal.WholeProgram)
    return;

  for (Function &F : M) {
    if (!F.isDeclaration() || F.use_empty() || F.isVarArg())
      continue;
    if (isOperatorDelete(F))
      define(F, [](LibraryBody &) -> Value * { return nullptr; });
    else if (std::optional<Operation> Math = mathOperation(F))
      define(F, [&](LibraryBody &B) {
        OperationCall Call{*Math, F.getReturnType(), {}};
        for (Argument &Parameter : F.args())
          Call.Arguments.push_back(&Parameter);
        return emitFriendlyCall(B, Context.Builtins, Call);
      });
    else
      definePolarPart(F, Context.Builtins);
  }
}

} // namespace SPIRV
