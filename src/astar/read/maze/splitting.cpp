#include "astar/read/maze/splitting.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "astar/read/maze/block.hpp"
#include "astar/read/maze/symbols.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar::maze {
namespace {

using Rows = std::vector<std::string_view>;
using Kind = Splitting::Kind;

/// Asks for the coloured form of the emoji before it, and is no square.
constexpr std::string_view emoji_selector = "\uFE0F";

bool is_space(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }

std::string_view take_character(std::string_view& row) {
    // By the first byte alone, which is much quicker; a symbol is checked once, when it gets its code.
    const std::string_view character = row.substr(0, std::max(std::countl_one(static_cast<unsigned char>(row[0])), 1));
    row.remove_prefix(character.size());
    if (row.starts_with(emoji_selector)) row.remove_prefix(emoji_selector.size());
    return character;
}

/// Removes a field, in quotes or not, and the separator after it.
std::string_view take_field(std::string_view& row, char separator) {
    const auto ends_field = [&](char c) { return separator == ' ' ? is_space(c) : c == separator; };
    std::size_t begin = 0;
    while (begin < row.size() && is_space(row[begin]) && (separator == ' ' || row[begin] != separator)) ++begin;
    const bool has_quote = begin < row.size() && (row[begin] == '"' || row[begin] == '\'');
    const std::size_t closing = has_quote ? row.find(row[begin], begin + 1) : std::string_view::npos;
    std::size_t end = closing == std::string_view::npos ? begin : closing;
    while (end < row.size() && !ends_field(row[end])) ++end;

    std::string_view field = row.substr(begin, end - begin);
    row.remove_prefix(std::min(end + 1, row.size()));
    while (!field.empty() && is_space(field.back())) field.remove_suffix(1);
    if (has_quote && field.size() > 1 && field.back() == field.front())
        field = trimmed(field.substr(1, field.size() - 2));
    if (field.ends_with(emoji_selector)) field.remove_suffix(emoji_selector.size());
    return field;
}

bool is_one_square(std::string_view field) { return character_count(field) <= 1 || number_in(field); }

template <typename Predicate>
bool most_of(const Rows& rows, Predicate predicate) {
    return 2 * std::count_if(rows.begin(), rows.end(), predicate) > std::ssize(rows);
}

bool has_bars(std::string_view row) {
    row = trimmed(row);
    if (row.size() < 5 || row.front() != '|' || row.back() != '|') return false;
    Rows squares;
    Splitting{Kind::bars, '|'}.split(row, squares);
    return squares.size() > 1 && std::all_of(squares.begin(), squares.end(), is_one_square);
}

/// Every second or third column, where all the others are blank. The floor may then be blank as well.
std::optional<Splitting> even_spacing(const Rows& rows) {
    std::optional<std::size_t> first;
    std::size_t pitch = 0;
    // For each row, the least distance that three of its symbols span.
    std::vector<std::size_t> closest;
    for (std::string_view row : rows) {
        std::size_t seen = 0;
        std::array<std::size_t, 2> before{};
        closest.push_back(SIZE_MAX);
        for (std::size_t column = 0; !row.empty(); ++column) {
            if (is_space(take_character(row)[0])) continue;
            if (!first) first = column;
            pitch = std::gcd(pitch, std::max(column, *first) - std::min(column, *first));
            if (pitch == 1) return std::nullopt;
            if (seen >= 2) closest.back() = std::min(closest.back(), column - before[seen % 2]);
            before[seen++ % 2] = column;
        }
    }
    // Without three neighbours in each of two rows, the spacing may be chance.
    const std::ptrdiff_t spaced = std::count(closest.begin(), closest.end(), 2 * pitch);
    if (!first || spaced < std::min<std::ptrdiff_t>(2, std::ssize(rows))) return std::nullopt;
    return Splitting{Kind::characters, ' ', pitch, *first % pitch};
}

/// Blanks part the squares if most rows are equally many single symbols or numbers, and one of those can be the floor.
bool has_words(const Rows& sample, const ReadOptions& options) {
    const auto words_in = [](std::string_view row) {
        Rows words;
        Splitting{Kind::words}.split(row, words);
        return words.size() > 1 && std::all_of(words.begin(), words.end(), is_one_square) ? words : Rows{};
    };
    const std::size_t usual = std::max(words_in(sample.front()).size(), words_in(sample.back()).size());
    const auto is_floor = [&](std::string_view word) { return word.empty() || could_be_floor(word, options); };
    std::size_t alike = 0;
    bool has_floor = false;
    for (const std::string_view row : sample) {
        const Rows words = words_in(row);
        alike += words.size() == usual ? 1 : 0;
        has_floor = has_floor || std::any_of(words.begin(), words.end(), is_floor);
    }
    return usual > 0 && 2 * alike >= sample.size() && has_floor;
}

/// Whether the rows line up on the screen but not by their count of characters.
bool is_two_columns_wide(const Rows& sample) {
    const auto count = [](std::string_view row) {
        std::size_t characters = 0;
        for (; !row.empty(); ++characters) take_character(row);
        return characters;
    };
    const std::string_view first = sample.front();
    const std::size_t width = display_width(first);
    const auto lines_up = [&](std::string_view row) { return display_width(row) == width; };
    const auto counts_alike = [&](std::string_view row) { return count(row) == count(first); };
    return width > character_count(first) && std::all_of(sample.begin(), sample.end(), lines_up) &&
           !std::all_of(sample.begin(), sample.end(), counts_alike);
}

std::optional<std::string_view> unwrapped(std::string_view row) {
    row = trimmed(row);
    while (!row.empty() && is_among(row.substr(row.size() - 1), ",;+ ")) row.remove_suffix(1);
    const std::size_t kind = row.size() < 2 ? std::string_view::npos : std::string_view("\"'[{(").find(row[0]);
    if (kind == std::string_view::npos || row.find("\"']})"[kind], 1) != row.size() - 1) return std::nullopt;
    row = row.substr(1, row.size() - 2);
    if (row.ends_with("\\n")) row.remove_suffix(2);
    return row;
}

}  // namespace

void Splitting::split(std::string_view row, Rows& squares) const {
    squares.clear();
    if (kind == Kind::characters || kind == Kind::wide) {
        for (std::size_t column = 0; !row.empty(); ++column) {
            const std::string_view character = take_character(row);
            if (pitch == 1 || column % pitch == offset) squares.push_back(character);
            if (kind == Kind::wide && character.size() == 1 && row.starts_with(' ')) row.remove_prefix(1);
        }
        return;
    }
    if (kind == Kind::words) {
        while (!row.empty() && is_space(row.back())) row.remove_suffix(1);
    } else if (kind == Kind::bars) {
        row = trimmed(row);
        if (row.starts_with('|')) row.remove_prefix(1);
    }
    const bool ends_open = kind == Kind::fields && row.ends_with(separator);
    while (!row.empty()) squares.push_back(take_field(row, separator));
    if (ends_open) squares.push_back(row);
}

std::string_view Splitting::name() const {
    if (is_packed() || kind == Kind::wide) return "";
    if (kind == Kind::bars) return "bars";
    return separator == ',' ? "commas" : separator == ';' ? "semicolons" : separator == '\t' ? "tabs" : "blanks";
}

std::string Splitting::drawn_separator(std::string_view row) const {
    if (kind == Kind::characters || kind == Kind::wide) return std::string(pitch - 1, ' ');
    const std::string alone(1, separator);
    return kind == Kind::fields && most_of(astar::split(row, separator),
                                           [](std::string_view field) { return field.size() > 1 && field[0] == ' '; })
               ? alone + ' '
               : alone;
}

void unwrap_rows(Rows& rows) {
    const auto is_wrapped = [](std::string_view row) { return is_vacant(row) || unwrapped(row); };
    if (!std::all_of(rows.begin(), rows.end(), is_wrapped)) return;
    for (std::string_view& row : rows) row = unwrapped(row).value_or(row);
}

Splitting choose_splitting(const Rows& rows, const ReadOptions& options) {
    Rows sample;
    std::size_t bytes = 0;
    for (auto row = rows.begin(); row != rows.end() && (bytes < 8192 || sample.size() < 4); ++row) {
        if (!trimmed(*row).empty()) sample.push_back(*row);
        bytes += row->size();
    }
    if (sample.empty()) return {};
    const auto is_symbol = [&](std::string_view text) { return options.wall == text || is_named(text, options.floor); };

    if (most_of(sample, has_bars) && has_bars(sample.front()) && !is_named("|", options.wall)) return {Kind::bars, '|'};
    for (const char separator : {';', ',', '\t'}) {
        // A tab at either end may be an indent or a trailing blank.
        const auto has_it = [&](std::string_view row) { return trimmed(row).find(separator) != std::string::npos; };
        if (most_of(sample, has_it) && !is_symbol({&separator, 1})) return {Kind::fields, separator};
    }
    if (is_two_columns_wide(sample)) return {Kind::wide};
    if (is_named(" ", options.floor)) return {};
    if (const std::optional<Splitting> spaced = even_spacing(rows)) return *spaced;
    return has_words(sample, options) ? Splitting{Kind::words} : Splitting{};
}

}  // namespace astar::maze
