//===- MathLibrary.cpp - Reads the math library for the writer ------------===//

#include "Interfaces/MathLibrary.h"

#include "SPIRV/Diagnostics.h"
#include "SPIRVBridge.h"

#include "llvm/IR/Module.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace SPIRV {

Expected<std::unique_ptr<Module>> readMathLibrary(LLVMContext &Context,
                                                  const TranslatorOpts &Opts,
                                                  ArrayRef<std::string> Names) {
  StringRef Path = Opts.getMathLibrary();
  if (Path.empty())
    Path = SPIRV_BRIDGE_MATH_LIBRARY;
  if (Path.empty())
    return invalid("none was found when the translator was built");
  auto Unreadable = [&](const Twine &Reason) {
    return invalid("'" + Path + "' cannot be read: " + Reason);
  };
  ErrorOr<std::unique_ptr<MemoryBuffer>> File = MemoryBuffer::getFile(
      Path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!File)
    return Unreadable(File.getError().message());

  TranslatorOpts Reading;
  Reading.enableAllExtensions();
  Reading.setDesiredBIsRepresentation(BIsRepresentation::SPIRVFriendlyIR);
  Reading.setFunctionsToRead(Names);
  Expected<std::unique_ptr<Module>> Part =
      translateToLLVM(Context, (*File)->getBuffer(), Reading);
  if (!Part)
    return Unreadable(messageOf(Part.takeError()));
  return Part;
}

} // namespace SPIRV
