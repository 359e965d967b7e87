#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "astar/read/read.hpp"

/// The table of legends: what symbols mean in the dialects that are read without flags.
namespace astar::maze {

struct MarkerPair {
    std::string_view start;
    std::string_view goal;
};

constexpr MarkerPair native_markers{"S", "G"};
constexpr MarkerPair boxed_markers{"⦿", "◆"};
/// In order of preference. Letters match in either case.
constexpr std::array<MarkerPair, 6> marker_pairs{
    {native_markers, {"S", "E"}, {"S", "F"}, {"A", "B"}, {"🚩", "🏁"}, boxed_markers}};

/// In a table or a drawing, these may stand for `S` and for `G`.
constexpr MarkerPair marker_words{"start", "goal end finish exit"};

/// A legend that gives letters meanings of its own.
struct NamedLegend {
    std::string_view name;
    MarkerPair markers;
    std::string_view walls;
    std::string_view floors;
};

/// Ghosts and capsules stand on floor.
constexpr NamedLegend pacman_legend{"Pacman", {"P", "."}, "%", " Go"};
/// So do the things to collect.
constexpr NamedLegend game_level_legend{"a game level", {"P", "E"}, "1", "0C"};
/// Water can't be entered from the ground, and swamp can.
constexpr NamedLegend moving_ai_legend{"a Moving AI map", {}, "@OTWotw", ".GSgs"};

constexpr std::string_view known_walls = "#%█🧱";
constexpr std::string_view boxed_wall = "░";
/// Nobody draws a wall with these.
constexpr std::string_view plain_floors = " .·⬜";
/// These are a wall in one course and the floor, a marker or water in the next.
constexpr std::string_view doubtful_symbols = "Xx@Ww";
/// Asks for the coloured form of the emoji before it, and is no square.
constexpr std::string_view emoji_selector = "\uFE0F";

/// Whether `symbol` is one of the characters of `set`.
bool is_among(std::string_view symbol, std::string_view set);
bool is_letter(std::string_view character);
inline bool is_small_letter(std::string_view symbol) { return symbol.size() == 1 && symbol >= "a" && symbol <= "z"; }
/// Whether `text` has a run of letters that a row is unlikely to spell.
bool has_word(std::string_view text);
bool is_marker(std::string_view symbol);
/// What `character` is in a drawing: one of `-|+_` or a blank. 0 if it is no part of a wall.
char stroke_of(std::string_view character);

/// The value of a square that is a number. A run of bits such as `0110` is not one.
std::optional<Decimal> number_in(std::string_view symbol);
/// What entering costs in the native format, for `~` and for numbers above 0.
std::optional<Decimal> price_of(std::string_view symbol);
inline bool is_number(std::string_view symbol) { return number_in(symbol).has_value(); }
inline bool has_price(std::string_view symbol) { return price_of(symbol).has_value(); }
/// One spelling for each symbol: `1` for `1.0`, a blank for an empty cell, ASCII for its full-width form.
std::string plain_spelling(std::string_view written);

/// Whether `--wall` or `--floor` may name `symbol`, before it is known how the rows fall into squares.
bool is_named(std::string_view symbol, const std::optional<std::string>& value);
bool is_named_as_end(std::string_view symbol, const ReadOptions& options);
bool is_one_way(std::string_view symbol, const ReadOptions& options);
std::optional<Decimal> cost_given(std::string_view symbol, const ReadOptions& options);
/// Whether `symbol` is no marker, and nothing that walls are drawn with.
bool could_be_floor(std::string_view symbol, const ReadOptions& options);

}  // namespace astar::maze
