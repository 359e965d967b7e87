#include "cli/results/depict.hpp"

namespace astar::cli {

Figure figure_of(const Result& result, bool show_expanded) {
    if (const Distances* found = result.distances) {
        return heat_map(result.problem, result.layout, [found](Vertex place) { return found->to(place); });
    }
    Figure figure{result.problem, result.layout};
    const auto add_panel = [&](const Problem& problem, const Outcome& outcome) {
        figure.panels.push_back(outcome_panel(problem, problem.rules.algorithm, outcome));
        if (!show_expanded && result.compared.empty()) return;
        figure.shading = Shading::order;
        figure.panels.back().tones = tones_by_order(expansion_order(problem).places, problem.size());
    };
    if (result.solution) add_panel(result.problem, result.solution->chosen);
    for (const Problem& problem : result.compared) add_panel(problem, measure(problem).outcome);
    if (figure.panels.empty()) figure.panels.emplace_back();
    return figure;
}

std::vector<Problem> searches_of(const Result& result) {
    if (!result.compared.empty()) return {result.compared.begin(), result.compared.end()};
    Problem problem = result.problem;
    if (result.distances) {
        problem.rules.algorithm = Algorithm::dijkstra;
        problem.rules.visit_all = problem.rules.nearest = problem.rules.tree = false;
        problem.rules.backward ? void(problem.start = no_vertex) : problem.goals.clear();
    }
    return {problem};
}

std::vector<Recording> recordings_of(const Result& result) {
    std::vector<Recording> recordings;
    for (const Problem& problem : searches_of(result)) recordings.push_back(record(problem));
    return recordings;
}

}  // namespace astar::cli
