#include "astar/read/maze/splitting.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>

#include "astar/read/maze/symbols.hpp"
#include "astar/read/raster/cells.hpp"
#include "astar/read/syntax/literal.hpp"
#include "astar/read/syntax/table.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar::maze {
namespace {

using Kind = Splitting::Kind;

/// Of the escape that `row` begins with. JSON spells a character beyond 16 bits as two.
std::size_t escape_length(std::string_view row) {
    if (row.starts_with("\\u"))
        return lower_case(row.substr(2, 2)) >= "d8" && lower_case(row.substr(2, 2)) < "dc" ? 12 : 6;
    return row.starts_with("\\U") ? 10 : row.starts_with("\\x") ? 4 : 2;
}

std::string_view take_any_character(std::string_view& row, bool has_escapes) {
    // By the first byte alone, which is much quicker; a symbol is checked once, when it gets its code.
    const std::size_t length = std::max(std::countl_one(static_cast<unsigned char>(row[0])), 1);
    const std::string_view character = row.substr(0, has_escapes && row[0] == '\\' ? escape_length(row) : length);
    row.remove_prefix(character.size());
    if (row.starts_with(emoji_selector)) row.remove_prefix(emoji_selector.size());
    if (has_escapes && row.starts_with("\\ufe0f")) row.remove_prefix(6);
    return character;
}

inline std::string_view take_character(std::string_view& row, bool has_escapes = false) {
    if (has_escapes || row.size() < 2 || ((row[0] | row[1]) & 0x80) != 0) return take_any_character(row, has_escapes);
    row.remove_prefix(1);
    return {row.data() - 1, 1};
}

bool is_one_square(std::string_view field) {
    return character_count(plain_spelling(field)) <= 1 || parse_real_with_comma(field) || is_no_data(field);
}

template <typename Predicate>
bool most_of(const Pieces& rows, Predicate predicate) {
    return 2 * std::ranges::count_if(rows, predicate) > std::ssize(rows);
}

/// Bars are also walls, so they part squares only where nothing wider than one square stands between two.
std::optional<Splitting> splitting_by_bars(const Pieces& sample) {
    const std::string_view first = trimmed(sample.front());
    const Splitting splitting{first.starts_with('|') && first.ends_with('|') ? Kind::bars : Kind::fields, '|'};
    const auto is_parted = [&](std::string_view row) {
        const Pieces squares = row.find('|') == std::string_view::npos ? Pieces{} : splitting.split(row);
        const bool is_whole = splitting.kind == Kind::bars ? trimmed(row).size() > 4 && trimmed(row).ends_with('|')
                                                           : std::ranges::count(squares, "") == 0;
        const auto is_square = [](std::string_view cell) {
            return is_one_square(cell) || (has_word(cell) && std::ranges::all_of(cell, is_word_byte));
        };
        return squares.size() > 1 && is_whole && std::ranges::all_of(squares, is_square);
    };
    return is_parted(first) && most_of(sample, is_parted) ? std::optional(splitting) : std::nullopt;
}

/// Ampersands may be walls too, but then the rows have neither equally many nor so much between them.
bool is_latex_table(const Pieces& sample) {
    const auto is_parted = [&](std::string_view row) {
        if (row.find(" & ") >= row.size() || count_of('&', row) != count_of('&', sample[0])) return false;
        const Pieces cells = Splitting{Kind::fields, '&'}.split(row);
        return std::ranges::count(cells, "") < std::ssize(cells) &&
               std::ranges::none_of(cells, [](std::string_view cell) { return has_any(cell, " ,"); });
    };
    return most_of(sample, is_parted);
}

/// Whether the row is like `[S][ ][#]`.
bool is_bracketed(std::string_view row) {
    const Pieces characters = Splitting{}.split(trimmed(row));
    for (std::size_t at = 0; at < characters.size(); at += 3) {
        if (at + 2 >= characters.size() || characters[at] != "[" || characters[at + 2] != "]") return false;
    }
    return true;
}

/// Every second or third column, where all the others are blank. The floor may then be blank as well.
std::optional<Splitting> even_spacing(const Pieces& rows) {
    std::optional<std::size_t> first;
    std::size_t pitch = 0;
    // For each row, the least distance that three of its symbols span.
    std::vector<std::size_t> closest;
    for (std::string_view row : rows) {
        std::size_t seen = 0;
        std::array<std::size_t, 2> before{};
        closest.push_back(SIZE_MAX);
        for (std::size_t column = 0; !row.empty(); ++column) {
            if (is_blank(take_character(row)[0])) continue;
            if (!first) first = column;
            if (seen == 0 || column != before[(seen - 1) % 2] + pitch)
                pitch = std::gcd(pitch, std::max(column, *first) - std::min(column, *first));
            if (pitch == 1) return std::nullopt;
            if (seen >= 2) closest.back() = std::min(closest.back(), column - before[seen % 2]);
            before[seen++ % 2] = column;
        }
    }
    // Without three neighbours in each of two rows, the spacing may be chance.
    const std::ptrdiff_t spaced = std::ranges::count(closest, 2 * pitch);
    if (!first || spaced < std::min<std::ptrdiff_t>(2, std::ssize(rows))) return std::nullopt;
    return Splitting{Kind::characters, ' ', pitch, *first % pitch};
}

/// Blanks part the squares if most rows are equally many symbols, numbers or words that recur, and one of those can be
/// the floor.
bool has_words(const Pieces& sample, const ReadOptions& options) {
    const Splitting by_blanks{Kind::words};
    std::map<std::string_view, std::size_t> uses;
    for (const std::string_view row : sample) {
        for (const std::string_view word : by_blanks.split(row)) uses[word] += has_word(word) ? 1 : 0;
    }
    const auto is_square = [&](std::string_view word) { return is_one_square(word) || uses[word] > 1; };
    std::map<std::size_t, std::size_t> rows_of_width;
    std::size_t alike = 0;
    for (const std::string_view row : sample) {
        const Pieces words = by_blanks.split(row);
        if (words.size() > 1 && std::ranges::all_of(words, is_square))
            alike = std::max(alike, ++rows_of_width[words.size()]);
    }
    const auto is_floor = [&](const auto& use) { return is_square(use.first) && could_be_floor(use.first, options); };
    return 2 * alike >= sample.size() && std::ranges::any_of(uses, is_floor);
}

/// Whether the rows line up on the screen but not by their count of characters.
bool is_two_columns_wide(const Pieces& sample) {
    const std::string_view first = sample.front();
    const std::size_t width = display_width(first);
    const auto lines_up = [&](std::string_view row) { return display_width(row) == width; };
    const auto count = [](std::string_view row) { return Splitting{}.split(row).size(); };
    return width > character_count(first) && std::ranges::all_of(sample, lines_up) &&
           std::ranges::any_of(sample, [&](std::string_view row) { return count(row) != count(first); });
}

}  // namespace

void Splitting::split(std::string_view row, Pieces& squares) const {
    squares.clear();
    if (pitch == 3 && trimmed(row).ends_with(']')) row = row.substr(0, row.rfind(']'));
    if (kind == Kind::characters || kind == Kind::wide) {
        for (std::size_t column = 0, due = offset; !row.empty(); ++column) {
            const std::string_view character = take_character(row, has_escapes);
            if (column == due) squares.emplace_back(character.data(), character.size());
            if (column == due) due += pitch;
            if (kind == Kind::wide && character.size() == 1 && row.starts_with(' ')) row.remove_prefix(1);
        }
        return;
    }
    // A list on one line is a row of a table, which is several times quicker to split.
    if (kind == Kind::items && (!has_any(row, ",") || has_any(row, "\n(/\\"))) {
        for (const Literal& item : Literal{Literal::Kind::list, row}.items()) squares.push_back(trimmed(item.text));
        return;
    }
    if (kind == Kind::bars || kind == Kind::items) {
        row = trimmed(row);
        if (row.starts_with('|')) row.remove_prefix(1);
        if (row.ends_with(separator)) row.remove_suffix(1);
    }
    TableRow table_row;
    table_row.cells.reserve(squares.capacity());
    take_row(row, {separator}, table_row);
    for (const TableCell& cell : table_row.cells) {
        const std::string_view square = cell.quote         ? trimmed(cell.text)
                                        : separator == '|' ? without_bold(cell.text)
                                                           : cell.text;
        squares.emplace_back(square.data(), square.size());
    }
}

std::string_view Splitting::copy_even_squares(std::string_view row, char* out) const {
    if (row.size() < 8 || (kind != Kind::fields && kind != Kind::items)) return {};
    const std::string quote(row[0] == '"' || row[0] == '\'' ? 1 : 0, row[0]);
    const std::string gap = quote + separator + (row[2 * quote.size() + 2] == ' ' ? " " : "") + quote;
    const std::size_t step = gap.size() + 1;
    const std::size_t count = (row.size() - 2 * quote.size() + gap.size()) / step;
    if (count * step + 2 * quote.size() != row.size() + gap.size() || !row.ends_with(quote)) return {};

    const char* const first = row.data() + quote.size();
    int differences = 0;
    for (std::size_t place = 0; place < gap.size() && differences == 0; ++place) {
        for (std::size_t at = 0; at + 1 < count; ++at) differences |= first[at * step + 1 + place] ^ gap[place];
    }
    if (differences != 0) return {};
    for (std::size_t at = 0; at < count; ++at) out[at] = first[at * step];
    const std::string_view squares(out, count);
    return is_plain_ascii(squares) && !has_any(squares, quote.empty() ? " \"'(/\\|,;" : "\"'(/\\") ? squares : "";
}

Pieces Splitting::split(std::string_view row) const {
    Pieces squares;
    split(row, squares);
    return squares;
}

std::string_view Splitting::name() const {
    if (is_packed()) return "";
    if (separator == '|' || separator == '&') return separator == '|' ? "bars" : "ampersands";
    return separator == ',' ? "commas" : separator == ';' ? "semicolons" : separator == '\t' ? "tabs" : "blanks";
}

std::string Splitting::drawn_separator(std::string_view row) const {
    if (kind == Kind::characters || kind == Kind::wide) return std::string(pitch - 1, ' ');
    if (kind == Kind::words || kind == Kind::bars) return {separator};
    if (row.find(separator) == std::string_view::npos && kind == Kind::items) return " ";
    const auto is_spaced = [](std::string_view field) { return field.size() > 1 && field[0] == ' '; };
    return most_of(astar::split(row, separator), is_spaced) ? std::string{separator, ' '} : std::string{separator};
}

Pieces sample_of(const Pieces& rows) {
    Pieces sample;
    std::size_t bytes = 0;
    for (auto row = rows.begin(); row != rows.end() && (bytes < 8192 || sample.size() < 4); ++row) {
        if (!trimmed(*row).empty()) sample.push_back(*row);
        bytes += row->size();
    }
    return sample;
}

Splitting choose_splitting(const Pieces& rows, const ReadOptions& options) {
    const Pieces sample = sample_of(rows);
    if (sample.empty()) return {};
    if (const auto by_bars = is_named("|", options.wall) ? std::nullopt : splitting_by_bars(sample)) return *by_bars;
    const auto opens_bracket = [](std::string_view row) { return trimmed(row).starts_with('[') && is_bracketed(row); };
    if (most_of(sample, opens_bracket)) return {Kind::characters, ' ', 3, (sample[0].find('[') + 1) % 3};
    if (!is_named("&", options.wall) && is_latex_table(sample)) return {Kind::fields, '&'};
    // Commas come last, as they may mark decimals.
    for (const char separator : {';', '\t', ','}) {
        // Tabs before a whole row of symbols are an indent, and those after it trailing blanks.
        const auto has_it = [&](std::string_view row) {
            if (separator != '\t') return row.find(separator) < row.size();
            const std::size_t tab = trimmed(row).find('\t');
            return tab < row.size()
                       ? !trimmed(trimmed(row).substr(0, tab)).ends_with(',')
                       : row.find('\t') < row.size() && (is_one_square(trimmed(row)) || is_marker(trimmed(row)));
        };
        const std::string symbol{separator};
        const bool is_symbol = options.wall == symbol || options.floor == symbol || cost_given(symbol, options);
        if (most_of(sample, has_it) && !is_symbol) return {Kind::fields, separator};
    }
    if (is_two_columns_wide(sample)) return {Kind::wide};
    if (const std::optional<Splitting> spaced = even_spacing(rows)) {
        // Blanks that are named as the floor can't all be mere spacing.
        const auto has_blank = [&](std::string_view row) {
            return std::ranges::count(spaced->split(trimmed(row)), " ") > 0;
        };
        return !is_named(" ", options.floor) || std::ranges::any_of(rows, has_blank) ? *spaced : Splitting{};
    }
    return !is_named(" ", options.floor) && has_words(sample, options) ? Splitting{Kind::words} : Splitting{};
}

}  // namespace astar::maze
