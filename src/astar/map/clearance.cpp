#include "astar/map/clearance.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <iterator>
#include <vector>

#include "astar/map/steps.hpp"
#include "astar/map/wall_distance.hpp"
#include "astar/model/error.hpp"
#include "astar/model/pages.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace {

/// Breadth-first searches from within the clearance to the nearest squares beyond it.
class WaysOut {
public:
    WaysOut(const Grid& grid, const std::vector<std::uint32_t>& distances, std::uint32_t reach)
        : steps_(grid, {}), distances_(distances), reach_(reach), levels_(zeroed_array<std::uint32_t>(grid.size())) {}

    /// Adds the squares of all the shortest ways to `kept`.
    void find(Vertex start, std::vector<Vertex>& kept) {
        const std::vector<Vertex> reached = spread(start);
        std::vector<Vertex> on_a_way;
        std::copy_if(reached.begin(), reached.end(), std::back_inserter(on_a_way),
                     [&](Vertex place) { return distances_[place] > reach_; });
        if (on_a_way.empty()) {
            const Square at = steps_.grid().square(start);
            throw Error(
                formatted(
                    "the start ({},{}) is within the clearance, and can't leave it without coming nearer to a wall",
                    at.row, at.col),
                "move it with --start, or use a smaller --clearance");
        }
        // A level's top bit marks a square as taken.
        constexpr std::uint32_t taken = 1U << 31;
        for (std::size_t next = 0; next < on_a_way.size(); ++next) {
            const Vertex place = on_a_way[next];
            const std::uint32_t before = (levels_[place] & ~taken) - 1;
            if (before == 0) continue;
            for_each_neighbour(place, steps_.entries(steps_.grid().square(place)), [&](Vertex other) {
                if (levels_[other] != before) return;
                levels_[other] |= taken;
                on_a_way.push_back(other);
            });
        }
        kept.insert(kept.end(), on_a_way.begin(), on_a_way.end());
        for (const Vertex place : reached) levels_[place] = 0;
    }

private:
    template <typename Visit>
    void for_each_neighbour(Vertex place, Directions ways, Visit visit) const {
        const Grid& grid = steps_.grid();
        for (const Direction way : {Direction::up, Direction::down, Direction::left, Direction::right}) {
            if ((ways & side_bit(way)) != 0) visit(grid.vertex(grid.square(place) + step_of(way)));
        }
    }

    /// Numbers the levels from 1, up to the first that has a clear square.
    std::vector<Vertex> spread(Vertex start) {
        const double too_near = std::pow(std::sqrt(distances_[start]) - 1, 2);
        std::vector<Vertex> reached{start};
        levels_[start] = 1;
        std::uint32_t last_level = UINT32_MAX;
        for (std::size_t next = 0; next < reached.size() && levels_[reached[next]] < last_level; ++next) {
            const Vertex place = reached[next];
            for_each_neighbour(place, steps_.exits(steps_.grid().square(place)), [&](Vertex other) {
                if (levels_[other] != 0 || distances_[other] <= too_near) return;
                levels_[other] = levels_[place] + 1;
                reached.push_back(other);
                if (distances_[other] > reach_) last_level = levels_[other];
            });
        }
        return reached;
    }

    Steps steps_;
    const std::vector<std::uint32_t>& distances_;
    std::uint32_t reach_;
    std::shared_ptr<std::uint32_t[]> levels_;
};

/// A code that looks like `code` and is closed.
std::uint8_t add_closed_twin(Legend& legend, std::uint8_t code) {
    const auto unused = std::find_if_not(legend.rbegin(), legend.rend() - 1, std::mem_fn(&Terrain::is_used));
    if (unused == legend.rend() - 1) throw Error::limit("the maze has too many different symbols for --clearance");
    *unused = {legend[code].symbol, {}};
    return static_cast<std::uint8_t>(&*unused - legend.data());
}

}  // namespace

Grid with_clearance(const Grid& grid, Decimal clearance, Decimal square_side, std::span<const Vertex> starts) {
    if (grid.has_thin_walls()) {
        throw Error("--clearance can't be combined with walls drawn between cells", "leave out --clearance");
    }
    const std::uint32_t reach = squared_reach(grid, clearance, square_side);
    std::vector<std::uint32_t> distances = squared_wall_distances(grid);

    std::vector<Vertex> kept;
    WaysOut ways_out(grid, distances, reach);
    for (const Vertex start : starts) {
        if (start < grid.size() && distances[start] > 0 && distances[start] <= reach) ways_out.find(start, kept);
    }
    for (const Vertex place : kept) distances[place] = UINT32_MAX;

    Legend legend = grid.legend();
    std::array<std::uint8_t, 256> twin{};
    std::array<bool, 256> occurs{};
    std::string codes(grid.size(), '\0');
    Vertex vertex = 0;
    for (int row = 0; row < grid.rows(); ++row) {
        for (unsigned char code : grid.row(row)) {
            if (distances[vertex] > 0 && distances[vertex] <= reach) {
                if (twin[code] == 0) twin[code] = add_closed_twin(legend, code);
                code = twin[code];
            }
            occurs[code] = true;
            codes[vertex++] = static_cast<char>(code);
        }
    }
    for (std::size_t code = 0; code < legend.size(); ++code) {
        if (!occurs[code]) legend[code] = {};
    }
    return grid.with_codes(Bytes(std::move(codes)), static_cast<std::size_t>(grid.cols()), legend);
}

}  // namespace astar
