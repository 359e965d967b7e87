#include "astar/fast/wave/wave_engine.hpp"

#include "astar/fast/wave/breadth_first.hpp"
#include "astar/fast/wave/first_level.hpp"
#include "astar/fast/wave/last_level.hpp"
#include "astar/fast/wave/level_count.hpp"
#include "astar/fast/wave/route.hpp"

namespace astar::fast::wave {
namespace {

/// Each check for an arrival, and each estimate, looks at every goal.
constexpr std::size_t most_goals = 32;

/// One wave, and what each textbook search would have made of the same maze.
class SearchesOnWave {
public:
    SearchesOnWave(const Problem& problem, const Request& request)
        : vectors_(request.tuning.vectors),
          chart_(*problem.grid(), problem.start, request.tuning),
          wave_(spread_wave(chart_, problem.goals, problem.grid()->rows() + problem.grid()->cols(), request)),
          arrival_(wave_.arrival()) {
        for (const Vertex goal : problem.goals) manhattan_.goals.push_back(problem.grid()->square(goal));
    }

    /// All that share the goal's g are in the open list before any is expanded, so they go in row order.
    Outcome dijkstra(bool with_route) {
        if (!arrival_) return {std::nullopt, wave_.expanded, {}};
        const LevelCount counted = count_levels(wave_, {}, arrival_->time, vectors_);
        Outcome outcome{Cost(arrival_->time), counted.below, {}};
        for (const Patch& patch : counted.level) {
            for_each_square(patch.squares, [&](Square offset) {
                outcome.expanded += chart_.vertex(place_in(patch.tile, offset)) <= chart_.vertex(arrival_->at);
            });
        }
        if (with_route) outcome.route = route_to(chart_, {}, {arrival_->at}, arrival_->time);
        return outcome;
    }

    /// It leaves marks on the chart, so it comes last.
    Outcome astar(bool with_route) {
        if (!arrival_) return {std::nullopt, wave_.expanded, {}};
        const Time cost = arrival_->time;
        if (manhattan_.goals.size() == 1 && cost == manhattan_.at(chart_.square(chart_.start()))) {
            std::vector<Vertex> route = route_to(chart_, {}, {arrival_->at}, cost);
            const std::uint64_t expanded = count_first_level(wave_, manhattan_, route, vectors_);
            return {Cost(cost), expanded, std::move(route)};
        }
        const LevelCount counted = count_levels(wave_, manhattan_, cost, vectors_);
        const LastLevel last = replay_last_level(chart_, manhattan_, cost, counted);
        Outcome outcome{Cost(cost), counted.below + last.expanded, {}};
        if (with_route) outcome.route = route_to(chart_, manhattan_, last.ending, cost);
        return outcome;
    }

private:
    Vectors vectors_;
    Chart chart_;
    Wave wave_;
    std::optional<Visit> arrival_;
    Estimate manhattan_;
};

Tally tally_of(const Outcome& outcome) { return {outcome.cost, outcome.expanded}; }

}  // namespace

bool can_solve(const Problem& problem) {
    const Rules& rules = problem.rules;
    // The rules that it follows, or that change nothing. Any other must have its default.
    const Rules followed{.algorithm = rules.algorithm,
                         .heuristic = rules.heuristic,
                         .diagonal_cost = rules.diagonal_cost,
                         .corners = rules.corners,
                         .order = rules.order,
                         .mark = rules.mark,
                         .avoid_loops = rules.avoid_loops,
                         .facing = rules.facing};
    const AlgorithmFacts& facts = facts_of(rules.algorithm);
    const bool is_breadth_first = facts.takes == Takes::oldest && rules.chosen_mark() == Mark::discovered;
    const bool is_known = facts.drive == Drive::once && (is_breadth_first || facts.takes == Takes::least_f);
    return is_known && rules == followed && rules.chosen_heuristic() == Heuristic::manhattan &&
           !problem.goals.empty() && problem.goals.size() <= most_goals && problem.grid() != nullptr &&
           Chart::can_hold(*problem.grid());
}

Solution solve(const Problem& problem, const Request& request) {
    const AlgorithmFacts& facts = facts_of(problem.rules.algorithm);
    if (facts.takes == Takes::oldest) return {breadth_first(problem, request)};
    Solution solution;
    SearchesOnWave searches(problem, request);
    if (facts.uses_h) {
        if (request.with_rival) solution.rival = tally_of(searches.dijkstra(false));
        solution.chosen = searches.astar(request.with_route);
    } else {
        solution.chosen = searches.dijkstra(request.with_route);
        if (request.with_rival) solution.rival = tally_of(searches.astar(false));
    }
    return solution;
}

}  // namespace astar::fast::wave
