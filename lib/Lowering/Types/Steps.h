//===- Steps.h - The steps of type legalization ---------------------------===//
//
// Types.cpp gives their order.
//
//===----------------------------------------------------------------------===//

#ifndef LOWERING_TYPES_STEPS_H
#define LOWERING_TYPES_STEPS_H

#include "IR/Constants.h"
#include "Lowering/Types/Types.h"
#include "Mapping/OpenCL/BuiltinTypes.h"

#include "llvm/IR/Attributes.h"
#include "llvm/IR/DerivedTypes.h"

namespace llvm {
class Function;
class GEPOperator;
class GlobalVariable;
} // namespace llvm

namespace SPIRV {

class Storage;

/// These attributes give a pointer parameter its pointee.
inline constexpr llvm::Attribute::AttrKind PointeeAttributes[] = {
    llvm::Attribute::ByVal, llvm::Attribute::ByRef, llvm::Attribute::StructRet};

/// A struct may have no more members (SPIR-V 2.17, "Universal Limits").
inline constexpr unsigned MostMembers = 16383;

/// This holds for intrinsics and builtins, whose types are part of the meaning.
bool keepsItsType(const llvm::GlobalValue &Global);
/// Whether the variable's type or the function's signature has to change.
bool hasIllegalType(const llvm::GlobalValue &Global, TypeScan &Scan);
/// Returns the constant GEPs through illegal types, each ahead of its users.
llvm::SmallVector<llvm::GEPOperator *, 0>
illegalAddressesOn(const llvm::GlobalValue &Global, TypeScan &Scan);

/// Reports what is too large to rewrite, or has a form that cannot be.
bool checkRewritable(llvm::ArrayRef<llvm::GlobalValue *> Globals,
                     llvm::ArrayRef<llvm::Function *> Bodies, TypeScan &Scan,
                     Reporter &Report);

void rewriteConstantAddresses(llvm::Module &M, TypeScan &Scan);
/// These two return what the caller is to replace the original with.
llvm::GlobalVariable *retypeVariable(llvm::GlobalVariable &Variable,
                                     Storage &Stored, Reporter &Report);
llvm::Function *retypeFunction(llvm::Function &F, Storage &Stored);
void retypeCalls(llvm::Function &F, TypeScan &Scan, Storage &Stored);

/// Leaves illegal types out of allocas, addresses, indices, switches, and casts
/// to and from pointers.
void normalizeOperands(llvm::Function &F, TypeScan &Scan, Storage &Stored);
void lowerBooleanArithmetic(llvm::Function &F);
bool computesWithNibbles(const llvm::Instruction &I);
void widenNibbles(llvm::Function &F);
void splitAggregates(llvm::Function &F, TypeScan &Scan);
void retypeBFloats(llvm::Function &F, TypeScan &Scan);
void splitVectors(llvm::Function &F, TypeScan &Scan);
void expandWideDivisions(llvm::Function &F, TypeScan &Scan);
void splitIntegers(llvm::Function &F, TypeScan &Scan);

} // namespace SPIRV

#endif // LOWERING_TYPES_STEPS_H
