// A maze as ink on a sheet of paper, which the thread map and the editor both draw on.
#pragma once

#include "maze/walls.hpp"
#include "render/canvas/canvas.hpp"

namespace clew::stage {

inline const Colour paper_white = rgb(0xf1e6cb);
inline const Colour wall_ink = rgb(0x4a4038);
inline const Colour thread_red = rgb(0xd8322f);
inline const Colour prize_gold = rgb(0xf2b01e);

struct Paper {
  Colour ground = paper_white;
  Colour ink = wall_ink;
};

/// Draws the walls on paper, and leaves the canvas in blocks. Gives a block's size in the units that it had.
float enter_sheet(render::Canvas& canvas, const maze::Walls& walls, Rect box, const Paper& paper = {});
/// Colours the blocks that are wall in `blocks`, on a canvas that is in blocks.
void fill_blocks(render::Canvas& canvas, const maze::Walls& blocks, Colour colour);

}  // namespace clew::stage
