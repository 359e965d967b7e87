#include "cli/flags/split_words.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "cli/help.hpp"

namespace astar::cli {
namespace {

bool may_be_used(const Flag& flag, std::span<const std::string> words) {
    const bool has_letter = !flag.names.starts_with("--");
    return std::any_of(words.begin(), words.end(), [&](const std::string& word) {
        return word.starts_with("--") ? word.starts_with(flag.long_name()) : has_letter && word.starts_with('-');
    });
}

Error missing_value(const Flag& flag) {
    return Error(formatted("{} needs a value: {}", flag.long_name(), flag.help), "write " + usage_of(flag));
}

void refuse_value(const Flag& flag, std::span<const std::string> words) {
    const std::string valued = formatted("{}=", flag.long_name());
    if (std::none_of(words.begin(), words.end(), [&](const std::string& word) { return word.starts_with(valued); }))
        return;
    throw Error(formatted("{} takes no value", flag.long_name()),
                formatted("write {} alone, or leave it out", flag.long_name()));
}

}  // namespace

SplitWords split_words(std::span<const Flag* const> flags, std::span<const std::string> words) {
    CLI::App parser;
    parser.set_help_flag();
    parser.allow_extras();
    std::vector<std::pair<const Flag*, CLI::Option*>> declared;
    for (const Flag* flag : flags) {
        // Declaring every flag would take longer than solving a small maze.
        if (!may_be_used(*flag, words)) continue;
        if (flag->placeholder().empty()) refuse_value(*flag, words);
        const std::string names(flag->names);
        CLI::Option* option = flag->placeholder().empty() ? parser.add_flag(names)
                                                          : parser.add_option(names)->type_name(flag->placeholder());
        declared.emplace_back(flag, option->allow_extra_args(false)->take_all());
    }

    try {
        parser.parse(std::vector<std::string>(words.rbegin(), words.rend()));
    } catch (const CLI::ParseError& error) {
        for (const auto& [flag, option] : declared) {
            if (std::string_view(error.what()).starts_with(option->get_name() + ":")) throw missing_value(*flag);
        }
        throw Error(error.what(), "see astar --help");
    }

    SplitWords split{{}, parser.remaining()};
    for (const auto& [flag, option] : declared) {
        for (const std::string& value : option->results()) split.uses.push_back({flag, value});
    }
    return split;
}

}  // namespace astar::cli
