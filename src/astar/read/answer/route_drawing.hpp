#pragma once

#include <optional>
#include <string_view>

#include "astar/model/claim.hpp"
#include "astar/model/layout.hpp"

namespace astar {

/// The marks in the lines of `text` that look most like `grid`. Empty if no lines have its shape.
std::optional<DrawnRoute> find_drawn_route(std::string_view text, const Grid& grid, const Layout& layout);

}  // namespace astar
