# Builds the examples against an installed Arbitro.
cmake_minimum_required(VERSION 3.21)
project(arbitro_examples LANGUAGES C)

find_package(arbitro 1 REQUIRED)
foreach(game magic pokemon briscola)
  add_executable(${game} ${game}.c)
  target_link_libraries(${game} PRIVATE arbitro::arbitro) # or arbitro::static
endforeach()
