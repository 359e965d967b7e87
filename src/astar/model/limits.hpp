#pragma once

#include <cstdint>

/// Input past one of these is refused at once. docs/limits.md states them for users.
namespace astar::limits {

constexpr std::uint64_t squares = 1ULL << 30;
/// Room for the most squares in rows of any ordinary length, with CRLF.
constexpr std::uint64_t file_bytes = squares + (squares >> 2);
constexpr std::uint64_t vertices = 1ULL << 26;
constexpr std::uint64_t edges = 1ULL << 28;
constexpr std::uint64_t pixels = 1ULL << 28;
/// Entries that the open list of a recorded search may ever have held.
constexpr std::uint64_t recorded_nodes = 1ULL << 22;
/// Lines of a trace, and of a tree search's trace, unless `--max-expanded` allows more.
constexpr std::uint64_t traced_steps = 10'000;
constexpr std::uint64_t traced_tree_steps = 1'000;
constexpr int goals_to_visit = 20;
/// Entries of the table that puts those goals in order.
constexpr std::uint64_t tour_table = 1ULL << 24;
/// Where a search without a closed list gives up, unless `--max-expanded` says otherwise. A tree search keeps every
/// node.
constexpr std::uint64_t tree_expansions = 1'000'000;
constexpr std::uint64_t deepening_expansions = 10'000'000;

}  // namespace astar::limits
