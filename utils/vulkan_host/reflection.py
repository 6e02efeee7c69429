"""Reads a module's NonSemantic.ClspvReflection instructions."""

from __future__ import annotations

import struct
from dataclasses import dataclass, field

from .api import VulkanError

OP_STRING, OP_IMPORT, OP_EXT_INST, OP_CONSTANT = 7, 11, 12, 43
MAGIC = b"\x03\x02\x23\x07"

# The number of each instruction that a host acts on, its name, and the names of its first operands.
INSTRUCTIONS = {
    1: "Kernel function name count flags",
    5: "ArgumentPodStorageBuffer kernel ordinal set binding offset size",
    6: "ArgumentPodUniform kernel ordinal set binding offset size",
    7: "ArgumentPodPushConstant kernel ordinal offset size",
    8: "ArgumentSampledImage kernel ordinal set binding",
    9: "ArgumentStorageImage kernel ordinal set binding",
    10: "ArgumentSampler kernel ordinal set binding",
    11: "ArgumentWorkgroup kernel ordinal spec_id element_size",
    12: "SpecConstantWorkgroupSize",
    13: "SpecConstantGlobalOffset",
    14: "SpecConstantWorkDim",
    15: "PushConstantGlobalOffset offset size",
    16: "PushConstantEnqueuedLocalSize offset size",
    17: "PushConstantGlobalSize offset size",
    18: "PushConstantRegionOffset offset size",
    19: "PushConstantNumWorkgroups offset size",
    20: "PushConstantRegionGroupOffset offset size",
    23: "LiteralSampler set binding mask",
    24: "PropertyRequiredWorkgroupSize kernel",
    25: "SpecConstantSubgroupMaxSize",
    26: "ArgumentPointerPushConstant kernel ordinal offset size",
    27: "ArgumentPointerUniform kernel ordinal set binding offset size",
    29: "ProgramScopeVariablePointerRelocation object pointer pointer_size",
    30: "ImageArgumentInfoChannelOrderPushConstant kernel ordinal offset size",
    31: "ImageArgumentInfoChannelDataTypePushConstant kernel ordinal offset size",
    34: "ArgumentStorageTexelBuffer kernel ordinal set binding",
    35: "ArgumentUniformTexelBuffer kernel ordinal set binding",
    36: "ConstantDataPointerPushConstant offset size data",
    37: "ProgramScopeVariablePointerPushConstant offset size data",
    38: "PrintfInfo id format",
    40: "PrintfBufferPointerPushConstant offset size buffer_size",
    41: "NormalizedSamplerMaskPushConstant kernel ordinal offset size",
}
# ArgumentInfo and WorkgroupVariableSize ask nothing of a host.
INFORMATIVE = {2, 42}


@dataclass
class Note:
    """One instruction. Its numbers are found by name, as in note["offset"], and those without a name in `rest`."""

    kind: str
    numbers: dict[str, int] = field(default_factory=dict)
    rest: list[int] = field(default_factory=list)
    text: bytes = b""

    def __getitem__(self, name: str) -> int:
        return self.numbers[name]


@dataclass
class Kernel:
    argument_count: int
    notes: list[Note] = field(default_factory=list)


@dataclass
class Reflection:
    kernels: dict[str, Kernel] = field(default_factory=dict)
    # These hold for every kernel.
    notes: list[Note] = field(default_factory=list)

    def all(self, kind: str) -> list[Note]:
        return [note for note in self.notes if note.kind == kind]


def text_of(words: tuple[int, ...]) -> bytes:
    return struct.pack(f"<{len(words)}I", *words).partition(b"\0")[0]


def read_reflection(module: bytes) -> Reflection:
    if not module.startswith(MAGIC) or len(module) % 4:
        raise VulkanError("this is no SPIR-V binary")
    words = struct.unpack(f"<{len(module) // 4}I", module)
    result, sets = Reflection(), set()
    texts: dict[int, bytes] = {}
    numbers: dict[int, int] = {}
    kernels: dict[int, Kernel] = {}
    at = 5
    while at < len(words):
        opcode, operands = words[at] & 0xFFFF, words[at + 1 : at + (words[at] >> 16)]
        at += len(operands) + 1
        if opcode == OP_STRING:
            texts[operands[0]] = text_of(operands[1:])
        elif opcode == OP_CONSTANT:
            numbers[operands[1]] = operands[2]
        elif opcode == OP_IMPORT and text_of(operands[1:]).startswith(b"NonSemantic.ClspvReflection."):
            sets.add(operands[0])
        elif opcode == OP_EXT_INST and operands[2] in sets and operands[3] not in INFORMATIVE:
            if operands[3] not in INSTRUCTIONS:
                raise VulkanError(f"this host does not know instruction {operands[3]} of the reflection")
            kind, *names = INSTRUCTIONS[operands[3]].split()
            ids = operands[4:]
            note = Note(
                kind,
                {name: numbers[each] for name, each in zip(names, ids) if each in numbers},
                [numbers[each] for each in ids[len(names) :] if each in numbers],
                next((texts[each] for each in ids if each in texts), b""),
            )
            if kind == "Kernel":
                kernels[operands[1]] = result.kernels[note.text.decode()] = Kernel(note["count"])
            else:
                (kernels[ids[0]] if "kernel" in names else result).notes.append(note)
    return result
