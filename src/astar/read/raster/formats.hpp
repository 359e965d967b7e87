#pragma once

#include "astar/read/format.hpp"

namespace astar {

extern const Format esri_format;
extern const Format npy_format;

}  // namespace astar
