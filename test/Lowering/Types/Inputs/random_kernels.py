"""Seeded random kernels over types that SPIR-V lacks. None has undefined behaviour."""

import math
import random
import struct
from typing import NamedTuple

WIDTHS = [1, 1, 2, 3, 4, 7, 8, 9, 16, 24, 31, 32, 33, 48, 56, 63, 64, 65, 72, 96, 127, 128, 128, 129, 192, 256, 300]
LENGTHS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 16, 17, 32, 35]
MOST_BITS = 1400
FLOATS = {16: ("half", "e", 11, 15), 32: ("float", "f", 24, 127), 64: ("double", "d", 53, 1023)}
BUFFER = "ptr addrspace(1)"


class Int(NamedTuple):
    """An integer, or a vector of them if it has a length."""

    width: int
    length: int = 0

    def __str__(self):
        return self.of(f"i{self.width}")

    def of(self, lane):
        return f"<{self.length} x {lane}>" if self.length else lane

    @property
    def lanes(self):
        return self.length or 1

    def resized(self, width):
        return Int(width, self.length)

    def in_bytes(self):
        return self.resized(-(-self.width // 8) * 8)


class Kernel:
    """Builds `test(out, in)`. Each case is a function that stores one random expression."""

    def __init__(self, seed, cases):
        self.rng = random.Random(seed)
        self.input = bytearray(8)
        self.output_size = 0
        self.symbols = []
        self.cases = []  # Each one's text, and where its output ends.
        self.names = 0
        for _ in range(cases):
            self.add_case()

    def text(self):
        calls = [f"  call spir_func void @case{n}({BUFFER} %out, {BUFFER} %in)" for n in range(len(self.cases))]
        kernel = [f"define spir_kernel void @test({BUFFER} %out, {BUFFER} %in) {{", *calls, "  ret void", "}"]
        return "\n".join([*self.symbols, *(text for text, _ in self.cases), *kernel, ""])

    def add_case(self):
        self.allocas, self.lines, self.block = [], [], "entry"
        ty = self.any_type()
        stored = ty.in_bytes()
        value = self.resize(self.value(ty, 3), ty, stored)
        self.lines.append(f"store {stored} {value}, {BUFFER} {self.address('%out', self.output_size)}, align 1")
        # The gap shows a store that is too long.
        self.output_size += stored.width * stored.lanes // 8 + 8
        head = f"define internal spir_func void @case{len(self.cases)}({BUFFER} %out, {BUFFER} %in) noinline {{"
        body = "\n  ".join(["entry:", *self.allocas, *self.lines, "ret void"])
        self.cases.append((f"{head}\n{body}\n}}", self.output_size))

    def name(self, prefix):
        self.names += 1
        return f"{prefix}{self.names}"

    def emit(self, instruction):
        result = self.name("%v")
        self.lines.append(f"{result} = {instruction}")
        return result

    def begin(self, block):
        self.lines.append(f"{block}:")
        self.block = block

    def alloca(self, ty):
        self.allocas.append(f"{self.name('%a')} = alloca {ty}, align 8")
        return f"%a{self.names}"

    def address(self, buffer, offset):
        return self.emit(f"getelementptr i8, {BUFFER} {buffer}, i64 {offset}")

    def resize(self, value, ty, to):
        if ty == to:
            return value
        opcode = "trunc" if to.width < ty.width else self.rng.choice(["zext", "sext"])
        return self.emit(f"{opcode} {ty} {value} to {to}")

    def any_width(self, lanes):
        return self.rng.choice([width for width in WIDTHS if width * lanes <= MOST_BITS])

    def any_length(self, width):
        return self.rng.choice([length for length in LENGTHS if width * length <= MOST_BITS])

    def any_type(self):
        width = self.rng.choice([8, 16, 32, 64] if self.rng.random() < 0.3 else WIDTHS)
        return Int(width, self.any_length(width) if self.rng.random() < 0.5 else 0)

    def edge(self, width):
        def bit():
            return 1 << self.rng.randrange(width)

        top = 1 << (width - 1)
        some = self.rng.getrandbits(width)
        choices = [0, 1, -1, top, top - 1, bit(), bit() - 1, -bit(), bit() + bit(), some, some, some % bit()]
        return self.rng.choice(choices) % (1 << width)

    def literal(self, ty, numbers=None):
        numbers = numbers or [self.edge(ty.width) for _ in range(ty.lanes)]
        return "<" + ", ".join(f"i{ty.width} {n}" for n in numbers) + ">" if ty.length else str(numbers[0])

    def leaf(self, ty, pick=None):
        """A constant, or a value that is known only at run time."""
        numbers = [pick() if pick else self.edge(ty.width) for _ in range(ty.lanes)]
        if self.rng.random() < 0.2:
            return self.literal(ty, numbers)
        stored = ty.in_bytes()
        address = self.address("%in", len(self.input))
        self.input += b"".join(n.to_bytes(stored.width // 8, "little") for n in numbers)
        return self.resize(self.emit(f"load {stored}, {BUFFER} {address}, align 1"), stored, ty)

    def index(self, count):
        ty = Int(self.rng.choice([width for width in WIDTHS if 1 << width >= count]))
        return f"{ty} {self.leaf(ty, lambda: self.rng.randrange(count))}"

    def value(self, ty, depth):
        if depth == 0:
            return self.leaf(ty)
        makers = [self.arithmetic] * 3 + [self.division, self.shift, self.cast, self.bitcast, self.select]
        makers += [self.from_float, self.call, self.loop, self.switch, self.aggregate, self.variable, self.memory]
        makers += [self.shuffle, self.insert] * 2 if ty.length else [self.extract]
        makers += [self.compare] * 8 if ty.width == 1 else []
        makers += [self.to_float] * 4 if ty.width in FLOATS else []
        makers += [self.addresses, self.freeze]
        return self.rng.choice(makers)(ty, self.rng.randrange(depth))

    def arithmetic(self, ty, depth):
        opcode = self.rng.choice(["add", "sub", "mul", "and", "or", "xor"])
        return self.emit(f"{opcode} {ty} {self.value(ty, depth)}, {self.value(ty, depth)}")

    def division(self, ty, depth):
        opcode = self.rng.choice(["udiv", "urem"] + ["sdiv", "srem"] * (ty.width > 1))

        def divisor():
            number = self.edge(ty.width)
            return 1 if number == 0 or (opcode[0] == "s" and number + 1 == 1 << ty.width) else number

        return self.emit(f"{opcode} {ty} {self.value(ty, depth)}, {self.leaf(ty, divisor)}")

    def shift(self, ty, depth):
        amount = self.leaf(ty, lambda: self.rng.choice([0, 1, -1, 63, 64, 65, self.rng.getrandbits(16)]) % ty.width)
        return self.emit(f"{self.rng.choice(['shl', 'lshr', 'ashr'])} {ty} {self.value(ty, depth)}, {amount}")

    def compare(self, ty, depth):
        of = ty.resized(self.any_width(ty.lanes))
        predicate = self.rng.choice(["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"])
        left = self.value(of, depth)
        near = self.leaf(of, lambda: self.rng.randrange(2) << self.rng.randrange(of.width))
        right = self.emit(f"xor {of} {left}, {near}") if self.rng.random() < 0.5 else self.value(of, depth)
        return self.emit(f"icmp {predicate} {of} {left}, {right}")

    def cast(self, ty, depth):
        source = ty.resized(self.any_width(ty.lanes))
        return self.resize(self.value(source, depth), source, ty)

    def bitcast(self, ty, depth):
        bits = ty.width * ty.lanes
        length = self.rng.choice([0] + [n for n in range(1, 65) if bits % n == 0])
        source = Int(bits // (length or 1), length)
        value = self.value(source, depth)
        if source.lanes % ty.lanes and ty.lanes % source.lanes:
            # lli gets such a cast wrong if its lanes share bytes, or if it is of a constant.
            if source.width % 8 or ty.width % 8:
                value, source = self.emit(f"bitcast {source} {value} to i{bits}"), Int(bits)
            value = self.through_call(source, value)
        return self.emit(f"bitcast {source} {value} to {ty}")

    def select(self, ty, depth):
        test = self.rng.choice([Int(1), ty.resized(1)])
        choices = f"{ty} {self.value(ty, depth)}, {ty} {self.value(ty, depth)}"
        return self.emit(f"select {test} {self.value(test, depth)}, {choices}")

    def freeze(self, ty, depth):
        return self.emit(f"freeze {ty} {self.value(ty, depth)}")

    def to_float(self, ty, depth):
        name, _, precision, _ = FLOATS[ty.width]
        # Above 128 bits, lli does not overflow to infinity.
        # And it crashes on vectors that go from more than 64 bits to half.
        widest = 1023 if ty.width == 64 else 64 if ty.width == 16 and ty.lanes else 128
        source = ty.resized(min(self.any_width(ty.lanes), widest))

        def near_a_tie():
            tie = (self.rng.getrandbits(precision) | 1 << (precision - 1)) * 2 + 1
            number = (tie << self.rng.randrange(max(source.width - precision, 1))) + self.rng.choice([-1, 0, 1])
            return self.rng.choice([number, -number]) % (1 << source.width)

        value = self.leaf(source, near_a_tie) if self.rng.random() < 0.5 else self.value(source, depth)
        real = self.emit(f"{self.rng.choice('su')}itofp {source} {value} to {ty.of(name)}")
        return self.emit(f"bitcast {ty.of(name)} {real} to {ty}")

    def from_float(self, ty, _depth):
        width = self.rng.choice(list(FLOATS))
        name, code, precision, largest = FLOATS[width]
        signed = self.rng.random() < 0.5

        def in_range():
            exponent = self.rng.randint(-2, min(ty.width - signed, largest))
            real = math.ldexp(self.edge(precision), exponent - precision)
            real = -real if signed and self.rng.random() < 0.5 else real
            return int.from_bytes(struct.pack("<" + code, real), "little")

        bits = ty.resized(width)
        real = self.emit(f"bitcast {bits} {self.leaf(bits, in_range)} to {ty.of(name)}")
        return self.emit(f"fpto{'s' if signed else 'u'}i {ty.of(name)} {real} to {ty}")

    def shuffle(self, ty, depth):
        source = Int(ty.width, self.any_length(ty.width) if ty.width <= MOST_BITS else 1)
        start = self.rng.randrange(2 * source.length)
        step = self.rng.choice([0, 1, 1, -1, 2, 7])
        mask = Int(32, ty.length)
        lanes = self.literal(mask, [(start + step * lane) % (2 * source.length) for lane in range(ty.length)])
        inputs = f"{source} {self.value(source, depth)}, {source} {self.value(source, depth)}"
        return self.emit(f"shufflevector {inputs}, {mask} {lanes}")

    def insert(self, ty, depth):
        lane = Int(ty.width)
        into = f"{ty} {self.value(ty, depth)}"
        return self.emit(f"insertelement {into}, {lane} {self.value(lane, depth)}, {self.index(ty.length)}")

    def extract(self, ty, depth):
        source = Int(ty.width, self.any_length(ty.width) if ty.width <= MOST_BITS else 1)
        return self.emit(f"extractelement {source} {self.value(source, depth)}, {self.index(source.length)}")

    def through_call(self, ty, value):
        callee = self.name("@same")
        self.symbols.append(f"define internal spir_func {ty} {callee}({ty} %x) noinline {{ ret {ty} %x }}")
        return self.emit(f"call spir_func {ty} {callee}({ty} {value})")

    def through_memory(self, ty, value):
        slot = self.alloca(ty)
        self.lines.append(f"store {ty} {value}, ptr {slot}, align 8")
        return self.emit(f"load {ty}, ptr {slot}, align 8")

    def call(self, ty, depth):
        return self.through_call(ty, self.value(ty, depth))

    def memory(self, ty, depth):
        return self.through_memory(ty, self.value(ty, depth))

    def loop(self, ty, depth):
        first, step = self.value(ty, depth), self.value(ty, depth)
        before, loop = self.block, self.name("loop")
        self.lines.append(f"br label %{loop}")
        self.begin(loop)
        self.lines += [
            f"%{loop}.count = phi i3 [0, %{before}], [%{loop}.more, %{loop}]",
            f"%{loop}.sum = phi {ty} [{first}, %{before}], [%{loop}.next, %{loop}]",
            f"%{loop}.next = add {ty} %{loop}.sum, {step}",
            f"%{loop}.more = add i3 %{loop}.count, 3",
            f"%{loop}.done = icmp eq i3 %{loop}.more, 1",
            f"br i1 %{loop}.done, label %{loop}.end, label %{loop}",
        ]
        self.begin(f"{loop}.end")
        return f"%{loop}.next"

    def switch(self, ty, depth):
        key = Int(self.rng.choice(WIDTHS))
        labels = sorted({self.edge(key.width) for _ in range(3)})
        selector = self.leaf(key, lambda: self.rng.choice([*labels, labels[0] ^ (1 << key.width - 1)]))
        matched, other = self.value(ty, depth), self.value(ty, depth)
        before, end = self.block, self.name("switch")
        targets = " ".join(f"{key} {label}, label %{end}" for label in labels)
        self.lines += [f"switch {key} {selector}, label %{end}.other [{targets}]", f"{end}.other:", f"br label %{end}"]
        self.begin(end)
        return self.emit(f"phi {ty} " + f"[{matched}, %{before}], " * len(labels) + f"[{other}, %{end}.other]")

    def record(self, ty):
        """A struct that holds two of `ty` among other members: its type, a constant, and the array's index."""
        others = [self.any_type() for _ in range(2)]
        members = [(str(other), self.literal(other)) for other in others]
        members += [(f"[0 x {self.any_type()}]", "zeroinitializer"), ("{}", "zeroinitializer"), ("i8", "5")]
        pair = (f"[2 x {ty}]", f"[{ty} {self.literal(ty)}, {ty} {self.literal(ty)}]")
        members = [*self.rng.sample(members, self.rng.randint(1, 4)), pair]
        self.rng.shuffle(members)
        braces = self.rng.choice(["{{ {} }}", "{{ {} }}", "<{{ {} }}>"])
        constant = braces.format(", ".join(" ".join(member) for member in members))
        return braces.format(", ".join(member for member, _ in members)), constant, members.index(pair)

    def aggregate(self, ty, depth):
        record, constant, at = self.record(ty)
        whole = f"{record} {constant}"
        whole = self.emit(f"insertvalue {whole}, {ty} {self.value(ty, depth)}, {at}, {self.rng.randrange(2)}")
        whole = self.emit(f"select i1 {self.leaf(Int(1))}, {record} {whole}, {record} {constant}")
        whole = self.rng.choice([self.through_call, self.through_memory])(record, whole)
        pair = self.emit(f"extractvalue {record} {whole}, {at}")
        return self.emit(f"extractvalue [2 x {ty}] {pair}, {self.rng.randrange(2)}")

    def variable(self, ty, _depth):
        record, constant, at = self.record(ty)
        variable = self.name("@table")
        space = "addrspace(2)"
        self.symbols.append(
            f"{variable} = internal {space} constant [2 x {record}] [{record} zeroinitializer, {record} {constant}]"
        )
        which = Int(self.rng.choice(WIDTHS[2:]))
        path = f"i32 1, i32 {at}, {which} {self.leaf(which, lambda: self.rng.randrange(2))}"
        address = self.emit(f"getelementptr {record}, ptr {space} {variable}, {path}")
        return self.emit(f"load {ty}, ptr {space} {address}, align 1")

    def addresses(self, ty, depth):
        """The distance that a GEP covers, which is a vector of pointers if `ty` is a vector."""
        index = ty.resized(self.any_width(ty.lanes))
        step = self.rng.choice([self.record(Int(24))[0], self.any_type(), "i32"])
        pointers = ty.of(BUFFER)
        ends = [self.value(index, depth), "zeroinitializer"]
        ends = [self.emit(f"getelementptr {step}, {BUFFER} %in, {index} {end}") for end in ends]
        ends[0] = self.rng.choice([self.through_call, self.through_memory])(pointers, ends[0])
        number = ty.resized(min(ty.width, 64))
        far, near = (self.emit(f"ptrtoint {pointers} {end} to {number}") for end in ends)
        return self.resize(self.emit(f"sub {number} {far}, {near}"), number, ty)
