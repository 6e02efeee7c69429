"""Prints each way in which the given tree goes against the layers of docs/architecture.md."""

import re
import sys
from collections import Counter
from pathlib import Path

# Each folder of lib/, and the others that it may include.
BELOW = {
    "SPIRV": set(),
    "IR": set(),
    "Mapping": {"IR", "SPIRV"},
    "Lowering": {"Mapping", "IR", "SPIRV"},
    "SPIRVReader": {"Mapping", "IR", "SPIRV"},
    "SPIRVWriter": {"Lowering", "Mapping", "IR", "SPIRV"},
    "DirectX": {"Interfaces", "Lowering", "Mapping", "IR", "SPIRV"},
    "Interfaces": {"SPIRVReader", "SPIRVWriter", "Lowering", "Mapping", "IR", "SPIRV"},
}
LAYER = f"({'|'.join(BELOW)})/"
LLVM_IR = r"llvm/(IR|Analysis|Transforms|Bitcode|AsmParser|Passes|CodeGen|Target)/|LLVMSPIRVLib\.h"

# A pattern for files, and one for what they must not include. Every row that matches applies.
FORBIDDEN = [
    *((f"lib/{layer}/", f"(?!({'|'.join({layer, *below})})/){LAYER}") for layer, below in BELOW.items()),
    ("include/|tools/llvm-spirv/|examples/", LAYER),
    ("lib/SPIRV/", LLVM_IR),
    ("lib/IR/", r"(LLVM)?SPIRV"),
    (r"lib/SPIRVReader/(?!OpenCL/|Reader\.cpp)", "SPIRVReader/OpenCL/"),
    (r"lib/SPIRVReader/(?!Vulkan/|Reader\.cpp)", "SPIRVReader/Vulkan/"),
    (r"lib/SPIRVWriter/(?!OpenCL/|Writer\.cpp)", "SPIRVWriter/OpenCL/"),
    (r"lib/SPIRVWriter/(?!Vulkan/|Writer\.cpp)", "SPIRVWriter/Vulkan/"),
    ("lib/(?!DirectX/)", "mlir/"),
    # The parser of options uses only the function that splits a line into words.
    (r"lib/(?!DirectX/|Interfaces/Command/Parser\.cpp)", r"llvm/Support/CommandLine\.h"),
    ("", r"\.\./"),
]
# Lowering must not see these, even through another header. Every header of the model's entries includes one.
MODEL = r"SPIRV/(Module|Inst)\.h"

# A text, and a pattern for the only files of lib/ that may hold it.
CONFINED = [
    ("LLVM_VERSION_MAJOR", r"lib/IR/LLVMCompat\.h"),
    ('"__spirv_', "lib/Mapping/Calls/"),
]
MOST_SOURCES_IN_FOLDER = 25


def reached(headers, includes):
    pending, seen = list(headers), set(headers)
    while pending:
        new = set(includes.get(f"lib/{pending.pop()}", ())) - seen
        seen |= new
        pending += new
    return seen


def violations(root):
    texts = {
        file.relative_to(root).as_posix(): file.read_text(encoding="utf-8")
        for folder in ("include", "lib", "tools", "examples")
        for file in sorted((root / folder).rglob("*"))
        if file.suffix in (".h", ".cpp", ".c", ".inc", ".def")
    }
    includes = {name: re.findall(r'(?m)^\s*#\s*include\s*["<]([^">]+)', text) for name, text in texts.items()}
    for name, headers in includes.items():
        for header in headers:
            if any(re.match(where, name) and re.match(what, header) for where, what in FORBIDDEN):
                yield f"{name} must not include {header}"
            elif name.startswith("lib/Lowering/") and not header.startswith("Lowering/"):
                if any(re.match(MODEL, seen) for seen in reached([header], includes)):
                    yield f"{name} must not see the model through {header}"
        if name.startswith("lib/"):
            if name.count("/") > 1 and not re.match(f"lib/{LAYER}", name):
                yield f"{name} is in no layer"
            for text, where in CONFINED:
                if text in texts[name] and not re.match(where, name):
                    yield f"{name} must not hold {text}"
    for folder, count in Counter(Path(name).parent.as_posix() for name in texts if name.endswith(".cpp")).items():
        if count > MOST_SOURCES_IN_FOLDER:
            yield f"{folder} has {count} .cpp files"


if __name__ == "__main__":
    sys.exit("\n".join(violations(Path(sys.argv[1]))) or 0)
