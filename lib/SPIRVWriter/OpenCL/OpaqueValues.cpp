//===- OpaqueValues.cpp - Images and samplers in older IR -----------------===//

#include "SPIRVWriter/OpenCL/OpaqueValues.h"
#include "IR/Editing.h"
#include "IR/LLVMCompat.h"
#include "Mapping/Calls/FriendlyNames.h"
#include "Mapping/OpaqueTypes.h"
#include "Mapping/OpenCL/AvcNames.h"
#include "SPIRVWriter/OpenCL/BuiltinCall.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV {
namespace {

bool isSampler(const Type *Ty) { return opaqueOpcodeOf(Ty) == Op::TypeSampler; }

bool canHold(const Type *Old, const Type *Opaque) {
  return Old->isPointerTy() || (Old->isIntegerTy() && isSampler(Opaque));
}

StringRef argumentNote(const Argument &Parameter, StringRef Kind) {
  const MDNode *Notes = Parameter.getParent()->getMetadata(Kind);
  if (!Notes || Parameter.getArgNo() >= Notes->getNumOperands())
    return {};
  const auto *Note =
      dyn_cast_if_present<MDString>(Notes->getOperand(Parameter.getArgNo()));
  return Note ? Note->getString() : "";
}

Type *typeFromMetadata(const Argument &Parameter) {
  StringRef Name = argumentNote(Parameter, "kernel_arg_base_type");
  if (Name == "sampler_t")
    return getOpaqueType(Parameter.getContext(), Op::TypeSampler);
  if (!Name.starts_with("image") || !Name.consume_back("_t"))
    return nullptr;
  StringRef Access = argumentNote(Parameter, "kernel_arg_access_qual");
  return imageFromOpenCLName(Parameter.getContext(),
                             (Name + (Access == "write_only"   ? "_wo"
                                      : Access == "read_write" ? "_rw"
                                                               : "_ro"))
                                 .str());
}

bool manglesOpaqueType(StringRef Name) {
  for (size_t At = Name.find("ocl_"); At != StringRef::npos;
       At = Name.find("ocl_", At + 1))
    if (At > 0 && isDigit(Name[At - 1]))
      return true;
  return false;
}

/// Returns the opaque result type that the name of \p F implies, or null.
Type *opaqueResultOf(const Function &F) {
  StringRef Name = F.getName();
  if (Name.starts_with("_Z"))
    Name = mangledIdentifier(Name);
  if (Name.consume_front("intel_sub_group_avc_")) {
    std::optional<Op> Result = avcResultType(Name);
    return Result ? getOpaqueType(F.getContext(), *Result) : nullptr;
  }
  for (const OpenCLBuiltin &Row : allOpenCLBuiltins())
    if (Row.Result.Kind == SlotKind::Opaque && matchName(Row.Name, Name))
      return getOpaqueType(F.getContext(), Op(Row.Result.Value));
  return nullptr;
}

template <typename Callable>
void dropStaleAttributes(Callable &Owner, FunctionType *Ty) {
  Owner.removeRetAttrs(compat::attributesUnfitFor(Ty->getReturnType()));
  for (auto [Index, Parameter] : enumerate(Ty->params()))
    Owner.removeParamAttrs(Index, compat::attributesUnfitFor(Parameter));
}

/// Spreads each known type along everything that passes a value on unchanged,
/// and then changes the types in place.
class Retyper {
public:
  Retyper(llvm::Module &M, Reporter &Report) : M(M), Report(Report) {}

  void run();

private:
  void seedFromDeclaration(Function &F);
  void assign(Value *V, Type *Ty);
  void assignOperand(Use &U, Type *Ty);
  void assignContents(Value *Address, Type *Ty);
  void assignResult(Function &F, Type *Ty);
  void spread();
  void followDefinition(Value *V, Type *Ty);
  void followUse(Use &U, Type *Ty);
  void refuse(const Value *Where, const Type *Ty);

  Value *materialize(Use &U, Type *Ty);
  void retypeFunction(Function &F, SymbolReplacer &Symbols);
  void retypeCall(CallInst &Call);

  llvm::Module &M;
  Reporter &Report;
  bool HasFailed = false;
  MapVector<Value *, Type *> Values;
  /// How many of the values have been followed.
  size_t Followed = 0;
  /// Operands that are constants, or a sampler's bits in constant memory.
  MapVector<Use *, Type *> Literals;
  MapVector<AllocaInst *, Type *> Slots;
  MapVector<Function *, Type *> Results;
  SetVector<CallInst *> Calls;
  DenseMap<std::pair<Function *, FunctionType *>, Function *> Redeclared;
};

void Retyper::refuse(const Value *Where, const Type *Ty) {
  HasFailed = true;
  Report.error(Where, "a value that stands for " + printed(*Ty) +
                          " is also used as a pointer or a number; give it "
                          "that type");
}

void Retyper::assign(Value *V, Type *Ty) {
  if (!isa<TargetExtType>(V->getType()))
    Values.insert({V, Ty});
}

void Retyper::assignOperand(Use &U, Type *Ty) {
  if (isa<TargetExtType>(U->getType()))
    return;
  if (auto *Call = dyn_cast<CallInst>(U.getUser()))
    Calls.insert(Call);
  auto *Load = dyn_cast<LoadInst>(U);
  bool IsBitsInMemory = Load && U->getType()->isIntegerTy() &&
                        !isa<AllocaInst>(Load->getPointerOperand());
  if (!isa<Constant>(U) && !IsBitsInMemory)
    return assign(U, Ty);
  Literals.insert({&U, Ty});
  if (!(isSampler(Ty) && U->getType()->isIntegerTy()) &&
      !isa<UndefValue, ConstantPointerNull>(U))
    refuse(U.getUser(), Ty);
}

/// Retypes only allocas. Other memory keeps its type, which has the same size.
void Retyper::assignContents(Value *Address, Type *Ty) {
  auto *Slot = dyn_cast<AllocaInst>(Address);
  if (!Slot || !canHold(Slot->getAllocatedType(), Ty) ||
      !Slots.insert({Slot, Ty}).second)
    return;
  for (User *U : Slot->users()) {
    if (isa<LoadInst>(U))
      assign(U, Ty);
    else if (isa<StoreInst>(U) && U->getOperand(1) == Slot)
      assignOperand(U->getOperandUse(0), Ty);
  }
}

void Retyper::assignResult(Function &F, Type *Ty) {
  if (!Results.insert({&F, Ty}).second)
    return;
  for (CallInst *Call : directCalls(F))
    assign(Call, Ty);
  for (BasicBlock &Block : F)
    if (auto *Return = dyn_cast<ReturnInst>(Block.getTerminator()))
      assignOperand(Return->getOperandUse(0), Ty);
}

void Retyper::followDefinition(Value *V, Type *Ty) {
  auto *Call = dyn_cast<CallInst>(V);
  if (auto *Parameter = dyn_cast<Argument>(V)) {
    for (CallInst *Caller : directCalls(*Parameter->getParent()))
      assignOperand(Caller->getArgOperandUse(Parameter->getArgNo()), Ty);
  } else if (auto *Load = dyn_cast<LoadInst>(V); Load && !Load->isAtomic()) {
    assignContents(Load->getPointerOperand(), Ty);
  } else if (isa<PHINode, SelectInst, FreezeInst>(V)) {
    for (Use &U : drop_begin(cast<User>(V)->operands(), isa<SelectInst>(V)))
      assignOperand(U, Ty);
  } else if (Call && Call->getCalledFunction() && !Call->getIntrinsicID()) {
    Calls.insert(Call);
    assignResult(*Call->getCalledFunction(), Ty);
  } else {
    refuse(V, Ty);
  }
}

void Retyper::followUse(Use &U, Type *Ty) {
  auto *I = cast<Instruction>(U.getUser());
  auto *Call = dyn_cast<CallInst>(I);
  Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  if (isa<PHINode, SelectInst, FreezeInst>(I)) {
    assign(I, Ty);
  } else if (isa<StoreInst>(I) && U.getOperandNo() == 0 && !I->isAtomic()) {
    assignContents(I->getOperand(1), Ty);
  } else if (isa<ReturnInst>(I)) {
    assignResult(*I->getFunction(), Ty);
  } else if (Callee && !Callee->isIntrinsic() &&
             U.getOperandNo() < Callee->arg_size()) {
    Calls.insert(Call);
    if (!Callee->isDeclaration())
      assign(Callee->getArg(U.getOperandNo()), Ty);
    else if (opaqueOpcodeOf(Ty) == Op::TypeImage &&
             mangledIdentifier(Callee->getName()) ==
                 friendlyName("SampledImage"))
      assign(Call, rewrapImage(*cast<TargetExtType>(Ty), Op::TypeSampledImage));
  } else {
    refuse(I, Ty);
  }
}

void Retyper::spread() {
  for (; Followed < Values.size() && !HasFailed; ++Followed) {
    auto [V, Ty] = *(Values.begin() + Followed);
    if (!canHold(V->getType(), Ty))
      return refuse(V, Ty);
    followDefinition(V, Ty);
    for (Use &U : V->uses())
      followUse(U, Ty);
  }
}

void Retyper::seedFromDeclaration(Function &F) {
  if (Type *Result =
          F.getReturnType()->isPointerTy() ? opaqueResultOf(F) : nullptr)
    assignResult(F, Result);
  if (!manglesOpaqueType(F.getName()))
    return;
  auto Parameters = demangleParameters(M.getContext(), F.getName());
  if (!Parameters || Parameters->size() != F.arg_size())
    return;
  for (auto [Parameter, Source] : zip(F.args(), *Parameters)) {
    Type *Ty = typeFromSource(M.getContext(), Source);
    if (Ty && isa<TargetExtType>(Ty) && canHold(Parameter.getType(), Ty))
      for (CallInst *Call : directCalls(F))
        assignOperand(Call->getArgOperandUse(Parameter.getArgNo()), Ty);
  }
}

Value *Retyper::materialize(Use &U, Type *Ty) {
  if (isa<UndefValue>(U))
    return PoisonValue::get(Ty);
  if (isa<ConstantPointerNull>(U))
    return cast<TargetExtType>(Ty)->hasProperty(TargetExtType::HasZeroInit)
               ? Constant::getNullValue(Ty)
               : PoisonValue::get(Ty);
  auto *Place = cast<Instruction>(U.getUser());
  if (auto *Phi = dyn_cast<PHINode>(Place))
    Place = Phi->getIncomingBlock(U)->getTerminator();
  IRBuilder<> B(Place);
  BuiltinName Initializer{SamplerInitializerName, "", Effects::None,
                          Dialect::OpenCL, /*IsMangled=*/false};
  return BuiltinDeclarations(M).call(B, Initializer, Ty,
                                     {B.CreateZExtOrTrunc(U, B.getInt32Ty())});
}

/// The arguments of \p F have their new types already.
void Retyper::retypeFunction(Function &F, SymbolReplacer &Symbols) {
  SmallVector<Type *> Parameters;
  for (const Argument &Parameter : F.args())
    Parameters.push_back(Parameter.getType());
  Type *Result = Results.lookup(&F);
  auto *Ty = FunctionType::get(Result ? Result : F.getReturnType(), Parameters,
                               F.isVarArg());
  if (Ty != F.getFunctionType())
    dropStaleAttributes(*retype(F, Ty, Symbols), Ty);
}

/// Calls of one declaration may differ, as in the access to an image.
void Retyper::retypeCall(CallInst &Call) {
  FunctionType *Old = Call.getFunctionType();
  SmallVector<Type *> Parameters;
  for (unsigned Index = 0; Index < Old->getNumParams(); ++Index)
    Parameters.push_back(Call.getArgOperand(Index)->getType());
  auto *Ty = FunctionType::get(Call.getType(), Parameters, Old->isVarArg());
  auto *Callee = cast<Function>(Call.getCalledOperand());
  if (Callee->isDeclaration()) {
    Function *&New = Redeclared[{Callee, Ty}];
    if (!New) {
      New = Function::Create(Ty, Callee->getLinkage(),
                             Callee->getAddressSpace(), Callee->getName(), &M);
      New->copyAttributesFrom(Callee);
      dropStaleAttributes(*New, Ty);
    }
    Call.setCalledOperand(New);
    if (Callee->use_empty())
      New->takeName(Callee);
  }
  Call.mutateFunctionType(Ty);
  dropStaleAttributes(Call, Ty);
}

void Retyper::run() {
  // Metadata goes first: the oldest mangled names do not tell the access.
  for (Function &F : M)
    if (F.getCallingConv() == CallingConv::SPIR_KERNEL && !F.isDeclaration())
      for (Argument &Parameter : F.args())
        if (Type *Ty = typeFromMetadata(Parameter);
            Ty && canHold(Parameter.getType(), Ty))
          assign(&Parameter, Ty);
  spread();
  for (Function &F : M)
    if (F.isDeclaration() && !F.isIntrinsic())
      seedFromDeclaration(F);
  spread();
  if (HasFailed || (Values.empty() && Literals.empty()))
    return;

  for (auto [U, Ty] : Literals)
    U->set(materialize(*U, Ty));
  for (auto [V, Ty] : Values) {
    V->mutateType(Ty);
    if (auto *Load = dyn_cast<LoadInst>(V))
      Load->dropUnknownNonDebugMetadata();
  }
  for (auto [Slot, Ty] : Slots)
    Slot->setAllocatedType(Ty);
  for (CallInst *Call : Calls)
    retypeCall(*Call);
  SymbolReplacer Symbols;
  for (Function &F : make_early_inc_range(M)) {
    if (!F.isDeclaration())
      retypeFunction(F, Symbols);
    else if (!F.hasName() && F.use_empty())
      F.eraseFromParent();
  }
  Symbols.replaceAndErase();
}

} // namespace

void retypeOpaqueValues(llvm::Module &M, Reporter &Report) {
  Retyper(M, Report).run();
}

} // namespace SPIRV
