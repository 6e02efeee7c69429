# Whatever depends on LLVM's version is installed under a name that has the version, so that several builds can share a
# prefix. The plain names lead to the build that was installed last. Nothing records the prefix.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(major ${LLVM_VERSION_MAJOR})
set(version ${major}.${LLVM_VERSION_MINOR}.0.0)
get_target_property(soversion LLVMSPIRVLibShared SOVERSION)
set(soname libLLVMSPIRVLib.so.${soversion})
set(staging ${PROJECT_BINARY_DIR}/install)

function(spirv_bridge_install_link folder name target)
  file(MAKE_DIRECTORY ${staging})
  file(CREATE_LINK ${target} ${staging}/${name} SYMBOLIC)
  install(FILES ${staging}/${name} DESTINATION ${folder})
endfunction()

install(TARGETS llvm-spirv LLVMSPIRVLibShared)
install(FILES $<TARGET_FILE:LLVMSPIRVLib> TYPE LIB RENAME libLLVMSPIRVLib-${major}.a)
spirv_bridge_install_link(${CMAKE_INSTALL_LIBDIR} libLLVMSPIRVLib.a libLLVMSPIRVLib-${major}.a)
spirv_bridge_install_link(${CMAKE_INSTALL_LIBDIR} libLLVMSPIRVLib-${major}.so ${soname})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/LLVMSPIRVLib)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/spirv-bridge-${major})

# On request only, so that the translator's package does not depend on MLIR.
if(SPIRV_BRIDGE_BUILD_DIRECTX)
  install(TARGETS dx-translate dxsa-opt PrepareDXIL
    RUNTIME COMPONENT directx EXCLUDE_FROM_ALL
    LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR} COMPONENT directx EXCLUDE_FROM_ALL)
endif()

# pkg-config. LLVM has no file of its own that this one could require.
if(LLVM_CONFIG)
  list(TRANSFORM LLVM_INCLUDE_DIRS PREPEND -I OUTPUT_VARIABLE llvm_cflags)
  list(JOIN llvm_cflags " " llvm_cflags)
  if(LLVM_LINK_LLVM_DYLIB)
    set(llvm_libs "-L${LLVM_LIBRARY_DIR} -lLLVM-${major}")
  endif()
endif()
file(RELATIVE_PATH prefix_from_pc ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
string(REGEX REPLACE "/$" "" prefix_from_pc ${prefix_from_pc})
file(RELATIVE_PATH libdir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH includedir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
foreach(library LLVMSPIRVLib LLVMSPIRVLib-${major})
  configure_file(${CMAKE_CURRENT_LIST_DIR}/LLVMSPIRVLib.pc.in ${staging}/${library}.pc @ONLY)
  install(FILES ${staging}/${library}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endforeach()

# find_package(SPIRVBridge)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/SPIRVBridge-${major})
configure_package_config_file(${CMAKE_CURRENT_LIST_DIR}/SPIRVBridgeConfig.cmake.in ${staging}/SPIRVBridgeConfig.cmake
  INSTALL_DESTINATION ${package_dir}
  PATH_VARS CMAKE_INSTALL_BINDIR CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR
  NO_SET_AND_CHECK_MACRO NO_CHECK_REQUIRED_COMPONENTS_MACRO)
configure_file(${CMAKE_CURRENT_LIST_DIR}/SPIRVBridgeConfigVersion.cmake.in
  ${staging}/SPIRVBridgeConfigVersion.cmake @ONLY)
install(FILES ${staging}/SPIRVBridgeConfig.cmake ${staging}/SPIRVBridgeConfigVersion.cmake DESTINATION ${package_dir})

# The man page
set(man_generator ${PROJECT_SOURCE_DIR}/utils/generate_man_page.py)
set(man_source ${PROJECT_SOURCE_DIR}/docs/reference/llvm-spirv.md)
set(man_page ${staging}/llvm-spirv-${major}.1)
add_custom_command(OUTPUT ${man_page}
  COMMAND Python3::Interpreter ${man_generator} ${man_source} ${man_page}
  DEPENDS ${man_generator} ${man_source})
add_custom_target(SPIRVBridgeManPage ALL DEPENDS ${man_page})
install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
spirv_bridge_install_link(${CMAKE_INSTALL_MANDIR}/man1 llvm-spirv.1 llvm-spirv-${major}.1)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_NAME spirv-bridge-${major})
  set(CPACK_PACKAGE_VERSION ${version})
  set(CPACK_PACKAGE_CONTACT "SPIRV-Bridge developers")
  set(CPACK_PACKAGE_DESCRIPTION "The llvm-spirv tool and the LLVMSPIRVLib library, for LLVM ${major}.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # dpkg-shlibdeps may miss this one, as a link in LLVM's -dev package leads to the library too.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS libllvm${major})
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "llvm-${major}-dev, spirv-tools")
  # Each of these has a file that we install. So has our own package for another LLVM.
  set(rivals spirv-bridge llvm-spirv llvm-spirv-${major} libllvmspirvlib-dev)
  foreach(other RANGE 14 22)
    list(APPEND rivals libllvmspirvlib-${other}-dev)
  endforeach()
  list(JOIN rivals ", " CPACK_DEBIAN_PACKAGE_CONFLICTS)
  set(CPACK_DEBIAN_PACKAGE_PROVIDES "spirv-bridge, llvm-spirv-${major}, libllvmspirvlib-${major}-dev")
  include(CPack)
endif()
