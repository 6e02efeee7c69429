//===- LinkRecords.h - What a linker needs, and SPIR-V cannot say ---------===//
//
// A link record is a fact about a symbol or a module: a key, and a value that
// may be empty. Neither holds a ';'. In IR it is a string attribute, or named
// metadata. In SPIR-V it is in an OpString, which needs no capability and which
// drivers ignore:
//
//   spirv.link;linkage=weak;comdat=;symbol=limit
//
// An OpString cannot refer to an id, so it ends in the symbol's name.
//
//===----------------------------------------------------------------------===//

#ifndef MAPPING_LINKING_LINKRECORDS_H
#define MAPPING_LINKING_LINKRECORDS_H

#include "SPIRV/Grammar.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/IR/GlobalObject.h"

namespace SPIRV {

class SPIRVModule;

/// \name Records in IR
/// The writer keeps those of each symbol that it writes, and the reader
/// restores them.
/// @{
void setLinkRecord(llvm::GlobalObject &Symbol, llvm::StringRef Key,
                   llvm::StringRef Value = "");
void dropLinkRecord(llvm::GlobalObject &Symbol, llvm::StringRef Key);
std::optional<llvm::StringRef> findLinkRecord(const llvm::GlobalObject &Symbol,
                                              llvm::StringRef Key);

/// Every linker joins these lists, so a record of a module must stay true of
/// any program that holds the module.
void addLinkRecord(llvm::Module &M, llvm::StringRef Key,
                   llvm::StringRef Value = "");

struct LinkRecord {
  llvm::StringRef Key, Value;
};
using LinkRecordList = llvm::SmallVector<LinkRecord, 2>;

LinkRecordList linkRecordsOf(const llvm::GlobalObject &Symbol);
LinkRecordList linkRecordsOf(const llvm::Module &M);
/// @}

/// These records stand for properties of LLVM's own, and not for attributes.
namespace LinkKey {
/// The value is a name from RecordedLinkages.
inline constexpr llvm::StringLiteral Linkage = "linkage";
/// The value names the symbol's comdat, or is empty if that has the symbol's
/// name.
inline constexpr llvm::StringLiteral Comdat = "comdat";
/// The value is a name from SelectionKinds other than "any".
inline constexpr llvm::StringLiteral Selection = "selection";
/// The variable is externally_initialized.
inline constexpr llvm::StringLiteral SetByHost = "host";
/// The symbol is in llvm.used or llvm.compiler.used.
inline constexpr llvm::StringLiteral Used = "used";
/// The variable exists only to stop spirv-link, and is no part of the program.
inline constexpr llvm::StringLiteral Guard = "guard";
} // namespace LinkKey

inline constexpr struct {
  llvm::StringLiteral Name;
  llvm::GlobalValue::LinkageTypes Linkage;
} RecordedLinkages[] = {
    {"linkonce", llvm::GlobalValue::LinkOnceAnyLinkage},
    {"linkonce_odr", llvm::GlobalValue::LinkOnceODRLinkage},
    {"weak", llvm::GlobalValue::WeakAnyLinkage},
    {"weak_odr", llvm::GlobalValue::WeakODRLinkage},
    {"common", llvm::GlobalValue::CommonLinkage},
    {"extern_weak", llvm::GlobalValue::ExternalWeakLinkage},
    {"available_externally", llvm::GlobalValue::AvailableExternallyLinkage},
    {"internal", llvm::GlobalValue::InternalLinkage}};

/// These names are in the order of Comdat::SelectionKind.
inline constexpr llvm::StringLiteral SelectionKinds[] = {
    "any", "exactmatch", "largest", "nodeduplicate", "samesize"};

/// A string of records is about one of these.
enum class LinkSubject { Module, Definition, Import };

std::string spellLinkRecords(llvm::ArrayRef<LinkRecord> Records,
                             LinkSubject Subject, llvm::StringRef Name = "");

/// These make a local symbol's name unique among modules, and undo that.
std::string uniqueLocalName(llvm::StringRef Name, uint64_t Hash);
llvm::StringRef plainLocalName(llvm::StringRef Name);

/// This finds the records in a SPIR-V module. Another linker may have joined
/// several modules, so records apply only if every symbol of that name has
/// some.
class LinkRecordIndex {
public:
  explicit LinkRecordIndex(const SPIRVModule &M);

  std::optional<llvm::StringRef> find(Id Symbol, llvm::StringRef Key) const;
  std::optional<llvm::GlobalValue::LinkageTypes> linkageOf(Id Symbol) const;

  /// Returns true if \p Symbol is a guard, or the import of one.
  bool isGuard(Id Symbol) const {
    return find(Symbol, LinkKey::Guard).has_value();
  }

  llvm::MapVector<Id, LinkRecordList> OfSymbols;
  LinkRecordList OfModule;
};

} // namespace SPIRV

#endif // MAPPING_LINKING_LINKRECORDS_H
