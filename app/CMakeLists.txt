add_executable(swordsim-build builder/main.cpp)
target_link_libraries(swordsim-build PRIVATE swordsim_project)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(swordsim ${sources})
target_link_libraries(swordsim PRIVATE swordsim_ui)
target_compile_options(swordsim PRIVATE -O1)
target_compile_definitions(swordsim PRIVATE SWORDSIM_VERSION="${PROJECT_VERSION}")
