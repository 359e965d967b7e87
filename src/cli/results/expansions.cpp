#include "cli/results/expansions.hpp"

#include <memory>

#include "astar/solve/watch.hpp"
#include "astar/write/text/expansions.hpp"

namespace astar::cli {

Addition expansions_of(const Solved& solved) {
    if (!solved.arguments.has(flag::list_expansions)) return {};
    const Problem& problem = solved.reading.problem;
    const auto order = std::make_shared<ExpansionOrder>(expansion_order(problem));
    // Where the goal is not counted, it is not listed either.
    order->places.resize(solved.solution.chosen.expanded);
    return {[&problem, order](Sink& out) { write_expansions(out, problem, *order); },
            [&problem, order](Sink& out) { write_expansion_members(out, problem, *order); }};
}

}  // namespace astar::cli
