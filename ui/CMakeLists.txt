swordsim_library(swordsim_ui . RECURSE
    USES swordsim_project Qt6::Widgets Qt6::Multimedia Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6
    PkgConfig::uchardet "${SWORDSIM_QSCINTILLA}")
set_target_properties(swordsim_ui PROPERTIES AUTOMOC ON)

# The window spends its time inside Qt, so these trade nothing but compile time.
target_compile_options(swordsim_ui PRIVATE -O1)
target_precompile_headers(swordsim_ui PRIVATE <QtWidgets> <chrono> <span> <variant>)

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(swordsim_ui icons PREFIX /icons BASE "${PROJECT_SOURCE_DIR}/resources/icons" FILES ${icons})

# What the editor shows of a built-in design, and what copies and new designs are made from.
set(rtl "${PROJECT_SOURCE_DIR}/rtl")
file(GLOB_RECURSE rtl_files CONFIGURE_DEPENDS "${rtl}/games/*" "${rtl}/lib/*" "${rtl}/templates/*")
qt_add_resources(swordsim_ui rtl PREFIX /rtl BASE "${rtl}" FILES ${rtl_files})
