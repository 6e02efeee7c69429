//===- LLVMCompat.h - All that differs between LLVM 19 and 22 -------------===//
//
// The code is grouped by the version that made the change, so that dropping an
// old LLVM deletes one block.
//
//===----------------------------------------------------------------------===//

#ifndef IR_LLVMCOMPAT_H
#define IR_LLVMCOMPAT_H

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Analysis/CaptureTracking.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/Triple.h"
#include "llvm/Transforms/Utils/LowerMemIntrinsics.h"

#if LLVM_VERSION_MAJOR >= 22
#include "llvm/Plugins/PassPlugin.h"
#else
#include "llvm/Passes/PassPlugin.h"
#endif

namespace SPIRV::compat {

/// Stands in a table for an intrinsic that this LLVM lacks. No call has it.
inline constexpr llvm::Intrinsic::ID NoIntrinsic = ~0U;

#if LLVM_VERSION_MAJOR >= 20

inline constexpr llvm::Intrinsic::ID Atan2 = llvm::Intrinsic::atan2;
inline constexpr llvm::Intrinsic::ID Sincos = llvm::Intrinsic::sincos;

/// Gives each block a small number, for as long as its function is unchanged.
class BlockNumbers {
public:
  explicit BlockNumbers(const llvm::Function &F)
      : Bound(F.getMaxBlockNumber()) {}
  unsigned operator()(const llvm::BasicBlock *Block) const {
    return Block->getNumber();
  }
  unsigned bound() const { return Bound; }

private:
  unsigned Bound;
};

inline llvm::StringRef syncScopeName(const llvm::LLVMContext &Context,
                                     llvm::SyncScope::ID Scope) {
  return Context.getSyncScopeName(Scope).value_or("");
}

inline llvm::Intrinsic::ID findIntrinsic(llvm::StringRef Name) {
  return llvm::Intrinsic::lookupIntrinsicID(Name);
}

inline llvm::Function *declareIntrinsic(llvm::Module *M, llvm::Intrinsic::ID ID,
                                        llvm::ArrayRef<llvm::Type *> Types) {
  return llvm::Intrinsic::getOrInsertDeclaration(M, ID, Types);
}

inline llvm::AttributeMask attributesUnfitFor(llvm::Type *Ty) {
  return llvm::AttributeFuncs::typeIncompatible(Ty, {});
}

inline llvm::Expected<llvm::Type *>
targetType(llvm::LLVMContext &Context, llvm::StringRef Name,
           llvm::ArrayRef<llvm::Type *> Types, llvm::ArrayRef<unsigned> Ints) {
  return llvm::TargetExtType::getOrError(Context, Name, Types, Ints);
}

inline void expandMemSetPattern(llvm::CallInst &Call) {
  llvm::expandMemSetPatternAsLoop(llvm::cast<llvm::MemSetPatternInst>(&Call));
}

#else

inline constexpr llvm::Intrinsic::ID Atan2 = NoIntrinsic, Sincos = NoIntrinsic;

class BlockNumbers {
public:
  explicit BlockNumbers(const llvm::Function &F) {
    for (const llvm::BasicBlock &Block : F)
      Numbers.try_emplace(&Block, Numbers.size());
  }
  unsigned operator()(const llvm::BasicBlock *Block) const {
    return Numbers.lookup(Block);
  }
  unsigned bound() const { return Numbers.size(); }

private:
  llvm::DenseMap<const llvm::BasicBlock *, unsigned> Numbers;
};

inline llvm::StringRef syncScopeName(const llvm::LLVMContext &Context,
                                     llvm::SyncScope::ID Scope) {
  llvm::SmallVector<llvm::StringRef> Names;
  Context.getSyncScopeNames(Names);
  return Names[Scope];
}

inline llvm::Intrinsic::ID findIntrinsic(llvm::StringRef Name) {
  return llvm::Function::lookupIntrinsicID(Name);
}

inline llvm::Function *declareIntrinsic(llvm::Module *M, llvm::Intrinsic::ID ID,
                                        llvm::ArrayRef<llvm::Type *> Types) {
  return llvm::Intrinsic::getDeclaration(M, ID, Types);
}

inline llvm::AttributeMask attributesUnfitFor(llvm::Type *Ty) {
  return llvm::AttributeFuncs::typeIncompatible(Ty);
}

inline llvm::Expected<llvm::Type *>
targetType(llvm::LLVMContext &Context, llvm::StringRef Name,
           llvm::ArrayRef<llvm::Type *> Types, llvm::ArrayRef<unsigned> Ints) {
  return llvm::TargetExtType::get(Context, Name, Types, Ints);
}

/// There is no such intrinsic, so nothing calls this.
inline void expandMemSetPattern(llvm::CallInst &) {}

#endif

#if LLVM_VERSION_MAJOR >= 21

inline constexpr llvm::Intrinsic::ID Modf = llvm::Intrinsic::modf;

/// Turns calls of llvm.dbg.* into records, where a module can still have them.
inline void useDebugRecords(llvm::Module &) {}

inline bool hasComputedOffset(const llvm::DIDerivedType &Member) {
  return llvm::isa_and_present<llvm::MDNode>(Member.getRawOffsetInBits());
}

inline void setTriple(llvm::Module &M, llvm::StringRef Name) {
  M.setTargetTriple(llvm::Triple(Name));
}

inline void addNoCapture(llvm::AttrBuilder &Attributes) {
  Attributes.addCapturesAttr(llvm::CaptureInfo::none());
}

inline bool mayBeCaptured(const llvm::Value *Pointer, bool ReturnCaptures) {
  return llvm::PointerMayBeCaptured(Pointer, ReturnCaptures);
}

#else

inline constexpr llvm::Intrinsic::ID Modf = NoIntrinsic;

inline void useDebugRecords(llvm::Module &M) { M.setIsNewDbgInfoFormat(true); }

inline bool hasComputedOffset(const llvm::DIDerivedType &) { return false; }

inline void setTriple(llvm::Module &M, llvm::StringRef Name) {
  M.setTargetTriple(Name);
}

inline void addNoCapture(llvm::AttrBuilder &Attributes) {
  Attributes.addAttribute(llvm::Attribute::NoCapture);
}

inline bool mayBeCaptured(const llvm::Value *Pointer, bool ReturnCaptures) {
  return llvm::PointerMayBeCaptured(Pointer, ReturnCaptures,
                                    /*StoreCaptures=*/true);
}

#endif

#if LLVM_VERSION_MAJOR >= 22

inline constexpr auto PtrToAddr = llvm::Instruction::PtrToAddr;

template <typename Callable> auto onExit(Callable Action) {
  return llvm::scope_exit(std::move(Action));
}

/// Returns the DW_LANG number, or zero if the language has none.
inline unsigned languageOf(const llvm::DICompileUnit &Unit) {
  llvm::DISourceLanguageName Language = Unit.getSourceLanguage();
  if (!Language.hasVersionedName())
    return Language.getName();
  return llvm::dwarf::toDW_LANG(
             llvm::dwarf::SourceLanguageName(Language.getName()),
             Language.getVersion())
      .value_or(llvm::dwarf::SourceLanguage(0));
}

/// Returns the alignment of the pointers that a masked load or store takes.
inline llvm::Align maskedAlignment(const llvm::CallInst &Call,
                                   unsigned PointerAt) {
  return Call.getParamAlign(PointerAt).valueOrOne();
}

#else

inline constexpr auto PtrToAddr = llvm::Instruction::PtrToInt;

template <typename Callable> auto onExit(Callable Action) {
  return llvm::make_scope_exit(std::move(Action));
}

inline unsigned languageOf(const llvm::DICompileUnit &Unit) {
  return Unit.getSourceLanguage();
}

/// The alignment is the argument after the pointer, or else an attribute.
inline llvm::Align maskedAlignment(const llvm::CallInst &Call,
                                   unsigned PointerAt) {
  const llvm::Value *Next = Call.getArgOperand(PointerAt + 1);
  return (Next->getType()->isVectorTy()
              ? Call.getParamAlign(PointerAt)
              : llvm::cast<llvm::ConstantInt>(Next)->getMaybeAlignValue())
      .valueOrOne();
}

#endif

} // namespace SPIRV::compat

#endif // IR_LLVMCOMPAT_H
