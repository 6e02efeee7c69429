find_package(GTest QUIET)
find_program(SPIRV_BRIDGE_LIT NAMES lit llvm-lit lit.py NAMES_PER_DIR
  HINTS ${LLVM_TOOLS_BINARY_DIR} ${LLVM_TOOLS_BINARY_DIR}/../build/utils/lit /usr/lib/llvm-22/bin)
if(NOT GTest_FOUND OR NOT SPIRV_BRIDGE_LIT)
  message(NOTICE "The tests are left out. They need libgtest-dev, and lit from llvm-${LLVM_VERSION_MAJOR}-tools.")
  return()
endif()
find_program(SPIRV_BRIDGE_SPIRV_VAL spirv-val HINTS ${PROJECT_SOURCE_DIR}/.deps/spirv/bin)
set(SPIRV_BRIDGE_POCL ${PROJECT_SOURCE_DIR}/.deps/pocl CACHE PATH "The prefix of the PoCL that runs kernels")
set(SPIRV_BRIDGE_VULKAN ${PROJECT_SOURCE_DIR}/.deps/vulkan CACHE PATH
  "The prefix of lavapipe, Vulkan's loader, headers and validation layer, and glslang")
set(SPIRV_BRIDGE_TEST_TOOLS ${LLVM_TOOLS_BINARY_DIR} CACHE PATH "The folder of the clang that unit tests run")

file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(SPIRVBridgeTests ${unit_sources})
target_link_libraries(SPIRVBridgeTests PRIVATE SPIRVBridgeObjects ${SPIRV_BRIDGE_LLVM_LIBRARIES} GTest::gtest_main)
spirv_bridge_precompile_headers(SPIRVBridgeTests <gtest/gtest.h>)
target_compile_definitions(SPIRVBridgeTests PRIVATE LLVM_TOOLS_DIR="${SPIRV_BRIDGE_TEST_TOOLS}")
set_source_files_properties(unit/IntrinsicTableTest.cpp PROPERTIES COMPILE_DEFINITIONS SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_target_properties(SPIRVBridgeTests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/unit)

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
configure_file(unit/lit.site.cfg.py.in unit/lit.site.cfg.py @ONLY)

set(run_lit ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/Support/run_lit.py
  ${SPIRV_BRIDGE_LIT} ${CMAKE_CURRENT_BINARY_DIR})
add_test(NAME lit COMMAND ${run_lit})

if(SPIRV_BRIDGE_BUILD_FUZZERS)
  add_subdirectory(fuzz)
endif()
