#pragma once

#include <memory>

#include "astar/write/picture/figure.hpp"
#include "astar/write/picture/painter.hpp"

namespace astar {

/// A map, laid out for drawing.
class View {
public:
    virtual ~View() = default;

    /// In whole pixels.
    virtual Point size() const = 0;
    virtual void draw(Painter& painter, Point corner, const Panel& panel) const = 0;
};

/// Squares are a whole number of pixels wide, as many as fit in `room`, and at least one.
std::unique_ptr<View> grid_view(const Figure& figure, Point room);
/// Throws for a graph too large to make sense of in a drawing.
std::unique_ptr<View> graph_view(const Figure& figure);

inline std::unique_ptr<View> view_of(const Figure& figure, Point room) {
    return figure.problem.grid() ? grid_view(figure, room) : graph_view(figure);
}

}  // namespace astar
