"""Runs random control-flow graphs as shaders, and compares each work-item's result with a simulation."""

import struct

from seeded_kernels import check

ITEMS, FUEL, REGISTERS, MASK = 16, 40, 3, 0xFFFFFFFF


def make_graph(rng):
    """Each block mixes two registers, and then takes one of its successors. None stands for a return."""
    count = rng.randrange(2, 14)
    backwards = rng.choice([0, 0.15, 0.4])
    blocks = []
    for at in range(count):
        later = [*range(at + 1, min(at + 4, count)), *range(at + 1, count), None]
        ways = rng.choice([1, 2, 2, 2, 3, 5])
        successors = [rng.randrange(at + 1) if rng.random() < backwards else rng.choice(later) for _ in range(ways)]
        blocks.append((rng.randrange(REGISTERS), rng.randrange(REGISTERS), rng.randrange(1, 1 << 30), successors))
    return blocks


def simulate(blocks, item):
    registers, at, fuel = [item + number for number in range(REGISTERS)], 0, FUEL
    while at is not None:
        target, source, constant, successors = blocks[at]
        mixed = registers[target] = (registers[target] * 2654435761 + registers[source] + constant) & MASK
        following = successors[(mixed >> 12) % len(successors)]
        if following is not None and following <= at:
            fuel -= 1
            following = following if fuel else None
        at = following
    return registers[0] ^ registers[1] ^ registers[2]


def spell(name, blocks):
    def go(at, following):
        if following is None:
            return "goto done;"
        return f"goto b{following};" if following > at else f"if (--fuel) goto b{following}; goto done;"

    lines = [f"kernel void {name}(global uint *out) {{ uint r0 = get_global_id(0), r1 = r0 + 1, r2 = r0 + 2, fuel = {FUEL};"]
    for at, (target, source, constant, successors) in enumerate(blocks):
        lines.append(f"b{at}: r{target} = r{target} * 2654435761u + r{source} + {constant}u;")
        choice = f"(r{target} >> 12) % {len(successors)}"
        if len(successors) == 2:
            lines.append(f"if ({choice}) {{ {go(at, successors[1])} }}")
        elif len(successors) > 2:
            cases = "".join(f"case {way}: {go(at, to)} " for way, to in enumerate(successors) if way)
            lines.append(f"switch ({choice}) {{ {cases}}}")
        lines.append(go(at, successors[0]))
    return "\n".join([*lines, "done: out[get_global_id(0)] = r0 ^ r1 ^ r2; }\n"])


def agrees(device, program, name, blocks):
    out = device.buffer(bytes(4 * ITEMS))
    program.launch(name, [out], [ITEMS], [ITEMS])
    return list(struct.unpack(f"{ITEMS}I", out.read())) == [simulate(blocks, item) for item in range(ITEMS)]


if __name__ == "__main__":
    check(__doc__, make_graph, spell, agrees, count=20)
