#pragma once

#include <cstdint>
#include <vector>

#include "astar/generate/generate.hpp"
#include "astar/grade/mistakes.hpp"
#include "astar/model/control.hpp"

namespace astar {

/// What every problem of a set must be like.
struct Wishes {
    /// It has exactly one cheapest route.
    bool unique = false;
    /// No two of these find routes of the same cost.
    std::vector<Algorithm> differ;
    /// Each of these gives an order of expansion that is found to be wrong.
    std::vector<const Mistake*> exposes;
};

struct Exercise {
    /// It makes this problem from the set's recipe, without any wishes.
    std::uint64_t seed = 0;
    Problem problem;
};

/// Different problems under `rules`, all from the recipe's seed. A longer set begins with the shorter one.
/// Throws `Error::limit`, naming the wish, once so many in a row have failed that it is unlikely to be met.
std::vector<Exercise> set_homework(Recipe recipe, const Rules& rules, const Wishes& wishes, std::size_t count,
                                   const Control& control = {});

}  // namespace astar
