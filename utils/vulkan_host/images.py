"""Images and samplers, as OpenCL describes them."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple

from . import api
from .api import VulkanError
from .device import DEVICE_LOCAL, Buffer, Device, Staging


class Shape(NamedTuple):
    dimensions: int
    view_type: int
    # The last size counts the layers.
    is_array: bool = False


class ChannelType(NamedTuple):
    opencl_number: int
    # The host gives a channel as this type of run_kernel.py.
    stored_as: str
    # These are the values of VkFormat, for each of ORDERS that has one.
    formats: dict[str, int]


SHAPES = {
    "image1d": Shape(1, 0),
    "image1d_buffer": Shape(1, 0),
    "image2d": Shape(2, 1),
    "image3d": Shape(3, 2),
    "image1d_array": Shape(1, 4, is_array=True),
    "image2d_array": Shape(2, 5, is_array=True),
}
# Each order has a channel for each letter.
ORDERS = {"R": 0x10B0, "RG": 0x10B2, "RGBA": 0x10B5, "BGRA": 0x10B6}
CHANNEL_TYPES = {
    "snorm8": ChannelType(0x10D0, "i8", {"R": 10, "RG": 17, "RGBA": 38, "BGRA": 45}),
    "snorm16": ChannelType(0x10D1, "i16", {"R": 71, "RG": 78, "RGBA": 92}),
    "unorm8": ChannelType(0x10D2, "u8", {"R": 9, "RG": 16, "RGBA": 37, "BGRA": 44}),
    "unorm16": ChannelType(0x10D3, "u16", {"R": 70, "RG": 77, "RGBA": 91}),
    "i8": ChannelType(0x10D7, "i8", {"R": 14, "RG": 21, "RGBA": 42, "BGRA": 49}),
    "i16": ChannelType(0x10D8, "i16", {"R": 75, "RG": 82, "RGBA": 96}),
    "i32": ChannelType(0x10D9, "i32", {"R": 99, "RG": 102, "RGBA": 108}),
    "u8": ChannelType(0x10DA, "u8", {"R": 13, "RG": 20, "RGBA": 41, "BGRA": 48}),
    "u16": ChannelType(0x10DB, "u16", {"R": 74, "RG": 81, "RGBA": 95}),
    "u32": ChannelType(0x10DC, "u32", {"R": 98, "RG": 101, "RGBA": 107}),
    "f16": ChannelType(0x10DD, "f16", {"R": 76, "RG": 83, "RGBA": 97}),
    "f32": ChannelType(0x10DE, "f32", {"R": 100, "RG": 103, "RGBA": 109}),
}
# These are the bits of OpenCL C's sampler_t.
SAMPLER_BITS = {
    "normalized": 1,
    "clamp_to_edge": 2,
    "clamp": 4,
    "repeat": 6,
    "mirrored_repeat": 8,
    "nearest": 0x10,
    "linear": 0x20,
}
COLOR_ASPECT = 1


def mipmap(kind: str, sizes: Sequence[int], levels: int) -> list[list[int]]:
    """Returns the sizes of each level. All have the same layers."""
    rank = SHAPES[kind].dimensions
    return [[max(size >> level, 1) for size in sizes[:rank]] + list(sizes[rank:]) for level in range(levels)]


class Image:
    """Such as Image(device, "image2d", [4, 2], "RGBA", "f32", data). Rows, layers and levels follow with no gap."""

    def __init__(
        self,
        device: Device,
        kind: str,
        sizes: Sequence[int],
        order: str,
        channel_type: str,
        data: bytes,
        levels: int = 1,
    ) -> None:
        shape, channels = SHAPES[kind], CHANNEL_TYPES[channel_type]
        self.device, self.size = device, len(data)
        self.opencl_order, self.opencl_type = ORDERS[order], channels.opencl_number
        if order not in channels.formats:
            raise VulkanError(f"Vulkan has no format for {order} of {channel_type}")
        if len(sizes) != shape.dimensions + shape.is_array:
            raise VulkanError(f"an {kind} has {shape.dimensions + shape.is_array} sizes")
        pyramid, texel_size = mipmap(kind, sizes, levels), len(order) * int(channels.stored_as[1:]) // 8
        offsets = [0, *itertools.accumulate(math.prod(level) * texel_size for level in pyramid)]
        if self.size != offsets[-1]:
            raise VulkanError(f"{self.size} bytes do not fill the image")
        vulkan_format = channels.formats[order]
        self.texels = Buffer(device, data) if kind == "image1d_buffer" else None
        if self.texels:
            place = {"buffer": self.texels.handle, "offset": self.texels.offset, "range": self.size}
            self.view = device.create(self, "BufferView", api.BufferViewCreateInfo(format=vulkan_format, **place))
            return

        extents = [dict(zip(("width", "height", "depth"), [*level[: shape.dimensions], 1, 1])) for level in pyramid]
        layers = sizes[-1] if shape.is_array else 1
        info = api.ImageCreateInfo(
            imageType=shape.dimensions - 1,
            format=vulkan_format,
            mipLevels=levels,
            arrayLayers=layers,
            samples=1,
            usage=self.usages_of(vulkan_format),
            **extents[0],
        )
        self.handle = device.create(self, "Image", info)
        device.allocate(self, "Image", self.handle, DEVICE_LOCAL)
        whole = {"image": self.handle, "aspectMask": COLOR_ASPECT, "levelCount": levels, "layerCount": layers}
        view = api.ImageViewCreateInfo(viewType=shape.view_type, format=vulkan_format, **whole)
        self.view = device.create(self, "ImageView", view)
        self.regions = [
            api.BufferImageCopy(bufferOffset=at, aspectMask=COLOR_ASPECT, mipLevel=level, layerCount=layers, **extent)
            for level, (at, extent) in enumerate(zip(offsets, extents))
        ]
        staging, layout, transfer_write = Staging(device, data), api.IMAGE_LAYOUT_GENERAL, 0x1000
        with device.commands() as commands:
            device.barrier(api.ImageMemoryBarrier(dstAccessMask=transfer_write, newLayout=layout, **whole))
            for region in self.regions:
                device.call("vkCmdCopyBufferToImage", commands, staging.handle, self.handle, layout, 1, region)

    def usages_of(self, vulkan_format: int) -> int:
        """An image can be sampled and stored to, as far as its format allows."""
        properties = api.FormatProperties()
        self.device.call("vkGetPhysicalDeviceFormatProperties", self.device.physical, vulkan_format, properties)
        transfers, sampled_and_storage = 3, int(properties.optimalTilingFeatures) & 3
        return transfers | sampled_and_storage << 2

    def read(self) -> bytes:
        if self.texels:
            return self.texels.read()
        staging, layout = Staging(self.device, bytes(self.size)), api.IMAGE_LAYOUT_GENERAL
        with self.device.commands() as commands:
            for region in self.regions:
                self.device.call("vkCmdCopyImageToBuffer", commands, self.handle, layout, staging.handle, 1, region)
        return staging.read()


class Sampler:
    """The mask is the value of a sampler_t."""

    def __init__(self, device: Device, mask: int) -> None:
        self.mask = mask
        repeat, mirrored_repeat, clamp_to_edge, clamp_to_border = range(4)
        mode = {4: clamp_to_border, 6: repeat, 8: mirrored_repeat}.get(mask & 0xE, clamp_to_edge)
        is_linear, is_normalized = bool(mask & SAMPLER_BITS["linear"]), mask & SAMPLER_BITS["normalized"]
        all_levels = 1000
        info = api.SamplerCreateInfo(
            magFilter=is_linear,
            minFilter=is_linear,
            addressModeU=mode,
            addressModeV=mode,
            addressModeW=mode,
            maxLod=all_levels if is_normalized else 0,
            unnormalizedCoordinates=not is_normalized,
        )
        self.handle = device.create(self, "Sampler", info)
