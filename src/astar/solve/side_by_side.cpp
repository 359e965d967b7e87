#include "astar/solve/side_by_side.hpp"

#include <algorithm>
#include <cstdint>

#include "astar/solve/watch.hpp"

namespace astar {

std::vector<Recording> record_side_by_side(std::span<const Problem> problems, const Control& control,
                                           const std::function<void(std::size_t entries)>& check) {
    std::vector<Recording> recordings(problems.size());
    std::uint64_t longest = steps_beside_others;
    std::size_t entries = 0;
    for (const bool has_closed_list : {true, false}) {
        for (std::size_t index = 0; index < problems.size(); ++index) {
            Problem problem = problems[index];
            Rules& rules = problem.rules;
            if (rules.has_closed_list() != has_closed_list) continue;
            if (!has_closed_list && problems.size() > 1) rules.max_expanded = std::min(rules.most_expanded(), longest);
            recordings[index] = record(problem, Refusals::left_out, control);
            longest = std::max<std::uint64_t>(longest, recordings[index].steps.size());
            entries += recordings[index].nodes.size();
            if (check) check(entries);
        }
    }
    return recordings;
}

}  // namespace astar
