#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace astar {

/// A number as a user writes it, held exactly: up to twelve digits before the point and six after.
struct Decimal {
    static constexpr std::int64_t one = 1'000'000;
    static constexpr std::int64_t largest_whole = 999'999'999'999;

    std::int64_t millionths = 0;

    static constexpr Decimal whole(std::int64_t value) { return {value * one}; }
    /// Reads `3`, `-0.5`, `.25` or `1e3`. Empty if that is not what `text` is, or if it has more than six decimals.
    static std::optional<Decimal> parse(std::string_view text);
    /// The same, but further decimals are rounded, halves away from zero.
    static std::optional<Decimal> parse_rounded(std::string_view text);

    constexpr bool is_whole() const { return millionths % one == 0; }
    constexpr double approximate() const { return static_cast<double>(millionths) / one; }
    std::string spell() const;

    friend constexpr auto operator<=>(Decimal, Decimal) = default;
};

}  // namespace astar
