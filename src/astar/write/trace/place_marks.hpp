#pragma once

#include <vector>

#include "astar/model/image.hpp"
#include "astar/write/trace/moment.hpp"

namespace astar {

/// Where a place stands at one moment.
enum class PlaceMark : std::uint8_t { unseen, open, closed, current, open_backward, closed_backward, dropped };

/// One for each of `places`. A place with several states is closed as soon as one of them is. Nothing is current once
/// the search has finished.
std::vector<PlaceMark> place_marks(const Moment& moment, Vertex places);

Colour colour_of(PlaceMark mark);

constexpr bool is_open(PlaceMark mark) { return mark == PlaceMark::open || mark == PlaceMark::open_backward; }

}  // namespace astar
