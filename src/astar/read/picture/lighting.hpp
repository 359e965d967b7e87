#pragma once

#include <cstdint>
#include <vector>

#include "astar/read/picture/tones.hpp"

namespace astar {

/// Tests whether one `threshold` of brightness parts the walls from the floor all over the picture. If not, it tries to
/// judge each dark or light pixel anew: near an edge by the two sides of it, and elsewhere as the edges round its patch
/// agree. `tones` changes only if that succeeds.
Lighting even_out(Tones& tones, const std::vector<std::uint8_t>& brightness, int threshold);

}  // namespace astar
