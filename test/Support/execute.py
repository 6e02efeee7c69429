"""execute.py POCL MODULE ARGUMENT...: runs a kernel on PoCL and, if that device suits it, on rusticl.

It prints PoCL's result. Where rusticl gives another, the test runs once more, and is shown that one.
A shader runs on Vulkan instead.
"""

import os
import subprocess
import sys
from pathlib import Path

from spirv_summary import summarize

UTILS = Path(__file__).parents[2] / "utils"
# Addresses, Linkage, Kernel, Vector16, Float16Buffer, Int64, ImageBasic, LiteralSampler, Int16 and Int8.
RUSTICL_CAPABILITIES = {4, 5, 6, 7, 8, 11, 13, 20, 22, 39}

pocl, path, *arguments = sys.argv[1:]
module = sys.stdin.buffer.read() if path == "-" else Path(path).read_bytes()


def run(runtime):
    command = ["timeout", "120", sys.executable, UTILS / "run_kernel.py", "--runtime", runtime, "-", *arguments]
    return subprocess.run(command, input=module, capture_output=True, check=False)


def suits_rusticl():
    summary = summarize(module)
    return (
        summary.is_core
        and summary.capabilities <= RUSTICL_CAPABILITIES
        and summary.sets <= {"OpenCL.std"}
        and not summary.has_global_variable
    )


if summarize(module).is_shader:
    command = ["timeout", "120", sys.executable, UTILS / "run_vulkan.py", "-", *arguments]
    sys.exit(subprocess.run(command, input=module, check=False).returncode)

role = os.environ["RUSTICL"] if suits_rusticl() else "off"
shown = run("rusticl" if role == "show" else pocl)
if role == "compare":
    other = run("rusticl")
    if (other.returncode, other.stdout) != (shown.returncode, shown.stdout):
        Path(os.environ["CONSUMER_FOLDER"], "differs").touch()
sys.stdout.buffer.write(shown.stdout)
sys.stderr.buffer.write(shown.stderr)
sys.exit(shown.returncode)
