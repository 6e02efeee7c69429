//===- Preamble.cpp - The memory model and the source language ------------===//

#include "SPIRVWriter/Emit/Declarations/Preamble.h"

#include "IR/Metadata.h"
#include "SPIRVWriter/Emit/ModuleWriter.h"
#include "SPIRVWriter/Emit/ShaderSeams.h"
#include "SPIRVWriter/TargetChoice.h"

#include "llvm/TargetParser/Triple.h"

using namespace llvm;

namespace SPIRV {

static void writeMemoryModel(ModuleWriter &W) {
  OpMemoryModel::create(W.B,
                        Triple(W.M.getTargetTriple()).isArch32Bit()
                            ? W.Env.Addressing32
                            : W.Env.Addressing64,
                        W.Shader ? W.Shader->memoryModel() : W.Env.Memory);
}

/// A module that was linked from several lists a version for each.
static Word newestVersion(const Module &M, StringRef Name) {
  Word Newest = 0;
  for (const MDNode *Node : namedNodes(M, Name)) {
    Word Major = wordAt(Node, 0).value_or(0);
    Word Minor = wordAt(Node, 1).value_or(0);
    // C++ for OpenCL went from 1.0 to years.
    Newest = std::max(Newest, Major > 2000 ? Major * 100
                                           : Major * 100'000 + Minor * 1000);
  }
  return Newest;
}

static void writeSource(ModuleWriter &W) {
  for (const MDNode *Node : namedNodes(W.M, "spirv.Source"))
    if (std::optional<Word> Language = wordAt(Node, 0);
        Language && *Language != Word(SourceLanguage::Unknown) &&
        findToken(OperandKind::SourceLanguage, *Language))
      return OpSource::create(W.B, SourceLanguage(*Language),
                              wordAt(Node, 1).value_or(0));
  if (Word Version = newestVersion(W.M, "opencl.cxx.version"))
    return OpSource::create(W.B, SourceLanguage::CPP_for_OpenCL, Version);
  Word Version = newestVersion(W.M, "opencl.ocl.version");
  OpSource::create(W.B,
                   Version ? SourceLanguage::OpenCL_C : SourceLanguage::Unknown,
                   Version);
}

void writePreamble(ModuleWriter &W) {
  W.Out.Version = versionInTriple(W.M).value_or(VersionNumber::SPIRV_1_0);
  // Vulkan 1.2 has absorbed the extensions that a shader would otherwise need.
  if (W.Shader)
    W.Out.Version = VersionNumber::SPIRV_1_5;
  writeMemoryModel(W);
  writeSource(W);
  for (const MDNode *Node : namedNodes(W.M, "opencl.used.extensions"))
    for (unsigned At = 0; At < Node->getNumOperands(); ++At)
      if (StringRef Name = textAt(Node, At).split('\0').first; !Name.empty())
        OpSourceExtension::create(W.B, Name);
  if (!W.M.getModuleInlineAsm().empty())
    W.error("SPIR-V has no module-level assembly");
}

} // namespace SPIRV
