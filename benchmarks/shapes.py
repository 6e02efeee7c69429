"""Modules of any size, in shapes that invite a translator to take more than linear time."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

KERNEL = "define spir_kernel void @k{}(ptr addrspace(1) %out, i32 %v0) {{"
END = "store i32 {}, ptr addrspace(1) %out\nret void\n}}"


def long_block(n: int) -> Iterator[str]:
    yield KERNEL.format("")
    yield from (f"%v{i + 1} = xor i32 %v{i}, {i}" for i in range(n))
    yield END.format(f"%v{n}")


def hinted_loops(n: int) -> Iterator[str]:
    yield KERNEL.format("") + "\nb0: br label %b1"
    for i in range(1, n + 1):
        yield f"b{i}: %v{i} = phi i32 [%v{i - 1}, %b{i - 1}], [%w{i}, %b{i}]\n%w{i} = add i32 %v{i}, 1"
        yield f"%c{i} = icmp ult i32 %w{i}, 9\nbr i1 %c{i}, label %b{i}, label %b{i + 1}, !llvm.loop !{i}"
    yield f"b{n + 1}:\n" + END.format(f"%v{n}") + '\n!0 = !{!"llvm.loop.unroll.disable"}'
    yield from (f"!{i} = distinct !{{!{i}, !0}}" for i in range(1, n + 1))


def switch(n: int) -> Iterator[str]:
    yield KERNEL.format("") + "\nentry: switch i32 %v0, label %end ["
    yield from (f"i32 {i}, label %b{i}" for i in range(n))
    yield "]"
    yield from (f"b{i}: br label %end" for i in range(n))
    yield "end: %r = phi i32 [0, %entry]" + "".join(f", [{i * 7}, %b{i}]" for i in range(n))
    yield END.format("%r")


def constant_array(n: int) -> Iterator[str]:
    yield f"@table = addrspace(2) constant [{n} x i32] [" + ", ".join(f"i32 {i}" for i in range(n)) + "]"


def struct_types(n: int) -> Iterator[str]:
    for i in range(n):
        yield f"%s{i} = type {{i32, [{i + 1} x float]}}\n@g{i} = addrspace(1) global %s{i} zeroinitializer"


def long_names(n: int) -> Iterator[str]:
    for i in range(200):
        name = f"f{i}" + "x" * n
        yield f"define spir_func void @_Z{len(name)}{name}PU3AS1f(ptr addrspace(1) %p) {{ ret void }}"


def kernels_and_globals(n: int) -> Iterator[str]:
    for i in range(n):
        yield f"@g{i} = addrspace(1) global i32 0\n" + KERNEL.format(i)
        yield f"%v = load i32, ptr addrspace(1) @g{i}\n" + END.format("%v")


def address_table(n: int) -> Iterator[str]:
    yield from (f"@g{i} = addrspace(1) global i24 {i}" for i in range(n))
    addresses = ", ".join(f"ptr addrspace(1) @g{i}" for i in range(n))
    yield f"@table = addrspace(1) global [{n} x ptr addrspace(1)] [{addresses}]"


def wide_integers(n: int) -> Iterator[str]:
    yield KERNEL.format("") + "\n%w0 = zext i32 %v0 to i128"
    yield from (f"%w{i + 1} = mul i128 %w{i}, %w{i}" for i in range(n))
    yield f"store i128 %w{n}, ptr addrspace(1) %out\nret void\n}}"


def table(name: str, row_type: str, rows: Iterable[str]) -> str:
    typed = [f"{row_type} {row}" for row in rows]
    return f"@{name} = addrspace(1) global [{len(typed)} x {row_type}] [{', '.join(typed)}]"


def dead_blocks(n: int) -> Iterator[str]:
    """The freeze needs legalizing, which removes dead code first."""
    yield KERNEL.format("") + "\nentry: br label %end"
    yield from (f"b{i}: br label %end" for i in range(n))
    yield "end: %r = phi i32 [%v0, %entry]" + "".join(f", [{i}, %b{i}]" for i in reversed(range(n)))
    yield "%f = freeze i32 %r\n" + END.format("%f")


def alias_table(n: int) -> Iterator[str]:
    for i in range(n):
        yield f"@g{i} = addrspace(1) global i32 {i}\n@a{i} = internal alias i32, ptr addrspace(1) @g{i}"
        yield f"@b{i} = internal alias i32, ptr addrspace(1) @a{i}"
    yield table("table", "ptr addrspace(1)", (f"@b{i}" for i in range(n)))


def offset_table(n: int) -> Iterator[str]:
    yield from (f"@g{i} = addrspace(1) global [2 x i32] zeroinitializer" for i in range(n))
    yield table("table", "ptr addrspace(1)", (f"getelementptr (i24, ptr addrspace(1) @g{i}, i32 1)" for i in range(n)))


def equal_rows(n: int) -> Iterator[str]:
    yield "@g = addrspace(1) global i32 0"
    yield from (f"@a{i} = internal alias i32, ptr addrspace(1) @g" for i in range(n))
    yield table("table", "{ptr addrspace(1), i32}", (f"{{ptr addrspace(1) @a{i}, i32 1}}" for i in range(n)))


def shared_functions(n: int) -> Iterator[str]:
    yield "declare spir_func i32 @_Z12get_work_dimv()\ndefine spir_func i32 @f0() {"
    yield "%r = call spir_func i32 @_Z12get_work_dimv()\nret i32 %r\n}"
    for i in range(1, n + 1):
        yield f"define spir_func i32 @f{i}() {{\n%r = call spir_func i32 @f{i - 1}()\nret i32 %r\n}}"
        yield KERNEL.format(i) + f"\n%r = call spir_func i32 @f{n}()\n" + END.format("%r")


def diamonds(n: int) -> Iterator[str]:
    yield KERNEL.format("") + "\nentry: br label %b0"
    for i in range(n):
        yield f"b{i}: %c{i} = icmp ult i32 %v0, {i + 1}\nbr i1 %c{i}, label %then{i}, label %b{i + 1}"
        yield f"then{i}: store volatile i32 {i}, ptr addrspace(1) %out\nbr label %b{i + 1}"
    yield f"b{n}:\n" + END.format("%v0")


def loop_exits(n: int) -> Iterator[str]:
    """Each block may leave two loops at once."""
    yield KERNEL.format("") + "\nentry: br label %outer\nouter: br label %b0"
    for i in range(n):
        yield f"b{i}: %w{i} = load volatile i32, ptr addrspace(1) %out\n%c{i} = icmp eq i32 %w{i}, {i}"
        yield f"br i1 %c{i}, label %end, label %b{i + 1}"
    yield f"b{n}: br i1 %c0, label %b0, label %outer"
    yield "end: %r = phi i32 " + ", ".join(f"[%w{i}, %b{i}]" for i in range(n)) + "\n" + END.format("%r")


def early_exits(n: int) -> Iterator[str]:
    """Each value is defined before one more exit, and all are used after the last."""
    yield KERNEL.format("") + "\nbr label %b0"
    for i in range(n):
        yield f"b{i}:\n%x{i} = load volatile i32, ptr addrspace(1) %out\n%c{i} = icmp eq i32 %x{i}, %v0"
        yield f"br i1 %c{i}, label %exit, label %b{i + 1}"
    yield f"exit:\nret void\nb{n}:"
    yield from (f"%v{i + 1} = xor i32 %v{i}, %x{i}" for i in range(n))
    yield END.format(f"%v{n}")


def irreducible_loops(n: int) -> Iterator[str]:
    yield KERNEL.format("") + "\nentry: br label %b0"
    for i in range(n):
        yield f"b{i}: %c{i} = icmp eq i32 %v0, {i}\nbr i1 %c{i}, label %x{i}, label %y{i}"
        yield f"x{i}: store volatile i32 {i}, ptr addrspace(1) %out\nbr label %y{i}"
        yield f"y{i}: %d{i} = load volatile i1, ptr addrspace(1) %out\nbr i1 %d{i}, label %x{i}, label %b{i + 1}"
    yield f"b{n}:\n" + END.format("%v0")


def punned_arrays(n: int) -> Iterator[str]:
    """Each array is written as bytes and read as words."""
    yield KERNEL.format("")
    yield from (f"%a{i} = alloca [4 x i32]" for i in range(n))
    for i in range(n):
        yield f"%p{i} = getelementptr i8, ptr %a{i}, i32 %v{i}\nstore i8 1, ptr %p{i}"
        yield f"%q{i} = getelementptr i32, ptr %a{i}, i32 %v0\n%v{i + 1} = load i32, ptr %q{i}"
    yield END.format(f"%v{n}")


def stored_pointers(n: int) -> Iterator[str]:
    """Each variable's generic address goes through a buffer."""
    yield KERNEL.format("")
    yield from (f"%a{i} = alloca i32" for i in range(n))
    for i in range(n):
        yield f"store i32 %v{i}, ptr %a{i}\n%g{i} = addrspacecast ptr %a{i} to ptr addrspace(4)"
        yield f"store volatile ptr addrspace(4) %g{i}, ptr addrspace(1) %out"
        yield f"%p{i} = load volatile ptr addrspace(4), ptr addrspace(1) %out"
        yield f"%v{i + 1} = load i32, ptr addrspace(4) %p{i}"
    yield END.format(f"%v{n}")


def chain_of_calls(n: int) -> Iterator[str]:
    """Each function hands a private pointer to the next."""
    yield "define internal spir_func void @f0(ptr %p) { ret void }"
    for i in range(1, n + 1):
        yield f"define internal spir_func void @f{i}(ptr %p) {{\n%old = load i32, ptr %p\n%new = mul i32 %old, %old"
        yield f"store i32 %new, ptr %p\ncall spir_func void @f{i - 1}(ptr %p)\nret void\n}}"
    yield KERNEL.format("") + f"\n%slot = alloca i32\nstore i32 %v0, ptr %slot\ncall spir_func void @f{n}(ptr %slot)"
    yield "%r = load i32, ptr %slot\n" + END.format("%r")


def kernels_with_local_memory(n: int) -> Iterator[str]:
    yield "declare spir_func i64 @_Z13get_global_idj(i32)"
    for i in range(n):
        yield f"@tile{i} = internal addrspace(3) global [64 x i32] poison\n" + KERNEL.format(i)
        yield "%id = call spir_func i64 @_Z13get_global_idj(i32 0)"
        yield f"%p = getelementptr i32, ptr addrspace(3) @tile{i}, i64 %id\nstore i32 %v0, ptr addrspace(3) %p"
        yield f"%v = load i32, ptr addrspace(3) @tile{i}\n" + END.format("%v")


Shape = Callable[[int], Iterable[str]]
FOR_OPENCL: list[tuple[str, Shape, int]] = [
    ("Instructions in one block", long_block, 5_000),
    ("Hinted loops in one function", hinted_loops, 1_000),
    ("Cases of one switch", switch, 1_000),
    ("Elements of a constant array", constant_array, 5_000),
    ("Struct types", struct_types, 1_000),
    ("Bytes in each mangled name", long_names, 5_000),
    ("Kernels, each with a global", kernels_and_globals, 1_000),
    ("`i24` variables in one table", address_table, 1_000),
    ("Products of `i128`", wide_integers, 1_000),
    ("Dead blocks before one phi", dead_blocks, 1_000),
    ("Aliases of aliases in one table", alias_table, 1_000),
    ("Offsets in `i24` in one table", offset_table, 1_000),
    ("Rows of a table that become equal", equal_rows, 1_000),
    ("Kernels, and functions that all share", shared_functions, 1_000),
]
FOR_VULKAN: list[tuple[str, Shape, int]] = [
    ("Instructions in one block", long_block, 5_000),
    ("Branches in a row", diamonds, 1_000),
    ("Hinted loops in one function", hinted_loops, 1_000),
    ("Exits from two loops", loop_exits, 1_000),
    ("Values that live across exits", early_exits, 500),
    ("Irreducible loops", irreducible_loops, 1_000),
    ("Cases of one switch", switch, 1_000),
    ("Private arrays, as bytes and as words", punned_arrays, 1_000),
    ("Generic pointers kept in memory", stored_pointers, 500),
    ("Calls that pass a pointer down", chain_of_calls, 1_000),
    ("Kernels, each with a global", kernels_and_globals, 1_000),
    ("Kernels, each with local memory", kernels_with_local_memory, 1_000),
]
