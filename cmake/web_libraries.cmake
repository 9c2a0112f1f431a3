# The libraries of libraries.cmake, under the same names, for the browser.

enable_language(C)
set(CMAKE_C_FLAGS_RELEASE "-Os")
set(CMAKE_CXX_FLAGS_RELEASE "-Os")
# A draft is built in a third of the time, and is many times the size.
set(CMAKE_C_FLAGS_DRAFT "-O1")
set(CMAKE_CXX_FLAGS_DRAFT "-O0")
set(CMAKE_EXE_LINKER_FLAGS_DRAFT "-O1 -Wl,--strip-all")
add_compile_options(-fwasm-exceptions)
add_link_options(-fwasm-exceptions)
# libc++'s other std::function: the usual one makes a class for each lambda, which adds half to the arcade's build.
add_compile_definitions(_LIBCPP_ABI_OPTIMIZED_FUNCTION)

include(${CMAKE_CURRENT_LIST_DIR}/source_libraries.cmake)
add_library(PkgConfig::GLES INTERFACE IMPORTED)
