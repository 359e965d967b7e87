#pragma once

#include <span>
#include <string>
#include <vector>

#include "astar/model/problem.hpp"
#include "terminal/frame.hpp"
#include "terminal/relief.hpp"

namespace astar::terminal {

/// The paints that these searches of one map can show, in as many rows as they take.
class ScreenLegend {
public:
    ScreenLegend(std::span<const Problem> problems, const Relief& relief, int screen_cols);

    int rows() const { return entries_.back().at.row + 1; }
    void draw(ScreenFrame& frame, int row) const;

private:
    struct Swatch {
        std::string before;
        std::vector<Paint> paints;
        std::string after;
        char ground = ' ';
        Square at{};
    };

    std::vector<Swatch> entries_;
};

}  // namespace astar::terminal
