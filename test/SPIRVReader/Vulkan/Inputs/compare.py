"""Runs a shader in four ways, which must agree, and prints its resources.

as-is      on lavapipe
opencl     read, and written for OpenCL
optimized  the same, with __spirv_ calls and opt -O2 in between
vulkan     read, and written for Vulkan again

The resources are those of run_kernel.py, in the order of the kernel's arguments, without the sizes of buffers.
"""

import argparse
import contextlib
import io
import json
import math
import os
import subprocess
import sys
from pathlib import Path

import run_vulkan
from run_kernel import parse_argument, parse_sizes, print_buffer
from vulkan_host import Descriptor, Device, Dispatch, Pipeline, run

EXECUTE = Path(__file__).parents[3] / "Support/execute.py"
WAYS = ["as-is", "opencl", "optimized", "vulkan"]
# The last way makes it needless to run the OpenCL modules as shaders too.
os.environ["COMPARED_RUNTIMES"] = os.environ["COMPARED_RUNTIMES"].replace("lavapipe", "")


def output_of(*command):
    done = subprocess.run([*map(str, command)], stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode:
        sys.exit(f"{command} has failed")
    return done.stdout


def run_as_is(options, items, arguments):
    device = Device(minor_version=4)
    kinds, bound, shown, pushed = {}, {}, [], b""
    for item, text in zip(items, arguments):
        if item["kind"] == "push-constants":
            pushed = parse_argument(text).data
        elif item["kind"] != "buffer-size":
            slot = item["set"], item["binding"]
            kinds[slot] = Descriptor[item["descriptor"].upper().replace("-", "_")]
            bound[slot], type_name = run_vulkan.create(device, text, [])
            shown += [(item["argument"], type_name, bound[slot])] if type_name else []
    constants = dict(run_vulkan.parse_constant("=".join(text.rsplit(":", 1))) for text in options.spec_const.split())
    pipeline = Pipeline(device, options.shader.read_bytes(), options.entry, kinds, len(pushed), constants)
    run(device, [Dispatch(pipeline, options.groups, bound, pushed)])
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        for index, type_name, resource in shown:
            print_buffer(index, type_name, resource.read())
    return printed.getvalue()


def run_translated(options, way, kernel, arguments):
    bitcode, module = (options.shader.with_suffix(f".{way}.{suffix}") for suffix in ("bc", "spv"))
    spelling = "SPV-IR" if way == "optimized" else "CL1.2"
    reading = [f"--spec-const={options.spec_const}", f"--spirv-target-env={spelling}"]
    output_of("llvm-spirv", "-r", options.shader, *reading, "-o", bitcode)
    if way == "optimized":
        output_of("opt", "-O2", bitcode, "-o", bitcode)
    output_of("llvm-spirv", bitcode, "-o", module, *["--spirv-target=vulkan1.2"] * (way == "vulkan"))
    output_of("spirv-val", *["--target-env", "vulkan1.2"] * (way == "vulkan"), module)
    local = kernel["required_group_size"]
    total = [size * count for size, count in zip(local, [*options.groups, 1, 1])]
    shape = ["--global", ",".join(map(str, total)), "--local", ",".join(map(str, local))]
    printed = output_of(sys.executable, EXECUTE, options.pocl, module, options.entry, *arguments, *shape)
    pushed = [f"arg{item['argument']}:" for item in kernel["items"] if item["kind"] == "push-constants"]
    return "".join(line for line in printed.splitlines(keepends=True) if line.split()[0] not in pushed)


def agree(left, right, tolerance):
    def close(one, other):
        return one == other or (tolerance and math.isclose(float(one), float(other), rel_tol=tolerance, abs_tol=tolerance))

    return len(left.split()) == len(right.split()) and all(map(close, left.split(), right.split()))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pocl")
    parser.add_argument("shader", type=Path)
    parser.add_argument("resources", nargs="*")
    parser.add_argument("--entry", default="main")
    parser.add_argument("--groups", type=parse_sizes, default=[1])
    parser.add_argument("--spec-const", default="")
    parser.add_argument("--tolerance", type=float, default=0)
    parser.add_argument("--skip", choices=WAYS, action="append", default=[])
    options = parser.parse_intermixed_args()

    reporting = ["--spirv-print-report", "--spirv-report-format=json", f"--spec-const={options.spec_const}"]
    kernels = json.loads(output_of("llvm-spirv", *reporting, options.shader))["kernels"]
    (kernel,) = (kernel for kernel in kernels if kernel["name"] == options.entry)
    arguments, given = [], iter(options.resources)
    for item in kernel["items"]:
        is_size = item["kind"] == "buffer-size"
        arguments.append(f"u64={len(parse_argument(arguments[-1]).data)}" if is_size else next(given))

    results = {
        way: run_as_is(options, kernel["items"], arguments)
        if way == "as-is"
        else run_translated(options, way, kernel, arguments)
        for way in WAYS
        if way not in options.skip
    }
    (first, expected), *others = results.items()
    for way, printed in others:
        if not agree(expected, printed, options.tolerance):
            sys.exit(f"{first}:\n{expected}{way}:\n{printed}")
    print(others[0][1] if others else expected, end="")


if __name__ == "__main__":
    main()
