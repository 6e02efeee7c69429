//===- LinkReading.h - Reads a module that will be written again ----------===//

#ifndef SPIRVREADER_LINKING_LINKREADING_H
#define SPIRVREADER_LINKING_LINKREADING_H

#include "Mapping/Linking/LinkRecords.h"
#include "SPIRV/Slice.h"
#include "SPIRVBridge.h"
#include "SPIRVReader/Linking/Formulas.h"
#include "SPIRVReader/Selection/Reachability.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

namespace SPIRV {

/// This is one SPIR-V input of a link. It lists its symbols first, so that the
/// linker can choose what to read, and then gives SPIR-V friendly IR without
/// loss.
class LinkReading {
public:
  /// If \p InPart, only a part will be read, and no other body is decoded.
  /// \p Binary must outlive the result.
  static llvm::Expected<std::unique_ptr<LinkReading>>
  open(llvm::StringRef Binary, bool InPart);
  explicit LinkReading(std::unique_ptr<SPIRVModule> Decoded);

  struct Definition {
    llvm::StringRef Name;
    Id Result;
    /// Two strong definitions of one name are an error.
    bool IsStrong;
  };

  const SPIRVModule &module() const { return *M; }
  llvm::ArrayRef<Definition> definitions() const { return Definitions; }
  bool imports(llvm::StringRef Name) const { return Imports.contains(Name); }
  bool hasAuxData() const;
  bool hasArgumentTypeNames() const;

  /// \name Reading a part
  /// After either of these, only what is reached is read. \p Need is told the
  /// name of each reached symbol that another module may define.
  /// @{
  using NeedHandler = llvm::function_ref<void(llvm::StringRef)>;
  /// Reaches the kernels, and whatever else the host can use.
  llvm::Error reachRoots(NeedHandler Need);
  llvm::Error reach(Id Symbol, NeedHandler Need);
  /// @}

  /// This may be called only once. Of \p Opts, the options for writing, only
  /// the values of specialization constants and the address space of code
  /// count. \p SpecLengths counts the lengths that stand for formulas in the
  /// link.
  llvm::Expected<std::unique_ptr<llvm::Module>>
  read(llvm::LLVMContext &Context, const TranslatorOpts &Opts,
       uint64_t &SpecLengths, const WarningHandler &Warn);

  /// \name Phases of the reader, which do nothing outside a link
  /// @{
  static llvm::Error begin(ReaderState &R);
  static llvm::Error beforeBodies(ReaderState &R);
  static llvm::Error afterBodies(ReaderState &R);
  static llvm::Error finish(ReaderState &R);
  /// @}

private:
  void note(Id Symbol, bool HasContents);
  llvm::StringRef comdatOf(Id Symbol) const;
  llvm::Error reachDescriptions();
  llvm::Error decodeReachedBodies();

  std::unique_ptr<SPIRVModule> M;
  /// If these are set, M has no bodies until it is read.
  std::unique_ptr<BinaryIndex> Index;
  std::unique_ptr<Slice> Part;
  /// From then on, this owns the names below.
  std::unique_ptr<SPIRVModule> Outline;
  LinkRecordIndex Records;
  std::vector<Definition> Definitions;
  llvm::StringSet<> Imports;
  /// Other modules can see these symbols, by these names.
  llvm::DenseMap<Id, llvm::StringRef> Names;
  llvm::StringMap<llvm::SmallVector<Id, 1>> Comdats;
  llvm::BitVector Reached;
  std::optional<Reachability> Graph;
  FormulaReader Formulas;
};

} // namespace SPIRV

#endif // SPIRVREADER_LINKING_LINKREADING_H
