"""Compares random expressions of cooperative matrices with plain loops on the host.

Each seed gives two expressions. One keeps to the 8x8 matrices that lavapipe has, and runs there natively, and emulated
on OpenCL. The other has any sizes, types and scope, and Intel's operations, and runs emulated on OpenCL. For one seed
in five it also runs emulated on lavapipe, which is slow to compile it.
"""

import argparse
import functools
import os
import struct
import subprocess
import sys
import tempfile
from collections import namedtuple
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from matrix_expressions import SUB_GROUP, WORK_GROUP, Expression, Kernel
from run_kernel import Argument, OpenCL
from vulkan_host import Device, Program

# These many seeds share a module, as building one costs more than all else.
BATCH = 10
LAVAPIPE_SUB_GROUP = 8
ONE = struct.pack("i", 1)

# A work-group of `size` work-items, what the kernel requires, and the sub-groups that OpenCL then makes of it.
Shape = namedtuple("Shape", "size metadata sub_groups")
FIXED = "!reqd_work_group_size !{{i32 {}, i32 1, i32 1}} !intel_reqd_sub_group_size !{{i32 {}}}"
SHAPES = [Shape(8, FIXED.format(8, 8), 1), Shape(4, "", 1), Shape(16, FIXED.format(16, 8), 2), Shape(3, "", 1), Shape(4, FIXED.format(4, 4), 1)]


def translate(kernel, shape, folder, environment, *flags):
    source, module = folder / "matrices.ll", folder / "matrices.spv"
    source.write_text(kernel.text(shape.metadata))
    subprocess.run(["llvm-spirv", source, "-o", module, *flags], check=True)
    subprocess.run(["spirv-val", "--target-env", environment, module], check=True)
    return module.read_bytes()


def check_on_opencl(batches, folder, runtime):
    # PoCL's other methods take twice as long to build these modules.
    os.environ.setdefault("POCL_WORK_GROUP_METHOD", "cbs")
    opencl = OpenCL(runtime)

    def run(kernel, shape):
        entry = opencl.build_kernel(translate(kernel, shape, folder, "spv1.4"), "run", "")
        contents = [(bytes(len(kernel.expected)), True), (bytes(kernel.input) + ONE, True), (ONE, False)]
        buffers = [opencl.bind(entry, at, Argument("u8", *each)) for at, each in enumerate(contents)]
        opencl.run(entry, [shape.size], [shape.size])
        return opencl.read(buffers[0], len(kernel.expected))

    for number, seeds in batches.items():
        shape = SHAPES[number % len(SHAPES)]
        yield from compare("8x8, emulated on OpenCL", seeds, True, shape, run)
        yield from compare("any size, emulated on OpenCL", seeds, False, shape, run)


def check_on_vulkan(batches, folder, _runtime):
    os.environ.setdefault("GALLIVM_PERF", "nopt")
    device = Device(minor_version=3)

    def run(kernel, shape, flags=()):
        module = translate(kernel, shape, folder, "vulkan1.3", "--spirv-target=vulkan1.3", *flags)
        output, given = device.buffer(bytes(len(kernel.expected))), device.buffer(bytes(kernel.input) + ONE)
        Program(device, module).launch("run", [output, given, ONE], [shape.size], [shape.size])
        return output.read()

    natively = functools.partial(run, flags=["--spirv-ext=+SPV_KHR_cooperative_matrix"])
    shapes = [shape._replace(sub_groups=-(-shape.size // LAVAPIPE_SUB_GROUP)) for shape in SHAPES]
    full = [shape for shape in shapes if shape.size % LAVAPIPE_SUB_GROUP == 0]
    for number, seeds in batches.items():
        yield from compare("8x8, native on Vulkan", seeds, True, full[number % len(full)], natively)
        yield from compare("any size, emulated on Vulkan", seeds[::5], False, shapes[number % len(shapes)], run)


def without_negative_zeros(data, kernel):
    """The sign of a zero depends on the order of a sum."""
    data = bytearray(data)
    for offset, size in kernel.floats:
        if not any(data[offset : offset + size - 1]) and data[offset + size - 1] == 0x80:
            data[offset + size - 1] = 0
    return data


def compare(leg, seeds, is_native, shape, run):
    """Runs one module, and yields the seeds whose part of the output is wrong."""
    kernel, ends = Kernel(), []
    for seed in seeds:
        Expression(kernel, seed, is_native, {WORK_GROUP: 1, SUB_GROUP: shape.sub_groups})
        ends.append(len(kernel.expected))
    found, expected = (without_negative_zeros(data, kernel) for data in (run(kernel, shape), kernel.expected))
    for seed, start, end in zip(seeds, [0, *ends], ends):
        if found[start:end] != expected[start:end]:
            print(f"seed {seed} gives wrong numbers: {leg}", flush=True)
            yield seed


def wrong_seeds(check, batches, options):
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)) / check.__name__
        folder.mkdir(parents=True, exist_ok=True)
        return set(check(batches, folder, options.runtime))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("runtime", type=Path, help="the prefix of an OpenCL runtime that has sub-groups")
    parser.add_argument("--seeds", type=int, default=50)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--keep", type=Path, help="a folder for the last modules")
    options = parser.parse_args()
    batches = {}
    for seed in range(options.first, options.first + options.seeds):
        batches.setdefault(seed // BATCH, []).append(seed)
    # The two drivers have different versions of LLVM, which cannot share a process.
    with ProcessPoolExecutor(1) as first, ProcessPoolExecutor(1) as second:
        on_opencl = first.submit(wrong_seeds, check_on_opencl, batches, options)
        on_vulkan = second.submit(wrong_seeds, check_on_vulkan, batches, options)
        wrong = on_opencl.result() | on_vulkan.result()
    print(f"{options.seeds - len(wrong)} of {options.seeds} seeds agree")
    sys.exit(bool(wrong))


if __name__ == "__main__":
    main()
