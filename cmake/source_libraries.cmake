# The libraries of libraries.cmake that the browser and Windows builds both need, under the same names. Those that are
# only headers are the system's. The others are compiled here, from what scripts/sources.sh puts in CLEW_SOURCES.

set(CLEW_SOURCES "" CACHE PATH "Holds a folder of sources for each library")

# The system's own include folder would bring its C library along, so each library's folder is linked into one of ours.
set(borrowed ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${borrowed})
function(clew_borrow_headers target folder header)
  find_path(CLEW_${folder}_PARENT ${folder}/${header} PATHS /usr/local/include /usr/include REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  file(CREATE_LINK ${CLEW_${folder}_PARENT}/${folder} ${borrowed}/${folder} SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${borrowed})
endfunction()

clew_borrow_headers(nlohmann_json::nlohmann_json nlohmann json.hpp)
clew_borrow_headers(tomlplusplus::tomlplusplus toml++ toml.h)
clew_borrow_headers(utf8cpp utf8 checked.h)
clew_borrow_headers(glm::glm glm glm.hpp)
clew_borrow_headers(stb::headers stb stb_image.h)

# clew_compile_library(TARGET HEADERS_FOLDER SOURCE_PATTERN...)
function(clew_compile_library target headers)
  string(MAKE_C_IDENTIFIER ${target} name)
  file(GLOB sources ${ARGN})
  add_library(${name} STATIC ${sources})
  add_library(${target} ALIAS ${name})
  target_include_directories(${name} SYSTEM PUBLIC ${headers})
  target_compile_options(${name} PRIVATE -w)
endfunction()

clew_compile_library(fmt::fmt ${CLEW_SOURCES}/fmtlib/include ${CLEW_SOURCES}/fmtlib/src/format.cc)

clew_compile_library(pugixml::pugixml ${CLEW_SOURCES}/pugixml/src ${CLEW_SOURCES}/pugixml/src/pugixml.cpp)
target_compile_definitions(pugixml__pugixml PUBLIC PUGIXML_NO_XPATH)

set(zlib_files adler32 crc32 deflate inffast inflate inftrees trees zutil)
list(TRANSFORM zlib_files REPLACE ".+" "${CLEW_SOURCES}/zlib/\\0.c")
clew_compile_library(ZLIB::ZLIB ${CLEW_SOURCES}/zlib ${zlib_files})

set(png ${CLEW_SOURCES}/libpng1.6)
configure_file(${png}/scripts/pnglibconf.h.prebuilt ${borrowed}/pnglibconf.h COPYONLY)
clew_compile_library(PNG::PNG "${png};${borrowed}" ${png}/png.c ${png}/png[egmrsw]*.c ${png}/pngtrans.c)
target_link_libraries(PNG__PNG PUBLIC ZLIB::ZLIB)

# libjpeg's decoder alone, with the settings that its own build would choose for a machine without SIMD.
set(jpeg ${CLEW_SOURCES}/libjpeg-turbo)
block()
  set(JPEG_LIB_VERSION 62)
  set(VERSION 2)
  set(LIBJPEG_TURBO_VERSION_NUMBER 2000000)
  set(BITS_IN_JSAMPLE 8)
  set(MEM_SRCDST_SUPPORTED 1)
  set(INLINE inline)
  set(SIZE_T ${CMAKE_SIZEOF_VOID_P})
  foreach(header jconfig.h jconfigint.h jversion.h)
    configure_file(${jpeg}/${header}.in ${borrowed}/${header})
  endforeach()
endblock()
set(jpeg_files jcomapi jdapimin jdapistd jdatasrc jdcoefct jdcolor jddctmgr jdhuff jdinput jdmainct jdmarker jdmaster
               jdmerge jdphuff jdpostct jdsample jerror jidctflt jidctfst jidctint jidctred jmemmgr jmemnobs jquant1
               jquant2 jsimd_none jutils)
list(TRANSFORM jpeg_files REPLACE ".+" "${jpeg}/\\0.c")
clew_compile_library(JPEG::JPEG "${jpeg};${borrowed}" ${jpeg_files})
target_compile_definitions(JPEG__JPEG PRIVATE NO_GETENV NO_PUTENV)

set(gif ${CLEW_SOURCES}/giflib)
clew_compile_library(GIF::GIF ${gif} ${gif}/dgif_lib.c ${gif}/gifalloc.c ${gif}/gif_err.c ${gif}/openbsd-reallocarray.c)

set(zstd ${CLEW_SOURCES}/libzstd/lib)
clew_compile_library(PkgConfig::ZSTD ${zstd} ${zstd}/common/*.c ${zstd}/compress/*.c ${zstd}/decompress/*.c)
target_compile_definitions(PkgConfig__ZSTD PRIVATE ZSTD_NO_INLINE ZSTD_STRIP_ERROR_STRINGS ZSTD_DISABLE_ASM)

set(unibreak ${CLEW_SOURCES}/libunibreak/src)
clew_compile_library(PkgConfig::UNIBREAK ${unibreak} ${unibreak}/linebreak*.c ${unibreak}/unibreak*.c
                     ${unibreak}/eastasianwidthdef.c)

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/stb.c CONTENT [[
#define STBI_ONLY_BMP
#define STBI_NO_STDIO
#define STBI_WRITE_NO_STDIO
#define STB_VORBIS_NO_STDIO
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_write.h>
#include <stb_truetype.h>
#include <stb_vorbis.h>
]])
clew_compile_library(PkgConfig::STB ${borrowed}/stb ${PROJECT_BINARY_DIR}/stb.c)
target_compile_options(PkgConfig__STB PRIVATE -O2)
