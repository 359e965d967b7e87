#include "terminal/screen_legend.hpp"

#include <algorithm>

#include "terminal/draw.hpp"

namespace astar::terminal {

ScreenLegend::ScreenLegend(std::span<const Problem> problems, const Relief& relief, int screen_cols) {
    const auto any = [&](bool (AlgorithmFacts::*holds)() const) {
        return std::ranges::any_of(problems,
                                   [&](const Problem& one) { return (facts_of(one.rules.algorithm).*holds)(); });
    };
    const auto add = [&](bool is_shown, Paint paint, const char* name, char ground = ' ') {
        if (is_shown) entries_.push_back({"", {paint}, name, ground});
    };
    const Grid* grid = problems.front().grid();
    const bool all_close =
        std::ranges::all_of(problems, [](const Problem& one) { return one.rules.has_closed_list(); });
    add(true, Paint::start, "start");
    add(true, Paint::goal, "goal");
    add(grid != nullptr, Paint::wall, "wall");
    add(grid != nullptr && !relief.scale(), Paint::rough, "rough", '~');
    if (const auto& scale = relief.scale()) {
        entries_.push_back({scale->lightest + " ",
                            {Paint::floor, Paint::slightly_rough, Paint::rough, Paint::very_rough},
                            scale->darkest});
    }
    add(true, Paint::open, "open");
    add(true, Paint::closed, all_close ? "closed" : "expanded");
    add(true, Paint::current, "current");
    add(true, Paint::route, "route");
    add(any(&AlgorithmFacts::prunes), Paint::dropped, "dropped");
    add(any(&AlgorithmFacts::has_two_sides), Paint::open_backward, "open backward");
    add(any(&AlgorithmFacts::has_two_sides), Paint::closed_backward, "closed backward");

    Square at;
    for (Swatch& entry : entries_) {
        const auto width =
            static_cast<int>(entry.before.size() + tile_width * entry.paints.size() + 1 + entry.after.size());
        if (at.col > 0 && at.col + width > screen_cols) at = {at.row + 1, 0};
        entry.at = at;
        at.col += width + 2;
    }
    // On a tiny screen the map matters more.
    std::erase_if(entries_, [](const Swatch& entry) { return entry.at.row >= 2; });
}

void ScreenLegend::draw(ScreenFrame& frame, int row) const {
    for (const Swatch& entry : entries_) {
        Square at = entry.at + Square{row, 0};
        frame.put({at, entry.before});
        at.col += static_cast<int>(entry.before.size());
        for (const Paint paint : entry.paints) {
            frame.put(tile_patch(frame, at, paint, entry.ground));
            at.col += tile_width;
        }
        frame.put({at + Square{0, 1}, entry.after});
    }
}

}  // namespace astar::terminal
