"""Builds a random expression of cooperative matrices, as LLVM IR and as plain lists of numbers.

Floats are kept to values that every order of evaluation gives exactly, so results can be compared for equality.
"""

import random
import struct
from collections import namedtuple

A, B, ACCUMULATOR = range(3)
ROWS, COLUMNS, PACKED = range(3)
WORK_GROUP, SUB_GROUP = 2, 3
SATURATING = 16

Number = namedtuple("Number", "name size code mangled digits")
I8, I16, I32, I64 = (Number(f"i{8 * s}", s, c, m, 0) for s, c, m in zip((1, 2, 4, 8), "BHIQ", "csil"))
F16, F32, F64 = Number("half", 2, "e", "Dh", 11), Number("float", 4, "f", "f", 24), Number("double", 8, "d", "d", 53)
# Lavapipe has 8x8 matrices of these, by use.
NATIVE = {A: [F16, I8], B: [F16, I8], ACCUMULATOR: [F16, F32, I32]}
ALL = [I8, I16, I32, I64, F16, F32, F64]


class Type(namedtuple("Type", "number scope rows columns use")):
    def __str__(self):
        return f'target("spirv.CooperativeMatrixKHR", {self.number.name}, {", ".join(map(str, self[1:]))})'

    def places(self):
        return [(row, column) for row in range(self.rows) for column in range(self.columns)]


# The elements are listed by rows. An integer is kept without a sign.
Matrix = namedtuple("Matrix", "type name elements")


class Inexact(Exception):
    pass


def signed(number, value):
    return value - (value >> 8 * number.size - 1 << 8 * number.size)


def fit(number, value):
    """Floats have two bits after the point at most, and few enough before it."""
    if not number.digits:
        return value % (1 << 8 * number.size)
    if value * 4 % 1 or abs(value) * 4 >= 2 ** min(number.digits, 24):
        raise Inexact
    return float(value)


def literal(number, value):
    return f"{number.name} {float(value):e}" if number.digits else f"{number.name} {signed(number, fit(number, value))}"


def quotient(a, b):
    return abs(a) // abs(b) * (-1 if (a < 0) != (b < 0) else 1)


class Kernel:
    """Several expressions share the kernel's two buffers."""

    def __init__(self):
        self.declarations, self.functions, self.helpers = {}, [], []
        self.input, self.expected = bytearray(), bytearray()
        # These are the offset and the size of each float in the output.
        self.floats = []

    def text(self, metadata):
        calls = (f"  call spir_func void @f{n}(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %one)" for n in range(len(self.functions)))
        return "\n".join(
            [
                'target triple = "spir64"',
                *(f"declare spir_func {result} @{name}({types})" for (_, result, types), name in self.declarations.items()),
                "declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)",
                "declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)",
                *self.helpers,
                *self.functions,
                f"define spir_kernel void @run(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %one) {metadata} {{",
                *calls,
                "  ret void\n}",
            ]
        )


class Expression:
    """With `is_native`, it keeps to what lavapipe has. `groups` says how many groups of each scope run it."""

    def __init__(self, kernel, seed, is_native, groups):
        self.kernel, self.is_native, self.groups = kernel, is_native, groups
        self.random = random.Random(f"{seed} {is_native}")
        self.variables, self.code, self.block, self.count = [], [], "entry", 0
        use = self.random.choice([A, B, ACCUMULATOR, ACCUMULATOR, ACCUMULATOR])
        scope = SUB_GROUP if is_native else self.random.choice([SUB_GROUP, SUB_GROUP, WORK_GROUP])
        self.store(self.build(Type(self.some_number(use), scope, self.some_size(), self.some_size(), use), 3))
        kernel.functions.append(
            f"define internal spir_func void @f{len(kernel.functions)}(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %one) {{\n"
            + "\n".join(["entry:", *self.variables, *self.code, "ret void\n}"])
        )

    def some_number(self, use):
        return self.random.choice(NATIVE[use] if self.is_native else ALL)

    def some_size(self):
        return 8 if self.is_native else self.random.choice([1, 2, 3, 4, 5, 8, 8, 12, 16])

    def some_value(self, number):
        if number.digits or self.random.random() < 0.5:
            return fit(number, self.random.randint(-4, 4))
        return self.random.getrandbits(8 * number.size)

    def name(self, prefix="%v"):
        self.count += 1
        return f"{prefix}{self.count}"

    def emit(self, instruction):
        name = self.name()
        self.code.append(f"{name} = {instruction}")
        return name

    def variable(self, held):
        self.variables.append(f"{self.name()} = alloca {held}, align 8")
        return f"%v{self.count}"

    def call(self, operation, result, *arguments, pointee=None):
        """An argument is a matrix, or a type and a value. Only the name can give a pointee."""
        arguments = [f"{each.type} {each.name}" if isinstance(each, Matrix) else each for each in arguments]
        types = ", ".join(each.rpartition(" ")[0] for each in arguments)
        stem = f"__spirv_{operation}"
        if pointee:
            stem = f"_Z{len(stem)}{stem}PU3AS1{pointee}"
        declarations = self.kernel.declarations
        name = declarations.setdefault((stem, result, types), f"{stem}.{len(declarations)}")
        text = f"call spir_func {result} @{name}({', '.join(arguments)})"
        return self.code.append(text) if result == "void" else self.emit(text)

    def loop(self, count, body, start=None):
        """Runs `body` on each index below `count`, and on a matrix that it hands on. Returns the name of the last."""
        header, inside, latch, after = (self.name("b") for _ in range(4))
        self.code += [f"br label %{header}", f"{header}:"]
        index = self.emit(f"phi i32 [0, %{self.block}], [%{latch}.index, %{latch}]")
        carried, before, phi_at = self.name(), self.block, len(self.code)
        self.code += [f"br i1 {self.emit(f'icmp ult i32 {index}, {count}')}, label %{inside}, label %{after}", f"{inside}:"]
        self.block = inside
        following = body(index, carried)
        if start:
            self.code.insert(phi_at, f"{carried} = phi {start.type} [{start.name}, %{before}], [{following}, %{latch}]")
        self.code += [f"br label %{latch}", f"{latch}:", f"%{latch}.index = add i32 {index}, 1", f"br label %{header}", f"{after}:"]
        self.block = after
        return carried

    def build(self, kind, depth):
        ways = [self.load, self.load, self.construct]
        if depth:
            ways = [self.load, self.arithmetic, self.arithmetic, self.scale, self.convert, self.map, self.copy, self.repeat, self.pass_on]
            ways += [self.product] * 4 * (kind.use == ACCUMULATOR)
        while True:
            saved = len(self.code), self.block, len(self.kernel.input), len(self.kernel.expected)
            try:
                return self.random.choice(ways)(kind, depth - 1)
            except Inexact:
                del self.code[saved[0] :], self.kernel.input[saved[2] :], self.kernel.expected[saved[3] :]
                self.block = saved[1]

    def access(self, kind, buffer, memory):
        """Makes room for a matrix. Returns the operation, its operands and its pointee, and each element's offset."""
        number, pick = kind.number, self.random
        may_pack = not self.is_native and kind.use == B and number.size < 4
        layout = pick.choice([ROWS, COLUMNS, *[PACKED] * may_pack])
        packed = 4 // number.size if layout == PACKED else 1
        places = [(c, r) if layout == COLUMNS else (r // packed, c * packed + r % packed) for r, c in kind.places()]
        variant = "KHR" if self.is_native else pick.choice(["KHR", "KHR", "OffsetINTEL", "CheckedINTEL"])
        least = {"KHR": None, "OffsetINTEL": 0, "CheckedINTEL": -2}[variant]
        shift = (0, 0) if least is None else (pick.randint(least, 2), pick.randint(least, 2))
        places = [(line + shift[0], along + shift[1]) for line, along in places]
        height, width = (max(1, max(each) + 1) for each in zip(*places))
        if variant == "CheckedINTEL":
            height, width = pick.randint(1, height), pick.randint(1, width)

        pointee, unit = pick.choice([(None, number.size), (number.mangled, number.size), ("c", 1), ("Dv4_i", 16)])
        step = 16 if self.is_native else max(unit, number.size)
        stride = -(-width * number.size // step) * step + step * pick.randint(0, 1)
        start = -(-len(memory) // 16) * 16 + step * pick.randint(0, 1)
        memory += bytes(start + height * stride - len(memory))
        pointer = self.emit(f"getelementptr i8, ptr addrspace(1) {buffer}, i64 {start}")
        before = [f"ptr addrspace(1) {pointer}", *(f"i32 {each}" for each in shift if least is not None)]
        after = [f"i32 {layout}", *(f"i32 {each}" for each in (height, width) if variant == "CheckedINTEL")]
        after.append(f"{pick.choice(['i32', 'i64'])} {stride // unit}")
        offsets = [
            start + line * stride + along * number.size if 0 <= line < height and 0 <= along < width else None
            for line, along in places
        ]
        return variant, before, after, pointee, offsets

    def load(self, kind, _depth=0, values=None):
        variant, before, after, pointee, offsets = self.access(kind, "%in", self.kernel.input)
        elements = []
        for offset in offsets:
            elements.append(0 if offset is None else fit(kind.number, self.random.choice(values)) if values else self.some_value(kind.number))
            if offset is not None:
                struct.pack_into(kind.number.code, self.kernel.input, offset, elements[-1])
        return Matrix(kind, self.call(f"CooperativeMatrixLoad{variant}", str(kind), *before, *after, pointee=pointee), elements)

    def store(self, matrix):
        variant, before, after, pointee, offsets = self.access(matrix.type, "%out", self.kernel.expected)
        self.call(f"CooperativeMatrixStore{variant}", "void", *before, matrix, *after, pointee=pointee)
        for offset, element in zip(offsets, matrix.elements):
            if offset is not None:
                struct.pack_into(matrix.type.number.code, self.kernel.expected, offset, element)
                self.kernel.floats += [(offset, matrix.type.number.size)] * bool(matrix.type.number.digits)

    def construct(self, kind, _depth):
        value = self.some_value(kind.number)
        if self.is_native or self.random.random() < 0.5:
            name = self.call("CompositeConstruct", str(kind), literal(kind.number, value))
            return Matrix(kind, name, [value] * len(kind.places()))
        down, right, height, width = numbers = [self.random.randint(-1, 3), self.random.randint(-1, 3), kind.rows, kind.columns]
        name = self.call("CooperativeMatrixConstructCheckedINTEL", str(kind), *(f"i32 {n}" for n in numbers), literal(kind.number, value))
        return Matrix(kind, name, [value * (0 <= r + down < height and 0 <= c + right < width) for r, c in kind.places()])

    def apply(self, operation, kind, compute, *operands):
        lists = [each.elements for each in operands if isinstance(each, Matrix)]
        elements = [fit(kind.number, compute(*each)) for each in zip(*lists)]
        return Matrix(kind, self.call(operation, str(kind), *operands), elements)

    def arithmetic(self, kind, depth):
        number = kind.number
        both = {"Add": lambda a, b: a + b, "Sub": lambda a, b: a - b, "Mul": lambda a, b: a * b}
        ways = {("F" if number.digits else "I") + name: compute for name, compute in both.items()}
        if number.digits:
            ways |= {"FNegate": lambda a: -a, "FDiv": lambda a, b: a / b}
        else:
            ways |= {"SNegate": lambda a: -a, "UDiv": lambda a, b: a // b}
            ways["SDiv"] = lambda a, b: quotient(signed(number, a), signed(number, b))
        operation = self.random.choice(list(ways))
        operands = [self.build(kind, depth)]
        if "Div" in operation:
            operands.append(self.load(kind, values=[1, 2, -2] if number.digits else [1, 2, 3, -3, 7]))
            if 0 in operands[1].elements:
                raise Inexact
        elif "Negate" not in operation:
            operands.append(self.build(kind, depth))
        return self.apply(operation, kind, ways[operation], *operands)

    def scale(self, kind, depth):
        factor = self.some_value(kind.number)
        return self.apply("MatrixTimesScalar", kind, lambda a: a * factor, self.build(kind, depth), literal(kind.number, factor))

    def convert(self, kind, depth):
        to, source = kind.number, self.some_number(kind.use)
        if source == to:
            raise Inexact
        sign = self.random.choice("SU")
        operation = ["{}Convert", "Convert{}ToF", "ConvertFTo{}", "FConvert"][2 * bool(source.digits) + bool(to.digits)]

        def compute(value):
            if not source.digits:
                return signed(source, value) if sign == "S" else value
            if not to.digits and not (abs(value) < 128 and (sign == "S" or value >= 0)):
                raise Inexact
            return value if to.digits else int(value)

        return self.apply(operation.format(sign), kind, compute, self.build(kind._replace(number=source), depth))

    def product(self, kind, depth):
        number, pick, steps = kind.number, self.random, self.some_size()
        if self.is_native:
            numbers = [F16 if number.digits else I8] * 2 + [number]
            flags = 0 if number.digits else pick.choice([0, 15])
        else:
            numbers = [pick.choice([n for n in ALL if bool(n.digits) == bool(number.digits) and n.size <= number.size]) for _ in "ABC"]
            flags = 0 if number.digits else pick.randrange(32)
        a = self.build(Type(numbers[0], kind.scope, kind.rows, steps, A), pick.choice([0, depth]))
        b = self.build(Type(numbers[1], kind.scope, steps, kind.columns, B), pick.choice([0, depth]))
        c = self.build(kind._replace(number=numbers[2]), depth)
        left, right, addend = (
            [signed(each.type.number, e) for e in each.elements] if flags >> at & 1 else each.elements for at, each in enumerate((a, b, c))
        )
        bits, elements = 8 * number.size, []
        least, most = (-(1 << bits - 1), (1 << bits - 1) - 1) if flags & 8 else (0, (1 << bits) - 1)
        for (row, column), start in zip(kind.places(), addend):
            terms = [left[row * steps + k] * right[k * kind.columns + column] for k in range(steps)]
            total = sum(terms) + start
            if number.digits:
                for bound in (*terms, sum(map(abs, terms)) + abs(start)):
                    fit(number, bound)
            elif flags & SATURATING:
                # The specification leaves an overflow before the last addition undefined.
                if not least <= min(sum(terms), start) <= max(sum(terms), start) <= most:
                    raise Inexact
                total = min(max(total, least), most)
            elements.append(fit(number, total))
        return Matrix(kind, self.call("CooperativeMatrixMulAddKHR", str(kind), a, b, c, f"i32 {flags}"), elements)

    def map(self, kind, depth):
        """Each work-item changes its elements one by one, and adds them to a total."""
        matrix, number, slot = self.build(kind, depth), kind.number, self.variable(kind)
        uses_place = not self.is_native and self.random.random() < 0.5
        elements = [fit(number, e + (r + 2 * c if uses_place else 3)) for e, (r, c) in zip(matrix.elements, kind.places())]
        expected = self.kernel.expected
        expected += bytes(-len(expected) % 4)
        total = self.emit(f"getelementptr i8, ptr addrspace(1) %out, i64 {len(expected)}")
        expected += struct.pack("I", sum(map(int, elements)) * self.groups[kind.scope] % 2**32)
        self.code.append(f"store {kind} {matrix.name}, ptr {slot}")

        def resize(value, source, to):
            return value if source == to else self.emit(f"{'zext' if source.size < to.size else 'trunc'} {source.name} {value} to {to.name}")

        def visit(index, _):
            address = self.call("AccessChain", "ptr", f"ptr {slot}", f"i32 {index}")
            step = "3"
            if uses_place:
                place = self.call("JointMatrixGetElementCoordINTEL", "<2 x i32>", matrix, f"i32 {index}")
                row, column = (self.emit(f"extractelement <2 x i32> {place}, i32 {at}") for at in (0, 1))
                step = self.emit(f"add i32 {row}, {self.emit(f'shl i32 {column}, 1')}")
            step = self.emit(f"uitofp i32 {step} to {number.name}") if number.digits else resize(step, I32, number)
            old = self.emit(f"load {number.name}, ptr {address}")
            new = self.emit(f"{'fadd' if number.digits else 'add'} {number.name} {old}, {step}")
            self.code.append(f"store {number.name} {new}, ptr {address}")
            whole = self.emit(f"fptosi {number.name} {new} to i32") if number.digits else resize(new, number, I32)
            self.emit(f'atomicrmw add ptr addrspace(1) {total}, i32 {whole} syncscope("device") monotonic')

        self.loop(self.call("CooperativeMatrixLengthKHR", "i32", matrix), visit)
        return Matrix(kind, self.emit(f"load {kind}, ptr {slot}"), elements)

    def copy(self, kind, depth):
        """Takes a matrix through two variables as optimized code does, in which it has eight bytes."""
        matrix, pick = self.build(kind, depth), self.random
        held, size, offsets = pick.choice(
            [
                (f"[3 x {kind}]", 24, [0, 8, 16]),
                (f"[2 x {{ i32, {kind} }}]", 32, [8, 24]),
                (f"{{ {kind}, i64, [2 x {kind}] }}", 32, [0, 16, 24]),
            ]
        )
        first, second, offset = self.variable(held), self.variable(held), pick.choice(offsets)

        def address(variable):
            if pick.random() < 0.5:
                return self.emit(f"getelementptr i8, ptr {variable}, i64 {offset}")
            return self.emit(f"getelementptr i8, ptr {variable}, i32 {self.emit(f'mul i32 %one, {offset}')}")

        self.code.append(f"call void @llvm.memset.p0.i64(ptr align 8 {first}, i8 0, i64 {size}, i1 false)")
        self.code.append(f"store {kind} {matrix.name}, ptr {address(first)}")
        if pick.random() < 0.5:
            self.code.append(f"call void @llvm.memcpy.p0.p0.i64(ptr align 8 {second}, ptr align 8 {first}, i64 {size}, i1 false)")
        else:
            source, target = (self.emit(f"getelementptr i8, ptr {each}, i64 {offset}") for each in (first, second))
            self.code.append(f"store i64 {self.emit(f'load i64, ptr {source}')}, ptr {target}")
        return matrix._replace(name=self.emit(f"load {kind}, ptr {address(second)}"))

    def pass_on(self, kind, depth):
        """Calls a function that returns its argument."""
        matrix, helpers = self.build(kind, depth), self.kernel.helpers
        name = f"@same{len(helpers)}"
        helpers.append(f"define internal spir_func {kind} {name}({kind} %given) {{\n  ret {kind} %given\n}}")
        return matrix._replace(name=self.emit(f"call spir_func {kind} {name}({kind} {matrix.name})"))

    def repeat(self, kind, depth):
        """Adds one matrix to another in a loop, and then chooses between the sum and the first."""
        start, step, times = self.build(kind, depth), self.build(kind, 0), self.random.randint(0, 3)
        operation = "FAdd" if kind.number.digits else "IAdd"
        elements = [fit(kind.number, a + times * b) for a, b in zip(start.elements, step.elements)]
        count = self.emit(f"mul i32 %one, {times}")
        total = self.loop(count, lambda _, carried: self.call(operation, str(kind), f"{kind} {carried}", step), start)
        chosen = self.emit(f"select i1 {self.emit('icmp eq i32 %one, 1')}, {kind} {total}, {kind} {start.name}")
        return Matrix(kind, chosen, elements)
