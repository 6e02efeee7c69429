"""What a SPIR-V binary asks of its consumer."""

import struct
from dataclasses import dataclass, field

OP_EXTENSION, OP_IMPORT, OP_MEMORY_MODEL, OP_ENTRY_POINT, OP_CAPABILITY = 10, 11, 14, 15, 17
OP_FUNCTION, OP_VARIABLE, OP_DECORATE = 54, 59, 71
BUILT_IN, LINKAGE, IMPORT, CROSS_WORKGROUP = 11, 41, 1, 5
SHADER = 1
MAGIC = b"\x03\x02\x23\x07"


@dataclass
class Summary:
    minor_version: int
    is_ours: bool
    capabilities: set = field(default_factory=set)
    sets: set = field(default_factory=set)
    has_extension: bool = False
    has_kernel: bool = False
    has_global_variable: bool = False
    is_32_bit: bool = False
    needs_linking: bool = False

    @property
    def is_shader(self):
        return SHADER in self.capabilities

    @property
    def is_core(self):
        """No consumer here takes a later version."""
        return not self.has_extension and self.minor_version <= 4


def text_of(words):
    return struct.pack(f"<{len(words)}I", *words).partition(b"\0")[0].decode(errors="replace")


def summarize(binary):
    """None unless this is a little-endian binary."""
    if not binary.startswith(MAGIC):
        return None
    words = struct.unpack(f"<{len(binary) // 4}I", binary)
    summary = Summary(minor_version=words[1] >> 8 & 0xFF, is_ours=words[2] == 0)
    imports, exports, builtins = {}, set(), set()
    at = 5
    while at < len(words) and words[at] & 0xFFFF != OP_FUNCTION:
        opcode, operands = words[at] & 0xFFFF, words[at + 1 : at + (words[at] >> 16)]
        at += len(operands) + 1
        summary.has_extension |= opcode == OP_EXTENSION
        summary.has_kernel |= opcode == OP_ENTRY_POINT
        summary.is_32_bit |= opcode == OP_MEMORY_MODEL and operands[0] == 1
        summary.has_global_variable |= opcode == OP_VARIABLE and operands[2] == CROSS_WORKGROUP
        if opcode == OP_CAPABILITY:
            summary.capabilities.add(operands[0])
        elif opcode == OP_IMPORT:
            summary.sets.add(text_of(operands[1:]))
        elif opcode == OP_DECORATE and operands[1] == BUILT_IN:
            builtins.add(operands[0])
        elif opcode == OP_DECORATE and operands[1] == LINKAGE and operands[-1] == IMPORT:
            imports[operands[0]] = text_of(operands[2:-1])
        elif opcode == OP_DECORATE and operands[1] == LINKAGE:
            exports.add(text_of(operands[2:-1]))
    summary.needs_linking = any(name not in exports for result, name in imports.items() if result not in builtins)
    return summary
