#include "astar/model/decimal.hpp"

#include <algorithm>
#include <charconv>

#include "astar/model/cost.hpp"

namespace astar {
namespace {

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

std::optional<Decimal> parse_decimal(std::string_view text, bool may_round) {
    const bool negative = take_sign(text);
    const std::optional<int> exponent = take_exponent(text);
    const std::size_t point = std::min(text.find('.'), text.size());
    const std::string_view fraction = text.substr(std::min(point + 1, text.size()));
    if (!exponent || point + fraction.size() == 0 || !all_digits(text.substr(0, point)) || !all_digits(fraction)) {
        return std::nullopt;
    }

    constexpr std::int64_t too_large = (Decimal::largest_whole + 1) * Decimal::one;
    std::int64_t millionths = 0;
    // How many digits, from the next one on, are worth a millionth or more.
    std::int64_t places = static_cast<std::int64_t>(point) + *exponent + 6;
    for (const char digit : text) {
        if (digit == '.') continue;
        if (places <= 0 && digit != '0' && !may_round) return std::nullopt;
        if (places > 0 && millionths >= too_large / 10) return std::nullopt;
        if (places > 0) millionths = millionths * 10 + (digit - '0');
        if (places == 0 && digit >= '5') ++millionths;
        --places;
    }
    for (; places > 0; --places) {
        if (millionths >= too_large / 10) return std::nullopt;
        millionths *= 10;
    }
    return Decimal{negative ? -millionths : millionths};
}

}  // namespace

std::optional<Decimal> Decimal::parse(std::string_view text) { return parse_decimal(text, false); }

std::optional<Decimal> Decimal::parse_rounded(std::string_view text) { return parse_decimal(text, true); }

std::string Decimal::spell() const {
    return millionths < 0 ? '-' + Cost(-millionths, one).spell() : Cost(millionths, one).spell();
}

}  // namespace astar
