#pragma once

#include "astar/write/text/maze_text.hpp"
#include "cli/command.hpp"

namespace astar::cli {

enum class When { automatic, always, never };

namespace flag {

inline constexpr Flag quiet{"-q,--quiet", "the three lines only"};
inline constexpr Flag json{"--json", "one JSON object instead"};
inline constexpr Flag json_rows{"--json", "the rows as a list of strings"};
inline constexpr Flag path{"--path", "also list the squares of the route"};
inline constexpr Flag directions{"--directions", "also list its moves: R R U"};
inline constexpr Flag show_expanded{"--show-expanded", "shade the expanded squares"};
inline constexpr TextFlag output{
    "-o,--output", "FILE",
    "a file to write; repeatable. Its name ends in .txt .json .png .svg .gif .html .dot or .mmd"};
inline constexpr auto style =
    choice_flag<Style>("--style", {{"plain", Style::plain}, {"boxed", Style::boxed}}, "boxed draws cells between bars");
inline constexpr auto color =
    choice_flag<When>("--color", {{"auto", When::automatic}, {"always", When::always}, {"never", When::never}},
                      "auto: on a terminal, unless NO_COLOR");

}  // namespace flag

/// `--style` and `--color`.
FlagGroup look_flags();

TextLook text_look(const Arguments& arguments, const Console& console);

}  // namespace astar::cli
