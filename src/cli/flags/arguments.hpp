#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "astar/model/decimal.hpp"

namespace astar::cli {

struct Command;

/// A command line, checked against a command's flags. Flags are asked for by their long name, `--algo`. One that was
/// not given, or that the command lacks, is empty. Where a single value is asked for, the last one given counts.
class Arguments {
public:
    /// Throws `Error`, with the nearest real spelling, for an unknown flag or choice.
    Arguments(const Command& command, std::span<const std::string> words);

    const std::vector<std::string>& operands() const { return operands_; }
    bool has(std::string_view flag) const { return last(flag) != nullptr; }
    std::optional<std::string> text(std::string_view flag) const;
    std::vector<std::string> texts(std::string_view flag) const;
    /// These throw `Error` for a value that is not a number in the range.
    std::optional<std::uint64_t> whole(std::string_view flag, std::uint64_t least, std::uint64_t most) const;
    std::optional<Decimal> decimal(std::string_view flag, Decimal least, Decimal most) const;

    /// The flag must list its choices in the order of the enumeration.
    template <typename Enumeration>
    std::optional<Enumeration> choice(std::string_view flag) const {
        const Given* given = last(flag);
        return given ? std::optional(static_cast<Enumeration>(given->choice)) : std::nullopt;
    }

    /// Every use of such a flag, in order.
    template <typename Enumeration>
    std::vector<Enumeration> choices(std::string_view flag) const {
        std::vector<Enumeration> chosen;
        for (const Given& given : given_) {
            if (given.flag == flag) chosen.push_back(static_cast<Enumeration>(given.choice));
        }
        return chosen;
    }

private:
    struct Given {
        std::string_view flag;
        std::string value;
        std::size_t choice = 0;
    };

    const Given* last(std::string_view flag) const;

    std::vector<std::string> operands_;
    std::vector<Given> given_;
};

}  // namespace astar::cli
