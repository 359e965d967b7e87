#pragma once

#include <string>

#include "astar/model/grid.hpp"

namespace astar {

/// A maze being made, as native text with its line ends in place.
struct Canvas {
    static constexpr char floor = '.';
    static constexpr char wall = '#';
    static constexpr char rough = '~';
    static constexpr char start = 'S';
    static constexpr char goal = 'G';

    int rows;
    int cols;
    std::string text;

    Canvas(int row_count, int col_count, char fill)
        : rows(row_count), cols(col_count), text(offset({row_count, 0}), fill) {
        for (int row = 0; row < rows; ++row) text[offset({row, cols})] = '\n';
    }

    std::size_t stride() const { return static_cast<std::size_t>(cols) + 1; }
    std::size_t offset(Square at) const { return at.row * stride() + at.col; }
    bool contains(Square at) const { return at.row >= 0 && at.row < rows && at.col >= 0 && at.col < cols; }
    char& operator[](Square at) { return text[offset(at)]; }
    char operator[](Square at) const { return text[offset(at)]; }
};

}  // namespace astar
