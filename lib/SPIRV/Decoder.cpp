//===- Decoder.cpp - Builds a checked module from a binary ----------------===//

#include "SPIRV/Decoder.h"

#include "SPIRV/DecodeStream.h"
#include "SPIRV/Diagnostics.h"
#include "SPIRV/Entries.h"
#include "SPIRV/Extensions/VendorInstructions.h"
#include "SPIRV/GlobalOrder.h"
#include "SPIRV/Limits.h"
#include "SPIRV/NonSemantic.h"
#include "SPIRV/OperandLayouts.h"
#include "SPIRV/Producers.h"

#include "llvm/ADT/DenseMap.h"

#include <bitset>

using namespace llvm;

namespace SPIRV {
namespace {

Error malformed(const Twine &Message) {
  return makeError(ErrorCode::InvalidModule, Message);
}

/// Returns whether \p Opcode may appear between blocks, or among parameters and
/// phis.
bool isPositionFree(Op Opcode) {
  return Opcode == Op::Line || Opcode == Op::NoLine || Opcode == Op::Nop;
}

/// Inside a function, these would escape the check for cyclic definitions.
bool belongsOutsideFunctions(const Inst &I) {
  InstClass Class = I.token().Class;
  return declaresType(I.opcode()) || Class == InstClass::TypeDeclaration ||
         Class == InstClass::ConstantCreation ||
         !is_contained({Section::Globals, Section::Aliasing},
                       sectionOf(I.opcode()));
}

bool isType(const SPIRVModule &M, Id Candidate) {
  const Inst *Definition = M.find(Candidate);
  return Definition && declaresType(Definition->opcode());
}

class Decoder {
public:
  explicit Decoder(DecodeStream &Stream) : Stream(Stream) {
    M->Version = Stream.version();
    M->Generator = Stream.generator();
    // The header's bound is untrusted; a definition takes at least two words.
    M->expectIds(std::min<size_t>(
        {Stream.bound(), Stream.sizeInWords() / 2, limits::LargestId + 1}));
  }

  Expected<std::unique_ptr<SPIRVModule>> run(const BitVector &Skipped);

private:
  enum class Place { Module, Parameters, Phis, Block, BetweenBlocks };

  Error decode(const RawInst &Raw);
  Error checkIdBound(Id Used);
  Error joinContinuations(Op Opcode, ArrayRef<Word> &Operands, Words &Joined);
  void continueBlock(size_t End);
  Error checkOperands(const Inst &I);
  Error placeOutsideFunction(const Inst &I);
  Error placeInsideFunction(const Inst &I);
  Error checkParameters() const;
  Error checkForwardReferences() const;
  Error flattenGroups();

  DecodeStream &Stream;
  std::unique_ptr<SPIRVModule> M = std::make_unique<SPIRVModule>();
  Place Current = Place::Module;
  std::vector<std::pair<Id, const Inst *>> ForwardReferences;
  /// This is set if a global may refer to anything but an earlier global.
  bool GlobalsNeedOrder = false;
  /// These are added once the decoration groups that they target are known.
  InstList Annotations;
  /// These opcodes are known to be at home in the middle of a block, and to be
  /// taken as they stand.
  std::bitset<UINT16_MAX + 1> StaysInBlock;
  OperandLayouts Layouts;
};

Error Decoder::checkIdBound(Id Used) {
  if (Used == 0)
    return malformed("0 is not an id");
  if (Used > limits::LargestId)
    return malformed("id " + Twine(Used) + " is above the limit of " +
                     Twine(limits::LargestId));
  M->reserveIdsThrough(Used);
  return Error::success();
}

Error Decoder::joinContinuations(Op Opcode, ArrayRef<Word> &Operands,
                                 Words &Joined) {
  std::optional<Op> Continuation = continuationOf(Opcode);
  if (!Continuation || !Stream.nextIs(*Continuation))
    return Error::success();
  Joined.add(Operands);
  while (Stream.nextIs(*Continuation)) {
    Expected<RawInst> More = Stream.next();
    if (!More)
      return More.takeError();
    Joined.add(More->Rest);
  }
  Operands = Joined;
  return Error::success();
}

Error Decoder::decode(const RawInst &Raw) {
  const Token &Grammar = *Raw.Opcode;
  size_t Leading = Grammar.HasType + Grammar.HasResult;
  if (Raw.Rest.size() < Leading)
    return makeError(ErrorCode::InvalidNumberOfOperands,
                     "the instruction ends before its result");
  Id Type = Grammar.HasType ? Raw.Rest[0] : 0;
  Id Result = Grammar.HasResult ? Raw.Rest[Leading - 1] : 0;
  if (Grammar.HasType && !isType(*M, Type))
    return malformed("the result type, id " + Twine(Type) +
                     ", is not a type that is defined earlier");
  if (Grammar.HasResult) {
    if (Error E = checkIdBound(Result))
      return E;
    if (M->find(Result))
      return malformed("id " + Twine(Result) + " is defined twice");
  }

  auto Opcode = Op(Grammar.Value);
  ArrayRef<Word> Operands = Raw.Rest.drop_front(Leading);
  Words Joined;
  if (Error E = joinContinuations(Opcode, Operands, Joined))
    return E;
  Inst &I = *M->create(Opcode, Type, Result, Operands, Raw.WordOffset);
  if (isa<OpPredicatedAccess>(I) && isFromKhronosTranslator(*M))
    cast<OpPredicatedAccess>(I).mendMemoryOperands(*M);
  if (Error E = checkOperands(I))
    return E;
  return Current == Place::Module ? placeOutsideFunction(I)
                                  : placeInsideFunction(I);
}

/// Takes the instructions before word \p End, while they are like earlier ones
/// in blocks and use only what is defined. Those are most of a module. All
/// others, and so all errors, are left to decode.
void Decoder::continueBlock(size_t End) {
  SPIRVModule &Out = *M;
  InstList &Code = Out.Functions.back();
  ArrayRef<Word> All = Stream.words();
  size_t At = Stream.position();
  for (size_t Count; At < End; At += Count) {
    Count = All[At] >> 16;
    auto Opcode = Op(All[At] & 0xFFFF);
    if (!StaysInBlock[size_t(Opcode)] || Count > End - At)
      break;
    const Token &Grammar = tokenOf(Opcode);
    size_t Leading = 1 + Grammar.HasType + Grammar.HasResult;
    if (Count < Leading)
      break;
    Id Type = Grammar.HasType ? All[At + 1] : 0;
    Id Result = Grammar.HasResult ? All[At + Leading - 1] : 0;
    ArrayRef<Word> Operands = All.slice(At + Leading, Count - Leading);
    const OperandLayout *Layout = Layouts.find(Opcode, Operands);
    if (!Layout || (Grammar.HasType && !isType(Out, Type)) ||
        (Grammar.HasResult &&
         (Result == 0 || Result > limits::LargestId || Out.find(Result))) ||
        !OperandLayout::allOf(Layout->Ids, [&](size_t Position) {
          return Out.find(Operands[Position]);
        }))
      break;
    Out.reserveIdsThrough(Result);
    Code.push_back(Out.create(Opcode, Type, Result, Operands, At));
  }
  Stream.seek(At);
}

Error Decoder::checkOperands(const Inst &I) {
  size_t FirstNew = ForwardReferences.size();
  if (Error E = Layouts.forEachId(*M, I, [&](Id Used) {
        if (Used == I.result() || !M->find(Used))
          ForwardReferences.emplace_back(Used, &I);
      }))
    return E;

  if (const auto *Int = dyn_cast<OpTypeInt>(&I);
      Int && (Int->width() == 0 || Int->width() > limits::IntegerBits))
    return makeError(ErrorCode::InvalidBitWidth,
                     "an integer has " + Twine(Int->width()) +
                         " bits, and the limit is 1 to " +
                         Twine(limits::IntegerBits));

  bool IsGlobal =
      Current == Place::Module && sectionOf(I.opcode()) == Section::Globals;
  if (IsGlobal && !isa<OpFunction, OpExtInst>(I) &&
      (ForwardReferences.size() > FirstNew || !M->Functions.empty()))
    GlobalsNeedOrder = true;
  for (auto [Used, User] : drop_begin(ForwardReferences, FirstNew))
    if (Error E = checkIdBound(Used))
      return E;
  return Error::success();
}

Error Decoder::placeOutsideFunction(const Inst &I) {
  if (isa<OpFunction>(I)) {
    M->Functions.push_back({&I});
    Current = Place::Parameters;
    return Error::success();
  }
  if (isa<OpLabel, OpFunctionParameter>(I) || isTerminator(I.opcode()) ||
      I.opcode() == Op::FunctionEnd)
    return malformed("the instruction stands outside a function");

  Section Where = sectionOf(I.opcode());
  if (Where == Section::MemoryModel && !M->section(Where).empty())
    return makeError(ErrorCode::RepeatedMemoryModel,
                     "the module has a second memory model");
  if (Where == Section::Annotations)
    Annotations.push_back(&I);
  else if (isa<OpExtInst>(I) && !M->Functions.empty())
    M->append(Section::Trailer, &I);
  else if (I.opcode() != Op::Nop)
    M->append(Where, &I);
  return Error::success();
}

Error Decoder::placeInsideFunction(const Inst &I) {
  bool WasInMiddle = Current == Place::Block;
  if (WasInMiddle && StaysInBlock[size_t(I.opcode())]) {
    M->Functions.back().push_back(&I);
    return Error::success();
  }
  if (belongsOutsideFunctions(I))
    return malformed("the instruction stands inside a function");
  bool InBlock = Current == Place::Phis || Current == Place::Block;
  if (I.opcode() == Op::FunctionEnd || isa<OpLabel>(I)) {
    if (InBlock)
      return malformed("the block before this has no terminator");
    if (Current == Place::Parameters)
      if (Error E = checkParameters())
        return E;
    Current = isa<OpLabel>(I) ? Place::Phis : Place::Module;
  } else if (isa<OpFunctionParameter>(I)) {
    if (Current != Place::Parameters)
      return malformed("a parameter stands after the function's first block");
  } else if (isa<OpFunction>(I)) {
    return malformed("the function before this has no end");
  } else if (isa<OpPhi>(I) && InBlock) {
    if (Current != Place::Phis)
      return malformed("a phi stands after the start of its block");
  } else if (!isPositionFree(I.opcode()) &&
             (Current == Place::Block || !isNonSemantic(*M, I))) {
    if (!InBlock)
      return malformed("the instruction stands outside a block");
    Current = isTerminator(I.opcode()) ? Place::BetweenBlocks : Place::Block;
  }
  if (WasInMiddle && Current == Place::Block && !continuationOf(I.opcode()) &&
      !isa<OpPredicatedAccess>(I))
    StaysInBlock.set(size_t(I.opcode()));
  M->Functions.back().push_back(&I);
  return Error::success();
}

Error Decoder::checkParameters() const {
  const InstList &Function = M->Functions.back();
  const auto &Header = *cast<OpFunction>(Function.front());
  SmallVector<Id> Types;
  for (const Inst *I : Function)
    if (isa<OpFunctionParameter>(I))
      Types.push_back(I->type());
  const auto *Signature = M->find<OpTypeFunction>(Header.signature());
  if (!Signature || Signature->returnType() != Header.type() ||
      Signature->parameters() != ArrayRef(Types))
    return atInst(malformed("the function does not match its type"), Header);
  return Error::success();
}

Error Decoder::checkForwardReferences() const {
  for (auto [Used, User] : ForwardReferences) {
    // A name or decoration whose target has been removed means nothing.
    bool IsTarget = isa<OpName, OpDecorate>(User) && User->operand(0) == Used;
    if (!M->find(Used) && !IsTarget)
      return atInst(malformed("id " + Twine(Used) + " is never defined"),
                    *User);
  }
  // The definition may have come first, which leaves no reference to resolve.
  for (const Inst *I : M->section(Section::Globals))
    if (const auto *Forward = dyn_cast<OpTypeForwardPointer>(I)) {
      const auto *Pointer = M->find<OpTypePointer>(Forward->pointer());
      if (!Pointer || Pointer->storage() != Forward->storage())
        return atInst(malformed("id " + Twine(Forward->pointer()) +
                                " is not defined as the pointer declared here"),
                      *I);
    }
  return Error::success();
}

Error Decoder::flattenGroups() {
  auto IsGroup = [&](Id Target) {
    const Inst *Definition = M->find(Target);
    return Definition && Definition->opcode() == Op::DecorationGroup;
  };
  DenseMap<Id, SmallVector<const OpDecorate *>> Groups;
  for (const Inst *I : Annotations) {
    if (isa<OpDecorate>(I) && IsGroup(I->operand(0)))
      Groups[I->operand(0)].push_back(cast<OpDecorate>(I));
    else if (isa<OpDecorate, OpMemberDecorate>(I) && M->find(I->operand(0)))
      M->append(Section::Annotations, I);
  }

  size_t AddedWords = 0, Allowance = limits::GroupedDecorationWords;
  for (const Inst *I : Annotations) {
    bool OnMembers = I->opcode() == Op::GroupMemberDecorate;
    if (!OnMembers && I->opcode() != Op::GroupDecorate)
      continue;
    if (!IsGroup(I->operand(0)))
      return atInst(malformed("the first operand is not a group"), *I);
    size_t TargetWords = OnMembers ? 2 : 1;
    for (size_t At = 1; At < I->operands().size(); At += TargetWords) {
      Allowance += limits::GroupedDecorationWordsPerTarget;
      for (const OpDecorate *Shared : Groups[I->operand(0)]) {
        Words Operands{I->operands().slice(At, TargetWords),
                       Shared->operandsFrom(1)};
        AddedWords += Operands.size();
        if (AddedWords > Allowance)
          return atInst(malformed("decoration groups expand to more than the "
                                  "limit for their size"),
                        *I);
        M->append(Section::Annotations,
                  M->create(OnMembers ? Op::MemberDecorate : Shared->opcode(),
                            0, 0, Operands, Shared->wordOffset()));
      }
    }
  }
  return Error::success();
}

Expected<std::unique_ptr<SPIRVModule>> Decoder::run(const BitVector &Skipped) {
  // The words from the stream's position up to End are wanted.
  size_t End = 0;
  while (!Stream.atEnd()) {
    if (size_t At = Stream.position(); At >= End) {
      if (At < Skipped.size() && Skipped[At]) {
        int Wanted = Skipped.find_next_unset(At);
        Stream.seek(Wanted < 0 ? Skipped.size() : Wanted);
        continue;
      }
      int Unwanted = At < Skipped.size() ? Skipped.find_next(At) : -1;
      End = Unwanted < 0 ? Stream.sizeInWords() : Unwanted;
    }
    if (Current == Place::Block) {
      continueBlock(End);
      if (Stream.position() == End)
        continue;
    }
    Expected<RawInst> Raw = Stream.next();
    if (!Raw)
      return Raw.takeError();
    if (Error E = decode(*Raw))
      return atWord(std::move(E), Raw->WordOffset, Op(Raw->Opcode->Value));
  }
  if (Current != Place::Module)
    return atInst(malformed("the module ends inside this function"),
                  *M->Functions.back().front());
  if (M->section(Section::MemoryModel).empty())
    return makeError(ErrorCode::UnspecifiedMemoryModel,
                     "the module has no OpMemoryModel");
  if (Error E = checkForwardReferences())
    return E;
  if (GlobalsNeedOrder)
    if (Error E = orderGlobals(*M))
      return E;
  if (Error E = flattenGroups())
    return E;
  return std::move(M);
}

} // namespace

Expected<std::unique_ptr<SPIRVModule>> decode(StringRef Binary,
                                              const BitVector &Skipped) {
  Expected<DecodeStream> Stream = DecodeStream::open(Binary);
  if (!Stream)
    return Stream.takeError();
  return Decoder(*Stream).run(Skipped);
}

} // namespace SPIRV
