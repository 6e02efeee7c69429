//===- Plugin.cpp - Makes the shared library a plug-in for opt ------------===//

#include "Interfaces/BuiltinLowering.h"

#include "IR/LLVMCompat.h"

#include "llvm/Config/llvm-config.h"
#include "llvm/Passes/PassBuilder.h"

using namespace llvm;

namespace SPIRV {
namespace {

struct LowerBuiltinsPass : PassInfoMixin<LowerBuiltinsPass> {
  explicit LowerBuiltinsPass(BIsRepresentation Wanted) : Wanted(Wanted) {}

  static bool isRequired() { return true; }
  PreservedAnalyses run(llvm::Module &M, ModuleAnalysisManager &) {
    reportFromPass(M, lowerBuiltins(M, Wanted));
    return PreservedAnalyses::none();
  }

  BIsRepresentation Wanted;
};

constexpr std::pair<StringLiteral, BIsRepresentation> PassNames[] = {
    {"ocl-to-spirv", BIsRepresentation::SPIRVFriendlyIR},
    {"spirv-to-ocl12", BIsRepresentation::OpenCL12},
    {"spirv-to-ocl20", BIsRepresentation::OpenCL20}};

bool addPassNamed(StringRef Name, ModulePassManager &Passes,
                  ArrayRef<PassBuilder::PipelineElement>) {
  for (auto [Known, Wanted] : PassNames)
    if (Name == Known) {
      Passes.addPass(LowerBuiltinsPass(Wanted));
      return true;
    }
  return false;
}

} // namespace
} // namespace SPIRV

extern "C" [[gnu::visibility("default")]] PassPluginLibraryInfo
llvmGetPassPluginInfo() {
  PassPluginLibraryInfo Info{};
  Info.APIVersion = LLVM_PLUGIN_API_VERSION;
  Info.PluginName = "SPIRV";
  Info.PluginVersion = LLVM_VERSION_STRING;
  Info.RegisterPassBuilderCallbacks = [](PassBuilder &Builder) {
    Builder.registerPipelineParsingCallback(SPIRV::addPassNamed);
  };
  return Info;
}
