#pragma once

#include <optional>

#include "astar/read/format.hpp"
#include "astar/read/maze/cell_matrix.hpp"
#include "astar/read/raster/cells.hpp"

namespace astar {

/// Reads the cells as a raster. Empty if they are rather the symbols of a maze: words, or a few plain whole numbers.
std::optional<Reading> read_matrix(const Source& source, const CellMatrix& matrix);

}  // namespace astar
