"""execute.py POCL MODULE ARGUMENT...: runs a kernel on PoCL, and on each other runtime that suits it.

It prints PoCL's result. Where another runtime gives a different one, the test runs once more, and is shown that.
A shader runs on Vulkan alone.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

from spirv_summary import summarize

UTILS = Path(__file__).parents[2] / "utils"
# Addresses, Linkage, Kernel, Vector16, Float16Buffer, Int64, ImageBasic, LiteralSampler, Int16 and Int8.
RUSTICL_CAPABILITIES = {4, 5, 6, 7, 8, 11, 13, 20, 22, 39}
OPENCL_FLAGS = ("--spirv-device", "--spirv-max-version")

pocl, path, *arguments = sys.argv[1:]
module = sys.stdin.buffer.read() if path == "-" else Path(path).read_bytes()
summary = summarize(module)
folder = Path(os.environ["CONSUMER_FOLDER"])


def call(*command, stdin=None):
    return subprocess.run(["timeout", "120", *command], input=stdin, capture_output=True, check=False)


def on_opencl(runtime):
    return call(sys.executable, UTILS / "run_kernel.py", "--runtime", runtime, "-", *arguments, stdin=module)


def on_vulkan(shader):
    return call(sys.executable, UTILS / "run_vulkan.py", "-", *arguments, stdin=shader)


def as_shader():
    """Writes for Vulkan the IR that %write has kept. A module that was made otherwise goes through the linker."""
    stem = folder / hashlib.sha1(module).hexdigest()
    source, flags, shader = (stem.with_suffix(suffix) for suffix in (".ir", ".flags", ".shader"))
    if not shader.exists():
        if flags.exists():
            options = [flag for flag in flags.read_text().split("\0") if flag and not flag.startswith(OPENCL_FLAGS)]
        else:
            source.write_bytes(module)
            options = ["--link"]
        written = call("llvm-spirv", source, *options, "--spirv-target=vulkan1.2", "--validate", "-o", shader)
        if written.returncode:
            return written
    return on_vulkan(shader.read_bytes())


others = {}
if not summary.is_32_bit:
    others["lavapipe"] = as_shader
if (
    summary.is_core
    and summary.capabilities <= RUSTICL_CAPABILITIES
    and summary.sets <= {"OpenCL.std"}
    and not summary.has_global_variable
):
    others["rusticl"] = lambda: on_opencl("rusticl")

if summary.is_shader:
    shown = on_vulkan(module)
elif os.environ["SHOWN_RUNTIME"] in others:
    shown = others[os.environ["SHOWN_RUNTIME"]]()
else:
    shown = on_opencl(pocl)
    for name in others.keys() & os.environ["COMPARED_RUNTIMES"].split():
        other = others[name]()
        if (other.returncode, other.stdout) != (shown.returncode, shown.stdout):
            (folder / f"{name}.differs").touch()
sys.stdout.buffer.write(shown.stdout)
sys.stderr.buffer.write(shown.stderr)
sys.exit(shown.returncode)
