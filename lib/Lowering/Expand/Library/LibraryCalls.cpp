//===- LibraryCalls.cpp - Defines the library functions that are called ---===//
//
// A compiler assumes a C library and a run time, which no device has. A
// declaration gets an internal body if both its name and its type are known.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Expand/Expansion.h"
#include "Mapping/AddressSpaces.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {

Value *definePowI(Expansion &E) {
  return E.CreateIntrinsic(E.type(), Intrinsic::powi, {E.arg(0), E.arg(1)});
}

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

bool hasShape(const Function &F, StringRef Shape, unsigned Width) {
  ArrayRef<Type *> Types = F.getFunctionType()->subtypes();
  Type *Float = Types.back();
  if (Shape.starts_with("c") && Types[0]->isVoidTy())
    return hasShape(F, "vpffff");
  auto Fits = [&](Type *Ty, char Letter) {
    switch (Letter) {
    case 'v':
      return Ty->isVoidTy();
    case 'i':
      return Ty->isIntegerTy();
    case 'n':
      return Ty->isIntegerTy(Width);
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
      return *enumNamed<OpenCLStd>(Name);
  return std::nullopt;
}

/// An ABI passes a complex number in memory, as a vector, or as its two parts.
static bool takesComplex(const Function &F, Type *Float) {
  ArrayRef<Type *> Parameters = F.getFunctionType()->params();
  if (Parameters.size() != 1)
    return Parameters == ArrayRef({Float, Float});
  return Parameters[0] == FixedVectorType::get(Float, 2) ||
         F.getParamByValType(0) == StructType::get(Float, Float);
}

bool hasLibraryShape(const Function &F, const ExpansionRule &Rule,
                     StepContext) {
  return hasShape(F, Rule.Shape);
}

/// A library that is linked later may be more exact, and may have a heap.
static bool hasNoLibrary(const Function &F, StepContext Step) {
  return Step.Legal.WholeProgram && !F.isVarArg();
}

bool isOperatorDelete(const Function &F, const ExpansionRule &,
                      StepContext Step) {
  return hasNoLibrary(F, Step) && F.getReturnType()->isVoidTy();
}

bool isMathFunction(const Function &F, const ExpansionRule &,
                    StepContext Step) {
  return hasNoLibrary(F, Step) && mathOperation(F);
}

Value *defineMathFunction(Expansion &E) {
  return E.builtin(*mathOperation(E.callee()), E.type(),
                   SmallVector<Value *>(make_pointer_range(E.callee().args())));
}

bool isPolarPart(const Function &F, const ExpansionRule &, StepContext Step) {
  Type *Float = F.getReturnType();
  return hasNoLibrary(F, Step) &&
         (F.getName().ends_with("f") ? Float->isFloatTy()
                                     : Float->isDoubleTy()) &&
         takesComplex(F, Float);
}

Value *definePolarPart(Expansion &E) {
  Value *Whole = E.arg(0);
  if (Whole->getType()->isPointerTy())
    Whole = E.CreateAlignedLoad(FixedVectorType::get(E.type(), 2), Whole,
                                E.layout().getABITypeAlign(E.type()));
  SmallVector<Value *, 2> Parts;
  for (unsigned Part : {1, 0})
    Parts.push_back(E.size() == 2 ? E.arg(Part)
                                  : E.CreateExtractElement(Whole, Part));
  return E.builtin(E.callee().getName().starts_with("cabs") ? OpenCLStd::Hypot
                                                            : OpenCLStd::Atan2,
                   E.type(), Parts);
}

} // namespace SPIRV
