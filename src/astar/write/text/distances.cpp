#include "astar/write/text/distances.hpp"

#include <algorithm>
#include <functional>

#include "astar/write/text/json.hpp"
#include "astar/write/text/table.hpp"

namespace astar {
namespace {

/// What there is to say of each place; empty if it is out of reach.
using PlaceText = std::function<std::string(Vertex)>;

PlaceText cost_text(const Distances& distances) {
    return [&](Vertex place) {
        const std::optional<Cost> cost = distances.to(place);
        return cost ? cost->spell() : std::string();
    };
}

PlaceText step_text(const Problem& problem, std::span<const Vertex> next) {
    return [&problem, next](Vertex place) -> std::string {
        if (next[place] == no_vertex) return {};
        if (problem.graph()) return problem.name(next[place]);
        if (next[place] == place) return "G";
        const Square step = problem.grid()->square(next[place]) - problem.grid()->square(place);
        return std::string(step.row < 0   ? "U"
                           : step.row > 0 ? "D"
                                          : "") +
               (step.col < 0   ? "L"
                : step.col > 0 ? "R"
                               : "");
    };
}

void write_in_columns(Sink& out, const Problem& problem, const PlaceText& text_of) {
    if (problem.graph()) {
        for (Vertex place = 0; place < problem.size(); ++place) {
            const std::string text = text_of(place);
            out.print("{}: {}\n", problem.name(place), text.empty() ? "none" : text);
        }
        return;
    }
    const Grid& grid = *problem.grid();
    std::size_t width = 1;
    // Spelling a cost takes longer than finding it, so each is spelt once and kept, after its length.
    std::string texts;
    for (Vertex place = 0; place < grid.size(); ++place) {
        const std::string text = text_of(place);
        width = std::max(width, text.size());
        texts.append(1, static_cast<char>(text.size())).append(text);
    }
    std::string_view rest = texts;
    std::string line;
    for (Square at; at.row < grid.rows(); ++at.row) {
        line.assign(grid.cols() * (width + 1), ' ');
        for (at.col = 0; at.col < grid.cols(); ++at.col) {
            const std::string_view text = rest.substr(1, static_cast<std::uint8_t>(rest[0]));
            rest.remove_prefix(1 + text.size());
            char* const end = &line[at.col * (width + 1) + width];
            end[-1] = grid.is_open(at) ? '-' : '#';
            std::copy(text.begin(), text.end(), end - text.size());
        }
        line.back() = '\n';
        out.write(line);
    }
}

void write_json_places(Sink& out, const Problem& problem, std::string_view key, const PlaceText& json_of) {
    const Grid* grid = problem.grid();
    out.print(R"({{"{}":{})", key, grid ? "[[" : "{");
    for (Vertex place = 0; place < problem.size(); ++place) {
        if (place > 0) out.write(grid && grid->square(place).col == 0 ? "],[" : ",");
        if (!grid) out.print("{}:", json_place(problem, place));
        const std::string json = json_of(place);
        out.write(json.empty() ? std::string_view("null") : json);
    }
    out.write(grid ? "]]}\n" : "}}\n");
}

void write_csv_places(Sink& out, const Problem& problem, const std::string& heading, const PlaceText& text_of) {
    const Grid* grid = problem.grid();
    if (!grid) write_table_row(out, TableKind::csv, {"vertex", heading});
    for (Vertex place = 0; place < problem.size(); ++place) {
        if (grid) {
            out.write(text_of(place));
            out.write(grid->square(place).col + 1 == grid->cols() ? "\n" : ",");
        } else {
            write_table_row(out, TableKind::csv, {problem.name(place), text_of(place)});
        }
    }
}

}  // namespace

void write_distances(Sink& out, const Problem& problem, const Distances& distances) {
    write_in_columns(out, problem, cost_text(distances));
}

void write_json_distances(Sink& out, const Problem& problem, const Distances& distances) {
    write_json_places(out, problem, "distances", cost_text(distances));
}

void write_flow(Sink& out, const Problem& problem, std::span<const Vertex> next) {
    write_in_columns(out, problem, step_text(problem, next));
}

void write_json_flow(Sink& out, const Problem& problem, std::span<const Vertex> next) {
    write_json_places(out, problem, "flow", [&, text_of = step_text(problem, next)](Vertex place) {
        return next[place] == no_vertex ? std::string() : json_string(text_of(place));
    });
}

void write_csv_distances(Sink& out, const Problem& problem, const Distances& distances) {
    write_csv_places(out, problem, "cost", cost_text(distances));
}

void write_csv_flow(Sink& out, const Problem& problem, std::span<const Vertex> next) {
    write_csv_places(out, problem, "next", step_text(problem, next));
}

}  // namespace astar
