//===- measure.cpp - One job, timed in process ----------------------------===//
//
//   measure write|read|write-bitcode|read-bitcode FILE REPEATS
//   measure open|choose|open-bitcode FILE REPEATS [FUNCTION]
//
// Prints the least CPU time of the job in milliseconds, and the KiB that its
// first run added to the peak resident size. The last three jobs read only
// FUNCTION: lazily, or by naming it in the options.
//
//===----------------------------------------------------------------------===//

#include "LLVMSPIRVLib.h"
#include "SPIRVBridgeLazy.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/MemoryBuffer.h"

#include <cmath>
#include <ctime>
#include <sstream>
#include <sys/resource.h>

using namespace llvm;

namespace {

struct Usage {
  double Milliseconds;
  long PeakKiB;

  static Usage now() {
    rusage Process{};
    getrusage(RUSAGE_SELF, &Process);
    return {1e3 * double(std::clock()) / CLOCKS_PER_SEC, Process.ru_maxrss};
  }
};

Expected<std::unique_ptr<Module>> readPart(StringRef Job, LLVMContext &Context,
                                           MemoryBufferRef Input,
                                           const char *Name) {
  SPIRV::TranslatorOpts Opts;
  if (Job == "choose" && Name)
    Opts.setFunctionsToRead({Name});
  Expected<std::unique_ptr<Module>> M =
      Job == "open-bitcode"
          ? getLazyBitcodeModule(Input, Context)
          : SPIRV::translateLazily(Context, MemoryBuffer::getMemBuffer(Input),
                                   Opts);
  if (!M || !Name)
    return M;
  Function *Wanted = (*M)->getFunction(Name);
  if (!Wanted)
    return createStringError("there is no such function");
  if (Error E = Wanted->materialize())
    return E;
  return M;
}

Expected<Usage> runOnce(StringRef Job, MemoryBufferRef Input,
                        const char *Function) {
  LLVMContext Context;
  std::unique_ptr<Module> M;
  if (Job.starts_with("write"))
    if (Error E = parseBitcodeFile(Input, Context).moveInto(M))
      return E;
  std::stringstream Stream(Job == "read" ? Input.getBuffer().str() : "");
  std::string Problem;

  Usage Before = Usage::now();
  if (Job == "write") {
    writeSpirv(M.get(), Stream, Problem);
  } else if (Job == "read") {
    Module *Result = nullptr;
    readSpirv(Context, Stream, Result, Problem);
    M.reset(Result);
  } else if (Job.starts_with("open") || Job == "choose") {
    if (Error E = readPart(Job, Context, Input, Function).moveInto(M))
      return E;
  } else if (Job == "write-bitcode") {
    WriteBitcodeToFile(*M, nulls());
  } else if (Error E = parseBitcodeFile(Input, Context).moveInto(M)) {
    return E;
  }
  Usage After = Usage::now();

  if (!Problem.empty())
    return createStringError(Problem);
  return Usage{After.Milliseconds - Before.Milliseconds,
               After.PeakKiB - Before.PeakKiB};
}

} // namespace

int main(int Argc, char **Argv) {
  ExitOnError Check("measure: ");
  unsigned Repeats = 0;
  if (Argc < 4 || !to_integer(Argv[3], Repeats))
    Check(createStringError("give a job, a file and a count"));
  std::unique_ptr<MemoryBuffer> Input =
      Check(errorOrToExpected(MemoryBuffer::getFile(Argv[2])));
  auto Run = [&] { return Check(runOnce(Argv[1], *Input, Argv[4])); };
  Usage Best = Run();
  for (unsigned Done = 1; Done < Repeats; ++Done)
    Best.Milliseconds = std::fmin(Best.Milliseconds, Run().Milliseconds);
  outs() << format("%.3f %ld\n", Best.Milliseconds, Best.PeakKiB);
}
