#pragma once

#include <functional>

#include "astar/write/picture/figure.hpp"
#include "astar/write/picture/paint/painter.hpp"
#include "astar/write/picture/poster.hpp"
#include "astar/write/trace/search_tree.hpp"

namespace astar {

/// A whole picture, laid out and ready for any painter.
struct Drawing {
    Point size;
    /// It can be painted at each moment from 0 to this. A still shows the last.
    std::size_t steps = 0;
    std::function<void(Painter&, std::size_t steps_taken)> paint;
    /// It has no squares, so it can be given more pixels to stay sharp on a slide.
    bool is_line_art = false;
    /// As in a `Film`.
    std::size_t busy_steps = 0;
};

Drawing drawing_of(Film film);
Drawing drawing_of(Figure figure);
/// `banner` is that of the last moment.
Drawing drawing_of(SearchForest forest, PlateHeading banner);

}  // namespace astar
