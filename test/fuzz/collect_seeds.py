"""collect_seeds.py LLVM_SPIRV OUTPUT FOLDER...: makes each fuzzer's seeds from the modules in folders."""

import hashlib
import re
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "Support"))
from spirv_summary import summarize  # noqa: E402

LARGEST_SEED = 12_000
BUILTIN_NAME = re.compile(rb"^declare [^@\n]*@(_Z\w+|__\w+)", re.MULTILINE)
COMMENT = re.compile(rb"^\s*;.*\n", re.MULTILINE)


def main(tool, output, *folders):
    def keep(fuzzer, data):
        if 0 < len(data) <= LARGEST_SEED:
            folder = Path(output, fuzzer)
            folder.mkdir(parents=True, exist_ok=True)
            (folder / hashlib.sha1(data).hexdigest()).write_bytes(data)

    def keep_ir(text):
        keep("writer", COMMENT.sub(b"", text))
        for name in BUILTIN_NAME.findall(text):
            keep("names", b"\0\0" + name)

    def convert(path, *flags):
        return subprocess.run([tool, *flags, path, "-o", "-"], capture_output=True).stdout

    for folder in map(Path, folders):
        for path in folder.rglob("*.ll"):
            keep_ir(path.read_bytes())
        for path in [*folder.rglob("*.dxbc"), *folder.glob("DirectX/**/*.bin")]:
            keep("dxbc", path.read_bytes())
        for path in folder.rglob("*.spv"):
            if path.is_file() and path.stat().st_size <= LARGEST_SEED:
                keep("reader", path.read_bytes())
                if (summary := summarize(path.read_bytes())) and summary.is_shader:
                    keep("shaders", path.read_bytes())
                keep("text", convert(path, "-to-text"))
                keep_ir(convert(path, "-r", "-S", "--spirv-target-env=CL2.0"))


if __name__ == "__main__":
    main(*sys.argv[1:])
