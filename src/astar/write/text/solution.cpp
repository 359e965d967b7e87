#include "astar/write/text/solution.hpp"

#include "astar/write/text/json.hpp"

namespace astar {

std::string spell_cost(const std::optional<Cost>& cost) { return cost ? cost->spell() : "none"; }

void write_places(Sink& out, const Problem& problem, std::span<const Vertex> route) {
    if (route.empty()) out.write(" none");
    for (const Vertex place : route) {
        out.write(" ");
        out.write(problem.name(place));
    }
}

void write_directions(Sink& out, const Grid& grid, std::span<const Vertex> route) {
    if (route.empty()) out.write(" none");
    for (std::size_t index = 1; index < route.size(); ++index) {
        const Square step = grid.square(route[index]) - grid.square(route[index - 1]);
        out.write(" ");
        if (step.row != 0) out.write(step.row < 0 ? "U" : "D");
        if (step.col != 0) out.write(step.col < 0 ? "L" : "R");
    }
}

void write_result_lines(Sink& out, Algorithm algorithm, const Solution& solution) {
    const auto count = [&](Algorithm counted, std::uint64_t expanded) {
        out.print("{} expanded: {}\n", label_of(counted), expanded);
    };
    out.print("cost: {}\n", spell_cost(solution.chosen.cost));
    if (solution.rival && algorithm == Algorithm::dijkstra) count(Algorithm::astar, solution.rival->expanded);
    count(algorithm, solution.chosen.expanded);
    if (solution.rival && algorithm != Algorithm::dijkstra) count(Algorithm::dijkstra, solution.rival->expanded);
}

void write_solution_members(Sink& out, const Problem& problem, const Solution& solution) {
    const Outcome& chosen = solution.chosen;
    const std::optional<Tally> dijkstra =
        problem.rules.algorithm == Algorithm::dijkstra ? Tally{chosen.cost, chosen.expanded} : solution.rival;
    out.print(R"("algorithm":"{}","found":{},"cost":{},"moves":{},"expanded":{},)", name_of(problem.rules.algorithm),
              chosen.cost.has_value(), json_cost(chosen.cost),
              chosen.route.empty() ? "null" : std::to_string(chosen.route.size() - 1), chosen.expanded);
    out.print(R"("dijkstra_expanded":{},"optimal_cost":{},"path":)",
              dijkstra ? std::to_string(dijkstra->expanded) : "null", dijkstra ? json_cost(dijkstra->cost) : "null");
    write_json_route(out, problem, chosen.route);
}

}  // namespace astar
