#pragma once

#include "astar/read/read.hpp"
#include "cli/command.hpp"

namespace astar::cli {
namespace flag {

inline constexpr TextFlag start{"--start", "AT", "ROW,COL (-1 is the last), a symbol or a vertex"};
inline constexpr TextFlag goal{"--goal", "AT", "the same; repeat it for several goals"};
inline constexpr TextFlag wall{"--wall", "CHARS", "the symbols that are walls; repeatable"};
inline constexpr TextFlag floor{"--floor", "CHARS", "the symbols that are floor; repeatable"};
inline constexpr TextFlag from{"--from", "FORMAT", "the input format, where it can't be told"};
inline constexpr Flag directed{"--directed", "each line of an edge list goes one way"};
inline constexpr Flag undirected{"--undirected", "each line of an edge list goes both ways"};
inline constexpr TextFlag weight_column{"--weight-column", "NAME", "the column of an edge list to use as its weight"};
inline constexpr TextFlag end_columns{"--end-columns", "FROM,TO", "the two columns that name an edge's ends"};
inline constexpr auto decimal_mark =
    choice_flag<char>("--decimal-mark", {{"point", '.'}, {"comma", ','}}, "how to read 1.200 or 1,200");
inline constexpr TextFlag no_edge{"--no-edge", "NUMBER", "what a matrix has where there is no edge, besides 0"};
inline constexpr auto labels = choice_flag<Labels>(
    "--labels", {{"none", Labels::none}, {"columns", Labels::columns}, {"rows", Labels::rows}, {"both", Labels::both}},
    "whether a table's first row and column are headings");
inline constexpr TextFlag estimates{"--estimates", "FILE", "a graph's h, as a list of names and values"};

}  // namespace flag

/// How to read the file.
FlagGroup input_flags();

/// What those flags say of the file at `path`.
ReadOptions read_options(const std::string& path, const Arguments& arguments, Console& console);

}  // namespace astar::cli
