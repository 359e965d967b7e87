#include "astar/read/maze/symbols.hpp"

#include <algorithm>

#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar::maze {

bool is_among(std::string_view symbol, std::string_view set) {
    return !symbol.empty() && first_character(symbol) == symbol && set.find(symbol) != std::string_view::npos;
}

bool is_named(std::string_view symbol, const std::optional<std::string>& value) {
    if (!value) return false;
    const std::vector<std::string_view> listed = split(*value, ',');
    const bool is_whole_number = value->size() > 1 && value->front() == '-' && number_in(*value);
    return std::find(listed.begin(), listed.end(), symbol) != listed.end() ||
           (!is_whole_number && is_among(symbol, *value));
}

bool is_named_as_end(std::string_view symbol, const ReadOptions& options) {
    return options.start == symbol ||
           std::find(options.goals.begin(), options.goals.end(), symbol) != options.goals.end();
}

bool is_marker(std::string_view symbol) {
    return std::any_of(marker_pairs.begin(), marker_pairs.end(), [lower = lower_case(symbol)](const MarkerPair& pair) {
        return lower_case(pair.start) == lower || lower_case(pair.goal) == lower;
    });
}

bool could_be_floor(std::string_view symbol, const ReadOptions& options) {
    const std::string_view first = first_character(symbol);
    const bool is_wall = options.wall
                             ? is_named(first, options.wall)
                             : is_among(first, known_walls) || is_among(first, doubtful_symbols) || first == "*";
    return !is_wall && !is_marker(symbol) && !is_named_as_end(symbol, options);
}

std::optional<Decimal> number_in(std::string_view symbol) {
    const bool has_leading_zero = symbol.size() > 1 && symbol[0] == '0' && symbol[1] >= '0' && symbol[1] <= '9';
    return has_leading_zero ? std::nullopt : Decimal::parse(symbol);
}

std::optional<Decimal> price_of(std::string_view symbol) {
    const std::optional<Decimal> price = symbol == "~" ? Decimal::whole(3) : number_in(symbol);
    return price && *price > Decimal{} ? price : std::nullopt;
}

std::string symbol_name(std::string_view symbol) { return symbol == " " ? "blank" : printable(symbol); }

std::string flag_with(std::string_view flag, std::string_view value) {
    return formatted("{}{}{}", flag, value.starts_with('-') ? '=' : ' ', shell_word(value));
}

}  // namespace astar::maze
