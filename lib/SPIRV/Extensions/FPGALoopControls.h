//===- FPGALoopControls.h - SPV_INTEL_fpga_loop_controls ------------------===//
//
// The parameters of these loop controls are more than one literal.
//
//===----------------------------------------------------------------------===//

#ifndef SPIRV_EXTENSIONS_FPGALOOPCONTROLS_H
#define SPIRV_EXTENSIONS_FPGALOOPCONTROLS_H

#include "SPIRV/Entries.h"

namespace SPIRV {

/// No iteration depends, through Variable, on the Distance ones before it. Zero
/// stands for any distance.
struct ArrayDependency {
  Id Variable;
  Word Distance;

  static Words encode(llvm::ArrayRef<ArrayDependency> All) {
    Words Parameters{All.size()};
    for (auto [Variable, Distance] : All)
      Parameters.add(Variable, Distance);
    return Parameters;
  }
  static std::vector<ArrayDependency> decode(llvm::ArrayRef<Word> Parameters) {
    std::vector<ArrayDependency> All;
    for (size_t At = 1; At < Parameters.size(); At += 2)
      All.push_back({Parameters[At], Parameters[At + 1]});
    return All;
  }
};

/// These are the least, greatest and expected numbers of iterations. One that
/// is unknown is negative.
struct LoopCounts {
  std::array<int64_t, 3> Counts = {-1, -1, -1};

  Words encode() const {
    Words Parameters;
    for (int64_t Count : Counts)
      Parameters.add(llvm::Lo_32(Count), llvm::Hi_32(Count));
    return Parameters;
  }
  static LoopCounts decode(llvm::ArrayRef<Word> Parameters) {
    LoopCounts Decoded;
    for (auto [At, Count] : llvm::enumerate(Decoded.Counts))
      Count = llvm::Make_64(Parameters[2 * At + 1], Parameters[2 * At]);
    return Decoded;
  }
};

} // namespace SPIRV

#endif // SPIRV_EXTENSIONS_FPGALOOPCONTROLS_H
