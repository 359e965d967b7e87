#include "cli/flags/flag.hpp"

#include <algorithm>
#include <charconv>

#include "astar/model/error.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar::cli {
namespace {

std::vector<std::string> names_of(std::span<const ChoiceName> choices) {
    std::vector<std::string> names;
    for (const ChoiceName& choice : choices) names.emplace_back(choice.name);
    return names;
}

}  // namespace

std::uint64_t WholeFlag::parse(const std::string& text) const {
    std::uint64_t value = 0;
    const char* end = text.data() + text.size();
    const auto [stop, fault] = std::from_chars(text.data(), end, value);
    if (fault == std::errc{} && stop == end && value >= least && value <= most) return value;
    throw Error(formatted("{} can't be '{}'", long_name(), text),
                formatted("give a whole number from {} to {}", least, most));
}

Decimal NumberFlag::parse(const std::string& text) const {
    const auto value = Decimal::parse(text);
    if (value && value->decimals() <= 6 && *value >= least && *value <= most) return *value;
    throw Error(
        formatted("{} can't be '{}'", long_name(), text),
        formatted("give a number from {} to {}, with a point and at most six decimals", least.spell(), most.spell()));
}

std::size_t find_choice(const Flag& flag, std::span<const ChoiceName> choices, const std::string& text) {
    const std::string typed = lower_case(text);
    for (std::size_t index = 0; index < choices.size() && !typed.empty(); ++index) {
        const std::vector<std::string_view> aliases = split(choices[index].aliases, ',');
        if (choices[index].name == typed || std::count(aliases.begin(), aliases.end(), typed) > 0) return index;
    }
    const std::vector<std::string> names = names_of(choices);
    throw Error(formatted("{} has no choice '{}'{}", flag.long_name(), text, did_you_mean(text, names)),
                formatted("use one of {}", joined(names, ", ")));
}

std::string choices_placeholder(std::span<const ChoiceName> choices) { return joined(names_of(choices), "|"); }

}  // namespace astar::cli
