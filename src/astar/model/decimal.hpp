#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "astar/model/cost.hpp"

namespace astar {

/// A number as a user writes it, held exactly: up to seventeen significant digits, which is all that a `double` has.
class Decimal {
public:
    static constexpr std::int64_t largest_whole = 99'999'999'999'999'999;
    static constexpr int most_decimals = 63;

    constexpr Decimal() = default;
    /// `digits` / 10^`decimals`, both within the limits above.
    constexpr Decimal(std::int64_t digits, int decimals) {
        for (; decimals > 0 && digits % 10 == 0; --decimals) digits /= 10;
        packed_ = digits * (most_decimals + 1) + decimals;
    }
    static constexpr Decimal whole(std::int64_t value) { return {value, 0}; }
    /// Reads `3`, `-0.5`, `.25` or `4e-07`. A longer number, such as `1.000000000000000056e-01`, is read as the
    /// `double` that it spells. Empty if `text` is no number, or is past the limits.
    static std::optional<Decimal> parse(std::string_view text);
    /// The shortest decimal that reads back as `value`. Empty if there is none within the limits.
    static std::optional<Decimal> from_double(double value);

    /// The number is `digits()` / 10^`decimals()`, with as few decimals as will do.
    constexpr std::int64_t digits() const { return packed_ >> 6; }
    constexpr int decimals() const { return static_cast<int>(packed_ & most_decimals); }
    constexpr bool is_whole() const { return decimals() == 0; }
    /// The number times 10^`places`, halves rounded away from zero. Throws `Error` if that overflows.
    Ticks scaled(int places) const;
    double approximate() const;
    /// Every digit, and no exponent.
    std::string spell() const;

    friend constexpr bool operator==(Decimal, Decimal) = default;
    friend std::strong_ordering operator<=>(Decimal left, Decimal right) {
        return left.decimals() == right.decimals() ? left.packed_ <=> right.packed_ : compare_unlike(left, right);
    }

private:
    static std::strong_ordering compare_unlike(Decimal left, Decimal right);

    std::int64_t packed_ = 0;
};

}  // namespace astar
