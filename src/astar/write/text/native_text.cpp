#include "astar/write/text/native_text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cctype>

#include "astar/text/words.hpp"
#include "astar/write/text/json.hpp"
#include "astar/write/text/table.hpp"

namespace astar {
namespace {

int nearest_digit(Decimal cost) { return static_cast<int>(std::clamp<Ticks>(cost.scaled(0), 1, 9)); }

char native_symbol(std::optional<Decimal> cost, bool is_written_as_digit) {
    if (!cost) return '#';
    const int digit = nearest_digit(*cost);
    if (digit == 3 && !is_written_as_digit) return '~';
    return digit == 1 ? '.' : static_cast<char>('0' + digit);
}

/// The first few costs that are no digit.
std::vector<std::string> odd_costs(const Grid& grid) {
    constexpr std::size_t most_named = 5;
    std::vector<std::string> odd;
    const auto consider = [&](Decimal cost) {
        if (cost == Decimal::whole(nearest_digit(cost)) || std::count(odd.begin(), odd.end(), cost.spell()) > 0) return;
        if (odd.size() <= most_named) odd.push_back(odd.size() < most_named ? cost.spell() : "...");
    };
    if (grid.has_cost_plane()) {
        for (Vertex place = 0; place < grid.size() && odd.size() <= most_named; ++place) {
            if (grid.is_open(grid.square(place))) consider(grid.cost(grid.square(place)));
        }
        return odd;
    }
    for (const Terrain& terrain : grid.legend()) {
        if (terrain.cost) consider(*terrain.cost);
    }
    return odd;
}

bool has_one_way_steps(const Grid& grid) {
    if (!grid.has_barred_exits()) return false;
    for (Vertex place = 0; place < grid.size(); ++place) {
        const Square at = grid.square(place);
        for (Directions barred = grid.is_open(at) ? grid.barred_exits(at) : 0; barred != 0; barred &= barred - 1) {
            if (grid.is_open(at + step_of(static_cast<Direction>(std::countr_zero(barred))))) return true;
        }
    }
    return false;
}

/// A marker costs 1, so it would hide what a rough goal costs. The start is never entered.
bool hides_a_cost(const Problem& problem) {
    const Grid& grid = *problem.grid();
    return std::any_of(problem.goals.begin(), problem.goals.end(),
                       [&](Vertex goal) { return nearest_digit(grid.cost(grid.square(goal))) != 1; });
}

/// The corners are the ends of a maze without markers.
bool is_better_unmarked(const Problem& problem) {
    const bool joins_corners = problem.start == 0 && problem.goals == std::vector{problem.size() - 1};
    return joins_corners && hides_a_cost(problem) && !problem.grid()->has_thin_walls();
}

/// One row of cells, as the row of squares through them or as the one along their `side`.
void write_spread_row(Sink& out, const Grid& grid, int row, std::string_view cells, Direction side) {
    const bool is_through = side == Direction::right;
    const auto between = [&](int col, Direction way) {
        const Square beyond = Square{row, col} + step_of(way);
        const bool leads_on = grid.is_open(beyond) || !grid.contains(beyond);
        return grid.is_open({row, col}) && leads_on && !grid.has_thin_wall({row, col}, way) ? '.' : '#';
    };
    std::string line(1, is_through ? between(0, Direction::left) : '#');
    for (int col = 0; col < grid.cols(); ++col) {
        line += is_through ? cells[col] : between(col, side);
        line += is_through ? between(col, side) : '#';
    }
    out.print("{}\n", line);
}

void write_native_grid(Sink& out, const Problem& problem) {
    const Grid& grid = *problem.grid();
    std::array<char, 256> symbols{};
    std::transform(grid.legend().begin(), grid.legend().end(), symbols.begin(),
                   [](const Terrain& terrain) { return native_symbol(terrain.cost, terrain.symbol == "3"); });
    const bool is_marked = !is_better_unmarked(problem);
    auto goal = problem.goals.begin();
    std::string line(grid.cols(), '#');
    for (int row = 0; row < grid.rows(); ++row) {
        const std::string_view codes = grid.row(row);
        std::transform(codes.begin(), codes.end(), line.begin(), [&](std::uint8_t code) { return symbols[code]; });
        for (int col = 0; grid.has_cost_plane() && col < grid.cols(); ++col) {
            if (grid.is_open({row, col})) line[col] = native_symbol(grid.cost({row, col}), true);
        }
        for (; is_marked && goal != problem.goals.end() && grid.square(*goal).row == row; ++goal) {
            line[grid.square(*goal).col] = 'G';
        }
        if (is_marked && problem.start != no_vertex && grid.square(problem.start).row == row) {
            line[grid.square(problem.start).col] = 'S';
        }
        if (!grid.has_thin_walls()) {
            out.write(line);
            out.write("\n");
            continue;
        }
        if (row == 0) write_spread_row(out, grid, row, line, Direction::up);
        write_spread_row(out, grid, row, line, Direction::right);
        write_spread_row(out, grid, row, line, Direction::down);
    }
}

/// In double quotes unless it is one plain word. The arrows beyond ASCII begin with the byte E2, a byte-order mark EF.
std::string native_name(std::string_view name) {
    const auto is_plain = [](unsigned char byte) {
        return byte < 0x80 ? std::isalnum(byte) != 0 || byte == '_' : byte != 0xE2 && byte != 0xEF;
    };
    if (std::all_of(name.begin(), name.end(), is_plain)) return std::string(name);
    return double_quoted(name);
}

void write_native_graph(Sink& out, const Problem& problem) {
    const Graph& graph = *problem.graph();
    const auto name = [&](Vertex vertex) { return native_name(graph.name(vertex)); };
    if (problem.start != no_vertex) out.print("start: {}\n", name(problem.start));
    for (const Vertex goal : problem.goals) out.print("goal: {}\n", name(goal));
    const bool has_blanks = std::any_of(graph.names().begin(), graph.names().end(),
                                        [](const std::string& text) { return text.find(' ') != std::string::npos; });
    std::vector<bool> has_edge(graph.size());
    for (const Edge& edge : graph.edges()) {
        // `Gate 2` might be a vertex, as well as a vertex and a weight.
        const std::string weight = edge.weight.spell();
        const bool runs_on = has_blanks && graph.find(formatted("{} {}", graph.name(edge.to), weight));
        out.print("{} {} {} {}\n", name(edge.from), edge.both_ways ? "--" : "->",
                  runs_on ? double_quoted(graph.name(edge.to)) : name(edge.to), weight);
        has_edge[edge.from] = true;
        has_edge[edge.to] = true;
    }
    for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
        if (!has_edge[vertex]) out.print("vertex: {}\n", name(vertex));
        if (graph.has_estimates()) out.print("h({}) = {}\n", name(vertex), graph.estimate(vertex).spell());
        if (graph.positions().empty()) continue;
        const VertexPosition at = graph.positions()[vertex];
        out.print("at({}) = {}, {}\n", name(vertex), at.x.spell(), at.y.spell());
    }
}

}  // namespace

std::vector<std::string> native_losses(const Problem& problem) {
    std::vector<std::string> losses;
    const Grid* grid = problem.grid();
    if (grid == nullptr) return losses;
    if (grid->has_thin_walls()) losses.emplace_back("its walls would become squares, so each step would be two");
    if (const std::vector<std::string> odd = odd_costs(*grid); !odd.empty()) {
        losses.push_back(formatted("its costs would be rounded to the digits 1 to 9 ({})", joined(odd, ", ")));
    }
    if (has_one_way_steps(*grid)) losses.emplace_back("steps that are barred, as one-way or too steep, would be open");
    if (hides_a_cost(problem) && !is_better_unmarked(problem)) losses.emplace_back("entering the goal would cost 1");
    if (problem.is_goal(problem.start)) losses.emplace_back("the start would no longer be a goal");
    return losses;
}

void write_native(Sink& out, const Problem& problem) {
    problem.grid() ? write_native_grid(out, problem) : write_native_graph(out, problem);
}

void write_native_json(Sink& out, const Problem& problem) {
    const std::string text = written_by([&](Sink& sink) { write_native(sink, problem); });
    out.print("{{\"{}\": [", problem.grid() ? "maze" : "graph");
    for (std::string_view rest = text; !rest.empty();) {
        out.write(json_string(take_line(rest)));
        out.write(rest.empty() ? "" : ", ");
    }
    out.write("]}\n");
}

}  // namespace astar
