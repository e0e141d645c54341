add_library(toy STATIC io.cpp duel.cpp feud.cpp league.cpp)
target_include_directories(toy PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_options(toy PRIVATE ${HEXUMPIRE_FLAGS} -O0)
target_link_libraries(toy PUBLIC play)
