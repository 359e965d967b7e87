#include "astar/solve/watch.hpp"

#include "astar/search/run.hpp"
#include "astar/solve/check.hpp"

namespace astar {

MeasuredOutcome measure(const Problem& problem, const Control& control) {
    return plain::measure(checked(problem), control);
}

Recording record(const Problem& problem, Refusals refusals, const Control& control) {
    return plain::record(checked(problem), refusals == Refusals::kept, control);
}

Recording record_distances(const Problem& problem, const Reach& reach, const Control& control) {
    return plain::record_distances(checked_for_distances(problem, reach), reach, control);
}

ExpansionOrder expansion_order(const Problem& problem, const Control& control) {
    return plain::expansion_order(checked(problem), control);
}

}  // namespace astar
