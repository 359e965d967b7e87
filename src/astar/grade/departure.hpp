#pragma once

#include <string>

#include "astar/grade/listed_places.hpp"
#include "astar/grade/open_choices.hpp"

namespace astar {

/// Why `order` can't go on as it does after `done` right steps, which have left `open` as it is.
std::string describe_departure(const Conduct& conduct, const Space& space, const OpenChoices& open,
                               const ListedPlaces& order, std::size_t done);

}  // namespace astar
