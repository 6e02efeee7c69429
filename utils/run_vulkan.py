#!/usr/bin/env python3
"""Runs one kernel of a module that was written for Vulkan, and prints what it prints, and then its buffers and images.

The arguments are those of run_kernel.py, and these:
  null                        a null pointer
  arg0                        the same buffer or image as that earlier argument
  image2d[4,2]/3:R:f32        an image of three mipmap levels, whose texels follow each other

An error of the validation layer ends the run.
"""

from __future__ import annotations

import argparse
import math
import re
import sys
from pathlib import Path

from run_kernel import IMAGE, SAMPLER, parse_argument, parse_sizes, print_buffer, sampler_mask
from vulkan_host import Buffer, Device, Image, KernelArgument, Local, Program, Sampler, VulkanError
from vulkan_host.images import CHANNEL_TYPES, mipmap


def create(device: Device, text: str, earlier: list[tuple[KernelArgument, str]]) -> tuple[KernelArgument, str]:
    """Returns the argument, and the type as which its memory is printed, if it is."""
    if text == "null":
        return None, ""
    if (same := re.fullmatch(r"arg(\d+)", text)) and int(same[1]) < len(earlier):
        return earlier[int(same[1])][0], ""
    if SAMPLER.fullmatch(text):
        return Sampler(device, sampler_mask(text)), ""
    if image := IMAGE.fullmatch(text):
        kind, shape, levels, order, channel_type, values = image.groups("")
        sizes, stored_as = parse_sizes(shape), CHANNEL_TYPES[channel_type].stored_as
        pyramid = mipmap(kind, sizes, int(levels or 1))
        texels = parse_argument(f"{stored_as}[{sum(map(math.prod, pyramid)) * len(order)}]{values}")
        return Image(device, kind, sizes, order, channel_type, texels.data, len(pyramid)), stored_as
    argument = parse_argument(text)
    if argument.is_buffer:
        return device.buffer(argument.data), argument.type
    return Local(len(argument.data)) if argument.type == "local" else argument.data, ""


def parse_constant(text: str) -> tuple[int, bytes]:
    spec_id, _, value = text.partition(":")
    return int(spec_id), parse_argument(value).data


def run(options: argparse.Namespace) -> None:
    module = options.module.read()
    # The layer holds a module to the rules of Vulkan 1.2, unless it is SPIR-V 1.6.
    minor_version = 4 if module[5:6] == b"\x06" else 2
    device = Device(options.runtime, name=options.device, minor_version=minor_version)
    device.binds_partially = options.partially_bound
    program = Program(device, module, dict(options.spec_const))
    created: list[tuple[KernelArgument, str]] = []
    for text in options.arguments:
        created.append(create(device, text, created))
    arguments = [argument for argument, _ in created]
    for _ in range(options.launches):
        printed = program.launch(options.kernel, arguments, options.global_size, options.local_size, options.offset)
        sys.stdout.buffer.write(printed)
    for index, (argument, type_name) in enumerate(created):
        if type_name and isinstance(argument, (Buffer, Image)):
            print_buffer(index, type_name, argument.read())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("module", type=argparse.FileType("rb"), help="a SPIR-V binary, or -")
    parser.add_argument("kernel")
    parser.add_argument("arguments", nargs="*")
    parser.add_argument("--global", dest="global_size", type=parse_sizes, default=[1], metavar="X[,Y[,Z]]")
    parser.add_argument("--local", dest="local_size", type=parse_sizes, metavar="X[,Y[,Z]]")
    parser.add_argument("--offset", type=parse_sizes, default=[], metavar="X[,Y[,Z]]", help="the global offset")
    parser.add_argument("--launches", type=int, default=1, help="how often to launch the kernel")
    parser.add_argument("--spec-const", type=parse_constant, action="append", default=[], metavar="ID:i32=7")
    parser.add_argument("--partially-bound", action="store_true", help="for an image that has several sampled types")
    parser.add_argument(
        "--runtime",
        type=Path,
        help="the prefix of lavapipe and the validation layer, by default $VULKAN_PREFIX or .deps/vulkan; "
        "or system for the machine's own loader and drivers",
    )
    parser.add_argument("--device", default="", help="a part of the device's name")
    options = parser.parse_intermixed_args()
    if any(sizes and len(sizes) != len(options.global_size) for sizes in (options.local_size, options.offset)):
        parser.error("--global, --local and --offset need as many dimensions")
    try:
        run(options)
    except (VulkanError, argparse.ArgumentTypeError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
