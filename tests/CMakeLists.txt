# Every file named <Name>Test.cpp is a Qt Test program. The other sources in its folder are shared by that folder's tests.
set(CMAKE_AUTOMOC ON)
add_compile_options(-O1)

swordsim_library(swordsim_test_support support USES swordsim_teaching Qt6::Test)
target_compile_definitions(swordsim_test_support PUBLIC
    SWORDSIM_SOURCE="${PROJECT_SOURCE_DIR}"
    SWORDSIM_TEST_SCRATCH="${CMAKE_CURRENT_BINARY_DIR}/scratch"
    SWORDSIM_MODEL_CACHE="${SWORDSIM_MODEL_CACHE}")
target_precompile_headers(swordsim_test_support PRIVATE <QTest> support/Rig.h)

set(SWORDSIM_YOSYS "" CACHE FILEPATH "A Yosys that has read_slang")

add_custom_target(tests)
add_dependencies(tests swordsim designs)

file(GLOB_RECURSE programs CONFIGURE_DEPENDS *Test.cpp)
foreach(program IN LISTS programs)
    cmake_path(GET program STEM name)
    cmake_path(GET program PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder OUTPUT_VARIABLE area)
    file(GLOB shared CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
    list(FILTER shared EXCLUDE REGEX "Test\\.cpp$")

    add_executable(${name} "${program}" ${shared})
    target_link_libraries(${name} PRIVATE swordsim_test_support)
    add_dependencies(tests ${name})
    if(area MATCHES "^ui")
        target_link_libraries(${name} PRIVATE swordsim_ui)
        target_compile_options(${name} PRIVATE -O0)
        add_test(NAME ${name} COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1920x1080x24" $<TARGET_FILE:${name}>)
        # xvfb-run looks for a free display without locking it.
        set_tests_properties(${name} PROPERTIES RESOURCE_LOCK display)
    else()
        target_precompile_headers(${name} REUSE_FROM swordsim_test_support)
        add_test(NAME ${name} COMMAND ${name})
    endif()
    set_tests_properties(${name} PROPERTIES LABELS "${area}" TIMEOUT 900
        ENVIRONMENT "SWORDSIM_VERILATOR=${SWORDSIM_VERILATOR};YOSYS=${SWORDSIM_YOSYS}")
endforeach()

# The same programs once more, with the newest Verilator that we know. They keep their builds under another name.
set(SWORDSIM_NEW_VERILATOR "" CACHE FILEPATH "Verilator 5.052")
if(SWORDSIM_NEW_VERILATOR)
    foreach(name IN ITEMS ModelTest VendorTest OpenTest CircuitTest AsTheBoardTest RandomDesignTest DemandingDesignTest)
        add_test(NAME ${name}NewVerilator COMMAND ${name})
        set_tests_properties(${name}NewVerilator PROPERTIES TIMEOUT 900
            ENVIRONMENT "SWORDSIM_VERILATOR=${SWORDSIM_NEW_VERILATOR};SWORDSIM_TEST_VARIANT=-new;YOSYS=${SWORDSIM_YOSYS}")
    endforeach()
endif()

if(SWORDSIM_YOSYS)
    add_test(NAME Synthesis COMMAND "${PROJECT_SOURCE_DIR}/scripts/synthesize")
    set_tests_properties(Synthesis PROPERTIES TIMEOUT 900 COST 1000
        ENVIRONMENT "YOSYS=${SWORDSIM_YOSYS};BUILD_DIR=${PROJECT_BINARY_DIR}")
endif()

if(SWORDSIM_SANITIZE MATCHES "fuzzer")
    add_executable(swordsim-fuzz fuzz/Fuzz.cpp)
    target_link_libraries(swordsim-fuzz PRIVATE swordsim_project)
    target_link_options(swordsim-fuzz PRIVATE -fsanitize=fuzzer)
endif()

# The engine's tests once more, with all that the engine's thread runs under a sanitizer. These objects come before the
# ordinary libraries, and so take their place.
set(suppressions "suppressions=${CMAKE_CURRENT_SOURCE_DIR}/engine")
foreach(sanitizer IN ITEMS address,undefined thread)
    string(MAKE_C_IDENTIFIER "${sanitizer}" id)
    add_library(sanitized_${id} OBJECT)
    foreach(part IN ITEMS base model board capture design engine)
        get_target_property(sources swordsim_${part} SOURCES)
        target_sources(sanitized_${id} PRIVATE ${sources})
    endforeach()
    set_target_properties(sanitized_${id} PROPERTIES AUTOMOC OFF)
    target_compile_options(sanitized_${id} PUBLIC -fsanitize=${sanitizer} -fno-sanitize-recover=all -g1)
    target_link_options(sanitized_${id} PUBLIC -fsanitize=${sanitizer})
    foreach(name IN ITEMS EngineTest TimelineTest)
        add_executable(${name}-${id} engine/${name}.cpp)
        target_link_libraries(${name}-${id} PRIVATE sanitized_${id} swordsim_test_support)
        add_dependencies(tests ${name}-${id})
        # The sanitizers of g++ 12 cannot cope with the address randomization of newer kernels.
        add_test(NAME ${name}-${id} COMMAND setarch --addr-no-randomize $<TARGET_FILE:${name}-${id}>)
        set_tests_properties(${name}-${id} PROPERTIES COST 500
            ENVIRONMENT "TSAN_OPTIONS=${suppressions}/thread-suppressions.txt;LSAN_OPTIONS=${suppressions}/leak-suppressions.txt")
    endforeach()
endforeach()

add_test(NAME InstalledTree
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/package/installed-tree" "${CMAKE_COMMAND}" "${PROJECT_BINARY_DIR}" "${PROJECT_SOURCE_DIR}")
