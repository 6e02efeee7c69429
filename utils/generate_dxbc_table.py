#!/usr/bin/env python3
"""Turns the dxsa dialect's rows, as llvm-tblgen dumps them, into C++ tables and the dialect's reference."""

from __future__ import annotations

import argparse
import json
from pathlib import Path
from typing import Any, NamedTuple

Record = dict[str, Any]


class Item(NamedTuple):
    """Fields that are written together, in one of InstructionTable.h's styles."""

    style: str
    fields: list[Record]


class Dialect:
    def __init__(self, dump: Path) -> None:
        self.records: dict[str, Any] = json.loads(dump.read_text())
        self.rows = sorted(self.all("Instruction"), key=lambda row: row["opName"])
        self.enums = {enum["className"]: enum for enum in self.all("Choices") + self.all("I32BitEnumAttr")}

    def all(self, kind: str) -> list[Record]:
        return [self.records[name] for name in self.records["!instanceof"][kind]]

    def get(self, reference: Record) -> Record:
        record: Record = self.records[reference["def"]]
        return record

    def cases(self, enum: str) -> list[Record]:
        return [self.get(case) for case in self.enums[enum]["enumerants"]]

    def fields(self, row: Record) -> list[Record]:
        """Each field, merged with what it holds and where."""
        fields = [self.get(field) for field in row["fields"]]
        return [{**self.get(f["value"]), **self.get(f["at"]), **f, "index": i} for i, f in enumerate(fields)]

    def items(self, row: Record) -> list[Item]:
        fields = {field["name"]: field for field in self.fields(row)}
        items = [Item("Prefix", [fields.pop("precise")])] if "precise" in fields else []
        for word in row["syntax"].split() or fields:
            style = {"{": "Keyed", "<": "Angled"}.get(word[0], "Bare")
            items.append(Item(style, [fields[name] for name in word.strip("{}<>").split(",")]))
        return items

    def opcodes(self) -> dict[str, int]:
        """A name for each opcode: the one its variants share, or else that of the row that matches any."""
        names: dict[int, str] = {}
        for row in sorted(self.rows, key=lambda row: -row["variantMask"]):
            suffix = {(0x2000, True): "Sat", (0x40000, False): "Z", (0x40000, True): "Nz"}
            name = row["!name"].removeprefix("DXSA_")
            names[row["opcode"]] = name.removesuffix(suffix.get((row["variantMask"], row["variant"] != 0), ""))
        return {name: opcode for opcode, name in sorted(names.items())}


def boolean(value: int) -> str:
    return "true" if value else "false"


def field_row(field: Record) -> str:
    cases = f"{field['cases']}Cases" if field["cases"] else "{}"
    numbers = ", ".join(f"{field[key]}u" for key in ("shift", "width", "count", "selector", "min", "max"))
    return (
        f'{{"{field["name"]}", FieldKind::{field["kind"]}, FieldPlace::{field["place"]}, '
        f"{boolean(field['isList'])}, {boolean(field['isOptional'])}, {numbers}, {cases}}}"
    )


def tables(dialect: Dialect) -> str:
    arrays: dict[tuple[str, str], str] = {}

    def array(kind: str, elements: list[str]) -> str:
        if not elements:
            return "{}"
        return arrays.setdefault((kind, ",\n  ".join(elements)), f"{kind}Array{len(arrays)}")

    rows = []
    names = {opcode: name for name, opcode in dialect.opcodes().items()}
    for row in dialect.rows:
        items = [
            f"{{SyntaxStyle::{item.style}, {array('uint8_t', [str(field['index']) for field in item.fields])}}}"
            for item in dialect.items(row)
        ]
        fields = array("Field", [field_row(field) for field in dialect.fields(row)])
        rows.append(
            f'  {{"{row["opName"]}", Opcode::{names[row["opcode"]]}, {row["variantMask"]}u, {row["variant"]}u, '
            f"{boolean(row['mayBeLong'])}, {fields}, {array('SyntaxItem', items)}}},"
        )

    lines = []
    for enum in dialect.enums:
        cases = ", ".join(f'{{"{case["str"]}", {case["value"]}}}' for case in dialect.cases(enum))
        lines.append(f"[[maybe_unused]] constexpr EnumCase {enum}Cases[] = {{{cases}}};")
    lines += [f"constexpr {kind} {name}[] = {{\n  {body}}};" for (kind, body), name in arrays.items()]
    lines += ["constexpr InstructionInfo RowsByName[] = {", *rows, "};"]
    order = sorted(range(len(rows)), key=lambda i: (dialect.rows[i]["opcode"], -dialect.rows[i]["variantMask"]))
    lines.append(f"constexpr uint16_t RowsByOpcode[] = {{{', '.join(map(str, order))}}};")
    return "\n".join(lines) + "\n"


def enums(dialect: Dialect) -> str:
    lines = ["enum class Opcode : uint32_t {", *(f"  {n} = {v}," for n, v in dialect.opcodes().items()), "};"]
    for enum in dialect.enums:
        cases = ", ".join(f"{case['symbol']} = {case['value']}" for case in dialect.cases(enum))
        lines.append(f"enum class {enum} : uint32_t {{ {cases} }};")
    return "\n".join(lines) + "\n"


def syntax(dialect: Dialect, row: Record) -> str:
    text = f"dxsa.{row['opName']}"
    separator = ""
    for style, fields in dialect.items(row):
        first = fields[0]["name"]
        if style == "Prefix":
            text += f" ({first} <LANES>)?"
            continue
        part = first.upper() if style == "Bare" else f"<{first.upper()}>"
        if style == "Keyed":
            part = "<" + ", ".join(f"{field['name']}{'?' * field['isOptional']} = .." for field in fields) + ">"
        text += separator + (f" ({part})?" if all(field["isOptional"] for field in fields) else f" {part}")
        separator = "" if style == "Bare" and fields[0]["kind"] == "Choice" else ","
    return text


def reference(dialect: Dialect) -> str:
    lines = [
        "# The instructions of the `dxsa` dialect\n",
        "Generated from the rows in `lib/DirectX/DXSA`. [DirectX](../tool/directx.md) explains the operands.",
        "A part marked `?` may be left out.\n",
        "| Opcode | Syntax | Meaning |\n| --- | --- | --- |",
    ]
    for row in dialect.rows:
        opcode = "" if row["opName"] == "unknown" else row["opcode"]
        lines.append(f"| {opcode} | `{syntax(dialect, row)}` | {row['summary']} |")
    lines += ["\n## Keywords\n", "| Of | Values |\n| --- | --- |"]
    for name, enum in sorted(dialect.enums.items(), key=lambda pair: pair[1]["summary"]):
        lines.append(f"| {enum['summary']} | {', '.join('`' + case['str'] + '`' for case in dialect.cases(name))} |")
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dump", type=Path)
    parser.add_argument("--output", type=Path, required=True)
    options = parser.parse_args()
    dialect = Dialect(options.dump)
    (options.output / "InstructionEnums.inc").write_text(enums(dialect))
    (options.output / "InstructionRows.inc").write_text(tables(dialect))
    (options.output / "dxsa-instructions.md").write_text(reference(dialect))


if __name__ == "__main__":
    main()
