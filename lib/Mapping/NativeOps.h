//===- NativeOps.h - Opcodes that LLVM has an instruction for -------------===//

#ifndef MAPPING_NATIVEOPS_H
#define MAPPING_NATIVEOPS_H

#include "IR/LLVMCompat.h"
#include "SPIRV/Grammar.h"

#include "llvm/IR/Instructions.h"

namespace SPIRV {

/// A row pairs an LLVM opcode, predicate or intrinsic with its SPIR-V
/// equivalent. Where several rows share one side, the first is the one that is
/// produced.
template <typename Native, typename Code = Op> struct NativeOp {
  Native InLLVM;
  Code Opcode;
};

inline constexpr NativeOp<llvm::Instruction::BinaryOps> BinaryOps[] = {
    {llvm::Instruction::Add, Op::IAdd},
    {llvm::Instruction::Sub, Op::ISub},
    {llvm::Instruction::Mul, Op::IMul},
    {llvm::Instruction::UDiv, Op::UDiv},
    {llvm::Instruction::SDiv, Op::SDiv},
    {llvm::Instruction::URem, Op::UMod},
    {llvm::Instruction::SRem, Op::SRem},
    {llvm::Instruction::FAdd, Op::FAdd},
    {llvm::Instruction::FSub, Op::FSub},
    {llvm::Instruction::FMul, Op::FMul},
    {llvm::Instruction::FDiv, Op::FDiv},
    {llvm::Instruction::FRem, Op::FRem},
    {llvm::Instruction::Shl, Op::ShiftLeftLogical},
    {llvm::Instruction::LShr, Op::ShiftRightLogical},
    {llvm::Instruction::AShr, Op::ShiftRightArithmetic},
    {llvm::Instruction::And, Op::BitwiseAnd},
    {llvm::Instruction::Or, Op::BitwiseOr},
    {llvm::Instruction::Xor, Op::BitwiseXor}};

/// These apply to i1, which SPIR-V does not count as an integer.
inline constexpr NativeOp<llvm::Instruction::BinaryOps> LogicalOps[] = {
    {llvm::Instruction::And, Op::LogicalAnd},
    {llvm::Instruction::Or, Op::LogicalOr},
    {llvm::Instruction::Xor, Op::LogicalNotEqual}};

inline constexpr NativeOp<llvm::CmpInst::Predicate> LogicalComparisons[] = {
    {llvm::CmpInst::ICMP_EQ, Op::LogicalEqual},
    {llvm::CmpInst::ICMP_NE, Op::LogicalNotEqual}};

inline constexpr NativeOp<llvm::CmpInst::Predicate> PointerComparisons[] = {
    {llvm::CmpInst::ICMP_EQ, Op::PtrEqual},
    {llvm::CmpInst::ICMP_NE, Op::PtrNotEqual}};

inline constexpr NativeOp<llvm::CmpInst::Predicate> Comparisons[] = {
    {llvm::CmpInst::ICMP_EQ, Op::IEqual},
    {llvm::CmpInst::ICMP_NE, Op::INotEqual},
    {llvm::CmpInst::ICMP_UGT, Op::UGreaterThan},
    {llvm::CmpInst::ICMP_UGE, Op::UGreaterThanEqual},
    {llvm::CmpInst::ICMP_ULT, Op::ULessThan},
    {llvm::CmpInst::ICMP_ULE, Op::ULessThanEqual},
    {llvm::CmpInst::ICMP_SGT, Op::SGreaterThan},
    {llvm::CmpInst::ICMP_SGE, Op::SGreaterThanEqual},
    {llvm::CmpInst::ICMP_SLT, Op::SLessThan},
    {llvm::CmpInst::ICMP_SLE, Op::SLessThanEqual},
    {llvm::CmpInst::FCMP_OEQ, Op::FOrdEqual},
    {llvm::CmpInst::FCMP_ONE, Op::FOrdNotEqual},
    {llvm::CmpInst::FCMP_OGT, Op::FOrdGreaterThan},
    {llvm::CmpInst::FCMP_OGE, Op::FOrdGreaterThanEqual},
    {llvm::CmpInst::FCMP_OLT, Op::FOrdLessThan},
    {llvm::CmpInst::FCMP_OLE, Op::FOrdLessThanEqual},
    {llvm::CmpInst::FCMP_UEQ, Op::FUnordEqual},
    {llvm::CmpInst::FCMP_UNE, Op::FUnordNotEqual},
    {llvm::CmpInst::FCMP_UGT, Op::FUnordGreaterThan},
    {llvm::CmpInst::FCMP_UGE, Op::FUnordGreaterThanEqual},
    {llvm::CmpInst::FCMP_ULT, Op::FUnordLessThan},
    {llvm::CmpInst::FCMP_ULE, Op::FUnordLessThanEqual},
    {llvm::CmpInst::FCMP_ORD, Op::Ordered},
    {llvm::CmpInst::FCMP_UNO, Op::Unordered},
    {llvm::CmpInst::FCMP_ONE, Op::LessOrGreater}};

/// The widths tell apart the casts that share an opcode.
inline constexpr NativeOp<llvm::Instruction::CastOps> Casts[] = {
    {llvm::Instruction::ZExt, Op::UConvert},
    {llvm::Instruction::Trunc, Op::UConvert},
    {llvm::Instruction::SExt, Op::SConvert},
    {llvm::Instruction::FPExt, Op::FConvert},
    {llvm::Instruction::FPTrunc, Op::FConvert},
    {llvm::Instruction::FPToUI, Op::ConvertFToU},
    {llvm::Instruction::FPToSI, Op::ConvertFToS},
    {llvm::Instruction::UIToFP, Op::ConvertUToF},
    {llvm::Instruction::SIToFP, Op::ConvertSToF},
    {llvm::Instruction::PtrToInt, Op::ConvertPtrToU},
    {compat::PtrToAddr, Op::ConvertPtrToU},
    {llvm::Instruction::IntToPtr, Op::ConvertUToPtr},
    {llvm::Instruction::BitCast, Op::Bitcast}};

/// For FSub, the operand is negated.
inline constexpr NativeOp<llvm::AtomicRMWInst::BinOp> ReadModifyWrites[] = {
    {llvm::AtomicRMWInst::Xchg, Op::AtomicExchange},
    {llvm::AtomicRMWInst::Add, Op::AtomicIAdd},
    {llvm::AtomicRMWInst::Sub, Op::AtomicISub},
    {llvm::AtomicRMWInst::And, Op::AtomicAnd},
    {llvm::AtomicRMWInst::Or, Op::AtomicOr},
    {llvm::AtomicRMWInst::Xor, Op::AtomicXor},
    {llvm::AtomicRMWInst::Max, Op::AtomicSMax},
    {llvm::AtomicRMWInst::Min, Op::AtomicSMin},
    {llvm::AtomicRMWInst::UMax, Op::AtomicUMax},
    {llvm::AtomicRMWInst::UMin, Op::AtomicUMin},
    {llvm::AtomicRMWInst::FAdd, Op::AtomicFAddEXT},
    {llvm::AtomicRMWInst::FSub, Op::AtomicFAddEXT},
    {llvm::AtomicRMWInst::FMax, Op::AtomicFMaxEXT},
    {llvm::AtomicRMWInst::FMin, Op::AtomicFMinEXT}};

template <typename Native, typename Code, size_t Rows, typename Key>
std::optional<Code> opcodeFor(const NativeOp<Native, Code> (&Table)[Rows],
                              Key InLLVM) {
  for (const NativeOp<Native, Code> &Row : Table)
    if (unsigned(Row.InLLVM) == unsigned(InLLVM))
      return Row.Opcode;
  return std::nullopt;
}

template <typename Native, size_t Rows>
std::optional<Native> nativeFor(const NativeOp<Native> (&Table)[Rows],
                                Op Opcode) {
  for (const NativeOp<Native> &Row : Table)
    if (Row.Opcode == Opcode)
      return Row.InLLVM;
  return std::nullopt;
}

} // namespace SPIRV

#endif // MAPPING_NATIVEOPS_H
