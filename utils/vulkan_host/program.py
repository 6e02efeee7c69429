"""Launches a module's kernels as OpenCL would, by its reflection. docs/tool/vulkan.md describes the interface."""

from __future__ import annotations

import itertools
import struct
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Optional, TypeVar, Union

from . import printf
from .api import VulkanError
from .device import Buffer, Device
from .images import SAMPLER_BITS, Image, Sampler
from .pipeline import Descriptor, Dispatch, Pipeline, Resource, Slot, run
from .reflection import Note, read_reflection

# Every device takes this many groups along an axis.
MOST_GROUPS = 65535
# Gaps hold this, so that a shader that relies on them shows it.
JUNK = b"\xa5"
DESCRIPTORS = {
    "ArgumentPodStorageBuffer": Descriptor.STORAGE_BUFFER,
    "ArgumentPodUniform": Descriptor.UNIFORM_BUFFER,
    "ArgumentPointerUniform": Descriptor.UNIFORM_BUFFER,
    "ArgumentSampledImage": Descriptor.SAMPLED_IMAGE,
    "ArgumentSampler": Descriptor.SAMPLER,
    "ArgumentStorageImage": Descriptor.STORAGE_IMAGE,
    "ArgumentStorageTexelBuffer": Descriptor.STORAGE_TEXEL_BUFFER,
    "ArgumentUniformTexelBuffer": Descriptor.UNIFORM_TEXEL_BUFFER,
    "LiteralSampler": Descriptor.SAMPLER,
}


@dataclass
class Local:
    """So many bytes of local memory."""

    size: int


# Bytes are passed by value, and None is a null pointer.
KernelArgument = Optional[Union[Buffer, Image, Sampler, Local, bytes]]
Expected = TypeVar("Expected")


class Span(NamedTuple):
    """Groups of one size that follow each other along an axis."""

    first_group: int
    groups: int
    group_size: int


def spans(size: int, group_size: int) -> Iterator[Span]:
    whole, rest = divmod(size, group_size)
    for first in range(0, whole, MOST_GROUPS):
        yield Span(first, min(MOST_GROUPS, whole - first), group_size)
    if rest:
        yield Span(whole, 1, rest)


def three(values: Sequence[int], default: int) -> list[int]:
    return [*values, default, default, default][:3]


def word(value: int) -> bytes:
    return struct.pack("I", value)


def place(block: bytearray, note: Note, data: bytes, multiple: int) -> None:
    """Writes the data where the note says, in a block that grows to a multiple of so many bytes."""
    if len(data) != note["size"]:
        raise VulkanError(f"{note.kind} {note.numbers.get('ordinal', '')} takes {note['size']} bytes, not {len(data)}")
    end = note["offset"] + len(data)
    block += JUNK * (end + -end % multiple - len(block))
    block[note["offset"] : end] = data


def argument_for(note: Note, arguments: Sequence[KernelArgument], kind: type[Expected]) -> Expected:
    argument = arguments[note["ordinal"]]
    if not isinstance(argument, kind):
        raise VulkanError(f"argument {note['ordinal']} must be {kind.__name__}, not {type(argument).__name__}")
    return argument


def bytes_for(note: Note, arguments: Sequence[KernelArgument]) -> bytes:
    """Returns what an argument puts in push constants or in a buffer."""
    if "ChannelOrder" in note.kind:
        return word(argument_for(note, arguments, Image).opencl_order)
    if "ChannelDataType" in note.kind:
        return word(argument_for(note, arguments, Image).opencl_type)
    if "SamplerMask" in note.kind:
        return word(argument_for(note, arguments, Sampler).mask)
    if "Pointer" not in note.kind:
        return argument_for(note, arguments, bytes)
    return struct.pack("Q", 0 if arguments[note["ordinal"]] is None else argument_for(note, arguments, Buffer).address)


class Program:
    """Its program-scope variables keep their values between launches. `constants` are the user's, by SpecId."""

    def __init__(self, device: Device, module: bytes, constants: Mapping[int, bytes] | None = None) -> None:
        self.device, self.module, self.constants = device, module, dict(constants or {})
        self.reflection = read_reflection(module)
        self.pipelines: dict[object, Pipeline] = {}
        # Each of these is for the instruction that asks for its address.
        self.buffers: dict[str, Buffer] = {}
        for note in self.reflection.notes:
            if "buffer_size" in note.numbers:
                self.buffers[note.kind] = device.buffer(printf.empty_buffer(note["buffer_size"]))
            elif note.kind.endswith("PointerPushConstant"):
                self.buffers[note.kind] = device.buffer(bytes.fromhex(note.text.decode()))
        if variables := self.buffers.get("ProgramScopeVariablePointerPushConstant"):
            data = bytearray(variables.read())
            for note in self.reflection.all("ProgramScopeVariablePointerRelocation"):
                struct.pack_into("Q", data, note["pointer"], variables.address + note["object"])
            variables.write(bytes(data))

    def launch(
        self,
        kernel: str,
        arguments: Sequence[KernelArgument],
        global_size: Sequence[int] = (1,),
        local_size: Sequence[int] | None = None,
        offset: Sequence[int] = (),
    ) -> bytes:
        """Runs the kernel to its end, and returns what it has printed."""
        run(self.device, self.prepare(kernel, arguments, global_size, local_size, offset))
        log = self.buffers.get("PrintfBufferPointerPushConstant")
        if not log:
            return b""
        records = log.read()
        log.write(printf.empty_buffer(log.size))
        return printf.format_records(records, {note["id"]: note for note in self.reflection.all("PrintfInfo")})

    def prepare(
        self,
        kernel: str,
        arguments: Sequence[KernelArgument],
        global_size: Sequence[int] = (1,),
        local_size: Sequence[int] | None = None,
        offset: Sequence[int] = (),
    ) -> list[Dispatch]:
        """Returns the dispatches that cover the range. The caller keeps the arguments alive until those have run."""
        if kernel not in self.reflection.kernels:
            raise VulkanError(f"the module has no kernel {kernel}, only {list(self.reflection.kernels)}")
        described = self.reflection.kernels[kernel]
        if len(arguments) != described.argument_count:
            raise VulkanError(f"{kernel} takes {described.argument_count} arguments, not {len(arguments)}")
        notes = self.reflection.notes + described.notes
        sizes, offsets = three(global_size, 1), three(offset, 0)
        group = self.choose_group(notes, sizes, local_size)
        bound = [note for note in notes if "set" in note.numbers]
        descriptors = {(note["set"], note["binding"]): DESCRIPTORS[note.kind] for note in bound}
        resources = self.resources_for(notes, arguments)

        dispatches = []
        for region in itertools.product(*map(spans, sizes, group)):
            values = {
                "PushConstantGlobalOffset": offsets,
                "PushConstantGlobalSize": sizes,
                "PushConstantEnqueuedLocalSize": group,
                "PushConstantNumWorkgroups": [-(-size // extent) for size, extent in zip(sizes, group)],
                "PushConstantRegionOffset": [at + span.first_group * n for at, span, n in zip(offsets, region, group)],
                "PushConstantRegionGroupOffset": [span.first_group for span in region],
                "SpecConstantWorkgroupSize": [span.group_size for span in region],
                "SpecConstantGlobalOffset": offsets,
                "SpecConstantWorkDim": [len(global_size)],
                "SpecConstantSubgroupMaxSize": [self.device.properties.subgroup_size],
            }
            pushed, constants = self.values_for(notes, arguments, values)
            key = (kernel, *constants.items())
            if key not in self.pipelines:
                self.pipelines[key] = Pipeline(self.device, self.module, kernel, descriptors, len(pushed), constants)
            dispatches.append(Dispatch(self.pipelines[key], [span.groups for span in region], resources, pushed))
        return dispatches

    def choose_group(self, notes: list[Note], sizes: list[int], wanted: Sequence[int] | None) -> list[int]:
        required = next((note.rest for note in notes if note.kind == "PropertyRequiredWorkgroupSize"), None)
        group = three(wanted, 1) if wanted else required
        if required and group != required:
            raise VulkanError(f"the kernel requires groups of {required}")
        is_fixed = not self.reflection.all("SpecConstantWorkgroupSize")
        if is_fixed and (not required or any(size % extent for size, extent in zip(sizes, required))):
            raise VulkanError("the module fixes the size of its groups, so the range must be a multiple of that")
        if group:
            return group
        group, room = [], self.device.properties.most_work_items
        for size, limit in zip(sizes, self.device.properties.largest_group):
            group.append(max(extent for extent in range(1, min(limit, room) + 1) if size % extent == 0))
            room //= group[-1]
        return group

    def resources_for(self, notes: list[Note], arguments: Sequence[KernelArgument]) -> dict[Slot, Resource]:
        resources: dict[Slot, Resource] = {}
        blocks: dict[Slot, bytearray] = {}
        normalized = {note["ordinal"] for note in notes if note.kind == "NormalizedSamplerMaskPushConstant"}
        for note in notes:
            if "set" not in note.numbers:
                continue
            slot = note["set"], note["binding"]
            if "offset" in note.numbers:
                place(blocks.setdefault(slot, bytearray()), note, bytes_for(note, arguments), multiple=16)
            elif note.kind == "LiteralSampler":
                resources[slot] = Sampler(self.device, note["mask"])
            elif note.kind == "ArgumentSampler":
                mask = argument_for(note, arguments, Sampler).mask
                twin = SAMPLER_BITS["normalized"] if note["ordinal"] in normalized else 0
                resources[slot] = Sampler(self.device, mask | twin)
            else:
                resources[slot] = argument_for(note, arguments, Image)
        return resources | {slot: self.device.buffer(bytes(block)) for slot, block in blocks.items()}

    def values_for(
        self, notes: list[Note], arguments: Sequence[KernelArgument], values: dict[str, list[int]]
    ) -> tuple[bytes, dict[int, bytes]]:
        """Returns the push constants and the specialization constants of one dispatch."""
        pushed, constants = bytearray(), dict(self.constants)
        for note in notes:
            if note.kind.startswith("SpecConstant"):
                constants.update(zip(note.rest, map(word, values[note.kind])))
            elif note.kind == "ArgumentWorkgroup":
                constants[note["spec_id"]] = word(-(-argument_for(note, arguments, Local).size // note["element_size"]))
            elif note.kind in values:
                place(pushed, note, b"".join(map(word, values[note.kind])), multiple=4)
            elif note.kind in self.buffers:
                place(pushed, note, struct.pack("Q", self.buffers[note.kind].address), multiple=4)
            elif note.kind.endswith("PushConstant"):
                place(pushed, note, bytes_for(note, arguments), multiple=4)
        return bytes(pushed), constants
