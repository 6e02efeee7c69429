//===- Components.cpp - The member or element that a fragment is ----------===//

#include "SPIRVWriter/DebugInfo/Components.h"

#include "SPIRVWriter/DebugInfo/Entities.h"

using namespace llvm;
using namespace llvm::dwarf;

namespace SPIRV {

/// Malformed types may form a cycle.
static constexpr unsigned MaxSteps = 64;

/// Looks through typedefs and qualifiers, which have no size of their own.
static const DIType *sizedTypeOf(const Metadata *Type) {
  for (unsigned Step = 0; Step < MaxSteps; ++Step) {
    const auto *Derived = dyn_cast_if_present<DIDerivedType>(Type);
    if (!Derived || Derived->getSizeInBits())
      return dyn_cast_if_present<DIType>(Type);
    Type = Derived->getRawBaseType();
  }
  return nullptr;
}

/// Adds the index of the component that holds \p Offset, which then counts from
/// its start. Returns its type, or null if there is none.
static const DIType *enter(const DICompositeType &Whole, uint64_t &Offset,
                           SmallVectorImpl<uint32_t> &Path) {
  ArrayRef<MDOperand> Elements = elementsOf(Whole.getRawElements());
  if (Whole.getTag() == DW_TAG_array_type) {
    const DIType *Element = sizedTypeOf(Whole.getRawBaseType());
    if (Elements.size() != 1 || !Element || !Element->getSizeInBits())
      return nullptr;
    Path.push_back(Offset / Element->getSizeInBits());
    Offset %= Element->getSizeInBits();
    return Element;
  }
  if (Whole.getTag() == DW_TAG_union_type)
    return nullptr;
  // Only up to the first method or base are the members sure to keep their
  // numbers.
  for (auto [Index, Element] : enumerate(Elements)) {
    const auto *Member = dyn_cast_if_present<DIDerivedType>(Element.get());
    if (!Member || Member->getTag() != DW_TAG_member ||
        Member->isStaticMember())
      return nullptr;
    if (Offset - Member->getOffsetInBits() < Member->getSizeInBits()) {
      Path.push_back(Index);
      Offset -= Member->getOffsetInBits();
      return Member->isBitField() ? nullptr
                                  : sizedTypeOf(Member->getRawBaseType());
    }
  }
  return nullptr;
}

std::optional<SmallVector<uint32_t>>
pathToComponent(const Metadata *Type, DIExpression::FragmentInfo Fragment) {
  SmallVector<uint32_t> Path;
  uint64_t Offset = Fragment.OffsetInBits;
  const DIType *Part = sizedTypeOf(Type);
  while (Part && Path.size() < MaxSteps) {
    if (!Offset && Part->getSizeInBits() == Fragment.SizeInBits)
      return Path;
    const auto *Whole = dyn_cast<DICompositeType>(Part);
    Part = Whole ? enter(*Whole, Offset, Path) : nullptr;
  }
  return std::nullopt;
}

} // namespace SPIRV
