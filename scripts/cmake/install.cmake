include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/undercroft")
install(TARGETS undercroft EXPORT undercroft-targets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY core/include/ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT undercroft-targets NAMESPACE undercroft:: DESTINATION "${package_dir}")

write_basic_package_version_file(undercroft-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES
  scripts/cmake/undercroft-config.cmake
  scripts/cmake/cjson-system.cmake
  "${PROJECT_BINARY_DIR}/undercroft-config-version.cmake"
  DESTINATION "${package_dir}")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}")
