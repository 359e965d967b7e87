#include "astar/read/maze/surroundings.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "astar/read/maze/rows/block.hpp"
#include "astar/read/maze/symbols.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar::maze {
namespace {

constexpr std::string_view digits = "0123456789";

bool is_numbers(std::string_view line) {
    return !is_vacant(line) && !line.starts_with("; ") &&
           line.find_first_not_of("0123456789 \t,;") == std::string_view::npos;
}

/// The first of `words` that begins a word of `text`, letter case aside, and whose sequel is wanted.
template <typename Predicate>
std::optional<std::string_view> find_mention(std::string_view text, std::initializer_list<std::string_view> words,
                                             Predicate is_wanted) {
    const std::string lower = lower_case(text);
    for (const std::string_view word : words) {
        for (std::size_t at = lower.find(word); at != std::string::npos; at = lower.find(word, at + 1)) {
            const bool begins_word = at == 0 || lower[at - 1] < 'a' || lower[at - 1] > 'z';
            if (begins_word && is_wanted(text.substr(at + word.size(), 32))) return text.substr(at, word.size());
        }
    }
    return std::nullopt;
}

std::optional<std::string_view> mention_of_ends(std::string_view text) {
    const auto gives_place = [](std::string_view after) {
        const std::size_t number = after.find_first_of(digits);
        const std::size_t line_end = after.find('\n');
        return number < after.size() &&
               (after.find_first_of("=:([") < std::min(number, line_end) || (number < 5 && number < line_end) ||
                after.substr(0, number).ends_with(" row "));
    };
    const auto numbered = find_mention(
        text, {"start", "entr", "source", "src", "from (", "goal", "end", "exit", "finish", "target", "dest"},
        gives_place);
    if (numbered) return numbered;
    const auto goes_on_with = [](std::string_view side) {
        return
            [side](std::string_view after) { return !after.empty() && lower_case(after.substr(1)).starts_with(side); };
    };
    const auto top_right = find_mention(text, {"top", "upper"}, goes_on_with("right"));
    return top_right ? top_right : find_mention(text, {"bottom", "lower"}, goes_on_with("left"));
}

/// The squares that a line such as `from (0, 2)`, `sx, sy = 0, 2`, `S: 0 2` or `solve(maze, 0, 0, 0, 2)` could give.
std::vector<Square> squares_in(std::string_view line, Square size) {
    const std::vector<int> numbers = numbers_in(line, 5);
    const auto is_inside = [&](int number) { return number >= 0 && number <= std::max(size.row, size.col); };
    if ((numbers.size() != 2 && numbers.size() != 4) || !std::ranges::all_of(numbers, is_inside)) return {};
    const std::size_t first = line.find_first_of(digits);
    const std::string_view before = trimmed(line.substr(0, first));
    const std::string_view list = line.substr(first, line.find_last_of(digits) - first);
    const bool is_pair = before.ends_with('(') && (before.size() == 1 || !is_word_byte(before[before.size() - 2])) &&
                         has_any(list, ",") && !has_any(line, "-[");
    const bool is_led_in =
        before.ends_with('=') || before.ends_with(':') || (numbers.size() == 4 && has_any(before, "("));
    if (!is_pair && (!is_led_in || list.find_first_not_of("0123456789, ") < list.size())) return {};
    if (lower_case(before).find("size") < before.size()) return {};
    return {{numbers[0], numbers[1]}, {numbers[numbers.size() - 2], numbers.back()}};
}

/// The first line of `texts` that could give squares, if any line gives others than the usual two corners.
std::optional<std::string_view> mention_of_other_squares(std::span<const std::string_view> texts, Square size) {
    const auto is_corner = [&](Square at) {
        const auto is_last = [&](Square one) { return one == size || one == size - Square{1, 1}; };
        return at == Square{0, 0} || is_last(at) || is_last({at.col, at.row});
    };
    std::optional<std::string_view> first;
    for (std::string_view rest : texts) {
        while (!rest.empty()) {
            const std::string_view line = trimmed(take_line(rest));
            const std::vector<Square> squares = squares_in(line, size);
            if (!squares.empty() && !first) first = line;
            if (!std::ranges::all_of(squares, is_corner)) return first;
        }
    }
    return std::nullopt;
}

std::optional<std::string_view> mention_of_hexagons(std::string_view text) {
    return find_mention(text,
                        {"hexagon", "hex grid", "hex map", "hex_grid", "hex_map", "hexgrid", "hexmap", "odd-r", "odd-q",
                         "even-r", "even-q"},
                        [](std::string_view after) {
                            return after.empty() || !is_letter(after) || after.starts_with("al") ||
                                   after.starts_with('s');
                        });
}

void check_size(const Source& source, std::string_view line, Square said, const std::vector<Square>& sizes) {
    const bool is_one_number = numbers_in(line, 2).size() == 1;
    const auto matches = [&](Square size) {
        if (is_one_number) return said.row == size.row || said.row == size.col;
        return said == size || said == Square{size.col, size.row};
    };
    if (std::any_of(sizes.begin(), sizes.end(), matches)) return;
    throw Error(
        source.spot(line),
        formatted("this is neither a row nor the size of the maze, which is {} by {}", sizes[0].row, sizes[0].col),
        "correct the line or delete it");
}

/// Throws if `5x6`, `5 rows` or `rows=5` promises more rows than there are.
void check_rows_promised(const Source& source, std::string_view line, const std::vector<Square>& sizes) {
    const std::string lower = lower_case(line.substr(0, 80));
    const std::vector<int> numbers = numbers_in(lower, 3);
    if (numbers.empty() || numbers.size() > 2) return;
    const std::size_t after = std::min(lower.find_first_not_of(digits, lower.find_first_of(digits)), lower.size());
    const std::string_view next = trimmed(std::string_view(lower).substr(after));
    const bool is_product = numbers.size() == 2 && (next.starts_with('x') || next.starts_with("×"));
    if (!is_product && !next.starts_with("rows") && !(lower.starts_with("rows") && next.empty())) return;
    const auto is_short = [&](Square size) {
        if (!is_product) return numbers[0] > size.row;
        return (numbers[0] > size.row && numbers[1] == size.col) || (numbers[1] > size.row && numbers[0] == size.col);
    };
    if (!std::ranges::all_of(sizes, is_short)) return;
    throw Error(source.spot(line), formatted("this line promises more rows than the {} that there are", sizes[0].row),
                "the file may have been cut short; if it is whole, correct the line or delete it");
}

}  // namespace

std::vector<int> numbers_in(std::string_view text, std::size_t most) {
    std::vector<int> numbers;
    while (numbers.size() < most) {
        text.remove_prefix(std::min(text.find_first_of(digits), text.size()));
        const std::string_view run = text.substr(0, text.find_first_not_of(digits));
        if (run.empty()) break;
        numbers.push_back(run.size() > 9 ? -1 : static_cast<int>(parse_whole(run).value_or(-1)));
        text.remove_prefix(run.size());
    }
    return numbers;
}

std::optional<Square> size_in(std::string_view line) {
    if (line.starts_with("# ")) line.remove_prefix(2);
    if (line.empty() || line[0] < '1' || line[0] > '9') return std::nullopt;
    const std::size_t times = std::min(line.find_first_not_of(digits), line.size() - 1);
    const bool has_legend = line[times] == 'x' && times + 1 < line.size() && is_digit(line[times + 1]) &&
                            line.find('x', times + 1) >= line.size();
    if (!has_legend && line.find_first_not_of("0123456789 \t,;xX×") != std::string_view::npos) return std::nullopt;
    const std::vector<int> numbers = numbers_in(line, has_legend ? 2 : 3);
    if (numbers.size() > 2 || numbers.front() < 0 || numbers.back() < 0) return std::nullopt;
    return Square{numbers.front(), numbers.back()};
}

bool is_result_line(std::string_view line) {
    return is_one_of(line.substr(0, line.substr(0, 20).find(": ")).substr(0, 20),
                     "cost path directions waypoints expansions limits") ||
           line.substr(0, 30).find(" expanded: ") != std::string_view::npos;
}

Surroundings read_surroundings(const Source& source, std::string_view extent, const std::vector<Square>& sizes,
                               bool is_program) {
    const auto begin = static_cast<std::size_t>(extent.data() - source.text().data());
    Surroundings found{{source.text().substr(0, begin), source.text().substr(begin + extent.size())}};
    std::size_t skipped = 0;
    std::string_view first_skipped;
    bool may_be_size = true;
    int halves = 0;
    for (std::string_view rest : found.texts) {
        if (const auto mention = mention_of_hexagons(rest))
            throw hexagonal_map(source, *mention, "this word says so", "delete the word");
        if (!found.mention_of_ends) found.mention_of_ends = mention_of_ends(rest);
        while (!rest.empty()) {
            const std::string_view line = trimmed(take_line(rest));
            // What leads into a list or closes it is part of it.
            const bool leads_in =
                rest.empty() && line.begin() < extent.begin() && extent.begin()[-1] != '\n' && is_program;
            if (leads_in || line.find_first_not_of(" \t,;[]{}()") == std::string_view::npos) continue;
            if (skipped++ == 0) first_skipped = line;
            if (line.starts_with("cost: ") && line.data() > extent.data()) found.cost_line = line;
            if (!is_program && line.data() < extent.data()) check_rows_promised(source, line, sizes);
            if (is_program || !is_numbers(line)) continue;
            const std::optional<Square> said = size_in(line);
            // The rows and the columns may have a line each.
            const bool is_half = numbers_in(line, 2).size() == 1 && ++halves == 1;
            if (!said || !std::exchange(may_be_size, is_half)) {
                throw Error(
                    source.spot(line), "these numbers are not a row of the maze",
                    "correct the line or delete it; if it gives an end, say --start R,C --goal R,C in its place");
            }
            check_size(source, line, *said, sizes);
        }
        may_be_size = false;
    }
    if (!found.mention_of_ends) found.mention_of_ends = mention_of_other_squares(found.texts, sizes[0]);
    if (skipped > 0) {
        const std::size_t line = source.spot(first_skipped).line;
        found.note = skipped == 1 ? formatted("skipped line {}, which is not a row of the maze", line)
                                  : formatted("skipped {} lines that are not rows of the maze, the first being line {}",
                                              skipped, line);
    }
    return found;
}

}  // namespace astar::maze
