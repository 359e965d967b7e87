#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The cells of a raster in text.
namespace astar {

/// A decimal number and nothing else, so neither `inf` nor `nan`.
std::optional<double> parse_real(std::string_view cell);
/// The same, with a point or a comma before its decimals.
std::optional<double> parse_real_with_comma(std::string_view cell);

/// `inf`, `nan`, `NA` and their other spellings.
bool is_no_data(std::string_view cell);

/// The values of `--wall` or `--floor`, one by one.
std::vector<std::string_view> named_cells(const std::optional<std::string>& flag_values);

}  // namespace astar
