#pragma once

#include "astar/read/read.hpp"
#include "cli/command.hpp"
#include "cli/flags/map_flags.hpp"

namespace astar::cli {
namespace flag {

inline constexpr TextFlag cost{"--cost", "CHAR=N", "what entering a symbol costs; repeatable"};
inline constexpr Flag unit_costs{"--unit-costs", "every open square or edge costs 1"};
inline constexpr auto moves = choice_flag<int>("--moves", {{"4", 4}, {"8", 8}}, "with 8, diagonal steps too");
inline constexpr NumberFlag diagonal_cost{"--diagonal-cost", Decimal::whole(1), NumberFlag::largest,
                                          "times the entry cost (default: root 2)"};
inline constexpr auto corners = choice_flag<Corners>(
    "--corners", {{"strict", Corners::strict}, {"cut", Corners::cut}, {"squeeze", Corners::squeeze}},
    "a diagonal needs 2, 1 or 0 open sides");
inline constexpr auto step_cost =
    choice_flag<StepCost>("--step-cost", {{"entered", StepCost::entered}, {"mean", StepCost::mean}},
                          "the square entered, or the mean of both");
inline constexpr NumberFlag turn_cost{"--turn-cost", {}, NumberFlag::largest, "charge N for each quarter turn"};
inline constexpr auto facing = choice_flag<Direction>("--facing",
                                                      {{"u", Direction::up, "up,north,n"},
                                                       {"d", Direction::down, "down,south,s"},
                                                       {"l", Direction::left, "left,west,w"},
                                                       {"r", Direction::right, "right,east,e"}},
                                                      "the heading at the start (default: any)");
inline constexpr Flag visit_all{"--visit-all", "the cheapest route through every goal"};

}  // namespace flag

/// What a route may do, and what it costs.
FlagGroup move_flags();

/// The part of those flags that a reader needs. `options.ends_needed` must be set.
void add_move_options(ReadOptions& options, const Arguments& arguments);

/// The rest: the rules of movement, and changes to the map.
void apply_move_flags(Reading& reading, const ReadOptions& options, const Arguments& arguments);

}  // namespace astar::cli
