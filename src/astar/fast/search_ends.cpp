#include "astar/fast/search_ends.hpp"

#include <algorithm>

#include "astar/model/ticks.hpp"

namespace astar::fast {

SearchEnds::SearchEnds(const Problem& problem, const Reach& reach) : targets(problem.goals) {
    if (problem.start != no_vertex) sources.push_back(problem.start);
    if (problem.rules.backward) {
        sources.swap(targets);
    } else {
        sources.insert(sources.end(), reach.further_starts.begin(), reach.further_starts.end());
    }
    std::sort(sources.begin(), sources.end());
    sources.erase(std::unique(sources.begin(), sources.end()), sources.end());
}

std::optional<Ticks> ticks_within(const Reach& reach, Unit unit) {
    if (!reach.max_cost) return std::nullopt;
    // Long multiplication from the last decimal up, because the whole product could overflow.
    Ticks digits = reach.max_cost->digits();
    Ticks fraction = 0;
    for (int place = 0; place < reach.max_cost->decimals(); ++place, digits /= 10) {
        fraction = (fraction + digits % 10 * unit.ticks) / 10;
    }
    if (digits > most_ticks / unit.ticks) return std::nullopt;
    return digits * unit.ticks + fraction;
}

}  // namespace astar::fast
