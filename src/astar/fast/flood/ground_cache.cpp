#include "astar/fast/flood/ground_cache.hpp"

#include <algorithm>
#include <cstring>

// Vectors are passed by value only to functions that are always inlined, so the calling convention never matters.
#pragma GCC diagnostic ignored "-Wpsabi"

namespace astar::fast::flood {
namespace {

/// A front crosses about as many blocks as lie along two sides of the maze, and comes back to each a few times.
constexpr std::size_t most_slots = 160;

using ByteRun [[gnu::vector_size(32)]] = std::uint8_t;

/// A byte for each spot, with room to look one step beyond any of the block's own rows.
struct BytePlane {
    std::uint8_t* spots() { return bytes.data() + sizeof(ByteRun); }

    alignas(ByteRun) std::array<std::uint8_t, block_area + 2 * sizeof(ByteRun)> bytes{};
};

[[gnu::always_inline]] inline ByteRun load_run(const std::uint8_t* first) {
    ByteRun run;
    std::memcpy(&run, first, sizeof run);
    return run;
}

[[gnu::always_inline]] inline void store_run(std::uint8_t* first, const ByteRun& run) {
    std::memcpy(first, &run, sizeof run);
}

/// Calls `visit(first square, its spot, count)` for the part of each of a block's rows that is in the maze.
template <typename Visit>
[[gnu::always_inline]] inline void for_each_stretch(const Grid& grid, Square corner, Visit visit) {
    const int left = std::max(corner.col, 0);
    const int count = std::min(corner.col + block_width, grid.cols()) - left;
    const int end = std::min(corner.row + block_width, grid.rows());
    for (int row = std::max(corner.row, 0); row < end; ++row) {
        const BlockSpot spot = spot_at(row - corner.row, left - corner.col);
        // A constant count makes for far better code.
        count == block_width ? visit(Square{row, left}, spot, block_width) : visit(Square{row, left}, spot, count);
    }
}

[[gnu::always_inline]] inline void copy_plane(const Grid& grid, Square corner, const Bytes& from, std::size_t stride,
                                              BytePlane& plane) {
    for_each_stretch(grid, corner, [&](Square first, BlockSpot spot, int count) {
        std::memcpy(plane.spots() + spot, from.view().data() + first.row * stride + first.col, count);
    });
}

/// For each spot of the block's own rows, the ways in which the neighbour's byte has the bit of the way back.
[[gnu::always_inline]] inline void gather_sides(const std::uint8_t* plane, Directions* sides) {
    for (BlockSpot spot = block_width; spot < block_area - block_width; spot += sizeof(ByteRun)) {
        ByteRun found{};
#pragma GCC unroll 8
        for (int way = 0; way < way_count; ++way) {
            const auto direction = static_cast<Direction>(way);
            const ByteRun back = load_run(plane + spot + spot_steps[way]) & side_bit(opposite(direction));
            found |= ByteRun(back != 0) & side_bit(direction);
        }
        store_run(sides + spot, found);
    }
}

[[gnu::always_inline]] inline void find_open_sides(const Grid& grid, Square corner,
                                                   const std::vector<CodeRange>& open_codes, Directions* sides) {
    BytePlane codes;
    BytePlane open;
    copy_plane(grid, corner, grid.codes(), grid.stride(), codes);
    for_each_stretch(grid, corner,
                     [&](Square, BlockSpot spot, int count) { std::memset(open.spots() + spot, 0xff, count); });
    constexpr BlockSpot runs = 8;
    for (BlockSpot spot = 0; spot < block_area; spot += runs * sizeof(ByteRun)) {
        std::array<ByteRun, runs> found{};
        for (const CodeRange range : open_codes) {
#pragma GCC unroll 8
            for (BlockSpot run = 0; run < runs; ++run) {
                found[run] |= ByteRun(ByteRun(load_run(codes.spots() + spot + run * sizeof(ByteRun)) - range.first) <=
                                      range.more);
            }
        }
#pragma GCC unroll 8
        for (BlockSpot run = 0; run < runs; ++run) {
            std::uint8_t* const first = open.spots() + spot + run * sizeof(ByteRun);
            store_run(first, load_run(first) & found[run]);
        }
    }
    gather_sides(open.spots(), sides);
}

/// Turns open sides into exits, on a grid that has thin walls or barred exits.
void shut_sides(const Steps& steps, Square corner, bool is_backward, Directions* sides) {
    const Grid& grid = steps.grid();
    // Only `Steps` knows how a diagonal gets round thin walls.
    if (grid.has_thin_walls() && steps.exits_among(every_way) == every_way) {
        return for_each_stretch(grid, corner, [&](Square at, BlockSpot spot, int count) {
            for (; count > 0; --count, ++at.col, ++spot) {
                if (!is_on_rim(spot) && grid.is_open(at))
                    sides[spot] = is_backward ? steps.entries(at) : steps.exits(at);
            }
        });
    }
    BytePlane thin;
    BytePlane barred;
    BytePlane barred_entries;
    if (grid.has_thin_walls()) copy_plane(grid, corner, grid.thin_walls(), grid.cols(), thin);
    if (grid.has_barred_exits()) {
        for_each_stretch(grid, corner, [&](Square at, BlockSpot spot, int count) {
            for (; count > 0; --count, ++at.col) barred.spots()[spot++] = grid.barred_exits(at);
        });
    }
    if (is_backward) gather_sides(barred.spots(), barred_entries.spots());
    const std::uint8_t* shut = is_backward ? barred_entries.spots() : barred.spots();
    for (BlockSpot spot = 0; spot < block_area; ++spot) {
        sides[spot] = steps.exits_among(sides[spot]) & ~(thin.spots()[spot] | shut[spot]);
    }
}

}  // namespace

template <typename Grains>
GroundCache<Grains>::GroundCache(const Steps& steps, bool is_backward, Vectors vectors)
    : steps_(steps), layout_(steps.grid()), is_backward_(is_backward), vectors_(vectors) {
    const Legend& legend = steps.grid().legend();
    for (std::size_t code = 0; code < grains_of_code_.size(); ++code) {
        if (!legend[code].is_open()) continue;
        if (code > 0 && legend[code - 1].is_open()) {
            ++open_codes_.back().more;
        } else {
            open_codes_.push_back({static_cast<std::uint8_t>(code)});
        }
        grains_of_code_[code] = static_cast<Grains>(steps.grains_of_code(static_cast<std::uint8_t>(code)));
    }
    if (steps.least_grains() == steps.most_grains()) {
        even_grains_.assign(block_room, static_cast<Grains>(steps.least_grains() / (steps.is_mean() ? 2 : 1)));
    }
}

template <typename Grains>
Ground<Grains> GroundCache<Grains>::operator[](Block block) {
    auto found = std::find_if(recent_.begin(), recent_.end(), [&](const auto& entry) { return entry.first == block; });
    if (found == recent_.end()) {
        if (slots_.size() < std::min<std::size_t>(layout_.half_girth(), most_slots)) {
            recent_.emplace_back(block, slots_.size());
            slots_.push_back(
                {std::vector<Grains>(even_grains_.empty() ? block_room : 0), std::vector<Directions>(block_area)});
        }
        found = recent_.end() - 1;
        found->first = block;
        Slot& slot = slots_[found->second];
        read_sides(layout_.corner(block), slot.sides.data());
        if (even_grains_.empty()) read_grains(layout_.corner(block), slot.grains.data());
    }
    std::rotate(recent_.begin(), found, found + 1);
    const Slot& slot = slots_[recent_.front().second];
    return {even_grains_.empty() ? slot.grains.data() : even_grains_.data(), slot.sides.data()};
}

/// Walls get some number of grains that is within the range, so that their prices can be worked out and thrown away.
template <typename Grains>
void GroundCache<Grains>::read_grains(Square corner, Grains* grains) const {
    const Grid& grid = steps_.grid();
    const auto most = static_cast<std::uint64_t>(steps_.most_grains() / (steps_.is_mean() ? 2 : 1));
    for_each_stretch(grid, corner, [&](Square first, BlockSpot spot, int count) {
        if (grid.has_cost_plane()) {
            const std::int64_t* digits = &grid.cost_plane().digits[grid.vertex(first)];
            for (int i = 0; i < count; ++i) {
                grains[spot + i] = static_cast<Grains>(std::min(static_cast<std::uint64_t>(digits[i]), most));
            }
        } else {
            const auto* codes = reinterpret_cast<const std::uint8_t*>(&grid.row(first.row)[first.col]);
            Grains* const row = grains + spot;
#pragma GCC unroll 8
            for (int i = 0; i < count; ++i) row[i] = grains_of_code_[codes[i]];
        }
    });
}

template <typename Grains>
void GroundCache<Grains>::read_sides(Square corner, Directions* sides) const {
    run_with(vectors_, [&] { find_open_sides(steps_.grid(), corner, open_codes_, sides); });
    if (!steps_.is_plain()) shut_sides(steps_, corner, is_backward_, sides);
    for (int row = 1; row <= block_side; ++row) sides[spot_at(row, 0)] = sides[spot_at(row, block_width - 1)] = 0;
}

template class GroundCache<std::int32_t>;
template class GroundCache<std::int64_t>;

}  // namespace astar::fast::flood
