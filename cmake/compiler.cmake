# The language, warnings and optimisation that every target shares.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_CXX_FLAGS_SANITIZE
    "-O1 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS")
if(NOT CLEW_EVERY_SANITIZER)
  # These check every use of a pointer, which AddressSanitizer mostly does too, and take a third of the build.
  string(APPEND CMAKE_CXX_FLAGS_SANITIZE " -fno-sanitize=null,alignment,vptr,object-size,pointer-overflow")
endif()

# Designated initialisers leave fields out on purpose.
add_compile_options(-Wall -Wextra -Werror -Wno-missing-field-initializers -fno-math-errno)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # It takes each file of a batch for a header.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-subobject-linkage>)
  # A fifth of its time would go on collecting its own garbage. This lets it reach a gigabyte first.
  add_compile_options(--param=ggc-min-heapsize=524288)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # g++ 12 raises these falsely inside std::string, std::vector and std::optional.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-stringop-overflow -Wno-array-bounds)
endif()

find_program(MOLD mold)
if(MOLD AND NOT CMAKE_CROSSCOMPILING)
  add_link_options(-fuse-ld=mold)
endif()

# clew_optimise(BUILD_TYPE LEVEL TARGET...)
function(clew_optimise type level)
  foreach(target IN LISTS ARGN)
    target_compile_options(${target} PRIVATE $<$<CONFIG:${type}>:${level}>)
  endforeach()
endfunction()
