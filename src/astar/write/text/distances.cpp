#include "astar/write/text/distances.hpp"

#include <algorithm>

#include "astar/write/text/json.hpp"
#include "astar/write/text/solution.hpp"

namespace astar {
namespace {

void write_grid_distances(Sink& out, const Grid& grid, const Distances& distances) {
    const auto spell = [&](Vertex place) -> std::string {
        if (const auto cost = distances.to(place)) return cost->spell();
        return grid.is_open(grid.square(place)) ? "-" : "#";
    };
    std::size_t width = 1;
    for (Vertex place = 0; place < grid.size(); ++place) width = std::max(width, spell(place).size());
    const std::string blanks(width, ' ');
    for (Vertex place = 0; place < grid.size(); ++place) {
        const std::string cell = spell(place);
        out.write(std::string_view(blanks).substr(cell.size()));
        out.write(cell);
        out.write(grid.square(place).col + 1 == grid.cols() ? "\n" : " ");
    }
}

}  // namespace

void write_distances(Sink& out, const Problem& problem, const Distances& distances) {
    if (problem.grid()) return write_grid_distances(out, *problem.grid(), distances);
    for (Vertex place = 0; place < problem.size(); ++place) {
        out.print("{}: {}\n", problem.name(place), spell_cost(distances.to(place)));
    }
}

void write_json_distances(Sink& out, const Problem& problem, const Distances& distances) {
    const Grid* grid = problem.grid();
    out.write(grid ? R"({"distances":[[)" : R"({"distances":{)");
    for (Vertex place = 0; place < problem.size(); ++place) {
        if (place > 0) out.write(grid && grid->square(place).col == 0 ? "],[" : ",");
        if (!grid) out.print("{}:", json_place(problem, place));
        out.write(json_cost(distances.to(place)));
    }
    out.write(grid ? "]]}\n" : "}}\n");
}

}  // namespace astar
