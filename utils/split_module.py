"""Splits a module of Clang's textual IR, at random, into modules that link to the same program."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

NAME = r"@[\w.$]+"
LOCAL = r"\b(?:internal|private) "
SYMBOL = re.compile(rf"(?ms)^define [^\n]*?({NAME})\(.*?^}}\n|^declare [^\n]*?({NAME})\([^\n]*\n|^({NAME}) = [^\n]*\n")
CONSTRUCTOR = re.compile(rf"{{ i32, ptr, ptr[^}}]*}} {{ i32 \d+, ptr ({NAME}), [^}}]*}}")


@dataclass
class Symbol:
    text: str

    @property
    def head(self) -> str:
        return self.text.partition("\n")[0]

    @property
    def is_function(self) -> bool:
        return not self.text.startswith("@")

    @property
    def is_local(self) -> bool:
        return bool(re.match(rf"(?:define|{NAME} =) {LOCAL}", self.text))

    @property
    def is_shared(self) -> bool:
        """Whether each module that uses it has a copy, as after including a header."""
        return bool(re.search(r"^declare | = external |\blinkonce_odr\b|\bcomdat\b", self.head))

    def comdat(self, name: str) -> str | None:
        found = re.search(r"\bcomdat\b(?:\(\$([\w.$]+)\))?", self.head)
        return (found[1] or name[1:]) if found else None

    def exported(self) -> str:
        return re.sub(LOCAL, "", self.text, count=1) if self.is_local else self.text

    def stand_in(self, name: str, is_weak: bool) -> str:
        """A declaration, or a weak definition that must lose. A variable gets another type."""
        if not self.is_function:
            space = "".join(re.findall(r"addrspace\(\d\) ", re.split(r"\b(?:global|constant) ", self.head)[0]))
            return f"{name} = weak {space}global i8 1\n" if is_weak else f"{name} = external {space}global i8\n"
        head = re.sub(r"^define (?:internal |private )?(?:dso_local )?|(?: !\w+ !\d+)* {$", "", self.head)
        return f"define weak {head} {{\n  unreachable\n}}\n" if is_weak else f"declare {head}\n"


class Program:
    def __init__(self, text: str) -> None:
        self.symbols = {found[1] or found[2] or found[3]: Symbol(found[0]) for found in SYMBOL.finditer(text)}
        self.rest = SYMBOL.sub("", text)
        table = self.symbols.pop("@llvm.global_ctors", Symbol(""))
        self.constructors = [(found[1], found[0]) for found in CONSTRUCTOR.finditer(table.text)]
        self.needs = {name: self.needs_of(name) for name in self.symbols}

    def needs_of(self, name: str) -> list[str]:
        symbol = self.symbols[name]
        used = [other for other in re.findall(NAME, symbol.text) if other in self.symbols]
        if group := symbol.comdat(name):
            used += [other for other, member in self.symbols.items() if member.comdat(other) == group]
        return used

    def closure(self, own: list[str]) -> tuple[set[str], set[str]]:
        """What a module defines, and what it imports."""
        defined, imported, pending = set(own), set[str](), list(own)
        while pending:
            for name in self.needs[pending.pop()]:
                if name not in defined and self.symbols[name].is_shared:
                    defined.add(name)
                    pending.append(name)
                elif name not in defined:
                    imported.add(name)
        return defined, imported

    def split(self, random: Random, count: int) -> Iterator[str]:
        owners = {name: random.randrange(count) for name in self.symbols}
        parts = [self.closure([name for name in owners if owners[name] == at]) for at in range(count)]
        wanted = set[str]().union(*(imported for _, imported in parts))
        for defined, imported in parts:
            yield self.module(random, defined, imported, wanted)

    def module(self, random: Random, defined: set[str], imported: set[str], wanted: set[str]) -> str:
        pieces, renamed = [], dict[str, str]()
        for name, symbol in self.symbols.items():
            if name in imported:
                pieces.append(symbol.stand_in(name, is_weak=random.random() < 0.2))
            elif name in defined and name in wanted:
                pieces.append(symbol.exported())
            elif name in defined:
                pieces.append(symbol.text)
                # Every module has local symbols of the same names.
                if symbol.is_local and not symbol.is_shared:
                    renamed[name] = f"@local{len(renamed)}"
        if rows := [row for name, row in self.constructors if name in defined]:
            row_type = rows[0].partition("}")[0] + "}"
            pieces.append(f"@llvm.global_ctors = appending global [{len(rows)} x {row_type}] [{', '.join(rows)}]\n")
        return self.rest + re.sub(NAME, lambda name: renamed.get(name[0], name[0]), "".join(pieces))
