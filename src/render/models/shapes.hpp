// The solids that models are made of.
#pragma once

#include <vector>

#include "render/gl/mesh.hpp"

namespace clew::render {

/// Turns a profile of (radius, height) points, from the bottom up, about the y axis. A point given twice is a crease.
Geometry lathe(const std::vector<Vec2>& profile, int sides);

/// Of radius 1.
Geometry ball(int sides);
/// The least that passes for such a ball.
Geometry octahedron();

/// With its edges cut back by `rounding`.
Geometry box(Vec3 half_size, float rounding);

/// Along a smooth curve through (x, y, z, radius) points, with rounded ends.
Geometry tube(const std::vector<Vec4>& points, int sides, int steps);

/// An outline in the xy plane, given a thickness along z.
Geometry plate(std::vector<Vec2> outline, float thickness);

/// Gives each triangle its own normal.
Geometry faceted(const Geometry& smooth);
/// The same triangles, with one vertex for all that have the same place and normal.
Geometry welded(const Geometry& loose);

/// A shell a little larger and inside out, of which only the rim shows: an outline.
Geometry hull(const Geometry& solid, float thickness);

}  // namespace clew::render
