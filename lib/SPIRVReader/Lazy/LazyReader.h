//===- LazyReader.h - Reads a library slice by slice ----------------------===//
//
// A function and all that it reaches make a module of their own, which the
// reader translates and verifies like any other. What the library lacks so far
// then moves into it.
//
//===----------------------------------------------------------------------===//

#ifndef SPIRVREADER_LAZY_LAZYREADER_H
#define SPIRVREADER_LAZY_LAZYREADER_H

#include "SPIRV/Slice.h"
#include "SPIRVReader/ReaderState.h"

#include "llvm/IR/GVMaterializer.h"
#include "llvm/IR/ValueHandle.h"
#include "llvm/Support/MemoryBuffer.h"

namespace SPIRV {

class LazyReader final : public llvm::GVMaterializer {
public:
  LazyReader(llvm::Module &Library, BinaryIndex Index,
             const TranslatorOpts &Opts)
      : Library(Library), Index(std::move(Index)), Opts(Opts) {}

  /// Declares all that other modules can see. Returns false if the module must
  /// be read whole, whether to get it right or to learn what is wrong with it.
  bool open();
  /// Takes the owner of the index's words, and gives the warnings of open.
  void keep(std::unique_ptr<llvm::MemoryBuffer> Words, WarningHandler Warn);

  llvm::Error materialize(llvm::GlobalValue *Symbol) override;
  llvm::Error materializeModule() override;
  // A module with debug info is never read in slices.
  llvm::Error materializeMetadata() override { return llvm::Error::success(); }
  void setStripDebugInfo() override {}
  std::vector<llvm::StructType *> getIdentifiedStructTypes() const override;

private:
  /// These are the symbols of a slice that have an id, definitions first.
  using NumberedSymbols = std::vector<std::pair<Id, llvm::GlobalObject *>>;
  using Inspector = llvm::function_ref<void(ReaderState &)>;
  using Request = llvm::SmallDenseMap<Id, llvm::Function *>;
  struct PlainExport;

  // Opening.cpp
  std::vector<PlainExport> reachInterface(Slice &Outline) const;
  bool declare(const PlainExport &Export);
  void defer(Id Result, llvm::Function &F);

  // LazyReader.cpp
  llvm::Expected<NumberedSymbols> read(const SPIRVModule &In, llvm::Module &Out,
                                       Inspector Inspect = nullptr);
  llvm::Error materializeSlice(const Request &Asked, bool IsAll);

  // Adoption.cpp
  void adopt(llvm::Module &Part, const NumberedSymbols &Numbered,
             const Request &Asked);
  llvm::GlobalValue *placeDeclaration(llvm::GlobalObject &Wanted);

  llvm::Module &Library;
  std::unique_ptr<llvm::MemoryBuffer> Binary;
  const BinaryIndex Index;
  const TranslatorOpts Opts;
  /// Warnings wait here until it is known that the module is not read again.
  std::vector<Diagnostic> EarlyWarnings;

  /// The client may replace or erase these.
  llvm::DenseMap<Id, llvm::WeakTrackingVH> Symbols;
  /// A key counts only while the function is materializable.
  llvm::DenseMap<const llvm::Function *, Id> Deferred;

  /// \name What the reader of one slice hands on to the next
  /// @{
  llvm::MapVector<Id, llvm::StructType *> Structs;
  llvm::DenseMap<const llvm::Type *, TreeExtent> TypeExtents;
  llvm::StringSet<> LinkedNames;
  DiagnosticSink Warnings{
      [this](const Diagnostic &Warning) { EarlyWarnings.push_back(Warning); }};
  /// @}

  /// This is what the slices have cost so far, in words.
  size_t Spent = 0;
  bool HasTriedAll = false;
};

} // namespace SPIRV

#endif // SPIRVREADER_LAZY_LAZYREADER_H
