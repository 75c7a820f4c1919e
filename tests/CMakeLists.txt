find_package(GTest REQUIRED)

file(GLOB unit_sources CONFIGURE_DEPENDS support/*.cpp unit/*.cpp)
add_executable(unit-tests ${unit_sources})
target_include_directories(unit-tests PRIVATE .)
target_link_libraries(unit-tests PRIVATE cli reconcile nlohmann_json::nlohmann_json GTest::gmock_main)

add_executable(survey-nodes e2e/survey_nodes.cpp)
target_link_libraries(survey-nodes PRIVATE scheduling)

add_executable(scheduling-bench bench/scheduling_bench.cpp)
target_link_libraries(scheduling-bench PRIVATE scheduling)

add_executable(watch-bench bench/watch_bench.cpp)
target_link_libraries(watch-bench PRIVATE reconcile nlohmann_json::nlohmann_json)
