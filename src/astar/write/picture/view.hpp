#pragma once

#include <memory>

#include "astar/write/picture/figure.hpp"
#include "astar/write/picture/paint/painter.hpp"

namespace astar {

/// A map, laid out for drawing.
class View {
public:
    virtual ~View() = default;

    /// In whole pixels.
    virtual Point size() const = 0;
    virtual void draw(Painter& painter, Point corner, const Panel& panel) const = 0;
};

/// Squares are a whole number of pixels wide, as many as fit in `room`, and at least `narrowest_square`. `figure` must
/// outlive a view.
std::unique_ptr<View> grid_view(const Figure& figure, Point room);
int narrowest_square(bool has_thin_walls, bool has_numbers);
/// A route over the user's own picture is that picture, with nothing round it, unless a legend is needed.
bool is_bare_picture(const Figure& figure);

std::unique_ptr<View> graph_view(const Figure& figure);
/// Throws for a graph too large to make sense of in a drawing.
void check_graph_view(const Graph& graph);

inline std::unique_ptr<View> view_of(const Figure& figure, Point room) {
    return figure.problem.grid() ? grid_view(figure, room) : graph_view(figure);
}

}  // namespace astar
