//===- Origins.cpp - Which image or sampler a value is --------------------===//

#include "Lowering/Shader/Builtins/Images/Origins.h"

#include "Mapping/AddressSpaces.h"
#include "Mapping/Calls/OperationInst.h"
#include "Mapping/OpaqueTypes.h"
#include "Mapping/OpenCL/Texels.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/CFG.h"

using namespace llvm;

namespace SPIRV {

static constexpr unsigned SamplerShift = 32;

static bool is(const Value *V, Op TypeOpcode) {
  return V->getType()->isTargetExtTy() &&
         opaqueOpcodeOf(V->getType()) == TypeOpcode;
}

static bool isResource(const Value *V) {
  return is(V, Op::TypeImage) || is(V, Op::TypeSampler) ||
         is(V, Op::TypeSampledImage);
}

/// The numbers mean nothing to the host, or to another kernel.
static bool isKernelsOwn(const Value *Pointer) {
  const Value *Object = getUnderlyingObject(Pointer);
  return !isa<Argument>(Object) &&
         is_contained({AddressSpace::Private, AddressSpace::Generic},
                      Object->getType()->getPointerAddressSpace());
}

Value *Candidates::branch(IRBuilderBase &B,
                          function_ref<Value *(const Origin &)> Use) const {
  if (Origins.size() == 1)
    return Use(Origins.front());
  Value *Number =
      B.CreateTrunc(AreSamplers ? B.CreateLShr(Numbers, SamplerShift) : Numbers,
                    B.getInt32Ty());
  Instruction *Next = &*B.GetInsertPoint();
  BasicBlock *Head = Next->getParent(), *After = Head->splitBasicBlock(Next);
  Head->getTerminator()->eraseFromParent();
  B.SetInsertPoint(Head);
  SwitchInst *Switch = B.CreateSwitch(Number, After);
  SmallVector<std::pair<Value *, BasicBlock *>> Results;
  for (const Origin &Candidate : Origins) {
    auto *Case =
        BasicBlock::Create(B.getContext(), "", Head->getParent(), After);
    if (Results.empty())
      Switch->setDefaultDest(Case);
    else
      Switch->addCase(B.getInt32(Candidate.Number), Case);
    B.SetInsertPoint(Case);
    B.SetInsertPoint(B.CreateBr(After));
    Value *Result = Use(Candidate);
    Results.emplace_back(Result, B.GetInsertBlock());
  }
  B.SetInsertPoint(Next);
  Value *First = Results.front().first;
  if (First->getType()->isVoidTy())
    return First;
  PHINode *Chosen = B.CreatePHI(First->getType(), Results.size());
  for (auto [Result, From] : Results)
    Chosen->addIncoming(Result, From);
  return Chosen;
}

OriginTrace::OriginTrace(Function &Kernel, StepContext Context)
    : Context(Context) {
  for (Argument &Parameter : Kernel.args())
    if (is(&Parameter, Op::TypeImage) || is(&Parameter, Op::TypeSampler))
      addOrigin(Parameter, &Parameter, 0);
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&Kernel))
    for (Instruction &I : *Block)
      visit(I);
  for (Instruction *I : Carriers)
    if (auto *Phi = dyn_cast<PHINode>(I))
      for (auto [Incoming, From] : zip(Phi->incoming_values(), Phi->blocks()))
        cast<PHINode>(Numbers[Phi])->addIncoming(numbersOf(Incoming), From);
  spread();
}

void OriginTrace::addOrigin(Value &Resource, Argument *Parameter, Word Mask) {
  unsigned Number =
      find_if(Origins,
              [&](const Origin &Known) {
                return Known.Parameter == Parameter && Known.Mask == Mask;
              }) -
      Origins.begin();
  if (Number == Origins.size())
    Origins.push_back({Number, Parameter, Mask});
  Numbers[&Resource] = ConstantInt::get(
      Type::getInt64Ty(Resource.getContext()),
      uint64_t(Number) << (is(&Resource, Op::TypeSampler) ? SamplerShift : 0));
  SmallBitVector &Own = Reached[&Resource];
  Own.resize(Number + 1);
  Own.set(Number);
}

void OriginTrace::addLiteral(CallInst &Call) {
  auto At = [&](unsigned Index) {
    return enumerantIn<Word>(Call.getArgOperand(Index)).value_or(UINT32_MAX);
  };
  if (Call.arg_size() != 3 || !is(&Call, Op::TypeSampler) ||
      At(0) > Word(SamplerAddressingMode::RepeatMirrored) || At(1) > 1 ||
      At(2) > Word(SamplerFilterMode::Linear))
    refuseArguments(Context, Call, Op::ConstantSampler);
  else
    addOrigin(Call, nullptr,
              At(0) << SamplerBits::AddressingShift | At(1) |
                  (At(2) + 1) << SamplerBits::FilterShift);
}

void OriginTrace::visit(Instruction &I) {
  if (!isResource(&I) && none_of(I.operand_values(), isResource))
    return;
  std::optional<Operation> What = Context.Operations.calledBy(I);
  if (What && !isResource(&I))
    return Uses.push_back(cast<CallInst>(&I));
  Carriers.push_back(&I);
  if (What && What->Opcode == Op::ConstantSampler)
    addLiteral(cast<CallInst>(I));
  else if (Value *Computed = computeNumbers(I))
    Numbers[&I] = Computed;
  else
    refuseFeature(Context, I,
                  "an image or a sampler that is handled in this way");
}

Value *OriginTrace::computeNumbers(Instruction &I) {
  IRBuilder<> B(&I);
  auto Operand = [&](unsigned At) { return numbersOf(I.getOperand(At)); };
  if (isa<PHINode>(I))
    return B.CreatePHI(B.getInt64Ty(), I.getNumOperands());
  if (isa<SelectInst>(I))
    return B.CreateSelect(I.getOperand(0), Operand(1), Operand(2));
  if (isa<FreezeInst, BitCastInst>(I))
    return Operand(0);
  if (Value *Pointer = getLoadStorePointerOperand(&I)) {
    if (!isKernelsOwn(Pointer))
      return nullptr;
    if (isa<StoreInst>(I))
      return B.CreateAlignedStore(Operand(0), Pointer,
                                  getLoadStoreAlignment(&I));
    return B.CreateAlignedLoad(B.getInt64Ty(), Pointer,
                               getLoadStoreAlignment(&I));
  }
  std::optional<Operation> What = Context.Operations.calledBy(I);
  unsigned Count = What ? cast<CallInst>(I).arg_size() : 0;
  if (Count == 2 && What->Opcode == Op::SampledImage)
    return B.CreateOr(Operand(0), Operand(1));
  if (Count == 1 && What->Opcode == Op::Image)
    return B.CreateAnd(Operand(0), maxUIntN(SamplerShift));
  return nullptr;
}

Value *OriginTrace::numbersOf(Value *Resource) const {
  Value *Known = Numbers.lookup(Resource);
  return Known ? Known
               : ConstantInt::get(Type::getInt64Ty(Resource->getContext()), 0);
}

/// A load may give whatever any store has put away.
void OriginTrace::spread() {
  SmallBitVector Stored;
  for (bool HasGrown = true; std::exchange(HasGrown, false);)
    for (Instruction *I : Carriers) {
      SmallBitVector Given = isa<LoadInst>(I) ? Stored : SmallBitVector();
      for (Value *Operand : I->operand_values())
        Given |= Reached.lookup(Operand);
      SmallBitVector &Own = isa<StoreInst>(I) ? Stored : Reached[I];
      HasGrown |= Given.test(Own);
      Own |= Given;
    }
}

Candidates OriginTrace::find(Value *Resource, Type *Wanted) const {
  Candidates Found;
  Found.Numbers = numbersOf(Resource);
  Found.AreSamplers = opaqueOpcodeOf(Wanted) == Op::TypeSampler;
  SmallBitVector Possible = Reached.lookup(Resource);
  for (unsigned Number : Possible.set_bits())
    if (Argument *Parameter = Origins[Number].Parameter;
        Parameter ? Parameter->getType() == Wanted : Found.AreSamplers)
      Found.Origins.push_back(Origins[Number]);
  return Found;
}

Candidates OriginTrace::imagesOf(Value *Resource) const {
  return find(Resource, rewrapImage(*cast<TargetExtType>(Resource->getType()),
                                    Op::TypeImage));
}

Candidates OriginTrace::samplersOf(Value *Resource) const {
  return find(Resource, getOpaqueType(Resource->getContext(), Op::TypeSampler));
}

void OriginTrace::erase() {
  for (Instruction *I : Carriers)
    replace(*I, nullptr);
}

} // namespace SPIRV
