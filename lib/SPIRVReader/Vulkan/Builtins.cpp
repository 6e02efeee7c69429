//===- Builtins.cpp - The builtin variables of a compute shader -----------===//

#include "SPIRVReader/Vulkan/Handlers.h"

#include "Mapping/AddressSpaces.h"
#include "Mapping/Calls/FriendlyNames.h"
#include "SPIRVReader/Code/Calls.h"
#include "SPIRVReader/Code/Composites.h"

using namespace llvm;

namespace SPIRV {
namespace {

/// A kernel reads a size_t for each dimension, one size_t, a uint or a uint4.
enum class Form { PerDimension, Size, Word, Mask };

Form formOf(BuiltIn Which) {
  switch (Which) {
  case BuiltIn::LocalInvocationIndex:
    return Form::Size;
  case BuiltIn::WorkDim:
  case BuiltIn::NumSubgroups:
  case BuiltIn::SubgroupId:
  case BuiltIn::SubgroupMaxSize:
  case BuiltIn::SubgroupLocalInvocationId:
    return Form::Word;
  default:
    return Which >= BuiltIn::SubgroupEqMask && Which <= BuiltIn::SubgroupLtMask
               ? Form::Mask
               : Form::PerDimension;
  }
}

constexpr unsigned Dimensions = 3, MaskLanes = 4;

/// These are the same in a kernel, but for their width.
constexpr BuiltIn Shared[] = {
    BuiltIn::NumWorkgroups,      BuiltIn::WorkgroupSize,
    BuiltIn::WorkgroupId,        BuiltIn::LocalInvocationId,
    BuiltIn::GlobalInvocationId, BuiltIn::LocalInvocationIndex,
    BuiltIn::NumSubgroups,       BuiltIn::SubgroupId,
    BuiltIn::SubgroupEqMask,     BuiltIn::SubgroupGeMask,
    BuiltIn::SubgroupGtMask,     BuiltIn::SubgroupLeMask,
    BuiltIn::SubgroupLtMask,     BuiltIn::SubgroupLocalInvocationId};

Value *loadVariable(ReaderState &R, BuiltIn Which, Type *Ty) {
  std::string Name = builtinVariableName(describe(Which));
  GlobalVariable *Variable = R.Out.getGlobalVariable(Name);
  if (!Variable)
    Variable = new GlobalVariable(
        R.Out, Ty, /*isConstant=*/true, GlobalValue::ExternalLinkage, nullptr,
        Name, nullptr, GlobalValue::NotThreadLocal, AddressSpace::Input);
  return R.B.CreateLoad(Ty, Variable);
}

} // namespace

Value *emitKernelBuiltin(ReaderState &R, BuiltIn Which, Value *Lane) {
  Form Shape = formOf(Which);
  Type *Ty = R.B.getIntNTy(Shape <= Form::Size ? 64 : 32);
  if (Shape == Form::Mask)
    Ty = FixedVectorType::get(Ty, MaskLanes);
  bool IsVariable = R.Opts.getBuiltinFormat() == BuiltinFormat::Global;
  if (Shape != Form::PerDimension)
    return IsVariable ? loadVariable(R, Which, Ty)
                      : emitOperation(R, {Which, Ty, {}});
  if (IsVariable)
    return R.B.CreateExtractElement(
        loadVariable(R, Which, FixedVectorType::get(Ty, Dimensions)), Lane);
  return emitOperation(
      R, {Which, Ty, {R.B.CreateZExtOrTrunc(Lane, R.B.getInt32Ty())}});
}

ValueOrError emitShaderBuiltin(ShaderState &S, BuiltIn Which, Type *Ty,
                               Value *Lane) {
  ReaderState &R = S.R;
  IRBuilderBase &B = R.B;
  // A kernel runs on one device.
  if (Which == BuiltIn::DeviceIndex && Ty->isIntegerTy())
    return Constant::getNullValue(Ty);
  // A shader's is the same in a last sub-group that is not full.
  if (Which == BuiltIn::SubgroupSize)
    Which = BuiltIn::SubgroupMaxSize;
  else if (!is_contained(Shared, Which))
    return inexpressible("the builtin " + describe(Which));

  Form Shape = formOf(Which);
  unsigned Lanes = Shape == Form::PerDimension ? Dimensions
                   : Shape == Form::Mask       ? MaskLanes
                                               : 0;
  if (!Ty->isIntOrIntVectorTy() || (Lane && !Lanes) ||
      countMembers(Ty) != (Lane ? 0 : Lanes))
    return invalid("the builtin " + describe(Which) + " has another type");
  if (Shape != Form::PerDimension) {
    Value *Whole = emitKernelBuiltin(R, Which);
    return B.CreateZExtOrTrunc(
        Lane ? B.CreateExtractElement(Whole, Lane) : Whole, Ty);
  }

  auto ReadLane = [&](Value *At) {
    Value *Number = emitKernelBuiltin(R, Which, At);
    // Such a shader adds the offset itself.
    if (Which == BuiltIn::GlobalInvocationId && S.Reflected &&
        S.Reflected->addsGlobalOffset())
      Number =
          B.CreateSub(Number, emitKernelBuiltin(R, BuiltIn::GlobalOffset, At));
    return B.CreateZExtOrTrunc(Number, Ty->getScalarType());
  };
  if (Lane)
    return ReadLane(Lane);
  Value *Whole = PoisonValue::get(Ty);
  for (unsigned At = 0; At < Dimensions; ++At) {
    Value *Number = ReadLane(B.getInt32(At));
    Whole = B.CreateInsertElement(Whole, Number, B.getInt32(At));
  }
  return Whole;
}

} // namespace SPIRV
