#include "cli/flags/arguments.hpp"

#include <algorithm>
#include <charconv>

#include "astar/text/words.hpp"
#include "cli/flags/split_words.hpp"
#include "cli/help.hpp"

namespace astar::cli {
namespace {

std::size_t choice_index(const Flag& flag, const std::string& value) {
    const auto parts = split(flag.value, '|');
    const std::vector<std::string> choices(parts.begin(), parts.end());
    const auto found = std::find(choices.begin(), choices.end(), lower_case(value));
    if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
    throw Error(
        formatted("{} has no choice '{}'; did you mean {}?", flag.long_name(), value, nearest_spelling(value, choices)),
        formatted("use one of {}", joined(choices, ", ")));
}

Error unknown_flag(const Command& command, const std::string& word) {
    const std::string typed = word.substr(0, word.find('='));
    const std::string see_help = formatted("see astar {} --help", command.name);
    for (const Command& other : all_commands()) {
        for (const Flag* flag : flags_of(other)) {
            if (flag->long_name() != typed) continue;
            return Error(formatted("{} is a flag of astar {}, not of astar {}", typed, other.name, command.name),
                         see_help);
        }
    }
    std::vector<std::string> names;
    for (const Flag* flag : flags_of(command)) names.emplace_back(flag->long_name().substr(2));
    const std::string bare = typed.substr(std::min(typed.find_first_not_of('-'), typed.size()));
    return Error(formatted("unknown flag {}; did you mean --{}?", typed, nearest_spelling(bare, names)), see_help);
}

void check_operand_count(const Command& command, const std::vector<std::string>& operands) {
    std::size_t least = 0;
    std::size_t most = 0;
    std::string_view rest = command.operands;
    for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest)) {
        if (!word.starts_with('[')) ++least;
        most = word.find("...") == std::string_view::npos ? most + 1 : SIZE_MAX;
    }
    const std::string usage = formatted("use astar {} {}", command.name, command.operands);
    if (operands.size() < least) throw Error(formatted("astar {} needs {}", command.name, command.operands), usage);
    if (operands.size() > most) throw Error(formatted("unexpected argument '{}'", operands[most]), usage);
}

}  // namespace

Arguments::Arguments(const Command& command, std::span<const std::string> words) {
    SplitWords split = split_words(flags_of(command), words);
    for (SplitWords::Use& use : split.uses) {
        const std::size_t index = use.flag->has_choices() ? choice_index(*use.flag, use.value) : 0;
        given_.push_back({use.flag->long_name(), std::move(use.value), index});
    }
    bool flags_ended = false;
    for (std::string& word : split.others) {
        if (flags_ended || !word.starts_with('-') || word == "-") {
            operands_.push_back(std::move(word));
        } else if (word == "--") {
            flags_ended = true;
        } else {
            throw unknown_flag(command, word);
        }
    }
    if (!has("--help") && !has("--version")) check_operand_count(command, operands_);
}

const Arguments::Given* Arguments::last(std::string_view flag) const {
    const auto found =
        std::find_if(given_.rbegin(), given_.rend(), [&](const Given& given) { return given.flag == flag; });
    return found == given_.rend() ? nullptr : &*found;
}

std::optional<std::string> Arguments::text(std::string_view flag) const {
    const Given* given = last(flag);
    return given ? std::optional(given->value) : std::nullopt;
}

std::vector<std::string> Arguments::texts(std::string_view flag) const {
    std::vector<std::string> values;
    for (const Given& given : given_) {
        if (given.flag == flag) values.push_back(given.value);
    }
    return values;
}

std::optional<std::uint64_t> Arguments::whole(std::string_view flag, std::uint64_t least, std::uint64_t most) const {
    const Given* given = last(flag);
    if (!given) return std::nullopt;
    std::uint64_t value = 0;
    const char* end = given->value.data() + given->value.size();
    const auto [stop, fault] = std::from_chars(given->value.data(), end, value);
    if (fault == std::errc{} && stop == end && value >= least && value <= most) return value;
    throw Error(formatted("{} can't be '{}'", flag, given->value),
                formatted("give a whole number from {} to {}", least, most));
}

std::optional<Decimal> Arguments::decimal(std::string_view flag, Decimal least, Decimal most) const {
    const Given* given = last(flag);
    if (!given) return std::nullopt;
    const auto value = Decimal::parse(given->value);
    if (value && *value >= least && *value <= most) return value;
    throw Error(
        formatted("{} can't be '{}'", flag, given->value),
        formatted("give a number from {} to {}, with a point and at most six decimals", least.spell(), most.spell()));
}

}  // namespace astar::cli
