"""Lists calls with two arguments that each make an id or an instruction.

C++ leaves their order open, and g++ and clang choose differently. Braces do fix it.
"""

import re
import sys
from pathlib import Path

MAKES = re.compile(
    r"\b(Create[A-Z]\w*|create|emit\w*|compute|share|reserveId|Types\.get|\w*[pP]ointerLike|pointerAs|valueAs"
    r"|\w*[vV]alueOf|argumentsOf|integer|\w*[cC]onstant|string)\((?!\))|(\bF\.|(?<![.\w]))typeOf\((?!R,)"
)
COMMENT_OR_LITERAL = re.compile(r"//.*|\"(\\.|[^\"\\\n])*\"|(?<!\w)'(\\.|[^'\n])'")


def calls_in(code):
    """The position and the arguments of each pair of parentheses."""
    unclosed = []
    for at, character in enumerate(code):
        if character in "({[":
            unclosed.append([at])
        elif character == "," and unclosed:
            unclosed[-1].append(at)
        elif character in ")}]":
            marks = [*unclosed.pop(), at]
            if character == ")":
                yield marks[0], [code[start + 1 : end].strip() for start, end in zip(marks, marks[1:])]


found = []
for path in sorted(Path(sys.argv[1]).glob("lib/[!D]*/**/*.cpp")):
    code = COMMENT_OR_LITERAL.sub("", path.read_text())
    for at, arguments in calls_in(code):
        if sum(not text.startswith("[") and bool(MAKES.search(text)) for text in arguments) > 1:
            line = code.count("\n", 0, at) + 1
            found.append(f"{path}:{line}: the order of these arguments depends on the compiler")
sys.exit("\n".join(found) or 0)
