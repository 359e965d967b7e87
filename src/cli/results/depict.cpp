#include "cli/results/depict.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "astar/map/flow.hpp"
#include "astar/solve/side_by_side.hpp"
#include "cli/flags/work_flags.hpp"

namespace astar::cli {
namespace {

bool has_searches(const Result& result) { return result.solution || !result.compared.empty(); }

Figure distances_figure(const Result& result, bool shows_flow) {
    Figure figure =
        heat_map(result.problem, result.layout, [found = result.distances](Vertex place) { return found->to(place); });
    figure.further_starts = result.reach.further_starts;
    std::sort(figure.further_starts.begin(), figure.further_starts.end());
    if (shows_flow && result.problem.grid()) {
        figure.panels[0].flow = flow_field(result.problem, *result.distances);
        figure.panels[0].label = nullptr;
    }
    return figure;
}

Figure outcome_figure(const Result& result, bool show_expanded, const Control& control) {
    Figure figure{result.problem, result.layout};
    const auto add_panel = [&](const Problem& problem, const Outcome& outcome, bool gave_up) {
        figure.panels.push_back(outcome_panel(problem, problem.rules.algorithm, outcome, gave_up));
        if (!show_expanded && result.compared.empty()) return;
        figure.shading = Shading::order;
        figure.panels.back().tones = tones_by_order(expansion_order(problem, control).places, problem.size());
    };
    if (result.solution) add_panel(result.problem, result.solution->chosen, false);
    for (const Problem& problem : result.compared) {
        const MeasuredOutcome measured = measure(problem, control);
        add_panel(problem, measured.outcome, measured.gave_up);
    }
    if (figure.panels.empty()) figure.panels.emplace_back();
    figure.panels[0].waypoints.assign(result.waypoints.begin(), result.waypoints.end());
    return figure;
}

}  // namespace

Recording record_first_steps(Problem problem, std::size_t steps, Refusals refusals, const Control& control) {
    if (steps < problem.rules.most_expanded()) problem.rules.max_expanded = steps + 1;
    return record(problem, refusals, control);
}

Film film_of(const Saving& saving) {
    const Result& result = saving.result;
    if (!has_searches(result)) return spreading_film(figure_of(saving));
    const Control control = saving.console.begin("drawing");
    const std::span<const Problem> problems = result.solution ? std::span(&result.problem, 1) : result.compared;
    std::vector<Recording> recordings;
    if (const auto steps = saving.arguments.get(flag::at_step)) {
        for (const Problem& problem : problems) {
            recordings.push_back(record_first_steps(problem, *steps, Refusals::left_out, control));
        }
    } else {
        recordings = record_side_by_side(problems, control);
    }
    Figure blank{result.problem, result.layout};
    blank.numbers = saving.arguments.get(flag::label);
    Film film =
        search_film(std::move(blank), std::move(recordings), {result.waypoints.begin(), result.waypoints.end()});
    film.steps = std::min(film.steps, steps_to_show(saving.arguments));
    return film;
}

Figure figure_of(const Saving& saving) {
    if (saving.result.distances) return distances_figure(saving.result, saving.arguments.has(flag::draws_flow));
    if (has_searches(saving.result) && draws_moment(saving.arguments)) return last_still_of(film_of(saving));
    return outcome_figure(saving.result, saving.arguments.has(flag::show_expanded), saving.console.begin("drawing"));
}

}  // namespace astar::cli
