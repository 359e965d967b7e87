#include "cli/flags/homework_flags.hpp"

#include <algorithm>

#include "astar/text/words.hpp"
#include "cli/flags/search_flags.hpp"

namespace astar::cli {
namespace {

/// Its choices are the table of mistakes.
struct MistakeFlag : Flag {
    using Flag::Flag;

    static std::vector<ChoiceName> choices() {
        std::vector<ChoiceName> choices;
        for (const Mistake& mistake : all_mistakes()) choices.push_back({mistake.name, mistake.description});
        return choices;
    }
    std::string placeholder() const override { return choices_placeholder(choices()); }
    void check(const std::string& text) const override { parse(text); }
    const Mistake* parse(const std::string& text) const { return &all_mistakes()[find_choice(*this, choices(), text)]; }
};

constexpr Flag unique_route{"--unique", "only with exactly one cheapest route"};
constexpr TextFlag differing{"--differ", "ALGOS", "only where these differ in cost: astar,greedy"};
constexpr MistakeFlag exposed{"--exposes", "only where verify --expansions catches this"};

}  // namespace

FlagGroup homework_flags() { return {"Homework", {&flag::problem_count, &unique_route, &differing, &exposed}}; }

Wishes homework_wishes(const Arguments& arguments) {
    Wishes wishes{arguments.has(unique_route), {}, arguments.all(exposed)};
    for (const std::string& list : arguments.all(differing)) {
        for (const std::string_view name : split(list, ',')) {
            const Algorithm algorithm =
                AlgorithmFlag("--differ", "").parse(std::string(trimmed(name))).front().algorithm;
            if (std::count(wishes.differ.begin(), wishes.differ.end(), algorithm) == 0)
                wishes.differ.push_back(algorithm);
        }
    }
    if (wishes.differ.size() == 1) throw Error("--differ needs two algorithms or more", "as in --differ astar,greedy");
    return wishes;
}

}  // namespace astar::cli
