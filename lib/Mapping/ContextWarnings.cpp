//===- ContextWarnings.cpp - Warnings for an LLVMContext's handler --------===//

#include "Mapping/ContextWarnings.h"

#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// LLVM gives plug-ins the kinds after DK_FirstPluginKind, so no other class
/// has this one.
class TranslationWarning : public DiagnosticInfo {
public:
  explicit TranslationWarning(const Diagnostic &Warning)
      : DiagnosticInfo(DK_FirstPluginKind, DS_Warning), Warning(Warning) {}

  void print(DiagnosticPrinter &Printer) const override {
    std::string Text;
    raw_string_ostream OS(Text);
    Warning.print(OS);
    // The handler adds a label of its own.
    auto [Place, Message] = StringRef(Text).split("warning: ");
    Printer << Place << Message;
  }

private:
  const Diagnostic &Warning;
};

} // namespace

WarningHandler warnThrough(LLVMContext &Context) {
  return [&Context](const Diagnostic &Warning) {
    Context.diagnose(TranslationWarning(Warning));
  };
}

} // namespace SPIRV
