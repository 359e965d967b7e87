#pragma once

#include <string>

#include "astar/model/problem.hpp"
#include "astar/model/recording.hpp"

namespace astar {

/// `R`, or `UL` for a diagonal.
std::string spell_step(Square step);

/// The goals that a tour has still to visit.
std::vector<Vertex> goals_left(const Problem& problem, const Circumstance& circumstance);

/// The place's name, and what tells its states apart: `(1,2)R` was entered rightwards, and `(1,2){(0,3) (4,4)}` has
/// two goals still to visit.
std::string state_name(const Problem& problem, Vertex place, const Circumstance& circumstance);

inline std::string state_name(const Problem& problem, const Recording::Entry& entry) {
    return state_name(problem, entry.place, entry.circumstance);
}

}  // namespace astar
