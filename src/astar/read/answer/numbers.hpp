#pragma once

#include <string_view>
#include <vector>

#include "astar/model/decimal.hpp"

namespace astar::answer {

/// The length of the number that `text` begins with, or zero.
std::size_t number_length(std::string_view text);

/// What that number may be, never nothing: a comma in it may part thousands or decimals.
std::vector<Decimal> readings_of(std::string_view text);

}  // namespace astar::answer
