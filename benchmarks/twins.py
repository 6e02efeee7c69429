"""Prints the time of kernels that call their twin, beside the same kernels with a copy of its body.

The two must give equal results. clang and llvm-spirv must be on PATH, and utils/ on PYTHONPATH.
"""

from __future__ import annotations

import argparse
import subprocess
import sys
import time
from ctypes import c_void_p
from pathlib import Path

from run_kernel import Argument, OpenCL
from vulkan_kernels import SOURCES, Job, contents, jobs

TWIN_PREFIX = "__clang_ocl_kern_imp_"


def translate(job: Job) -> list[bytes]:
    """The writer knows a twin by its name."""
    clang = ["clang", "-S", "-O2", "-emit-llvm", "--target=spir64", "-o", "-"]
    code = subprocess.check_output([*clang, SOURCES / f"{job.name}.cl"], text=True)
    texts = code, code.replace(TWIN_PREFIX, TWIN_PREFIX.upper())
    return [subprocess.check_output(["llvm-spirv", "-o", "-"], input=text.encode()) for text in texts]


def prepare(runtime: OpenCL, job: Job, module: bytes) -> tuple[c_void_p, bytes]:
    """Returns the kernel, and the output of its first run."""
    kernel, data = runtime.build_kernel(module, job.name, ""), contents(job)
    output, *_ = [runtime.bind(kernel, index, Argument("f32", part, True)) for index, part in enumerate(data)]
    if job.value:
        runtime.bind(kernel, len(data), Argument("x32", job.value, False))
    runtime.run(kernel, job.size, job.group)
    assert output
    return kernel, runtime.read(output, len(data[0]))


def milliseconds(runtime: OpenCL, job: Job, kernel: c_void_p) -> float:
    """This is the time of all the runtime's threads."""
    start = time.process_time()
    runtime.run(kernel, job.size, job.group)
    return 1e3 * (time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runtime", type=Path, help="the prefix of an OpenCL runtime for the CPU")
    parser.add_argument("--scale", type=int, default=2, choices=(1, 2, 3), help="of each side of the data")
    parser.add_argument("--repeats", type=int, default=25)
    options = parser.parse_args()

    runtime = OpenCL(options.runtime)
    print(f"\n| On {options.runtime.name} | Bytes, calling | Copying | ms, calling | Copying | Ratio |")
    print("| --- |" + " ---: |" * 5)
    for job in jobs(options.scale):
        modules = translate(job)
        # A small kernel keeps its copy.
        if len(modules[0]) == len(modules[1]):
            continue
        kernels, outputs = zip(*(prepare(runtime, job, module) for module in modules))
        if outputs[0] != outputs[1] or outputs[0] == contents(job)[0]:
            sys.exit(f"error: {job.name} gives different results, or none")
        # Turns are taken, so that a busy moment on the machine hits both.
        rounds = [[milliseconds(runtime, job, kernel) for kernel in kernels] for _ in range(options.repeats)]
        calling, copying = (min(times) for times in zip(*rounds))
        sizes = " | ".join(f"{len(module):,}" for module in modules)
        print(f"| {job.title} | {sizes} | {calling:.3g} | {copying:.3g} | {calling / copying:.2f} |", flush=True)


if __name__ == "__main__":
    main()
