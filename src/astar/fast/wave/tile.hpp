#pragma once

#include <array>

#include "astar/fast/wave/board.hpp"

namespace astar::fast::wave {

/// Bits enough for a cost less one.
constexpr int most_delay_bits = 4;

/// 16 × 16 squares that the wave is passing through, held as boards so that one step moves all of them.
/// The members are in the order of use, to keep a step within few cache lines.
struct alignas(cache_line) Tile {
    /// The squares expanded at the last even and the last odd time. Neighbours read one while the other is written.
    std::array<Board, 2> fronts;
    /// Open squares that the wave has not touched, and those that it has, which are waiting out their cost.
    Board fresh;
    Board waiting;
    /// Where the front may be about to cross into a sleeping tile.
    Board watched;
    std::array<Tile*, 4> neighbours;
    /// For each square, in binary, the steps that it has yet to wait.
    std::array<Board, most_delay_bits> delay;
    /// For each square, a clock that stops when it is expanded. In Gray code, so that a step changes one board.
    std::array<Board, clock_bits> clock;
    /// What was not yet expanded at `since`, when the chart was last up to date.
    Board unwritten;
    Time since;
    std::uint32_t number;
    /// Whether it is one half's copy of a tile that belongs to the other.
    bool is_ghost;

    /// Takes the squares from the chart, ready for the step at `now`.
    [[gnu::always_inline]] void read(const Chart& chart, Time now) {
        Planes planes = load_planes(&chart[place_in(number)]);
        fresh = unwritten = (planes[0] | planes[1] | planes[2] | planes[3]) & ~planes.back();
        count_down(planes.data(), most_delay_bits, fresh);
        delay = {planes[0], planes[1], planes[2], planes[3]};
        fronts[0] = fronts[1] = waiting = Board{};
        watched = ~Board{};
        since = now;
        const Time shown = (now - 1) % clock_turn;
#pragma GCC unroll 6
        for (int k = 0; k < clock_bits; ++k)
            clock[k] = Board{} - static_cast<std::uint16_t>((shown ^ shown >> 1) >> k & 1);
    }

    /// Puts the times of `squares` on the chart.
    [[gnu::always_inline]] void write(Chart& chart, const Board& squares) const {
        Planes planes;
        planes[clock_bits] = Board{};
        planes.back() = squares;
#pragma GCC unroll 6
        for (int k = clock_bits - 1; k >= 0; --k) planes[k] = planes[k + 1] ^ (clock[k] & squares);
        raise_cells(&chart[place_in(number)], planes);
    }

    [[gnu::always_inline]] Board unexpanded() const { return fresh | waiting; }

    const Board& front_before(Time now) const { return fronts[(now - 1) % 2]; }

    /// The fresh squares beside one that was expanded just before `now`.
    [[gnu::always_inline]] Board touched(Time now) const {
        const Board own = front_before(now);
        return fresh & (next_to(above, own, neighbours[above]->front_before(now)) |
                        next_to(left, own, neighbours[left]->front_before(now)) |
                        next_to(right, own, neighbours[right]->front_before(now)) |
                        next_to(below, own, neighbours[below]->front_before(now)));
    }

    /// Expands the squares whose g is `now`, and says whether any of them is watched.
    [[gnu::always_inline]] bool step(Time now, int delay_bits) {
        const Board reached = touched(now);
        const Board due = waiting | reached;
        clock[std::countr_zero(now | clock_turn / 2)] ^= unexpanded();
        const Board front = count_down(delay.data(), delay_bits, due);
        fresh ^= reached;
        waiting = due ^ front;
        fronts[now % 2] = front;
        return any(front & watched);
    }

    [[gnu::always_inline]] bool is_idle(Time now) const {
        return !any(front_before(now) | waiting) && !any(touched(now));
    }

    Time delay_of(Square at) const {
        Time steps = 0;
        for (int k = 0; k < most_delay_bits; ++k) steps |= Time{has(delay[k], at)} << k;
        return steps;
    }
};

}  // namespace astar::fast::wave
