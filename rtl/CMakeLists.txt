set(SWORDSIM_MODEL_CACHE "${PROJECT_BINARY_DIR}/model-cache" CACHE PATH "Where compiled models are kept, by content")

file(GLOB_RECURSE shared CONFIGURE_DEPENDS lib/*)
file(GLOB manifests CONFIGURE_DEPENDS games/*/design.toml)
add_custom_target(designs ALL)

foreach(manifest IN LISTS manifests)
    cmake_path(GET manifest PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    file(GLOB_RECURSE own CONFIGURE_DEPENDS "${folder}/*")
    set(output "${PROJECT_BINARY_DIR}/lib/swordsim/designs/${name}")
    add_custom_command(
        OUTPUT "${output}/plain-loop"
        COMMAND "${CMAKE_COMMAND}" -E env "SWORDSIM_VERILATOR=${SWORDSIM_VERILATOR}" "$<TARGET_FILE:swordsim-build>"
                model "${folder}" "${output}" "${CMAKE_CURRENT_BINARY_DIR}/${name}" "${SWORDSIM_MODEL_CACHE}"
        DEPENDS swordsim-build "${SWORDSIM_VERILATOR}" ${own} ${shared}
        COMMENT "Building and training the design ${name}"
        VERBATIM)
    add_custom_target(design-${name} DEPENDS "${output}/plain-loop")
    add_dependencies(designs design-${name})
endforeach()
