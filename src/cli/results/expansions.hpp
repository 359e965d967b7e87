#pragma once

#include "cli/results/addition.hpp"

namespace astar::cli {
namespace flag {

inline constexpr Flag list_expansions{"--expansions", "also list the places in order of expansion"};

}  // namespace flag

Addition expansions_of(const Solved& solved);

}  // namespace astar::cli
