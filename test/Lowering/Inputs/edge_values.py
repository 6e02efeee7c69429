"""Calls each exported function of a module with edge values, under lli before and after `llvm-spirv -s`.

The results must agree bit for bit, except among NaNs, and the module must translate to valid SPIR-V. Parameters are
numbers or vectors of them, and a result may also be a flat struct of those. No input may give poison.

A line `; FOR T = i8, <2 x i7>` repeats the functions up to the next such line for each type. In them `$T` is the type,
`$T{i1}` has its shape and that element, `$S` is its element and `$N` its length.

A line `; SINCE LLVM 20` makes older versions leave out the next function.
"""

import argparse
import random
import re
import struct
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent / "Types/Inputs"))
from differential import host_layout, run, run_on_device, run_on_host

BUFFER = "ptr addrspace(1)"
FLOATS = {"half": (16, 10, "e"), "float": (32, 23, "f"), "double": (64, 52, "d")}
TYPE = r"<\d+ x \w+>|\w+"


def shape(ty):
    """The length, which is zero for a scalar, and the element."""
    vector = re.fullmatch(r"<(\d+) x (\w+)>", ty)
    return (int(vector[1]), vector[2]) if vector else (0, ty)


def shaped_like(ty, element):
    return f"<{shape(ty)[0]} x {element}>" if shape(ty)[0] else element


def width_of(ty):
    element = shape(ty)[1]
    return FLOATS[element][0] if element in FLOATS else int(element[1:])


def in_memory(ty):
    return ty if shape(ty)[1] in FLOATS else shaped_like(ty, f"i{-(-width_of(ty) // 8) * 8}")


def size_of(ty):
    return width_of(in_memory(ty)) // 8 * (shape(ty)[0] or 1)


def edge(rng, element):
    width = width_of(element)
    top = 1 << (width - 1)
    if element not in FLOATS:
        bit = 1 << rng.randrange(width)
        choices = [0, 1, 2, -1, -2, top, top - 1, top + 1, width, bit, bit - 1, -bit, rng.getrandbits(width)]
        return rng.choice(choices) % (1 << width)
    _, fraction, code = FLOATS[element]
    normal = 1 << fraction
    infinity = top - normal
    number = rng.choice([0.5, 1, 1.5, 2.5, 63, 64, 127.5, 2.0 ** rng.randrange(15 if width == 16 else 127)])
    ordinary = int.from_bytes(struct.pack("<" + code, number), "little")
    special = [0, 0, 1, normal - 1, normal, infinity - 1, infinity, infinity + 1, infinity + normal // 2]
    return rng.choice([*special, *[ordinary] * 4, ordinary - 1, ordinary + 1]) | rng.choice([0, top])


def for_this_llvm(source):
    major = int(re.search(rb"LLVM version (\d+)", run("opt", "--version"))[1])
    function = r"(?ms)^; SINCE LLVM (\d+)\n.*?^}\n"
    return re.sub(function, lambda match: match[0] if int(match[1]) <= major else "", source)


def instantiate(source):
    prelude, *sections = re.split(r"(?m)^; FOR T = (.*)\n", source)
    for types, text in zip(sections[::2], sections[1::2], strict=True):
        for ty in types.split(", "):
            length, element = shape(ty)
            copy = re.sub(r"\$T\{(\w+)\}", lambda match, ty=ty: shaped_like(ty, match[1]), text)
            copy = copy.replace("$T", ty).replace("$S", element).replace("$N", str(length))
            prelude += re.sub(r"(?m)^(define .*?@[\w.]+)", rf"\1.{length}x{element}", copy)
    return prelude


class Kernel:
    """Builds `test(out, in)`, with a loop over rows of arguments for each function."""

    def __init__(self, source, rows, seed):
        self.rng = random.Random(seed)
        self.rows = rows
        self.input = bytearray()
        self.output_size = 0
        self.cases = []
        self.text = source
        signatures = re.findall(rf"(?m)^define (\{{.*?\}}|{TYPE}) @([\w.]+)\((.*)\)", source)
        for result, name, parameters in signatures:
            self.add_loop(name, re.findall(rf"({TYPE}) %", parameters), result)
        calls = "".join(f"  call void @run.{name}({BUFFER} %out, {BUFFER} %in)\n" for _, name, _ in signatures)
        self.text += f"define spir_kernel void @test({BUFFER} %out, {BUFFER} %in) {{\n{calls}  ret void\n}}\n"

    def address(self, name, buffer, start, ty):
        return [
            f"%{name}.start = getelementptr i8, {BUFFER} %{buffer}, i64 {start}",
            f"%{name}.at = getelementptr [{size_of(ty)} x i8], {BUFFER} %{name}.start, i64 %row",
        ]

    def load(self, name, ty):
        lines = self.address(name, "in", len(self.input), ty)
        length, element = shape(ty)
        for _ in range(self.rows * (length or 1)):
            self.input += edge(self.rng, element).to_bytes(size_of(element), "little")
        cast = "bitcast" if in_memory(ty) == ty else "trunc"
        return [
            *lines,
            f"%{name}.raw = load {in_memory(ty)}, {BUFFER} %{name}.at, align 1",
            f"%{name} = {cast} {in_memory(ty)} %{name}.raw to {ty}",
        ]

    def store(self, name, ty):
        lines = self.address(name, "out", self.output_size, ty)
        self.output_size += self.rows * size_of(ty)
        if shape(ty)[1] in FLOATS:
            nan = "0x7FF8000000000000"
            nan = f"splat ({shape(ty)[1]} {nan})" if shape(ty)[0] else nan
            lines.append(f"%{name}.nan = fcmp uno {ty} %{name}, %{name}")
            lines.append(f"%{name}.raw = select {shaped_like(ty, 'i1')} %{name}.nan, {ty} {nan}, {ty} %{name}")
        else:
            lines.append(
                f"%{name}.raw = {'bitcast' if in_memory(ty) == ty else 'zext'} {ty} %{name} to {in_memory(ty)}"
            )
        return [*lines, f"store {in_memory(ty)} %{name}.raw, {BUFFER} %{name}.at, align 1"]

    def add_loop(self, name, parameters, result):
        lines, columns = [], []
        for index, ty in enumerate(parameters):
            columns.append((len(self.input), size_of(ty)))
            lines += self.load(f"a{index}", ty)
        arguments = ", ".join(f"{ty} %a{index}" for index, ty in enumerate(parameters))
        lines.append(f"%r = call {result} @{name}({arguments})")
        for index, ty in enumerate(re.findall(TYPE, result)):
            member = f"extractvalue {result} %r, {index}" if result[0] == "{" else f"bitcast {ty} %r to {ty}"
            self.cases.append((name, columns, self.output_size, size_of(ty)))
            lines += [f"%r{index} = {member}", *self.store(f"r{index}", ty)]
        body = "\n  ".join(lines)
        self.text += f"""
define internal void @run.{name}({BUFFER} %out, {BUFFER} %in) noinline {{
entry:
  br label %loop
loop:
  %row = phi i64 [0, %entry], [%next, %loop]
  {body}
  %next = add i64 %row, 1
  %done = icmp eq i64 %next, {self.rows}
  br i1 %done, label %exit, label %loop
exit:
  ret void
}}
"""

    def differences(self, before, after):
        def cell(data, start, size, row):
            return data[start + row * size : start + (row + 1) * size][::-1].hex()

        for name, columns, start, size in self.cases:
            for row in range(self.rows):
                old, new = cell(before, start, size, row), cell(after, start, size, row)
                if old != new:
                    arguments = ", ".join(cell(self.input, *column, row) for column in columns)
                    yield f"{name}({arguments}) was {old}, and is {new}"
                    break


def with_builtins(module):
    """Defines the OpenCL.std instructions that expansions call."""

    def define(match):
        ty, symbol, name = match.groups()
        head = f"define {ty} {symbol}({ty} %a, {ty} %b) {{"
        if name == "rotate":
            return f"{head} %r = call {ty} @llvm.fshl({ty} %a, {ty} %a, {ty} %b) ret {ty} %r }}"
        wide = shaped_like(ty, "i128")
        extend = "sext" if name[0] == "s" else "zext"
        half = "splat (i128 64)" if shape(ty)[0] else "64"
        return f"""{head} %x = {extend} {ty} %a to {wide} %y = {extend} {ty} %b to {wide} %p = mul {wide} %x, %y
                   %h = lshr {wide} %p, {half} %r = trunc {wide} %h to {ty} ret {ty} %r }}"""

    return re.sub(rf"declare spir_func ({TYPE}) (@_Z\d+__spirv_ocl_([su]_mul_hi|rotate)\w*)\(.*", define, module)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("module", type=Path)
    parser.add_argument("--rows", type=int, default=200, help="calls of each function")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--device", nargs=argparse.REMAINDER, help="a kernel runner, in place of the second lli")
    options, flags = parser.parse_known_args()
    kernel = Kernel(instantiate(for_this_llvm(options.module.read_text())), options.rows, options.seed)
    module = f'{host_layout()}\ntarget triple = "spir64-unknown-unknown"\n{kernel.text}'
    binary = run("llvm-spirv", *flags, stdin=module.encode())
    run("spirv-val", "-", stdin=binary)
    before = run_on_host(module, kernel)
    if options.device:
        after = run_on_device(binary, kernel, options.device)
    else:
        after = run_on_host(
            with_builtins(run("llvm-spirv", "-s", "-S", *flags, stdin=module.encode()).decode()), kernel
        )
    if not kernel.cases or len(before) != kernel.output_size:
        sys.exit("there are no results to compare")
    sys.exit("\n".join(kernel.differences(before, after)) or 0)


if __name__ == "__main__":
    main()
