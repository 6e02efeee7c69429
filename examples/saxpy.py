"""saxpy.py FILE [OPTION...]: translates the IR of saxpy.cl with llvm-spirv's options, and runs it with pyopencl."""

import ctypes
import shlex
import sys
from pathlib import Path

import numpy
import pyopencl


class Result(ctypes.Structure):
    """The first members of SPIRVBridgeResult."""

    _fields_ = (
        ("status", ctypes.c_int),
        ("bytes", ctypes.c_void_p),
        ("size", ctypes.c_size_t),
        ("log", ctypes.c_char_p),
    )


bridge = ctypes.CDLL("libLLVMSPIRVLib.so")
bridge.SPIRVBridgeTranslate.argtypes = (ctypes.c_char_p, ctypes.c_size_t, ctypes.c_char_p)
bridge.SPIRVBridgeTranslate.restype = ctypes.POINTER(Result)


def translate(module: bytes, options: str) -> bytes:
    result = bridge.SPIRVBridgeTranslate(module, len(module), options.encode())
    try:
        sys.stderr.buffer.write(result.contents.log)
        if result.contents.status:
            sys.exit(result.contents.status)
        return ctypes.string_at(result.contents.bytes, result.contents.size)
    finally:
        bridge.SPIRVBridgeDisposeResult(result)


def main() -> None:
    binary = translate(Path(sys.argv[1]).read_bytes(), shlex.join(sys.argv[2:]))

    context = pyopencl.create_some_context(interactive=False)
    queue = pyopencl.CommandQueue(context)
    x = numpy.arange(4, dtype=numpy.float32)
    y = numpy.ones(4, dtype=numpy.float32)
    copied = pyopencl.mem_flags.COPY_HOST_PTR
    x_buffer, y_buffer = (pyopencl.Buffer(context, copied, hostbuf=array) for array in (x, y))
    program = pyopencl.Program(context, binary).build()
    program.saxpy(queue, x.shape, None, y_buffer, x_buffer, numpy.float32(10))
    pyopencl.enqueue_copy(queue, y, y_buffer)
    print(*y)


if __name__ == "__main__":
    main()
