# A user's CMake project, which .ci/package.sh builds against an install.
cmake_minimum_required(VERSION 3.13)
project(user C CXX)

find_package(ascast 99 QUIET)
if(ascast_FOUND)
  message(FATAL_ERROR "A later version was asked for")
endif()
find_package(ascast REQUIRED COMPONENTS platform)

foreach(library ascast platform)
  foreach(language c cpp)
    configure_file(${library}.c ${library}.${language} COPYONLY)
    foreach(kind "" -static)
      add_executable(${library}-${language}${kind} ${CMAKE_BINARY_DIR}/${library}.${language})
      target_link_libraries(${library}-${language}${kind} ascast::${library}${kind})
    endforeach()
  endforeach()
endforeach()
