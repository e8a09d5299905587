swordsim_library(swordsim_system system USES ${CMAKE_DL_LIBS})
swordsim_library(swordsim_model model USES swordsim_system PkgConfig::zstd)
swordsim_library(swordsim_board board USES swordsim_model)
swordsim_library(swordsim_capture capture RECURSE USES swordsim_board)
swordsim_library(swordsim_engine engine USES swordsim_capture Threads::Threads)
swordsim_library(swordsim_project project RECURSE USES swordsim_engine Qt6::Gui)

# The monitor has the only loops that touch every pixel.
target_compile_options(swordsim_board PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic> -funroll-loops)

target_link_libraries(swordsim_project PRIVATE tomlplusplus::tomlplusplus PkgConfig::archive)
target_compile_options(swordsim_project PRIVATE -O1)
target_precompile_headers(swordsim_project PRIVATE <QtCore> <toml++/toml.h>)

# The program carries the boards, and the sources that it compiles together with each design.
file(GLOB boards CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/boards/*.toml")
qt_add_resources(swordsim_project boards PREFIX /boards BASE "${PROJECT_SOURCE_DIR}/resources/boards" FILES ${boards})
file(GLOB loop CONFIGURE_DEPENDS model/loop/*)
qt_add_resources(swordsim_project loop PREFIX /loop BASE model/loop FILES ${loop})
file(GLOB_RECURSE xilinx CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/rtl/xilinx/*.sv")
qt_add_resources(swordsim_project xilinx PREFIX /xilinx BASE "${PROJECT_SOURCE_DIR}/rtl/xilinx" FILES ${xilinx})
file(GLOB lessons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/lessons/*.toml")
qt_add_resources(swordsim_project lessons PREFIX /lessons BASE "${PROJECT_SOURCE_DIR}/resources/lessons" FILES ${lessons})
