"""clinfo.py [KEY=JSON]...: prints a made-up OpenCL 3.0 device as clinfo --json would. A -- starts another device."""

import json
import sys

LEAST = {
    "CL_DEVICE_NAME": "small",
    "CL_DEVICE_VERSION": "OpenCL 3.0 ",
    "CL_DEVICE_PROFILE": "FULL_PROFILE",
    "CL_DEVICE_IL_VERSION": "SPIR-V_1.0 SPIR-V_1.2",
    "CL_DEVICE_EXTENSIONS": "cl_khr_il_program",
    "CL_DEVICE_IMAGE_SUPPORT": False,
    "CL_DEVICE_ADDRESS_BITS": 64,
    "CL_DEVICE_LOCAL_MEM_SIZE": 1024,
    "CL_DEVICE_MAX_WORK_GROUP_SIZE": 64,
    "CL_DEVICE_MAX_WORK_ITEM_SIZES": [64, 64, 4],
    "CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE": 0,
}

devices = [dict(LEAST)]
for setting in sys.argv[1:]:
    key, _, value = setting.partition("=")
    if key == "--":
        devices.append(dict(LEAST))
    elif key == "OPENCL_C_FEATURES":
        devices[-1]["CL_DEVICE_" + key] = {name: {"version": "3.0.0"} for name in value.split()}
    else:
        devices[-1]["CL_DEVICE_" + key] = json.loads(value) if value[:1] in '["0123456789' or value == "true" else value
print(json.dumps({"platforms": [{"CL_PLATFORM_NAME": "Made up"}], "devices": [{"online": devices}]}))
