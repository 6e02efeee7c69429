"""exact.py GROUP: compares integer functions or conversions with Python's, on edge values and on seeded random ones."""

import itertools
import math
import random
import re
import sys
from fractions import Fraction

from sweeping import REALS, WHOLES, Case, Sweep, complain

RANDOM = random.Random(1)
MODES = {"": None, "_rte": "rte", "_rtz": "rtz", "_rtp": "rtp", "_rtn": "rtn"}
TO_WHOLE = {None: math.trunc, "rte": round, "rtz": math.trunc, "rtp": math.ceil, "rtn": math.floor}


def wholes(whole, count):
    edges = [0, 1, -1, 2, whole.least, whole.least + 1, whole.largest, whole.largest - 1, 1 << whole.width // 2]
    drawn = [RANDOM.choice((1, -1)) * RANDOM.getrandbits(RANDOM.randint(1, whole.width)) for _ in range(count)]
    # These lie beside a tie of some real format.
    ties = [
        ((1 << digits) + 1 << shift) + step for digits in (11, 24, 53) for shift in (0, 7, 38) for step in (-1, 0, 1)
    ]
    return [whole.wrapped(number) for number in edges + drawn + ties]


def reals(real, count):
    """None is subnormal, as a device may flush those."""
    edges = [0.0, 0.5, 1.5, 2.5, 65504, 65519.99, 65520, 2.0**-14, 2.0**-24, 2.0**-25, real.largest, math.inf]
    edges += [2.0**power for power in (7, 8, 15, 16, 31, 32, 63, 64)]
    drawn = [2 ** RANDOM.uniform(-30, RANDOM.choice((17, 70))) for _ in range(count)]
    ties = [(1 + 2.0**-digits) * 2.0**power for digits in (3, 11, 24) for power in (-22, -1, 5)]
    sizes = [real.rounded(size * (1 + step * real.ulp(1))) for size in edges + ties for step in (-0.5, 0, 1)]
    sizes += map(real.rounded, drawn)
    return [math.nan, *(sign * size for size in sizes for sign in (1, -1) if not 0 < size < real.least_normal)]


def truncated_remainder(x, y):
    return x - y * math.trunc(Fraction(x, y))


def integer_functions(whole):
    width, saturated = whole.width, whole.saturated

    def bits(x):
        return f"{x % (1 << width):0{width}b}"

    def rotate(x, y):
        return int(bits(x)[y % width :] + bits(x)[: y % width], 2)

    return {
        "as_{T}(abs(x))": abs,
        "as_{T}(abs_diff(x, y))": lambda x, y: abs(x - y),
        "add_sat(x, y)": lambda x, y: saturated(x + y),
        "sub_sat(x, y)": lambda x, y: saturated(x - y),
        "hadd(x, y)": lambda x, y: (x + y) >> 1,
        "rhadd(x, y)": lambda x, y: (x + y + 1) >> 1,
        "clamp(x, min(y, z), max(y, z))": lambda x, y, z: sorted((x, y, z))[1],
        "clz(x)": lambda x: (bits(x) + "1").index("1"),
        "ctz(x)": lambda x: (bits(x)[::-1] + "1").index("1"),
        "popcount(x)": lambda x: bits(x).count("1"),
        "bit_reverse(x)": lambda x: int(bits(x)[::-1], 2),
        "bitfield_insert(x, y, 1, 5)": lambda x, y: x & ~62 | y << 1 & 62,
        "as_{T}(bitfield_extract_signed(x, 2, 4))": lambda x: (x >> 2 & 15 ^ 8) - 8,
        "rotate(x, y)": rotate,
        "mul_hi(x, y)": lambda x, y: x * y >> width,
        "mad_hi(x, y, z)": lambda x, y, z: (x * y >> width) + z,
        "mad_sat(x, y, z)": lambda x, y, z: saturated(x * y + z),
        "bitselect(x, y, z)": lambda x, y, z: x & ~z | y & z,
        "x % y": lambda x, y: truncated_remainder(x, y) if y and (x, y) != (whole.least, -1) else None,
    }


def integers():
    """The lengths of the vectors take turns."""
    lengths = itertools.cycle((1, 3, 1, 8))
    for whole in WHOLES.values():
        values = wholes(whole, 100)
        for expression, function in integer_functions(whole).items():
            lanes, arity = next(lengths), len(set(re.findall(r"\b[xyz]\b", expression)))
            case = Case(expression.format(T=whole.name + str(lanes) * (lanes > 1)), whole, (whole,) * arity, lanes)
            rows = [
                *itertools.product(values[:9], repeat=arity),
                *(tuple(RANDOM.choices(values, k=arity)) for _ in values),
            ]
            rows = [row for row in rows if function(*row) is not None]
            yield case, rows, [whole.wrapped(function(*row)) for row in rows]


def converted(number, to, saturates, mode):
    """None stands for any result."""
    if to in REALS.values():
        result = to.rounded(number, mode or "rte")
        return None if 0 < abs(result) < to.least_normal else result
    if isinstance(number, float):
        number = 0 if math.isnan(number) else TO_WHOLE[mode](min(max(number, -1e30), 1e30))
    return to.saturated(number) if saturates else to.wrapped(number)


def conversions():
    """Each pair of types is tried with a few of the suffixes, which take turns."""
    lengths, modes = itertools.cycle((1, 1, 8)), itertools.cycle(MODES.items())
    types = [*WHOLES.values(), *REALS.values()]
    for source, to in itertools.permutations(types, 2):
        is_real, gives_real = source in REALS.values(), to in REALS.values()
        values = reals(source, 50) if is_real else wholes(source, 50)
        chosen = list(MODES.items()) if is_real and gives_real else [next(modes)]
        for suffix, mode in dict.fromkeys([("", None), *chosen] if is_real or gives_real else [("", None)]):
            lanes = next(lengths)
            name = f"convert_{to.name}{str(lanes) * (lanes > 1)}{'_sat' * (not gives_real)}{suffix}"
            expected = [converted(number, to, not gives_real, mode) for number in values]
            yield Case(f"{name}(x)", to, (source,), lanes), [(number,) for number in values], expected

    # These keep subnormal halves, so they are compared as bits.
    half, ushort = REALS["half"], WHOLES["ushort"]
    for real, (suffix, mode) in itertools.product((REALS["float"], REALS["double"]), MODES.items()):
        values = reals(real, 200)[1:]
        case = Case(f"vstore_half{suffix}(x, 0, (half *)&n), (ushort)n", ushort, (real,))
        yield (
            case,
            [(number,) for number in values],
            [half.bits(half.rounded(number, mode or "rte")) for number in values],
        )
    every = range(1 << 16)
    yield (
        Case("vload_half(0, (half *)&x)", REALS["float"], (ushort,)),
        [(bits,) for bits in every],
        map(half.from_bits, every),
    )

    double = REALS["double"]
    values = [number for number in reals(double, 100) if abs(number) < 2**63]
    yield Case("(double)(long)x", double, (double,)), [(number,) for number in values], [float(int(x)) for x in values]


def main():
    checks = list({"integers": integers, "conversions": conversions}[sys.argv[1]]())
    sweep = Sweep(
        [case for case, _, _ in checks], ["-Xclang", "-cl-ext=+cl_khr_extended_bit_ops", "-Dcl_khr_extended_bit_ops"]
    )
    failures = 0
    for case, rows, expected in checks:
        results = zip(rows, sweep.run(case, rows), expected)
        failures += complain(case, [each for each in results if each[2] is not None and repr(each[1]) != repr(each[2])])
    print(f"{len(checks) - failures} passed, {failures} failed")
    return failures


sys.exit(main())
