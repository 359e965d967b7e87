#include "cli/flags/arguments.hpp"

#include <algorithm>

#include "astar/text/words.hpp"
#include "cli/flags/split_words.hpp"
#include "cli/help.hpp"

namespace astar::cli {
namespace {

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
    return Error(formatted("unknown flag {}{}", typed, did_you_mean(bare, names, "--")), see_help);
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
    if (operands.size() <= most) return;
    for (const Command& other : all_commands()) {
        if (other.name != operands.front()) continue;
        throw Error(formatted("the command {} comes too late", other.name),
                    formatted("write astar {} first, and the flags after it", other.name));
    }
    throw Error(formatted("unexpected argument '{}'", operands[most]), usage);
}

}  // namespace

Arguments::Arguments(const Command& command, std::span<const std::string> words) {
    SplitWords split = split_words(flags_of(command), words);
    for (SplitWords::Use& use : split.uses) {
        use.flag->check(use.value);
        given_.push_back({use.flag->long_name(), std::move(use.value)});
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
    if (!has(flag::help) && !has(flag::version)) check_operand_count(command, operands_);
}

std::vector<std::string> Arguments::texts(const Flag& flag) const {
    std::vector<std::string> values;
    for (const Given& given : given_) {
        if (given.flag == flag.long_name()) values.push_back(given.value);
    }
    return values;
}

}  // namespace astar::cli
