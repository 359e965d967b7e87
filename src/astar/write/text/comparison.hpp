#pragma once

#include "astar/model/comparison.hpp"
#include "astar/model/problem.hpp"
#include "astar/write/sink.hpp"

namespace astar {

/// An aligned table, with a bar for each count of expansions if `with_bars`, then the verdicts on h.
void write_comparison(Sink& out, const Problem& problem, const Comparison& comparison, bool with_bars);
void write_json_comparison(Sink& out, const Problem& problem, const Comparison& comparison);

/// A fault of h, as a clause that names its place and its numbers.
std::string describe(const Problem& problem, const Audit::Overestimate& fault);
std::string describe(const Problem& problem, const Audit::Drop& fault);

}  // namespace astar
