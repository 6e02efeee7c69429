"""Runs constrained intrinsics on seeded operands, and compares each result with the exact one, rounded.

The exact results come from fractions. For float and double they must also be what HOST, a build of host.c, gives under
fesetround. The rewritten module runs under lli, or the SPIR-V on a device.
"""

import argparse
import math
import random
import sys
from fractions import Fraction
from pathlib import Path
from types import SimpleNamespace

sys.path.append(str(Path(__file__).parent.parent.parent / "Types/Inputs"))
from differential import host_layout, run, run_on_device, run_on_host

BUFFER = "ptr addrspace(1)"
MODES = ["upward", "downward", "towardzero", "tonearestaway", "tonearest"]
ARITY = {"fadd": 2, "fsub": 2, "fmul": 2, "fdiv": 2, "sqrt": 1, "fma": 3}
NAN = "nan"


class Format:
    def __init__(self, width, precision):
        self.width, self.fraction = width, precision - 1
        self.sign = 1 << (width - 1)
        self.infinity = self.sign - (1 << self.fraction)
        self.bias = (self.infinity >> self.fraction) // 2

    def decode(self, bits):
        """A fraction, or a float for a zero, an infinity or a NaN."""
        size, sign = bits % self.sign, -1 if bits & self.sign else 1
        if size == 0 or size >= self.infinity:
            return sign * (0.0 if size == 0 else math.inf if size == self.infinity else math.nan)
        field = max(size >> self.fraction, 1)
        return sign * (size - ((field - 1) << self.fraction)) * Fraction(2) ** (field - self.bias - self.fraction)

    def encode(self, value, mode):
        if isinstance(value, float):
            sign = self.sign if math.copysign(1, value) < 0 else 0
            return NAN if math.isnan(value) else sign | (self.infinity if value else 0)
        size = abs(value)
        power = size.numerator.bit_length() - size.denominator.bit_length()
        power = max(power - (size < Fraction(2) ** power), 1 - self.bias)
        units, rest = divmod(size / Fraction(2) ** (power - self.fraction), 1)
        outwards = mode.startswith("tonearest") or mode == ("downward" if value < 0 else "upward")
        if mode.startswith("tonearest"):
            units += 2 * rest > 1 or (2 * rest == 1 and (mode.endswith("away") or units % 2 == 1))
        else:
            units += outwards and rest > 0
        bits = ((power + self.bias - 1) << self.fraction) + units
        return min(bits, self.infinity - (not outwards)) | (self.sign if value < 0 else 0)

    def pick(self, rng, near=None):
        """Most numbers have few or nearly all bits set, which makes ties and carries."""
        top, one = self.infinity >> self.fraction, 1 << self.fraction
        if near is not None and rng.random() < 0.5:
            step = rng.choice([0, 1, -1, one * rng.randint(-self.fraction - 4, self.fraction + 4)])
            return (near + step + rng.choice([0, 0, rng.randrange(one)])) % self.sign | rng.choice([0, self.sign])
        if rng.random() < 0.15:
            return rng.choice([0, 0, 1, self.infinity - 1, self.infinity, self.infinity + 1]) | rng.choice([0, self.sign])
        field = rng.choice([0, 1, top - 1, self.bias - 1, self.bias, self.bias + 1, *rng.sample(range(top), 3)])
        bit = 1 << rng.randrange(self.fraction)
        fraction = rng.choice([0, bit, bit | 1, one - bit, rng.randrange(one), rng.randrange(one)])
        return field * one + fraction | rng.choice([0, self.sign])


FORMATS = {"half": Format(16, 11), "bfloat": Format(16, 8), "float": Format(32, 24), "double": Format(64, 53)}


def as_float(value):
    """Beside a zero, an infinity or a NaN, only a number's sign matters."""
    return value if isinstance(value, float) else 1.0 if value > 0 else -1.0


def add(a, b, mode):
    if any(isinstance(value, float) and not math.isfinite(value) for value in (a, b)):
        return as_float(a) + as_float(b)
    if total := Fraction(a) + Fraction(b):
        return total
    signs = {math.copysign(1, as_float(value)) for value in (a, b)}
    return -0.0 if signs == {-1} or (len(signs) == 2 and mode == "downward") else 0.0


def multiply(a, b):
    return as_float(a) * as_float(b) if float in (type(a), type(b)) else a * b


def root(a):
    if a < 0 or isinstance(a, float):
        return math.nan if a < 0 else a
    scaled = int(a * 4**700)
    whole = math.isqrt(scaled)
    return Fraction(2 * whole + (whole * whole != scaled), 2**701)


def compute(operation, mode, a, b=None, c=None):
    if operation in ("fadd", "fsub"):
        return add(a, b if operation == "fadd" else -b, mode)
    if operation == "fdiv":
        return multiply(a, 1 / b if b else math.copysign(math.inf, b))
    if operation == "ldexp":
        return multiply(a, Fraction(2) ** max(min(b, 5000), -5000))
    if operation in ("fmul", "fma"):
        return multiply(a, b) if c is None else add(multiply(a, b), c, mode)
    return root(a) if operation == "sqrt" else a or (a if isinstance(a, float) else 0.0)


def operands(rng, operation, result, types):
    """The bits of each operand, and its value."""
    to, bits = FORMATS[result], []
    for ty in types:
        if operation == "fptrunc":
            bits.append(FORMATS[ty].pick(rng, FORMATS[ty].encode(to.decode(to.pick(rng) % to.infinity), "upward")))
        elif ty in FORMATS:
            near = bits[0] if bits else None
            if len(bits) == 2:
                near = to.encode(multiply(*map(to.decode, bits)), "upward")
            bits.append(to.pick(rng, None if near == NAN else near))
        elif operation == "ldexp":
            bits.append(rng.choice([rng.randint(-60, 60), rng.randint(-2200, 2200), rng.getrandbits(32)]) % 2**32)
        else:
            width = int(ty[1:])
            number = rng.getrandbits(rng.choice([1, to.fraction + 2, width])) << rng.randrange(width)
            bits.append((number + rng.choice([0, 0, 1, -1])) * rng.choice([1, -1]) % 2**width)

    def value(number, ty):
        if ty in FORMATS:
            return FORMATS[ty].decode(number)
        signed = number - (number >> (int(ty[1:]) - 1) << int(ty[1:]))
        return signed if operation == "ldexp" else Fraction(signed if operation == "sitofp" else number)

    return bits, [value(*pair) for pair in zip(bits, types)]


def signatures(result, mode):
    """Those that the translator emulates. lli would not follow the mode of the others."""
    found = [(operation, [result] * count) for operation, count in ARITY.items()] + [("ldexp", [result, "i32"])]
    if mode == "tonearest" and result != "bfloat":
        return [(operation, types) for operation, types in found if operation in ("fdiv", "sqrt")]
    found += [("sitofp", ["i65"]), ("uitofp", ["i33"])]
    if result == "bfloat" or mode == "tonearestaway":
        found += [("sitofp", ["i32"]), ("uitofp", ["i64"])]
        found += [("fptrunc", [ty]) for ty in ("float", "double") if FORMATS[ty].width > FORMATS[result].width]
    return found


def size_of(ty):
    return -(-int(bits_of(ty)[1:]) // 8)


def bits_of(ty):
    return f"i{FORMATS[ty].width}" if ty in FORMATS else ty


def loop(name, operation, mode, result, types, rows, start, out):
    lines, offset = [], start
    for index, ty in enumerate(types):
        lines += [
            f"%p{index} = getelementptr i8, {BUFFER} %operands, i64 {offset}",
            f"%b{index} = load i{8 * size_of(ty)}, {BUFFER} %p{index}, align 1",
            f"%a{index} = {'bitcast' if bits_of(ty) == f'i{8 * size_of(ty)}' else 'trunc'} i{8 * size_of(ty)} %b{index} to {ty}",
        ]
        offset += size_of(ty)
    arguments = "".join(f"{ty} %a{index}, " for index, ty in enumerate(types))
    body = "\n  ".join(lines)
    return f"""
define internal void @{name}({BUFFER} %out, {BUFFER} %in) noinline strictfp {{
entry:
  br label %loop
loop:
  %row = phi i64 [0, %entry], [%next, %loop]
  %operands = getelementptr [{offset - start} x i8], {BUFFER} %in, i64 %row
  {body}
  %r = call {result} @llvm.experimental.constrained.{operation}({arguments}metadata !"round.{mode}", metadata !"fpexcept.ignore")
  %bits = bitcast {result} %r to {bits_of(result)}
  %results = getelementptr i8, {BUFFER} %out, i64 {out}
  %at = getelementptr {bits_of(result)}, {BUFFER} %results, i64 %row
  store {bits_of(result)} %bits, {BUFFER} %at, align 1
  %next = add i64 %row, 1
  %done = icmp eq i64 %next, {rows}
  br i1 %done, label %exit, label %loop
exit:
  ret void
}}
"""


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("host", metavar="HOST")
    parser.add_argument("--rows", type=int, default=200, help="calls of each operation")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--types", nargs="+", default=list(FORMATS), choices=FORMATS)
    parser.add_argument("--modes", nargs="+", default=MODES, choices=MODES)
    parser.add_argument("--device", nargs=argparse.REMAINDER, help="a kernel runner, in place of lli")
    options = parser.parse_args()
    rng = random.Random(options.seed)
    kernel = SimpleNamespace(input=bytearray(), output_size=0)
    functions, calls, cases = "", "", []
    for result in options.types:
        for mode in options.modes:
            for operation, types in signatures(result, mode):
                name = f"{operation}.{mode}.{result}.{types[-1]}"
                functions += loop(name, operation, mode, result, types, options.rows, len(kernel.input), kernel.output_size)
                calls += f"  call void @{name}({BUFFER} %out, {BUFFER} %in)\n"
                for _ in range(options.rows):
                    bits, values = operands(rng, operation, result, types)
                    kernel.input += b"".join(number.to_bytes(size_of(ty), "little") for number, ty in zip(bits, types))
                    exact = FORMATS[result].encode(compute(operation, mode, *values), mode)
                    cases.append((result, operation, mode, bits, exact, kernel.output_size))
                    kernel.output_size += size_of(result)

    module = f'{host_layout()}\ntarget triple = "spir64-unknown-unknown"\n{functions}'
    module += f"define spir_kernel void @test({BUFFER} %out, {BUFFER} %in) {{\n{calls}  ret void\n}}\n"
    binary = run("llvm-spirv", stdin=module.encode())
    run("spirv-val", "-", stdin=binary)
    if options.device:
        output = run_on_device(binary, kernel, options.device)
    else:
        output = run_on_host(run("llvm-spirv", "-s", "-S", stdin=module.encode()).decode(), kernel)
    found = [("we give", case, int.from_bytes(output[case[-1] : case[-1] + size_of(case[0])], "little")) for case in cases]

    native = [case for case in cases if size_of(case[0]) > 2 and case[1] in ARITY and case[2] != "tonearestaway"]
    questions = "".join(
        f"{FORMATS[ty].width} {operation} {mode} {' '.join(f'{number:x}' for number in (bits + [0, 0])[:3])}\n"
        for ty, operation, mode, bits, _, _ in native
    )
    answers = run(options.host, stdin=questions.encode()).split()
    if len(answers) != len(native) or len(output) != kernel.output_size:
        sys.exit("some results are missing")
    found += [("the host gives", case, int(answer, 16)) for case, answer in zip(native, answers)]

    faults = [
        f"{operation}.{ty}({', '.join(map(hex, bits))}) {mode} is {exact if exact == NAN else hex(exact)}, but {who} {number:#x}"
        for who, (ty, operation, mode, bits, exact, _), number in found
        if exact != (NAN if number % FORMATS[ty].sign > FORMATS[ty].infinity else number)
    ]
    print(f"{len(cases)} results, {len(native)} of them also from the host: {len(faults)} differ")
    sys.exit("\n".join(faults[:20]) or 0)


if __name__ == "__main__":
    main()
