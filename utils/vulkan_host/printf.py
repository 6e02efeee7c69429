"""Formats the records that a kernel's printf has left in its buffer."""

from __future__ import annotations

import ctypes
import re
import struct
from collections.abc import Iterator

from .api import VulkanError
from .reflection import Note

# This is a conversion of OpenCL C: flags, width and precision, then lanes, length and letter.
CONVERSION = re.compile(rb"%([-+ #0]*\d*(?:\.\d*)?)(?:v(\d+))?(hh|hl|h|ll|l)?([a-zA-Z%])")
LENGTHS = {b"hh": 1, b"h": 2, b"hl": 4, b"l": 8, b"ll": 8}
# The buffer is filled with this, so that the place of a record that did not fit is no id.
UNWRITTEN = b"\xff" * 4


def empty_buffer(size: int) -> bytes:
    return bytes(4) + UNWRITTEN * (size // 4 - 1)


def c_format(conversion: bytes, value: object) -> bytes:
    snprintf = ctypes.CDLL(None).snprintf
    text = ctypes.create_string_buffer(snprintf(None, ctypes.c_size_t(0), conversion, value) + 1)
    snprintf(text, ctypes.c_size_t(len(text)), conversion, value)
    return text.raw[:-1]


def format_scalar(flags: bytes, length: bytes | None, letter: bytes, data: bytes, formats: dict[int, Note]) -> bytes:
    if letter in b"aAeEfFgG":
        (value,) = struct.unpack({2: "e", 4: "f", 8: "d"}[len(data)], data)
        return c_format(b"%" + flags + letter, ctypes.c_double(value))
    if letter in b"diouxX":
        number = int.from_bytes(data[: LENGTHS.get(length or b"hl")], "little", signed=letter in b"di")
        return c_format(b"%" + flags + b"ll" + letter, ctypes.c_longlong(number))
    number = int.from_bytes(data, "little")
    if letter == b"s":
        return c_format(b"%" + flags + letter, formats[number].text)
    if letter in b"cp":
        return c_format(b"%" + flags + letter, ctypes.c_uint64(number))
    raise VulkanError(f"printf has no conversion %{letter.decode()}")


def format_record(text: bytes, arguments: Iterator[bytes], formats: dict[int, Note]) -> bytes:
    def convert(match: re.Match[bytes]) -> bytes:
        flags, lanes, length, letter = match.groups()
        if letter == b"%":
            return letter
        if (data := next(arguments, None)) is None:
            raise VulkanError(f"printf has too few arguments for {text!r}")
        count = int(lanes or 1)
        # Three lanes take the room of four.
        size = (LENGTHS.get(length) if lanes else None) or len(data) // (4 if count == 3 else count)
        elements = [data[lane * size : (lane + 1) * size] for lane in range(count)]
        return b",".join(format_scalar(flags, length, letter, element, formats) for element in elements)

    return CONVERSION.sub(convert, text)


def format_records(buffer: bytes, formats: dict[int, Note]) -> bytes:
    """Word 0 counts the words that were asked for. A record is an id, and then arguments padded to whole words."""
    end = min(len(buffer), 4 + 4 * int.from_bytes(buffer[:4], "little"))
    at, lines = 4, []
    while at < end and buffer[at : at + 4] != UNWRITTEN:
        note = formats[int.from_bytes(buffer[at : at + 4], "little")]
        at += 4
        arguments = []
        for size in note.rest:
            arguments.append(buffer[at : at + size])
            at += size + -size % 4
        if at <= end:
            lines.append(format_record(note.text, iter(arguments), formats))
    return b"".join(lines)
