"""Runs random kernels under lli before and after `llvm-spirv -s`, and compares the bytes that they store.

Each kernel must also translate to valid SPIR-V. For a long run, with the build's bin on PATH:

    differential.py --seeds 1000 --keep /tmp/failures
"""

import argparse
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

from random_kernels import BUFFER, Kernel

FILLER = "?"
# The newest lli is the oracle for every LLVM, as older ones cannot compile some intrinsics.
LLI = shutil.which("lli-22") or "lli"


def run(*command, stdin=b""):
    return subprocess.run(command, input=stdin, stdout=subprocess.PIPE, check=True).stdout


def host_layout():
    """lli runs only this layout. For legal types it is the same as a device's."""
    empty = run("clang", "-S", "-emit-llvm", "-xc", "-", "-o", "-").decode()
    return re.search(r"target datalayout = .*", empty).group()


# GCC's run time has this only since release 13.
ROUND_TO_BFLOAT = """
    define bfloat @__truncsfbf2(float %x) {
      %bits = bitcast float %x to i32
      %high = lshr i32 %bits, 16
      %odd = and i32 %high, 1
      %bias = add i32 %odd, u0x7FFF
      %biased = add i32 %bits, %bias
      %rounded = lshr i32 %biased, 16
      %quiet = or i32 %high, u0x40
      %nan = fcmp uno float %x, %x
      %chosen = select i1 %nan, i32 %quiet, i32 %rounded
      %short = trunc i32 %chosen to i16
      %r = bitcast i16 %short to bfloat
      ret bfloat %r
    }"""


def run_on_host(module, kernel):
    module = re.sub(r"target triple = .*|\bspir_(func|kernel)\b", "", module)
    data = "".join(f"\\{byte:02x}" for byte in kernel.input)
    size = kernel.output_size
    main = f"""
        @in = addrspace(1) global [{len(kernel.input)} x i8] c"{data}"
        @out = addrspace(1) global [{size} x i8] c"{FILLER * size}"
        declare i64 @write(i32, {BUFFER}, i64)
        define i32 @main() {{
          call void @test({BUFFER} @out, {BUFFER} @in)
          call i64 @write(i32 1, {BUFFER} @out, i64 {size})
          ret i32 0
        }}"""
    if "bfloat" in module:
        main += ROUND_TO_BFLOAT
    # With a triple, lli leaves this processor's features aside, so every machine runs the same code.
    return run(LLI, "-O0", f"-mtriple={platform.machine()}-linux-gnu", stdin=(module + main).encode())


def run_on_device(binary, kernel, runner):
    data = ",".join(map(str, kernel.input))
    arguments = [f"u8[{kernel.output_size}]={ord(FILLER)}", f"u8[]={data}"]
    output = run(*runner, "-", "test", *arguments, stdin=binary).splitlines()[0]
    return bytes(map(int, output.split()[1:]))


def first_fault(module, kernel, runner):
    try:
        binary = run("llvm-spirv", stdin=module.encode())
        run("spirv-val", "-", stdin=binary)
        before = run_on_host(module, kernel)
        if runner:
            after = run_on_device(binary, kernel, runner)
        else:
            after = run_on_host(run("llvm-spirv", "-s", "-S", stdin=module.encode()).decode(), kernel)
    except subprocess.CalledProcessError as failure:
        return f"{failure.cmd[0]} failed with status {failure.returncode}"
    if len(before) != kernel.output_size:
        return "the kernel's output is missing"
    start = 0
    for text, end in kernel.cases:
        if before[start:end] != after[start:end]:
            return f"{text}\nbefore: {before[start:end].hex()}\nafter:  {after[start:end].hex()}"
        start = end
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--seeds", type=int, default=4, help="how many kernels")
    parser.add_argument("--cases", type=int, default=40, help="expressions in each kernel")
    parser.add_argument("--optimize", action="store_true", help="run opt -O3 first, which brings in intrinsics")
    parser.add_argument("--keep", type=Path, help="a folder for the kernels that fail")
    parser.add_argument("--device", nargs=argparse.REMAINDER, help="a kernel runner, in place of the second lli")
    options = parser.parse_args()
    layout = host_layout()
    failed = 0
    for seed in range(options.first, options.first + options.seeds):
        kernel = Kernel(seed, options.cases)
        module = f"{layout}\n{kernel.text()}"
        if options.optimize:
            module = run("opt", "-O3", "-S", stdin=module.encode()).decode()
        module = 'target triple = "spir64-unknown-unknown"\n' + module
        if fault := first_fault(module, kernel, options.device):
            failed += 1
            print(f"seed {seed}: {fault}", flush=True)
            if options.keep:
                options.keep.mkdir(parents=True, exist_ok=True)
                (options.keep / f"{seed}.ll").write_text(module)
    print(f"{options.seeds - failed} agree, {failed} differ")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
