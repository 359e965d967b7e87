#include "astar/model/decimal.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "astar/model/ticks.hpp"

namespace astar {
namespace {

constexpr int most_digits = 17;

bool all_digits(std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](char letter) { return letter >= '0' && letter <= '9'; });
}

/// Removes a leading sign, and says whether it was a minus.
bool take_sign(std::string_view& text) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text.remove_prefix(1);
    return negative;
}

/// Removes a trailing `e-3`, and returns its value.
std::optional<int> take_exponent(std::string_view& text) {
    const auto* mark = std::find_if(text.begin(), text.end(), [](char letter) { return (letter | ' ') == 'e'; });
    if (mark == text.end()) return 0;
    std::string_view digits(mark + 1, text.end());
    text = {text.begin(), mark};
    const bool negative = take_sign(digits);
    if (digits.empty() || digits.size() > 3 || !all_digits(digits)) return std::nullopt;
    int exponent = 0;
    std::from_chars(digits.begin(), digits.end(), exponent);
    return negative ? -exponent : exponent;
}

std::optional<Decimal> parse_as_double(std::string_view unsigned_text, bool negative) {
    double value = 0;
    if (std::from_chars(unsigned_text.begin(), unsigned_text.end(), value).ec != std::errc{}) return std::nullopt;
    return Decimal::from_double(negative ? -value : value);
}

}  // namespace

std::optional<Decimal> Decimal::parse(std::string_view text) {
    const bool negative = take_sign(text);
    const std::string_view unsigned_text = text;
    const std::optional<int> exponent = take_exponent(text);
    const std::size_t point = std::min(text.find('.'), text.size());
    const std::string_view fraction = text.substr(std::min(point + 1, text.size()));
    if (!exponent || point + fraction.size() == 0 || !all_digits(text.substr(0, point)) || !all_digits(fraction)) {
        return std::nullopt;
    }

    std::int64_t digits = 0;
    std::int64_t decimals = -static_cast<std::int64_t>(point) - *exponent;
    for (const char digit : text.substr(0, text.find_last_not_of("0.") + 1)) {
        if (digit == '.') continue;
        if (digits > largest_whole / 10) return parse_as_double(unsigned_text, negative);
        digits = digits * 10 + (digit - '0');
        ++decimals;
    }
    if (digits == 0) return Decimal();
    for (; decimals < 0; ++decimals) {
        if (digits > largest_whole / 10) return std::nullopt;
        digits *= 10;
    }
    if (decimals > most_decimals) return std::nullopt;
    return Decimal(negative ? -digits : digits, static_cast<int>(decimals));
}

std::optional<Decimal> Decimal::from_double(double value) {
    std::array<char, 32> text{};
    return parse({text.data(), std::to_chars(text.begin(), text.end(), value, std::chars_format::scientific).ptr});
}

Ticks Decimal::scaled(int places) const {
    const Ticks size = std::abs(digits());
    const int dropped = decimals() - places;
    if (size == 0 || dropped > most_digits) return 0;
    const Ticks result = dropped <= 0 ? checked_product(size, power_of_ten(-dropped))
                                      : (size + power_of_ten(dropped) / 2) / power_of_ten(dropped);
    return digits() < 0 ? -result : result;
}

double Decimal::approximate() const {
    return static_cast<double>(static_cast<long double>(digits()) / std::pow(10.0L, decimals()));
}

std::string Decimal::spell() const {
    std::string text = std::to_string(std::abs(digits()));
    const auto places = static_cast<std::size_t>(decimals());
    if (text.size() <= places) text.insert(0, places + 1 - text.size(), '0');
    if (places > 0) text.insert(text.size() - places, 1, '.');
    return digits() < 0 ? '-' + text : text;
}

std::strong_ordering Decimal::compare_unlike(Decimal left, Decimal right) {
    // A shift by all the digits that a number can have settles it as well as a longer one would.
    const int shift = std::clamp(right.decimals() - left.decimals(), -most_digits, most_digits);
    return left.digits() * power_of_ten(std::max(shift, 0)) <=> right.digits() * power_of_ten(std::max(-shift, 0));
}

}  // namespace astar
