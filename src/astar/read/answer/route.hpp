#pragma once

#include <string>
#include <string_view>

#include "astar/model/claim.hpp"
#include "astar/model/layout.hpp"
#include "astar/model/problem.hpp"

namespace astar {

/// Reads a route for `problem`: drawn, as coordinates, as directions or as vertex names, alone or within a program's
/// output. It is not judged. Throws `Error`, naming `file_name`, if the text holds none.
Claim read_route(std::string_view text, const std::string& file_name, const Problem& problem, const Layout& layout);

}  // namespace astar
