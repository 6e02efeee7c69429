find_path(SPIRV_BRIDGE_MLIR_INCLUDE_DIR mlir/IR/OpBase.td HINTS ${LLVM_INCLUDE_DIRS})
find_library(SPIRV_BRIDGE_MLIR_LIBRARY MLIR HINTS ${LLVM_LIBRARY_DIRS})
find_program(SPIRV_BRIDGE_MLIR_TBLGEN mlir-tblgen HINTS ${LLVM_TOOLS_BINARY_DIR})
find_program(SPIRV_BRIDGE_LLVM_TBLGEN llvm-tblgen HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)
if(NOT LLVM_VERSION_MAJOR EQUAL 22 OR NOT SPIRV_BRIDGE_MLIR_INCLUDE_DIR
   OR NOT SPIRV_BRIDGE_MLIR_LIBRARY OR NOT SPIRV_BRIDGE_MLIR_TBLGEN)
  message(FATAL_ERROR "The DirectX component needs LLVM and MLIR 22. "
    "Install libmlir-22-dev and mlir-22-tools, or turn SPIRV_BRIDGE_BUILD_DIRECTX off.")
endif()

set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${generated})
file(GLOB rows CONFIGURE_DEPENDS DXSA/*.td)

# An output that has not changed keeps its time, so an edit to one row rebuilds one group.
function(dxsa_generate tool input output)
  add_custom_command(OUTPUT ${generated}/${output}
    COMMAND ${tool} ${ARGN} -I ${PROJECT_SOURCE_DIR}/lib -I ${SPIRV_BRIDGE_MLIR_INCLUDE_DIR}
            ${CMAKE_CURRENT_SOURCE_DIR}/DXSA/${input} --write-if-changed -o ${generated}/${output}
    DEPENDS ${rows})
  set(dialect_outputs ${dialect_outputs} ${generated}/${output} PARENT_SCOPE)
endfunction()

# The bytecode and its table, which need no MLIR.
set(table ${generated}/InstructionEnums.inc ${generated}/InstructionRows.inc ${generated}/dxsa-instructions.md)
set(generator ${PROJECT_SOURCE_DIR}/utils/generate_dxbc_table.py)
dxsa_generate(${SPIRV_BRIDGE_LLVM_TBLGEN} AllOps.td Rows.json --dump-json)
add_custom_command(OUTPUT ${table}
  COMMAND Python3::Interpreter ${generator} ${generated}/Rows.json --output ${generated}
  DEPENDS ${generator} ${generated}/Rows.json)
file(GLOB sources CONFIGURE_DEPENDS DXBC/*.cpp)
add_library(SPIRVBridgeDXBC STATIC ${sources} ${table})
target_include_directories(SPIRVBridgeDXBC PUBLIC ${PROJECT_SOURCE_DIR}/lib)
target_include_directories(SPIRVBridgeDXBC SYSTEM PUBLIC ${generated})
target_link_libraries(SPIRVBridgeDXBC PUBLIC SPIRVBridgeHeaders LLVM)

# The dialect.
set(dialect_outputs)
set(tblgen ${SPIRV_BRIDGE_MLIR_TBLGEN})
dxsa_generate(${tblgen} Dialect.td Dialect.h.inc --gen-dialect-decls)
dxsa_generate(${tblgen} Dialect.td Dialect.cpp.inc --gen-dialect-defs)
dxsa_generate(${tblgen} Dialect.td Attributes.h.inc --gen-attrdef-decls)
dxsa_generate(${tblgen} Dialect.td Attributes.cpp.inc --gen-attrdef-defs)
dxsa_generate(${tblgen} Enums.td Enums.h.inc --gen-enum-decls)
dxsa_generate(${tblgen} Enums.td Enums.cpp.inc --gen-enum-defs)
dxsa_generate(${tblgen} AllOps.td dxsa-dialect.md --gen-dialect-doc)
file(GLOB sources CONFIGURE_DEPENDS DXSA/*.cpp)
foreach(group Declaration Float Flow Integer Module Resource)
  dxsa_generate(${tblgen} ${group}Ops.td ${group}Ops.h.inc --gen-op-decls)
  dxsa_generate(${tblgen} ${group}Ops.td ${group}Ops.cpp.inc --gen-op-defs)
  if(NOT group STREQUAL Module)
    configure_file(DXSA/OpGroup.cpp.in ${generated}/${group}Ops.cpp @ONLY)
    list(APPEND sources ${generated}/${group}Ops.cpp)
  endif()
endforeach()
add_library(SPIRVBridgeDXSA STATIC ${sources} ${dialect_outputs})
target_include_directories(SPIRVBridgeDXSA SYSTEM PUBLIC ${SPIRV_BRIDGE_MLIR_INCLUDE_DIR})
target_link_libraries(SPIRVBridgeDXSA PUBLIC SPIRVBridgeDXBC ${SPIRV_BRIDGE_MLIR_LIBRARY})
# Optimizing 280 op classes takes minutes, and the time goes to libMLIR anyway.
target_compile_options(SPIRVBridgeDXSA PRIVATE -O0 -g0)

# For clang-tidy, which needs the generated files and no objects.
add_custom_target(SPIRVBridgeDirectXTables DEPENDS ${table} ${dialect_outputs})

# The two bridges, which need no MLIR either.
foreach(bridge Compute DXIL)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${bridge}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/Plugin\\.cpp$")
  add_library(SPIRVBridge${bridge} STATIC ${sources})
  add_dependencies(SPIRVBridge${bridge} SPIRVBridgeGrammar)
  target_include_directories(SPIRVBridge${bridge} PRIVATE ${PROJECT_BINARY_DIR}/lib/generated)
  target_link_libraries(SPIRVBridge${bridge} PUBLIC SPIRVBridgeDXBC)
  spirv_bridge_precompile_headers(SPIRVBridge${bridge})
endforeach()
target_link_libraries(SPIRVBridgeDXIL PUBLIC LLVMSPIRVLib)

add_library(PrepareDXIL MODULE DXIL/Plugin.cpp)
target_link_libraries(PrepareDXIL PRIVATE SPIRVBridgeDXIL)
