"""Prints the time that reading a shader takes, beside that of LLVM's bitcode reader on the result."""

from __future__ import annotations

import argparse
import subprocess
from collections.abc import Iterator
from pathlib import Path

SOURCE = Path(__file__).parent / "shaders/quantized.comp"
REPEATS = 300


def own_shaders(work: Path) -> Iterator[Path]:
    """These span the sizes of ggml's shaders, most of which are optimized and have no names."""
    for steps in (4, 16, 32):
        plain, optimized = work / f"{steps} steps.spv", work / f"{steps} steps, optimized.spv"
        compiler = ["glslang", "--quiet", "-V", "--target-env", "vulkan1.2", f"-DSTEPS=STEPS_{steps}"]
        subprocess.run([*compiler, str(SOURCE), "-o", str(plain)], check=True)
        subprocess.run(["spirv-opt", "-O", "--strip-debug", plain, "-o", optimized], check=True)
        yield from (plain, optimized)


def milliseconds(measure: Path, job: str, file: Path) -> float:
    return float(subprocess.check_output([measure, job, file, str(REPEATS)]).split()[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder of the program measure")
    parser.add_argument("shaders", type=Path, nargs="*", help="modules to read in place of our own")
    options = parser.parse_args()

    measure, bitcode = options.work.resolve() / "measure", options.work / "shader.bc"
    print("\n| Shader | KiB | Ours, ms | Bitcode | Ratio |\n| --- | ---: | ---: | ---: | ---: |")
    for shader in options.shaders or own_shaders(options.work):
        subprocess.run(["llvm-spirv", "-r", shader, "-o", bitcode], check=True)
        ours, floor = milliseconds(measure, "read", shader), milliseconds(measure, "read-bitcode", bitcode)
        size = shader.stat().st_size / 1024
        print(f"| {shader.stem} | {size:.0f} | {ours:.2f} | {floor:.2f} | {ours / floor:.1f} |", flush=True)


if __name__ == "__main__":
    main()
