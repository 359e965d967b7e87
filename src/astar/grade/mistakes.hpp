#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "astar/grade/conduct.hpp"

namespace astar {

/// A row of the table of mistakes that searches are known to make.
struct Mistake {
    /// As `generate --exposes` takes it.
    std::string_view name;
    /// It completes "a search that ...".
    std::string_view description;
    /// The ways in which a right search can be made to make it. None where it would change nothing.
    std::vector<Conduct> (*made_by)(Conduct right);
    /// Advice for those who can't make it show.
    std::string_view shows_on;
};

std::span<const Mistake> all_mistakes();

}  // namespace astar
