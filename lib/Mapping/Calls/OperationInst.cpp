//===- OperationInst.cpp - A __spirv_ call, by what it does ---------------===//

#include "Mapping/Calls/OperationInst.h"
#include "Mapping/OpaqueTypes.h"

using namespace llvm;

namespace SPIRV {

std::optional<Operation> OperationInst::declaredBy(const GlobalValue *Symbol) {
  if (Symbol && Symbol->isDeclaration())
    if (std::optional<FriendlyName> Name = parseFriendlyName(Symbol->getName()))
      return Name->What;
  return std::nullopt;
}

std::optional<OperationInst> OperationInst::match(const Value *V) {
  if (const auto *Call = dyn_cast<CallInst>(V))
    if (std::optional<Operation> What = declaredBy(Call->getCalledFunction()))
      return OperationInst(*Call, *What);
  return std::nullopt;
}

/// Whether \p Spec can stand for several arguments, as a mask does whose bits
/// have operands of their own.
static bool isOpenEnded(OperandSpec Spec) {
  return Spec.Count == Quantifier::Variadic ||
         (is_contained({OperandCategory::BitEnum, OperandCategory::ValueEnum},
                       categoryOf(Spec.Kind)) &&
          any_of(tokensOf(Spec.Kind), [](const Token &Enumerant) {
            return !Enumerant.operands().empty();
          }));
}

bool OperationInst::fitsGrammar() const {
  size_t Count = operands().size();
  if (What.isVariable())
    return Count <= 1;
  ArrayRef<OperandSpec> Specs = What.token().operands();
  size_t Required = count_if(
      Specs, [](OperandSpec Spec) { return Spec.Count == Quantifier::One; });
  return Count >= Required &&
         (Count <= Specs.size() || any_of(Specs, isOpenEnded));
}

Value *OperationInst::operandOf(OperandKind Kind) const {
  for (auto [Spec, Operand] : zip(What.token().operands(), operands()))
    if (Spec.Kind == Kind)
      return Operand;
  return nullptr;
}

std::optional<bool> OperationInst::isResultUnsigned() const {
  StringRef Name = Call->getCalledOperand()->getName();
  if (auto Parsed = parseFriendlyName(Name); Parsed && Name.contains("_R"))
    return Parsed->ReturnsUnsigned;
  if (auto Returned = demangleResult(Call->getContext(), Name))
    return Returned->IsUnsigned;
  return std::nullopt;
}

std::optional<bool> OperationInst::isOperandUnsigned(unsigned At) const {
  auto Parameters = demangleParameters(Call->getContext(),
                                       Call->getCalledOperand()->getName());
  if (Parameters && At < Parameters->size())
    return (*Parameters)[At].IsUnsigned;
  return std::nullopt;
}

std::optional<Operation> OperationCache::declaredBy(const GlobalValue &Symbol) {
  if (!Symbol.isDeclaration())
    return std::nullopt;
  auto [Entry, IsNew] = Known.try_emplace(Symbol.getName());
  if (IsNew)
    Entry->second = OperationInst::declaredBy(&Symbol);
  return Entry->second;
}

static Type *corePointee(const Operation &What, unsigned At, Type *Result,
                         function_ref<Type *(unsigned)> TypeOf) {
  LLVMContext &Context = Result->getContext();
  auto Opaque = [&](Op Opcode) { return getOpaqueType(Context, Opcode); };
  switch (What.Opcode) {
  case Op::AtomicFlagClear:
  case Op::AtomicFlagTestAndSet:
    return Type::getInt32Ty(Context);
  case Op::AtomicStore:
    return At == 0 ? TypeOf(3) : nullptr;
  case Op::Store:
  case Op::PredicatedStoreINTEL:
    return TypeOf(1);
  case Op::Load:
  case Op::PredicatedLoadINTEL:
    return Result;
  case Op::GroupWaitEvents:
    return Opaque(Op::TypeEvent);
  case Op::EnqueueMarker:
    return At == 2 || At == 3 ? Opaque(Op::TypeDeviceEvent) : nullptr;
  case Op::EnqueueKernel:
    return At == 4 || At == 5 ? Opaque(Op::TypeDeviceEvent) : nullptr;
  default:
    return What.token().Class == InstClass::Atomic && At == 0 ? Result
                                                              : nullptr;
  }
}

static Type *extendedPointee(const Operation &What, unsigned At, Type *Result,
                             function_ref<Type *(unsigned)> TypeOf) {
  LLVMContext &Context = Result->getContext();
  switch (OpenCLStd(What.Number)) {
  case OpenCLStd::Fract:
  case OpenCLStd::Modf:
  case OpenCLStd::Sincos:
    return Result;
  case OpenCLStd::Frexp:
  case OpenCLStd::LgammaR:
  case OpenCLStd::Remquo:
    return Result->getWithNewType(Type::getInt32Ty(Context));
  case OpenCLStd::Vloadn:
    return Result->getScalarType();
  case OpenCLStd::Vstoren:
    return TypeOf(0)->getScalarType();
  case OpenCLStd::Printf:
    return At == 0 ? Type::getInt8Ty(Context) : nullptr;
  default:
    return What.token().name().contains("_half") ? Type::getHalfTy(Context)
                                                 : nullptr;
  }
}

Type *specifiedPointee(const Operation &What, unsigned At, Type *Result,
                       function_ref<Type *(unsigned)> TypeOf) {
  return (What.isExtended() ? extendedPointee : corePointee)(What, At, Result,
                                                             TypeOf);
}

} // namespace SPIRV
