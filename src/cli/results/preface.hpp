#pragma once

#include "cli/results/addition.hpp"
#include "cli/results/output_format.hpp"

/// What `solve` shows of the search itself, above the maze.
namespace astar::cli {

FlagGroup preface_flags();

/// Rows for `-o` that these flags put before the common ones.
std::vector<OutputFormat> preface_formats(const Arguments& arguments);

/// Made before the search, whose limit it may set.
Addition preface_of(const Arguments& arguments, Reading& reading);

/// A search that stops at its limit has no result, but what was asked to be drawn of it still is.
void show_unfinished_search(const Arguments& arguments, Console& console, const Reading& reading,
                            const Addition& preface);

}  // namespace astar::cli
