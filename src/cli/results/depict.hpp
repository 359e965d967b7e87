#pragma once

#include <algorithm>
#include <vector>

#include "astar/write/picture/figure.hpp"
#include "astar/write/trace/search_tree.hpp"
#include "cli/results/output_format.hpp"

/// Runs whatever searches a picture of a result needs, since nothing that draws may search.
namespace astar::cli {

/// As `--show-expanded`, `--label` and `--at-step` say. A comparison is always shaded, because what was expanded is
/// what differs.
Figure figure_of(const Saving& saving);
/// From the start of the search up to `--at-step`.
Film film_of(const Saving& saving);

/// The rows for `-o` that `--draw`, `--label` and `--at-step` put before the common ones.
std::vector<OutputFormat> picture_formats(const Arguments& arguments);

/// Records one step more than `steps`, if there is one, so that a search that is not finished doesn't look it.
Recording record_first_steps(Problem problem, std::size_t steps, Refusals refusals = Refusals::left_out,
                             const Control& control = {});
/// For `search_forest`, which refuses what is longer.
inline Recording record_for_tree(const Problem& problem, std::size_t steps) {
    return record_first_steps(problem, std::min(steps, most_tree_nodes), Refusals::kept);
}

}  // namespace astar::cli
