//===- Printing.cpp - A module's interface as text and as JSON ------------===//

#include "SPIRVBridgeInterface.h"

#include "Mapping/Bindings.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace SPIRV {

static StringRef spelling(ItemKind Kind) {
  static constexpr StringLiteral Names[] = {"pointer",
                                            "value",
                                            "local",
                                            "buffer",
                                            "image",
                                            "sampler",
                                            "channel-order",
                                            "channel-data-type",
                                            "sampler-mask",
                                            "global-offset",
                                            "global-size",
                                            "enqueued-group-size",
                                            "group-count",
                                            "region-offset",
                                            "region-group-offset",
                                            "group-size",
                                            "dimensions",
                                            "subgroup-size",
                                            "constants",
                                            "variables",
                                            "printf-buffer",
                                            "buffer-size",
                                            "push-constants"};
  static_assert(std::size(Names) == size_t(ItemKind::PushConstants) + 1);
  return Names[size_t(Kind)];
}

static StringRef spelling(DescriptorType Type) {
  return DescriptorNames[size_t(Type)];
}

/// A module's strings may hold line breaks, or a terminal's control codes.
static std::string escaped(StringRef Text) {
  std::string Result;
  raw_string_ostream(Result).write_escaped(Text);
  return Result;
}

static void printNumbers(StringRef Label, ArrayRef<uint32_t> Numbers,
                         raw_ostream &OS) {
  if (!Numbers.empty())
    OS << Label;
  interleave(Numbers, OS, " ");
}

static void printItem(const InterfaceItem &Item, raw_ostream &OS) {
  if (Item.Argument)
    OS << "Argument " << *Item.Argument;
  else
    OS << "Host value";
  if (!Item.Type.empty() || !Item.Name.empty())
    OS << " (" << escaped(StringRef(Item.Type + " " + Item.Name).trim(' '))
       << ')';
  OS << ": " << spelling(Item.Kind);
  if (Item.Bound)
    OS << ", " << spelling(Item.Bound->Type) << " descriptor, set "
       << Item.Bound->Set << ", binding " << Item.Bound->Binding;
  else if (Item.Offset)
    OS << ", push constant";
  printNumbers(", SpecId ", Item.SpecIds, OS);
  for (auto [Label, Number] : {std::pair("element", Item.Element),
                               {"offset", Item.Offset},
                               {"size", Item.Size},
                               {"element size", Item.ElementSize},
                               {"mask", Item.Mask},
                               {"buffer size", Item.BufferSize}})
    if (Number)
      OS << ", " << Label << ' ' << *Number;
  OS << '\n';
}

static void printKernel(const KernelInterface &Kernel, raw_ostream &OS) {
  OS << "  Kernel: " << escaped(Kernel.Name)
     << "\n   Number of arguments: " << Kernel.ArgumentCount << '\n';
  for (const InterfaceItem &Item : Kernel.Items)
    printItem(Item, OS << "    ");
  if (Kernel.PushConstantSize)
    OS << "   Push constant size: " << Kernel.PushConstantSize << '\n';
  if (!Kernel.RequiredGroupSize.empty()) {
    printNumbers("   Required group size: ", Kernel.RequiredGroupSize, OS);
    OS << '\n';
  }
  if (Kernel.MayPrint)
    OS << "   May print\n";
}

/// Prints nothing if there are no \p Entries.
template <typename Entry, typename Printer>
static void printList(StringRef Plural, const std::vector<Entry> &Entries,
                      raw_ostream &OS, Printer Print) {
  if (!Entries.empty())
    OS << " Number of " << Plural << ": " << Entries.size() << '\n';
  for (const Entry &Next : Entries)
    Print(Next);
}

void printInterface(const ModuleInterface &Interface, raw_ostream &OS) {
  printList("kernels", Interface.Kernels, OS,
            [&](const KernelInterface &Kernel) { printKernel(Kernel, OS); });
  auto PrintSymbols = [&](StringRef Plural, StringRef Label,
                          const std::vector<LinkedSymbol> &Symbols) {
    printList(Plural, Symbols, OS, [&](const LinkedSymbol &Symbol) {
      OS << "  " << Label << ": " << escaped(Symbol.Name)
         << (Symbol.IsFunction ? ", function" : ", variable");
      if (Symbol.SourceName != Symbol.Name)
        OS << ' ' << escaped(Symbol.SourceName);
      OS << '\n';
    });
  };
  PrintSymbols("exports", "Export", Interface.Exports);
  PrintSymbols("imports", "Import", Interface.Imports);
  printList("host values for every kernel", Interface.Items, OS,
            [&](const InterfaceItem &Item) { printItem(Item, OS << "  "); });
  printList("relocations", Interface.Relocations, OS,
            [&](PointerRelocation Next) {
              OS << "  Relocation: pointer " << Next.Pointer << ", pointee "
                 << Next.Pointee << '\n';
            });
  printList("printf records", Interface.PrintfRecords, OS,
            [&](const PrintfRecord &Record) {
              OS << "  Record " << Record.Id << ": \"" << escaped(Record.Format)
                 << '"';
              printNumbers(", argument sizes ", Record.ArgumentSizes, OS);
              OS << '\n';
            });
}

static json::Value textAsJSON(StringRef Text) {
  return json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
}

static json::Value toJSON(const InterfaceItem &Item) {
  json::Object Members{{"kind", spelling(Item.Kind)}};
  for (auto [Key, Number] : {std::pair("argument", Item.Argument),
                             {"element", Item.Element},
                             {"offset", Item.Offset},
                             {"size", Item.Size},
                             {"element_size", Item.ElementSize},
                             {"mask", Item.Mask},
                             {"buffer_size", Item.BufferSize}})
    if (Number)
      Members[Key] = *Number;
  for (auto &[Key, Text] : {std::pair("name", Item.Name),
                            {"type", Item.Type},
                            {"data", toHex(Item.Data, /*LowerCase=*/true)}})
    if (!Text.empty())
      Members[Key] = textAsJSON(Text);
  if (Item.Bound) {
    Members["descriptor"] = spelling(Item.Bound->Type);
    Members["set"] = Item.Bound->Set;
    Members["binding"] = Item.Bound->Binding;
  }
  if (!Item.SpecIds.empty())
    Members["spec_ids"] = Item.SpecIds;
  return Members;
}

static json::Value toJSON(const KernelInterface &Kernel) {
  json::Object Members{{"name", textAsJSON(Kernel.Name)},
                       {"argument_count", Kernel.ArgumentCount},
                       {"push_constant_size", Kernel.PushConstantSize},
                       {"may_print", Kernel.MayPrint},
                       {"items", Kernel.Items}};
  if (!Kernel.RequiredGroupSize.empty())
    Members["required_group_size"] = Kernel.RequiredGroupSize;
  return Members;
}

static json::Value toJSON(const PointerRelocation &Relocation) {
  return json::Object{{"pointer", Relocation.Pointer},
                      {"pointee", Relocation.Pointee}};
}

static json::Value toJSON(const PrintfRecord &Record) {
  return json::Object{{"id", Record.Id},
                      {"format", textAsJSON(Record.Format)},
                      {"argument_sizes", Record.ArgumentSizes}};
}

static json::Value toJSON(const LinkedSymbol &Symbol) {
  return json::Object{{"name", textAsJSON(Symbol.Name)},
                      {"source_name", textAsJSON(Symbol.SourceName)},
                      {"kind", Symbol.IsFunction ? "function" : "variable"}};
}

json::Object interfaceAsJSON(const ModuleInterface &Interface) {
  return json::Object{{"kernels", Interface.Kernels},
                      {"exports", Interface.Exports},
                      {"imports", Interface.Imports},
                      {"items", Interface.Items},
                      {"relocations", Interface.Relocations},
                      {"printf_records", Interface.PrintfRecords}};
}

} // namespace SPIRV
