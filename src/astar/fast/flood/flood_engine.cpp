#include "astar/fast/flood/flood_engine.hpp"

#include <limits>

#include "astar/fast/flood/final_level.hpp"
#include "astar/fast/flood/route_tracer.hpp"

namespace astar::fast::flood {
namespace {

/// Each estimate looks at every target.
constexpr std::size_t most_aims = 64;

template <typename Word>
std::optional<Tariff> tariff_for(const Steps& steps, const Rules& rules) {
    return Tariff::within(unreached<Word>, std::numeric_limits<Factor<Word>>::max(), steps, rules);
}

/// Whether blocks would not be mostly rim, and the widest word has room for any route.
bool can_flood(const Steps& steps, const Rules& rules) {
    const Grid& grid = steps.grid();
    if (std::uint64_t{BlockLayout(grid).count()} * block_area > 4ULL * grid.size() + (1U << 20)) return false;
    // Near the limit of ticks, it is for the plain search to say whether the problem is refused.
    const double dearest_step =
        (grid.dearest().approximate() + 2) * (rules.diagonal_cost.value_or(Decimal{}).approximate() + 2) + 2;
    const double dearest_route = dearest_step * grid.size() * static_cast<double>(Units(steps, rules).unit().ticks);
    if (dearest_route > static_cast<double>(most_ticks) / 2) return false;
    const std::optional<Tariff> tariff = tariff_for<Ticks>(steps, rules);
    if (!tariff) return false;
    const Ticks per_grain = std::max(tariff->per_grain().straight, tariff->per_grain().diagonal);
    return per_grain * steps.most_grains() < tariff->ceiling() / (grid.size() + 1);
}

/// The rules that the flood follows, or that change nothing. Any other must have its default.
bool follows(const Rules& rules) {
    const bool is_blind = !facts_of(rules.algorithm).uses_h;
    return rules == Rules{.algorithm = rules.algorithm,
                          .heuristic = rules.heuristic,
                          .weight = rules.weight,
                          .diagonals = rules.diagonals,
                          .diagonal_cost = rules.diagonal_cost,
                          .corners = rules.corners,
                          .step_cost = rules.step_cost,
                          .ties = is_blind && rules.ties == Ties::name ? Ties::name : Ties::h,
                          .order = rules.order,
                          .sort_by = rules.sort_by,
                          .mark = rules.mark,
                          .reopen = rules.reopen,
                          .backward = rules.backward,
                          .avoid_loops = rules.avoid_loops,
                          .depth = rules.depth,
                          .width = rules.width,
                          .facing = rules.facing};
}

Rules without_estimate(Rules rules) {
    rules.heuristic = Heuristic::zero;
    rules.weight = Decimal::whole(1);
    return rules;
}

FloodTask task_of(const Problem& problem, const Reach& reach = {}) {
    return {Steps(*problem.grid(), problem.rules), problem.rules.backward, SearchEnds(problem, reach)};
}

/// Calls `attempt(word, tariff)` with wider and wider words, until one has had room for the answer.
template <typename Answer>
Answer in_narrowest_word(const FloodTask& task, const Rules& rules, const Tuning& tuning, auto attempt) {
    std::optional<Answer> answer;
    const auto try_in = [&]<typename Word>(Word word) {
        if (answer || 8 * sizeof(Word) < tuning.least_bits) return;
        if (const std::optional<Tariff> tariff = tariff_for<Word>(task.steps, rules)) answer = attempt(word, *tariff);
    };
    try_in(std::int32_t{});
    try_in(std::int64_t{});
    try_in(Ticks{});
    if (!answer) throw_overflow();
    return std::move(*answer);
}

template <typename Word>
std::optional<Solution> solve_in(const FloodTask& task, const Tariff& tariff, bool is_informed,
                                 const Request& request) {
    const bool with_rival = request.with_rival;
    Flood<Word> flood(task, tariff, request);
    flood.spread(static_cast<Word>(tariff.ceiling()));
    const std::optional<Word> arrival = flood.arrival();
    if (!arrival && flood.has_hit_limit()) return std::nullopt;

    // With no route each search expands all that can be reached, which is what lies below any greater g.
    const Word cost = arrival.value_or(unreached<Word>);
    const auto levels_of = [&](bool uses_h) {
        return LevelView<Word>(task, flood.field(), tariff.per_grain(),
                               uses_h && arrival ? tariff.estimate() : StepPair{});
    };
    const LevelView<Word> levels = levels_of(is_informed);
    const LevelView<Word> rival_levels = levels_of(with_rival && !is_informed);
    FinalLevel<Word> chosen(levels, cost);
    FinalLevel<Word> rival(rival_levels, cost);
    flood.for_each_block([&](Block block) {
        run_with(request.tuning.vectors, [&] {
            const CostRange<Word> range = range_in(flood.field().block(block));
            chosen.count(block, range);
            if (with_rival) rival.count(block, range);
        });
    });

    Solution solution{{std::nullopt, chosen.count_below(), {}}};
    if (arrival) {
        const auto replay = chosen.replay(request.control);
        solution.chosen = {Cost(tariff.to_plain(cost), tariff.plain_unit()), replay.expanded, {}};
        if (request.with_route)
            solution.chosen.route = RouteTracer<Word>(levels, request.tuning.vectors).trace(replay.ending);
        if (!task.is_backward) std::reverse(solution.chosen.route.begin(), solution.chosen.route.end());
    }
    if (with_rival)
        solution.rival =
            Tally{solution.chosen.cost, arrival ? rival.replay(request.control).expanded : rival.count_below()};
    return solution;
}

template <typename Word>
std::optional<Distances> distances_in(const FloodTask& task, const Tariff& tariff, std::optional<Ticks> most,
                                      const Request& request) {
    const bool is_within_ceiling = most && tariff.at_least(*most) <= tariff.ceiling();
    const auto limit = static_cast<Word>(is_within_ceiling ? tariff.at_least(*most) : tariff.ceiling());
    Flood<Word> flood(task, tariff, request);
    flood.spread(limit);
    if (flood.has_hit_limit() && !is_within_ceiling) return std::nullopt;

    const Grid& grid = task.steps.grid();
    Distances found{TickTable(grid.size()), tariff.plain_unit()};
    flood.for_each_block([&](Block block) {
        const Square corner = flood.field().layout().corner(block);
        const Word* const costs = flood.field().block(block);
        for (BlockSpot spot = 0; spot < block_area; ++spot) {
            if (costs[spot] > limit) continue;
            const Ticks ticks = tariff.to_plain(costs[spot]);
            if (ticks <= most.value_or(ticks)) found.ticks.set(grid.vertex(corner + offset_of(spot)), ticks);
        }
    });
    return found;
}

}  // namespace

bool can_solve(const Problem& problem) {
    const Rules& rules = problem.rules;
    const AlgorithmFacts& facts = facts_of(rules.algorithm);
    if (!problem.grid() || facts.takes != Takes::least_f || facts.drive != Drive::once || !follows(rules)) return false;
    if (problem.goals.empty() || problem.start == no_vertex) return false;
    const Steps steps(*problem.grid(), rules);
    if (steps.least_grains() == 0) return false;
    if (!facts.uses_h) return can_flood(steps, without_estimate(rules));
    return (rules.backward || problem.goals.size() <= most_aims) && has_consistent_estimate(steps, rules) &&
           can_flood(steps, rules);
}

Solution solve(const Problem& problem, const Request& request) {
    const FloodTask task = task_of(problem);
    const bool is_informed = facts_of(problem.rules.algorithm).uses_h;
    const Rules rules = is_informed || request.with_rival ? problem.rules : without_estimate(problem.rules);
    return in_narrowest_word<Solution>(task, rules, request.tuning, [&]<typename Word>(Word, const Tariff& tariff) {
        return solve_in<Word>(task, tariff, is_informed, request);
    });
}

bool can_find_distances(const Problem& problem) {
    return problem.grid() && follows(problem.rules) && can_flood(Steps(*problem.grid(), problem.rules), problem.rules);
}

Distances distances(const Problem& problem, const Reach& reach, const Request& request) {
    const FloodTask task = task_of(problem, reach);
    return in_narrowest_word<Distances>(
        task, problem.rules, request.tuning, [&]<typename Word>(Word, const Tariff& tariff) {
            return distances_in<Word>(task, tariff, ticks_within(reach, tariff.plain_unit()), request);
        });
}

}  // namespace astar::fast::flood
