set(SWORDSIM_MODEL_CACHE "${PROJECT_BINARY_DIR}/model-cache" CACHE PATH "Where compiled models are kept, by content")

file(GLOB_RECURSE shared CONFIGURE_DEPENDS lib/*)
file(GLOB manifests CONFIGURE_DEPENDS games/*/design.toml)
add_custom_target(designs ALL)

# Builds a design's folder into lib/swordsim/designs/<place>. Further arguments go to swordsim-build.
function(swordsim_design folder place)
    string(REPLACE "/" "-" name "${place}")
    file(GLOB_RECURSE own CONFIGURE_DEPENDS "${folder}/*")
    set(output "${PROJECT_BINARY_DIR}/lib/swordsim/designs/${place}")
    add_custom_command(
        OUTPUT "${output}/model.so"
        COMMAND "${CMAKE_COMMAND}" -E env "SWORDSIM_VERILATOR=${SWORDSIM_VERILATOR}" "$<TARGET_FILE:swordsim-build>"
                model "${folder}" "${output}" "${CMAKE_CURRENT_BINARY_DIR}/${name}" "${SWORDSIM_MODEL_CACHE}" ${ARGN}
        DEPENDS swordsim-build "${SWORDSIM_VERILATOR}" ${own} ${shared}
        COMMENT "Building the design ${name}"
        VERBATIM)
    add_custom_target(design-${name} DEPENDS "${output}/model.so")
    add_dependencies(designs design-${name})
endfunction()

foreach(manifest IN LISTS manifests)
    cmake_path(GET manifest PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    swordsim_design("${folder}" ${name})

    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${manifest}")
    file(STRINGS "${manifest}" tables REGEX "^\\[on\\.[a-z0-9]+\\]")
    foreach(table IN LISTS tables)
        string(REGEX REPLACE "^.on.([a-z0-9]+).*" "\\1" board "${table}")
        swordsim_design("${folder}" ${name}/${board} ${board})
    endforeach()
endforeach()
