#pragma once

#include <span>
#include <string_view>

namespace astar {

enum class Algorithm { astar, dijkstra, bfs, dfs, greedy, dls, ids, idastar, beam, hill, bidirectional };

/// What the open list gives up first.
enum class Takes { least_f, least_h, oldest, newest };

/// How the one loop is driven. Each is a file of search/drivers/.
enum class Drive { once, to_a_depth, deepening, raising_f, in_levels, downhill, from_both_ends };

/// What a route that was found is sure to be.
enum class Promise { cheapest, cheapest_if_h_holds, fewest_moves, none };

/// A row of the table of algorithms.
struct AlgorithmFacts {
    Algorithm algorithm;
    /// As `--algo` takes it: `astar`.
    std::string_view name;
    /// Other names that courses use, with commas between.
    std::string_view aliases;
    /// As a result shows it: `A*`.
    std::string_view label;
    Takes takes;
    Drive drive;
    /// Whether h, and the cost so far, have a say in what is expanded.
    bool uses_h;
    bool uses_g;
    Promise promise;
    /// Whether it finds a route wherever there is one.
    bool is_complete;

    /// It keeps no closed list, but only its own route.
    constexpr bool keeps_only_route() const { return takes == Takes::newest && drive != Drive::once; }
    /// It lets go of all but the most promising of each level.
    constexpr bool prunes() const { return drive == Drive::in_levels || drive == Drive::downhill; }
    constexpr bool has_two_sides() const { return drive == Drive::from_both_ends; }
    /// It starts again with a higher limit until it finds a goal.
    constexpr bool has_rounds() const { return drive == Drive::deepening || drive == Drive::raising_f; }
};

std::span<const AlgorithmFacts> all_algorithms();
/// The five that `compare` shows unasked.
inline std::span<const AlgorithmFacts> classic_algorithms() { return all_algorithms().first(5); }

inline const AlgorithmFacts& facts_of(Algorithm algorithm) {
    return all_algorithms()[static_cast<std::size_t>(algorithm)];
}
inline std::string_view name_of(Algorithm algorithm) { return facts_of(algorithm).name; }
inline std::string_view label_of(Algorithm algorithm) { return facts_of(algorithm).label; }

/// The algorithm that runs beside this one for comparison: Dijkstra, or A* beside Dijkstra.
constexpr Algorithm rival_of(Algorithm algorithm) {
    return algorithm == Algorithm::dijkstra ? Algorithm::astar : Algorithm::dijkstra;
}

}  // namespace astar
