//===- Printf.cpp - Records for the host to print -------------------------===//
//
// The first word of the host's buffer counts the words that follow it. A record
// is the id of a PrintfInfo, and then the arguments, each padded to a word.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Import/Import.h"
#include "Lowering/Import/PrintfFormat.h"
#include "Lowering/Shader/Builtins/BuiltinBuilder.h"
#include "Lowering/Shader/Builtins/Builtins.h"
#include "Lowering/Shader/Interface/HostValues.h"
#include "Lowering/Shader/Memory/Packing.h"
#include "Mapping/MemoryModel.h"
#include "Mapping/OpenCL/BuiltinTypes.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Module.h"

#include <map>

using namespace llvm;

namespace SPIRV {

namespace {

/// This is the least that OpenCL's full profile promises.
constexpr Word BufferBytes = 1 << 20;
constexpr Word WordBytes = 4, Capacity = BufferBytes / WordBytes - 1;

std::optional<StringRef> literalIn(const Value *Pointer) {
  StringRef Text;
  if (Pointer->getType()->isPointerTy() && getConstantStringInfo(Pointer, Text))
    return Text;
  return std::nullopt;
}

/// Appends \p Record if there is room, and returns what printf does.
Value *append(BuiltinBuilder &B, Value *Record) {
  Type *Unit = B.getInt32Ty();
  unsigned Length = Record->getType()->getArrayNumElements();
  Value *Buffer =
      readHostValue(B, ReflectionOp::PrintfBufferPointerPushConstant,
                    Reflected(BufferBytes).get(B.getContext()));
  auto Update = [&](AtomicRMWInst::BinOp Kind, Value *Operand) {
    return B.CreateAtomicRMW(Kind, Buffer, Operand, Align(WordBytes),
                             AtomicOrdering::Monotonic,
                             syncScopeOf(B.getContext(), Scope::Device));
  };
  Value *Start = Update(AtomicRMWInst::Add, B.getInt32(Length));
  Value *WasOpen = B.CreateICmpULE(Start, B.getInt32(Capacity));
  Value *End = B.CreateAdd(Start, B.getInt32(Length));
  Value *Fits =
      B.CreateAnd(WasOpen, B.CreateICmpULE(End, B.getInt32(Capacity)));
  B.onlyIf(Fits, [&] {
    Value *Before = B.CreateGEP(Unit, Buffer, Start);
    for (unsigned At = 0; At < Length; ++At) {
      Value *Place = B.CreateConstGEP1_32(Unit, Before, At + 1);
      B.CreateStore(B.CreateExtractValue(Record, At), Place);
    }
  });
  // The one work-item that took the count past the end takes it back, together
  // with all that others have added since. So the host sees only whole records.
  B.onlyIf(B.CreateXor(WasOpen, Fits),
           [&] { Update(AtomicRMWInst::Xchg, Start); });
  return B.CreateSExt(B.CreateNot(Fits), Unit);
}

/// This is a format that is sure to fit its arguments, and those as words.
struct Record {
  std::string Format;
  std::vector<Word> Sizes;
  SmallVector<Value *> Words;
};

class PrintfLowering {
public:
  PrintfLowering(Module &M, StepContext Context) : M(M), Context(Context) {}

  void lower(CallInst &Call) {
    SmallVector<Value *> Arguments(Call.args());
    if (Arguments.empty() || !Call.getType()->isIntegerTy(32)) {
      refuseArguments(Context, Call, OpenCLStd::Printf);
      return;
    }
    std::optional<StringRef> Format = literalIn(Arguments.front());
    if (!Format) {
      refuseFeature(Context, Call, "a format of printf that is not a literal");
      return;
    }
    FoldingBuilder B(&Call);
    Record Made = recordOf(B, *Format, ArrayRef(Arguments).drop_front());
    Made.Words.insert(Made.Words.begin(),
                      B.getInt32(idOf(Made.Format, Made.Sizes)));
    Value *Whole =
        PoisonValue::get(ArrayType::get(B.getInt32Ty(), Made.Words.size()));
    for (auto [At, Piece] : enumerate(Made.Words))
      Whole = B.CreateInsertValue(Whole, Piece, At);
    replace(Call, createCallOf(B, appenderOf(Whole->getType()), Whole));
  }

private:
  /// A conversion that is malformed, or has no argument, is printed as text.
  Record recordOf(IRBuilderBase &B, StringRef Format,
                  ArrayRef<Value *> Arguments) {
    Record Made;
    while (Format.contains('%')) {
      StringRef Text;
      std::tie(Text, Format) = Format.split('%');
      Made.Format += Text;
      std::optional<PrintfConversion> Field;
      if (StringRef Rest = Format; !Format.consume_front("%")) {
        Field = PrintfConversion::take(Rest, Arguments);
        if (Field && addField(B, *Field, Made))
          Format = Rest;
        else
          Field.reset();
      }
      Made.Format += Field ? Field->spelling() : "%%";
    }
    Made.Format += Format;
    return Made;
  }

  /// Returns false if \p Field cannot print its argument.
  bool addField(IRBuilderBase &B, PrintfConversion &Field, Record &Made) {
    Value *Printed =
        Field.Vector.empty() ? scalarOf(B, Field) : vectorOf(Field);
    if (!Printed)
      return false;
    const DataLayout &Layout = M.getDataLayout();
    uint64_t Count =
        divideCeil(Layout.getTypeAllocSize(Printed->getType()), WordBytes);
    SmallVector<Value *> Words(Count, B.getInt32(0));
    Packer{B, Layout, WordBytes}.split(Printed, Words);
    Made.Sizes.push_back(Count * WordBytes);
    append_range(Made.Words, Words);
    return true;
  }

  Value *scalarOf(IRBuilderBase &B, const PrintfConversion &Field) {
    Value *Printed = Field.Printed;
    if (Field.Letter == 's') {
      std::optional<StringRef> Text = literalIn(Printed);
      return Text ? B.getInt32(idOf(*Text, {})) : nullptr;
    }
    // The host takes a float too, and the device need not have doubles.
    if (auto *Promoted = dyn_cast<FPExtInst>(Printed))
      Printed = Promoted->getOperand(0);
    Type *Ty = Printed->getType();
    if (Field.Letter == 'n' || !(Ty->isIntOrPtrTy() || Ty->isFloatingPointTy()))
      return nullptr;
    if (Ty->is16bitFPTy())
      return B.CreateFPExt(Printed, B.getFloatTy());
    if (Ty->isIntegerTy() && Ty->getIntegerBitWidth() < 32)
      return B.CreateIntCast(Printed, B.getInt32Ty(),
                             Field.isOneOf("di") && !Ty->isIntegerTy(1));
    return M.getDataLayout().getTypeSizeInBits(Ty) <= 64 ? Printed : nullptr;
  }

  /// The host finds the lanes by the length, which a program may have omitted.
  Value *vectorOf(PrintfConversion &Field) const {
    constexpr StringLiteral Lengths[] = {"hh", "h", "hl", "l"};
    Type *Ty = Field.Printed->getType();
    unsigned Lanes = 0, Bits = Ty->getScalarSizeInBits();
    if (!isNumeric(Ty) || Field.Vector.drop_front().getAsInteger(10, Lanes) ||
        Lanes != lanesOf(Ty) || !is_contained({8U, 16U, 32U, 64U}, Bits) ||
        Field.isOneOf("cnps"))
      return nullptr;
    Field.Length = Lengths[Log2_32(Bits / 8)];
    return Field.Printed;
  }

  Word idOf(StringRef Text, const std::vector<Word> &Sizes) {
    auto [Entry, IsNew] = Ids.try_emplace({Text.str(), Sizes}, Ids.size());
    if (IsNew) {
      SmallVector<Reflected> Operands{Entry->second,
                                      MDString::get(M.getContext(), Text)};
      append_range(Operands, Sizes);
      reflect(M, ReflectionOp::PrintfInfo, Operands);
    }
    return Entry->second;
  }

  Function &appenderOf(Type *Words) {
    Function *&Known = Appenders[Words];
    if (!Known)
      Known = defineHelper(M, Context, "printf.append",
                           Words->getArrayElementType(), Words,
                           [](BuiltinBuilder &B, Function &F) {
                             return append(B, F.getArg(0));
                           });
    return *Known;
  }

  Module &M;
  StepContext Context;
  std::map<std::pair<std::string, std::vector<Word>>, Word> Ids;
  DenseMap<Type *, Function *> Appenders;
};

} // namespace

void lowerPrintfRecords(Module &M, StepContext Context) {
  // Inlining may have shown more formats to be literals.
  lowerPrintfCalls(M, Context);
  PrintfLowering Lowering(M, Context);
  for (auto [Call, What] : findCalls(M, Context, [](const Operation &What) {
         return &What.token() == &tokenOf(OpenCLStd::Printf);
       }))
    Lowering.lower(*Call);
}

} // namespace SPIRV
