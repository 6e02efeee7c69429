"""What the sweeps share: formats of numbers, and kernels that apply one expression to arrays."""

import math
import re
import struct
import subprocess
from fractions import Fraction
from typing import NamedTuple

from vulkan_host import Device, Program


class Real(NamedTuple):
    name: str
    code: str
    precision: int
    bias: int

    @property
    def width(self):
        return 8 * struct.calcsize(self.code)

    @property
    def least_normal(self):
        return math.ldexp(1, 1 - self.bias)

    @property
    def largest(self):
        return math.ldexp(2 - math.ldexp(1, 1 - self.precision), self.bias)

    def from_bits(self, bits):
        return struct.unpack(self.code, bits.to_bytes(self.width // 8, "little"))[0]

    def bits(self, number):
        return int.from_bytes(struct.pack(self.code, number), "little")

    def ulp(self, number):
        exponent = math.frexp(max(abs(number), self.least_normal))[1]
        return math.ldexp(1, exponent - self.precision)

    def rounded(self, number, mode="rte"):
        """Rounds a float, an int or a Fraction once."""
        if isinstance(number, float) and (number == 0 or not math.isfinite(number)):
            return number
        size, sign = abs(Fraction(number)), -1 if number < 0 else 1
        exponent = size.numerator.bit_length() - size.denominator.bit_length()
        exponent -= Fraction(2) ** exponent > size
        unit = Fraction(2) ** (max(exponent, 1 - self.bias) + 1 - self.precision)
        outwards = mode == ("rtn" if sign < 0 else "rtp")
        size = unit * (round if mode == "rte" else math.ceil if outwards else math.floor)(size / unit)
        if size > self.largest:
            size = math.inf if mode == "rte" or outwards else self.largest
        return math.copysign(size, sign)


class Whole(NamedTuple):
    name: str
    code: str

    @property
    def width(self):
        return 8 * struct.calcsize(self.code)

    @property
    def least(self):
        return -(1 << self.width - 1) if self.code.islower() else 0

    @property
    def largest(self):
        return self.least + (1 << self.width) - 1

    def wrapped(self, number):
        return (number - self.least) % (1 << self.width) + self.least

    def saturated(self, number):
        return min(max(number, self.least), self.largest)


REALS = {
    each.name: each for each in (Real("half", "e", 11, 15), Real("float", "f", 24, 127), Real("double", "d", 53, 1023))
}
WHOLES = {
    prefix + name: Whole(prefix + name, code.upper() if prefix else code)
    for name, code in (("char", "b"), ("short", "h"), ("int", "i"), ("long", "q"))
    for prefix in ("", "u")
}


class Case(NamedTuple):
    """An expression in x, y and z, each of which has so many lanes. It may store to t, like x, or to n, an int."""

    expression: str
    result: object
    operands: tuple
    lanes: int = 1

    def kernel(self, name):
        suffix = str(self.lanes) if self.lanes > 1 else ""
        named = list(zip("xyz", self.operands))
        parameters = "".join(f", global {each.name} *{letter}s" for letter, each in named)
        load = f"vload{suffix}(i, {{}}s)" if suffix else "{}s[i]"
        loads = "".join(f"{each.name}{suffix} {letter} = {load.format(letter)}; " for letter, each in named)
        store = f"vstore{suffix}(({self.expression}), i, out)" if suffix else f"out[i] = ({self.expression})"
        return (
            f"kernel void {name}(global {self.result.name} *out{parameters}) {{ size_t i = get_global_id(0); "
            f"{loads}{self.operands[0].name}{suffix} t; int{suffix} n; {store}; }}"
        )


def output_of(command, given):
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True).stdout


# Each of these stands for an instruction on a device that is as poor as Vulkan allows. Only scalars are replaced.
JUNK_UNLESS = "{r}_ok = OpLogicalAnd %bool {r}_low {r}_high; {r} = OpSelect {t} {r}_ok {r}_weak {t}_junk"
ROUGHLY = "{r}_bits = OpBitcast {t}_bits {r}_full; {r}_cut = OpBitwiseAnd {t}_bits {r}_bits {t}_mask; "
ROOT = (
    "{r}_full = OpExtInst {t} {set} {name} {0}; " + ROUGHLY + "{r}_weak = OpBitcast {t} {r}_cut; "
    "{r}_low = OpFOrdGreaterThan %bool {0} {t}_zero; {r}_high = OpFOrdLessThan %bool {0} {t}_inf; " + JUNK_UNLESS
)
FINITE_ONLY = (
    "{r}_full = OpExtInst {t} {set} {name} {0}; {r}_weak = OpFAdd {t} {r}_full {t}_zero; {r}_not = OpFNegate {t} {0}; "
    "{r}_low = OpFOrdLessThan %bool {r}_not {t}_inf; {r}_high = OpFOrdLessThan %bool {0} {t}_inf; " + JUNK_UNLESS
)
WEAKER = {
    "Fma": "{r}_product = OpFMul {t} {0} {1}; {r} = OpFAdd {t} {r}_product {2}",
    "OpFDiv": "{r}_full = OpFDiv {t} {t}_one {1}; "
    + ROUGHLY
    + "{r}_weak = OpBitcast {t} {r}_cut; {r} = OpFMul {t} {0} {r}_weak",
    "Sqrt": ROOT,
    "InverseSqrt": ROOT,
} | dict.fromkeys(["FAbs", "Floor", "Ceil", "Trunc", "RoundEven"], FINITE_ONLY)
# A quotient or a root loses these bits, so that a double is only as exact as a float.
LOST_BITS = {"%float": ("%uint", 0, "0x1p+128"), "%double": ("%ulong", 30, "0x1p+1024")}


def weakened(module):
    text = output_of(["spirv-dis", "-", "-o", "-"], module).decode()
    decorations, constants = [], [] if "%bool = " in text else ["%bool = OpTypeBool"]
    for real, (whole, lost, infinity) in LOST_BITS.items():
        if f"{real} = " in text:
            values = {"zero": 0, "one": 1, "junk": 42, "inf": infinity}
            constants += [f"{real}_is_{name} = OpConstant {real} {value}" for name, value in values.items()]
            constants.append(f"{real}_is_mask = OpConstant {whole} {(1 << REALS[real[1:]].width) - (1 << lost)}")

    def replace(found):
        result, opcode, real, operands = found[1], found[2], found[3], found[4].split()
        instructions, name = (operands.pop(0), operands.pop(0)) if opcode == "OpExtInst" else ("", opcode)
        if name not in WEAKER:
            return found[0]
        code = WEAKER[name].replace("{t}_bits", LOST_BITS[real][0]).replace("{t}_", "{t}_is_")
        code = code.format(*operands, r=result, t=real, set=instructions, name=name)
        decorations.extend(f"OpDecorate {each} NoContraction\n" for each in re.findall(r"(%\w+_\w+) = Op[FE]", code))
        return code.replace("; ", "\n")

    text, count = re.subn(r"(%\w+) = (OpExtInst|OpFDiv) (%float|%double) (.*)", replace, text)
    assert count
    text = re.sub(r"(?=%\w+ = OpFunction )", "\n".join(constants) + "\n", text, count=1)
    text = re.sub(r"(?=OpDecorate )", "".join(decorations), text, count=1)
    return output_of(["spirv-as", "--target-env", "vulkan1.2", "-", "-o", "-"], text.encode())


class Sweep:
    def __init__(self, cases, flags=(), is_weak=False):
        self.names = {case: f"k{number}" for number, case in enumerate(cases)}
        source = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n#pragma OPENCL FP_CONTRACT OFF\n"
        source += "\n".join(case.kernel(name) for case, name in self.names.items())
        clang = ["clang", "--target=spir64", "-cl-std=CL2.0", "-O0", "-w", "-c", "-emit-llvm", *flags]
        bitcode = output_of([*clang, "-x", "cl", "-", "-o", "-"], source.encode())
        module = output_of(["llvm-spirv", "--spirv-target=vulkan1.2", "-", "-o", "-"], bitcode)
        module = weakened(module) if is_weak else module
        output_of(["spirv-val", "--target-env", "vulkan1.2", "-"], module)
        self.device = Device(validate=False)
        self.program = Program(self.device, module)

    def run(self, case, rows):
        """Returns the result for each row of operands."""
        group = 16
        padded = rows + rows[:1] * (-len(rows) % (group * case.lanes))
        columns = [
            struct.pack(f"{len(padded)}{each.code}", *column) for each, column in zip(case.operands, zip(*padded))
        ]
        layout = f"{len(padded)}{case.result.code}"
        buffers = [self.device.buffer(data) for data in (bytes(struct.calcsize(layout)), *columns)]
        self.program.launch(self.names[case], buffers, [len(padded) // case.lanes], [group])
        return struct.unpack(layout, buffers[0].read())[: len(rows)]


def shown(number):
    return number.hex() if isinstance(number, float) else str(number)


def complain(case, wrong):
    """Each of `wrong` is a row of operands, what came of it, and what should have."""
    if wrong:
        print(f"FAIL {case.expression} of {case.operands[0].name}: {len(wrong)} wrong")
    for row, got, expected in wrong[:3]:
        print(f"  {', '.join(map(shown, row))} gives {shown(got)}, not {shown(expected)}")
    return bool(wrong)
