#pragma once

#include <string>
#include <string_view>

#include "astar/read/raster/raster.hpp"

/// Which values of a raster are walls, and what the others cost.
namespace astar {

/// Replaces the values that `--wall`, `--floor` and `--cost` name, and returns whether it did. With
/// `has_doubtful_costs` it also settles each 0 and negative value, or asks.
bool settle_values(Raster& raster, const ReadOptions& options, bool has_doubtful_costs);

/// With no more digits than the raster's type has.
std::string spell_value(const Raster& raster, double value);
std::string wall_flag(const std::string& values);

/// A question about the first square that has `value`, which is what the cause goes on from.
Error ask_about(const Raster& raster, const ReadOptions& options, double value, std::string_view cause,
                const std::string& fix);

}  // namespace astar
