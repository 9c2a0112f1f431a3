# The browser's program: clew.js and clew.wasm. scripts/site makes the site of them, the packs and web/.

clew_layer(platform/web USES platform)
clew_layer(web PROGRAM clew USES arcade platform/web)
add_dependencies(clew assets)

# The rest is optimised for size, and what is seldom run for size alone.
list(TRANSFORM CLEW_GAMES PREPEND clew_games_ OUTPUT_VARIABLE definitions)
list(TRANSFORM definitions APPEND _rules OUTPUT_VARIABLE rules)
clew_optimise(Release -O2 clew_audio clew_render)
clew_optimise(Release -Oz clew_content clew_maze_files clew_sim clew_catalog clew_store clew_session clew_net clew_arcade
              ${definitions} ${rules})
clew_optimise(Draft -O1 clew_audio clew_render)

target_link_options(
  clew PRIVATE
  -lembind --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sWASM_BIGINT
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sSTACK_SIZE=4MB)
