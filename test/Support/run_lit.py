"""run_lit.py LIT SUITE: runs a lit suite, shows its progress, and ends with a count of its tests."""

import json
import re
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

SECONDS_BETWEEN_REPORTS = 10

lit, suite = sys.argv[1:]
results = Path(suite) / "results.json"
results.unlink(missing_ok=True)
command = [sys.executable, "-u", lit, "-v", "--output", results, suite]
shown = time.monotonic()
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, errors="replace") as process:
    # lit's own progress bar needs a terminal, which neither CTest nor CI gives it.
    for line in process.stdout:
        quiet = re.fullmatch(r"(?:PASS|UNSUPPORTED|XFAIL): .* \((\d+) of (\d+)\)\n", line)
        if not quiet:
            print(line, end="", flush=True)
        elif time.monotonic() - shown > SECONDS_BETWEEN_REPORTS or quiet[1] == quiet[2]:
            print(f"{quiet[1]} of {quiet[2]} tests have run", flush=True)
            shown = time.monotonic()
status = process.returncode
if results.exists():
    codes = Counter(test["code"] for test in json.loads(results.read_text())["tests"])
    passed = codes.pop("PASS", 0)
    skipped = sum(codes.pop(code, 0) for code in ("UNSUPPORTED", "SKIPPED", "EXCLUDED", "XFAIL"))
    print(f"{passed} passed, {sum(codes.values())} failed, {skipped} skipped")
sys.exit(status)
