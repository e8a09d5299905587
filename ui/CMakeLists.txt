swordsim_library(swordsim_ui . RECURSE
    USES swordsim_teaching Qt6::Widgets Qt6::Multimedia Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6
    PkgConfig::uchardet "${SWORDSIM_QSCINTILLA}")
set_target_properties(swordsim_ui PROPERTIES AUTOMOC ON)

# The window spends its time inside Qt, so these trade nothing but compile time.
target_compile_options(swordsim_ui PRIVATE -O1)
target_precompile_headers(swordsim_ui PRIVATE <QtWidgets> <chrono> <span> <variant>)

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(swordsim_ui icons PREFIX /icons BASE "${PROJECT_SOURCE_DIR}/resources/icons" FILES ${icons})

find_program(SWORDSIM_LRELEASE lrelease HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/translations/*.ts")
foreach(translation IN LISTS translations)
    cmake_path(GET translation STEM name)
    set(compiled "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
    add_custom_command(OUTPUT "${compiled}" DEPENDS "${translation}"
        COMMAND "${SWORDSIM_LRELEASE}" -silent "${translation}" -qm "${compiled}")
    list(APPEND compiled_translations "${compiled}")
endforeach()
qt_add_resources(swordsim_ui translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}"
    FILES ${compiled_translations})

file(GLOB_RECURSE manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/*.png")
qt_add_resources(swordsim_ui manual PREFIX /manual BASE "${PROJECT_SOURCE_DIR}"
    FILES ${manual} "${PROJECT_SOURCE_DIR}/CHANGELOG.md")
