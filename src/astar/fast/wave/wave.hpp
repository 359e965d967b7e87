#pragma once

#include <optional>
#include <vector>

#include "astar/fast/request.hpp"
#include "astar/fast/wave/board.hpp"
#include "astar/fast/wave/chart.hpp"

namespace astar::fast::wave {

/// A square and its g.
struct Visit {
    Place at;
    Time time;
};

/// Squares of one tile that were expanded from `first` to `last`, less than a turn of the clock apart.
struct Patch {
    Squares squares;
    std::uint32_t tile;
    Time first;
    Time last;
};

/// Dijkstra's search as a wave: every square with g below `now` is expanded, and its g is on the chart.
struct Wave {
    Chart& chart;
    const Control& control;
    std::vector<Place> goals;
    /// How long an expansion stays of interest: the greatest h of any square, and a turn of the clock to spare.
    Time memory = 0;

    Time now = 0;
    std::uint64_t expanded = 0;
    /// The squares that are reached and not yet expanded, while no engine holds them.
    std::vector<Place> front;
    /// At least the expansions of the last `memory` units of time, from which their exact g can be told.
    std::vector<Visit> visits;
    std::array<std::vector<Patch>, 2> patches;

    /// Of the expanded goals, the one with the least g, and the first in row order of those. Ask every few steps, so
    /// that the clock has not turned since.
    std::optional<Visit> arrival() const;
};

/// Spreads from the start until a little after a goal is expanded, or until nothing more can be reached.
Wave spread_wave(Chart& chart, const std::vector<Vertex>& goals, Time greatest_h, const Request& request);

/// The two engines. Each takes the front, stops when the wave is over or better left to the other, and hands it back.
void spread_by_squares(Wave& wave, std::size_t wide_front);
void spread_by_tiles(Wave& wave, const Tuning& tuning);

}  // namespace astar::fast::wave
