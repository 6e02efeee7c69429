//===- FriendlyCalls.cpp - Any instruction as a __spirv_ call -------------===//

#include "Mapping/Calls/FriendlyCalls.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Calls/CallForms.h"
#include "Mapping/Calls/FriendlyNames.h"
#include "Mapping/Extensions/ArbitraryPrecision.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// The index is the FPRoundingMode.
constexpr StringLiteral RoundingSuffixes[] = {"rte", "rtz", "rtp", "rtn"};
/// Suffixes that only repeat what the types say.
constexpr StringLiteral VariantSuffixes[] = {
    "1D", "2D", "3D", "read", "write", "ToGlobal", "ToLocal", "ToPrivate"};

using NameBuffer = SmallString<96>;

std::string resultSuffix(Type *Result, bool IsUnsigned) {
  Type *Scalar = Result->getScalarType();
  if (Scalar->isBFloatTy() && Result->isVectorTy())
    return resultSuffix(Scalar, false) +
           utostr(cast<FixedVectorType>(Result)->getNumElements());
  if (Scalar->isIntegerTy() ||
      (Scalar->isFloatingPointTy() && !Scalar->isBFloatTy()))
    return openCLTypeName(Result, IsUnsigned);
  return mangleType(sourceFromType(Result, "", Dialect::Friendly));
}

StringRef variantSuffix(Op Opcode, Type *Result, ArrayRef<Type *> Parameters) {
  if (Opcode == Op::BuildNDRange && !Parameters.empty()) {
    auto *Sizes = dyn_cast<ArrayType>(Parameters.front());
    return !Sizes ? "_1D" : Sizes->getNumElements() == 2 ? "_2D" : "_3D";
  }
  if (auto *Pipe = dyn_cast<TargetExtType>(Result);
      Pipe && Opcode == Op::CreatePipeFromPipeStorage)
    return is_contained(Pipe->int_params(), Word(AccessQualifier::WriteOnly))
               ? "_write"
               : "_read";
  if (Opcode != Op::GenericCastToPtrExplicit)
    return "";
  SourceType Pointer = sourceFromType(Result, "", Dialect::Friendly);
  unsigned Space = Pointer.Pointers.empty() ? 0 : Pointer.Pointers[0].Space;
  return Space == AddressSpace::Global  ? "_ToGlobal"
         : Space == AddressSpace::Local ? "_ToLocal"
                                        : "_ToPrivate";
}

/// The result refers to \p Name.
BuiltinName nameCall(const Operation &What, const CallForm &Form, Type *Result,
                     ArrayRef<Type *> Parameters, NameBuffer &Name) {
  Name.append({FriendlyPrefix,
               What.isExtended()   ? "ocl_"
               : What.IsGLSL       ? "glsl_"
               : What.isVariable() ? "BuiltIn"
                                   : "",
               What.token().name(),
               variantSuffix(What.Opcode, Result, Parameters)});
  // The operand of nan does not tell half from bfloat.
  bool IsBFloatNan = What.isExtended() && What.Number == Word(OpenCLStd::Nan) &&
                     Result->getScalarType()->isBFloatTy();
  if (Form.HasSuffix || IsBFloatNan)
    Name.append({"_R", resultSuffix(Result, Form.ReturnsUnsigned)});
  if (What.IsSaturated)
    Name += "_sat";
  if (What.Rounding && Word(*What.Rounding) < std::size(RoundingSuffixes))
    Name.append({"_", RoundingSuffixes[Word(*What.Rounding)]});
  return {Name,
          Form.Signature,
          Form.Does,
          Dialect::Friendly,
          /*IsMangled=*/true,
          /*ReturnsInMemory=*/Result->isStructTy(),
          Form.ResultSpace};
}

/// Returns the position of the Image Operands mask, if \p Opcode has one.
std::optional<size_t> imageOperandsIndex(Op Opcode) {
  if (Opcode == Op::ImageRead || Opcode == Op::ImageSampleExplicitLod)
    return 2;
  if (Opcode == Op::ImageWrite)
    return 3;
  return std::nullopt;
}

bool hasUnsignedTexel(const OperationCall &Call) {
  std::optional<size_t> Index = imageOperandsIndex(Call.What.Opcode);
  if (!Index || *Index >= Call.Arguments.size())
    return false;
  auto *Mask = dyn_cast<ConstantInt>(Call.Arguments[*Index].V);
  return Mask && (Mask->getLimitedValue() & ImageOperands::ZeroExtend);
}

bool isBoolVector(const Type *Ty) {
  return Ty->isVectorTy() && Ty->isIntOrIntVectorTy(1);
}

AllocaInst *createSlot(IRBuilderBase &B, Type *Ty) {
  BasicBlock &Entry = B.GetInsertBlock()->getParent()->getEntryBlock();
  return IRBuilder<>(&Entry, Entry.begin()).CreateAlloca(Ty, 0U);
}

/// Parses the suffixes that follow a token's name, such as "Ruint_sat".
bool parseSuffixes(StringRef Suffixes, FriendlyName &Parsed) {
  // A mangled result type has underscores of its own.
  bool IsInResultType = false;
  for (StringRef Suffix : split(Suffixes, '_')) {
    const StringLiteral *Rounding = find(RoundingSuffixes, Suffix);
    if (Suffix == "sat") {
      Parsed.What.IsSaturated = true;
    } else if (Rounding != std::end(RoundingSuffixes)) {
      Parsed.What.Rounding = FPRoundingMode(Rounding - RoundingSuffixes);
    } else if (!IsInResultType && Suffix.consume_front("R")) {
      IsInResultType = true;
      Parsed.ReturnsUnsigned = Suffix.starts_with("u");
    } else if (!IsInResultType && !Suffix.empty() &&
               !is_contained(VariantSuffixes, Suffix)) {
      return false;
    }
  }
  return true;
}

} // namespace

const Token &Operation::token() const {
  if (IsGLSL)
    return tokenOf(GLSLStd(Number));
  if (isExtended())
    return tokenOf(OpenCLStd(Number));
  return isVariable() ? tokenOf(BuiltIn(Number)) : tokenOf(Opcode);
}

Value *emitFriendlyCall(IRBuilderBase &B, BuiltinDeclarations &Declarations,
                        const OperationCall &Call) {
  CallForm Form = callFormOf(Call.What);
  Form.HasByteBools &= Declarations.Bools == BoolVectors::AsBytes;
  if (hasUnsignedTexel(Call)) {
    Form.ReturnsUnsigned = true;
    if (Call.What.Opcode == Op::ImageWrite)
      Form.Signature = ",,u";
  }
  Type *Result = Call.Result;
  if (Form.HasByteBools && isBoolVector(Result))
    Result = Result->getWithNewBitWidth(8);

  SmallVector<TypedValue, 8> Arguments;
  SmallVector<Type *, 8> Types;
  if (Result->isStructTy())
    Arguments.push_back(B.CreateAddrSpaceCast(createSlot(B, Result),
                                              B.getPtrTy(Form.ResultSpace)));
  for (TypedValue Argument : Call.Arguments) {
    if (Form.HasByteBools && isBoolVector(Argument.Ty))
      Argument = B.CreateSExt(Argument.V, Argument.Ty->getWithNewBitWidth(8));
    Arguments.push_back(Argument);
    Types.push_back(Argument.Ty);
  }

  NameBuffer Name;
  Value *Returned = Declarations.call(
      B, nameCall(Call.What, Form, Result, Types, Name), Result, Arguments);
  if (Result->isStructTy())
    return B.CreateLoad(Result, Arguments.front().V);
  return Result == Call.Result ? Returned
                               : B.CreateTrunc(Returned, Call.Result);
}

Function *declareFriendly(BuiltinDeclarations &Declarations,
                          const Operation &What, Type *Result,
                          ArrayRef<Type *> TypedParameters) {
  CallForm Form = callFormOf(What);
  std::optional<size_t> Mask = imageOperandsIndex(What.Opcode);
  if (Result->isStructTy() || (Mask && *Mask < TypedParameters.size()) ||
      (Form.HasByteBools &&
       (isBoolVector(Result) || any_of(TypedParameters, isBoolVector))))
    return nullptr;
  NameBuffer Name;
  return Declarations.declare(
      nameCall(What, Form, Result, TypedParameters, Name), Result,
      TypedParameters);
}

std::optional<FriendlyName> parseFriendlyName(StringRef Name) {
  Name = Name.starts_with("_Z") ? mangledIdentifier(Name)
                                : Name.take_front(Name.find('.'));
  if (std::optional<Op> Opcode = parseArbitraryPrecisionName(Name))
    return FriendlyName{*Opcode};
  if (!Name.consume_front(FriendlyPrefix))
    return std::nullopt;
  if (Name.consume_front("BuiltIn")) {
    if (std::optional<BuiltIn> Variable = enumNamed<BuiltIn>(Name))
      return FriendlyName{*Variable};
    return std::nullopt;
  }

  if (Name.consume_front("glsl_")) {
    if (std::optional<GLSLStd> Instruction = enumNamed<GLSLStd>(Name))
      return FriendlyName{*Instruction};
    return std::nullopt;
  }

  bool IsExtended = Name.consume_front("ocl_");
  StringRef Stem = Name.take_front(Name.find(IsExtended ? "_R" : "_"));
  std::optional<FriendlyName> Parsed;
  if (IsExtended) {
    if (auto Instruction = enumNamed<OpenCLStd>(Stem.rtrim('_')))
      Parsed = FriendlyName{*Instruction};
  } else if (std::optional<Op> Opcode = enumNamed<Op>(Stem);
             Opcode && Opcode != Op::ExtInst && Opcode != Op::Variable) {
    Parsed = FriendlyName{*Opcode};
  }
  if (Parsed && parseSuffixes(Name.drop_front(Stem.size()), *Parsed))
    return Parsed;
  return std::nullopt;
}

Effects effectsOf(const Operation &What) { return callFormOf(What).Does; }

} // namespace SPIRV
