//===- BuiltinDeclarations.cpp - Declares and calls builtins --------------===//

#include "Mapping/Calls/BuiltinDeclarations.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;

namespace SPIRV {

static Type *withoutPointee(Type *Ty) {
  if (auto *Typed = dyn_cast<TypedPointerType>(Ty))
    return PointerType::get(Ty->getContext(), Typed->getAddressSpace());
  return Ty;
}

static FunctionType *functionTypeOf(const BuiltinName &Builtin, Type *Result,
                                    ArrayRef<Type *> TypedParameters) {
  SmallVector<Type *, 8> Parameters;
  if (Builtin.ReturnsInMemory) {
    Parameters.push_back(
        PointerType::get(Result->getContext(), Builtin.ResultSpace));
    Result = Type::getVoidTy(Result->getContext());
  }
  size_t Ellipsis = Builtin.Signature.find('.');
  bool IsVariadic = Ellipsis != StringRef::npos;
  if (IsVariadic)
    TypedParameters = TypedParameters.take_front(
        Builtin.Signature.take_front(Ellipsis).count(','));
  append_range(Parameters, map_range(TypedParameters, withoutPointee));
  return FunctionType::get(withoutPointee(Result), Parameters, IsVariadic);
}

static void addAttributes(Function &F, const BuiltinName &Builtin,
                          Type *Result) {
  F.setCallingConv(CallingConv::SPIR_FUNC);
  AttrBuilder Attributes(F.getContext());
  Attributes.addAttribute(Attribute::NoUnwind);
  if (Builtin.Does == Effects::Convergent) {
    Attributes.addAttribute(Attribute::Convergent);
  } else if (Builtin.Does != Effects::Any) {
    MemoryEffects Memory = Builtin.Does == Effects::None
                               ? MemoryEffects::none()
                               : MemoryEffects::readOnly();
    if (Builtin.ReturnsInMemory)
      Memory |= MemoryEffects::argMemOnly();
    Attributes.addAttribute(Attribute::WillReturn).addMemoryAttr(Memory);
  }
  F.addFnAttrs(Attributes);
  if (Builtin.ReturnsInMemory)
    F.addParamAttr(0, Attribute::getWithStructRetType(F.getContext(), Result));
}

/// A function with a body is the user's own, whatever its name.
static Function *findOrCreate(Module &M, const BuiltinName &Builtin,
                              Type *Result, ArrayRef<Type *> TypedParameters) {
  FunctionType *Ty = functionTypeOf(Builtin, Result, TypedParameters);
  std::string Stem = Builtin.IsMangled
                         ? mangleBuiltin(Builtin.Name, TypedParameters,
                                         Builtin.Signature, Builtin.Spelling)
                         : Builtin.Name.str();
  // Past a few numbers, a second declaration costs less than the search.
  constexpr unsigned MostProbes = 32;
  std::string Name = Stem;
  for (unsigned Number = 1; Number <= MostProbes && M.getNamedValue(Name);
       Name = (Stem + "." + Twine(Number++)).str()) {
    Function *F = M.getFunction(Name);
    if (F && F->isDeclaration() && F->getFunctionType() == Ty &&
        is_contained({CallingConv::SPIR_FUNC, CallingConv::C},
                     F->getCallingConv()) &&
        (!Builtin.ReturnsInMemory || F->getParamStructRetType(0) == Result))
      return F;
  }
  Function *F = Function::Create(Ty, Function::ExternalLinkage, 0, Name, &M);
  addAttributes(*F, Builtin, Result);
  return F;
}

Function *BuiltinDeclarations::declare(const BuiltinName &Builtin, Type *Result,
                                       ArrayRef<Type *> TypedParameters) {
  // Types are unique, so their addresses stand for them.
  auto BytesOf = [](ArrayRef<Type *> Types) {
    return StringRef(reinterpret_cast<const char *>(Types.data()),
                     Types.size() * sizeof(void *));
  };
  char Form[] = {')', char(Builtin.Spelling), Builtin.IsMangled,
                 Builtin.ReturnsInMemory};
  SmallString<160> Key(Builtin.Name);
  Key += '(';
  Key += Builtin.Signature;
  Key += StringRef(Form, sizeof(Form));
  Key += BytesOf(Result);
  Key += BytesOf(TypedParameters);
  WeakVH &Declaration = Known[Key];
  if (!Declaration)
    Declaration = findOrCreate(M, Builtin, Result, TypedParameters);
  return cast<Function>(Declaration);
}

CallInst *BuiltinDeclarations::call(IRBuilderBase &B,
                                    const BuiltinName &Builtin, Type *Result,
                                    ArrayRef<TypedValue> Arguments) {
  SmallVector<Value *, 8> Values;
  SmallVector<Type *, 8> Types;
  for (const TypedValue &Argument : Arguments) {
    Values.push_back(Argument.V);
    Types.push_back(Argument.Ty);
  }
  Function *Callee = declare(
      Builtin, Result, ArrayRef(Types).drop_front(Builtin.ReturnsInMemory));
  return call(B, *Callee, Values);
}

CallInst *BuiltinDeclarations::call(IRBuilderBase &B, Function &Callee,
                                    ArrayRef<Value *> Arguments) {
  CallInst *Call = B.CreateCall(&Callee, Arguments);
  Call->setCallingConv(Callee.getCallingConv());
  // Hints are left to the callee, as LLVM's verifier is slow on a call that has
  // any attribute. Convergence and the attributes of parameters must hold
  // whatever a linker puts in the callee's place.
  if (Callee.isConvergent() || Callee.getAttributes().getNumAttrSets() > 1)
    Call->setAttributes(Callee.getAttributes());
  return Call;
}

} // namespace SPIRV
