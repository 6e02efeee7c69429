//===- Plugin.cpp - The passes, for opt -----------------------------------===//

#include "DirectX/DXIL/PrepareDXIL.h"
#include "DirectX/Errors.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Plugins/PassPlugin.h"

using namespace llvm;

namespace SPIRV::DXIL {
namespace {

struct LoweringPass : PassInfoMixin<LoweringPass> {
  static bool isRequired() { return true; }

  PreservedAnalyses run(Module &M, ModuleAnalysisManager &) {
    if (Error E = lower(M))
      M.getContext().emitError(toString(std::move(E)));
    return PreservedAnalyses::none();
  }

  Error parseParameter(StringRef Text) {
    auto [Key, Value] = Text.split('=');
    if (Key == "group-size")
      return parseGroupSize(Value).moveInto(Opts.Threads);
    if (Key == "kernel")
      Opts.Kernel = Value;
    else if (Key == "spirv-math-library")
      Opts.MathLibrary = Value;
    else if (Key == "manifest")
      ManifestPath = Value;
    else if (Key != "local-arg-bytes" ||
             Value.getAsInteger(10, Opts.LocalArgumentBytes.emplace()))
      return refusal("'" + Text + "' is no parameter of " + Name);
    return Error::success();
  }

  Error lower(Module &M) {
    SmallVector<StringRef> Parts;
    SplitString(Parameters, Parts, "<;>");
    for (StringRef Part : Parts)
      if (Error E = parseParameter(Part))
        return E;
    if (Name == "dx-lower-intrinsics")
      return lowerIntrinsics(M, Opts);
    if (Name == "dx-inline")
      return inlineIntoEntry(M);
    Expected<Manifest> Bindings = lowerRuntimeContext(M, Opts);
    if (!Bindings || ManifestPath.empty())
      return Bindings.takeError();
    return writeToOutput(ManifestPath, [&](raw_ostream &OS) {
      OS << toJSON(*Bindings);
      return Error::success();
    });
  }

  std::string Name, Parameters, ManifestPath;
  Options Opts;
};

bool addPassNamed(StringRef Text, ModulePassManager &Passes,
                  ArrayRef<PassBuilder::PipelineElement>) {
  LoweringPass Pass;
  std::tie(Pass.Name, Pass.Parameters) = Text.split('<');
  if (!is_contained({"dx-lower-intrinsics", "dx-inline", "dx-lower-context"},
                    Pass.Name))
    return false;
  Passes.addPass(std::move(Pass));
  return true;
}

} // namespace
} // namespace SPIRV::DXIL

extern "C" [[gnu::visibility("default")]] PassPluginLibraryInfo
llvmGetPassPluginInfo() {
  PassPluginLibraryInfo Info{};
  Info.APIVersion = LLVM_PLUGIN_API_VERSION;
  Info.PluginName = "PrepareDXIL";
  Info.PluginVersion = LLVM_VERSION_STRING;
  Info.RegisterPassBuilderCallbacks = [](PassBuilder &Builder) {
    Builder.registerPipelineParsingCallback(SPIRV::DXIL::addPassNamed);
  };
  return Info;
}
