//===- CAPI.cpp - The C interface, on top of SPIRVBridge.h ----------------===//

#include "Interfaces/CDiagnostics.h"
#include "Interfaces/Command/SpecConstants.h"
#include "Mapping/ContextWarnings.h"
#include "SPIRV/Diagnostics.h"
#include "SPIRVBridge.h"
#include "SPIRVBridgeC.h"
#include "SPIRVBridgeDevice.h"
#include "SPIRVBridgeInterface.h"
#include "SPIRVBridgeLazy.h"
#include "SPIRVBridgeLink.h"

#include "llvm-c/Core.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace SPIRV;

struct SPIRVBridgeOpaqueOptions : Command {
  WarningHandler Warn, Diagnose;

  WarningHandler warningsFor(LLVMContext &Context) const {
    return Warn ? Warn : Diagnose ? Diagnose : warnThrough(Context);
  }

  /// Returns null unless remarks are wanted, and have somewhere to go.
  RemarkHandler remarks() const {
    return ExplainRequirements ? Diagnose : nullptr;
  }

  LLVMBool conclude(Error Outcome, char **Message) const {
    std::string Text;
    raw_string_ostream OS(Text);
    int Status = unpack(std::move(Outcome), [&](const Diagnostic &Problem) {
      Problem.print(OS << (Text.empty() ? "" : "\n"));
      if (Diagnose)
        Diagnose(Problem);
    });
    if (Message)
      *Message = Status ? LLVMCreateMessage(Text.c_str()) : nullptr;
    return Status;
  }

  LLVMBool deliver(Expected<std::string> Bytes, LLVMMemoryBufferRef *Binary,
                   char **Message) const {
    *Binary = Bytes ? wrap(MemoryBuffer::getMemBufferCopy(*Bytes).release())
                    : nullptr;
    return conclude(Bytes.takeError(), Message);
  }
};

static SPIRVBridgeOpaqueOptions orDefaults(SPIRVBridgeOptionsRef Options) {
  return Options ? *Options : SPIRVBridgeOpaqueOptions();
}

/// Returns a copy of \p M, if it is valid. Messages call it \p Name.
static Expected<std::unique_ptr<llvm::Module>> verifiedCopy(LLVMModuleRef M,
                                                            StringRef Name) {
  Diagnostic Problem =
      diagnose(ErrorCode::InvalidLlvmModule, "the module is not valid IR: ");
  Problem.File = Name.str();
  if (raw_string_ostream OS(Problem.Message); verifyModule(*unwrap(M), &OS))
    return makeError(std::move(Problem));
  return CloneModule(*unwrap(M));
}

SPIRVBridgeOptionsRef SPIRVBridgeCreateOptions(unsigned Major, unsigned Minor) {
  auto Version = VersionNumber(Major << 16 | Minor << 8);
  if (Major > 0xFF || Minor > 0xFF || !isSPIRVVersionKnown(Version))
    return nullptr;
  auto *Options = new SPIRVBridgeOpaqueOptions();
  Options->Opts.setMaxVersion(Version);
  return Options;
}

void SPIRVBridgeDisposeOptions(SPIRVBridgeOptionsRef Options) {
  delete Options;
}

LLVMBool SPIRVBridgeSetFlags(SPIRVBridgeOptionsRef Options, const char *Flags,
                             char **Message) {
  Expected<Command> Changed = parseForLibrary(Flags, *Options);
  if (Changed && !Changed->InputPaths.empty())
    Changed = make_error<CommandError>(CommandError::BadUsage,
                                       "'" + Changed->InputPaths.front() +
                                           "' is not an option");
  if (Changed)
    static_cast<Command &>(*Options) = std::move(*Changed);
  return Options->conclude(Changed.takeError(), Message);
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

void SPIRVBridgeSetDiagnosticHandler(SPIRVBridgeOptionsRef Options,
                                     SPIRVBridgeDiagnosticHandler Handler,
                                     void *UserData) {
  Options->Diagnose = nullptr;
  if (Handler)
    Options->Diagnose = [=](const Diagnostic &Problem) {
      CDiagnostic Owner(Problem);
      SPIRVBridgeDiagnostic View = Owner.view();
      Handler(&View, UserData);
    };
}

LLVMBool SPIRVBridgeWrite(LLVMModuleRef M, SPIRVBridgeOptionsRef Options,
                          LLVMMemoryBufferRef *Binary, char **Message) {
  SPIRVBridgeOpaqueOptions Chosen = orDefaults(Options);
  Expected<std::unique_ptr<llvm::Module>> Copy = verifiedCopy(M, "");
  if (!Copy)
    return Chosen.deliver(Copy.takeError(), Binary, Message);
  WarningHandler Warn = Chosen.warningsFor(unwrap(M)->getContext());
  RemarkHandler Explain = Chosen.remarks();
  return Chosen.deliver(
      Explain ? translateAndExplain(**Copy, Chosen.Opts, Explain, Warn)
              : translateInPlace(**Copy, Chosen.Opts, Warn),
      Binary, Message);
}

using Translation = function_ref<Expected<std::unique_ptr<llvm::Module>>(
    const TranslatorOpts &, const WarningHandler &)>;

static LLVMBool readWith(LLVMContext &Context, StringRef Binary,
                         SPIRVBridgeOptionsRef Options, Translation Translate,
                         LLVMModuleRef *M, char **Message) {
  SPIRVBridgeOpaqueOptions Chosen = orDefaults(Options);
  WarningHandler Warn = Chosen.warningsFor(Context);
  *M = nullptr;
  if (Error E =
          setSpecConstants(Chosen.SpecConstants, Binary, Chosen.Opts, Warn))
    return Chosen.conclude(std::move(E), Message);
  if (RemarkHandler Explain = Chosen.remarks())
    if (Error E = explainBinary(Binary, Explain))
      return Chosen.conclude(std::move(E), Message);
  Expected<std::unique_ptr<llvm::Module>> Read = Translate(Chosen.Opts, Warn);
  if (Read)
    *M = wrap(Read->release());
  return Chosen.conclude(Read.takeError(), Message);
}

LLVMBool SPIRVBridgeRead(LLVMContextRef Context, const void *Bytes, size_t Size,
                         SPIRVBridgeOptionsRef Options, LLVMModuleRef *M,
                         char **Message) {
  StringRef Binary(static_cast<const char *>(Bytes), Size);
  auto Translate = [&](const TranslatorOpts &Opts, const WarningHandler &Warn) {
    return translateToLLVM(*unwrap(Context), Binary, Opts, Warn);
  };
  return readWith(*unwrap(Context), Binary, Options, Translate, M, Message);
}

LLVMBool SPIRVBridgeReadLazily(LLVMContextRef Context,
                               LLVMMemoryBufferRef Binary,
                               SPIRVBridgeOptionsRef Options, LLVMModuleRef *M,
                               char **Message) {
  std::unique_ptr<MemoryBuffer> Owned(unwrap(Binary));
  auto Translate = [&](const TranslatorOpts &Opts, const WarningHandler &Warn) {
    return translateLazily(*unwrap(Context), std::move(Owned), Opts, Warn);
  };
  return readWith(*unwrap(Context), Owned->getBuffer(), Options, Translate, M,
                  Message);
}

LLVMBool SPIRVBridgeMaterialize(LLVMValueRef Function, char **Message) {
  return orDefaults(nullptr).conclude(
      unwrap<GlobalValue>(Function)->materialize(), Message);
}

LLVMBool SPIRVBridgeMaterializeAll(LLVMModuleRef M, char **Message) {
  return orDefaults(nullptr).conclude(unwrap(M)->materializeAll(), Message);
}

LLVMBool SPIRVBridgeDescribeInterface(const void *Bytes, size_t Size,
                                      char **JSON, char **Message) {
  *JSON = nullptr;
  Expected<ModuleInterface> Interface =
      describeInterface({static_cast<const char *>(Bytes), Size});
  if (Interface) {
    json::Value Description = interfaceAsJSON(*Interface);
    *JSON = LLVMCreateMessage(formatv("{0}", Description).str().c_str());
  }
  return orDefaults(nullptr).conclude(Interface.takeError(), Message);
}

LLVMBool SPIRVBridgeLink(LLVMContextRef Context,
                         const SPIRVBridgeLinkInput *Inputs, size_t Count,
                         SPIRVBridgeOptionsRef Options, LLVMBool CreateLibrary,
                         LLVMMemoryBufferRef *Binary, char **Message) {
  SPIRVBridgeOpaqueOptions Chosen = orDefaults(Options);
  std::vector<LinkInput> Copies;
  for (auto [At, Input] : enumerate(ArrayRef(Inputs, Count))) {
    std::string Name = Input.Name ? Input.Name : "input " + std::to_string(At);
    if (!Input.Module) {
      Copies.emplace_back(
          Name, StringRef(static_cast<const char *>(Input.Bytes), Input.Size));
      continue;
    }
    auto Copy = verifiedCopy(Input.Module, Name);
    if (!Copy)
      return Chosen.deliver(Copy.takeError(), Binary, Message);
    Copies.emplace_back(Name, std::move(*Copy));
  }
  Chosen.Link.CreateLibrary |= bool(CreateLibrary);
  Chosen.Link.Explain = Chosen.remarks();
  return Chosen.deliver(SPIRV::link(*unwrap(Context), std::move(Copies),
                                    Chosen.Opts, Chosen.Link,
                                    Chosen.warningsFor(*unwrap(Context))),
                        Binary, Message);
}
