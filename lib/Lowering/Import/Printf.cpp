//===- Printf.cpp - C's printf, puts and putchar as OpenCL's printf -------===//
//
// OpenCL's printf has a narrower format than C's, and both the format and each
// %s must be one literal in constant memory (OpenCL C, "printf").
//
//===----------------------------------------------------------------------===//

#include "Lowering/Import/Import.h"
#include "Lowering/Import/PrintfFormat.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Calls/OperationInst.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace SPIRV {

/// A call that chooses among literals is split into at most this many calls.
static constexpr unsigned MaxCombinations = 64;

static std::optional<StringRef> literalIn(const Value *Pointer) {
  StringRef Text;
  if (Pointer->getType()->isPointerTy() && getConstantStringInfo(Pointer, Text))
    return Text;
  return std::nullopt;
}

/// Returns the literal that \p Slot holds, if it never holds anything else.
static Value *onlyLiteralIn(AllocaInst &Slot) {
  Value *Held = nullptr;
  SmallVector<User *> Pending(Slot.users());
  while (!Pending.empty()) {
    auto *Next = cast<Instruction>(Pending.pop_back_val());
    if (isa<AddrSpaceCastInst>(Next))
      append_range(Pending, Next->users());
    else if (isa<StoreInst>(Next) && !Held)
      Held = Next->getOperand(0);
    else if (!isa<LoadInst>(Next) && !Next->isLifetimeStartOrEnd())
      return nullptr;
  }
  return isa_and_present<Constant>(Held) && literalIn(Held) ? Held : nullptr;
}

namespace {

/// This is a pointer that selects and phis choose among several literals.
class Choice {
public:
  /// Returns nothing if \p Root may point to anything but a literal.
  static std::optional<Choice> of(Value *Root) {
    Choice Found;
    Found.Parts.insert(Root->stripPointerCasts());
    for (size_t Next = 0; Next < Found.Parts.size(); ++Next) {
      Value *Part = Found.Parts[Next];
      if (isa<SelectInst, PHINode>(Part))
        for (Use &Alternative : alternatives(*cast<User>(Part)))
          Found.Parts.insert(Alternative->stripPointerCasts());
      else if (literalIn(Part))
        Found.Literals.push_back(Part);
      else
        return std::nullopt;
    }
    return Found;
  }

  /// Makes the same choice among the positions of the literals.
  Value *createIndex(IntegerType *Ty) const {
    DenseMap<Value *, Value *> Indices;
    for (auto [Index, Literal] : enumerate(Literals))
      Indices[Literal] = ConstantInt::get(Ty, Index);
    SmallVector<Instruction *> Clones;
    for (Value *Part : Parts)
      if (!Indices.contains(Part)) {
        Instruction *Clone = cast<Instruction>(Part)->clone();
        Clone->mutateType(Ty);
        Clone->insertAfter(cast<Instruction>(Part));
        Indices[Part] = Clones.emplace_back(Clone);
      }
    for (Instruction *Clone : Clones)
      for (Use &Alternative : alternatives(*Clone))
        Alternative = Indices[Alternative->stripPointerCasts()];
    return Indices[Parts.front()];
  }

  SmallVector<Value *, 2> Literals;

private:
  static iterator_range<Use *> alternatives(User &SelectOrPhi) {
    return drop_begin(SelectOrPhi.operands(), isa<SelectInst>(SelectOrPhi));
  }

  /// The root comes first, and then the selects, phis and literals behind it.
  SmallSetVector<Value *, 4> Parts;
};

/// This is a format that is cut up at its conversions.
struct ParsedFormat {
  /// Returns nothing if \p Format is malformed or has too few \p Values.
  static std::optional<ParsedFormat> of(StringRef Format,
                                        ArrayRef<Value *> Values) {
    ParsedFormat Parsed;
    for (size_t At = Format.find('%'); At != StringRef::npos;
         At = Format.find('%', At)) {
      if (Format.substr(At).starts_with("%%")) {
        At += 2;
        continue;
      }
      StringRef Text = Format.take_front(At);
      Format = Format.drop_front(std::exchange(At, 0) + 1);
      std::optional<PrintfConversion> Next =
          PrintfConversion::take(Format, Values);
      if (!Next)
        return std::nullopt;
      Parsed.Fields.emplace_back(Text, *Next);
    }
    Parsed.End = Format;
    return Parsed;
  }

  /// Each conversion is paired with the text before it.
  SmallVector<std::pair<StringRef, PrintfConversion>, 4> Fields;
  StringRef End;
};

class PrintfLowering {
public:
  PrintfLowering(Module &M, StepContext Context)
      : M(M), Context(Context), Printer(M, Context.Builtins) {}

  void run() {
    for (Function &F : M)
      if (isPrintf(F))
        for (CallInst *Call : directCalls(F))
          Pending.push_back({Call, MaxCombinations});
    replaceCallsOf("puts", "%s\n", Type::PointerTyID);
    replaceCallsOf("putchar", "%c", Type::IntegerTyID);
    while (!Pending.empty()) {
      auto [Call, Allowance] = Pending.pop_back_val();
      lower(*Call, Allowance);
    }
    for (Value *Text : Replaced)
      if (auto *Phi = dyn_cast_if_present<PHINode>(Text))
        RecursivelyDeleteDeadPHINode(Phi);
    RecursivelyDeleteTriviallyDeadInstructionsPermissive(Replaced);
    dropOrphans(M, Abandoned);
  }

private:
  static bool isPrintf(const Function &F) {
    if (!F.getName().contains("printf"))
      return false;
    std::optional<Operation> What = OperationInst::declaredBy(&F);
    return What && &What->token() == &tokenOf(OpenCLStd::Printf);
  }

  /// Turns puts and putchar, which optimizers make, back into printf.
  void replaceCallsOf(StringRef Name, StringRef Format, Type::TypeID Taken) {
    Function *F = M.getFunction(Name);
    if (!F || !F->isDeclaration() || F->arg_size() != 1 || F->isVarArg() ||
        F->getArg(0)->getType()->getTypeID() != Taken ||
        !F->getReturnType()->isIntegerTy(32))
      return;
    for (CallInst *Call : directCalls(*F)) {
      IRBuilder<> B(Call);
      Value *Printed = Call->getArgOperand(0);
      Value *Result = Printer.call(B, {Printer.literal(Format), Printed});
      Pending.push_back({cast<CallInst>(Result), MaxCombinations});
      // The result of putchar is the character, or EOF.
      if (Taken == Type::IntegerTyID && !Call->use_empty())
        Result = B.CreateOr(
            Result, B.CreateAnd(B.CreateZExtOrTrunc(Printed, B.getInt32Ty()),
                                UINT8_MAX));
      replace(*Call, Result);
    }
    Abandoned.push_back(F);
  }

  /// Repeats \p Call for each literal that \p Text may point to. Returns false
  /// if it may point elsewhere, or to more than \p Limit literals.
  bool split(CallInst &Call, Value *Text, unsigned Limit, unsigned Allowance) {
    std::optional<Choice> Found = Choice::of(Text);
    if (!Found || Found->Literals.empty() || Found->Literals.size() > Limit)
      return false;
    IRBuilder<> B(&Call);
    Value *Index = Found->createIndex(B.getInt32Ty());
    BasicBlock *Head = Call.getParent(), *Done = SplitBlock(Head, &Call);
    Head->getTerminator()->eraseFromParent();
    B.SetInsertPoint(Head);
    SwitchInst *Switch = B.CreateSwitch(Index, Done);
    B.SetInsertPoint(&Call);
    PHINode *Result = B.CreatePHI(Call.getType(), Found->Literals.size());
    for (auto [Position, Literal] : enumerate(Found->Literals)) {
      BasicBlock *Case =
          BasicBlock::Create(M.getContext(), "", Head->getParent(), Done);
      if (Position)
        Switch->addCase(B.getInt32(Position), Case);
      else
        Switch->setDefaultDest(Case);
      B.SetInsertPoint(Case);
      SmallVector<Value *> Arguments(Call.args());
      std::replace(Arguments.begin(), Arguments.end(), Text, copyOf(Literal));
      auto *Alone = cast<CallInst>(Printer.call(B, Arguments));
      B.CreateBr(Done);
      Result->addIncoming(Alone, Case);
      Pending.push_back({Alone, Allowance / Found->Literals.size()});
    }
    replace(Call, Result);
    Replaced.emplace_back(Text);
    return true;
  }

  /// Returns a copy of \p Literal in constant memory.
  Value *copyOf(Value *Literal) {
    if (Literal->getType()->getPointerAddressSpace() == AddressSpace::Constant)
      return Literal;
    abandon(Literal);
    return Printer.literal(literalIn(Literal).value_or(""));
  }

  void abandon(Value *Literal) {
    if (auto *Original = dyn_cast<Constant>(getUnderlyingObject(Literal)))
      Abandoned.push_back(Original);
    Replaced.emplace_back(Literal);
  }

  Value *usable(Value *Literal) {
    return Context.Legal.PrintfInAnySpace ? Literal : copyOf(Literal);
  }

  bool isUnknownString(const PrintfConversion &Field) const {
    return Field.Letter == 's' && Field.Printed->getType()->isPointerTy() &&
           !Context.Legal.PrintfInAnySpace && !literalIn(Field.Printed);
  }

  bool needsPieces(const PrintfConversion &Field) const {
    return Field.RunTimeWidth || Field.RunTimePrecision ||
           isUnknownString(Field);
  }

  /// Says why OpenCL cannot print \p Field. The result is empty if it can.
  StringRef obstacleTo(const PrintfConversion &Field) const {
    if (Field.Letter == 'n' || (Field.isOneOf("cs") && Field.Length == "l"))
      return "has no counterpart on a device";
    if (!needsPieces(Field))
      return {};
    if (!Field.Vector.empty() || (Field.isOneOf("aA") && Field.RunTimeWidth))
      return "needs a constant for its asterisk";
    Type *Ty = Field.Printed->getType();
    bool Fits = Field.isOneOf("sp") ? Ty->isPointerTy()
                : Field.isOneOf("cdiouxX")
                    ? Ty->isIntegerTy()
                    : Ty->isFloatTy() || Ty->isDoubleTy();
    return Fits && Field.Length.size() <= 2 ? "" : "does not fit its argument";
  }

  /// Before optimization, a literal may reach a call through a local variable.
  Value *literalLoadedBy(Value *Argument) {
    auto *Load = dyn_cast<LoadInst>(Argument);
    if (!Load || !Load->getType()->isPointerTy())
      return nullptr;
    auto *Slot =
        dyn_cast<AllocaInst>(Load->getPointerOperand()->stripPointerCasts());
    if (!Slot)
      return nullptr;
    auto [Known, IsNew] = SlotLiterals.try_emplace(Slot);
    if (IsNew)
      Known->second = onlyLiteralIn(*Slot);
    Value *Literal = Known->second;
    return Literal && Literal->getType() == Load->getType() ? Literal : nullptr;
  }

  void lower(CallInst &Call, unsigned Allowance) {
    if (Call.arg_empty() || !Call.getType()->isIntegerTy(32))
      return;
    for (Use &Argument : Call.args())
      if (Value *Literal = literalLoadedBy(Argument))
        Argument = Literal;
    SmallVector<Value *> Arguments(Call.args());
    Value *Format = Arguments.front();
    std::optional<StringRef> Text = literalIn(Format);
    if (!Text) {
      split(Call, Format, /*Limit=*/UINT_MAX, Allowance);
      return;
    }
    std::optional<ParsedFormat> Parsed =
        ParsedFormat::of(*Text, ArrayRef(Arguments).drop_front());
    if (!Parsed)
      return keepMalformed(Call, *Text);
    for (const PrintfConversion &Field : make_second_range(Parsed->Fields)) {
      if (StringRef Obstacle = obstacleTo(Field); !Obstacle.empty())
        return Context.Report.error(&Call, "the conversion " +
                                               Field.spelling() +
                                               " of printf " + Obstacle);
      if (isUnknownString(Field) &&
          split(Call, Field.Printed, Allowance, Allowance))
        return;
    }
    rewrite(Call, *Text, *Parsed);
  }

  /// A malformed format has undefined output, so it is left to the driver.
  void keepMalformed(CallInst &Call, StringRef Text) {
    Context.Report.warn("printf has a format that is malformed, or lacks "
                        "arguments: " +
                        Text.trim());
    SmallVector<Value *> Arguments(Call.args());
    for (Value *&Argument : Arguments)
      if (literalIn(Argument))
        Argument = usable(Argument);
    IRBuilder<> B(&Call);
    replace(Call, Printer.call(B, Arguments));
  }

  void rewrite(CallInst &Call, StringRef Original, const ParsedFormat &Parsed) {
    IRBuilder<> B(&Call);
    std::string Text;
    SmallVector<Value *> Arguments{nullptr};
    Value *Result = B.getInt32(0);
    auto Flush = [&] {
      if (!Arguments.front())
        Arguments.front() = Printer.literal(Text);
      Value *Status = Printer.call(B, Arguments);
      Result = isa<Constant>(Result) ? Status : B.CreateOr(Result, Status);
      Text.clear();
      Arguments = {nullptr};
    };
    for (auto [Before, Field] : Parsed.Fields) {
      Text += Before;
      if (Field.Letter == 's' && literalIn(Field.Printed))
        Field.Printed = usable(Field.Printed);
      if (needsPieces(Field)) {
        if (!Text.empty())
          Flush();
        Printer.printField(B, Field);
      } else {
        Text += Field.spelling();
        Arguments.push_back(Field.Printed);
      }
    }
    Text += Parsed.End;
    if (Text == Original)
      Arguments.front() = usable(Call.getArgOperand(0));
    else
      abandon(Call.getArgOperand(0));
    // Arguments that the format does not mention do no harm.
    if (Arguments.front() &&
        std::equal(Arguments.begin(), Arguments.end(), Call.arg_begin()))
      return;
    if (!Text.empty())
      Flush();
    replace(Call, Result);
  }

  struct PendingCall {
    CallInst *Call;
    /// The call may still be split into this many calls.
    size_t Allowance;
  };

  Module &M;
  StepContext Context;
  PrintfBuilder Printer;
  SmallVector<PendingCall> Pending;
  DenseMap<AllocaInst *, Value *> SlotLiterals;
  SmallVector<Constant *> Abandoned;
  SmallVector<WeakTrackingVH> Replaced;
};

} // namespace

void lowerPrintfCalls(Module &M, StepContext Context) {
  PrintfLowering(M, Context).run();
}

} // namespace SPIRV
