#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "astar/read/read.hpp"

/// The table of legends: what symbols mean in the dialects that are read without flags.
namespace astar::maze {

struct MarkerPair {
    std::string_view start;
    std::string_view goal;
};

constexpr MarkerPair native_markers{"S", "G"};
constexpr MarkerPair pacman_markers{"P", "."};
constexpr MarkerPair boxed_markers{"⦿", "◆"};
/// In order of preference. Letters match in either case.
constexpr std::array<MarkerPair, 6> marker_pairs{
    {native_markers, {"S", "E"}, {"S", "F"}, {"A", "B"}, {"🚩", "🏁"}, boxed_markers}};

constexpr std::string_view known_walls = "#%█🧱";
constexpr std::string_view boxed_wall = "░";
/// Nobody draws a wall with these.
constexpr std::string_view plain_floors = " .·⬜";
/// These are a wall in one course and the floor, a marker or water in the next.
constexpr std::string_view doubtful_symbols = "Xx@Ww";

/// Whether `symbol` is one of the characters of `set`.
bool is_among(std::string_view symbol, std::string_view set);
/// Whether the value of `--wall` or `--floor` names `symbol`. A symbol of several characters is named whole.
bool is_named(std::string_view symbol, const std::optional<std::string>& value);
bool is_marker(std::string_view symbol);
bool is_named_as_end(std::string_view symbol, const ReadOptions& options);
/// Whether `symbol` is no marker, and nothing that walls are drawn with.
bool could_be_floor(std::string_view symbol, const ReadOptions& options);

/// The value of a square that is a number. A run of bits such as `0110` is not one.
std::optional<Decimal> number_in(std::string_view symbol);
/// What entering costs in the native format, for `~` and for numbers above 0.
std::optional<Decimal> price_of(std::string_view symbol);

/// For messages.
std::string symbol_name(std::string_view symbol);
/// `--wall '#'` or `--goal=-1,-1`, ready to paste.
std::string flag_with(std::string_view flag, std::string_view value);

}  // namespace astar::maze
