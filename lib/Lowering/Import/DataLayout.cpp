//===- DataLayout.cpp - Layouts that a device cannot match ----------------===//
//
// SPIR-V for OpenCL states no offsets, as a device aligns each scalar and
// vector to its size (OpenCL C, "Alignment of Types"). A module for another
// machine is accepted only if its structs have that layout.
//
//===----------------------------------------------------------------------===//

#include "Lowering/Import/Import.h"
#include "Mapping/AddressSpaces.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/TypeFinder.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;

namespace SPIRV {

/// Later entries of a layout string override earlier ones.
static DataLayout onDevice(const DataLayout &Own) {
  return DataLayout(Own.getStringRepresentation() +
                    "-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-v16:16-v24:32-"
                    "v32:32-v48:64-v64:64-v96:128-v128:128-v192:256-v256:256-"
                    "v512:512-v1024:1024-a:0");
}

static bool isNaturallyAligned(const DataLayout &Layout, LLVMContext &Context) {
  auto IsNatural = [&](Type *Ty) {
    return Layout.getABITypeAlign(Ty) ==
           PowerOf2Ceil(Layout.getTypeStoreSize(Ty));
  };
  Type *Byte = Type::getInt8Ty(Context);
  for (unsigned Size : {2, 3, 4, 6, 8, 12, 16, 24, 32, 64, 128})
    if (!IsNatural(FixedVectorType::get(Byte, Size)))
      return false;
  Type *const Others[] = {Type::getInt16Ty(Context), Type::getInt32Ty(Context),
                          Type::getInt64Ty(Context), Type::getHalfTy(Context),
                          Type::getFloatTy(Context), Type::getDoubleTy(Context),
                          StructType::get(Byte)};
  return all_of(Others, IsNatural);
}

void checkDataLayout(Module &M, StepContext Context) {
  const DataLayout &Own = M.getDataLayout();
  auto Refuse = [&](const Twine &Claim) {
    Context.Report.error(nullptr, diagnose(ErrorCode::InvalidLlvmModule,
                                           "the data layout " + Claim));
  };
  if (Own.isBigEndian())
    return Refuse("is big-endian, and a device is not");

  unsigned Bits = Triple(M.getTargetTriple()).isArch32Bit() ? 32 : 64;
  for (unsigned Space = 0; Space <= AddressSpace::Generic; ++Space) {
    unsigned OwnBits = Own.getPointerSizeInBits(Space);
    if (OwnBits == Bits)
      continue;
    std::string Claim = "has pointers of " + utostr(OwnBits) +
                        " bits, and the triple of " + utostr(Bits);
    // Hand-written IR often has a stray layout, from which nothing was derived.
    if (Space != 0 || Context.Legal.FlatPointers)
      return Refuse(Claim);
    Context.Report.warn("the data layout " + Claim + "; the triple counts");
    break;
  }

  if (M.getDataLayoutStr().empty() || isNaturallyAligned(Own, M.getContext()))
    return;
  DataLayout Device = onDevice(Own);
  TypeFinder Structs;
  Structs.run(M, /*onlyNamed=*/false);
  for (StructType *Struct : Structs) {
    if (!Struct->isSized() || Struct->isScalableTy())
      continue;
    const StructLayout *Wanted = Own.getStructLayout(Struct);
    const StructLayout *Given = Device.getStructLayout(Struct);
    if (Wanted->getSizeInBytes() != Given->getSizeInBytes() ||
        Wanted->getMemberOffsets() != Given->getMemberOffsets())
      Refuse("arranges " + printed(*Struct) +
             " unlike a device, which aligns each member to its size");
  }
}

} // namespace SPIRV
