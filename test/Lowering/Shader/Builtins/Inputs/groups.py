"""groups.py source: prints kernels that call group functions. groups.py check MODULE: runs them.

Each work-item reports its sub-group and its lane, so nothing here depends on how a device forms sub-groups.
"""

import functools
import math
import operator
import random
import struct
import sys
from collections import defaultdict
from pathlib import Path

CODES = {"char": "b", "ushort": "H", "int": "i", "uint": "I", "long": "q", "half": "e", "float": "f", "double": "d"}
SHAPES = [(1, 1, 1), (13, 1, 1), (5, 3, 2), (65, 1, 1), (1000, 1, 1)]
HEADER = """
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define LANE get_sub_group_local_id()
#define SIZE get_sub_group_size()
#define PLACE (get_group_id(0) * get_local_size(0) * get_local_size(1) * get_local_size(2) + get_local_linear_id())
#define LAST_ID get_local_size(0) - 1, get_local_size(1) - 1, get_local_size(2) - 1
#define LANES(T, x) (T##16)(x) + (T##16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15)
__attribute__((overloadable)) uint16 intel_sub_group_shuffle_down(uint16, uint16, uint);
__attribute__((overloadable)) uint intel_sub_group_block_read(const global uint *);
__attribute__((noinline)) uint size_if_odd(void) { return LANE % 2 ? SIZE : 0; }
kernel void ids(global uint8 *out) {
  out[get_global_linear_id()] = (uint8)(get_sub_group_id(), LANE, SIZE, get_max_sub_group_size(), get_num_sub_groups(),
                                        get_enqueued_num_sub_groups(), size_if_odd(), get_sub_group_lt_mask().x);
}
"""


def limits(kind):
    code = CODES[kind]
    half_range = 2 ** (8 * struct.calcsize(code) - 1)
    if code in "efd":
        return -math.inf, math.inf
    return (-half_range, half_range - 1) if code.islower() else (0, 2 * half_range - 1)


def wrapped(kind, number):
    low, high = limits(kind)
    return number if math.isinf(low) else (int(number) - low) % (high - low + 1) + low


def fold(combine, identity, first, last):
    """Each model takes the values of the group and a work-item's place in it."""
    return lambda values, at: functools.reduce(combine, values[first(at) : last(at)], identity)


def collectives(prefix, kind):
    low, high = limits(kind)
    ends = {"reduce": lambda at: None, "scan_inclusive": lambda at: at + 1, "scan_exclusive": lambda at: at}
    for name, combine, identity in [("add", operator.add, 0), ("min", min, high), ("max", max, low)]:
        for form, end in ends.items():
            yield f"{prefix}_{form}_{name}(x)", fold(combine, identity, lambda at: 0, end)


def work_group_cases(kind):
    yield from collectives("work_group", kind)
    yield "work_group_broadcast(x, LAST_ID)", lambda values, at: values[-1]
    yield "work_group_all(x != 2) != 0", lambda values, at: 2 not in values
    yield "work_group_any(x == 3) != 0", lambda values, at: 3 in values


def sub_group_cases(kind):
    yield from collectives("sub_group", kind)
    yield "sub_group_broadcast(x, 0)", lambda values, at: values[0]
    yield f"sub_group_broadcast(LANES({kind}, x), SIZE - 1).sd", lambda values, at: values[-1] + 13
    yield f"sub_group_broadcast_first(({kind})(x))", lambda values, at: values[0]
    yield "sub_group_shuffle(x, SIZE - 1 - LANE)", lambda values, at: values[-1 - at]
    yield "sub_group_non_uniform_all_equal(x) != 0", lambda values, at: len(set(values)) == 1
    yield "sub_group_clustered_reduce_add(x, 2)", fold(operator.add, 0, lambda at: at & ~1, lambda at: (at | 1) + 1)
    yield (
        "LANE % 2 ? sub_group_non_uniform_scan_inclusive_add(x) : 0",
        lambda values, at: at % 2 * sum(values[1 : at + 1 : 2]),
    )
    if kind != "uint":
        return
    yield "sub_group_all(x != 2) != 0", lambda values, at: 2 not in values
    yield "sub_group_any(x == 3) != 0", lambda values, at: 3 in values
    yield "sub_group_elect() != 0", lambda values, at: at == 0
    yield "sub_group_ballot_exclusive_scan(sub_group_ballot(x == 1))", lambda values, at: values[:at].count(1)
    yield "sub_group_non_uniform_reduce_xor(x)", fold(operator.xor, 0, lambda at: 0, lambda at: None)
    # The result is undefined if the source is beyond the sub-group, which None stands for.
    yield "sub_group_shuffle_up(x, 1)", lambda values, at: values[at - 1] if at else None
    yield "sub_group_shuffle_xor(x, 1)", lambda values, at: [*values, None][at ^ 1]
    yield "sub_group_rotate(x, 1)", lambda values, at: [*values, None][at + 1]
    yield "sub_group_clustered_rotate(x, 1, 2)", lambda values, at: [*values, None][at ^ 1]
    yield (
        "intel_sub_group_shuffle_down(LANES(uint, x), LANES(uint, x), 1).s9",
        lambda values, at: values[at + 1] + 9 if at + 1 < len(values) else None,
    )
    yield "intel_sub_group_block_read(in)", lambda values, at: ("input", at)


KERNELS = [("work_group", kind, list(work_group_cases(kind))) for kind in CODES if kind not in ("char", "ushort")]
KERNELS += [("sub_group", kind, list(sub_group_cases(kind))) for kind in CODES]


def source():
    print(HEADER)
    for scope, kind, cases in KERNELS:
        print(f"kernel void {scope}_{kind}(global {kind} *out, global const {kind} *in, global uint2 *places) {{")
        print(f"  {kind} x = in[PLACE];")
        print(f"  out += {len(cases)} * PLACE;")
        place = "get_sub_group_id(), LANE" if scope == "sub_group" else "0, get_local_linear_id()"
        print(f"  places[PLACE] = (uint2)({place});")
        for number, (call, _) in enumerate(cases):
            print(f"  out[{number}] = {call};")
        print("}")


def check_ids(device, program):
    """The second group is partial."""
    size, total = 21, 30
    out = device.buffer(bytes(32 * total))
    program.launch("ids", [out], [total], [size])
    rows = list(struct.iter_unpack("8I", out.read()))
    for group in (rows[:size], rows[size:]):
        for number, lane, members, room, count, enqueued, size_if_odd, lower in group:
            lanes = [row[1] for row in group if row[0] == number]
            assert sorted(lanes) == list(range(members)) and members <= room, group
            assert count == len({row[0] for row in group}) > number, group
            assert enqueued == rows[0][4] and size_if_odd == lane % 2 * members, group
            assert lower == 2 ** min(lane, 32) - 1, group


def check_kernel(device, program, kernel, shape):
    scope, kind, cases = kernel
    code, size = CODES[kind], math.prod(shape)
    # Any sum of these is exact, even in a half.
    inputs = [wrapped(kind, random.randint(-3, 3)) for _ in range(max(2 * size, 128))]
    if code == "q":
        inputs = [number << 33 | number & 3 for number in inputs]
    given = device.buffer(struct.pack(f"{len(inputs)}{code}", *inputs))
    out, places = device.buffer(bytes(2 * size * len(cases) * struct.calcsize(code))), device.buffer(bytes(16 * size))
    program.launch(f"{scope}_{kind}", [out, given, places], [2 * shape[0], *shape[1:]], shape)
    results = list(struct.iter_unpack(f"{len(cases)}{code}", out.read()))
    groups = defaultdict(dict)
    for item, (number, lane) in enumerate(struct.iter_unpack("2I", places.read())):
        groups[item // size, number][lane] = item
    for members in groups.values():
        values = [inputs[members[lane]] for lane in range(len(members))]
        # The models are quadratic, so a large group is sampled.
        for at in {0, len(values) - 1, *random.sample(range(len(values)), min(len(values), 20))}:
            for (call, model), result in zip(cases, results[members[at]]):
                expected = model(values, at)
                if isinstance(expected, tuple):
                    expected = inputs[at]
                if expected is not None and result != wrapped(kind, expected):
                    sys.exit(f"{call} of {kind} at {at} of {len(values)} in {shape}: {result}, not {expected}")


def check(path):
    from vulkan_host import Device, Program

    random.seed(1)
    device = Device()
    program = Program(device, Path(path).read_bytes())
    check_ids(device, program)
    for number, kernel in enumerate(KERNELS):
        # Each shape costs a pipeline, so only one type has them all.
        for shape in SHAPES if kernel[1] == "uint" else [SHAPES[1 + number % 3]]:
            check_kernel(device, program, kernel, shape)


{"source": source, "check": check}[sys.argv[1]](*sys.argv[2:])
