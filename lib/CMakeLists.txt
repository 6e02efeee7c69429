set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
set(generator ${PROJECT_SOURCE_DIR}/utils/generate_grammar.py)
set(extension_list ${PROJECT_SOURCE_DIR}/include/LLVMSPIRVExtensions.inc)
file(GLOB_RECURSE overlays CONFIGURE_DEPENDS SPIRV/*.json)
add_custom_command(
  OUTPUT ${generated}/GrammarEnums.inc ${generated}/GrammarTables.inc
  COMMAND Python3::Interpreter ${generator} --headers ${SPIRV_GRAMMAR_DIR}
          --extensions ${extension_list} --output ${generated} ${overlays}
  DEPENDS ${generator} ${extension_list} ${overlays} ${SPIRV_GRAMMAR_DIR}/spirv.core.grammar.json
  COMMENT "Generating the SPIR-V grammar tables")
add_custom_target(SPIRVBridgeGrammar DEPENDS ${generated}/GrammarEnums.inc)

# Sources are globbed so that an extension is added by adding its files.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS
  SPIRV/*.cpp IR/*.cpp Mapping/*.cpp Lowering/*.cpp SPIRVReader/*.cpp SPIRVWriter/*.cpp Interfaces/*.cpp)
list(FILTER sources EXCLUDE REGEX "/Plugin\\.cpp$")
add_library(SPIRVBridgeObjects OBJECT ${sources} ${generated}/GrammarEnums.inc)
target_include_directories(SPIRVBridgeObjects PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${generated})
target_link_libraries(SPIRVBridgeObjects PUBLIC SPIRVBridgeHeaders)
add_dependencies(SPIRVBridgeObjects SPIRVBridgeGrammar)
spirv_bridge_precompile_headers(SPIRVBridgeObjects)
set_source_files_properties(Interfaces/MathLibrary.cpp PROPERTIES
  COMPILE_DEFINITIONS "SPIRV_BRIDGE_MATH_LIBRARY=\"$<$<BOOL:${SPIRV_BRIDGE_MATH_LIBRARY}>:${SPIRV_BRIDGE_MATH_LIBRARY}>\"")

add_library(LLVMSPIRVLib STATIC $<TARGET_OBJECTS:SPIRVBridgeObjects>)
target_link_libraries(LLVMSPIRVLib PUBLIC SPIRVBridgeHeaders ${SPIRV_BRIDGE_LLVM_LIBRARIES})

add_library(LLVMSPIRVLibShared SHARED $<TARGET_OBJECTS:SPIRVBridgeObjects> Interfaces/Plugin.cpp)
target_include_directories(LLVMSPIRVLibShared PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(LLVMSPIRVLibShared PUBLIC SPIRVBridgeHeaders ${SPIRV_BRIDGE_LLVM_LIBRARIES})
# The Khronos library has the same symbols with other layouts, so a program that was linked with it must not find this one.
set_target_properties(LLVMSPIRVLibShared PROPERTIES
  OUTPUT_NAME LLVMSPIRVLib
  SOVERSION ${LLVM_VERSION_MAJOR}.${LLVM_VERSION_MINOR}.bridge2)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
  target_link_options(LLVMSPIRVLibShared PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/Exports.map)
  set_target_properties(LLVMSPIRVLibShared PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/Exports.map)
endif()
if(NOT PROJECT_IS_TOP_LEVEL AND NOT SPIRV_BRIDGE_INSTALL)
  set_target_properties(LLVMSPIRVLibShared PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

# Clients may spell our headers with the folder that they are installed in.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/include ${PROJECT_BINARY_DIR}/include/LLVMSPIRVLib SYMBOLIC)
target_include_directories(LLVMSPIRVLib INTERFACE ${PROJECT_BINARY_DIR}/include)
target_include_directories(LLVMSPIRVLibShared INTERFACE ${PROJECT_BINARY_DIR}/include)

# The names that find_package gives, for a project that embeds this one instead.
add_library(SPIRVBridge::LLVMSPIRVLib ALIAS LLVMSPIRVLib)
add_library(SPIRVBridge::LLVMSPIRVLibShared ALIAS LLVMSPIRVLibShared)
