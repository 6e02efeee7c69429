//===- CAPI.cpp - The C interface, on top of SPIRVBridge.h ----------------===//

#include "Mapping/ContextWarnings.h"
#include "SPIRVBridge.h"
#include "SPIRVBridgeC.h"
#include "SPIRVBridgeInterface.h"
#include "SPIRVBridgeLink.h"

#include "llvm-c/Core.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace SPIRV;

struct SPIRVBridgeOpaqueOptions {
  TranslatorOpts Opts;
  WarningHandler Warn;
  std::vector<std::string> IntrinsicPrefixes;

  WarningHandler warningsFor(LLVMContext &Context) const {
    return Warn ? Warn : warnThrough(Context);
  }
};

static LLVMBool failWith(const std::string &Reason, char **Message) {
  if (Message)
    *Message = LLVMCreateMessage(Reason.c_str());
  return 1;
}

static LLVMBool succeed(char **Message) {
  if (Message)
    *Message = nullptr;
  return 0;
}

static LLVMBool deliver(Expected<std::string> Bytes,
                        LLVMMemoryBufferRef *Binary, char **Message) {
  if (!Bytes)
    return failWith(toString(Bytes.takeError()), Message);
  *Binary = wrap(MemoryBuffer::getMemBufferCopy(*Bytes).release());
  return succeed(Message);
}

/// Returns the verifier's report, which is empty for valid IR.
static std::string findFaults(const llvm::Module &M) {
  std::string Findings = "error: the module is not valid IR: ";
  raw_string_ostream OS(Findings);
  return verifyModule(M, &OS) ? Findings : "";
}

SPIRVBridgeOptionsRef SPIRVBridgeCreateOptions(unsigned Major, unsigned Minor) {
  auto Version = VersionNumber(Major << 16 | Minor << 8);
  if (Major > 0xFF || Minor > 0xFF || !isSPIRVVersionKnown(Version))
    return nullptr;
  return new SPIRVBridgeOpaqueOptions{TranslatorOpts(Version), {}, {}};
}

void SPIRVBridgeDisposeOptions(SPIRVBridgeOptionsRef Options) {
  delete Options;
}

LLVMBool SPIRVBridgeAllowExtension(SPIRVBridgeOptionsRef Options,
                                   const char *Name, LLVMBool Allow) {
  std::optional<ExtensionID> Extension = findExtension(Name);
  if (Extension)
    Options->Opts.setAllowedToUseExtension(*Extension, Allow);
  return !Extension;
}

void SPIRVBridgeAllowAllExtensions(SPIRVBridgeOptionsRef Options) {
  Options->Opts.enableAllExtensions();
}

void SPIRVBridgeAllowIntrinsics(SPIRVBridgeOptionsRef Options,
                                const char *Prefix) {
  std::vector<std::string> &Prefixes = Options->IntrinsicPrefixes;
  Prefixes.emplace_back(Prefix);
  Options->Opts.setSPIRVAllowUnknownIntrinsics(
      {Prefixes.begin(), Prefixes.end()});
}

void SPIRVBridgeSetFlatPointers(SPIRVBridgeOptionsRef Options,
                                LLVMBool Enable) {
  Options->Opts.setDefaultAddressSpace(Enable ? DefaultAddressSpace::Generic
                                              : DefaultAddressSpace::Private);
}

void SPIRVBridgeSetWholeProgram(SPIRVBridgeOptionsRef Options,
                                LLVMBool Enable) {
  Options->Opts.setWholeProgram(Enable);
}

LLVMBool SPIRVBridgeSetTarget(SPIRVBridgeOptionsRef Options,
                              SPIRVBridgeTarget Target) {
  static_assert(TargetAPI(SPIRVBridgeTargetVulkan14) == TargetAPI::Vulkan_1_4);
  if (TargetAPI(Target) > TargetAPI::Vulkan_1_4)
    return 1;
  Options->Opts.setTarget(TargetAPI(Target));
  return 0;
}

void SPIRVBridgeSetMathLibrary(SPIRVBridgeOptionsRef Options,
                               const char *Path) {
  Options->Opts.setMathLibrary(Path);
}

void SPIRVBridgeAddFunctionToRead(SPIRVBridgeOptionsRef Options,
                                  const char *Name) {
  std::vector<std::string> Names = Options->Opts.getFunctionsToRead();
  Names.emplace_back(Name);
  Options->Opts.setFunctionsToRead(std::move(Names));
}

void SPIRVBridgeSetBuiltins(SPIRVBridgeOptionsRef Options,
                            SPIRVBridgeBuiltins Spelling) {
  Options->Opts.setDesiredBIsRepresentation(BIsRepresentation(Spelling));
}

void SPIRVBridgeSetSpecConstant(SPIRVBridgeOptionsRef Options, uint32_t SpecId,
                                uint64_t Bits) {
  Options->Opts.setSpecConst(SpecId, Bits);
}

void SPIRVBridgeSetWarningHandler(SPIRVBridgeOptionsRef Options,
                                  SPIRVBridgeWarningHandler Handler,
                                  void *UserData) {
  Options->Warn = nullptr;
  if (Handler)
    Options->Warn = [=](const Diagnostic &Warning) {
      std::string Text;
      raw_string_ostream OS(Text);
      Warning.print(OS);
      Handler(Text.c_str(), UserData);
    };
}

LLVMBool SPIRVBridgeWrite(LLVMModuleRef M, SPIRVBridgeOptionsRef Options,
                          LLVMMemoryBufferRef *Binary, char **Message) {
  SPIRVBridgeOpaqueOptions Defaults;
  const SPIRVBridgeOpaqueOptions &Chosen = Options ? *Options : Defaults;
  *Binary = nullptr;
  if (std::string Faults = findFaults(*unwrap(M)); !Faults.empty())
    return failWith(Faults, Message);
  return deliver(translateToSPIRV(*unwrap(M), Chosen.Opts,
                                  Chosen.warningsFor(unwrap(M)->getContext())),
                 Binary, Message);
}

LLVMBool SPIRVBridgeRead(LLVMContextRef Context, const void *Bytes, size_t Size,
                         SPIRVBridgeOptionsRef Options, LLVMModuleRef *M,
                         char **Message) {
  SPIRVBridgeOpaqueOptions Defaults;
  const SPIRVBridgeOpaqueOptions &Chosen = Options ? *Options : Defaults;
  *M = nullptr;
  Expected<std::unique_ptr<llvm::Module>> Read = translateToLLVM(
      *unwrap(Context), {static_cast<const char *>(Bytes), Size}, Chosen.Opts,
      Chosen.warningsFor(*unwrap(Context)));
  if (!Read)
    return failWith(toString(Read.takeError()), Message);
  *M = wrap(Read->release());
  return succeed(Message);
}

LLVMBool SPIRVBridgeDescribeInterface(const void *Bytes, size_t Size,
                                      char **JSON, char **Message) {
  *JSON = nullptr;
  Expected<ModuleInterface> Interface =
      describeInterface({static_cast<const char *>(Bytes), Size});
  if (!Interface)
    return failWith(toString(Interface.takeError()), Message);
  json::Value Description = interfaceAsJSON(*Interface);
  *JSON = LLVMCreateMessage(formatv("{0}", Description).str().c_str());
  return succeed(Message);
}

LLVMBool SPIRVBridgeLink(LLVMContextRef Context,
                         const SPIRVBridgeLinkInput *Inputs, size_t Count,
                         SPIRVBridgeOptionsRef Options, LLVMBool CreateLibrary,
                         LLVMMemoryBufferRef *Binary, char **Message) {
  SPIRVBridgeOpaqueOptions Defaults;
  const SPIRVBridgeOpaqueOptions &Chosen = Options ? *Options : Defaults;
  *Binary = nullptr;
  std::vector<LinkInput> Copies;
  for (auto [At, Input] : enumerate(ArrayRef(Inputs, Count))) {
    std::string Name = Input.Name ? Input.Name : "input " + std::to_string(At);
    if (!Input.Module) {
      Copies.emplace_back(
          Name, StringRef(static_cast<const char *>(Input.Bytes), Input.Size));
      continue;
    }
    if (std::string Faults = findFaults(*unwrap(Input.Module)); !Faults.empty())
      return failWith((Twine(Name) + ": " + Faults).str(), Message);
    Copies.emplace_back(Name, CloneModule(*unwrap(Input.Module)));
  }
  LinkOptions Link;
  Link.CreateLibrary = CreateLibrary;
  return deliver(SPIRV::link(*unwrap(Context), std::move(Copies), Chosen.Opts,
                             Link, Chosen.warningsFor(*unwrap(Context))),
                 Binary, Message);
}
