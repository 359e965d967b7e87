#pragma once

#include <functional>
#include <optional>
#include <span>

#include "astar/model/cost.hpp"
#include "astar/model/georeference.hpp"
#include "astar/model/grid.hpp"
#include "astar/write/sink.hpp"

/// Distances and flow fields as the rasters that other programs open.
namespace astar {

/// Empty for a square that is closed or out of reach.
using SquareValues = std::function<std::optional<Cost>(Vertex)>;

/// A flow field in the D8 codes of GIS programs: 1 is right, and each eighth of a turn clockwise doubles it. A goal is
/// 0.
SquareValues d8_codes(const Grid& grid, std::span<const Vertex> next);

/// A NumPy array of `float64`, with `inf` for no value.
void write_npy(Sink& out, const Grid& grid, const SquareValues& value_of);

/// An ESRI ASCII grid, with -9999 for no value. It can't be turned, so `place` must have no yaw.
void write_esri_grid(Sink& out, const Grid& grid, const Georeference& place, const SquareValues& value_of);

}  // namespace astar
