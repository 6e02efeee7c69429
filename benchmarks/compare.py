"""Prints our time and memory on real kernels, beside the Khronos library, llc and LLVM's bitcode."""

from __future__ import annotations

import argparse
import os
import subprocess
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

from processes import Cost, cost_of

# What hashcat's host program defines when it builds a kernel.
HASHCAT_SETTINGS = {
    "ATTACK_EXEC": "11", "ATTACK_KERN": "3", "ATTACK_MODE": "3", "DEVICE_TYPE": "2", "DGST_ELEM": "16",
    "DGST_R0": "0", "DGST_R1": "1", "DGST_R2": "2", "DGST_R3": "3", "KERNEL_STATIC": "1",
    "KERN_TYPE": "1700", "LOCAL_MEM_TYPE": "2", "VECT_SIZE": "1", "VENDOR_ID": "64",
    "M2S(x)": "XM2S(x)", "XM2S(x)": "#x",
}  # fmt: skip
LIBCLC_FUNCTION = "_Z3sinf"


class Workload(NamedTuple):
    name: str
    bitcode: Path
    spirv: Path


class Row(NamedTuple):
    job: str
    name: str
    ours: Cost
    peer: Cost
    floor: Cost

    @property
    def speedup(self) -> float:
        return self.peer.milliseconds / self.ours.milliseconds

    @property
    def over_floor(self) -> float:
        return self.ours.milliseconds / self.floor.milliseconds


def prepare(kernels: Path, work: Path) -> list[Workload]:
    def compiled(name: str, source: Path, *flags: str) -> Workload:
        bitcode = work / f"{source.stem}{flags[0]}.bc"
        clang = ["clang", "-c", "-w", "-emit-llvm", "--target=spir64", "-cl-std=CL1.2"]
        subprocess.run([*clang, f"-I{source.parent}", *flags, source, "-o", bitcode], check=True)
        subprocess.run(["llvm-spirv", bitcode], check=True)
        return Workload(name, bitcode, bitcode.with_suffix(".spv"))

    darktable, hashcat = kernels / "share/darktable/kernels", kernels.resolve() / "share/hashcat/OpenCL"
    macros = (f"-D{k}={v}" for k, v in {**HASHCAT_SETTINGS, "INCLUDE_PATH": hashcat}.items())
    libclc = Workload("libclc", work / "libclc.bc", kernels / "lib/clc/spirv64-mesa3d-.spv")
    subprocess.run(["llvm-spirv", "-r", libclc.spirv, "-o", libclc.bitcode], check=True)
    return [
        compiled("darktable bloom -O2", darktable / "bloom.cl", "-O2"),
        compiled("darktable basic -O2", darktable / "basic.cl", "-O2"),
        compiled("darktable basic -O0 -g", darktable / "basic.cl", "-O0", "-g"),
        compiled("hashcat m22000 -O0", hashcat / "m22000-pure.cl", "-O0", *macros),
        libclc,
    ]


def loading(library: Path) -> dict[str, str]:
    """Debian's LLVM comes first, or the peer would bring a second one."""
    llvm = subprocess.check_output(["llvm-config", "--libfiles"], text=True).strip()
    return {**os.environ, "LD_PRELOAD": f"{llvm}:{library.resolve()}"}


def measure(program: Path, library: Path, job: str, file: Path, *function: str) -> Cost:
    # Short calls are repeated more, or one busy moment on the machine would cover them all.
    repeats = 100 if function or file.stat().st_size < 100_000 else 5
    printed = subprocess.check_output([program, job, file, str(repeats), *function], env=loading(library))
    milliseconds, kibibytes = map(float, printed.split())
    return Cost(milliseconds, kibibytes / 1024)


def print_table(rows: list[Row]) -> None:
    print("| Module | Job | Ours, ms | Khronos | Bitcode | Over bitcode | Speed-up | Ours, MiB | Khronos |")
    print("| --- | --- |" + " ---: |" * 7)
    for r in rows:
        times = " | ".join(f"{cost.milliseconds:.2f}" for cost in (r.ours, r.peer, r.floor))
        sizes = f"{r.ours.mebibytes:.1f} | {r.peer.mebibytes:.1f}"
        print(f"| {r.name} | {r.job} | {times} | {r.over_floor:.2f} | {r.speedup:.1f} | {sizes} |")
    for job in ("write", "read"):
        mean = geometric_mean(r.speedup for r in rows if r.job == job)
        over_floor = geometric_mean(r.over_floor for r in rows if r.job == job)
        print(f"| Geometric mean | {job} | | | | **{over_floor:.2f}** | **{mean:.1f}** | | |")


def chart(rows: list[Row]) -> str:
    left, step, unit = 210, 22, 380 / max(r.speedup for r in rows)
    bottom = step * (len(rows) + 1)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="640" height="{bottom + 10}" '
        'font-family="sans-serif" font-size="12">',
        '<rect width="100%" height="100%" fill="white"/>',
        f'<text x="{left}" y="14">Times as fast as the Khronos library (dashed)</text>',
    ]
    for index, r in enumerate(rows, 1):
        top, width = step * index, r.speedup * unit
        colour = "#2b6cb0" if r.job == "write" else "#2f855a"
        parts += [
            f'<text x="{left - 8}" y="{top + 13}" text-anchor="end">{r.job} {r.name}</text>',
            f'<rect x="{left}" y="{top}" width="{width:.0f}" height="17" fill="{colour}"/>',
            f'<text x="{left + width + 5:.0f}" y="{top + 13}">{r.speedup:.1f}</text>',
        ]
    parts.append(f'<path d="M{left + unit:.0f} {step}V{bottom}" stroke="black" stroke-dasharray="3"/>')
    return "\n".join([*parts, "</svg>\n"])


def show(what: str, cost: Cost, least: Cost) -> None:
    print(f"| {what} | {cost.milliseconds:.1f} | {cost.milliseconds / least.milliseconds:.1f} |")


def print_processes(small: Workload, program: Path, peer: Path) -> None:
    print("\n| Whole process | ms | Ratio |\n| --- | ---: | ---: |")
    tool = cost_of(["llvm-spirv", small.bitcode, "-o", os.devnull], 30)
    llc = cost_of(["llc", "-mtriple=spirv64", "-filetype=obj", small.bitcode, "-o", os.devnull], 30)
    minimal = cost_of([program, "write", small.bitcode, "1"], 30, loading(peer))
    show(f"`llvm-spirv` on {small.name}", tool, tool)
    show("`llc` on it", llc, tool)
    show("A minimal program with the Khronos library on it", minimal, tool)


def print_one_function(libclc: Workload, program: Path, ours: Path) -> None:
    print("\n| Of libclc | ms | Speed-up |\n| --- | ---: | ---: |")
    whole = measure(program, ours, "read", libclc.spirv)
    rows = {
        "The whole module": whole,
        f"Opening it, and materializing `{LIBCLC_FUNCTION}`": measure(
            program, ours, "open", libclc.spirv, LIBCLC_FUNCTION
        ),
        f"Choosing `{LIBCLC_FUNCTION}` by name": measure(program, ours, "choose", libclc.spirv, LIBCLC_FUNCTION),
        "Opening its bitcode with LLVM, and materializing the same": measure(
            program, ours, "open-bitcode", libclc.bitcode, LIBCLC_FUNCTION
        ),
    }
    for what, cost in rows.items():
        print(f"| {what} | {cost.milliseconds:.1f} | {whole.milliseconds / cost.milliseconds:.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for required in ("--work", "--kernels", "--ours", "--peer"):
        parser.add_argument(required, type=Path, required=True)
    parser.add_argument("--chart", type=Path, help="where to draw the speed-ups, as SVG")
    options = parser.parse_args()

    program = options.work / "measure"
    workloads = prepare(options.kernels, options.work)
    rows = []
    for job in ("write", "read"):
        for name, bitcode, spirv in workloads:
            file = bitcode if job == "write" else spirv
            ours, peer = (measure(program, which, job, file) for which in (options.ours, options.peer))
            rows.append(Row(job, name, ours, peer, measure(program, options.ours, f"{job}-bitcode", bitcode)))
    print_table(rows)
    print_processes(workloads[0], program, options.peer)
    print_one_function(workloads[-1], program, options.ours)
    if options.chart:
        options.chart.write_text(chart(rows), encoding="utf-8")


if __name__ == "__main__":
    main()
