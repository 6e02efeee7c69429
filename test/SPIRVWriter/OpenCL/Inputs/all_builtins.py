"""Takes every overload in clang's opencl-c.h through the writer and the reader.

all_builtins.py SCRATCH TRIPLE STANDARD TARGET_ENV [CLANG FLAG...]
"""

import re
import subprocess
import sys
from pathlib import Path

# SPIR-V has no instructions for these, so they stay imports.
VENDOR = re.compile(r"_Z\d+(amd|arm)_")
# Consumers know the first with a signed operand, and the header lets only the _ui form of the
# second write to a read-only image.
# The barrier has a scope for CL1.2 too, as sub_group_barrier(flags) orders memory for the work-group.
KNOWN = re.compile(r"_Z\d+intel_(convert_as_bfloat16|sub_group_block_write\d+ocl_image2d_ro)|llvm\.|_Z17sub_group_barrier")
DEFINITION = re.compile(r"^define \S+ spir_func (.*?) @(_Z\w+)\((.*)\) #\d+ \{$", re.MULTILINE)


def run(*command, text=None):
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout


def compile_prototypes(triple, standard, flags):
    """Gives each prototype a body, so that clang prints its mangled name and its types."""
    clang = ["clang", f"--target={triple}", f"-cl-std={standard}", "-cl-no-stdinc", "-w", *flags]
    header = run(*clang, "-E", "-P", "-x", "cl", "-", text="#include <opencl-c.h>")
    # These repeat the overloads for atomic_ulong.
    header = re.sub(r".*atomic_uintptr_t \*, uintptr_t.*;", "", header)
    source = re.sub(r"(overloadable\)\)[^;]*\))\s*;", r"\1 {}", header)
    return run(*clang, "-O0", "-S", "-emit-llvm", "-x", "cl", "-", "-o", "-", text=source)


def call_each(preamble, definitions):
    lines = [*preamble]
    for index, (result, name, parameters) in enumerate(definitions):
        arguments = re.sub(r"%\d+$", "4", parameters) if "clustered" in name else parameters
        value = "" if result == "void" else f"%r{index}"
        bare = re.sub(r"\b(zeroext|signext|noundef) ", "", result)
        lines += [
            f"declare spir_func {result} @{name}({parameters})",
            f"define spir_func {result} @calls{index}({parameters}) {{",
            f"  {value and value + ' ='} call spir_func {result} @{name}({arguments})",
            f"  ret {bare} {value}",
            "}",
        ]
    return "\n".join(lines)


def report(title, names):
    if names:
        sys.exit(f"{len(names)} {title}:\n" + "\n".join(sorted(names)[:40]))


def can_validate(name, parameters):
    """spirv-val knows neither the types of AVC motion estimation nor writes to a mipmap level."""
    writes_level = "write_image" in name and parameters.count("%") == 4
    return "_avc_" not in name and not writes_level


def round_trip(stem, module, environment, validate):
    """Returns the names of the functions that the module declares when it is read back."""
    binary = f"{stem}.spv"
    Path(f"{stem}.ll").write_text(module)
    run("llvm-spirv", f"{stem}.ll", "--spirv-ext=+all", "-o", binary)
    if validate:
        run("spirv-val", binary)
    imports = re.findall(r'"(_Z\w+)" Import', run("spirv-dis", "--raw-id", binary))
    report("builtins stay imports", [name for name in imports if not VENDOR.match(name)])
    back = run("llvm-spirv", "-r", "-S", f"--spirv-target-env={environment}", binary, "-o", "-")
    return set(re.findall(r"^declare .*?@([\w.]+)\(", back, re.MULTILINE))


def main():
    scratch, triple, standard, environment, *flags = sys.argv[1:]
    module = compile_prototypes(triple, standard, flags)
    preamble = re.findall(r"^(?:target |%\S+ = type ).*", module, re.MULTILINE)
    definitions = DEFINITION.findall(module)
    assert len(definitions) > 7000, len(definitions)

    declared = set()
    for validate in (True, False):
        some = [entry for entry in definitions if can_validate(*entry[1:]) == validate]
        stem = scratch if validate else f"{scratch}.unchecked"
        declared |= round_trip(stem, call_each(preamble, some), environment, validate)

    assert len(declared) > 3000, len(declared)
    declared -= {name for _, name, _ in definitions}
    report("functions read back are not in the header", [n for n in declared if not KNOWN.match(n)])


main()
