# The browser's program: clew.js and clew.wasm. scripts/site makes the site of them, the packs and web/.

clew_layer(platform/web USES platform)
clew_layer(web PROGRAM clew USES arcade platform/web)
add_dependencies(clew assets)

# The rest is optimised for size.
target_compile_options(clew_audio PRIVATE -O2)
target_compile_options(clew_render PRIVATE -O2)

target_link_options(
  clew PRIVATE
  -lembind --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sWASM_BIGINT
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sSTACK_SIZE=4MB)
