# Finds what is installed. Nothing is downloaded here; scripts/build does that.

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

if(DEFINED LLVM_MAIN_SRC_DIR AND NOT PROJECT_IS_TOP_LEVEL AND NOT LLVM_SPIRV_BUILD_EXTERNAL)
  # A project inside LLVM's own build.
  set(LLVM_INCLUDE_DIRS ${LLVM_MAIN_INCLUDE_DIR} ${LLVM_INCLUDE_DIR})
else()
  find_package(LLVM CONFIG HINTS /usr/lib/llvm-22 /usr/lib/llvm-21 /usr/lib/llvm-20 /usr/lib/llvm-19)
  if(NOT LLVM_FOUND)
    message(FATAL_ERROR "LLVM was not found. Install llvm-22-dev, or set LLVM_DIR.")
  endif()
endif()
if(LLVM_VERSION_MAJOR LESS 19 OR LLVM_VERSION_MAJOR GREATER 22)
  message(FATAL_ERROR "LLVM 19 to 22 is needed, but ${LLVM_DIR} has ${LLVM_VERSION_MAJOR}. Set LLVM_DIR.")
endif()

# A process must hold one copy of LLVM, so the libraries link it as LLVM's own tools do.
set(SPIRV_BRIDGE_LLVM_COMPONENTS
  LLVMAnalysis LLVMAsmParser LLVMBitReader LLVMBitWriter LLVMCodeGen LLVMCore LLVMDemangle
  LLVMipo LLVMIRReader LLVMLinker LLVMScalarOpts LLVMSupport LLVMTargetParser LLVMTransformUtils)
if(LLVM_LINK_LLVM_DYLIB)
  set(SPIRV_BRIDGE_LLVM_LIBRARIES LLVM)
else()
  set(SPIRV_BRIDGE_LLVM_LIBRARIES ${SPIRV_BRIDGE_LLVM_COMPONENTS})
endif()

# CMake keeps folders of the source tree out of an installed file's search path, and scripts/build may put LLVM there.
cmake_path(IS_PREFIX PROJECT_SOURCE_DIR "${LLVM_LIBRARY_DIR}" llvm_is_inside)
if(llvm_is_inside)
  list(APPEND CMAKE_INSTALL_RPATH ${LLVM_LIBRARY_DIR})
endif()

find_path(SPIRV_GRAMMAR_DIR spirv.core.grammar.json
  HINTS ${LLVM_EXTERNAL_SPIRV_HEADERS_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/.deps/spirv/include
  PATH_SUFFIXES spirv/unified1
  DOC "The spirv/unified1 folder of SPIRV-Headers")
if(NOT SPIRV_GRAMMAR_DIR)
  message(FATAL_ERROR "SPIRV-Headers was not found. Run scripts/build, or set SPIRV_GRAMMAR_DIR.")
endif()
# The package's own version number has stood still for years, so look for a recent opcode.
file(STRINGS ${SPIRV_GRAMMAR_DIR}/spirv.core.grammar.json recent_opcode REGEX "\"OpReadPipeBlockingALTERA\"")
if(NOT recent_opcode)
  message(FATAL_ERROR "SPIRV-Headers in ${SPIRV_GRAMMAR_DIR} is too old: 1.4.335.0 or newer is needed. "
    "Run scripts/build, or set SPIRV_GRAMMAR_DIR.")
endif()

find_file(SPIRV_BRIDGE_MATH_LIBRARY spirv64-mesa3d-.spv
  PATH_SUFFIXES lib/clc lib64/clc share/clc
  PATHS ${CMAKE_PREFIX_PATH} ${CMAKE_SYSTEM_PREFIX_PATH}
  DOC "libclc's SPIR-V build, which Vulkan shaders take their math functions from")
if(NOT SPIRV_BRIDGE_MATH_LIBRARY)
  message(STATUS "libclc's spirv64-mesa3d-.spv was not found, so Vulkan shaders that call sin and its kin will need "
    "--spirv-math-library. Install libclc-15, or set SPIRV_BRIDGE_MATH_LIBRARY.")
endif()

# What any code that includes our public headers needs.
add_library(SPIRVBridgeHeaders INTERFACE)
target_include_directories(SPIRVBridgeHeaders INTERFACE ${PROJECT_SOURCE_DIR}/include)
target_include_directories(SPIRVBridgeHeaders SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_compile_features(SPIRVBridgeHeaders INTERFACE cxx_std_17)
if(TARGET intrinsics_gen)
  add_dependencies(SPIRVBridgeHeaders intrinsics_gen)
endif()

add_compile_options(-Wall -Wextra -fno-exceptions)
if(NOT LLVM_ENABLE_RTTI)
  add_compile_options(-fno-rtti)
endif()

# Most of the time that a file takes to compile goes into these headers.
function(spirv_bridge_precompile_headers target)
  if(SPIRV_BRIDGE_PRECOMPILE_HEADERS)
    target_precompile_headers(${target} PRIVATE
      <llvm/IR/DebugInfoMetadata.h> <llvm/IR/IRBuilder.h> <llvm/IR/IntrinsicInst.h> <llvm/IR/Module.h> ${ARGN})
    # With a time stamp, ccache could never use the result again.
    target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
  endif()
endfunction()
