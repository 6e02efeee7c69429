# A Vulkan host, as a client of an installed SPIRV-Bridge:
#   cmake -S examples/vulkan -B /tmp/host -DCMAKE_PREFIX_PATH="PREFIX;$PWD/.deps/vulkan" && cmake --build /tmp/host
cmake_minimum_required(VERSION 3.21)
project(SPIRVBridgeVulkanHost LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 17)

find_package(SPIRVBridge REQUIRED)
find_package(Vulkan 1.2 REQUIRED)

add_executable(vulkan-host host.cpp)
target_link_libraries(vulkan-host PRIVATE SPIRVBridge::LLVMSPIRVLibShared Vulkan::Vulkan)
