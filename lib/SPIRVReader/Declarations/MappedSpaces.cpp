//===- MappedSpaces.cpp - Other numbers for address spaces ----------------===//
//
// The rest of the reader thus knows only SPIR's address spaces, and a module
// that is read without a map pays nothing.
//
//===----------------------------------------------------------------------===//

#include "SPIRVReader/Declarations/MappedSpaces.h"

#include "IR/Editing.h"
#include "IR/Types.h"
#include "Mapping/Mangling/MappedSpaces.h"
#include "SPIRVReader/Declarations/Globals.h"
#include "SPIRVReader/ReaderState.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/ValueMapper.h"

using namespace llvm;

namespace SPIRV {

namespace {

class SpaceMapper final : ValueMapTypeRemapper, ValueMaterializer {
public:
  explicit SpaceMapper(ReaderState &R) : R(R), M(R.Out), Opts(R.Opts) {}

  void run() {
    setDataLayout();
    auto Variables = to_vector(make_pointer_range(M.globals()));
    auto Functions = to_vector(make_pointer_range(M));
    // A builtin may get the name that another one had.
    DenseMap<const Function *, std::string> Names;
    for (Function *F : Functions) {
      Names[F] = nameOf(*F);
      F->setName("");
    }
    for (GlobalVariable *Old : Variables)
      redeclare(*Old);
    for (Function *Old : Functions)
      redeclare(*Old, Names[Old]);

    for (GlobalVariable *Old : Variables)
      define(*Old);
    for (Function *Old : Functions)
      define(*Old);
    for (NamedMDNode &List : M.named_metadata())
      for (unsigned At : seq(List.getNumOperands()))
        List.setOperand(At, Mapper.mapMDNode(*List.getOperand(At)));
    for (GlobalVariable *Old : Variables)
      Old->dropAllReferences();
    for (GlobalObject *Old : Replaced)
      Old->removeDeadConstantUsers();
    for (GlobalObject *Old : Replaced)
      Old->eraseFromParent();
    for (Function &F : make_early_inc_range(M))
      if (std::optional<Function *> Renamed =
              Intrinsic::remangleIntrinsicFunction(&F)) {
        F.replaceAllUsesWith(*Renamed);
        F.eraseFromParent();
      }
  }

private:
  void setDataLayout() {
    StringRef Layout = M.getDataLayoutStr();
    Layout.consume_back("-G1");
    std::string Text = Layout.str();
    for (auto [Key, Space] :
         {std::pair("-P", Opts.getFunctionProgramAddrSpace()),
          {"-A", Opts.mapAddrSpace(SPIRAS_Private)},
          {"-G", Opts.mapAddrSpace(SPIRAS_Global)}})
      if (Space)
        Text += Key + utostr(Space);
    M.setDataLayout(Text);
  }

  Type *remapType(Type *Ty) override {
    if (Ty->isPointerTy())
      return PointerType::get(R.Context,
                              Opts.mapAddrSpace(Ty->getPointerAddressSpace()));
    if (Ty->subtypes().empty() || Ty->isTargetExtTy())
      return Ty;
    if (Type *Known = Types.lookup(Ty))
      return Known;
    SmallVector<Type *> Parts;
    for (Type *Part : Ty->subtypes())
      Parts.push_back(remapType(Part));
    Type *New = ArrayRef(Parts) == Ty->subtypes() ? Ty : withParts(Ty, Parts);
    return Types[Ty] = New;
  }

  /// Two spaces may have become one, and functions may have left theirs.
  Value *materialize(Value *V) override {
    auto *Cast = dyn_cast<ConstantExpr>(V);
    if (Cast && Cast->getOpcode() == Instruction::AddrSpaceCast)
      return ConstantExpr::getPointerBitCastOrAddrSpaceCast(
          MapValue(Cast->getOperand(0), Values, Flags, this, this),
          remapType(V->getType()));
    auto *Old = dyn_cast<GlobalObject>(V);
    GlobalObject *New = Old ? Replacements.lookup(Old) : nullptr;
    return New ? ConstantExpr::getPointerBitCastOrAddrSpaceCast(
                     New, remapType(V->getType()))
               : nullptr;
  }

  std::string nameOf(const Function &F) const {
    const AddrSpaceMap *Spaces = Opts.getAddrSpaceMap();
    return Spaces && F.isDeclaration() && !R.LinkedNames.contains(F.getName())
               ? withMappedSpaces(R.Context, F.getName(), *Spaces)
               : F.getName().str();
  }

  static bool listsConstructors(const GlobalVariable &Variable) {
    return Variable.getName() == "llvm.global_ctors" ||
           Variable.getName() == "llvm.global_dtors";
  }

  void redeclare(GlobalVariable &Old) {
    Replaced.push_back(&Old);
    if (!listsConstructors(Old))
      Replacements[&Old] =
          redeclareVariable(Opts.mapAddrSpace(Old.getAddressSpace()), Old,
                            remapType(Old.getValueType()));
  }

  void redeclare(Function &Old, StringRef Name) {
    Replaced.push_back(&Old);
    auto *Ty = cast<FunctionType>(remapType(Old.getFunctionType()));
    Function *New = Name.empty() ? nullptr : M.getFunction(Name);
    if (!New || !Old.isDeclaration() || New->getFunctionType() != Ty) {
      unsigned Space = Old.getAddressSpace()
                           ? Opts.mapAddrSpace(Old.getAddressSpace())
                           : Opts.getFunctionProgramAddrSpace();
      New = Function::Create(Ty, Old.getLinkage(), Space, Name, &M);
      New->copyAttributesFrom(&Old);
      New->setComdat(Old.getComdat());
      New->copyMetadata(&Old, 0);
    }
    Replacements[&Old] = New;
    // Metadata names the function itself, and not a cast of it.
    if (Metadata *Named = ValueAsMetadata::getIfExists(&Old))
      Values.MD()[Named].reset(ValueAsMetadata::get(New));
  }

  /// LLVM wants each constructor in the address space of functions.
  void defineConstructors(GlobalVariable &Old) {
    SmallVector<Constant *> Rows;
    for (Value *Operand : Old.getInitializer()->operands()) {
      Constant *Row = Mapper.mapConstant(*cast<Constant>(Operand));
      Rows.push_back(ConstantStruct::getAnon(
          {Row->getAggregateElement(0U),
           ConstantExpr::getPointerBitCastOrAddrSpaceCast(
               Row->getAggregateElement(1U)->stripPointerCasts(),
               R.B.getPtrTy(Opts.getFunctionProgramAddrSpace())),
           Row->getAggregateElement(2U)}));
    }
    std::string Name = Old.getName().str();
    Old.setName("");
    createAppendingList(M, Name, Rows);
  }

  void define(GlobalVariable &Old) {
    if (listsConstructors(Old))
      return defineConstructors(Old);
    if (Old.hasInitializer())
      cast<GlobalVariable>(Replacements[&Old])
          ->setInitializer(Mapper.mapConstant(*Old.getInitializer()));
  }

  void define(Function &Old) {
    auto &New = *cast<Function>(Replacements[&Old]);
    for (auto [From, To] : zip(Old.args(), New.args())) {
      To.takeName(&From);
      Values[&From] = &To;
      for (Attribute Given : Old.getAttributes().getParamAttrs(To.getArgNo()))
        if (Given.isTypeAttribute())
          To.addAttr(Attribute::get(R.Context, Given.getKindAsEnum(),
                                    remapType(Given.getValueAsType())));
    }
    New.splice(New.end(), &Old);
    for (Instruction &I : instructions(New)) {
      auto *Call = dyn_cast<CallInst>(&I);
      Function *Callee = Call ? Call->getCalledFunction() : nullptr;
      Mapper.remapInstruction(I);
      Mapper.remapDbgRecordRange(&M, I.getDbgRecordRange());
      if (Callee)
        Call->setCalledOperand(Replacements.lookup(Callee));
    }
    for (Instruction &I : make_early_inc_range(instructions(New)))
      if (isa<AddrSpaceCastInst>(I) &&
          I.getType() == I.getOperand(0)->getType())
        replace(I, I.getOperand(0));
  }

  static constexpr RemapFlags Flags = RemapFlags(
      unsigned(RF_ReuseAndMutateDistinctMDs) | RF_IgnoreMissingLocals);

  ReaderState &R;
  Module &M;
  const TranslatorOpts &Opts;
  DenseMap<Type *, Type *> Types;
  SmallVector<GlobalObject *> Replaced;
  DenseMap<GlobalObject *, GlobalObject *> Replacements;
  ValueToValueMapTy Values;
  ValueMapper Mapper{Values, Flags, this, this};
};

} // namespace

Error mapAddressSpaces(ReaderState &R) {
  // The linker writes the module again, so it needs SPIR's own numbers.
  if (R.ForLink ||
      (!R.Opts.getAddrSpaceMap() && !R.Opts.getFunctionProgramAddrSpace()))
    return Error::success();
  uint32_t Largest = R.Opts.getFunctionProgramAddrSpace();
  for (uint32_t Space : seq<uint32_t>(SPIRAS_Count))
    Largest = std::max(Largest, R.Opts.mapAddrSpace(Space));
  if (!isUInt<24>(Largest))
    return makeError(ErrorCode::Requires,
                     "LLVM has no address space " + Twine(Largest));
  SpaceMapper(R).run();
  return Error::success();
}

} // namespace SPIRV
