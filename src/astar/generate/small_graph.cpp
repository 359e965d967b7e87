#include <algorithm>
#include <string>
#include <vector>

#include "astar/generate/kinds.hpp"
#include "astar/model/error.hpp"
#include "astar/solve/distances.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace {

using GraphColumn = std::vector<Vertex>;

/// The first letters of the alphabet, and always G and S.
std::vector<std::string> first_letters(int count) {
    std::vector<std::string> names;
    int others = count - 2;
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        if (letter == 'G' || letter == 'S' || others-- > 0) names.emplace_back(1, letter);
    }
    return names;
}

std::vector<GraphColumn> deal_into_columns(Vertex count, Vertex start, Vertex goal, Dice& dice) {
    const int least_height = count > 14 ? 3 : 2;
    std::vector<GraphColumn> columns{{start}};
    int room = 0;
    for (Vertex vertex = 0; vertex < count; ++vertex) {
        if (vertex == start || vertex == goal) continue;
        if (room == 0) {
            columns.emplace_back();
            room = least_height + dice.below(2);
        }
        columns.back().push_back(vertex);
        --room;
    }
    // A column of one would leave no choice there.
    if (columns.back().size() == 1) {
        columns[columns.size() - 2].push_back(columns.back().front());
        columns.pop_back();
    }
    columns.push_back({goal});
    return columns;
}

/// Going down both columns at once joins every vertex to the other side, with no crossing.
std::vector<Edge> join_columns(const std::vector<GraphColumn>& columns, Dice& dice) {
    std::vector<Edge> edges;
    const auto join = [&](Vertex from, Vertex to) {
        edges.push_back({from, to, Decimal::whole(1 + dice.below(9)), true});
    };
    for (std::size_t index = 0; index + 1 < columns.size(); ++index) {
        const GraphColumn& left = columns[index];
        const GraphColumn& right = columns[index + 1];
        for (std::size_t row = 1; row < left.size(); ++row) {
            if (dice.below(2) == 0) join(left[row - 1], left[row]);
        }
        for (std::size_t here = 0, there = 0; here < left.size() && there < right.size();) {
            join(left[here], right[there]);
            const bool left_has_more = here + 1 < left.size();
            const bool right_has_more = there + 1 < right.size();
            const int which = dice.below(3);
            const bool moves_left = !right_has_more || (left_has_more && which != 0);
            const bool moves_right = !left_has_more || (right_has_more && which != 1);
            here += moves_left ? 1 : 0;
            there += moves_right ? 1 : 0;
        }
    }
    return edges;
}

std::vector<VertexPosition> positions_in(const std::vector<GraphColumn>& columns, Vertex count) {
    std::vector<VertexPosition> positions(count);
    for (std::int64_t index = 0; index < std::ssize(columns); ++index) {
        std::int64_t height = std::ssize(columns[index]) + 1;
        for (const Vertex vertex : columns[index])
            positions[vertex] = {Decimal::whole(3 * index), Decimal::whole(height -= 2)};
    }
    return positions;
}

std::vector<std::int64_t> whole_costs_to_goal(const Problem& problem) {
    const Distances found = remaining_costs(problem);
    std::vector<std::int64_t> costs;
    for (Vertex place = 0; place < problem.size(); ++place) {
        costs.push_back(static_cast<std::int64_t>(found.ticks[place] / found.unit.ticks));
    }
    return costs;
}

std::vector<Decimal> draw_estimates(const Problem& problem, EstimateQuality quality, Dice& dice) {
    // The exact costs of a graph with lighter edges are consistent for this one.
    const Graph& graph = *problem.graph();
    std::vector<Edge> lighter(graph.edges().begin(), graph.edges().end());
    for (Edge& edge : lighter) {
        const std::int64_t weight = edge.weight.digits();
        edge.weight = Decimal::whole(weight - dice.below(weight * 2 / 3 + 1));
    }
    std::vector<std::int64_t> h = whole_costs_to_goal({Graph(graph.names(), lighter), problem.start, problem.goals});

    // The flaw lies on a cheapest route, where it can do harm. No edge joins S to G, so that has a vertex between.
    const std::vector<std::int64_t> exact = whole_costs_to_goal(problem);
    std::vector<Vertex> route{problem.start};
    while (!problem.is_goal(route.back())) {
        const std::span<const Arc> arcs = graph.arcs(route.back());
        const auto is_cheapest = [&](const Arc& arc) {
            return arc.weight.digits() + exact[arc.to] == exact[route.back()];
        };
        route.push_back(std::find_if(arcs.begin(), arcs.end(), is_cheapest)->to);
    }
    const std::size_t flaw = 1 + dice.below(route.size() - 2);
    if (quality == EstimateQuality::inadmissible) h[route[flaw]] = exact[route[flaw]] + 2 + dice.below(6);
    if (quality == EstimateQuality::admissible) {
        const std::size_t high = flaw + 2 < route.size() ? flaw : flaw - 1;
        h[route[high]] = exact[route[high]];
        h[route[high + 1]] = dice.below((exact[route[high + 1]] + 1) / 2);
    }
    std::vector<Decimal> estimates(h.size());
    std::transform(h.begin(), h.end(), estimates.begin(), Decimal::whole);
    return estimates;
}

}  // namespace

Problem draw_graph(const Recipe& recipe) {
    if (recipe.vertices < fewest_random_vertices || recipe.vertices > most_random_vertices) {
        throw Error::limit(
            formatted("a random graph has {} to {} vertices", fewest_random_vertices, most_random_vertices));
    }
    Dice dice(recipe.seed);
    const Graph bare(first_letters(recipe.vertices), {});
    Problem problem{bare, bare.find("S").value(), {bare.find("G").value()}};
    const std::vector<GraphColumn> columns = deal_into_columns(bare.size(), problem.start, problem.goals[0], dice);
    problem.map = Graph(bare.names(), join_columns(columns, dice)).with_positions(positions_in(columns, bare.size()));
    problem.map = problem.graph()->with_estimates(draw_estimates(problem, recipe.estimates, dice));
    return problem;
}

}  // namespace astar
