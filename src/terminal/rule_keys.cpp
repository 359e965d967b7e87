#include "terminal/rule_keys.hpp"

#include <array>
#include <cstdint>
#include <vector>

#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar::terminal {
namespace {

constexpr std::uint32_t first_depth = 10;

void move_in_table(Rules& rules, bool forwards) {
    const std::span<const AlgorithmFacts> table = all_algorithms();
    const auto row = static_cast<std::size_t>(rules.algorithm) + (forwards ? 1 : table.size() - 1);
    rules.algorithm = table[row % table.size()].algorithm;
    supply_depth(rules);
}

void change_bound(Rules& rules, bool upwards) {
    const auto changed = [&](std::uint32_t value, std::uint32_t least) {
        if (upwards) return value == UINT32_MAX ? value : value + 1;
        return value > least ? value - 1 : least;
    };
    const Drive drive = facts_of(rules.algorithm).drive;
    if (drive == Drive::to_a_depth) rules.depth = changed(rules.depth.value_or(first_depth), 0);
    if (drive == Drive::in_levels) rules.width = changed(rules.width, 1);
}

}  // namespace

bool change_rule(Rules& rules, char key) {
    if (key == 'a' || key == 'A') {
        move_in_table(rules, key == 'a');
    } else if (key == '[' || key == ']') {
        change_bound(rules, key == ']');
    } else if (key == 'h') {
        rules.heuristic = next_choice(rules.chosen_heuristic(), Heuristic::zero);
    } else if (key == 'd') {
        rules.diagonals = !rules.diagonals;
    } else if (key == 't') {
        rules.ties = next_choice(rules.ties, Ties::name);
    } else if (key == 'o') {
        rules.sort_by = next_choice(rules.sort_by, SortBy::h);
    } else if (key == 'g') {
        rules.goal_test = next_choice(rules.goal_test, GoalTest::generated);
    } else {
        return false;
    }
    return true;
}

void supply_depth(Rules& rules) {
    if (facts_of(rules.algorithm).drive == Drive::to_a_depth) rules.depth = rules.depth.value_or(first_depth);
}

std::string rules_in_a_line(const Rules& rules) {
    const AlgorithmFacts& facts = facts_of(rules.algorithm);
    std::string line(facts.label);
    if (facts.drive == Drive::to_a_depth) line += formatted(" to depth {}", rules.depth.value_or(first_depth));
    if (facts.drive == Drive::in_levels) line += formatted(" of width {}", rules.width);
    return line + formatted(", {}, {} moves", name_of(rules.chosen_heuristic()), rules.diagonals ? 8 : 4);
}

std::string conventions_in_a_line(const Rules& rules) {
    constexpr std::array ties{"", "ties fifo", "ties lifo", "ties name"};
    constexpr std::array orders{"", "order name", "order h"};
    std::vector<std::string> parts{ties.at(static_cast<std::size_t>(rules.ties)),
                                   orders.at(static_cast<std::size_t>(rules.sort_by)),
                                   rules.goal_test == GoalTest::generated ? "goal test generated" : ""};
    std::erase(parts, "");
    return joined(parts, ", ");
}

}  // namespace astar::terminal
