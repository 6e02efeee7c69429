//===- Machine.h - The registers and memory of one thread -----------------===//
//
// Every value is an i32, as it is in a register.
//
//===----------------------------------------------------------------------===//

#ifndef DIRECTX_COMPUTE_MACHINE_H
#define DIRECTX_COMPUTE_MACHINE_H

#include "DirectX/DXBC/Program.h"
#include "Mapping/AddressSpaces.h"

#include "llvm/IR/IRBuilder.h"

#include <map>

namespace SPIRV::Compute {

/// Words that an operand can address: a buffer, or an array of the shader's.
struct Memory {
  llvm::Value *Base = nullptr;
  /// In bytes, as an i64.
  llvm::Value *Size = nullptr;
  /// Of a structured buffer; otherwise 0.
  uint32_t Stride = 0;
  llvm::Value *Counter = nullptr;
};

/// What a declaration gives: one Memory for each register from First on.
struct Declared {
  uint32_t First = 0;
  llvm::SmallVector<Memory, 1> Registers;
};

/// A word that may be out of range.
struct Address {
  llvm::Value *Base, *WordIndex, *IsInRange;
};

/// How an instruction takes a source, which decides what its modifiers do.
enum class ValueKind : char {
  Integer = 'i',
  Float = 'f',
  Double = 'd',
  /// A result alone: an i1 that is stored as a mask.
  Truth = 'b'
};

/// A problem does not stop the instruction at hand: it is noted, and stand-ins
/// keep the IR well typed until the caller asks.
class Machine {
public:
  explicit Machine(llvm::LLVMContext &Context) : B(Context) {}

  void fail(const llvm::Twine &Message);
  /// The first problem since the last call, as an error at \p I.
  llvm::Error check(const DXBC::Program &Shader, const DXBC::Instruction &I);

  /// For an operand whose lanes matter. Direct3D gives none to one that has no
  /// components.
  void requireComponents(const DXBC::Operand &O);
  /// One lane, after the swizzle and the modifiers.
  llvm::Value *read(const DXBC::Operand &O, unsigned Lane,
                    ValueKind Kind = ValueKind::Integer);
  /// Takes a value for each lane of the mask. All sources are read by now, as
  /// they may name the same register.
  void write(const DXBC::Operand &O, llvm::ArrayRef<llvm::Value *> Lanes);

  Memory memoryOf(const DXBC::Operand &O);
  /// The word \p Word after byte \p Offset of structure \p Element, which is
  /// null for raw memory.
  Address locate(const Memory &In, llvm::Value *Element, llvm::Value *Offset,
                 unsigned Word);
  /// Runs \p Access if the word is in range, and otherwise gives 0.
  llvm::Value *guard(const Address &At,
                     llvm::function_ref<llvm::Value *(llvm::Value *)> Access);
  llvm::Value *load(const Address &At);
  void store(const Address &At, llvm::Value *Word);

  llvm::BasicBlock *newBlock(const llvm::Twine &Name);
  /// Zeroed words, made in the entry block.
  llvm::AllocaInst *allocate(uint32_t Words, const llvm::Twine &Name);
  /// Calls __spirv_<Name>, whose parameters are all int.
  llvm::Value *callBuiltin(llvm::StringRef Name, llvm::Type *Result,
                           llvm::ArrayRef<uint32_t> Arguments);

  llvm::IRBuilder<> B;
  llvm::Function *Kernel = nullptr;
  std::map<std::pair<DXBC::RegisterKind, uint32_t>, Declared> Declarations;
  /// One for each component of a temporary register, once it is used.
  std::vector<llvm::AllocaInst *> Temps;
  std::array<uint32_t, 3> GroupSize = {};
  bool HasRanges = false;

private:
  llvm::Value *index(const DXBC::Index &I);
  llvm::Value *temp(const DXBC::Operand &O, unsigned Component);
  Address locateRow(const DXBC::Operand &O, unsigned Component);
  llvm::Value *threadID(llvm::StringRef BuiltIn, unsigned Axis);
  llvm::Value *readComponent(const DXBC::Operand &O, unsigned Component);

  std::string Problem;
};

/// Makes the kernel, with its arguments and the shader's own arrays.
llvm::Error declareKernel(Machine &M, const DXBC::Program &Shader,
                          llvm::Module &Into, llvm::StringRef Name);
bool isDeclaration(const DXBC::Instruction &I);

/// Each is false if \p I is not of its kind.
bool lowerArithmetic(Machine &M, const DXBC::Instruction &I);
bool lowerMemoryAccess(Machine &M, const DXBC::Instruction &I);

} // namespace SPIRV::Compute

#endif // DIRECTX_COMPUTE_MACHINE_H
