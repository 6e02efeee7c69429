//===- LocalArguments.cpp - Workgroup arrays that were arguments ----------===//
//
// The host sizes such an array with a specialization constant. One array may
// hold some variables and then several arguments, whose starts the code
// computes from those constants. But a kernel's arguments are separate objects,
// of sizes that it does not know. So each constant is made so large that its
// argument has a window of indices to itself, and an index tells which object
// it is in.
//
//===----------------------------------------------------------------------===//

#include "Mapping/AddressSpaces.h"
#include "SPIRVReader/Vulkan/Handlers.h"

using namespace llvm;

namespace SPIRV {

/// No device has this much local memory, and an offset of 31 bits has room for
/// the most windows.
static constexpr uint64_t WindowBytes = 1 << 24, MostWindows = 64;

Constant *Reflection::lengthOfLocalArgument(const Inst &Constant) const {
  std::optional<Word> SpecId =
      R.In.decorationValue(Constant.result(), Decoration::SpecId);
  if (!SpecId || !LocalLengths.count(*SpecId) ||
      R.findType(Constant.type()) != R.B.getInt32Ty())
    return nullptr;
  return R.B.getInt32(WindowBytes / LocalLengths.at(*SpecId).ElementSize);
}

/// Takes \p Length as a sum, whose terms are numbers, or multiples of the
/// lengths of arguments.
Error Reflection::splitLength(Id Length, LocalArray &Array) {
  bool IsSum = true;
  for (SmallVector<std::pair<Id, bool>> Pending{{Length, false}};
       !Pending.empty();) {
    if (Error E = R.charge(1))
      return E;
    auto [Next, IsFactor] = Pending.pop_back_val();
    const auto *Operation = R.In.find<OpSpecConstantOp>(Next);
    if (Operation &&
        is_contained({Op::IAdd, Op::IMul}, Operation->operation())) {
      bool Multiplies = Operation->operation() == Op::IMul;
      IsSum &= !IsFactor;
      for (Id Operand : reverse(Operation->arguments()))
        Pending.emplace_back(Operand, Multiplies);
    } else if (lengthOfLocalArgument(*R.In.find(Next))) {
      Array.SpecIds.push_back(*R.In.decorationValue(Next, Decoration::SpecId));
    } else if (std::optional<uint64_t> Number = R.In.integerValueOf(Next)) {
      Array.FixedCount += IsFactor ? 0 : Word(*Number);
    } else {
      IsSum = false;
    }
  }
  if (!IsSum && !Array.SpecIds.empty())
    return inexpressible(
        "an array whose length depends in this way on those of "
        "local arguments");
  return Error::success();
}

Expected<bool> Reflection::readLocalArguments(const OpVariable &Variable) {
  const auto *Declared = R.In.find<OpTypeArray>(Variable.dataType(R.In));
  if (!Declared || LocalLengths.empty())
    return false;
  Expected<const Layout *> Element =
      S.Layouts.get(Declared->element(), StorageClass::Function);
  if (!Element)
    return Element.takeError();
  LocalArray Array{(*Element)->Natural};
  if (Error E = splitLength(Declared->length(), Array))
    return E;
  if (Array.SpecIds.empty())
    return false;

  DenseMap<Id, unsigned> Counts;
  for (Word SpecId : Array.SpecIds)
    Array.Windows =
        std::max(Array.Windows, ++Counts[LocalLengths[SpecId].Kernel]);
  bool IsOneObject = Array.Windows == 1 && !Array.FixedCount;
  if (!IsOneObject &&
      (Array.Windows > MostWindows || Array.FixedCount > WindowBytes ||
       !isPowerOf2_64((*Element)->Size) || (*Element)->Size > WindowBytes))
    return inexpressible("an array with more than " + Twine(MostWindows) +
                         " local arguments, or with elements of an odd size");
  StringRef Name = nameOfVariable(R.In, Variable);
  if (Array.FixedCount)
    Array.FixedPart =
        createLocalMemory(R, ArrayType::get(Array.Element, Array.FixedCount),
                          (*Element)->Alignment, Name);
  Array.FirstImplicit = S.ImplicitOf[Variable.result()] = S.Implicits.size();
  for (unsigned At = 0; At < Array.Windows; ++At)
    S.add({Implicit::Source::LocalArgument, R.B.getPtrTy(AddressSpace::Local),
           Name.str()});
  S.Implicits[Array.FirstImplicit].Span = Array.Windows;
  if (IsOneObject)
    S.Implicits.back().Variables = {Variable.result()};
  LocalArrays[Variable.result()] = std::move(Array);
  return true;
}

bool Reflection::isWindowed(Id Variable) const {
  auto Found = LocalArrays.find(Variable);
  return Found != LocalArrays.end() &&
         (Found->second.Windows > 1 || Found->second.FixedPart);
}

ValueOrError Reflection::addressInWindows(Id Variable, Value *Index) {
  IRBuilderBase &B = R.B;
  const LocalArray &Array = LocalArrays[Variable];
  if (Error E = R.charge(4 * Array.Windows))
    return E;
  uint64_t Step = WindowBytes / R.layout().getTypeAllocSize(Array.Element);
  Value *At = B.CreateSExtOrTrunc(Index, B.getInt32Ty()), *Address = nullptr;
  if (Array.FixedPart)
    Address = B.CreateGEP(Array.Element, Array.FixedPart, At);
  for (unsigned Window = 0; Window < Array.Windows; ++Window) {
    ValueOrError Argument = S.current(Array.FirstImplicit + Window);
    if (!Argument)
      return Argument;
    Value *Start = B.getInt32(Array.FixedCount + Window * Step);
    Value *Own = B.CreateGEP(Array.Element, *Argument, B.CreateSub(At, Start));
    Address = Address ? B.CreateSelect(B.CreateICmpUGE(At, Start), Own, Address)
                      : Own;
  }
  return Address;
}

/// Another kernel may need more windows of the array than this one has.
Value *Reflection::provideLocal(Id Kernel, unsigned Index) {
  const LocalArray &Array =
      std::prev(partition_point(LocalArrays, [&](const auto &Entry) {
        return Entry.second.FirstImplicit <= Index;
      }))->second;
  unsigned Next = Array.FirstImplicit;
  for (Word SpecId : Array.SpecIds)
    if (const LocalLength &Length = LocalLengths[SpecId];
        Length.Kernel == Kernel && Next++ == Index)
      return R.findFunction(Kernel)->getArg(Length.Ordinal);
  return Constant::getNullValue(S.Implicits[Index].Ty);
}

} // namespace SPIRV
