#pragma once

/// The library's one public header: `read_problem` and `solve`, and the values that they take and give.

#include "astar/read/read.hpp"
#include "astar/solve/solve.hpp"
