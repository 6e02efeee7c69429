//===- Machine.cpp - The registers and memory of one thread ---------------===//

#include "DirectX/Compute/Machine.h"
#include "Mapping/Calls/FriendlyNames.h"

#include "llvm/IR/Module.h"

using namespace llvm;
using namespace SPIRV::DXBC;

namespace SPIRV::Compute {

void Machine::fail(const Twine &Message) {
  if (Problem.empty())
    Problem = Message.str();
}

Error Machine::check(const Program &Shader, const DXBC::Instruction &I) {
  if (Problem.empty())
    return Error::success();
  return refusal(Shader.describe(I) + ": " + std::exchange(Problem, ""));
}

BasicBlock *Machine::newBlock(const Twine &Name) {
  return BasicBlock::Create(B.getContext(), Name, Kernel);
}

AllocaInst *Machine::allocate(uint32_t Words, const Twine &Name) {
  IRBuilder<> Entry(Kernel->getEntryBlock().getTerminator());
  Type *Word = B.getInt32Ty();
  AllocaInst *Slot = Entry.CreateAlloca(
      Words == 1 ? Word : ArrayType::get(Word, Words), nullptr, Name);
  Entry.CreateStore(Constant::getNullValue(Slot->getAllocatedType()), Slot);
  return Slot;
}

Value *Machine::callBuiltin(StringRef Name, Type *Result,
                            ArrayRef<uint32_t> Arguments) {
  std::string Identifier = friendlyName(Name);
  SmallVector<Type *> Types(Arguments.size(), B.getInt32Ty());
  FunctionCallee Callee = Kernel->getParent()->getOrInsertFunction(
      "_Z" + std::to_string(Identifier.size()) + Identifier +
          std::string(Arguments.size(), 'i'),
      FunctionType::get(Result, Types, /*isVarArg=*/false));
  auto *F = cast<Function>(Callee.getCallee());
  F->setCallingConv(CallingConv::SPIR_FUNC);
  F->setDoesNotThrow();
  if (Result->isVoidTy())
    F->setConvergent();
  else
    F->setDoesNotAccessMemory();

  SmallVector<Value *> Constants;
  for (uint32_t Argument : Arguments)
    Constants.push_back(B.getInt32(Argument));
  CallInst *Call = B.CreateCall(F, Constants);
  Call->setCallingConv(CallingConv::SPIR_FUNC);
  return Call;
}

Value *Machine::index(const Index &I) {
  if (I.Offset.value_or(0) > UINT32_MAX)
    fail("an index has more than 32 bits");
  Value *Offset = B.getInt32(uint32_t(I.Offset.value_or(0)));
  return I.Relative ? B.CreateAdd(read(*I.Relative, 0), Offset) : Offset;
}

Memory Machine::memoryOf(const Operand &O) {
  Memory Chosen{ConstantPointerNull::get(B.getPtrTy()), B.getInt64(0)};
  bool HasID = O.Kind != RegisterKind::ImmediateConstantBuffer;
  if (HasID && (O.Indices.empty() || !O.Indices[0].isPlain())) {
    fail("'" + O.info().Name + "' needs a constant as its first index");
    return Chosen;
  }
  uint32_t ID = HasID ? *O.Indices[0].Offset : 0;
  auto Found = Declarations.find({O.Kind, ID});
  if (Found == Declarations.end()) {
    fail("'" + O.info().Name + Twine(ID) + "' is not declared as memory");
    return Chosen;
  }
  const Declared &Range = Found->second;
  bool IsBuffer = O.Kind == RegisterKind::ConstantBuffer;
  if (!IsBuffer && O.Kind != RegisterKind::Resource &&
      O.Kind != RegisterKind::View)
    return Range.Registers[0];
  if (O.Indices.size() != 1u + HasRanges + IsBuffer) {
    fail("'" + O.info().Name + "' has the indices of another shader model");
    return Chosen;
  }
  if (!HasRanges)
    return Range.Registers[0];

  // A register outside the range has no bytes.
  Value *Register = index(O.Indices[1]);
  Chosen = Range.Registers[0];
  Chosen.Size = B.getInt64(0);
  for (auto [Number, Next] : enumerate(Range.Registers)) {
    Value *IsIt = B.CreateICmpEQ(Register, B.getInt32(Range.First + Number));
    auto Choose = [&](Value *New, Value *Old) {
      if (auto *Known = dyn_cast<ConstantInt>(IsIt))
        return Known->isOne() ? New : Old;
      return New == Old ? Old : B.CreateSelect(IsIt, New, Old);
    };
    Chosen = {Choose(Next.Base, Chosen.Base), Choose(Next.Size, Chosen.Size),
              Next.Stride, Choose(Next.Counter, Chosen.Counter)};
  }
  return Chosen;
}

Address Machine::locate(const Memory &In, Value *Element, Value *Offset,
                        unsigned Word) {
  // In 64 bits nothing wraps around into the range.
  Type *Wide = B.getInt64Ty();
  Value *Start = B.CreateAdd(B.CreateZExt(B.CreateAnd(Offset, ~3u), Wide),
                             B.getInt64(4 * Word));
  Value *End = B.CreateAdd(Start, B.getInt64(4));
  if (!Element)
    return {In.Base, B.CreateLShr(Start, 2), B.CreateICmpULE(End, In.Size)};

  Value *Stride = B.getInt64(In.Stride);
  Value *Structure = B.CreateMul(B.CreateZExt(Element, Wide), Stride);
  Value *IsInRange =
      B.CreateAnd(B.CreateICmpULE(B.CreateAdd(Structure, Stride), In.Size),
                  B.CreateICmpULE(End, Stride));
  return {In.Base, B.CreateLShr(B.CreateAdd(Structure, Start), 2), IsInRange};
}

Value *Machine::guard(const Address &At,
                      function_ref<Value *(Value *)> Access) {
  auto Run = [&] {
    return Access(B.CreateGEP(B.getInt32Ty(), At.Base, At.WordIndex));
  };
  if (auto *Known = dyn_cast<ConstantInt>(At.IsInRange))
    return Known->isOne() ? Run() : B.getInt32(0);

  BasicBlock *Before = B.GetInsertBlock(), *Inside = newBlock("in_range"),
             *After = newBlock("");
  B.CreateCondBr(At.IsInRange, Inside, After);
  B.SetInsertPoint(Inside);
  Value *Result = Run();
  B.CreateBr(After);
  B.SetInsertPoint(After);
  if (Result->getType()->isVoidTy())
    return Result;
  PHINode *Merged = B.CreatePHI(B.getInt32Ty(), 2);
  Merged->addIncoming(Result, Inside);
  Merged->addIncoming(B.getInt32(0), Before);
  return Merged;
}

Value *Machine::load(const Address &At) {
  return guard(At, [&](Value *To) { return B.CreateLoad(B.getInt32Ty(), To); });
}

void Machine::store(const Address &At, Value *Word) {
  guard(At, [&](Value *To) { return B.CreateStore(Word, To); });
}

Address Machine::locateRow(const Operand &O, unsigned Component) {
  Memory Rows = memoryOf(O);
  Value *Row = B.CreateZExt(index(O.Indices.back()), B.getInt64Ty());
  Value *Word = B.CreateAdd(B.CreateShl(Row, 2), B.getInt64(Component));
  return {Rows.Base, Word, B.CreateICmpULT(Word, B.CreateLShr(Rows.Size, 2))};
}

Value *Machine::temp(const Operand &O, unsigned Component) {
  const Index &I = O.Indices[0];
  if (!I.isPlain() || *I.Offset >= Temps.size() / 4) {
    fail("a temporary register must be a constant below the declared count");
    return PoisonValue::get(B.getPtrTy());
  }
  AllocaInst *&Slot = Temps[4 * *I.Offset + Component];
  if (!Slot)
    Slot = allocate(1, "r" + Twine(*I.Offset) + Twine("xyzw"[Component]));
  return Slot;
}

Value *Machine::threadID(StringRef BuiltIn, unsigned Axis) {
  if (Axis > 2)
    return B.getInt32(0);
  return B.CreateTrunc(callBuiltin(BuiltIn, B.getInt64Ty(), Axis),
                       B.getInt32Ty());
}

Value *Machine::readComponent(const Operand &O, unsigned Component) {
  switch (O.Kind) {
  case RegisterKind::Literal32:
  case RegisterKind::Literal64:
    return B.getInt32(O.Literal[Component]);
  case RegisterKind::Temp:
    return B.CreateLoad(B.getInt32Ty(), temp(O, Component));
  case RegisterKind::IndexableTemp:
  case RegisterKind::ConstantBuffer:
  case RegisterKind::ImmediateConstantBuffer:
    return load(locateRow(O, Component));
  case RegisterKind::ThreadID:
    return threadID("BuiltInGlobalInvocationId", Component);
  case RegisterKind::GroupID:
    return threadID("BuiltInWorkgroupId", Component);
  case RegisterKind::ThreadIDInGroup:
    return threadID("BuiltInLocalInvocationId", Component);
  case RegisterKind::FlatThreadIDInGroup: {
    Value *Flat = B.getInt32(0);
    for (unsigned Axis : {2, 1, 0}) {
      Flat = B.CreateMul(Flat, B.getInt32(GroupSize[Axis]));
      Flat = B.CreateAdd(Flat, threadID("BuiltInLocalInvocationId", Axis));
    }
    return Flat;
  }
  default:
    fail("a compute shader cannot read '" + O.info().Name + "' as a value");
    return B.getInt32(0);
  }
}

void Machine::requireComponents(const Operand &O) {
  if (O.Components == ComponentCount::None &&
      O.info().Components != ComponentCount::Scalar)
    fail("'" + O.info().Name +
         "' has no components; give it lanes, or 'vector'");
}

Value *Machine::read(const Operand &O, unsigned Lane, ValueKind Kind) {
  Value *Word = readComponent(O, O.component(Lane));
  requireComponents(O);
  if (Kind == ValueKind::Integer) {
    if (O.IsAbsolute)
      fail("an integer operand cannot be made absolute");
    return O.IsNegated ? B.CreateNeg(Word) : Word;
  }
  // The sign of a double is in its second word.
  constexpr uint32_t Sign = 0x80000000;
  if (Kind == ValueKind::Double && Lane % 2 == 0)
    return Word;
  if (O.IsAbsolute)
    Word = B.CreateAnd(Word, ~Sign);
  return O.IsNegated ? B.CreateXor(Word, Sign) : Word;
}

void Machine::write(const Operand &O, ArrayRef<Value *> Lanes) {
  // An index may read a register, but never one that this writes: an array's
  // addresses are all found before its first store.
  SmallVector<std::pair<Address, Value *>, 4> Stores;
  for (unsigned Lane = 0; Lane < 4; ++Lane) {
    if (!(O.writeMask() >> Lane & 1))
      continue;
    if (O.Kind == RegisterKind::Temp)
      B.CreateStore(Lanes[Lane], temp(O, Lane));
    else if (O.Kind == RegisterKind::IndexableTemp)
      Stores.emplace_back(locateRow(O, Lane), Lanes[Lane]);
    else
      fail("a compute shader cannot write '" + O.info().Name + "' as a value");
  }
  if (O.Kind != RegisterKind::Null)
    requireComponents(O);
  for (auto &[At, Word] : Stores)
    store(At, Word);
}

} // namespace SPIRV::Compute
