"""Compiles a kernel to DXIL, runs that on the host as the manifest says, and prints the buffers and images.

They must be what the kernel gives on PoCL. The container must keep the rules of dxil_rules.py, and opt's analyses must
agree with the manifest. Arguments are written as for utils/run_kernel.py, and a context or a struct with pointers
takes one for each member. There are three more forms:

  null                        a null pointer
  sampler=0x12                a sampler with these bits of OpenCL C
  image2d:3x2:rgba:f32=1,2    an image of that type, size and order (r or rgba), with these numbers repeated in it.
                              A channel is f32, i32, u32, or u8 for one that is normalized
"""

import argparse
import ctypes
import json
import math
import os
import re
import struct
import sys
from pathlib import Path

import dxil_host
from dxil_rules import call, disassemble

sys.path.insert(0, str(Path(__file__).parents[3] / "utils"))
import run_kernel  # noqa: E402

CLASSES = {"t": "SRV", "u": "UAV", "b": "CBV"}
TEXELS = {"float": "f32", "int": "i32", "uint": "u32"}
# OpenCL's numbers for these, and the names of an image's sizes.
ORDERS = {"r": 0x10B0, "rgba": 0x10B5}
CHANNEL_TYPES = {"u8": 0x10D2, "i32": 0x10D9, "u32": 0x10DC, "f32": 0x10DE}
IMAGE_TYPES = {
    "image2d": (0x10F1, "width height"),
    "image3d": (0x10F2, "width height depth"),
    "image2d_array": (0x10F3, "width height array_size"),
    "image1d": (0x10F4, "width"),
    "image1d_array": (0x10F5, "width array_size"),
    "image1d_buffer": (0x10F6, "width"),
}


def parse_argument(text):
    if text == "null":
        return run_kernel.Argument("null", None, False)
    if text.startswith("sampler="):
        return run_kernel.Argument("sampler", run_kernel.pack("u32", text.partition("=")[2]), False)
    if not text.startswith("image"):
        return run_kernel.parse_argument(text)
    kind, shape, order, channel, values = re.fullmatch(r"(\w+):([\dx]+):(\w+):(\w+)(=.*)?", text).groups("")
    sizes = [int(size) for size in shape.split("x")]
    data = run_kernel.parse_argument(f"{channel}[{math.prod(sizes) * len(order)}]{values}").data
    properties = {"type": IMAGE_TYPES[kind][0], "channel_order": ORDERS[order], "channel_data_type": CHANNEL_TYPES[channel]}
    return dxil_host.Image(channel, data, len(order), properties | dict(zip(IMAGE_TYPES[kind][1].split(), sizes)))


def all_bindings(bindings):
    for binding in bindings:
        yield binding
        yield from all_bindings(binding.get("members", []))


def check_analyses(ir, manifest):
    report = call("opt", "-disable-output", "-passes=verify,print<dxil-resources>,print<dxil-metadata>", ir)
    found = set()
    for text in re.split(r"^Resource \d+:", report, flags=re.MULTILINE)[1:]:
        field = dict(re.findall(r"^ +([\w ]+): (.+)$", text.split("\n\n")[0], re.MULTILINE))
        detail = int(field["CBuffer size"]) if field["Kind"] == "CBuffer" else (field["Name"], field.get("Element Type"))
        found.add((field["Class"], int(field["Lower Bound"]), int(field["Space"]), detail))
    wanted = {
        (CLASSES[view["register"][0]], int(view["register"][1:]), view["space"], (b["name"], TEXELS.get(view.get("texel"))))
        for b in all_bindings(manifest["arguments"] + manifest.get("variables", []))
        for view in b.get("views", [b] if b.get("used") else [])
    }
    if constants := manifest.get("constant_buffer"):
        wanted.add(("CBV", 0, 0, constants["size"]))
    assert found == wanted, (found, wanted)
    threads = ",".join(map(str, manifest["group_size"]))
    assert f" {manifest['entry']}\n  Function Shader Stage : compute\n  NumThreads: {threads}\n" in report, report


def bind_on_pocl(opencl, kernel, index, argument):
    """Returns a function that reads the argument back, if it is a buffer or an image."""
    sizes = ctypes.c_size_t * 3

    def set_handle(handle):
        opencl.call("clSetKernelArg", kernel, index, ctypes.c_size_t(8), ctypes.byref(handle))

    if argument.type == "null":
        return set_handle(ctypes.c_void_p())
    if argument.type == "sampler":
        (bits,) = struct.unpack("I", argument.data)
        modes = (bits & 1, 0x1130 + (bits >> 1 & 7), 0x113F + (bits >> 4))
        return set_handle(opencl.create("clCreateSampler", opencl.context, *modes))
    if not isinstance(argument, dxil_host.Image):
        buffer = opencl.bind(kernel, index, argument)
        return buffer and (lambda: opencl.read(buffer, len(argument.data)))

    known, flags, data, backing = argument.properties, run_kernel.CL_MEM_COPY_HOST_PTR, argument.data, 0
    if known["type"] == IMAGE_TYPES["image1d_buffer"][0]:
        backing = opencl.create("clCreateBuffer", opencl.context, ctypes.c_uint64(flags), ctypes.c_size_t(len(data)), data).value
        flags, data = 0, None
    extent = [known.get(name, 0) for name in ("width", "height", "depth", "array_size")]
    layout = struct.pack("2I", known["channel_order"], known["channel_data_type"])
    description = struct.pack("I6Q2IQ", known["type"], *extent, 0, 0, 0, 0, backing)
    image = opencl.create("clCreateImage", opencl.context, ctypes.c_uint64(flags), layout, description, data)
    set_handle(image)

    def read():
        texels, region = ctypes.create_string_buffer(len(argument.data)), sizes(*[*filter(None, extent), 1, 1][:3])
        pitch = ctypes.c_size_t(0)
        opencl.call("clEnqueueReadImage", opencl.queue, image, 1, sizes(), region, pitch, pitch, texels, 0, None, None)
        return texels.raw

    return read


def run_on_pocl(options, threads):
    call("llvm-spirv", options.module, *options.translate.split(), "-o", f"{options.scratch}.spv")
    call("spirv-val", f"{options.scratch}.spv")
    opencl = run_kernel.OpenCL(options.runtime)
    kernel = opencl.build_kernel(Path(f"{options.scratch}.spv").read_bytes(), options.reference or options.kernel, "")
    readers = [bind_on_pocl(opencl, kernel, index, argument) for index, argument in enumerate(options.arguments)]
    opencl.run(kernel, [size * count for size, count in zip(threads, options.groups)], threads[: len(options.groups)])
    return {position: read() for position, read in enumerate(readers) if read}


def agree(ours, theirs, tolerance):
    if isinstance(ours, int) or math.isnan(ours):
        return repr(ours) == repr(theirs)
    return math.isclose(ours, theirs, rel_tol=tolerance, abs_tol=tolerance)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scratch")
    parser.add_argument("module", help="LLVM IR")
    parser.add_argument("kernel")
    parser.add_argument("arguments", nargs="*", type=parse_argument)
    parser.add_argument("--groups", type=run_kernel.parse_sizes, default="1")
    parser.add_argument("--prepare", help="another form of the kernel, to prepare instead")
    parser.add_argument("--reference", help="another kernel, to run on PoCL instead")
    parser.add_argument("--translate", default="", help="options for llvm-spirv, on the way to PoCL")
    parser.add_argument("--group-size")
    parser.add_argument("--tolerance", type=float, default=0)
    parser.add_argument("--runtime", type=Path)
    options = parser.parse_intermixed_args()

    ir, manifest_path = f"{options.scratch}.dxil.ll", f"{options.scratch}.json"
    flags = [f"--kernel={options.kernel}", f"--manifest={manifest_path}"]
    flags += [f"--group-size={options.group_size}"] if options.group_size else []
    source, container = options.prepare or options.module, Path(f"{options.scratch}.dxil")
    call("dx-translate", "--prepare-dxil", source, *flags, "-o", ir)
    call("dx-translate", "--compile-dxil", f"--load={os.environ['DIRECTX_BACK_END']}", source, *flags, "-o", container)
    manifest = json.loads(Path(manifest_path).read_text())
    check_analyses(ir, manifest)
    threads = manifest["group_size"]
    while math.prod(threads[len(options.groups) :]) > 1:
        options.groups.append(1)

    host = dxil_host.build(disassemble(container.read_bytes()), options.scratch)
    ours = dxil_host.dispatch(host, host[manifest["entry"]], manifest, options.arguments, options.groups)
    theirs = run_on_pocl(options, threads)
    assert ours.keys() == theirs.keys()
    for position in ours:
        kind = options.arguments[position].type
        code = run_kernel.STRUCT_CODES[kind]
        values = [[value for (value,) in struct.iter_unpack(code, side[position])] for side in (ours, theirs)]
        wrong = [(n, *pair) for n, pair in enumerate(zip(*values)) if not agree(*pair, options.tolerance)]
        assert not wrong, f"arg{position} (index, Direct3D, PoCL): {wrong[:12]}"
        print(f"arg{position}:", *(run_kernel.show(kind, value) for value in values[0]))


if __name__ == "__main__":
    main()
