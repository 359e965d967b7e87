#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace astar::cli {

struct SplitWords {
    struct Use {
        const Flag* flag;
        std::string value;
    };

    std::vector<Use> uses;
    /// In order: operands, unknown flags, and the `--` that ends the flags.
    std::vector<std::string> others;
};

/// Sorts a command line into the uses of `flags` and the rest. Throws `Error` if a flag lacks its value.
SplitWords split_words(std::span<const Flag* const> flags, std::span<const std::string> words);

}  // namespace astar::cli
