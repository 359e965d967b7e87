#pragma once

#include "astar/write/trace/moment.hpp"
#include "astar/write/trace/trace.hpp"
#include "cli/command.hpp"

/// The flags that show the search at work.
namespace astar::cli {

enum class Drawn { map, tree };

namespace flag {

inline constexpr Flag trace{"--trace", "the open and closed lists at every step"};
inline constexpr auto trace_style = choice_flag<TraceStyle>("--trace-style",
                                                            {{"lists", TraceStyle::lists, "plain"},
                                                             {"table", TraceStyle::table},
                                                             {"markdown", TraceStyle::markdown, "md"},
                                                             {"latex", TraceStyle::latex, "tex"},
                                                             {"csv", TraceStyle::csv}},
                                                            "trace as the table of a solution sheet; -o FILE.md, .tex "
                                                            "or .csv writes the table alone");
inline constexpr auto draw = choice_flag<Drawn>("--draw", {{"map", Drawn::map, "maze,graph"}, {"tree", Drawn::tree}},
                                                "tree: the search tree in place of the map");
inline constexpr auto label =
    choice_flag<Label>("--label", {{"order", Label::order}, {"g", Label::g}, {"h", Label::h}, {"f", Label::f}},
                       "write this number at each place that was reached");
inline constexpr WholeFlag at_step{"--at-step", 0, 999'999'999'999, "show the search after N expansions"};
inline constexpr Flag draws_flow{"--flow", "of distances: arrows in place of the costs"};

}  // namespace flag

/// All of them, for `solve`.
FlagGroup work_flags();
/// `--label` and `--at-step`, for the pictures of `compare`.
FlagGroup moment_flags();

/// Each throws for one that would have no effect.
void check_work_flags(const Arguments& arguments);
void check_moment_flags(const Arguments& arguments);

inline bool draws_tree(const Arguments& arguments) { return arguments.get(flag::draw) == Drawn::tree; }
/// Whether the map is to show one moment of the search, or its numbers.
inline bool draws_moment(const Arguments& arguments) {
    return !draws_tree(arguments) && (arguments.has(flag::label) || arguments.has(flag::at_step));
}
inline std::size_t steps_to_show(const Arguments& arguments) { return arguments.get(flag::at_step).value_or(SIZE_MAX); }

/// Whether `-o` names a file that these flags change.
bool saves_a_picture(const Arguments& arguments);
/// Whether the steps are printed, or saved as a table.
bool lists_steps(const Arguments& arguments);

}  // namespace astar::cli
