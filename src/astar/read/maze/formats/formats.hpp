#pragma once

#include "astar/read/format.hpp"

namespace astar {

extern const Format tiled_format;
extern const Format micromouse_format;

}  // namespace astar
