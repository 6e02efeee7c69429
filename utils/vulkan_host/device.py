"""A Vulkan device with all its features, and its buffers."""

from __future__ import annotations

import ctypes
import os
import struct
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import byref, c_uint32, c_uint64, c_void_p
from pathlib import Path
from typing import Any, NamedTuple

from . import api
from .api import VulkanError

VALIDATION_LAYER = "VK_LAYER_KHRONOS_validation"
DEVICE_LOCAL, HOST_VISIBLE_AND_COHERENT = 1, 6
MEANINGS = {-2: ": the device is out of memory", -4: ": the device was lost", -9: ": no driver is installed"}
TRANSFER_USAGES = 3
# Transfers, texel buffers, uniform and storage buffers, and device addresses.
SHADER_USAGES = 0x2003F


class Features(NamedTuple):
    """A structure of Booleans, which an extension or a minor version of Vulkan brings."""

    source: str | int
    structure_type: int
    members: int
    # These positions stay off, as they would hide faults or have nothing to do with shaders.
    unwanted: tuple[int, ...] = ()
    # From this minor version on, the version's own structure has these features.
    absorbed_by: int = 99


FEATURES = [
    Features(1, 49, 12, unwanted=(9,)),
    Features(2, 51, 47, unwanted=(39, 40)),
    Features(3, 53, 15, unwanted=(0,)),
    Features(4, 55, 21, unwanted=(17, 18)),
    Features("VK_EXT_shader_atomic_float", 1000260000, 12),
    Features("VK_EXT_shader_atomic_float2", 1000273000, 12),
    Features("VK_EXT_shader_float8", 1000567000, 2),
    Features("VK_EXT_subgroup_size_control", 1000225002, 2, absorbed_by=3),
    Features("VK_KHR_cooperative_matrix", 1000506000, 2, unwanted=(1,)),
    Features("VK_KHR_shader_bfloat16", 1000141000, 3),
    Features("VK_KHR_shader_clock", 1000181000, 2),
    Features("VK_KHR_shader_fma", 1000579000, 3),
    Features("VK_KHR_shader_integer_dot_product", 1000280000, 1, absorbed_by=3),
    Features("VK_KHR_shader_maximal_reconvergence", 1000434000, 1),
    Features("VK_KHR_shader_relaxed_extended_instruction", 1000558000, 1),
    Features("VK_KHR_shader_subgroup_rotate", 1000416000, 2, absorbed_by=4),
    Features("VK_KHR_workgroup_memory_explicit_layout", 1000336000, 4),
    # VkPhysicalDeviceFeatures2 comes last, as the head of the chain.
    Features(0, 1000059000, 55, unwanted=(0,)),
]


class Properties:
    """Those members of VkPhysicalDeviceProperties that matter here, by their offsets."""

    def __init__(self, handle: int, data: bytes, subgroup_size: int) -> None:
        cpu = 4
        self.handle = handle
        self.minor_version: int = struct.unpack_from("I", data, 0)[0] >> 12 & 0x3FF
        self.is_cpu: bool = struct.unpack_from("I", data, 16)[0] == cpu
        self.name = data[20:276].partition(b"\0")[0].decode(errors="replace")
        self.most_work_items: int = struct.unpack_from("I", data, 528)[0]
        self.largest_group: tuple[int, ...] = struct.unpack_from("3I", data, 532)
        self.subgroup_size = subgroup_size


def default_runtime() -> Path:
    return Path(os.environ.get("VULKAN_PREFIX") or Path(__file__).parents[2] / ".deps/vulkan")


def open_loader(runtime: Path) -> ctypes.CDLL:
    # Parallel tests would share the layer's cache file.
    os.environ["VK_LAYER_CHECK_SHADERS_CACHING"] = "0"
    if runtime == Path("system"):
        loader = "libvulkan.so.1"
    else:
        loader = str(runtime / "lib/libvulkan.so.1")
        os.environ["VK_DRIVER_FILES"] = str(runtime / "share/vulkan/icd.d")
        os.environ["VK_LAYER_PATH"] = str(runtime / "share/vulkan/explicit_layer.d")
        os.environ["VK_LOADER_LAYERS_DISABLE"] = "~implicit~"
    try:
        return ctypes.CDLL(loader)
    except OSError as error:
        raise VulkanError(f"{error}; scripts/test installs a Vulkan loader") from error


class Device:
    """The device stays open until the process ends. Its resources go with their Python objects.

    The runtime is the prefix of lavapipe and the validation layer, or "system". There a GPU is preferred, `name` picks
    the device whose name has that text, and the layer is used only if it is installed.
    """

    # If set, a descriptor has to suit only those variables of its binding that a dispatch really uses.
    binds_partially = False

    def __init__(
        self, runtime: Path | None = None, *, name: str = "", minor_version: int = 2, validate: bool = True
    ) -> None:
        runtime = runtime or default_runtime()
        self.library = open_loader(runtime)
        self.complaints: list[str] = []
        if runtime == Path("system"):
            validate = validate and VALIDATION_LAYER in self.names("vkEnumerateInstanceLayerProperties", 520)
        self.instance = self.create_instance(minor_version, validate)
        found = [self.describe(handle) for handle in self.listed("vkEnumeratePhysicalDevices", c_uint64, self.instance)]
        suitable = [device for device in found if name in device.name and device.minor_version >= 2]
        if not suitable:
            raise VulkanError(f"no device with Vulkan 1.2 is named '{name}'; found {[device.name for device in found]}")
        self.properties = min(suitable, key=lambda device: device.is_cpu)
        self.physical = self.properties.handle

        compute = 2
        family_type = type(api.QueueFamilyProperties())
        families = self.listed("vkGetPhysicalDeviceQueueFamilyProperties", family_type, self.physical)
        family = next(index for index, each in enumerate(families) if each.queueFlags & compute)
        self.handle = self.create_device(family, min(minor_version, self.properties.minor_version))
        self.queue = self.fetch("vkGetDeviceQueue", self.handle, family, 0)
        self.pool = self.create(self, "CommandPool", api.CommandPoolCreateInfo(queueFamilyIndex=family))
        info = api.CommandBufferAllocateInfo(commandPool=self.pool, commandBufferCount=1)
        self.command_buffer = self.fetch("vkAllocateCommandBuffers", self.handle, info)

        memory = (c_uint32 * 130)()
        self.call("vkGetPhysicalDeviceMemoryProperties", self.physical, memory)
        self.memory_flags: list[int] = list(memory[1 : 1 + 2 * memory[0] : 2])

    def invoke(self, function: Any, *arguments: object) -> int:  # noqa: ANN401
        """Every handle and number travels in 64 bits, and a structure by its address."""
        passed = [
            c_uint64(each) if isinstance(each, int) else byref(each) if isinstance(each, ctypes.Structure) else each
            for each in arguments
        ]
        result: int = function(*passed)
        if self.complaints:
            text, self.complaints = "\n".join(self.complaints), []
            raise VulkanError(f"the validation layer says:\n{text}")
        return result

    def call(self, name: str, *arguments: object) -> None:
        status = self.invoke(self.library[name], *arguments)
        has_status = not name.startswith(("vkCmd", "vkGet", "vkUpdate"))
        if has_status and status:
            raise VulkanError(f"{name} failed with status {status}{MEANINGS.get(status, '')}")

    def fetch(self, name: str, *arguments: object) -> int:
        """Calls a function whose last parameter takes a handle or an address."""
        result = c_uint64()
        self.call(name, *arguments, byref(result))
        return result.value

    def listed(self, name: str, element: type[Any], *arguments: object) -> list[Any]:
        count = c_uint32()
        self.call(name, *arguments, byref(count), None)
        items = (element * count.value)()
        self.call(name, *arguments, byref(count), items)
        return list(items)

    def names(self, name: str, size: int, *arguments: object) -> list[str]:
        """Lists structures of this size that begin with a name."""
        return [item.value.decode() for item in self.listed(name, ctypes.c_char * size, *arguments)]

    def own(self, owner: object, destructor: str, handle: int) -> int:
        """Destroys the handle together with its owner."""
        release = weakref.finalize(owner, self.library[destructor], c_uint64(self.handle), c_uint64(handle), None)
        release.atexit = False  # type: ignore[misc]
        return handle

    def create(self, owner: object, kind: str, info: object) -> int:
        return self.own(owner, f"vkDestroy{kind}", self.fetch(f"vkCreate{kind}", self.handle, info, None))

    def create_instance(self, minor_version: int, validate: bool) -> int:
        layers, extensions = ([VALIDATION_LAYER], ["VK_EXT_debug_utils"]) if validate else ([], [])
        info = api.InstanceCreateInfo(
            pApplicationInfo=api.ApplicationInfo(apiVersion=1 << 22 | minor_version << 12),
            enabledLayerCount=len(layers),
            ppEnabledLayerNames=api.strings(layers),
            enabledExtensionCount=len(extensions),
            ppEnabledExtensionNames=api.strings(extensions),
        )
        instance = self.fetch("vkCreateInstance", info, None)
        if validate:
            self.listen(instance)
        return instance

    def listen(self, instance: int) -> None:
        def complain(_severity: int, _kinds: int, data: int, _user: int) -> int:
            message = type(api.MessengerCallbackData()).from_address(data).pMessage
            self.complaints.append(ctypes.string_at(message).decode(errors="replace"))
            # The layer then keeps the faulty call from the driver.
            return 1

        self.callback = ctypes.CFUNCTYPE(c_uint32, c_uint32, c_uint32, c_void_p, c_void_p)(complain)
        errors, validation = 0x1000, 2
        address = ctypes.cast(self.callback, c_void_p).value
        info = api.MessengerCreateInfo(messageSeverity=errors, messageType=validation, pfnUserCallback=address)
        find = self.library["vkGetInstanceProcAddr"]
        find.restype = ctypes.CFUNCTYPE(ctypes.c_int, c_uint64, c_void_p, c_void_p, c_void_p)
        create = find(c_uint64(instance), b"vkCreateDebugUtilsMessengerEXT")
        if self.invoke(create, instance, info, None, byref(c_uint64())):
            raise VulkanError("the validation layer cannot be heard")

    def describe(self, physical: int) -> Properties:
        subgroups = api.SubgroupProperties()
        properties = api.words(1000059001, 206, subgroups)
        self.call("vkGetPhysicalDeviceProperties2", physical, properties)
        return Properties(physical, bytes(properties)[16:], subgroups.subgroupSize)

    def create_device(self, family: int, minor_version: int) -> int:
        offered = self.names("vkEnumerateDeviceExtensionProperties", 260, self.physical, None)
        present = [*range(minor_version + 1), *offered]
        rows = [row for row in FEATURES if row.source in present and minor_version < row.absorbed_by]
        chain: list[Any] = [None]
        for row in rows:
            chain.append(api.words(row.structure_type, row.members, chain[-1]))
        self.call("vkGetPhysicalDeviceFeatures2", self.physical, chain[-1])
        for row, features in zip(rows, chain[1:]):
            for position in row.unwanted:
                setattr(features, f"word{position}", 0)
        extensions = [row.source for row in rows if isinstance(row.source, str)]
        extensions += {"VK_KHR_shader_non_semantic_info"}.intersection(offered)
        queue = api.DeviceQueueCreateInfo(queueFamilyIndex=family, queueCount=1, pQueuePriorities=ctypes.c_float(1))
        info = api.DeviceCreateInfo(
            pNext=chain[-1],
            queueCreateInfoCount=1,
            pQueueCreateInfos=queue,
            enabledExtensionCount=len(extensions),
            ppEnabledExtensionNames=api.strings(extensions),
        )
        return self.fetch("vkCreateDevice", self.physical, info, None)

    def allocate(self, owner: object, kind: str, handle: int, flags: int) -> int:
        """Gives memory of its own to a "Buffer" or an "Image"."""
        needs = api.MemoryRequirements()
        self.call(f"vkGet{kind}MemoryRequirements", self.handle, handle, needs)
        allowed = [(index, has) for index, has in enumerate(self.memory_flags) if needs.memoryTypeBits >> index & 1]
        index = next(index for index, has in allowed if has & flags == flags)
        with_address = api.MemoryAllocateFlagsInfo(flags=2)
        info = api.MemoryAllocateInfo(pNext=with_address, allocationSize=needs.size, memoryTypeIndex=index)
        memory = self.own(owner, "vkFreeMemory", self.fetch("vkAllocateMemory", self.handle, info, None))
        self.call(f"vkBind{kind}Memory", self.handle, handle, memory, 0)
        return memory

    def barrier(self, image: object = None) -> None:
        """Makes all that was written visible to later commands and to the host."""
        commands_and_host, writes, reads_and_writes = 0x14000, 0x10000, 0x18000
        memory = api.MemoryBarrier(srcAccessMask=writes, dstAccessMask=reads_and_writes)
        barriers = (1, memory, 0, None, int(image is not None), image)
        self.call("vkCmdPipelineBarrier", self.command_buffer, commands_and_host, commands_and_host, 0, *barriers)

    @contextmanager
    def commands(self) -> Iterator[int]:
        """Yields a command buffer, and then runs it to its end."""
        self.call("vkResetCommandPool", self.handle, self.pool, 0)
        self.call("vkBeginCommandBuffer", self.command_buffer, api.CommandBufferBeginInfo())
        yield self.command_buffer
        self.barrier()
        self.call("vkEndCommandBuffer", self.command_buffer)
        batch = api.SubmitInfo(commandBufferCount=1, pCommandBuffers=c_uint64(self.command_buffer))
        self.call("vkQueueSubmit", self.queue, 1, batch, 0)
        self.call("vkQueueWaitIdle", self.queue)

    def buffer(self, data: bytes) -> Buffer:
        return Buffer(self, data)


class Staging:
    """Memory of the host, through which data goes to the device and back."""

    def __init__(self, device: Device, data: bytes) -> None:
        self.size = len(data)
        self.handle = device.create(self, "Buffer", api.BufferCreateInfo(size=self.size, usage=TRANSFER_USAGES))
        memory = device.allocate(self, "Buffer", self.handle, HOST_VISIBLE_AND_COHERENT)
        self.mapped = device.fetch("vkMapMemory", device.handle, memory, 0, api.WHOLE_SIZE, 0)
        ctypes.memmove(self.mapped, data, self.size)

    def read(self) -> bytes:
        return ctypes.string_at(self.mapped, self.size)


class Buffer:
    """The data starts at `offset` in the Vulkan buffer, so that its `address` suits every type and descriptor."""

    ALIGNMENT = 256

    def __init__(self, device: Device, data: bytes) -> None:
        self.device, self.size = device, len(data)
        info = api.BufferCreateInfo(size=self.size + self.ALIGNMENT, usage=SHADER_USAGES)
        self.handle = device.create(self, "Buffer", info)
        device.allocate(self, "Buffer", self.handle, DEVICE_LOCAL)
        address_of = device.library["vkGetBufferDeviceAddress"]
        address_of.restype = c_uint64
        start = device.invoke(address_of, device.handle, api.BufferDeviceAddressInfo(buffer=self.handle))
        self.offset = -start % self.ALIGNMENT
        self.address = start + self.offset
        self.write(data)

    def write(self, data: bytes) -> None:
        if data:
            staging, region = Staging(self.device, data), api.BufferCopy(dstOffset=self.offset, size=len(data))
            with self.device.commands() as commands:
                self.device.call("vkCmdCopyBuffer", commands, staging.handle, self.handle, 1, region)

    def read(self) -> bytes:
        if not self.size:
            return b""
        staging, region = Staging(self.device, bytes(self.size)), api.BufferCopy(srcOffset=self.offset, size=self.size)
        with self.device.commands() as commands:
            self.device.call("vkCmdCopyBuffer", commands, self.handle, staging.handle, 1, region)
        return staging.read()
