#pragma once

#include "astar/search/driver.hpp"

/// One for each `Drive` but the plain one. docs/solving.md gives their rules.
namespace astar {

std::unique_ptr<Driver> make_depth_limited(const Course& course);
std::unique_ptr<Driver> make_iterative_deepening(const Course& course);
std::unique_ptr<Driver> make_ida_star(const Course& course);
std::unique_ptr<Driver> make_beam(const Course& course);
std::unique_ptr<Driver> make_hill_climbing(const Course& course);
std::unique_ptr<Driver> make_bidirectional(const Course& course);

/// Leaves on the open list only the `most` nodes of least h, and then of least state, in that order. None of them has
/// an h above `highest`.
void keep_least_estimates(Search& search, const Course& course, std::size_t most, Ticks highest = most_ticks);

}  // namespace astar
