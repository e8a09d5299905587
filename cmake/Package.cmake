# The program looks for its designs at ../lib/swordsim/designs, so these two places are fixed and the tree can be moved.
set_target_properties(swordsim PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
install(TARGETS swordsim DESTINATION bin)
install(DIRECTORY "${PROJECT_BINARY_DIR}/lib/swordsim" DESTINATION lib
    PATTERN plain-loop PERMISSIONS ${CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS})

set(manual "${PROJECT_BINARY_DIR}/swordsim.1")
configure_file(resources/package/swordsim.1 "${manual}" @ONLY)
file(ARCHIVE_CREATE OUTPUT "${manual}.gz" PATHS "${manual}" FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
install(FILES "${manual}.gz" DESTINATION share/man/man1)
install(FILES resources/package/swordsim.desktop DESTINATION share/applications)
install(FILES resources/icons/swordsim.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES LICENSE resources/package/copyright DESTINATION share/doc/swordsim)
install(DIRECTORY docs DESTINATION share/doc/swordsim)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The swordsim project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "virtual FPGA teaching board for Verilog designs")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Runs Verilog designs on a drawn SWORD board, with a VGA monitor, sound,
a logic analyzer and time travel. It comes with games, and opens folders
of Verilog and projects of Vivado and ISE.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION electronics)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads its plugins at run time, where dpkg-shlibdeps cannot see them. Before Qt 6.7, libqt6svg6 has those for SVG.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, qt6-svg-plugins | libqt6svg6 (<< 6.7), fonts-dejavu-core")
# The built-in designs run without a compiler.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "verilator (>= 5.006), g++ (>= 4:12), iverilog, binutils-multiarch, fonts-noto-cjk | fonts-wqy-microhei, qt6-translations-l10n")
include(CPack)
