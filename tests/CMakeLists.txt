find_package(GTest REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test-support STATIC ${support_sources})
target_include_directories(test-support PUBLIC .)
target_link_libraries(test-support PUBLIC cli reconcile nlohmann_json::nlohmann_json)

file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(unit-tests ${unit_sources})
target_compile_options(unit-tests PRIVATE -O0) # optimising them takes far longer than running them
target_link_libraries(unit-tests PRIVATE test-support GTest::gmock_main ZLIB::ZLIB)

# Only the sanitized build can link it. Elsewhere it is declared for the linter's sake.
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.cpp)
add_executable(fuzzer EXCLUDE_FROM_ALL ${fuzz_sources})
target_link_libraries(fuzzer PRIVATE test-support)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)

add_executable(survey-nodes e2e/survey_nodes.cpp)
target_link_libraries(survey-nodes PRIVATE scheduling)

add_executable(scheduling-bench bench/scheduling_bench.cpp)
target_link_libraries(scheduling-bench PRIVATE scheduling)

add_executable(watch-bench bench/watch_bench.cpp)
target_link_libraries(watch-bench PRIVATE reconcile nlohmann_json::nlohmann_json)

add_executable(catalogue-bench bench/catalogue_bench.cpp)
target_link_libraries(catalogue-bench PRIVATE rules)
