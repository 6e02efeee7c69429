//===- NamesFuzzer.cpp - Names of builtins, and calls of them -------------===//
//
// An input is two bytes and a name. The name is taken apart, and then declared
// with the parameters that it spells, called and translated. The first byte
// picks the result type, and the second says which arguments are constants.
//
//===----------------------------------------------------------------------===//

#include "Fuzzing.h"
#include "Mapping/Calls/FriendlyCalls.h"
#include "Mapping/OpaqueTypes.h"

#include "llvm/IR/Module.h"
#include "llvm/IR/TypedPointerType.h"
#include "llvm/IR/Verifier.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace SPIRV;

namespace {

constexpr size_t ChoiceBytes = 2;

/// Pointers are typed.
SmallVector<Type *> commonTypes(LLVMContext &C) {
  Type *Int = Type::getInt32Ty(C), *Float = Type::getFloatTy(C);
  SmallVector<Type *> Types{Type::getInt1Ty(C), getOpaqueType(C, Op::TypeEvent),
                            getOpaqueType(C, Op::TypeSampler),
                            imageFromOpenCLName(C, "image2d_ro"),
                            imageFromOpenCLName(C, "image1d_array_wo")};
  for (Type *Scalar : std::initializer_list<Type *>{
           Int, Float, Type::getInt8Ty(C), Type::getInt64Ty(C),
           Type::getHalfTy(C), Type::getDoubleTy(C)})
    Types.append({Scalar, FixedVectorType::get(Scalar, 2),
                  FixedVectorType::get(Scalar, 4)});
  for (unsigned Space = 0; Space <= 4; ++Space)
    Types.append({TypedPointerType::get(Int, Space),
                  TypedPointerType::get(Float, Space)});
  return Types;
}

Type *valueTypeOf(LLVMContext &C, Type *Ty) {
  if (auto *Typed = dyn_cast_if_present<TypedPointerType>(Ty))
    return PointerType::get(C, Typed->getAddressSpace());
  return Ty && !Ty->isVoidTy() ? Ty : Type::getInt32Ty(C);
}

void addCall(Module &M, StringRef Name, ArrayRef<Type *> Parameters,
             uint8_t ResultChoice, uint8_t Constants) {
  LLVMContext &C = M.getContext();
  SmallVector<Type *> Results(Parameters);
  for (Type *Common : commonTypes(C))
    Results.push_back(valueTypeOf(C, Common));
  Type *Result = ResultChoice >= 192 ? Type::getVoidTy(C)
                                     : Results[ResultChoice % Results.size()];
  auto *Ty = FunctionType::get(Result, Parameters, false);
  Function *Callee = Function::Create(Ty, Function::ExternalLinkage, Name, M);
  Function *Caller = Function::Create(Ty, Function::ExternalLinkage, "f", M);
  SmallVector<Value *> Arguments(make_pointer_range(Caller->args()));
  for (auto [Index, Argument] : enumerate(Arguments))
    if (Constants >> Index % 6 & 1 && Argument->getType()->isIntOrIntVectorTy())
      Argument = ConstantInt::get(Argument->getType(), Constants >> 6, false,
                                  /*ImplicitTrunc=*/true);
  IRBuilder<> B(BasicBlock::Create(C, "", Caller));
  Value *Call = B.CreateCall(Callee, Arguments);
  B.CreateRet(Result->isVoidTy() ? nullptr : Call);
}

/// Changes the identifier or a parameter, and mangles the name again.
std::string mutateName(StringRef Name, Dice &Roll) {
  LLVMContext C;
  auto Parameters = demangleParameters(C, Name);
  if (!Parameters)
    return "";
  std::string Identifier = mangledIdentifier(Name).str();
  SourceType New =
      sourceFromType(Roll.among(commonTypes(C)), Roll.oneIn(2) ? "u" : "",
                     Dialect(Roll.below(2)));
  if (Roll.oneIn(8))
    Identifier =
        "__spirv_" + Roll.among(tokensOf(OperandKind::Op)).name().str();
  else if (Roll.oneIn(16))
    Identifier = "__spirv_ocl_" +
                 Roll.among(tokensOf(OperandKind::OpenCLStd)).name().str();
  else if (Parameters->empty() || Roll.oneIn(4))
    Parameters->push_back(New);
  else if (Roll.oneIn(4))
    Parameters->pop_back();
  else
    Roll.among(*Parameters) = New;
  return mangle(Identifier, *Parameters);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  if (Size <= ChoiceBytes)
    return -1;
  StringRef Name = textOf(Data, Size).drop_front(ChoiceBytes);
  LLVMContext C;
  parseFriendlyName(Name);
  SmallVector<Type *> Parameters;
  if (auto Demangled = demangleParameters(C, Name))
    for (const SourceType &Parameter : *Demangled)
      Parameters.push_back(valueTypeOf(C, typeFromSource(C, Parameter)));
  if (Name.contains('\0') || Name.starts_with("llvm."))
    return 0;

  Module M("", C);
  M.setTargetTriple(Triple("spir64"));
  addCall(M, Name, Parameters, Data[0], Data[1]);
  if (!verifyModule(M))
    checkWriter(M, /*AllowsExtensions=*/Data[0] % 4 == 3, Data[0] / 4);
  return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *Data, size_t Size,
                                          size_t MaxSize, unsigned Seed) {
  Dice Roll(Seed);
  if (Size <= ChoiceBytes || Roll.oneIn(4))
    return LLVMFuzzerMutate(Data, Size, MaxSize);
  if (Roll.oneIn(2)) {
    Data[Roll.below(ChoiceBytes)] = Roll.below(256);
    return Size;
  }
  return ChoiceBytes +
         deliver(mutateName(textOf(Data, Size).drop_front(ChoiceBytes), Roll),
                 Data + ChoiceBytes, Size - ChoiceBytes, MaxSize - ChoiceBytes);
}
