"""Prints the time that kernels take as our shaders, beside the same algorithms in GLSL through glslang.

The two must give equal results. clang, llvm-spirv and glslang must be on PATH, and utils/ on PYTHONPATH.
"""

from __future__ import annotations

import argparse
import random
import struct
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

from vulkan_host import Buffer, Descriptor, Device, Dispatch, Pipeline, Program, run

SOURCES = Path(__file__).parent / "shaders"


class Job(NamedTuple):
    """The kernel's arguments are its output, its inputs, and at most one value."""

    title: str
    name: str
    floats_in_buffers: list[int]
    value: bytes
    size: list[int]
    group: list[int]


def jobs(scale: int) -> list[Job]:
    length, side, grid = scale**2 << 20, scale * 256, scale * 1024
    return [
        Job(f"saxpy of {length:,}", "saxpy", [length] * 2, struct.pack("f", 2), [length], [256]),
        Job(f"Tiled product, {side:,} square", "product", [side**2] * 3, struct.pack("I", side), [side] * 2, [16, 16]),
        Job(f"Reduction of {length:,}", "reduction", [length // 256, length], b"", [length], [256]),
        Job(f"Stencil, {grid:,} square", "stencil", [grid**2] * 2, struct.pack("i", grid), [grid] * 2, [16, 16]),
    ]


def contents(job: Job) -> list[bytes]:
    """Sums of small integers are exact, so fusing or reordering them changes no result."""
    generator, period = random.Random(0), 1021
    patterns = (struct.pack(f"{period}f", *generator.choices(range(-8, 9), k=period)) for _ in job.floats_in_buffers)
    return [(pattern * (n // period + 1))[: 4 * n] for pattern, n in zip(patterns, job.floats_in_buffers)]


def ours(device: Device, job: Job, buffers: list[Buffer], work: Path) -> list[Dispatch]:
    bitcode = work / f"{job.name}.bc"
    clang = ["clang", "-c", "-O2", "-emit-llvm", "--target=spir64"]
    subprocess.run([*clang, SOURCES / f"{job.name}.cl", "-o", bitcode], check=True)
    module = subprocess.check_output(["llvm-spirv", "--spirv-target=vulkan1.2", bitcode, "-o", "-"])
    values = [job.value] if job.value else []
    return Program(device, module).prepare(job.name, [*buffers, *values], job.size, job.group)


def glsl(device: Device, job: Job, buffers: list[Buffer], work: Path) -> list[Dispatch]:
    module = work / f"{job.name}.comp.spv"
    glslang = ["glslang", "--quiet", "--target-env", "vulkan1.2"]
    subprocess.run([*glslang, SOURCES / f"{job.name}.comp", "-o", module], check=True)
    resources = {(0, binding): buffer for binding, buffer in enumerate(buffers)}
    descriptors = dict.fromkeys(resources, Descriptor.STORAGE_BUFFER)
    pipeline = Pipeline(device, module.read_bytes(), "main", descriptors, len(job.value))
    return [Dispatch(pipeline, [size // extent for size, extent in zip(job.size, job.group)], resources, job.value)]


def milliseconds(device: Device, dispatches: Sequence[Dispatch]) -> float:
    """A driver for the CPU is charged the time of all its threads. A GPU runs many, to hide the cost of submitting."""
    clock, count = (time.process_time, 1) if device.properties.is_cpu else (time.perf_counter, 100)
    start = clock()
    run(device, [*dispatches] * count)
    return 1e3 * (clock() - start) / count


def compare(device: Device, job: Job, options: argparse.Namespace) -> tuple[float, float]:
    initial = contents(job)
    buffers = [device.buffer(data) for data in initial]
    versions, results = [make(device, job, buffers, options.work) for make in (ours, glsl)], []
    for dispatches in versions:
        buffers[0].write(initial[0])
        run(device, dispatches)
        results.append(memoryview(buffers[0].read()).cast("f"))
    if results[0] != results[1] or results[0].tobytes() == initial[0]:
        sys.exit(f"error: {job.name} gives different results, or none")
    # Turns are taken, so that a busy moment on the machine hits both.
    rounds = [[milliseconds(device, dispatches) for dispatches in versions] for _ in range(options.repeats)]
    return min(times[0] for times in rounds), min(times[1] for times in rounds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="a folder for the modules")
    parser.add_argument("--runtime", type=Path, help="as for run_vulkan.py")
    parser.add_argument("--scale", type=int, default=2, choices=(1, 2, 3), help="of each side of the data")
    parser.add_argument("--repeats", type=int, default=15)
    options = parser.parse_args()

    device = Device(options.runtime, validate=False)
    print(f"\n| On {device.properties.name} | Ours, ms | GLSL | Ratio |\n| --- | ---: | ---: | ---: |")
    ratios = []
    for job in jobs(options.scale):
        our_time, their_time = compare(device, job, options)
        ratios.append(our_time / their_time)
        print(f"| {job.title} | {our_time:.4g} | {their_time:.4g} | {ratios[-1]:.2f} |", flush=True)
    print(f"| Geometric mean | | | **{geometric_mean(ratios):.2f}** |")


if __name__ == "__main__":
    main()
