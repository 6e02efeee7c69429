"""The structures and numbers of Vulkan that this package uses, for a 64-bit host."""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Sequence
from typing import Any

FIELD_TYPES = {"I": ctypes.c_uint32, "Q": ctypes.c_uint64, "F": ctypes.c_float, "P": ctypes.c_void_p}

SHADER_STAGE_COMPUTE = 0x20
IMAGE_LAYOUT_GENERAL = 1
WHOLE_SIZE = 2**64 - 1


class VulkanError(Exception):
    """A call has failed, the validation layer has found a fault, or the arguments do not suit the kernel."""


def array(items: Sequence[Any], element: type[Any] | None = None) -> ctypes.Array[Any]:
    """Makes a C array, by default of the type of the first item, and keeps alive what the items point to."""
    result: ctypes.Array[Any] = ((element or (type(items[0]) if items else ctypes.c_uint64)) * len(items))(*items)
    vars(result)["kept"] = items
    return result


def strings(texts: Sequence[str]) -> ctypes.Array[Any]:
    return array([text.encode() for text in texts], ctypes.c_char_p)


def structure(structure_type: int | None, members: str) -> Callable[..., Any]:
    """Returns a function that makes the structure from keywords. Members that are left out are zero.

    A member is a letter of FIELD_TYPES, a colon and its name. A pointer takes bytes or any object of ctypes.
    """
    head = [] if structure_type is None else ["I:sType", "P:pNext"]
    fields = {member[2:]: FIELD_TYPES[member[0]] for member in head + members.split()}
    layout = type("Structure", (ctypes.Structure,), {"_fields_": list(fields.items())})

    def make(**values: object) -> object:
        result = layout() if structure_type is None else layout(structure_type)
        result.kept = []
        for name, value in values.items():
            if fields[name] is ctypes.c_void_p and value is not None:
                target: Any = ctypes.create_string_buffer(value) if isinstance(value, bytes) else value
                result.kept.append(target)
                value = ctypes.addressof(target)
            setattr(result, name, value)
        return result

    return make


# A structure inside another is spelled out as its members.
SUBRESOURCES = "I:aspectMask I:baseMipLevel I:levelCount I:baseArrayLayer I:layerCount"
SHARING = "I:sharingMode I:queueFamilyIndexCount P:pQueueFamilyIndices"
ENABLED = "I:enabledLayerCount P:ppEnabledLayerNames I:enabledExtensionCount P:ppEnabledExtensionNames"

ApplicationInfo = structure(0, "P:pApplicationName I:applicationVersion P:pEngineName I:engineVersion I:apiVersion")
InstanceCreateInfo = structure(1, f"I:flags P:pApplicationInfo {ENABLED}")
MessengerCreateInfo = structure(1000128004, "I:flags I:messageSeverity I:messageType Q:pfnUserCallback P:pUserData")
MessengerCallbackData = structure(1000128003, "I:flags P:pMessageIdName I:messageIdNumber P:pMessage")
SubgroupProperties = structure(1000094000, "I:subgroupSize I:supportedStages I:supportedOperations I:quadOperations")
QueueFamilyProperties = structure(None, "I:queueFlags I:queueCount I:timestampValidBits I:width I:height I:depth")
DeviceQueueCreateInfo = structure(2, "I:flags I:queueFamilyIndex I:queueCount P:pQueuePriorities")
DeviceCreateInfo = structure(3, f"I:flags I:queueCreateInfoCount P:pQueueCreateInfos {ENABLED} P:pEnabledFeatures")

MemoryRequirements = structure(None, "Q:size Q:alignment I:memoryTypeBits")
MemoryAllocateInfo = structure(5, "Q:allocationSize I:memoryTypeIndex")
MemoryAllocateFlagsInfo = structure(1000060000, "I:flags I:deviceMask")
BufferCreateInfo = structure(12, f"I:flags Q:size I:usage {SHARING}")
BufferDeviceAddressInfo = structure(1000244001, "Q:buffer")
BufferViewCreateInfo = structure(13, "I:flags Q:buffer I:format Q:offset Q:range")
BufferCopy = structure(None, "Q:srcOffset Q:dstOffset Q:size")

FormatProperties = structure(None, "I:linearTilingFeatures I:optimalTilingFeatures I:bufferFeatures")
ImageCreateInfo = structure(
    14,
    "I:flags I:imageType I:format I:width I:height I:depth I:mipLevels I:arrayLayers I:samples I:tiling I:usage "
    f"{SHARING} I:initialLayout",
)
ImageViewCreateInfo = structure(15, f"I:flags Q:image I:viewType I:format I:r I:g I:b I:a {SUBRESOURCES}")
ImageMemoryBarrier = structure(
    45,
    "I:srcAccessMask I:dstAccessMask I:oldLayout I:newLayout I:srcQueueFamilyIndex I:dstQueueFamilyIndex Q:image "
    + SUBRESOURCES,
)
BufferImageCopy = structure(
    None,
    "Q:bufferOffset I:bufferRowLength I:bufferImageHeight I:aspectMask I:mipLevel I:baseArrayLayer I:layerCount "
    "I:x I:y I:z I:width I:height I:depth",
)
SamplerCreateInfo = structure(
    31,
    "I:flags I:magFilter I:minFilter I:mipmapMode I:addressModeU I:addressModeV I:addressModeW F:mipLodBias "
    "I:anisotropyEnable F:maxAnisotropy I:compareEnable I:compareOp F:minLod F:maxLod I:borderColor "
    "I:unnormalizedCoordinates",
)

ShaderModuleCreateInfo = structure(16, "I:flags Q:codeSize P:pCode")
SpecializationMapEntry = structure(None, "I:constantID I:offset Q:size")
SpecializationInfo = structure(None, "I:mapEntryCount P:pMapEntries Q:dataSize P:pData")
PushConstantRange = structure(None, "I:stageFlags I:offset I:size")
PipelineLayoutCreateInfo = structure(
    30, "I:flags I:setLayoutCount P:pSetLayouts I:pushConstantRangeCount P:pPushConstantRanges"
)
ComputePipelineCreateInfo = structure(
    29,
    "I:flags I:padding I:stageType P:stageNext I:stageFlags I:stage Q:module P:pName P:pSpecializationInfo Q:layout "
    "Q:basePipelineHandle I:basePipelineIndex",
)
PIPELINE_SHADER_STAGE_CREATE_INFO = 18

DescriptorSetLayoutBinding = structure(
    None, "I:binding I:descriptorType I:descriptorCount I:stageFlags P:pImmutableSamplers"
)
DescriptorSetLayoutBindingFlagsCreateInfo = structure(1000161000, "I:bindingCount P:pBindingFlags")
DescriptorSetLayoutCreateInfo = structure(32, "I:flags I:bindingCount P:pBindings")
DescriptorPoolSize = structure(None, "I:type I:descriptorCount")
DescriptorPoolCreateInfo = structure(33, "I:flags I:maxSets I:poolSizeCount P:pPoolSizes")
DescriptorSetAllocateInfo = structure(34, "Q:descriptorPool I:descriptorSetCount P:pSetLayouts")
DescriptorBufferInfo = structure(None, "Q:buffer Q:offset Q:range")
DescriptorImageInfo = structure(None, "Q:sampler Q:imageView I:imageLayout")
WriteDescriptorSet = structure(
    35,
    "Q:dstSet I:dstBinding I:dstArrayElement I:descriptorCount I:descriptorType P:pImageInfo P:pBufferInfo "
    "P:pTexelBufferView",
)

CommandPoolCreateInfo = structure(39, "I:flags I:queueFamilyIndex")
CommandBufferAllocateInfo = structure(40, "Q:commandPool I:level I:commandBufferCount")
CommandBufferBeginInfo = structure(42, "I:flags P:pInheritanceInfo")
MemoryBarrier = structure(46, "I:srcAccessMask I:dstAccessMask")
SubmitInfo = structure(
    4,
    "I:waitSemaphoreCount P:pWaitSemaphores P:pWaitDstStageMask I:commandBufferCount P:pCommandBuffers "
    "I:signalSemaphoreCount P:pSignalSemaphores",
)


def words(structure_type: int, count: int, next_in_chain: object = None) -> Any:  # noqa: ANN401
    """Makes a structure whose members after pNext are known only by their positions, as word0 and so on."""
    return structure(structure_type, " ".join(f"I:word{index}" for index in range(count)))(pNext=next_in_chain)
