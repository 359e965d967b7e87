#include "astar/model/algorithm.hpp"

#include <algorithm>
#include <array>

namespace astar {
namespace {

constexpr std::array algorithm_table = [] {
    using enum Algorithm;
    using enum Takes;
    using enum Drive;
    using enum Promise;
    constexpr bool yes = true;
    constexpr bool no = false;
    // clang-format off
    return std::to_array<AlgorithmFacts>({
        //                                                                         takes    drive           h    g    promise              complete
        {astar,         "astar",         "a*,a-star",             "A*",            least_f, once,           yes, yes, cheapest_if_h_holds, yes},
        {dijkstra,      "dijkstra",      "ucs,uniform-cost",      "Dijkstra",      least_f, once,           no,  yes, cheapest,            yes},
        {bfs,           "bfs",           "breadth-first",         "BFS",           oldest,  once,           no,  no,  fewest_moves,        yes},
        {dfs,           "dfs",           "depth-first",           "DFS",           newest,  once,           no,  no,  none,                yes},
        {greedy,        "greedy",        "best-first,gbfs",       "Greedy",        least_h, once,           yes, no,  none,                yes},
        {dls,           "dls",           "depth-limited",         "DLS",           newest,  to_a_depth,     no,  no,  none,                no},
        {ids,           "ids",           "iddfs,dfid",            "IDS",           newest,  deepening,      no,  no,  fewest_moves,        yes},
        {idastar,       "idastar",       "ida*,ida",              "IDA*",          newest,  raising_f,      yes, yes, cheapest_if_h_holds, yes},
        {beam,          "beam",          "beam-search",           "Beam",          oldest,  in_levels,      yes, no,  none,                no},
        {hill,          "hill",          "hill-climbing",         "Hill",          oldest,  downhill,       yes, no,  none,                no},
        {bidirectional, "bidirectional", "bidi",                  "Bidirectional", least_f, from_both_ends, no,  yes, cheapest,            yes},
    });
    // clang-format on
}();

static_assert(std::all_of(algorithm_table.begin(), algorithm_table.end(), [](const AlgorithmFacts& row) {
    return &row == &algorithm_table[static_cast<std::size_t>(row.algorithm)];
}));

}  // namespace

std::span<const AlgorithmFacts> all_algorithms() { return algorithm_table; }

}  // namespace astar
