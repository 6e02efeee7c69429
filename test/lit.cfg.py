"""The lit suite. README.md, beside this file, describes its substitutions."""

import os
import shlex
import shutil
import sys
from pathlib import Path

tests = Path(__file__).parent
source = tests.parent
build = Path(config.build_dir)

config.name = "SPIRV-Bridge"
sys.path.insert(0, str(tests / "Support"))
sys.dont_write_bytecode = True
from consumers import ShTestOnConsumers  # noqa: E402

uses_consumers = lit_config.params.get("consumers") != "off"
if uses_consumers and not (
    shutil.which("llvm-spirv-15") and shutil.which("ocloc") and Path("/etc/OpenCL/vendors/rusticl.icd").exists()
):
    lit_config.warning("llvm-spirv-15, ocloc or rusticl is missing, so no module is given to other consumers")
    uses_consumers = False
config.test_format = ShTestOnConsumers(uses_consumers, lit_config.params.get("runtime", "pocl"))
config.test_source_root = str(tests)
config.test_exec_root = str(build / "test")
config.suffixes = [".ll", ".cl", ".clcpp", ".hip", ".spvasm", ".spt", ".test"]
config.excludes = ["Inputs", "Support"]

if config.directx:
    config.available_features.add("directx")
else:
    config.excludes += ["DirectX", "dx-translate"]
if shutil.which("dpkg-shlibdeps") and config.llvm_bin_dir.startswith("/usr/"):
    config.available_features.add("dpkg")
if config.sanitizers:
    config.available_features.add("sanitizers")
config.available_features.update(f"llvm-{major}+" for major in range(19, config.llvm_major + 1))

if not Path(config.spirv_val).is_file():
    lit_config.fatal("The tests need SPIRV-Tools. Run scripts/test, or set SPIRV_BRIDGE_SPIRV_VAL.")
# Some packages of LLVM lack FileCheck, which is then taken from beside lit.
folders = [build / "bin", config.llvm_bin_dir, Path(config.lit_path).parent, Path(config.spirv_val).parent]
folders.append(Path(config.vulkan_prefix) / "bin")
config.environment["REAL_SPIRV_VAL"] = config.spirv_val
config.environment["PATH"] = os.pathsep.join(map(str, [tests / "Support/bin", *folders, os.environ["PATH"]]))
config.environment["POCL_CACHE_DIR"] = str(build / "test" / "pocl-cache")
# utils/vulkan_host takes its driver from here.
config.environment["VULKAN_PREFIX"] = lit_config.params.get("vulkan", config.vulkan_prefix)
config.environment["PYTHONPATH"] = str(source / "utils")
# Clients are built as the library was.
config.environment["CC"], config.environment["CXX"] = config.compilers
config.environment["CFLAGS"] = config.environment["CXXFLAGS"] = config.compile_flags
config.environment["LDFLAGS"] = config.link_flags
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"


def command(*words):
    return shlex.join(map(str, words))


config.substitutions += [
    ("%write", command("bash", tests / "Support/write") + " %t.spv"),
    ("%vulkan", command("bash", tests / "Support/vulkan") + " %t.spv"),
    ("%read", command("bash", tests / "Support/read") + " %t.read.spv"),
    ("%roundtrip", command("bash", tests / "Support/roundtrip") + " %t.spv"),
    ("%opencl", command("bash", tests / "Support/opencl")),
    ("%freestanding", command("bash", tests / "Support/freestanding")),
    ("%execute", command(sys.executable, tests / "Support/execute.py", config.pocl_prefix)),
    ("%agree", command(sys.executable, tests / "Lowering/Inputs/edge_values.py")),
    ("%status", command("bash", tests / "Support/status")),
    ("%python", command(sys.executable)),
    ("%{cmake}", command(config.cmake)),
    ("%{llvm-major}", str(config.llvm_major)),
    ("%{source}", command(source)),
    ("%{build}", command(build)),
    ("%{pocl}", command(config.pocl_prefix)),
    ("%{vulkan}", command(config.vulkan_prefix)),
]
