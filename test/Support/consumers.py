"""A lit format that also gives the modules that a test writes to consumers that are not ours."""

import re
import subprocess
import tempfile
from pathlib import Path

import lit.formats
import lit.Test
from spirv_summary import summarize

DEVICE_ENQUEUE = 19
FAULT = re.compile(r"CONSUMER-FAULT: (khronos-15|intel-gpu|rusticl|lavapipe): \S")
RUNTIMES = {"lavapipe", "rusticl"}


def commands_for(summary, module):
    if not (summary and summary.is_ours and summary.is_core) or summary.is_shader:
        return {}
    commands = {"khronos-15": ["llvm-spirv-15", "-r", module, "-o", "back.bc"]}
    if DEVICE_ENQUEUE in summary.capabilities:
        commands["khronos-15"].append("--spirv-target-env=CL2.0")
    # The compiler needs whole programs, and its device has 64-bit pointers.
    if summary.has_kernel and not summary.needs_linking and not summary.is_32_bit:
        commands["intel-gpu"] = ["ocloc", "compile", "-spirv_input", "-file", module, "-device", "skl"]
    return commands


def failures(folder, excused, environment):
    for binary, module in {module.read_bytes(): module for module in sorted(folder.glob("*.spv"))}.items():
        for consumer, command in commands_for(summarize(binary), module).items():
            if consumer in excused:
                continue
            done = subprocess.run(
                ["timeout", "300", *command], cwd=folder, env=environment, capture_output=True, check=False
            )
            if done.returncode:
                message = (done.stderr + done.stdout).decode(errors="replace")[:1000]
                yield binary, f"{consumer} fails with status {done.returncode}:\n{message}"


class ShTestOnConsumers(lit.formats.ShTest):
    def __init__(self, uses_consumers, first_runtime):
        super().__init__()
        self.uses_consumers, self.first_runtime = uses_consumers, first_runtime

    def execute(self, test, lit_config):
        excused = set(FAULT.findall(Path(test.getSourcePath()).read_text(errors="replace")))
        environment = test.config.environment
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            environment["CONSUMER_FOLDER"] = scratch
            environment["SHOWN_RUNTIME"] = "pocl" if self.first_runtime in excused else self.first_runtime
            environment["COMPARED_RUNTIMES"] = " ".join(RUNTIMES - excused) if self.uses_consumers else ""
            result = super().execute(test, lit_config)
            if result.code != lit.Test.PASS or not self.uses_consumers:
                return result
            environment["COMPARED_RUNTIMES"] = ""
            for mark in sorted(folder.glob("*.differs")):
                if result.code == lit.Test.PASS:
                    environment["SHOWN_RUNTIME"] = mark.stem
                    result = super().execute(test, lit_config)
                    result.output = f"{mark.stem} fails, where PoCL passes:\n{result.output}"
            if result.code == lit.Test.PASS:
                result.output = ""
            for number, (binary, message) in enumerate(failures(folder, excused, environment)):
                kept = Path(f"{test.getExecPath()}.{number}.spv")
                kept.write_bytes(binary)
                result = lit.Test.Result(lit.Test.FAIL, f"{result.output}\nOn {kept}, {message}")
            return result
