#include "cli/flags/search_flags.hpp"

#include <algorithm>

#include "astar/text/words.hpp"
#include "cli/flags/move_flags.hpp"

namespace astar::cli {
namespace {

std::vector<ChoiceName> algorithm_names() {
    std::vector<ChoiceName> names;
    for (const AlgorithmFacts& facts : all_algorithms()) names.push_back({facts.name, facts.aliases});
    return names;
}

/// `nesw`, `up,right,down,left` or `North East South West` as `urdl`.
std::string as_letters(const std::string& text) {
    constexpr std::array<std::string_view, 8> words{"up", "down", "left", "right", "north", "south", "west", "east"};
    const std::string typed = lower_case(text);
    std::string letters;
    for (std::string_view rest = typed; !rest.empty();) {
        const auto* way = std::find_if(words.begin(), words.end(), [&](auto word) { return word[0] == rest[0]; });
        if (way != words.end()) letters += words[(way - words.begin()) % 4][0];
        if (way == words.end() && rest[0] != ',' && rest[0] != ' ') return {};
        rest.remove_prefix(way != words.end() && rest.starts_with(*way) ? way->size() : 1);
    }
    return letters;
}

}  // namespace

std::string AlgorithmFlag::placeholder() const {
    return choices_placeholder(algorithm_names()) + (takes_all ? "|all" : "");
}

void AlgorithmFlag::check(const std::string& text) const {
    if (parse(text).size() > 1 && !takes_all) {
        throw Error("--algo all is for astar compare", "name one algorithm, or use astar compare FILE --algo all");
    }
}

std::span<const AlgorithmFacts> AlgorithmFlag::parse(const std::string& text) const {
    if (lower_case(text) == "all") return all_algorithms();
    return all_algorithms().subspan(find_choice(*this, algorithm_names(), text), 1);
}

OrderFlag::Order OrderFlag::parse(const std::string& text) {
    if (lower_case(text) == "name" || lower_case(text) == "alphabetical") return {.sort_by = SortBy::name};
    if (lower_case(text) == "h") return {.sort_by = SortBy::h};
    constexpr std::string_view letters = "udlr";
    const std::string typed = as_letters(text);
    if (!std::is_permutation(typed.begin(), typed.end(), letters.begin(), letters.end())) {
        throw Error(formatted("--order can't be '{}'", text),
                    "give name, h, or each of u, d, l and r once: --order urdl");
    }
    NeighbourOrder order{};
    for (std::size_t index = 0; index < order.size(); ++index) order[index] = flag::facing.parse({typed[index]});
    return {order};
}

FlagGroup search_flags(const AlgorithmFlag& algorithm) {
    return {"Search",
            {&algorithm, &flag::heuristic, &flag::weight, &flag::ties, &flag::order, &flag::mark, &flag::goal_test,
             &flag::depth, &flag::width, &flag::preset, &flag::reopen, &flag::backward, &flag::tree, &flag::avoid_loops,
             &flag::max_expanded, &flag::nearest}};
}

Rules search_rules(const Arguments& arguments) {
    Rules rules;
    if (const auto chosen = arguments.get(flag::algo)) rules.algorithm = chosen->front().algorithm;
    if (const auto preset = arguments.get(flag::preset)) rules = (*preset)(rules.algorithm);
    rules.heuristic = arguments.get(flag::heuristic);
    rules.weight = arguments.get(flag::weight).value_or(rules.weight);
    rules.ties = arguments.get(flag::ties).value_or(rules.ties);
    if (const auto order = arguments.get(flag::order)) {
        rules.order = order->compass;
        rules.sort_by = order->sort_by;
    }
    rules.mark = arguments.get(flag::mark);
    rules.goal_test = arguments.get(flag::goal_test).value_or(rules.goal_test);
    rules.depth = arguments.get(flag::depth);
    rules.width = static_cast<std::uint32_t>(arguments.get(flag::width).value_or(rules.width));
    rules.reopen = arguments.has(flag::reopen);
    rules.backward = arguments.has(flag::backward);
    rules.tree = arguments.has(flag::tree);
    rules.avoid_loops = arguments.has(flag::avoid_loops);
    rules.max_expanded = arguments.get(flag::max_expanded);
    rules.nearest = arguments.has(flag::nearest);
    return rules;
}

}  // namespace astar::cli
