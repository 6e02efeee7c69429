//===- Opening.cpp - Declares the symbols of a library --------------------===//
//
// The reader is given every symbol that can be seen from outside, with a stub
// for each body. So linkage, attributes and the module's lists are as a whole
// reading makes them.
//
//===----------------------------------------------------------------------===//

#include "SPIRVReader/Declarations/Functions.h"
#include "SPIRVReader/Extensions/FunctionVariants.h"
#include "SPIRVReader/InputChecks.h"
#include "SPIRVReader/Lazy/LazyReader.h"

using namespace llvm;

namespace SPIRV {

using Place = BinaryIndex::Place;

/// Returns whether each function means the same without the others.
static bool canBeReadInSlices(const BinaryIndex &Index) {
  // Debug info is one graph.
  if (Index.HasLines || Index.HasOtherSets)
    return false;
  for (const BinaryIndex::Remark &Next : Index.Remarks) {
    UndecodedInst I = Index.at(Next.At);
    // An access is volatile if any caller passes it a volatile object, and a
    // member's decorations are read with its struct, which is read only once.
    if (I.isDecoration(Decoration::Volatile) ||
        I.isDecoration(Decoration::ConditionalINTEL) ||
        I.opcode() == Op::MemberDecorate ||
        I.opcode() == Op::MemberDecorateString)
      return false;
  }
  // A pointer to a function decides its address space.
  return none_of(Index.Globals, [&](Id Global) {
    return Index.at(Index.definitionOf(Global)).opcode() ==
           Op::ConstantFunctionPointerINTEL;
  });
}

/// Returns whether \p Remark shows its target to other modules or to the host,
/// or may put it on one of the module's lists.
static bool isOfInterface(UndecodedInst Remark) {
  return Remark.opcode() != Op::Name &&
         !Remark.isDecoration(Decoration::Alignment) &&
         !Remark.isDecoration(Decoration::Constant) &&
         !Remark.isDecoration(Decoration::FuncParamAttr);
}

/// This is a function whose only decoration, its parameters' included, exports
/// it. Most of a library is like this, and needs no decoding to be declared.
struct LazyReader::PlainExport {
  Id Result, Signature;
  Word Control;
  StringRef Name;
  FunctionType *Ty = nullptr;
  AttributeList Attributes = {};
};

static StringRef plainExportName(const BinaryIndex &Index,
                                 const BinaryIndex::Function &F) {
  unsigned Decorations = 0;
  StringRef Name;
  auto Note = [&](Place Where) {
    UndecodedInst Remark = Index.at(Where);
    Decorations += Remark.opcode() != Op::Name;
    if (Remark.isDecoration(Decoration::LinkageAttributes) &&
        Remark[0] == F.Result &&
        LinkageType(Remark.rest().back()) == LinkageType::Export)
      Name = stringAt(Remark.rest(2));
  };
  for (Place Next = F.Header; Next < F.Body; Next = Index.after(Next))
    Index.forEachRemarkOn(Index.at(Next)[1], Note);
  return Decorations == 1 && F.hasBody() && !Name.starts_with("llvm.") ? Name
                                                                       : "";
}

std::vector<LazyReader::PlainExport>
LazyReader::reachInterface(Slice &Outline) const {
  auto ReachIfSeen = [&](Id Symbol) {
    Index.forEachRemarkOn(Symbol, [&](Place Where) {
      if (isOfInterface(Index.at(Where)))
        Outline.reach(Symbol);
    });
  };
  for (Id Global : Index.Globals)
    if (is_contained({Op::Variable, Op::UntypedVariableKHR},
                     Index.at(Index.definitionOf(Global)).opcode()))
      ReachIfSeen(Global);

  // A string may be a link record, which can change any symbol's linkage.
  bool HasStrings = any_of(Index.Common, [&](Place Where) {
    return Index.at(Where).opcode() == Op::String;
  });
  std::vector<PlainExport> Plain;
  Plain.reserve(Index.Functions.size());
  for (const BinaryIndex::Function &F : Index.Functions) {
    StringRef Name = HasStrings ? "" : plainExportName(Index, F);
    if (Name.empty()) {
      ReachIfSeen(F.Result);
      continue;
    }
    UndecodedInst Header = Index.at(F.Header);
    Plain.push_back({F.Result, Header[3], Header[2], Name});
    Outline.reach(Plain.back().Signature);
  }
  return Plain;
}

/// The reader takes an entry point that only calls its namesake for that
/// function, so it must see such a body.
static bool mayWrapKernel(const BinaryIndex &Index,
                          const BinaryIndex::Function &F) {
  bool IsEntryPoint = false;
  Index.forEachRemarkOn(F.Result, [&](Place Where) {
    IsEntryPoint |= Index.at(Where).opcode() == Op::EntryPoint;
  });
  unsigned Calls = 0;
  for (Place Next = F.Body; IsEntryPoint && Next < F.End;
       Next = Index.after(Next)) {
    Op Opcode = Index.at(Next).opcode();
    Calls += Opcode == Op::FunctionCall;
    if (!is_contained({Op::Label, Op::FunctionCall, Op::NoLine, Op::Return},
                      Opcode))
      return false;
  }
  return IsEntryPoint && Calls;
}

/// Gives a body to each definition that has been decoded without its own.
static void addStubs(SPIRVModule &M, const BinaryIndex &Index) {
  // An id that the slice lacks may have a definition in the binary.
  M.reserveIdsThrough(Index.bound());
  for (InstList &Code : M.Functions)
    if (!hasBody(Code) && Index.findFunction(Code.front()->result())->hasBody())
      Code.insert(std::prev(Code.end()),
                  {M.create(Op::Label, 0, M.reserveId(), {}),
                   M.create(Op::Unreachable, 0, 0, {})});
}

void LazyReader::defer(Id Result, Function &F) {
  F.setIsMaterializable(true);
  Deferred[&F] = Result;
}

bool LazyReader::declare(const PlainExport &Export) {
  Function *F = Function::Create(Export.Ty, GlobalValue::ExternalLinkage,
                                 /*AddrSpace=*/0, Export.Name, &Library);
  F->setCallingConv(CallingConv::SPIR_FUNC);
  F->setAttributes(Export.Attributes);
  Symbols.try_emplace(Export.Result, F);
  LinkedNames.insert(Export.Name);
  defer(Export.Result, *F);
  return F->getName().size() == Export.Name.size();
}

bool LazyReader::open() {
  if (!canBeReadInSlices(Index))
    return false;
  Slice Outline(Index);
  std::vector<PlainExport> Plain = reachInterface(Outline);
  Outline.closeOverHeaders(
      [&](const BinaryIndex::Function &F) { return mayWrapKernel(Index, F); });
  erase_if(Plain, [&](const PlainExport &Export) {
    return Outline.reached()[Export.Result];
  });
  std::unique_ptr<SPIRVModule> In =
      expectedToOptional(Outline.decode()).value_or(nullptr);
  if (!In || isShader(*In) || hasVariants(*In))
    return false;
  addStubs(*In, Index);

  // LLVM's linker copies a function's attributes before it asks for the body,
  // so each counts as convergent until it is read, as a declaration does.
  auto Describe = [&](ReaderState &R) {
    SmallDenseMap<uint64_t, AttributeList> OfControl;
    for (PlainExport &Export : Plain) {
      AttributeList &Attributes = OfControl[Export.Control];
      if (Attributes.isEmpty())
        Attributes = AttributeList::get(
            R.Context,
            readFunctionControl(R, Export.Control, /*IsDefined=*/false), {},
            {});
      Export.Attributes = Attributes;
      Export.Ty =
          dyn_cast_if_present<FunctionType>(R.findType(Export.Signature));
    }
  };
  std::optional<NumberedSymbols> Numbered =
      expectedToOptional(read(*In, Library, Describe));
  if (!Numbered)
    return false;

  Symbols.reserve(Numbered->size() + Plain.size());
  Deferred.reserve(Numbered->size() + Plain.size());
  for (auto [Result, Symbol] : *Numbered) {
    Symbols[Result] = Symbol;
    if (auto *F = dyn_cast<Function>(Symbol); F && !F->empty()) {
      F->dropAllReferences();
      F->setConvergent();
      defer(Result, *F);
    }
  }
  // A body that remains has been made of a stub, for a kernel of two names.
  return all_of(Library, [](Function &F) { return F.empty(); }) &&
         all_of(Plain, [&](const PlainExport &Export) {
           return Export.Ty && declare(Export);
         });
}

void LazyReader::keep(std::unique_ptr<MemoryBuffer> Words,
                      WarningHandler Warn) {
  Binary = std::move(Words);
  Warnings = DiagnosticSink(std::move(Warn));
  for (Diagnostic &Warning : std::exchange(EarlyWarnings, {}))
    Warnings.report(std::move(Warning));
}

} // namespace SPIRV
