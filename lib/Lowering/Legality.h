//===- Legality.h - What lowering may leave in a module -------------------===//

#ifndef LOWERING_LEGALITY_H
#define LOWERING_LEGALITY_H

#include "SPIRV/Environment.h"

#include <functional>

namespace SPIRV {

/// Says what the emitter can write, so that lowering rewrites the rest. The
/// defaults describe core SPIR-V for OpenCL, without extensions.
struct Legality {
  /// Lowering asks this for storage classes and for the consumers' rules.
  const Environment *Env = &OpenCLEnvironment;

  /// \name What an environment can take away from core SPIR-V
  /// @{
  /// Without the Int16 capability, i16 is widened like any odd width.
  bool Int16 = true;
  /// Without the Int8 capability, i8 is widened to i32 except in memory.
  bool Int8 = true;
  /// Without the Float16 capability, a half is held as its bits, and computed
  /// with as a float.
  bool Half = true;
  /// Without the Vector16 capability, vectors are split into four lanes. With a
  /// limit of 1, they are split into scalars.
  unsigned LongestVector = 16;
  /// Without the Addresses capability, memory is copied by loads and stores.
  bool SizedCopies = true;
  /// Without this, structs and arrays are split into scalars except in memory.
  bool AggregateValues = true;
  /// Without this, each atomicrmw becomes a compare-exchange loop, and each
  /// atomic builtin one of LLVM's instructions.
  bool AtomicUpdates = true;
  /// Without this, a conversion that names a rounding mode is emulated.
  bool RoundedConversions = true;
  /// @}

  /// Integers may have any width.
  bool AnyIntegerWidth = false;
  /// Values of i4 may be stored and converted.
  bool Int4 = false;
  /// Values of bfloat may be stored and converted.
  bool BFloat = false;
  bool BFloatArithmetic = false;
  /// Division and square roots may have a rounding mode.
  bool RoundedDivideSqrt = false;
  bool AnyVectorLength = false;
  /// Structs and constants may have more members than one instruction holds.
  bool LongComposites = false;
  /// Vectors may hold pointers, and masked gathers and scatters may stay.
  bool PointerVectors = false;
  bool InlineAssembly = false;
  /// Allocas may have a run-time size, and stacksave and stackrestore may stay.
  bool VariableLengthArrays = false;
  /// An atomicrmw may add and subtract floats.
  bool AtomicFloatAdd = false;
  bool AtomicHalfAdd = false;
  bool AtomicFloatMinMax = false;
  /// A device may have those atomics for floats, and lack them for these types.
  bool AtomicDoubleAdd = true;
  bool AtomicHalfMinMax = true;
  bool AtomicDoubleMinMax = true;
  /// Atomics may work on i16 and bfloat.
  bool Atomics16Bit = false;
  /// The float atomics above may work on two or four halves.
  bool AtomicHalfVectors = false;
  bool BitReverse = false;
  bool ExpectAssume = false;
  bool ArithmeticFence = false;
  bool Freeze = false;
  /// Calls of llvm.trap may stay.
  bool Abort = false;
  /// A select may choose between structs or arrays.
  bool AggregateSelect = false;
  /// Whether OpenCL.std is used even where plain instructions would do.
  bool PrefersOpenCLStd = false;
  /// The strings for printf may be outside constant memory.
  bool PrintfInAnySpace = false;
  /// Variables may be in address space 0, where each work-item has its own.
  bool PrivateGlobals = false;
  bool FunctionPointers = false;
  /// Whether other linkers than ours may override a weak definition.
  bool WeakLinkage = false;
  /// Whether an intrinsic that nothing translates may stay, as an import.
  std::function<bool(llvm::StringRef Name)> ImportsIntrinsic;

  /// \name What the user says about the module
  /// @{
  /// Address space 0 stands for any memory.
  bool FlatPointers = false;
  /// No other module is linked in later.
  bool WholeProgram = false;
  /// @}
};

} // namespace SPIRV

#endif // LOWERING_LEGALITY_H
