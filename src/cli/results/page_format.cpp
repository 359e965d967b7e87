#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "astar/model/replay.hpp"
#include "astar/solve/side_by_side.hpp"
#include "astar/solve/solve.hpp"
#include "astar/write/page/page.hpp"
#include "cli/results/output_format.hpp"

namespace astar::cli {
namespace {

void check_page(const Plan& plan) {
    plan.problem ? check_page_size(*plan.problem) : check_page_size(plan.rows, plan.cols);
}

void record_distances_for_page(Replayed& replayed, const Result& result, const Control& control) {
    std::size_t reached = 0;
    for (Vertex place = 0; place < result.problem.size(); ++place) reached += result.distances->to(place) ? 1 : 0;
    check_page_length(reached);
    Recording recording = record_distances(result.problem, result.reach, control);
    check_page_length(recording.nodes.size());
    const Outcome outcome{.expanded = recording.steps.size()};
    recording.outcome = outcome;
    replayed.searches.push_back({std::move(recording), outcome});
    replayed.reach = result.reach;
}

void record_searches_for_page(Replayed& replayed, const Result& result, const Control& control) {
    if (result.solution) check_page_length(result.solution->chosen.expanded);
    const std::span<const Problem> problems = result.compared.empty() ? std::span(&result.problem, 1) : result.compared;
    for (Recording& recording : record_side_by_side(problems, control, check_page_length)) {
        MeasuredOutcome whole = is_cut_off(recording) ? measure(problems[replayed.searches.size()], control)
                                                      : MeasuredOutcome{recording.outcome};
        replayed.searches.push_back({std::move(recording), std::move(whole.outcome), whole.gave_up});
    }
    Problem exact = result.problem;
    exact.rules = exact.rules.cheapest();
    replayed.cheapest = solve(exact, {.with_rival = false, .control = control}).chosen.cost;
}

void save_page(Sink& out, const Saving& saving) {
    const Result& result = saving.result;
    check_page_size(result.problem);
    // Pages are passed around, and the folders in a path are nobody else's business.
    Replayed replayed{result.name.substr(result.name.rfind('/') + 1), result.problem, result.layout};
    replayed.waypoints = result.waypoints;
    const Control control = saving.console.begin("recording the page");
    (result.distances ? record_distances_for_page : record_searches_for_page)(replayed, result, control);
    write_page(out, replayed);
}

}  // namespace

OutputFormat page_format() { return {".html", save_page, check_page}; }

}  // namespace astar::cli
