#pragma once

namespace astar {

/// What the user said about a raster, a picture or a robot's map. Each member is the flag of that name.
struct MapOptions {};

}  // namespace astar
