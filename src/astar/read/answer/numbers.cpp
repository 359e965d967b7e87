#include "astar/read/answer/numbers.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "astar/text/words.hpp"

namespace astar::answer {

std::size_t number_length(std::string_view text) {
    const auto digits_from = [&](std::size_t at) {
        while (at < text.size() && is_digit(text[at])) ++at;
        return at;
    };
    const auto is_at = [&](std::size_t at, std::string_view marks) {
        return at < text.size() && marks.find(text[at]) != std::string_view::npos;
    };
    const std::size_t first = is_at(0, "-") ? 1 : 0;
    std::size_t end = digits_from(first);
    if (is_at(end, ".") && digits_from(end + 1) > end + 1) end = digits_from(end + 1);
    if (end == first) return 0;
    const std::size_t exponent = is_at(end + 1, "+-") ? end + 2 : end + 1;
    return is_at(end, "eE") && digits_from(exponent) > exponent ? digits_from(exponent) : end;
}

std::vector<Decimal> readings_of(std::string_view text) {
    std::vector<Decimal> readings;
    const auto add = [&](const std::string& spelling) {
        if (const std::optional<Decimal> number = Decimal::parse(spelling)) readings.push_back(*number);
    };
    const std::string whole(text.substr(0, number_length(text)));
    text.remove_prefix(whole.size());
    const auto next_group = [&] {
        const bool follows = text.size() > 1 && text[0] == ',' && is_digit(text[1]);
        return follows ? text.substr(1, number_length(text.substr(1))) : std::string_view();
    };
    if (next_group().empty() || whole.find('.') != std::string::npos) {
        add(whole);
    } else {
        const std::string with_decimals = whole + '.' + std::string(next_group());
        std::string with_thousands = whole;
        for (; std::min(next_group().size(), next_group().find('.')) == 3;
             text.remove_prefix(next_group().size() + 1)) {
            with_thousands += next_group();
        }
        if (with_thousands != whole) add(with_thousands);
        add(with_decimals);
    }
    // A number that is past our limits is still a claim, and a wrong one.
    if (readings.empty()) readings.push_back(Decimal::whole(Decimal::largest_whole));
    return readings;
}

}  // namespace astar::answer
