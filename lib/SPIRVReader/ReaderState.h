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
struct OperationCall;

/// How deep a type or constant is, and how large when written as a tree.
struct TreeExtent {
  unsigned Depth = 1;
  uint64_t Nodes = 1;

  void addChild(TreeExtent Child) {
    Depth = std::max(Depth, Child.Depth + 1);
    Nodes += Child.Nodes;
  }
};

/// A constant that LLVM cannot hold, and that each block computes anew.
struct DeferredConstant {
  const Inst *Recipe = nullptr;
  llvm::BasicBlock *MadeIn = nullptr;
  llvm::Value *Made = nullptr;
};

struct KernelEntryPoint {
  const OpEntryPoint *Entry;
  /// The entry point's function, or the one that it merely wraps.
  Id Body;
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
  llvm::IRBuilder<llvm::NoFolder> B;
  BuiltinDeclarations Builtins;
  const LinkRecordIndex Records{In};
  /// Null unless the module is read to be linked, and written again.
  LinkReading *ForLink = nullptr;
  /// Emits an operation as a builtin of the environment's language. It returns
  /// null where the language has none.
  llvm::Expected<llvm::Value *> (*RaiseBuiltin)(llvm::IRBuilderBase &,
                                                BuiltinDeclarations &,
                                                const OperationCall &,
                                                BIsRepresentation) = nullptr;

  const llvm::DataLayout &layout() const { return Out.getDataLayout(); }
  bool wantsFriendlyIR() const {
    return Opts.getDesiredBIsRepresentation() ==
           BIsRepresentation::SPIRVFriendlyIR;
  }
  /// Whether the module has an OpExtension for \p Extension.
  bool uses(ExtensionID Extension) const { return Declared[size_t(Extension)]; }
  /// Whether the chosen functions reach \p Definition.
  bool isWanted(Id Definition) const {
    return Reached.empty() || Reached[Definition];
  }

  void define(Id Result, llvm::Type *Ty) { Slots[Result] = Ty; }
  void define(Id Result, llvm::Value *V) { Slots[Result] = V; }
  void forget(Id Result) { Slots[Result] = nullptr; }

  /// These return null unless the id has been read, and is of that kind. They
  /// take any number.
  llvm::Type *findType(Id Type) const { return find<llvm::Type>(Type); }
  llvm::Value *findValue(Id Value) const { return find<llvm::Value>(Value); }
  llvm::ConstantInt *findInteger(Id Constant) const {
    return llvm::dyn_cast_if_present<llvm::ConstantInt>(findValue(Constant));
  }
  llvm::Function *findFunction(Id Function) const {
    return Function < Slots.size() ? Functions.lookup(Function) : nullptr;
  }
  /// What a pointer of type \p PointerType points to, if its type says.
  llvm::Type *findPointee(Id PointerType) const;

  llvm::Expected<llvm::Type *> type(Id Type) const;
  /// May emit code, for a deferred constant.
  llvm::Expected<llvm::Value *> value(Id Value) {
    if (llvm::Value *Known = findValue(Value))
      return Known;
    return absentValue(Value);
  }
  /// An integer constant that fits in a word, after specialization.
  llvm::Expected<Word> word(Id Constant) const;

  /// Charges a budget, which grows with the module, for work that the size of
  /// its instruction does not bound.
  llvm::Error charge(uint64_t Steps);
  /// Allocates a variable in the entry block of the current function.
  llvm::AllocaInst *createAlloca(llvm::Type *Ty);
  llvm::Metadata *wordAsMetadata(Word Number) {
    return llvm::ConstantAsMetadata::get(B.getInt32(Number));
  }

  /// Empty when everything is read.
  llvm::BitVector Reached;
  std::vector<KernelEntryPoint> Kernels;
  llvm::DenseMap<Id, llvm::Function *> Functions;
  llvm::DenseMap<const llvm::Function *, llvm::AttributeList> CallAttributes;
  llvm::DenseMap<const llvm::Type *, TreeExtent> TypeExtents;
  llvm::DenseMap<const llvm::Constant *, TreeExtent> ConstantExtents;
  llvm::DenseMap<Id, DeferredConstant> Deferred;
  /// Owns the instructions that OpSpecConstantOp spells as operands.
  SPIRVModule Unwrapped;
  llvm::MapVector<llvm::GlobalVariable *, const Inst *> BuiltinVariables;
  /// The variables and parameters that are decorated as Volatile.
  llvm::SmallPtrSet<const llvm::Value *, 4> VolatileObjects;
  /// The names that the module imports and exports for its own use.
  llvm::StringSet<> LinkedNames;
  /// The current function's markers. Null is one that LLVM cannot express.
  llvm::SmallVector<llvm::Instruction *> LifetimeMarkers;
  llvm::DenseMap<std::pair<const llvm::Type *, Word>,
                 llvm::SmallVector<llvm::StringRef, 1>>
      MemberAnnotations;
  llvm::StringMap<llvm::Constant *> AnnotationStrings;
  std::vector<llvm::Constant *> GlobalAnnotations;
  /// Whether the current code is emitted only to be folded to a constant.
  bool IsFolding = false;
  /// The placeholder for each function whose address is taken.
  llvm::MapVector<Id, llvm::GlobalVariable *> FunctionPointers;
  /// Alias domains, scopes and lists.
  llvm::DenseMap<Id, llvm::MDNode *> AliasNodes;
  /// Null for a module without debug info.
  std::unique_ptr<DebugReader> Debug;
  bool HasCooperativeMatrices = false;
  /// Whether an address leads to a lane that has less than a byte.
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
