#pragma once

#include "astar/model/rules.hpp"
#include "cli/command.hpp"

namespace astar::cli {

/// Its choices are the table of algorithms. It stands for one of them, or with `all` for every one.
struct AlgorithmFlag : Flag {
    constexpr AlgorithmFlag(std::string_view meaning, bool with_all) : Flag("--algo", meaning), takes_all(with_all) {}

    bool takes_all;

    std::string placeholder() const override;
    void check(const std::string& text) const override;
    std::span<const AlgorithmFacts> parse(const std::string& text) const;
};

struct OrderFlag : Flag {
    struct Order {
        std::optional<NeighbourOrder> compass;
        SortBy sort_by = SortBy::none;
    };

    using Flag::Flag;

    std::string placeholder() const override { return "ORDER"; }
    void check(const std::string& text) const override { parse(text); }
    static Order parse(const std::string& text);
};

namespace flag {

inline constexpr AlgorithmFlag algo{"the algorithm (default: astar)", false};
inline constexpr AlgorithmFlag algos{"the algorithms to compare; repeatable", true};
inline constexpr auto heuristic = choice_flag<Heuristic>("--heuristic",
                                                         {{"manhattan", Heuristic::manhattan},
                                                          {"octile", Heuristic::octile},
                                                          {"euclidean", Heuristic::euclidean},
                                                          {"chebyshev", Heuristic::chebyshev},
                                                          {"zero", Heuristic::zero}},
                                                         "h on a grid");
inline constexpr NumberFlag weight{"--weight", {}, Decimal::whole(1'000'000'000), "multiply h by N"};
inline constexpr auto ties = choice_flag<Ties>(
    "--ties", {{"h", Ties::h}, {"fifo", Ties::fifo}, {"lifo", Ties::lifo}, {"name", Ties::name, "alphabetical"}},
    "among equal f: least h, oldest, newest or by name");
inline constexpr OrderFlag order{"--order", "of neighbours: udlr (rldu for dfs), name or h"};
inline constexpr auto mark = choice_flag<Mark>(
    "--mark", {{"discovered", Mark::discovered}, {"expanded", Mark::expanded}}, "when bfs and dfs mark a square");
inline constexpr auto goal_test =
    choice_flag<GoalTest>("--goal-test", {{"expanded", GoalTest::expanded}, {"generated", GoalTest::generated}},
                          "when a goal ends the search");
inline constexpr WholeFlag depth{"--depth", 0, INT32_MAX, "the most moves that dls looks ahead"};
inline constexpr WholeFlag width{"--width", 1, INT32_MAX, "the places that beam keeps on a level (default: 2)"};
inline constexpr auto preset = choice_flag<Rules (*)(Algorithm)>("--preset", {{"berkeley", Rules::berkeley_preset}},
                                                                 "count as the Pacman projects do");
inline constexpr Flag reopen{"--reopen", "reopen a closed square for a cheaper g"};
inline constexpr Flag backward{"--backward", "search from the goals to the start"};
inline constexpr Flag tree{"--tree", "keep no closed list"};
inline constexpr Flag avoid_loops{"--avoid-loops", "with --tree, skip a square on its own route"};
inline constexpr WholeFlag max_expanded{"--max-expanded", 1, INT32_MAX, "give up after N expansions"};
inline constexpr Flag nearest{"--nearest", "with no route, go as close as possible"};

}  // namespace flag

/// How to look for a route.
FlagGroup search_flags(const AlgorithmFlag& algorithm = flag::algo);

/// The rules that those flags give, with the default rules of movement.
Rules search_rules(const Arguments& arguments);

}  // namespace astar::cli
