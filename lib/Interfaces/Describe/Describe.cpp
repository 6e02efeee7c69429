//===- Describe.cpp - Gathers a module's interface ------------------------===//

#include "Interfaces/Describe/Describe.h"

#include "SPIRV/Decoder.h"

#include "llvm/Support/MathExtras.h"

using namespace llvm;

namespace SPIRV {

static uint32_t endOfPushConstants(ArrayRef<InterfaceItem> Items) {
  uint32_t End = 0;
  for (const InterfaceItem &Item : Items)
    if (Item.Offset && !Item.Bound)
      End = std::max(End, SaturatingAdd(*Item.Offset, Item.Size.value_or(0),
                                        uint32_t(sizeof(Word) - 1)));
  // Vulkan counts push constants in whole words.
  return alignDown(End, sizeof(Word));
}

Expected<ModuleInterface> describeInterface(StringRef Binary) {
  TranslatorOpts Opts;
  Opts.enableAllExtensions();
  return describeInterface(Binary, Opts);
}

Expected<ModuleInterface> describeInterface(StringRef Binary,
                                            const TranslatorOpts &Opts) {
  Expected<std::unique_ptr<SPIRVModule>> M = decode(Binary);
  if (!M)
    return M.takeError();
  ModuleInterface Interface;
  if (Error E = describeReflection(**M, Interface))
    return E;
  if (Interface.Kernels.empty())
    if (Error E = describeBindings(**M, Opts, Interface))
      return E;
  if (Error E = describeKernels(**M, Opts, Interface))
    return E;

  uint32_t Common = endOfPushConstants(Interface.Items);
  for (KernelInterface &Kernel : Interface.Kernels) {
    Kernel.PushConstantSize =
        std::max(Common, endOfPushConstants(Kernel.Items));
    sort(Kernel.Items,
         [](const InterfaceItem &Left, const InterfaceItem &Right) {
           return std::tie(Left.Argument, Left.Kind) <
                  std::tie(Right.Argument, Right.Kind);
         });
  }
  return Interface;
}

} // namespace SPIRV
