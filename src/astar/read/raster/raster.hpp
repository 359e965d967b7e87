#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "astar/read/read.hpp"

namespace astar {

/// A number for every square, as a file gave it and before anything is known of what the numbers mean.
struct Raster {
    int rows = 0;
    int cols = 0;
    /// By vertex. One that is not finite is a wall.
    std::shared_ptr<const double[]> values;
    /// How far a value may be from the number that was meant, as a share of it.
    double precision = 0x1p-51;

    /// For the announcement: "a NumPy array", and what else there is to say.
    std::string kind;
    std::vector<std::string> remarks{};
    Layout layout{};
    /// The ends that the file marks.
    Vertex start = no_vertex;
    std::vector<Vertex> goals{};
    /// Where a value stands, if the file is text.
    std::function<Spot(Vertex)> spot_of{};

    std::span<const double> all() const { return {values.get(), static_cast<std::size_t>(rows) * cols}; }
};

/// A grid of `.` and `#` with the values as its costs or, with `--max-climb`, with them as `Layout::heights`.
Reading reading_of_values(const Raster& raster, const ReadOptions& options);

/// The same after `--wall`, `--floor` and `--cost`, with its ends and its announcement. Asks where a value could be a
/// wall or a cost.
Reading read_raster(Raster raster, const ReadOptions& options);

}  // namespace astar
