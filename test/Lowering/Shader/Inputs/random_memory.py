"""Runs random accesses through cast, chosen and stored pointers as shaders, and compares them with a simulation."""

import struct

from seeded_kernels import check
from vulkan_host import Local

ITEMS, BYTES, MASK = 4, 64, (1 << 64) - 1
# Each type has its size, its alignment, and how its bits are read and written.
TYPES = {
    "uchar": (1, 1, "{}", "{}"),
    "ushort": (2, 2, "{}", "{}"),
    "uint": (4, 4, "{}", "{}"),
    "ulong": (8, 8, "{}", "{}"),
    "uchar4": (4, 4, "as_uint({})", "as_uchar4((uint){})"),
    "uint2": (8, 8, "as_ulong({})", "as_uint2({})"),
    "loose_uint": (4, 1, "{}", "{}"),
    "loose_ulong": (8, 2, "{}", "{}"),
}
PRELUDE = """
typedef uint __attribute__((aligned(1))) loose_uint;
typedef ulong __attribute__((aligned(2))) loose_ulong;
"""
# Each work-item has BYTES of each of these to itself.
OBJECTS = ["(uchar *)first", "(uchar *)second", "(uchar *)fixed[me]", "(uchar *)given + 64 * me", "(uchar *)buffer + 64 * me"]


def make_steps(rng):
    """A step has a kind, a type, two objects to choose from, a way to reach them, and a salt."""
    types = rng.sample(list(TYPES), rng.choice([1, 1, 2, 4]))
    ways = rng.choice([["plain"], ["plain", "chosen"], ["plain", "chosen", "stored", "number"]])
    kinds = ["load", "load", "store", "store", *rng.sample(["add", "move", "fill", "load", "store"], 2)]
    return [
        (rng.choice(kinds), rng.choice(types), rng.sample(range(len(OBJECTS)), 2), rng.choice(ways), rng.randrange(1 << 20))
        for _ in range(rng.randrange(4, 16))
    ]


def shape_of(kind, name):
    return {"add": (4, 4), "move": (24, 1), "fill": (24, 1)}.get(kind, TYPES[name][:2])


def simulate(steps, item):
    memory, state = [bytearray(BYTES) for _ in OBJECTS], item + 1
    for kind, name, objects, way, salt in steps:
        state = (state * 6364136223846793005 + salt) & MASK
        size, alignment = shape_of(kind, name)
        data = memory[objects[way != "plain" and state >> 40 & 1]]
        at = (state >> 44) % ((BYTES - size) // alignment + 1) * alignment
        old = int.from_bytes(data[at : at + size], "little")
        if kind in ("load", "add"):
            state = (state + old) & MASK
        if kind in ("store", "add"):
            new = state if kind == "store" else old + salt
            data[at : at + size] = (new & (1 << 8 * size) - 1).to_bytes(size, "little")
        elif kind != "load":
            length = (state >> 50) % 17
            source = at + salt % 9
            data[at + 4 : at + 4 + length] = data[source : source + length] if kind == "move" else [salt & 255] * length
    for data in memory:
        for (word,) in struct.iter_unpack("<Q", data):
            state = (state * 31 + word) & MASK
    return state


def spell(kernel, steps):
    lines = [
        f"kernel void {kernel}(global ulong *out, global ulong *buffer, local ulong *given) {{",
        f"uint me = get_local_id(0); ulong state = me + 1, first[8], second[8]; local ulong fixed[{ITEMS}][8];",
        "uchar *volatile kept;",
        *(f"for (int i = 0; i < 8; ++i) ((ulong *)({place}))[i] = 0;" for place in OBJECTS),
    ]
    for kind, name, objects, way, salt in steps:
        size, alignment = shape_of(kind, name)
        base = OBJECTS[objects[0]] if way == "plain" else f"state >> 40 & 1 ? {OBJECTS[objects[1]]} : {OBJECTS[objects[0]]}"
        base = {"stored": "(kept = ({}), kept)", "number": "(uchar *)((ulong)({}) + 8) - 8"}.get(way, "({})").format(base)
        lines.append(f"state = state * 6364136223846793005ul + {salt};")
        lines.append(f"{{ uchar *at = {base} + (uint)(state >> 44) % {(BYTES - size) // alignment + 1} * {alignment};")
        _, _, read, write = TYPES[name]
        length = "(uint)(state >> 50) % 17"
        lines.append(
            {
                "load": f"state += {read.format(f'*({name} *)at')};",
                "store": f"*({name} *)at = {write.format('state')};",
                "add": f"state += atomic_fetch_add((atomic_uint *)at, {salt}u);",
                "move": f"__builtin_memmove(at + 4, at + {salt % 9}, {length});",
                "fill": f"__builtin_memset(at + 4, {salt & 255}, {length});",
            }[kind]
            + " }"
        )
    lines += [f"for (int i = 0; i < 8; ++i) state = state * 31 + ((ulong *)({place}))[i];" for place in OBJECTS]
    return "\n".join([*lines, "out[me] = state; }\n"])


def agrees(device, program, name, steps):
    out = device.buffer(bytes(8 * ITEMS))
    program.launch(name, [out, device.buffer(bytes(BYTES * ITEMS)), Local(BYTES * ITEMS)], [ITEMS], [ITEMS])
    return list(struct.unpack(f"{ITEMS}Q", out.read())) == [simulate(steps, item) for item in range(ITEMS)]


if __name__ == "__main__":
    check(__doc__, make_steps, spell, agrees, count=6, prelude=PRELUDE, flags=["-cl-std=CL2.0", "-fno-strict-aliasing"])
