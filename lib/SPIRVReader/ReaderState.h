//===- ReaderState.h - What all parts of the reader share -----------------===//
//
// LLVM checks nothing when it is built without assertions, so the reader keeps
// two rules. The value of an id has the LLVM type of the id's type, except that
// a local variable is always private. And each handler checks the types of its
// operands before it calls a builder.
//
//===----------------------------------------------------------------------===//

#ifndef SPIRVREADER_READERSTATE_H
#define SPIRVREADER_READERSTATE_H

#include "Mapping/Calls/BuiltinDeclarations.h"
#include "Mapping/Linking/LinkRecords.h"
#include "SPIRV/Diagnostics.h"
#include "SPIRV/Entries.h"
#include "SPIRV/Environment.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/PointerUnion.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/NoFolder.h"

#include <bitset>

namespace SPIRV {

class DebugReader;
class LinkReading;
class ShaderHooks;
struct OperationCall;

/// This measures a type or a constant as if it were written out as a tree.
struct TreeExtent {
  unsigned Depth = 1;
  uint64_t Nodes = 1;

  void addChild(TreeExtent Child) {
    Depth = std::max(Depth, Child.Depth + 1);
    Nodes += Child.Nodes;
  }
};

/// LLVM cannot hold this constant, so each block computes it anew.
struct DeferredConstant {
  const Inst *Recipe = nullptr;
  llvm::BasicBlock *MadeIn = nullptr;
  llvm::Value *Made = nullptr;
};

struct KernelEntryPoint {
  const OpEntryPoint *Entry;
  /// This is the entry point's function, or the one that it merely wraps.
  Id Body;
};

/// Naming an instruction takes calls into LLVM, even where the name is empty.
struct LeanInserter : llvm::IRBuilderDefaultInserter {
  void InsertHelper(llvm::Instruction *I, const llvm::Twine &Name,
                    llvm::BasicBlock::iterator Place) const override {
    if (Place.isValid())
      I->insertInto(Place.getNodeParent(), Place);
    if (!Name.isTriviallyEmpty())
      I->setName(Name);
  }
};

class ReaderState {
public:
  ReaderState(const SPIRVModule &In, llvm::Module &Out,
              const TranslatorOpts &Opts, const Environment &Env,
              const WarningHandler &Warn);
  ~ReaderState();

  const SPIRVModule &In;
  llvm::Module &Out;
  llvm::LLVMContext &Context;
  const TranslatorOpts &Opts;
  const Environment &Env;
  DiagnosticSink Diagnostics;
  /// This does not fold, so that no input makes it build a huge constant.
  llvm::IRBuilder<llvm::NoFolder, LeanInserter> B;
  BuiltinDeclarations Builtins;
  const LinkRecordIndex Records{In};
  /// This is null unless the module is read to be linked, and written again.
  LinkReading *ForLink = nullptr;
  /// This is null unless the module is a shader.
  ShaderHooks *Shader = nullptr;
  /// This emits an operation as a builtin of the environment's language. It
  /// returns null where the language has none.
  llvm::Value *(*RaiseBuiltin)(llvm::IRBuilderBase &, BuiltinDeclarations &,
                               const OperationCall &,
                               BIsRepresentation) = nullptr;

  const llvm::DataLayout &layout() const { return Out.getDataLayout(); }
  bool wantsFriendlyIR() const {
    return Opts.getDesiredBIsRepresentation() ==
           BIsRepresentation::SPIRVFriendlyIR;
  }
  /// Returns whether the module has an OpExtension for \p Extension.
  bool uses(ExtensionID Extension) const { return Declared[size_t(Extension)]; }
  /// Returns whether the chosen functions reach \p Definition, which may be any
  /// number.
  bool isWanted(Id Definition) const {
    return Reached.empty() ||
           (Definition < Reached.size() && Reached[Definition]);
  }

  void define(Id Result, llvm::Type *Ty) { Slots[Result] = Ty; }
  void define(Id Result, llvm::Value *V) { Slots[Result] = V; }
  void forget(Id Result) { Slots[Result] = nullptr; }

  /// These return null unless the id has been read, and is of that kind. They
  /// take any number.
  llvm::Type *findType(Id Type) const { return find<llvm::Type>(Type); }
  llvm::Value *findValue(Id Value) const { return find<llvm::Value>(Value); }
  llvm::Constant *findConstant(Id Constant) const {
    return llvm::dyn_cast_if_present<llvm::Constant>(findValue(Constant));
  }
  llvm::ConstantInt *findInteger(Id Constant) const {
    return llvm::dyn_cast_if_present<llvm::ConstantInt>(findValue(Constant));
  }
  llvm::Function *findFunction(Id Function) const {
    return Function < Slots.size() ? Functions.lookup(Function) : nullptr;
  }
  /// Returns what a pointer of type \p PointerType points to, if its type says.
  llvm::Type *findPointee(Id PointerType) const;

  llvm::Expected<llvm::Type *> type(Id Type) const;
  /// This emits code if \p Value is a deferred constant.
  llvm::Expected<llvm::Value *> value(Id Value) {
    if (llvm::Value *Known = findValue(Value))
      return Known;
    return absentValue(Value);
  }
  /// Returns an integer constant that fits in a word, after specialization.
  llvm::Expected<Word> word(Id Constant) const;

  /// Charges a budget, which grows with the module, for work that the size of
  /// its instruction does not bound.
  llvm::Error charge(uint64_t Steps);
  /// Allocates a variable in the entry block of the current function.
  llvm::AllocaInst *createAlloca(llvm::Type *Ty);
  llvm::Metadata *wordAsMetadata(Word Number) {
    return llvm::ConstantAsMetadata::get(B.getInt32(Number));
  }
  llvm::MDNode *wordsAsNode(llvm::ArrayRef<Word> Numbers);
  /// Appends \p Node to the named metadata \p Name.
  void addNamed(llvm::StringRef Name, llvm::MDNode *Node) {
    Out.getOrInsertNamedMetadata(Name)->addOperand(Node);
  }

  /// This has a bit for each id to read. It is empty if everything is read.
  llvm::BitVector Reached;
  std::vector<KernelEntryPoint> Kernels;
  llvm::DenseMap<Id, llvm::Function *> Functions;
  llvm::DenseMap<const llvm::Function *, llvm::AttributeList> CallAttributes;
  /// An instruction of OpenCL.std with this number and result type last became
  /// a call of this function, with its operands as they were.
  llvm::DenseMap<std::pair<Word, Id>, llvm::WeakVH> ExtendedCallees;
  llvm::DenseMap<const llvm::Type *, TreeExtent> TypeExtents;
  llvm::DenseMap<const llvm::Constant *, TreeExtent> ConstantExtents;
  llvm::DenseMap<Id, DeferredConstant> Deferred;
  /// This owns the instructions that OpSpecConstantOp spells as operands.
  SPIRVModule Unwrapped;
  llvm::MapVector<llvm::GlobalVariable *, const Inst *> BuiltinVariables;
  /// These variables and parameters are decorated as Volatile.
  llvm::SmallPtrSet<const llvm::Value *, 4> VolatileObjects;
  /// The module imports or exports these names for its own use.
  llvm::StringSet<> LinkedNames;
  /// These are the current function's markers. Null stands for one that LLVM
  /// cannot express.
  llvm::SmallVector<llvm::Instruction *> LifetimeMarkers;
  llvm::DenseMap<std::pair<const llvm::Type *, Word>,
                 llvm::SmallVector<llvm::StringRef, 1>>
      MemberAnnotations;
  llvm::StringMap<llvm::Constant *> AnnotationStrings;
  std::vector<llvm::Constant *> GlobalAnnotations;
  /// This is set while code is emitted only to be folded to a constant.
  bool IsFolding = false;
  /// Each function whose address is taken has a placeholder here.
  llvm::MapVector<Id, llvm::GlobalVariable *> FunctionPointers;
  /// This holds the nodes of alias domains, scopes and lists.
  llvm::DenseMap<Id, llvm::MDNode *> AliasNodes;
  /// This is null for a module without debug info.
  std::unique_ptr<DebugReader> Debug;
  bool HasCooperativeMatrices = false;
  /// This is set if an address leads to a lane that does not fill whole bytes.
  bool HasPackedLanes = false;

private:
  template <typename Kind> Kind *find(Id Wanted) const {
    return Wanted < Slots.size()
               ? llvm::dyn_cast_if_present<Kind *>(Slots[Wanted])
               : nullptr;
  }
  llvm::Expected<llvm::Value *> absentValue(Id Value);

  std::vector<llvm::PointerUnion<llvm::Type *, llvm::Value *>> Slots;
  uint64_t Allowance;
  std::bitset<size_t(ExtensionID::Last)> Declared;
};

/// Adds the place of \p I, and the symbol that holds it, to \p Failure.
llvm::Error atSymbol(llvm::Error Failure, const Inst &I,
                     const llvm::Value &Symbol);

} // namespace SPIRV

#endif // SPIRVREADER_READERSTATE_H
