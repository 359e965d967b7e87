#include "astar/write/text/solution.hpp"

#include <algorithm>
#include <array>

#include "astar/text/words.hpp"
#include "astar/write/text/json.hpp"
#include "astar/write/text/table.hpp"

namespace astar {
namespace {

std::string_view move_letters(const Grid& grid, Vertex from, Vertex to) {
    constexpr std::array<std::string_view, 9> letters{"UL", "U", "UR", "L", "", "R", "DL", "D", "DR"};
    const Square step = grid.square(to) - grid.square(from);
    return letters[3 * (step.row + 1) + step.col + 1];
}

/// Empty if that search was not run.
std::optional<Tally> dijkstra_tally(Algorithm algorithm, const Solution& solution, const std::optional<Tally>& plain) {
    if (plain) return plain;
    return algorithm == Algorithm::dijkstra ? Tally{solution.chosen.cost, solution.chosen.expanded} : solution.rival;
}

std::size_t blanks_in(std::string_view name) { return std::count(name.begin(), name.end(), ' '); }

/// Whether the names, with blanks between, could also be cut into other names of the graph.
bool reads_two_ways(const Graph& graph, std::span<const Vertex> route) {
    const auto has_blank = [&](Vertex place) { return blanks_in(graph.name(place)) > 0; };
    if (std::none_of(route.begin(), route.end(), has_blank)) return false;
    std::size_t most_words = 1;
    for (const std::string& name : graph.names()) most_words = std::max(most_words, blanks_in(name) + 1);
    std::vector<std::string_view> words;
    for (const Vertex place : route) {
        for (const std::string_view word : split(graph.name(place), ' ')) words.push_back(word);
    }
    // A reader of the line can't see a blank that is doubled, or at the end of a name.
    if (std::find(words.begin(), words.end(), "") != words.end()) return true;
    std::vector<int> ways_to(words.size() + 1);
    ways_to.front() = 1;
    for (std::size_t first = 0; first < words.size(); ++first) {
        std::string name;
        for (std::size_t last = first; ways_to[first] > 0 && last < std::min(words.size(), first + most_words);
             ++last) {
            name.append(last > first ? " " : "").append(words[last]);
            if (graph.find(name)) ways_to[last + 1] = std::min(2, ways_to[last + 1] + ways_to[first]);
        }
    }
    return ways_to.back() > 1;
}

}  // namespace

std::string spell_cost(const std::optional<Cost>& cost) { return cost ? cost->spell() : "none"; }

void write_places(Sink& out, const Problem& problem, std::span<const Vertex> route) {
    if (route.empty()) out.write(" none");
    const bool quotes_blanks = problem.graph() && reads_two_ways(*problem.graph(), route);
    for (const Vertex place : route) {
        const std::string name = problem.name(place);
        out.write(" ");
        out.write(quotes_blanks && blanks_in(name) > 0 ? double_quoted(name) : name);
    }
}

void write_directions(Sink& out, const Grid& grid, std::span<const Vertex> route) {
    if (route.empty()) out.write(" none");
    for (std::size_t index = 1; index < route.size(); ++index) {
        out.write(" ");
        out.write(move_letters(grid, route[index - 1], route[index]));
    }
}

void write_json_directions(Sink& out, const Grid& grid, std::span<const Vertex> route) {
    out.write("[");
    for (std::size_t index = 1; index < route.size(); ++index) {
        out.print(R"({}"{}")", index > 1 ? "," : "", move_letters(grid, route[index - 1], route[index]));
    }
    out.write("]");
}

void write_result_lines(Sink& out, Algorithm algorithm, const Solution& solution, const std::optional<Tally>& plain) {
    const auto count = [&](Algorithm counted, std::uint64_t expanded) {
        out.print("{} expanded: {}\n", label_of(counted), expanded);
    };
    out.print("cost: {}\n", spell_cost(solution.chosen.cost));
    if (!solution.rival) return count(algorithm, solution.chosen.expanded);
    const bool is_dijkstra = algorithm == Algorithm::dijkstra;
    count(is_dijkstra ? Algorithm::astar : algorithm,
          is_dijkstra ? solution.rival->expanded : solution.chosen.expanded);
    count(Algorithm::dijkstra, dijkstra_tally(algorithm, solution, plain).value_or(Tally{}).expanded);
}

void write_solution_members(Sink& out, const Problem& problem, const Solution& solution,
                            const std::optional<Tally>& plain) {
    const Outcome& chosen = solution.chosen;
    const std::optional<Tally> dijkstra = dijkstra_tally(problem.rules.algorithm, solution, plain);
    out.print(R"("algorithm":"{}","found":{},"cost":{},"moves":{},"expanded":{},)", name_of(problem.rules.algorithm),
              chosen.cost.has_value(), json_cost(chosen.cost),
              chosen.route.empty() ? "null" : std::to_string(chosen.route.size() - 1), chosen.expanded);
    out.print(R"("dijkstra_expanded":{},"optimal_cost":{},"path":)",
              dijkstra ? std::to_string(dijkstra->expanded) : "null", dijkstra ? json_cost(dijkstra->cost) : "null");
    write_json_route(out, problem, chosen.route);
}

}  // namespace astar
