//===- WorkGroups.h - Work-group functions, through local memory ----------===//

#ifndef LOWERING_SHADER_BUILTINS_GROUPS_WORKGROUPS_H
#define LOWERING_SHADER_BUILTINS_GROUPS_WORKGROUPS_H

#include "Lowering/Shader/Builtins/BuiltinBuilder.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/Intrinsics.h"

namespace SPIRV {

/// This is an operation that combines a value of each work-item.
struct Collective {
  enum Domain { Integers, Floats, Bools };

  Op Uniform, NonUniform;
  Domain Takes;
  /// One of these combines two values.
  llvm::Instruction::BinaryOps Binary;
  llvm::Intrinsic::ID Extreme = llvm::Intrinsic::not_intrinsic;
};

/// Builds a function for each operation and type. All values are scalars.
class WorkGroupFunctions {
public:
  WorkGroupFunctions(llvm::Module &M, StepContext Context)
      : M(M), Context(Context) {}

  llvm::Value *combine(llvm::IRBuilderBase &B, const Collective &What,
                       GroupOperation Kind, llvm::Value *Own);
  /// \p Source is a linear local id, as an i32.
  llvm::Value *broadcast(llvm::IRBuilderBase &B, llvm::Value *Own,
                         llvm::Value *Source);

private:
  llvm::Value *defineCombination(BuiltinBuilder &B, const Collective &What,
                                 GroupOperation Kind, llvm::Value *Own);
  llvm::Value *slotAt(llvm::IRBuilderBase &B, llvm::Type *Ty,
                      llvm::Value *Index);
  llvm::Value *load(llvm::IRBuilderBase &B, llvm::Type *Ty, llvm::Value *Index);
  void store(llvm::IRBuilderBase &B, llvm::Value *Stored, llvm::Value *Index);

  llvm::Module &M;
  StepContext Context;
  /// All functions share one array of i32, and one of i64.
  llvm::DenseMap<llvm::Type *, llvm::GlobalVariable *> Scratch;
  /// The key is an opcode, a group operation and a type.
  llvm::DenseMap<std::tuple<Word, Word, llvm::Type *>, llvm::Function *> Known;
};

} // namespace SPIRV

#endif // LOWERING_SHADER_BUILTINS_GROUPS_WORKGROUPS_H
