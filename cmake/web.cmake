# The browser's program: clew.js and clew.wasm. scripts/site makes the site of them, the packs and web/.

clew_layer(platform/web USES platform)
clew_layer(web PROGRAM clew USES arcade platform/web)
add_dependencies(clew assets)

# The rest is optimised for size, and what is seldom run for size alone.
target_compile_options(clew_audio PRIVATE -O2)
target_compile_options(clew_render PRIVATE -O2)
list(TRANSFORM CLEW_GAMES PREPEND games_ OUTPUT_VARIABLE definitions)
list(TRANSFORM definitions APPEND _rules OUTPUT_VARIABLE rules)
foreach(layer content maze_files sim catalog store session net arcade ${definitions} ${rules})
  target_compile_options(clew_${layer} PRIVATE -Oz)
endforeach()

target_link_options(
  clew PRIVATE
  -lembind --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sWASM_BIGINT
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sSTACK_SIZE=4MB)
