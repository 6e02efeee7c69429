"""Runs DXIL on the host. Each dx.op function gets a body in IR, which calls dxil_host.c.in."""

import ctypes
import itertools
import re
import struct
from dataclasses import dataclass, field
from pathlib import Path

from dxil_rules import call

SOURCE = Path(__file__).with_name("dxil_host.c.in")
TYPES = {"f16": "half", "f32": "float", "f64": "double"}
DECLARATIONS = """
declare ptr @host_handle(i32, i32)
declare void @host_raw(ptr, i32, i32, i32, ptr, i32)
declare void @host_typed(ptr, i32, i32, ptr, i32)
declare double @host_real(i32, double, double)
declare i64 @host_integer(i32, i32, i64, i64)
declare i32 @host_id(i32, i32)
declare void @host_yield()
declare void @host_barrier(i32)
declare void @host_site(i32)
declare i64 @host_wave(i32, i64, i32, i32, i32)
"""


def cast(name, given, value, wanted):
    """A line that converts between two integers or two floats."""
    widths = {"half": 16, "float": 32, "double": 64}
    before, after = (widths.get(kind) or int(kind[1:]) for kind in (given, wanted))
    grow, shrink = ("fpext", "fptrunc") if given in widths else ("zext" if before == 1 else "sext", "trunc")
    return f"{name} = {grow if after > before else shrink if after < before else 'bitcast'} {given} {value} to {wanted}"


def access(family, result, overload):
    lane, stores = TYPES.get(overload, overload), int("Store" in family)
    size = int(overload[1:]) // 8
    yield "%view = extractvalue %dx.types.Handle %1, 0"
    yield "%lanes = alloca [5 x i64]"
    yield "store [5 x i64] zeroinitializer, ptr %lanes"
    for number in range(4 * stores):
        yield f"%p{number} = getelementptr {lane}, ptr %lanes, i32 {number}"
        yield f"store {lane} %{4 + number}, ptr %p{number}"
    if family == "cbufferLoadLegacy":
        yield "%row = mul i32 %2, 16"
        yield "call void @host_raw(ptr %view, i32 %row, i32 15, i32 4, ptr %lanes, i32 0)"
    elif family.startswith("raw"):
        yield f"%mask = zext i8 %{8 if stores else 4} to i32"
        yield f"call void @host_raw(ptr %view, i32 %2, i32 %mask, i32 {size}, ptr %lanes, i32 {stores})"
    else:
        yield f"call void @host_typed(ptr %view, i32 %2, i32 {int(overload in TYPES)}, ptr %lanes, i32 {stores})"
    if not stores:
        yield f"%r = load {result}, ptr %lanes"


def arithmetic(result, parameters):
    kind = parameters[1]
    wide = "i64" if kind.startswith("i") else "double"
    yield cast("%a", kind, "%1", wide)
    yield cast("%b", kind, f"%{len(parameters) - 1}", wide)
    function = f"@host_integer(i32 %0, i32 {kind[1:]}," if wide == "i64" else "@host_real(i32 %0,"
    yield f"%wide = call {wide} {function} {wide} %a, {wide} %b)"
    yield cast("%r", wide, "%wide", result)


def wave(result, parameters):
    kind = (parameters[1:] or [None])[0]
    wide = "double" if kind in TYPES.values() else "i64"
    yield cast("%given", kind or "i32", "%1" if kind else "0", wide)
    yield f"%bits = bitcast {wide} %given to i64"
    for number, name in (2, "%kind"), (3, "%unsigned"):
        yield cast(name, parameters[number], f"%{number}", "i32") if number < len(parameters) else cast(name, "i32", 0, "i32")
    yield f"%all = call i64 @host_wave(i32 %0, i64 %bits, i32 %kind, i32 %unsigned, i32 {int(wide == 'double')})"
    yield f"%wide = bitcast i64 %all to {wide}"
    yield cast("%r", wide, "%wide", result)


def body(result, family, overload, parameters):
    if family == "createHandle":
        return [
            "%class = zext i8 %1 to i32",
            "%view = call ptr @host_handle(i32 %class, i32 %3)",
            "%r = insertvalue %dx.types.Handle poison, ptr %view, 0",
        ]
    if "uffer" in family:
        return access(family, result, overload)
    if family in ("unary", "binary", "unaryBits"):
        return arithmetic(result, parameters)
    if family == "tertiary":
        return [f"%product = fmul {result} %1, %2", f"%r = fadd {result} %product, %3"]
    if family == "barrier":
        return ["call void @host_barrier(i32 %1)"]
    if re.search("Id|LaneIndex", family):
        return [f"%r = call i32 @host_id(i32 %0, i32 {'%1' if parameters[1:] else 0})"]
    assert family.startswith("wave"), f"the host has no dx.op.{family}"
    return wave(result, parameters)


def define(declaration):
    result, name, parameters = declaration.groups()
    family, _, overload = name.partition(".")
    lines = [*body(result, family, overload, parameters.split(", ")), "ret void" if result == "void" else f"ret {result} %r"]
    return f"define internal {result} @dx.op.{name}({parameters}) {{\nstart:\n" + "\n".join(lines) + "\n}"


def for_host(dxil):
    """Makes a module for the host of the text of a shader."""
    text = re.sub(r"^target .*| addrspace\(3\)", "", dxil, flags=re.MULTILINE)
    text = re.sub(r"^(attributes #\d+) = .*", r"\1 = { nounwind }", text, flags=re.MULTILINE)
    text = re.sub(r"^.* = cmpxchg ", r"  call void @host_yield()\n\g<0>", text, flags=re.MULTILINE)
    sites = itertools.count()
    text = re.sub(r"^  .*@dx\.op\.wave", lambda op: f"  call void @host_site(i32 {next(sites)})\n{op[0]}", text, flags=re.MULTILINE)
    return re.sub(r"^declare (\S+) @dx\.op\.([\w.]+)\((.*)\).*", define, text, flags=re.MULTILINE) + DECLARATIONS


def build(dxil, scratch):
    Path(f"{scratch}.host.ll").write_text(for_host(dxil))
    call("clang", "-w", "-shared", "-fPIC", f"{scratch}.host.ll", "-x", "c", SOURCE, "-lm", "-Wl,-Bsymbolic", "-o", f"{scratch}.so")
    return ctypes.CDLL(f"{scratch}.so")


@dataclass
class Image:
    """`properties` has the values that a manifest may ask for."""

    type: str
    data: bytes
    channels: int
    properties: dict = field(default_factory=dict)


def dispatch(host, entry, manifest, arguments, groups):
    """Binds the arguments as the manifest says, and runs the shader. A null buffer has None as its data.

    Returns the bytes of buffers and images, by the position of their argument.
    """
    constants = bytearray(65536)
    memories, variables = {}, []
    given = enumerate(arguments)

    def view(place, memory, *layout):
        host.host_bind("tub".index(place["register"][0]), int(place["register"][1:]), memory, len(memory), *(layout or (0, 0)))

    def put(place, data):
        assert len(data) >= place["size"], place
        constants[place["offset"] : place["offset"] + place["size"]] = data[: place["size"]]

    def copy(data):
        return ctypes.create_string_buffer(data, len(data) + -len(data) % 4)

    def bind(binding):
        kind = binding["kind"]
        if kind == "context" or any(member["kind"] == "buffer" for member in binding.get("members", [])):
            for member in binding["members"]:
                bind(member)
            return
        position, argument = next(given)
        data = argument.data
        if kind == "buffer":
            if "null_flag" in binding:
                put(binding["null_flag"], struct.pack("I", data is None))
            if data is not None:
                view(binding, memories.setdefault(position, copy(data)))
        elif kind == "image":
            memories[position] = ctypes.create_string_buffer(data, len(data))
            for typed in binding["views"]:
                if typed["texel"] == {"i32": "int", "u32": "uint"}.get(argument.type, "float"):
                    view(typed, memories[position], argument.channels, argument.type == "u8")
            for member in binding["members"]:
                put(member, struct.pack("I", argument.properties[member["name"]]))
        elif kind == "local":
            assert len(data) <= binding["size"] or not binding["size"]
        elif kind == "struct":
            for member in binding["members"]:
                put(member, data[member["source_offset"] :])
        else:
            put(binding, data)

    for binding in manifest["arguments"]:
        bind(binding)
    for variable in manifest.get("variables", []):
        variables.append(copy(bytes.fromhex(variable["initial_bytes"])))
        view(variable, variables[-1])
    counts = [*groups, 1, 1][:3]
    for key, numbers in ("group_count", counts), ("dimensions", [len(groups)]):
        if key in manifest:
            put(manifest[key], struct.pack(f"{len(numbers)}I", *numbers))
    size = manifest.get("constant_buffer", {"size": 0})["size"]
    rows = bytes(constants[: size + -size % 16])
    view({"register": "b0"}, rows)
    triple = ctypes.c_uint * 3
    host.host_dispatch(entry, triple(*manifest["group_size"]), triple(*counts))
    return {position: memory.raw[: len(arguments[position].data)] for position, memory in memories.items()}
