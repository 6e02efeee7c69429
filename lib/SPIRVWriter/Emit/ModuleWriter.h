//===- ModuleWriter.h - Emits a prepared module ---------------------------===//

#ifndef SPIRVWRITER_EMIT_MODULEWRITER_H
#define SPIRVWRITER_EMIT_MODULEWRITER_H

#include "Lowering/Reporter.h"
#include "Mapping/Calls/FriendlyCalls.h"
#include "SPIRV/Requirements.h"
#include "SPIRVWriter/Emit/Declarations/Constants.h"
#include "SPIRVWriter/Emit/Declarations/EntryPoints.h"
#include "SPIRVWriter/Emit/Declarations/Functions.h"
#include "SPIRVWriter/Emit/Declarations/Types.h"
#include "SPIRVWriter/Emit/UseGraph.h"

#include "llvm/IR/Module.h"

namespace SPIRV {

class DebugWriter;
class ShaderSeams;

/// This holds the state that all parts of the emitter share. It never changes
/// the IR. An error is reported and a placeholder returned, so callers need no
/// checks.
class ModuleWriter {
public:
  ModuleWriter(const llvm::Module &M, const TranslatorOpts &Opts,
               const Target &Allowed, Reporter &Report);

  /// Fills Out, and returns what it requires.
  std::vector<Requirement> run(RefusalHandler Refuse);

  /// Reports an error at Current, and returns a value to go on with.
  [[gnu::cold]] Id error(Diagnostic Problem);
  [[gnu::cold]] Id error(const llvm::Twine &Message);

  Id integer(uint64_t Number, unsigned Width = 32);
  template <typename Enum> Id enumerant(Enum Value) {
    return integer(Word(Value));
  }
  void name(Id Result, llvm::StringRef Name);
  void name(Id Result, const llvm::Value &Named) {
    if (Named.hasName())
      name(Result, Named.getName());
  }
  /// Returns the name by which a linker or the host finds \p Symbol.
  llvm::StringRef symbolName(const llvm::GlobalValue &Symbol);

  const llvm::Module &M;
  llvm::LLVMContext &Context;
  const llvm::DataLayout &DL;
  const TranslatorOpts &Opts;
  const Target &Allowed;
  const Environment &Env = Allowed.environment();
  const Target ForHints = Allowed.forHints();
  Reporter &Report;
  /// This is the instruction or global that is being translated.
  const llvm::Value *Current = nullptr;
  const unsigned DecorationsKind;

  SPIRVModule Out;
  Builder B{Out};
  TypeWriter Types{*this};
  ConstantWriter Constants{*this};
  FunctionDeclarer Functions{*this};
  EntryPointWriter EntryPoints{*this};
  UseGraph Uses;
  /// This is null for a module without debug info.
  DebugWriter *Debug = nullptr;
  /// This is null for kernels. It must be set before the module is written.
  ShaderSeams *Shader = nullptr;

  /// This caches what the name of a declared function says about it.
  struct Declaration {
    /// This is empty for an imported function.
    std::optional<Operation> Builtin;
    /// For a builtin, these come from mangledParameterTypes.
    llvm::SmallVector<llvm::Type *> Parameters;
  };
  llvm::DenseMap<const llvm::Function *, std::unique_ptr<Declaration>>
      Declarations;
  llvm::DenseMap<Word, Id> BuiltinVariables;
  /// The key is the SpecId and the default value, or a formula and null.
  llvm::DenseMap<std::pair<const llvm::Value *, const llvm::Value *>, Id>
      SpecConstants;
  /// This maps an array of one repeated byte to the variable that holds it.
  llvm::DenseMap<Id, Id> FillPatterns;
  llvm::DenseMap<const llvm::MDNode *, Id> AliasDomains, AliasScopes;
  /// Such a decoration is written only if something else needs its version.
  struct PendingHint {
    VersionNumber Since;
    Id Target;
    Decoration Kind;
    std::optional<Word> Parameter;
  };
  std::vector<PendingHint> PendingHints;
  /// This is the scope of atomics without a syncscope. The first one sets it.
  std::optional<Scope> DefaultScope;
  /// If set, fast math is written in the terms of SPV_KHR_float_controls2.
  bool UsesFloatControls2 = false;
  /// If set, every kernel needs the mode of SPV_KHR_poison_freeze.
  bool UsesPoison = false;
  /// If set, instructions are checked against SPV_KHR_cooperative_matrix.
  bool HasCooperativeMatrices = false;
};

} // namespace SPIRV

#endif // SPIRVWRITER_EMIT_MODULEWRITER_H
