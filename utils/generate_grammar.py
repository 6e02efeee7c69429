#!/usr/bin/env python3
"""Turns the SPIRV-Headers grammar and our overlays into C++ enums and tables.

Opcodes and extended instructions are treated as enumerants of kinds of their own, so one
table of tokens describes everything. Tables refer to each other by index, never by pointer,
so they need no relocation at load time.
"""

from __future__ import annotations

import argparse
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

Json = dict[str, Any]

QUANTIFIERS = {"": "One", "?": "Optional", "*": "Variadic"}
NEVER_CORE = 0xFF
ENUM_CATEGORIES = ("ValueEnum", "BitEnum")
EXTENDED_GRAMMARS = {
    "OpenCLStd": "opencl.std.100",
    "GLSLStd": "glsl.std.450",
    "ReflectionOp": "nonsemantic.clspvreflection",
}
DEBUG_GRAMMARS = ("nonsemantic.shader.debuginfo.100", "opencl.debuginfo.100")


@dataclass
class Kind:
    category: str
    bases: list[str] = field(default_factory=list)
    tokens: dict[int, Json] = field(default_factory=dict)

    def add(self, entries: Iterable[Json]) -> None:
        """Adds tokens. For a number that is known, the given keys replace the old ones."""
        for entry in entries:
            number = int(str(entry["opcode"] if "opcode" in entry else entry["value"]), 0)
            self.tokens[number] = self.tokens.get(number, {}) | entry


def load(path: Path) -> Json:
    grammar: Json = json.loads(path.read_text(encoding="utf-8"))
    return grammar


def load_kinds(headers: Path, overlays: Sequence[Json]) -> dict[str, Kind]:
    kinds = {name: Kind("ValueEnum") for name in ("Op", *EXTENDED_GRAMMARS, "DebugOp")}
    for kind, name in EXTENDED_GRAMMARS.items():
        kinds[kind].add(load(headers / f"extinst.{name}.grammar.json")["instructions"])
    for name in DEBUG_GRAMMARS:
        # The flavours share numbers and names, but not operands.
        instructions = load(headers / f"extinst.{name}.grammar.json")["instructions"]
        kinds["DebugOp"].add({"opcode": i["opcode"], "opname": i["opname"]} for i in instructions)
    for grammar in (load(headers / "spirv.core.grammar.json"), *overlays):
        kinds["Op"].add(grammar.get("instructions", []))
        for entry in grammar.get("operand_kinds", []):
            if entry["kind"] not in kinds:
                kinds[entry["kind"]] = Kind(entry["category"], entry.get("bases", []))
            kinds[entry["kind"]].add(entry.get("enumerants", []))
    return kinds


def spellings(kind: str, token: Json) -> list[str]:
    """All names of a token. The first is the one that other translators print."""
    names = [token.get("opname") or token["enumerant"], *token.get("aliases", [])]
    if kind == "Op":
        names = [name.removeprefix("Op") for name in names]
    older = names[0].removesuffix("ALTERA") + ("INTEL" if names[0].endswith("ALTERA") else "KHR")
    return sorted(names, key=lambda name: name != older)


def identifier(kind: str, name: str) -> str:
    if kind == "OpenCLStd":
        return name.title().replace("_", "")
    return kind + name if name[0].isdigit() else name


def instruction_class(token: Json) -> str:
    return re.sub(r"[^A-Za-z]", "", token.get("class", "Reserved").title())


def enums(kinds: dict[str, Kind]) -> Iterator[str]:
    yield f"enum class OperandKind : uint8_t {{ {', '.join(kinds)} }};"
    classes = sorted({instruction_class(token) for token in kinds["Op"].tokens.values()})
    yield f"enum class InstClass : uint8_t {{ {', '.join(classes)} }};"
    for name, kind in kinds.items():
        rows = "".join(
            f"  {identifier(name, spelling)} = {number}u,\n"
            for number, token in sorted(kind.tokens.items())
            for spelling in spellings(name, token)
        )
        if kind.category == "BitEnum":
            yield f"struct {name} {{ enum Bit : Word {{\n{rows}}}; }};"
            yield f"constexpr OperandKind kindOf({name}::Bit) {{ return OperandKind::{name}; }}"
        elif kind.category == "ValueEnum":
            yield f"enum class {name} : {'uint16_t' if name == 'Op' else 'Word'} {{\n{rows}}};"
            yield f"constexpr OperandKind kindOf({name}) {{ return OperandKind::{name}; }}"


class Pool:
    """A C++ array in which equal runs of rows are stored once."""

    def __init__(self, declaration: str) -> None:
        self.declaration = declaration
        self.rows: list[str] = []
        self.starts: dict[tuple[str, ...], int] = {}

    def slice(self, rows: Iterable[str]) -> str:
        run = tuple(rows)
        if run not in self.starts:
            self.starts[run] = len(self.rows)
            self.rows += run
        return f"{{{self.starts[run]}, {len(run)}}}"

    def __str__(self) -> str:
        return f"constexpr {self.declaration}[] = {{\n" + ",\n".join(self.rows) + "};"


class Tables:
    def __init__(self, kinds: dict[str, Kind], extensions: Sequence[str]) -> None:
        self.kinds = kinds
        self.known_extensions = extensions
        self.characters = Pool("char Characters")
        self.operands = Pool("OperandSpec OperandSpecs")
        self.capabilities = Pool("Capability CapabilityLists")
        self.extensions = Pool("ExtensionID ExtensionLists")
        self.tokens = Pool("Token Tokens")
        self.names = Pool("TokenName TokenNames")
        self.kind_rows = Pool("KindInfo Kinds")
        for name, kind in kinds.items():
            self.add_kind(name, kind)

    def text(self, text: str) -> str:
        return self.characters.slice(f"'{character}'" for character in text)

    def operand_specs(self, operands: Iterable[Json]) -> str:
        return self.operands.slice(
            f"{{OperandKind::{o['kind']}, Quantifier::{QUANTIFIERS[o.get('quantifier', '')]}}}"
            for o in operands
        )

    def token_row(self, kind: str, number: int, token: Json) -> str:
        operands = token.get("operands") or token.get("parameters", [])
        kinds = [operand["kind"] for operand in operands]
        extensions = token.get("extensions", [])
        version = token.get("version", "None" if extensions else "1.0")
        if not extensions and not token.get("capabilities") and version == "None":
            version = "1.0"  # Nothing enables it but the instruction that it is an operand of.
        fields = [
            f"{number}u",
            self.text(spellings(kind, token)[0]),
            self.operand_specs(o for o in operands if not o["kind"].startswith("IdResult")),
            self.capabilities.slice(f"Capability::{c}" for c in token.get("capabilities", [])),
            self.extensions.slice(
                f"ExtensionID::{name}"
                for name in self.known_extensions
                if name in extensions or name.replace("_INTEL_", "_ALTERA_") in extensions
            ),
            self.text(token.get("call", "")),
            NEVER_CORE if version == "None" else version[-1],
            token["lastVersion"][-1] if "lastVersion" in token else NEVER_CORE,
            f"InstClass::{instruction_class(token)}",
            "IdResultType" in kinds,
            "IdResult" in kinds,
            any(self.kinds[k].category in ENUM_CATEGORIES for k in kinds),
        ]
        shown = (str(f).lower() if isinstance(f, bool) else str(f) for f in fields)
        return f"{{{', '.join(shown)}}} /* {kind} */"

    def add_kind(self, name: str, kind: Kind) -> None:
        tokens = sorted(kind.tokens.items())
        names = sorted(
            (spelling, len(self.tokens.rows) + index)
            for index, (_, token) in enumerate(tokens)
            for spelling in spellings(name, token)
        )
        fields = [
            f"OperandCategory::{kind.category}",
            self.text(name),
            self.tokens.slice(self.token_row(name, number, token) for number, token in tokens),
            self.names.slice(f"{{{self.text(spelling)}, {index}}}" for spelling, index in names),
            self.operand_specs({"kind": base} for base in kind.bases),
        ]
        self.kind_rows.rows.append(f"{{{', '.join(fields)}}}")

    def __iter__(self) -> Iterator[str]:
        yield from map(str, (self.characters, self.operands, self.capabilities, self.extensions))
        yield from map(str, (self.tokens, self.names, self.kind_rows))
        positions = {opcode: at + 1 for at, opcode in enumerate(sorted(self.kinds["Op"].tokens))}
        rows = (str(positions.get(opcode, 0)) for opcode in range(max(positions) + 1))
        yield f"constexpr uint16_t OpcodePositions[] = {{{','.join(rows)}}};"


def write_if_changed(path: Path, parts: Iterable[str]) -> None:
    """An untouched file spares its users a rebuild."""
    text = "\n".join(["// Generated by utils/generate_grammar.py.", *parts, ""])
    if not path.exists() or path.read_text(encoding="utf-8") != text:
        path.write_text(text, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--headers", type=Path, required=True, help="spirv/unified1")
    parser.add_argument("--extensions", type=Path, required=True, help="the list of EXT(name)")
    parser.add_argument("--output", type=Path, required=True, help="folder for the .inc files")
    parser.add_argument("overlays", type=Path, nargs="*")
    arguments = parser.parse_args()

    kinds = load_kinds(arguments.headers, [load(path) for path in sorted(arguments.overlays)])
    listing = arguments.extensions.read_text(encoding="utf-8")
    extensions = re.findall(r"^EXT\((\w+)\)", listing, re.MULTILINE)
    arguments.output.mkdir(parents=True, exist_ok=True)
    write_if_changed(arguments.output / "GrammarEnums.inc", enums(kinds))
    write_if_changed(arguments.output / "GrammarTables.inc", Tables(kinds, extensions))


if __name__ == "__main__":
    main()
