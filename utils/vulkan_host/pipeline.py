"""Pipelines, their descriptors and their dispatches. Nothing here needs reflection."""

from __future__ import annotations

import ctypes
import enum
from collections import Counter
from collections.abc import Mapping, Sequence
from ctypes import c_uint64
from typing import Union

from . import api
from .api import VulkanError
from .device import Buffer, Device
from .images import Image, Sampler

# Cooperative matrices need this before SPIR-V 1.6.
REQUIRE_FULL_SUBGROUPS = 2


class Descriptor(enum.IntEnum):
    SAMPLER = 0
    SAMPLED_IMAGE = 2
    STORAGE_IMAGE = 3
    UNIFORM_TEXEL_BUFFER = 4
    STORAGE_TEXEL_BUFFER = 5
    UNIFORM_BUFFER = 6
    STORAGE_BUFFER = 7


Resource = Union[Buffer, Image, Sampler]
# A descriptor set and a binding.
Slot = tuple[int, int]


class Pipeline:
    """`constants` has the bytes of each specialization constant by its SpecId."""

    def __init__(
        self,
        device: Device,
        module: bytes,
        entry: str = "main",
        descriptors: Mapping[Slot, Descriptor] | None = None,
        push_size: int = 0,
        constants: Mapping[int, bytes] | None = None,
    ) -> None:
        self.device, self.descriptors = device, dict(descriptors or {})
        set_count = max((number + 1 for number, _ in self.descriptors), default=0)
        self.set_layouts = api.array([self.set_layout(number) for number in range(set_count)], c_uint64)
        layout = api.PipelineLayoutCreateInfo(
            setLayoutCount=set_count,
            pSetLayouts=self.set_layouts,
            pushConstantRangeCount=push_size > 0,
            pPushConstantRanges=api.PushConstantRange(stageFlags=api.SHADER_STAGE_COMPUTE, size=push_size),
        )
        self.layout = device.create(self, "PipelineLayout", layout)

        entries, data = [], b""
        for spec_id, value in (constants or {}).items():
            entries.append(api.SpecializationMapEntry(constantID=spec_id, offset=len(data), size=len(value)))
            data += value
        info = api.ComputePipelineCreateInfo(
            stageType=api.PIPELINE_SHADER_STAGE_CREATE_INFO,
            stageFlags=REQUIRE_FULL_SUBGROUPS if b"SPV_KHR_cooperative_matrix" in module else 0,
            stage=api.SHADER_STAGE_COMPUTE,
            module=device.create(self, "ShaderModule", api.ShaderModuleCreateInfo(codeSize=len(module), pCode=module)),
            pName=entry.encode(),
            pSpecializationInfo=api.SpecializationInfo(
                mapEntryCount=len(entries), pMapEntries=api.array(entries), dataSize=len(data), pData=data
            ),
            layout=self.layout,
        )
        handle = device.fetch("vkCreateComputePipelines", device.handle, 0, 1, info, None)
        self.handle = device.own(self, "vkDestroyPipeline", handle)

    def set_layout(self, number: int) -> int:
        bindings = [
            api.DescriptorSetLayoutBinding(
                binding=binding, descriptorType=kind, descriptorCount=1, stageFlags=api.SHADER_STAGE_COMPUTE
            )
            for (in_set, binding), kind in self.descriptors.items()
            if in_set == number
        ]
        count, partially_bound = len(bindings), 4
        flags = api.DescriptorSetLayoutBindingFlagsCreateInfo(
            bindingCount=count, pBindingFlags=api.array([partially_bound] * count, ctypes.c_uint32)
        )
        info = api.DescriptorSetLayoutCreateInfo(
            pNext=flags if self.device.binds_partially else None, bindingCount=count, pBindings=api.array(bindings)
        )
        return self.device.create(self, "DescriptorSetLayout", info)


def pointer_to(resource: Resource, kind: Descriptor) -> dict[str, object]:
    """Returns the member of VkWriteDescriptorSet that names the resource."""
    if isinstance(resource, Buffer) and kind in (Descriptor.UNIFORM_BUFFER, Descriptor.STORAGE_BUFFER):
        place = api.DescriptorBufferInfo(buffer=resource.handle, offset=resource.offset, range=resource.size)
        return {"pBufferInfo": place}
    if isinstance(resource, Sampler) and kind == Descriptor.SAMPLER:
        return {"pImageInfo": api.DescriptorImageInfo(sampler=resource.handle)}
    if isinstance(resource, Image) and resource.texels and "TEXEL" in kind.name:
        return {"pTexelBufferView": c_uint64(resource.view)}
    if isinstance(resource, Image) and not resource.texels and "IMAGE" in kind.name:
        return {"pImageInfo": api.DescriptorImageInfo(imageView=resource.view, imageLayout=api.IMAGE_LAYOUT_GENERAL)}
    raise VulkanError(f"this {type(resource).__name__} cannot be bound as {kind.name}")


class Dispatch:
    """So many groups of a pipeline, with its resources bound. It can be run again and again."""

    def __init__(
        self,
        pipeline: Pipeline,
        groups: Sequence[int],
        resources: Mapping[Slot, Resource] | None = None,
        pushed: bytes = b"",
    ) -> None:
        self.pipeline, self.resources, self.pushed = pipeline, dict(resources or {}), pushed
        self.groups = [*groups, 1, 1][:3]
        self.sets = (c_uint64 * len(pipeline.set_layouts))()
        if not self.sets:
            return
        device, count = pipeline.device, len(self.sets)
        needed = Counter(pipeline.descriptors.values())
        sizes = api.array([api.DescriptorPoolSize(type=kind, descriptorCount=n) for kind, n in needed.items()])
        pool_info = api.DescriptorPoolCreateInfo(maxSets=count, poolSizeCount=len(sizes), pPoolSizes=sizes)
        pool = device.create(self, "DescriptorPool", pool_info)
        info = api.DescriptorSetAllocateInfo(
            descriptorPool=pool, descriptorSetCount=count, pSetLayouts=pipeline.set_layouts
        )
        device.call("vkAllocateDescriptorSets", device.handle, info, self.sets)
        for (number, binding), kind in pipeline.descriptors.items():
            target = pointer_to(self.resources[number, binding], kind)
            write = api.WriteDescriptorSet(
                dstSet=self.sets[number], dstBinding=binding, descriptorCount=1, descriptorType=kind, **target
            )
            device.call("vkUpdateDescriptorSets", device.handle, 1, write, 0, None)

    def record(self, commands: int) -> None:
        device, layout, compute = self.pipeline.device, self.pipeline.layout, 1
        device.call("vkCmdBindPipeline", commands, compute, self.pipeline.handle)
        if self.sets:
            device.call("vkCmdBindDescriptorSets", commands, compute, layout, 0, len(self.sets), self.sets, 0, None)
        if self.pushed:
            data = ctypes.create_string_buffer(self.pushed)
            device.call("vkCmdPushConstants", commands, layout, api.SHADER_STAGE_COMPUTE, 0, len(self.pushed), data)
        device.call("vkCmdDispatch", commands, *self.groups)


def run(device: Device, dispatches: Sequence[Dispatch]) -> None:
    """Runs the dispatches one after another, and waits for the last."""
    with device.commands() as commands:
        for dispatch in dispatches:
            dispatch.record(commands)
            device.barrier()
