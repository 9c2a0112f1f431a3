// How each creature and each lost egg is drawn.
#pragma once

#include "games/deep/view/figure.hpp"

namespace clew::deep {

void draw_figure(const Brush& brush, const Figure& figure, const maze::Walls& walls, const Mood& mood);

/// The reef goes dark round an angler that is in sight.
void draw_dread(const Brush& brush, const Figure& figure);

void draw_lost_egg(const Brush& brush, Vec2 at, const Mood& mood);

/// The faint glow that eggs and lures alike give through a wall or two. It gives way as the thing itself is
/// `seen`, from 0 to 1. An egg's `pulse` is a half.
void draw_far_glow(const Brush& brush, Vec2 at, const Mood& mood, float seen, float pulse = 0.5F);

}  // namespace clew::deep
