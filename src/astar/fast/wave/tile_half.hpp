#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "astar/fast/wave/tile.hpp"
#include "astar/fast/wave/wave.hpp"
#include "astar/model/pages.hpp"

namespace astar::fast::wave {

/// Nothing crosses a tile in fewer steps, so for this long a half needs no news from beyond its copy of the seam.
constexpr Time steps_between_meetings = tile_side;

/// Where a tile lies, as one half sees it. The seam is the edge of its own tiles, and the ghosts: its copies of the
/// other half's edge.
enum class Zone { inner, edge, ghost, foreign };

/// The tiles on one side of a straight line.
struct HalfPlane {
    std::int64_t per_row = 0;
    std::int64_t per_col = 0;
    /// Odd while the others are even, so that no tile is on the line.
    std::int64_t offset = 1;

    HalfPlane other() const { return {-per_row, -per_col, -offset}; }

    Zone zone_of(Square corner) const {
        const std::int64_t height = per_row * corner.row + per_col * corner.col + offset;
        const std::int64_t one_tile = (std::abs(per_row) + std::abs(per_col)) * tile_side;
        if (height > 0) return height > one_tile ? Zone::inner : Zone::edge;
        return height > -one_tile ? Zone::ghost : Zone::foreign;
    }
};

/// The part of the wave that is in one half of the maze. A tile wakes when the front comes to it, takes a step for each
/// unit of time, and goes back to sleep, on the chart, when the front has left it.
class TileHalf {
public:
    /// `closed` is shared with the other half. By tile, it has squares known not to be fresh.
    TileHalf(const Wave& wave, std::vector<Patch> patches, const HalfPlane& plane, Board* closed)
        : chart_(wave.chart),
          patches_(std::move(patches)),
          plane_(plane),
          memory_(wave.memory),
          now_(wave.now),
          steps_{-chart_.tiles_across(), -1U, 1, chart_.tiles_across()},
          closed_(closed),
          awake_(zeroed_array<Tile*>(chart_.tile_count())) {
        reserve_huge(patches_, 2 * chart_.tile_count());
    }

    std::size_t tiles_awake() const { return inner_.size() + seam_.size(); }
    std::uint64_t expanded() const { return expanded_; }
    bool owns(Place at) const { return zone_of(tile_of(at)) <= Zone::edge; }

    /// Goes on to the next meeting. It changes nothing that the other half looks at.
    [[gnu::always_inline]] void advance() {
        for (Time taken = 1; taken <= steps_between_meetings; ++taken) {
            const Time dearest = chart_.dearest();
            dearest == 1 ? step(0) : dearest <= 4 ? step(2) : step(most_delay_bits);
            for (Tile* tile : alerted_) look_around(*tile);
            if (taken % steps_between_sweeps == 0) sweep(inner_);
        }
    }

    /// A meeting is these three, each done by both halves before the next.
    [[gnu::always_inline]] void settle_edge() {
        std::size_t kept = 0;
        for (Tile* tile : seam_) tile->is_ghost ? unlink(*tile) : void(seam_[kept++] = tile);
        seam_.resize(kept);
        sweep(seam_);
    }
    [[gnu::always_inline]] void copy_edge(const TileHalf& other) {
        for (const Tile* original : other.seam_) {
            if (!original->is_ghost) link(spare_tile() = *original);
        }
    }
    [[gnu::always_inline]] void rejoin_seam() {
        alerted_ = seam_;
        for (Tile* tile : alerted_) look_around(*tile);
    }

    /// Adds a square of the front. Its cell must hold the steps that it has yet to wait, as if they were its cost.
    void take(Place at) {
        if (awake_[tile_of(at)] == nullptr) wake(tile_of(at));
        Tile& tile = *awake_[tile_of(at)];
        add(tile.waiting, offset_of(at));
        tile.fresh &= ~tile.waiting;
    }

    /// Brings the chart up to date at a square.
    void reveal(Place at) {
        if (owns(at) && awake_[tile_of(at)] != nullptr) file(*awake_[tile_of(at)]);
    }

    /// Brings the whole chart up to date, adds to the wave's front and count, and gives up the record.
    std::vector<Patch> hand_back(Wave& wave) {
        inner_.insert(inner_.end(), seam_.begin(), seam_.end());
        for (Tile* tile : inner_) {
            if (tile->is_ghost) continue;
            file(*tile);
            for_each_square(squares_of(tile->waiting | tile->touched(now_)), [&](Square offset) {
                wave.front.push_back(place_in(tile->number, offset));
                chart_[wave.front.back()] = reached_at(now_ + tile->delay_of(offset));
            });
        }
        wave.expanded += expanded_;
        return std::move(patches_);
    }

private:
    static constexpr Time steps_between_sweeps = 4;

    Zone zone_of(std::uint32_t number) const { return plane_.zone_of(chart_.corner(number)); }

    /// The hot loop.
    [[gnu::always_inline]] void step(int delay_bits) {
        const Time now = now_++;
        alerted_.clear();
        for (const std::vector<Tile*>* tiles : {&inner_, &seam_}) {
            for (Tile* tile : *tiles) {
                if (tile->step(now, delay_bits)) [[unlikely]]
                    alerted_.push_back(tile);
            }
        }
    }

    /// Wakes the neighbours that the front is about to enter, and watches the ways into the others.
    [[gnu::always_inline]] void look_around(Tile& tile) {
        Sides entered = 0;
        Board watched{};
#pragma GCC unroll 4
        for (unsigned side = above; side <= below; ++side) {
            const std::uint32_t number = tile.number + steps_[side];
            if (tile.neighbours[side] != &asleep_ || (tile.is_ghost && zone_of(number) == Zone::foreign)) continue;
            const Board ways_in = next_to(TileSide{side}, Board{}, ~closed_[number]);
            any(ways_in & tile.front_before(now_)) ? void(entered |= 1U << side) : void(watched |= ways_in);
        }
        tile.watched = watched;
        for (; entered != 0; entered &= entered - 1) wake(tile.number + steps_[first_of(entered)]);
    }

    [[gnu::always_inline]] void wake(std::uint32_t number) {
        Tile& tile = spare_tile();
        tile.number = number;
        tile.read(chart_, now_);
        link(tile);
#pragma GCC unroll 4
        for (const std::uint32_t step : steps_) {
            chart_.prefetch_tile(number + step);
            __builtin_prefetch(&closed_[number + step]);
        }
    }

    Tile& spare_tile() {
        if (spare_.empty()) return storage_.emplace_back();
        Tile& tile = *spare_.back();
        spare_.pop_back();
        return tile;
    }

    void link(Tile& tile) {
        for (unsigned side = above; side <= below; ++side) {
            Tile* const next = awake_[tile.number + steps_[side]];
            tile.neighbours[side] = next != nullptr ? next : &asleep_;
            tile.neighbours[side]->neighbours[opposite(TileSide{side})] = &tile;
        }
        awake_[tile.number] = &tile;
        const Zone zone = zone_of(tile.number);
        tile.is_ghost = zone == Zone::ghost;
        (zone == Zone::inner ? inner_ : seam_).push_back(&tile);
    }

    [[gnu::always_inline]] void unlink(Tile& tile) {
        const bool has_fresh = any(tile.fresh);
#pragma GCC unroll 4
        for (unsigned side = above; side <= below; ++side) {
            Tile& next = *tile.neighbours[side];
            next.neighbours[opposite(TileSide{side})] = &asleep_;
            if (has_fresh) next.watched |= next_to(opposite(TileSide{side}), Board{}, tile.fresh);
        }
        awake_[tile.number] = nullptr;
        spare_.push_back(&tile);
    }

    /// Files the tiles that are idle or whose clocks are about to turn, and puts the idle ones to sleep.
    [[gnu::always_inline]] void sweep(std::vector<Tile*>& tiles) {
        std::size_t kept = 0;
        for (Tile* tile : tiles) {
            const bool is_idle = tile->is_idle(now_);
            if (is_idle || now_ + steps_between_meetings - tile->since > clock_turn) file(*tile);
            if (is_idle) {
                closed_[tile->number] = ~tile->fresh;
                unlink(*tile);
            } else {
                tiles[kept++] = tile;
            }
        }
        tiles.resize(kept);
    }

    /// Moves what the tile has expanded since it was last filed to the chart and the record.
    [[gnu::always_inline]] void file(Tile& tile) {
        const Board expanded = tile.unwritten & ~tile.unexpanded();
        if (any(expanded)) {
            tile.write(chart_, expanded);
            if (patches_.size() == patches_.capacity()) forget_old_patches();
            // Built in place, because copying a patch that was just put together would wait for its stores.
            Patch& patch = patches_.emplace_back();
            patch.squares = squares_of(expanded);
            patch.tile = tile.number;
            patch.first = tile.since;
            patch.last = now_ - 1;
            expanded_ += count(squares_of(expanded));
        }
        tile.unwritten = tile.unexpanded();
        tile.since = now_;
    }

    [[gnu::noinline]] void forget_old_patches() {
        std::erase_if(patches_, [&](const Patch& patch) { return now_ - patch.last > memory_; });
        patches_.reserve(patches_.size() * 3 / 2);
    }

    /// Stands in for every sleeping neighbour. Its fronts stay empty.
    Tile asleep_{};
    Chart& chart_;
    std::vector<Patch> patches_;
    HalfPlane plane_;
    Time memory_;
    Time now_;
    std::uint64_t expanded_ = 0;
    /// From a tile's number to its neighbours'.
    std::array<std::uint32_t, 4> steps_;
    Board* closed_;
    /// By number; null for a tile that sleeps.
    std::shared_ptr<Tile*[]> awake_;
    std::vector<Tile*> inner_;
    std::vector<Tile*> seam_;
    std::vector<Tile*> alerted_;
    std::vector<Tile*> spare_;
    std::deque<Tile> storage_;
};

}  // namespace astar::fast::wave
