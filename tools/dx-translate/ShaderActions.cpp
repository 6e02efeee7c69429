//===- ShaderActions.cpp - Importing and exporting bytecode ---------------===//

#include "Actions.h"

#include "DirectX/DXSA/Translation.h"

#include "mlir/IR/AsmState.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/DialectRegistry.h"
#include "mlir/IR/Operation.h"
#include "mlir/Tools/ParseUtilities.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

namespace SPIRV {

enum class Form { AsWritten, Container, Program };

static cl::opt<Form> ExportForm(
    "dxsa-form", cl::desc("What to export (default: what the text has)"),
    cl::values(clEnumValN(Form::Container, "container",
                          "A container, with empty signatures if need be"),
               clEnumValN(Form::Program, "program", "The bare program")),
    cl::init(Form::AsWritten), cl::cat(optionCategory()));

void registerPrinterOptions() { mlir::registerAsmPrinterCLOptions(); }

std::string toUTF8(StringRef Bytes) {
  std::string Text;
  ArrayRef<char> Units(Bytes.data(), Bytes.size());
  if (hasUTF16ByteOrderMark(Units) && convertUTF16ToUTF8String(Units, Text))
    return Text;
  Bytes.consume_front("\xEF\xBB\xBF");
  return Bytes.str();
}

static Error printAsText(const Job &J, StringRef Bytes) {
  Expected<DXBC::Shader> S = DXBC::decodeShader(Bytes, J.Warn);
  if (!S)
    return S.takeError();
  mlir::MLIRContext Context(mlir::MLIRContext::Threading::DISABLED);
  DXSA::importShader(Context, *S, J.Input.getBufferIdentifier())
      .get()
      ->print(J.Output);
  return Error::success();
}

Error importBinary(const Job &J) {
  if (J.Input.getBuffer().empty())
    return damageAt(0, "the file is empty");
  return printAsText(J, J.Input.getBuffer());
}

Error importHex(const Job &J) {
  Expected<std::string> Bytes =
      DXBC::parseDwordList(toUTF8(J.Input.getBuffer()));
  return Bytes ? printAsText(J, *Bytes) : Bytes.takeError();
}

static Expected<DXBC::Shader> parseText(MemoryBufferRef Input) {
  if (DXBC::isContainer(Input.getBuffer()))
    return refusal("this is bytecode already, not dxsa text");
  auto Sources = std::make_shared<SourceMgr>();
  Sources->AddNewSourceBuffer(
      MemoryBuffer::getMemBufferCopy(toUTF8(Input.getBuffer()),
                                     Input.getBufferIdentifier()),
      SMLoc());
  mlir::DialectRegistry Registry;
  DXSA::registerDialect(Registry);
  mlir::MLIRContext Context(Registry, mlir::MLIRContext::Threading::DISABLED);
  Context.printOpOnDiagnostic(false);
  mlir::SourceMgrDiagnosticHandler PrintErrors(*Sources, &Context);
  mlir::OwningOpRef<mlir::Operation *> Top = mlir::parseSourceFileForTool(
      Sources, &Context, /*insertImplicitModule=*/true);
  if (!Top)
    return refusal("the text is not valid dxsa");
  // The parser makes an empty module of a text without operations.
  if (auto Implicit = dyn_cast<mlir::ModuleOp>(*Top);
      Implicit && Implicit.getBody()->empty())
    return refusal("the file is empty: it has no dxsa operation");
  return DXSA::exportShader(*Top);
}

Expected<DXBC::Shader> readShader(const Job &J) {
  // No text starts with the two zero bytes of a version token.
  StringRef Bytes = J.Input.getBuffer();
  bool IsBareProgram = Bytes.size() >= 4 && !Bytes[1] && !Bytes[3];
  if (DXBC::isContainer(Bytes) || IsBareProgram)
    return DXBC::decodeShader(Bytes, J.Warn);
  return parseText(J.Input);
}

/// The tokens are well formed either way, but a driver goes by the version.
static void warnOfWrongBindings(const DXBC::Program &P, WarningSink Warn) {
  for (const DXBC::Instruction &I : P.Instructions)
    if (I.isBinding() && P.Model &&
        I.number("lbound").has_value() != P.Model->hasRanges())
      Warn(P.describe(I) +
           " should have a range in Shader Model 5.1, and none before");
}

Error exportBinary(const Job &J) {
  Expected<DXBC::Shader> S = parseText(J.Input);
  if (!S)
    return S.takeError();
  if (ExportForm == Form::Program)
    S->Chunks.clear();
  if (ExportForm == Form::Container && S->Chunks.empty()) {
    if (!S->Code.Model)
      return refusal("a container needs a module with a stage and a version");
    S->Chunks = DXBC::minimalChunks(*S->Code.Model);
  }
  warnOfWrongBindings(S->Code, J.Warn);
  J.Output << DXBC::encodeShader(*S);
  return Error::success();
}

} // namespace SPIRV
