"""Holds every math function to OpenCL's limit of error, on special and on seeded random operands.

The references are exact, or the host's functions on long doubles. With --weak, the module is first rewritten to compute as
the poorest device that Vulkan allows.
"""

import argparse
import ctypes
import ctypes.util
import itertools
import math
import random
import re
import sys
from fractions import Fraction
from math import copysign, inf, isfinite, isinf, isnan, nan, pi

from sweeping import REALS, WHOLES, Case, Sweep, complain

LIBM = ctypes.CDLL(ctypes.util.find_library("m"))
INT = WHOLES["int"]
# Any result is right.
ANY = None


def host(name):
    function = LIBM[name + "l"]
    function.restype = ctypes.c_longdouble
    return lambda *operands: function(*(x if isinstance(x, int) else ctypes.c_longdouble(x) for x in operands))


def divide(x, y):
    return x / y if y else x * copysign(inf, y)


def exactly(on_fractions, on_floats):
    """Floats give the special values, and the sign of a zero."""

    def function(*operands):
        try:
            return on_fractions(*map(Fraction, operands)) or on_floats(*operands)
        except (ValueError, OverflowError, ZeroDivisionError):
            return on_floats(*operands)

    return function


def fused_special(x, y, z):
    return z if isfinite(x) and isfinite(y) and not isfinite(z) else x * y + z


def sinpi(x):
    if not isfinite(x):
        return nan
    rest = x - round(x)
    return host("sin")(pi * rest) * (-1) ** (round(x) % 2) if rest else copysign(0, x)


def cospi(x):
    if not isfinite(x):
        return nan
    rest = abs(x - round(x))
    size = host("cos")(pi * rest) if rest < 0.25 else host("sin")(pi * (0.5 - rest))
    return size * (-1) ** (round(x) % 2) + 0.0


def powr(x, y):
    if isnan(x) or isnan(y) or x < 0 or (y == 0 and x in (0, inf)) or (x == 1 and isinf(y)):
        return nan
    return host("pow")(abs(x), y)


def rootn(x, n):
    if n == 0 or (x < 0 and n % 2 == 0):
        return nan
    size = host("pow")(abs(x), 1 / n)
    if 0 < size < inf:  # The exponent was rounded.
        size += size * (math.log(abs(x)) * float(Fraction(1, n) - Fraction(1 / n)))
    return copysign(size, x) if n % 2 else size


def quotient_bits(x, y):
    return round(abs(Fraction(x) / Fraction(y))) % 128 * int(copysign(1, x) * copysign(1, y)) if usual(x, y) else ANY


def usual(*operands):
    return all(isfinite(x) and x for x in operands)


def extreme(name):
    """Either of two zeros will do."""
    return lambda x, y: host(name)(x, y) if x or y else ANY


def by_magnitude(name, sign):
    return lambda x, y: (
        x if sign * abs(x) > sign * abs(y) else y if sign * abs(y) > sign * abs(x) else extreme(name)(x, y)
    )


def normalized(x, y):
    if isnan(x) or isnan(y):
        return nan
    if isinf(x) or isinf(y):
        x, y = copysign(isinf(x), x), copysign(isinf(y), y)
    scale = max(abs(x), abs(y))
    return x / scale / math.hypot(x / scale, y / scale) if scale else x


def functions(real):
    """Yields the expression, its operands, its limit in ULP, and the reference. A limit of 0 demands the nearest number."""

    def next_after(x, y):
        if isnan(x) or isnan(y) or x == y:
            return x + y if x != y else y
        return real.from_bits(real.bits(x) + (1 if (y > x) == (x > 0) else -1)) if x else copysign(real.from_bits(1), y)

    def fract(x):
        return min(real.rounded(x - math.floor(x)), next_after(1, 0)) if usual(x) else x if isnan(x) else copysign(0, x)

    def ilogb(x):
        return math.frexp(x)[1] - 1 if usual(x) else INT.largest if x else INT.least

    limits = {
        0: "ceil fabs floor logb rint round trunc",
        2: "cbrt log1p",
        3: "exp exp2 exp10 expm1 log log2 log10",
        4: "acos acosh asin asinh cos cosh sin sinh",
        5: "atan atanh tan tanh",
        16: "erf erfc tgamma",
    }
    for limit, names in limits.items():
        yield from ((f"{name}(x)", "f", limit, host(name)) for name in names.split())
    for name, limit in (
        ("atan2", 6),
        ("copysign", 0),
        ("fdim", 0),
        ("fmod", 0),
        ("hypot", 4),
        ("pow", 16),
        ("remainder", 0),
    ):
        yield f"{name}(x, y)", "ff", limit, host(name)
    is_float = real.name == "float"
    vector = f"({real.name}2)(x, y)"
    yield from [
        ("x / y", "ff", 2.5 if is_float else 0, exactly(lambda x, y: x / y, divide)),
        ("sqrt(x)", "f", 3 if is_float else 0, lambda x: math.sqrt(x) if x >= 0 else nan),
        ("rsqrt(x)", "f", 2, lambda x: host("pow")(x, -0.5) if x > 0 else divide(1, x) if x == 0 else nan),
        ("fma(x, y, z)", "fff", 0, exactly(lambda x, y, z: x * y + z, fused_special)),
        ("acospi(x)", "f", 5, lambda x: host("acos")(x) / pi),
        ("asinpi(x)", "f", 5, lambda x: host("asin")(x) / pi),
        ("atanpi(x)", "f", 5, lambda x: host("atan")(x) / pi),
        ("atan2pi(x, y)", "ff", 6, lambda x, y: host("atan2")(x, y) / pi),
        ("sinpi(x)", "f", 4, sinpi),
        ("cospi(x)", "f", 4, cospi),
        ("tanpi(x)", "f", 6, lambda x: divide(sinpi(x), cospi(x))),
        ("sincos(x, &t)", "f", 4, host("sin")),
        ("sincos(x, &t), t", "f", 4, host("cos")),
        ("pown(x, y)", "fi", 16, lambda x, n: host("pow")(x, float(n))),
        ("powr(x, y)", "ff", 16, powr),
        ("rootn(x, y)", "fi", 16, rootn),
        ("ldexp(x, y)", "fi", 0, host("ldexp")),
        # OpenCL sets no limit for lgamma, whose zeros at negative numbers are hard to hit.
        ("lgamma(x)", "f", 16, lambda x: ANY if -20 < x < -2 else host("lgamma")(x)),
        (
            "lgamma_r(x, &n), n",
            "f",
            INT,
            lambda x: 1 if x > 0 else (-1) ** (math.floor(x) % 2) if isfinite(x) and x % 1 else ANY,
        ),
        ("frexp(x, &n)", "f", 0, lambda x: math.frexp(x)[0]),
        ("frexp(x, &n), n", "f", INT, lambda x: math.frexp(x)[1]),
        ("ilogb(x)", "f", INT, ilogb),
        ("modf(x, &t)", "f", 0, lambda x: math.modf(x)[0]),
        ("modf(x, &t), t", "f", 0, lambda x: math.modf(x)[1]),
        ("fract(x, &t)", "f", 0, fract),
        ("fract(x, &t), t", "f", 0, host("floor")),
        ("remquo(x, y, &n)", "ff", 0, host("remainder")),
        ("remquo(x, y, &n), n % 128", "ff", INT, quotient_bits),
        ("nextafter(x, y)", "ff", 0, next_after),
        ("fmax(x, y)", "ff", 0, extreme("fmax")),
        ("fmin(x, y)", "ff", 0, extreme("fmin")),
        ("maxmag(x, y)", "ff", 0, by_magnitude("fmax", 1)),
        ("minmag(x, y)", "ff", 0, by_magnitude("fmin", -1)),
        ("sign(x)", "f", 0, lambda x: 0.0 if isnan(x) else copysign(bool(x), x)),
        ("degrees(x)", "f", 2, math.degrees),
        ("radians(x)", "f", 2, math.radians),
        (f"length({vector})", "ff", 3.75, lambda x, y: ANY if isnan(x + y) else host("hypot")(x, y)),
        (f"normalize({vector}).x", "ff", 4, normalized),
        ("isnan(x) + 2 * isinf(x) + 4 * isfinite(x)", "f", INT, lambda x: isnan(x) + 2 * isinf(x) + 4 * isfinite(x)),
        (
            "isnormal(x) + 2 * signbit(x)",
            "f",
            INT,
            lambda x: (real.least_normal <= abs(x) < inf) + 2 * (copysign(1, x) < 0),
        ),
        ("isordered(x, y) + 2 * isunordered(x, y)", "ff", INT, lambda x, y: 1 + (isnan(x) or isnan(y))),
    ]
    if is_float:
        for name in ["cos", "log", "log10", "log2", "sin", "sqrt", "tan", "exp", "exp2", "exp10"]:
            yield f"half_{name}(x)", "f", 8192, host(name)
        yield "half_powr(x, y)", "ff", 8192, powr


def operand_rows(real, shape, count, seed):
    rng = random.Random(seed)
    sizes = [0.0, 0.5, 1.0, 1.5, 2.0, 3.0, pi / 2, real.from_bits(1), real.least_normal, real.largest, inf]
    sizes += [real.least_normal * 0.75, real.largest / 3, 2.0**real.precision - 1, 1 - 2.0**-real.precision]
    # libclc alone fails on these, in erfc and lgamma.
    sizes += [float.fromhex("0x1.ff6d0ep+2"), 2.0**-66]
    special = {
        "f": [nan, *(real.rounded(sign * size) for size in sizes for sign in (1, -1))],
        "i": [0, 1, -1, 2, -2, 3, -3, 2 * real.bias, -2 * real.bias, 2**24 + 1, INT.largest, INT.least],
    }
    kinds = [
        lambda: real.from_bits(rng.getrandbits(real.width - 1)),
        lambda: 2 ** rng.uniform(-8, 8),
        lambda: 2 ** rng.uniform(-real.precision - 4, real.precision + 4),
        lambda: rng.uniform(0, 2),
        lambda: rng.uniform(0, 45),
        lambda: rng.uniform(0, 1.1 * real.bias),
        lambda: rng.randrange(80) / 2,
        lambda: 1 + rng.choice((1, -1)) * 2 ** -rng.uniform(1, real.precision),
        lambda: rng.randrange(1, 1 << rng.randrange(2, 30)) * pi / 2,
        lambda: real.least_normal * 2 ** rng.uniform(0, 2 * real.precision),
    ]

    def draw(letter):
        if letter == "i":
            return rng.randint(-1, 1) * int(2 ** rng.uniform(0, 12))
        number = real.rounded(rng.choice((1, 1, -1)) * rng.choice(kinds)())
        return nan if isnan(number) else number

    rows = [tuple(map(draw, shape)) for _ in range(count)]
    if len(shape) < 3:
        return rows + list(itertools.product(*(special[letter] for letter in shape)))
    cancelling = [(x, y, -real.rounded(x * y)) for x, y, _ in rows]
    # A product that is nearly half the last place of the addend shows a second rounding.
    step = real.ulp(1)
    ties = [(1 + step, real.rounded(real.ulp(z) / 2 * (1 - step)), z) for _, _, z in rows if isfinite(z)]
    return rows + cancelling + ties + [tuple(rng.choices(special["f"], k=3)) for _ in range(count)]


def error_of(real, got, expected, limit):
    if expected is ANY:
        return 0
    if limit is INT:
        return 0 if got == expected else inf
    nearest = real.rounded(expected)
    if isnan(nearest) or isnan(got):
        return 0 if isnan(nearest) and isnan(got) else inf
    if got == 0 != expected and abs(expected) < real.least_normal + max(limit, 1) * real.ulp(0):
        return 0
    if limit == 0 or got == expected == 0 or (isinf(got) and got == nearest):
        return 0 if real.bits(got) == real.bits(nearest) else inf
    if isinf(nearest):
        return inf
    return abs(got - float(expected)) / real.ulp(float(expected))


def flushings(real, row):
    """A device may take any subnormal operand for a zero, whose sign is open."""
    return itertools.product(*([x, 0.0, -0.0] if 0 < abs(x) < real.least_normal else [x] for x in row))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("type", choices=REALS)
    parser.add_argument("pattern", nargs="?", default="", help="only the expressions that match")
    parser.add_argument("--weak", action="store_true")
    parser.add_argument("--rounded", action="store_true", help="ask clang for correctly rounded division and roots")
    parser.add_argument("--count", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    real = REALS[options.type]
    chosen = {
        Case(expression, INT if limit is INT else real, tuple(INT if letter == "i" else real for letter in shape)): (
            shape,
            0 if options.rounded else limit,
            reference,
        )
        for expression, shape, limit, reference in functions(real)
        if re.search(options.pattern, expression)
    }
    sweep = Sweep(chosen, ["-cl-fp32-correctly-rounded-divide-sqrt"] * options.rounded, options.weak)
    rows_of = {shape: operand_rows(real, shape, options.count, options.seed) for shape in ("f", "ff", "fi", "fff")}
    failures = 0
    for case, (shape, limit, reference) in chosen.items():
        # A half is computed as a float. The reference for a double has been rounded itself.
        allowed = 0 if limit in (0, INT) else {"half": min(limit, 2), "float": limit, "double": limit + 0.5}[real.name]
        wrong, worst = [], 0
        for row, got in zip(rows_of[shape], sweep.run(case, rows_of[shape])):
            error = min(error_of(real, got, reference(*variant), limit) for variant in flushings(real, row))
            if error > allowed:
                wrong.append((row, got, reference(*row)))
            else:
                worst = max(worst, error)
        failures += complain(case, wrong)
        print(f"{case.expression}: {worst:.2f} ULP")
    print(f"{len(chosen) - failures} passed, {failures} failed")
    return failures


sys.exit(main())
