#include "astar/write/page/headline.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <string_view>

#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

using Mood = Finding::Mood;
using SearchTest = std::function<bool(const ReplayedSearch&)>;

/// A longer list of places is counted instead.
constexpr std::size_t most_places_named = 8;

const AlgorithmFacts& facts_behind(const ReplayedSearch& search) { return facts_of(search.recording.algorithm); }

std::string counted(std::uint64_t count, std::string_view noun) {
    return formatted("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string labels_where(const Replayed& replayed, const SearchTest& test) {
    std::vector<std::string> labels;
    for (const ReplayedSearch& search : replayed.searches) {
        if (test(search)) labels.emplace_back(facts_behind(search).label);
    }
    return joined(labels, ", ");
}

std::uint64_t fewest_expanded(const Replayed& replayed, const SearchTest& test) {
    std::uint64_t fewest = UINT64_MAX;
    for (const ReplayedSearch& search : replayed.searches) {
        if (test(search)) fewest = std::min(fewest, search.outcome.expanded);
    }
    return fewest;
}

bool found_a_route(const ReplayedSearch& search) { return search.outcome.cost.has_value(); }

std::string names_of_places(const Problem& problem, const std::vector<Vertex>& places) {
    if (places.size() > most_places_named) return counted(places.size(), "place");
    std::vector<std::string> names;
    names.reserve(places.size());
    for (const Vertex place : places) names.push_back(problem.name(place));
    return joined(names, ", ");
}

std::vector<Finding> findings_of_distances(const Replayed& replayed) {
    const Problem& problem = replayed.problem;
    const Recording& recording = replayed.searches.front().recording;
    std::vector<bool> is_reached(problem.size());
    for (const Recording::Step& step : recording.steps) is_reached[recording.nodes[step.expanded].place] = true;
    std::vector<Vertex> sources;
    for (NodeId node = 0; node < recording.first_nodes; ++node) sources.push_back(recording.nodes[node].place);
    std::uint64_t missed = 0;
    const Grid* grid = problem.grid();
    for (Vertex place = 0; place < problem.size(); ++place) {
        if (!is_reached[place] && (grid == nullptr || grid->is_open(grid->square(place)))) ++missed;
    }

    const std::string_view noun = grid ? "square" : "place";
    const auto reached = static_cast<std::uint64_t>(std::count(is_reached.begin(), is_reached.end(), true));
    std::vector<Finding> findings{
        {Mood::good,
         formatted("The cheapest costs {} {}:", problem.rules.backward ? "to" : "from",
                   names_of_places(problem, sources)),
         formatted("{} within reach, the farthest at {}", counted(reached, noun), farthest_cost(recording).spell())}};
    if (missed > 0) findings.push_back({Mood::plain, "Out of reach:", counted(missed, noun)});
    return findings;
}

Finding lack_of_a_route(const Replayed& replayed) {
    const Problem& problem = replayed.problem;
    Finding finding{Mood::bad, "No route"};
    const bool is_tour = problem.rules.visit_all;
    finding.rest = problem.goals.size() == 1 ? "leads from the start to the goal."
                                             : (is_tour ? "visits every goal." : "leads from the start to any goal.");
    const std::vector<Vertex>& nearest = replayed.searches.front().outcome.route;
    if (nearest.empty()) return finding;
    finding.rest += " The dashed line goes to the nearest square that can be reached";
    finding.rest += replayed.searches.size() == 1 ? formatted(", {}.", problem.name(nearest.back())) : ".";
    return finding;
}

std::vector<Vertex> goals_as_visited(const Problem& problem, const std::vector<Vertex>& route) {
    std::vector<Vertex> goals;
    for (const Vertex place : route) {
        if (problem.is_goal(place) && std::count(goals.begin(), goals.end(), place) == 0) goals.push_back(place);
    }
    return goals;
}

std::vector<Finding> findings_of_one(const Replayed& replayed, const Cost& cheapest) {
    const Problem& problem = replayed.problem;
    const ReplayedSearch& search = replayed.searches.front();
    const Outcome& outcome = search.outcome;
    if (!outcome.cost) {
        return {{Mood::bad,
                 formatted("{} {},", facts_behind(search).label, search.gave_up ? "gave up" : "found no route"),
                 formatted("but there is one that costs {}.", cheapest.spell())}};
    }
    const bool is_cheapest = *outcome.cost == cheapest;
    std::vector<Finding> findings{
        {is_cheapest ? Mood::good : Mood::plain,
         formatted("A route of {} that costs {},", counted(outcome.route.size() - 1, "move"), outcome.cost->spell()),
         is_cheapest ? "the cheapest there is" : formatted("but the cheapest costs {}", cheapest.spell())}};
    if (problem.rules.visit_all && problem.goals.size() > 1 && problem.goals.size() <= most_places_named) {
        findings.push_back(
            {Mood::plain, "It visits", names_of_places(problem, goals_as_visited(problem, outcome.route))});
    }
    return findings;
}

std::vector<Finding> findings_of_several(const Replayed& replayed, const Cost& cheapest) {
    const SearchTest is_cheapest = [&](const ReplayedSearch& search) { return search.outcome.cost == cheapest; };
    const auto least_of = [&](const SearchTest& test) {
        const std::uint64_t fewest = fewest_expanded(replayed, test);
        const std::string labels = labels_where(
            replayed, [&](const ReplayedSearch& search) { return test(search) && search.outcome.expanded == fewest; });
        return labels.empty() ? labels : formatted("{} ({})", labels, fewest);
    };
    const std::string best = labels_where(replayed, is_cheapest);
    std::string least = least_of(found_a_route);
    if (!best.empty() && fewest_expanded(replayed, is_cheapest) > fewest_expanded(replayed, found_a_route)) {
        least += "; of the cheapest, " + least_of(is_cheapest);
    }
    std::vector<Finding> findings{
        {best.empty() ? Mood::bad : Mood::good, formatted("Cheapest, at {}:", cheapest.spell()),
         best.empty() ? "none of these" : best},
        {Mood::plain, "Expanded least:", least},
        {Mood::bad, "No route found:",
         labels_where(replayed,
                      [](const ReplayedSearch& search) { return !found_a_route(search) && !search.gave_up; })},
        {Mood::bad, "Gave up:", labels_where(replayed, &ReplayedSearch::gave_up)}};
    std::erase_if(findings, [](const Finding& finding) { return finding.rest.empty(); });
    return findings;
}

}  // namespace

std::string page_title(const Replayed& replayed) {
    constexpr std::size_t most_labels = 5;
    if (replayed.reach) return "Distances · " + replayed.name;
    const std::size_t count = replayed.searches.size();
    const std::string labels = labels_where(replayed, [](const ReplayedSearch&) { return true; });
    return formatted("{} · {}", count > most_labels ? counted(count, "algorithm") : labels, replayed.name);
}

std::string rules_in_brief(const Replayed& replayed) {
    const Problem& problem = replayed.problem;
    const Rules& rules = problem.rules;
    const bool shows_h = std::any_of(replayed.searches.begin(), replayed.searches.end(),
                                     [](const ReplayedSearch& search) { return search.recording.shows_h; });
    std::vector<std::string> parts;
    const auto add = [&](bool holds, std::string words) {
        if (holds) parts.push_back(std::move(words));
    };
    add(problem.grid() != nullptr, rules.diagonals ? "8 moves" : "4 moves");
    add(problem.grid() != nullptr && shows_h, formatted("h: {}", name_of(rules.chosen_heuristic())));
    add(shows_h && rules.weight != Decimal::whole(1), formatted("h × {}", rules.weight.spell()));
    add(rules.turn_cost != Decimal{}, formatted("a turn costs {}", rules.turn_cost.spell()));
    add(rules.visit_all, "visits every goal");
    add(rules.backward, "backward");
    add(rules.tree, rules.avoid_loops ? "tree search without loops" : "tree search");
    add(rules.reopen, "reopens");
    add(rules.ties == Ties::fifo, "ties: first in");
    add(rules.ties == Ties::lifo, "ties: last in");
    add(rules.ties == Ties::name, "ties: by name");
    add(rules.sort_by != SortBy::none, rules.sort_by == SortBy::h ? "neighbours by h" : "neighbours by name");
    add(rules.goal_test == GoalTest::generated, "stops when a goal is generated");
    add(rules.berkeley, "the goal is not counted");
    if (replayed.reach && replayed.reach->max_cost) parts.push_back("up to " + replayed.reach->max_cost->spell());
    const std::string cut_short = labels_where(replayed, &ReplayedSearch::is_cut_short);
    add(!cut_short.empty(), "only the first steps of " + cut_short);
    return joined(parts, " · ");
}

std::vector<Finding> verdict_of(const Replayed& replayed) {
    if (replayed.reach) return findings_of_distances(replayed);
    if (!replayed.cheapest) return {lack_of_a_route(replayed)};
    return replayed.searches.size() == 1 ? findings_of_one(replayed, *replayed.cheapest)
                                         : findings_of_several(replayed, *replayed.cheapest);
}

SearchCaption caption_of(const Replayed& replayed, const ReplayedSearch& search) {
    const Rules& rules = replayed.problem.rules;
    const AlgorithmFacts& facts = facts_behind(search);
    const Outcome& outcome = search.outcome;
    SearchCaption caption{std::string(facts.label), formatted("{} expanded", outcome.expanded), {}};
    if (facts.drive == Drive::to_a_depth && rules.depth) caption.title += formatted(", depth {}", *rules.depth);
    if (facts.drive == Drive::in_levels) caption.title += formatted(", width {}", rules.width);
    if (replayed.reach) return caption;

    const std::string failure = search.gave_up ? "gave up" : "no route";
    caption.result.insert(0, (outcome.cost ? "cost " + outcome.cost->spell() : failure) + ", ");
    if (replayed.searches.size() == 1 || !outcome.cost) return caption;
    if (outcome.cost == replayed.cheapest) caption.badges.emplace_back("cheapest");
    if (outcome.expanded == fewest_expanded(replayed, found_a_route)) caption.badges.emplace_back("least work");
    return caption;
}

Cost farthest_cost(const Recording& recording) {
    std::vector<bool> is_settled;
    Cost farthest;
    for (const Recording::Step& step : recording.steps) {
        // With turn costs a square comes up again, dearer, for each heading.
        const Vertex place = recording.nodes[step.expanded].place;
        is_settled.resize(std::max<std::size_t>(is_settled.size(), place + 1));
        if (!is_settled[place]) farthest = recording.g(step.expanded);
        is_settled[place] = true;
    }
    return farthest;
}

}  // namespace astar
