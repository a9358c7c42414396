include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/undercroft")
install(TARGETS undercroft EXPORT undercroft-targets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY core/include/ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT undercroft-targets NAMESPACE undercroft:: DESTINATION "${package_dir}")

# Before 1.0, a minor release may break the API.
if(PROJECT_VERSION_MAJOR EQUAL 0)
  set(compatibility SameMinorVersion)
else()
  set(compatibility SameMajorVersion)
endif()
write_basic_package_version_file(undercroft-config-version.cmake COMPATIBILITY ${compatibility})
install(FILES
  scripts/cmake/undercroft-config.cmake
  scripts/cmake/cjson-system.cmake
  "${PROJECT_BINARY_DIR}/undercroft-config-version.cmake"
  DESTINATION "${package_dir}")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}")
