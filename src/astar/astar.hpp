#pragma once

/// The one header to include. docs/library.md says which names later releases keep.

#include "astar/map/clearance.hpp"
#include "astar/map/flow.hpp"
#include "astar/map/inflation.hpp"
#include "astar/map/smoothing.hpp"
#include "astar/read/from_memory.hpp"
#include "astar/read/read.hpp"
#include "astar/solve/distances.hpp"
#include "astar/solve/router.hpp"
#include "astar/solve/solve.hpp"
#include "astar/solve/states.hpp"
#include "astar/solve/stepped_search.hpp"
