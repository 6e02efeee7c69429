//===- LLVMSPIRVLib.h - The interface shared with the Khronos translator --===//
//
// A bool result is true on success; otherwise Err says why. Overloads without
// options allow every extension, except readSpirvModule, which allows none.
// Warnings go to the diagnostic handler of the LLVMContext.
// New code may prefer SPIRVBridge.h.
//
//===----------------------------------------------------------------------===//

#ifndef LLVMSPIRVLIB_H
#define LLVMSPIRVLIB_H

#include "LLVMSPIRVOpts.h"

#include "llvm/IR/Module.h"

#include <iostream>
#include <memory>
#include <string>

namespace SPIRV {
/// A decoded module.
class SPIRVModule;
} // namespace SPIRV

namespace llvm {
class ModulePass;
class PassRegistry;
} // namespace llvm

#pragma GCC visibility push(default)

namespace SPIRV {

/// Whether \p Image starts with the magic number, in either byte order.
bool isSpirvBinary(const std::string &Image);

/// Decodes a module without translating it. Returns null on failure.
std::unique_ptr<SPIRVModule> readSpirvModule(std::istream &IS,
                                             std::string &Err);
std::unique_ptr<SPIRVModule>
readSpirvModule(std::istream &IS, const TranslatorOpts &Opts, std::string &Err);

/// What a module's opening sections declare.
struct SPIRVModuleReport {
  VersionNumber Version;
  uint32_t MemoryModel;
  uint32_t AddrModel;
  std::vector<std::string> Extensions;
  std::vector<std::string> ExtendedInstructionSets;
  std::vector<uint32_t> Capabilities;
};

struct SPIRVModuleTextReport {
  std::string Version;
  std::string MemoryModel;
  std::string AddrModel;
  std::vector<std::string> Extensions;
  std::vector<std::string> ExtendedInstructionSets;
  std::vector<std::string> Capabilities;
};

std::optional<SPIRVModuleReport> getSpirvReport(std::istream &IS);
std::optional<SPIRVModuleReport> getSpirvReport(std::istream &IS, int &ErrCode);
SPIRVModuleTextReport formatSpirvReport(const SPIRVModuleReport &Report);

/// Describes an error code. Empty for an unknown one.
std::string getErrorMessage(int ErrCode);

/// Convert between the binary and the .spt text form.
bool convertSpirv(std::istream &IS, std::ostream &OS, std::string &Err,
                  bool FromText, bool ToText);
bool convertSpirv(std::string &In, std::string &Out, std::string &Err,
                  bool ToText);
bool isSpirvText(std::string &Image);

} // namespace SPIRV

namespace llvm {

/// Writes \p M as SPIR-V, and nothing on failure. \p M must pass the verifier,
/// and may be altered.
bool writeSpirv(Module *M, std::ostream &OS, std::string &Err);
bool writeSpirv(Module *M, const SPIRV::TranslatorOpts &Opts, std::ostream &OS,
                std::string &Err);

/// Reads SPIR-V into a new module, which the caller deletes.
bool readSpirv(LLVMContext &Context, std::istream &IS, Module *&M,
               std::string &Err);
bool readSpirv(LLVMContext &Context, const SPIRV::TranslatorOpts &Opts,
               std::istream &IS, Module *&M, std::string &Err);

/// Translates a decoded module. Returns null on failure.
std::unique_ptr<Module> convertSpirvToLLVM(LLVMContext &Context,
                                           SPIRV::SPIRVModule &Binary,
                                           std::string &Err);
std::unique_ptr<Module> convertSpirvToLLVM(LLVMContext &Context,
                                           SPIRV::SPIRVModule &Binary,
                                           const SPIRV::TranslatorOpts &Opts,
                                           std::string &Err);

struct SpecConstInfoTy {
  uint32_t ID;
  /// In bytes.
  uint32_t Size;
  /// Such as "i32" or "f64".
  std::string Type;
};

/// Lists the scalar specialization constants that have a SpecId.
bool getSpecConstInfo(std::istream &IS, std::vector<SpecConstInfoTy> &Info);
/// The same, but fails if \p Opts rule out the module's version or extensions.
bool getSpecConstInfo(std::istream &IS, const SPIRV::TranslatorOpts &Opts,
                      std::vector<SpecConstInfoTy> &Info);

/// Does only the rewriting with which writeSpirv starts.
bool regularizeLlvmForSpirv(Module *M, std::string &Err);
bool regularizeLlvmForSpirv(Module *M, std::string &Err,
                            const SPIRV::TranslatorOpts &Opts);

/// Mangles an OpenCL builtin. Pointers are given as TypedPointerType, in
/// SPIR's address spaces. The name has the numbers that \p Spaces gives those.
void mangleOpenClBuiltin(const std::string &Name, ArrayRef<Type *> ArgTypes,
                         std::string &Mangled,
                         const SPIRV::AddrSpaceMap *Spaces = nullptr);

/// \name Passes for the legacy pass manager.
/// Their errors and warnings go to the context's diagnostic handler.
/// @{
ModulePass *createSPIRVWriterPass(std::ostream &OS);
ModulePass *createSPIRVWriterPass(std::ostream &OS,
                                  const SPIRV::TranslatorOpts &Opts);

/// OpenCL C builtins to __spirv_ calls, and back.
ModulePass *createOCLToSPIRVLegacy();
ModulePass *createSPIRVToOCL12Legacy();
ModulePass *createSPIRVToOCL20Legacy();
/// One of the last two, or null for SPIRVFriendlyIR.
ModulePass *createSPIRVBIsLoweringPass(Module &M,
                                       SPIRV::BIsRepresentation Wanted);

void initializeOCLToSPIRVLegacyPass(PassRegistry &Registry);
void initializeSPIRVToOCL12LegacyPass(PassRegistry &Registry);
void initializeSPIRVToOCL20LegacyPass(PassRegistry &Registry);
/// @}

} // namespace llvm

#pragma GCC visibility pop

#endif // LLVMSPIRVLIB_H
