#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cli/flags/flag.hpp"

namespace astar::cli {

struct Command;

/// A command line, checked against a command's flags. A flag that was not given, or that the command lacks, is empty.
class Arguments {
public:
    /// Throws `Error` for an unknown flag or a bad value.
    Arguments(const Command& command, std::span<const std::string> words);

    const std::vector<std::string>& operands() const { return operands_; }
    bool has(const Flag& flag) const { return !texts(flag).empty(); }

    /// The value of the flag's last use.
    template <typename Kind>
    auto get(const Kind& flag) const {
        const std::vector<std::string> given = texts(flag);
        return given.empty() ? std::nullopt : std::optional(flag.parse(given.back()));
    }

    /// The value of every use, in order.
    template <typename Kind>
    auto all(const Kind& flag) const {
        std::vector<decltype(flag.parse({}))> values;
        for (const std::string& text : texts(flag)) values.push_back(flag.parse(text));
        return values;
    }

private:
    struct Given {
        std::string_view flag;
        std::string value;
    };

    /// Two commands may describe one flag in their own words, so it goes by its name.
    std::vector<std::string> texts(const Flag& flag) const;

    std::vector<std::string> operands_;
    std::vector<Given> given_;
};

}  // namespace astar::cli
