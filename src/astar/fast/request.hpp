#pragma once

#include "astar/fast/tuning.hpp"
#include "astar/model/control.hpp"

namespace astar::fast {

/// What a tuned engine is asked for besides the chosen algorithm's cost and count, and how it is to work.
struct Request {
    bool with_route = true;
    bool with_rival = true;
    Control control{};
    Tuning tuning = Tuning::for_threads(control.max_threads);
};

}  // namespace astar::fast
