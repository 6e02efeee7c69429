//===- Preamble.cpp - The target, and named metadata ----------------------===//

#include "SPIRVReader/Declarations/Preamble.h"

#include "IR/LLVMCompat.h"
#include "SPIRV/DecodeStream.h"
#include "SPIRV/Extensions/FloatControls2.h"

#include "llvm/TargetParser/Triple.h"

#include <set>

using namespace llvm;

namespace SPIRV {

void setTarget(Module &M, bool IsNarrow) {
  constexpr StringLiteral Alignments =
      "-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-f32:32:32-f64:64:64"
      "-v16:16:16-v24:32:32-v32:32:32-v48:64:64-v64:64:64-v96:128:128"
      "-v128:128:128-v192:256:256-v256:256:256-v512:512:512-v1024:1024:1024-G1";
  compat::setTriple(M, IsNarrow ? "spir-unknown-unknown"
                                : "spir64-unknown-unknown");
  M.setDataLayout(
      ((IsNarrow ? "e-p:32:32:32" : "e-p:64:64:64") + Alignments).str());
}

Error readTarget(ReaderState &R) {
  const OpMemoryModel &Model = OpMemoryModel::of(R.In);
  // A logical pointer has no size that a module could observe.
  bool IsNarrow = Model.addressing() == R.Env.Addressing32;
  if (!IsNarrow && Model.addressing() != R.Env.Addressing64 &&
      Model.addressing() != AddressingModel::Logical)
    return atInst(makeError(ErrorCode::InvalidAddressingModel,
                            R.Env.Programs + " have no addressing model " +
                                describe(Model.addressing())),
                  Model);
  setTarget(R.Out, IsNarrow);
  return Error::success();
}

static void addPair(ReaderState &R, StringRef Name, Word First, Word Second) {
  R.addNamed(Name, R.wordsAsNode({First, Second}));
}

/// OpSource packs a version as (100 * major + minor) * 1000 + revision (OpenCL
/// SPIR-V environment, "Source Language Encoding").
static void addVersion(ReaderState &R, StringRef Name, Word Packed) {
  addPair(R, Name, Packed / 100000, Packed / 1000 % 100);
}

static void readSource(ReaderState &R) {
  constexpr Word Version10 = 100000, Version12 = 102000, Version20 = 200000,
                 Version30 = 300000;
  // Consumers need some version, so a module that names none gets this one.
  SourceLanguage Language = SourceLanguage::OpenCL_C;
  Word Version = Version12;
  for (const Inst *I : R.In.section(Section::Sources)) {
    if (const auto *Source = dyn_cast<OpSource>(I)) {
      Language = Source->language();
      Version = Source->version();
    }
  }
  addPair(R, "spirv.Source", Word(Language), Version);
  addVersion(R, "opencl.spir.version",
             Version > Version12 ? Version20 : Version12);
  if (Language == SourceLanguage::OpenCL_C) {
    addVersion(R, "opencl.ocl.version", Version);
  } else if (Language == SourceLanguage::CPP_for_OpenCL) {
    // C++ for OpenCL 1.0 builds on OpenCL C 2.0, and 2021 on 3.0.
    bool IsFirst = Version == Version10;
    addVersion(R, "opencl.ocl.version", IsFirst ? Version20 : Version30);
    addPair(R, "opencl.cxx.version", IsFirst ? 1 : Version / 100, 0);
  }
}

static void readFeatures(ReaderState &R) {
  std::set<StringRef> Extensions, CoreFeatures;
  for (const Inst *I : R.In.section(Section::Sources))
    if (const auto *Extension = dyn_cast<OpSourceExtension>(I))
      (is_contained({"cl_doubles", "cl_images"}, Extension->name())
           ? CoreFeatures
           : Extensions)
          .insert(Extension->name());
  for (const Inst *I : R.In.section(Section::Capabilities)) {
    const auto *Declared = dyn_cast<OpCapability>(I);
    if (Declared && Declared->capability() == Capability::Float64)
      CoreFeatures.insert("cl_doubles");
    if (Declared && Declared->capability() == Capability::ImageBasic)
      CoreFeatures.insert("cl_images");
  }
  auto Add = [&](StringRef Name, const std::set<StringRef> &Features) {
    SmallVector<Metadata *> Parts;
    for (StringRef Feature : Features)
      Parts.push_back(MDString::get(R.Context, Feature));
    R.addNamed(Name, MDNode::get(R.Context, Parts));
  };
  Add("opencl.used.extensions", Extensions);
  Add("opencl.used.optional.core.features", CoreFeatures);
}

static bool forbidsContraction(const SPIRVModule &M,
                               const OpExecutionMode &Mode) {
  if (const auto *Default = dyn_cast<FastMathDefaultMode>(&Mode))
    return !(M.integerValueOf(Default->flags()).value_or(0) &
             FPFastMathMode::AllowContract);
  return Mode.mode() == ExecutionMode::ContractionOff;
}

Error readPreamble(ReaderState &R) {
  const OpMemoryModel &Model = OpMemoryModel::of(R.In);
  addPair(R, "spirv.MemoryModel", Word(Model.addressing()),
          Word(Model.memory()));
  // The metadata that allows contraction applies to the whole module.
  if (none_of(R.In.section(Section::ExecutionModes), [&](const Inst *I) {
        return forbidsContraction(R.In, *cast<OpExecutionMode>(I));
      }))
    R.Out.getOrInsertNamedMetadata("opencl.enable.FP_CONTRACT");
  readSource(R);
  readFeatures(R);
  Metadata *Generator[] = {
      ConstantAsMetadata::get(R.B.getInt16(R.In.Generator >> 16)),
      ConstantAsMetadata::get(R.B.getInt16(R.In.Generator & 0xFFFF))};
  R.addNamed("spirv.Generator", MDNode::get(R.Context, Generator));
  return Error::success();
}

} // namespace SPIRV
