#include "astar/read/maze/symbols.hpp"

#include <algorithm>

#include "astar/read/raster/cells.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar::maze {

bool is_among(std::string_view symbol, std::string_view set) {
    return !symbol.empty() && set.find(symbol) != std::string_view::npos && first_character(symbol) == symbol;
}

bool is_letter(std::string_view character) {
    const auto lead = static_cast<unsigned char>(character[0]);
    const auto is_within = [](int byte, int low, int high) {
        return static_cast<std::uint8_t>(byte - low) <= high - low;
    };
    // The alphabets lie on both sides of U+2000 to U+2FFF, where the shapes and the boxes are.
    return int{is_within(lead | 0x20, 'a', 'z')} + int{is_within(lead, 0xC3, 0xE1)} + int{is_within(lead, 0xE3, 0xED)} >
           0;
}

[[gnu::flatten]] bool has_word(std::string_view text) {
    // Most of a large maze has no letters, and is passed over in blocks, which become vector instructions.
    constexpr std::size_t block = 64;
    for (; text.size() >= block; text.remove_prefix(block)) {
        std::uint8_t letters = 0;
        for (std::size_t at = 0; at < block; ++at) letters |= static_cast<std::uint8_t>(is_letter({&text[at], 1}));
        if (letters != 0) break;
    }
    while (!text.empty()) {
        text = {std::ranges::find_if(text, [](const char& byte) { return is_letter({&byte, 1}); }), text.end()};
        const char* const run = text.begin();
        std::array<std::string_view, 2> seen;
        bool is_varied = false;
        for (; !text.empty() && is_letter(text); text.remove_prefix(first_character(text).size())) {
            const std::string_view letter = first_character(text);
            if (letter == seen[0] || letter == seen[1]) continue;
            is_varied = !seen[1].empty();
            seen = {letter, seen[0]};
        }
        if (is_varied && !is_no_data({run, text.begin()})) return true;
        if (!text.empty()) text.remove_prefix(1);
    }
    return false;
}

bool is_marker(std::string_view symbol) {
    if (is_one_of(symbol, marker_words.start) || is_one_of(symbol, marker_words.goal)) return true;
    return std::ranges::any_of(marker_pairs, [lower = lower_case(symbol)](const MarkerPair& pair) {
        return lower_case(pair.start) == lower || lower_case(pair.goal) == lower;
    });
}

char stroke_of(std::string_view character) {
    if (character.size() == 1) {
        const char byte = character[0];
        return byte == '-' || byte == '|' || byte == '+' || byte == '_' || byte == ' ' ? byte : '\0';
    }
    if (is_among(character, "─━═—–")) return '-';
    if (is_among(character, "│┃║")) return '|';
    if (character.empty() || character == "\u00A0") return ' ';
    return character >= "\u2500" && character <= "\u257F" ? '+' : '\0';
}

std::optional<Decimal> number_in(std::string_view symbol) {
    const bool has_leading_zero = symbol.size() > 1 && symbol[0] == '0' && is_digit(symbol[1]);
    return has_leading_zero ? std::nullopt : Decimal::parse(symbol);
}

std::optional<Decimal> price_of(std::string_view symbol) {
    const std::optional<Decimal> price = symbol == "~" ? Decimal::whole(3) : number_in(symbol);
    return price && *price > Decimal{} ? price : std::nullopt;
}

std::string plain_spelling(std::string_view written) {
    if (written.ends_with(emoji_selector)) written.remove_suffix(emoji_selector.size());
    // As LaTeX has to spell them.
    if (written == "\\#" || written == "\\%") written.remove_prefix(1);
    if (written.empty() || written == "\u00A0" || written == "\u3000") return " ";
    if (written.size() == 3 && written >= "\uFF01" && written <= "\uFF5E" && is_printable(written)) {
        return {static_cast<char>(' ' + ((written[1] & 1) << 6) + (written[2] & 0x3F))};
    }
    std::string pointed(written);
    // With three digits after it, a comma may part thousands.
    if (const std::size_t comma = written.find(',');
        comma > 0 && comma + 1 < written.size() && comma < written.size() && written.size() != comma + 4)
        pointed[comma] = '.';
    const std::optional<Decimal> number = number_in(pointed);
    return number ? number->spell() : std::string(written);
}

bool is_named(std::string_view symbol, const std::optional<std::string>& value) {
    return value && (is_among(symbol, *value) || std::ranges::count(named_cells(value), symbol) > 0);
}

bool is_named_as_end(std::string_view symbol, const ReadOptions& options) {
    return options.start == symbol || std::ranges::count(options.goals, symbol) > 0 ||
           std::ranges::count(options.map.starts, symbol) > 0;
}

bool is_one_way(std::string_view symbol, const ReadOptions& options) {
    return std::ranges::count(options.map.one_way, symbol, &OneWay::symbol) > 0;
}

std::optional<Decimal> cost_given(std::string_view symbol, const ReadOptions& options) {
    const auto given = std::find_if(options.costs.rbegin(), options.costs.rend(),
                                    [&](const SymbolCost& cost) { return plain_spelling(cost.symbol) == symbol; });
    return given == options.costs.rend() ? std::nullopt : std::optional(given->cost);
}

bool could_be_floor(std::string_view symbol, const ReadOptions& options) {
    const bool is_wall = options.wall
                             ? is_named(symbol, options.wall)
                             : is_among(symbol, known_walls) || is_among(symbol, doubtful_symbols) || symbol == "*";
    return !is_wall && !is_marker(symbol) && !is_named_as_end(symbol, options);
}

}  // namespace astar::maze
