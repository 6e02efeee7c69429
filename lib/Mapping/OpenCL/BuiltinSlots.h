//===- BuiltinSlots.h - Operand descriptions for the builtin table --------===//

#ifndef MAPPING_OPENCL_BUILTINSLOTS_H
#define MAPPING_OPENCL_BUILTINSLOTS_H

#include "Mapping/AddressSpaces.h"
#include "Mapping/OpenCL/BuiltinTable.h"

namespace SPIRV::slots {

constexpr Slot with(unsigned Flags, Slot Base) {
  Base.Flags |= Flags;
  return Base;
}
constexpr Slot asUnsigned(Slot Base) { return with(Slot::Unsigned, Base); }
constexpr Slot asConst(Slot Base) { return with(Slot::Const, Base); }
constexpr Slot maybe(Slot Base) { return with(Slot::Optional, Base); }

/// Describes an operand that does not come from the next parameter.
constexpr Slot from(uint8_t Parameter, Slot Base) {
  Base.Parameter = Parameter;
  return Base;
}

template <typename Number> constexpr Slot fixed(Number Value) {
  return {SlotKind::Fixed, uint16_t(Value)};
}
constexpr Slot number(uint16_t Position) {
  return {SlotKind::Number, Position};
}
constexpr Slot opaque(Op Type) { return {SlotKind::Opaque, uint16_t(Type)}; }

constexpr uint16_t Private = 1 << AddressSpace::Private,
                   Global = 1 << AddressSpace::Global,
                   Local = 1 << AddressSpace::Local,
                   Generic = 1 << AddressSpace::Generic,
                   Writable = Private | Global | Local | Generic,
                   Readable = Writable | 1 << AddressSpace::Constant;

constexpr Slot in(uint16_t Spaces, Slot Pointer) {
  Pointer.Value = Spaces;
  return Pointer;
}

constexpr Slot NamedGroup{SlotKind::Group}, Reduction{SlotKind::Reduction},
    Rounding{SlotKind::Rounding}, Lanes{SlotKind::Lanes};
constexpr Slot WorkGroup = fixed(Scope::Workgroup),
               SubGroup = fixed(Scope::Subgroup);
constexpr Slot UnitStride{SlotKind::FixedSize, 1};
constexpr Slot Packed = fixed(PackedVectorFormat::PackedVectorFormat4x8Bit);

constexpr Slot Void{SlotKind::Void}, Bool{SlotKind::Bool},
    Truth{SlotKind::Truth}, Long{SlotKind::Long},
    Unchecked{SlotKind::Unchecked};
constexpr Slot Int{SlotKind::Int, 1}, Int2{SlotKind::Int, 2},
    Int4{SlotKind::Int, 4};
constexpr Slot UInt = asUnsigned(Int), Ballot = asUnsigned(Int4),
               Size = asUnsigned({SlotKind::Size}),
               ClusterSize = with(Slot::Constant, UInt);

constexpr Slot Gen{SlotKind::Gen}, GenOrScalar{SlotKind::GenOrScalar},
    Element{SlotKind::Element}, Elements{SlotKind::Elements},
    Bits{SlotKind::Bits}, Doubled{SlotKind::Doubled}, Ints{SlotKind::Ints},
    IntsOrScalar{SlotKind::IntsOrScalar}, Shorts{SlotKind::Shorts},
    Relation{SlotKind::Relation};
constexpr Slot UGen = asUnsigned(Gen), UBits = asUnsigned(Bits);
constexpr Slot OnlySigned = with(Slot::ExactSign, Gen),
               OnlyUnsigned = with(Slot::ExactSign, UGen);

constexpr Slot Image = opaque(Op::TypeImage), Sampler = opaque(Op::TypeSampler),
               Event = opaque(Op::TypeEvent), Queue = opaque(Op::TypeQueue),
               DeviceEvent = opaque(Op::TypeDeviceEvent),
               ReserveId = opaque(Op::TypeReserveId),
               ReadPipe = with(Slot::Readable, opaque(Op::TypePipe)),
               WritePipe = with(Slot::Writable, opaque(Op::TypePipe));

constexpr Slot GenPointer{SlotKind::GenPointer, Writable},
    IntsPointer{SlotKind::IntsPointer, Writable},
    ElementPointer{SlotKind::ElementPointer, Writable},
    HalfPointer{SlotKind::HalfPointer, Writable},
    DataPointer{SlotKind::DataPointer, Writable},
    Pointer{SlotKind::BytePointer, Readable, Slot::VoidPointee},
    Events{SlotKind::EventPointer, Writable, Slot::Generic},
    DeviceEvents{SlotKind::DeviceEventPointer, Writable, Slot::Generic};
constexpr Slot GenericPointer = in(Generic, Pointer),
               Packet = with(Slot::Generic, in(Writable, Pointer)),
               ElementSource = asConst(in(Readable, ElementPointer)),
               HalfSource = asConst(in(Readable, HalfPointer)),
               BlockPointer = asUnsigned(in(Global | Local, ElementPointer));

constexpr OperationChoice floats(OperationCode Does) { return {{}, {}, Does}; }
constexpr OperationChoice ints(OperationCode Does) { return {Does, Does, {}}; }
constexpr OperationChoice ints(OperationCode Signed, OperationCode Unsigned) {
  return {Signed, Unsigned, {}};
}
constexpr OperationChoice numbers(OperationCode Integer, OperationCode Float) {
  return {Integer, Integer, Float};
}

} // namespace SPIRV::slots

#endif // MAPPING_OPENCL_BUILTINSLOTS_H
