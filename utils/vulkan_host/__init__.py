"""Runs compute shaders through libvulkan, with nothing but Python's own library. run_vulkan.py is its command line.

    device = Device()
    program = Program(device, Path("saxpy.spv").read_bytes())
    y, x = device.buffer(struct.pack("2f", 10, 20)), device.buffer(struct.pack("2f", 1, 2))
    program.launch("saxpy", [y, x, struct.pack("f", 2)], [2])
    print(struct.unpack("2f", y.read()))

A shader without reflection runs as a Pipeline, with the resources in a Dispatch.
"""

from .api import VulkanError
from .device import Buffer, Device
from .images import Image, Sampler
from .pipeline import Descriptor, Dispatch, Pipeline, run
from .program import KernelArgument, Local, Program

__all__ = [
    "Buffer",
    "Descriptor",
    "Device",
    "Dispatch",
    "Image",
    "KernelArgument",
    "Local",
    "Pipeline",
    "Program",
    "Sampler",
    "VulkanError",
    "run",
]
