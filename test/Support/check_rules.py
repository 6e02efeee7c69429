"""check_rules.py SOURCE: checks that each row of ConsumerRules.def is tested and used."""

import re
import sys
from pathlib import Path

source = Path(sys.argv[1])
table = next((source / "lib").rglob("ConsumerRules.def"))
rules = re.findall(r'^CONSUMER_RULE\(\s*(\w+),\s*"(.+)"\)', table.read_text(), re.MULTILINE)
code = "".join(path.read_text() for path in (source / "lib").rglob("*.cpp"))
assert rules
for name, test in rules:
    assert name in (source / "test" / test).read_text(), f"{test} does not name {name}"
    assert f"ConsumerRule::{name}" in code, f"no code asks for {name}"
