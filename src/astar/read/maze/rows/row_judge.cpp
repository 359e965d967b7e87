#include "astar/read/maze/rows/row_judge.hpp"

#include <algorithm>

#include "astar/read/maze/rows/block.hpp"
#include "astar/read/maze/surroundings.hpp"
#include "astar/read/maze/symbols.hpp"
#include "astar/read/raster/cells.hpp"
#include "astar/read/syntax/literal.hpp"
#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar::maze {
namespace {

/// Without the quotes or brackets round all of it, the comma or the plus after them, and an assignment or `append(`.
std::string_view unwrapped(std::string_view line) {
    std::string_view bare = trimmed(line);
    // A row of a LaTeX table.
    if (bare.find(" & ") < bare.size()) return trimmed(bare.substr(0, bare.find("\\\\")));
    // An item of a YAML list.
    if (bare.starts_with("- \"") || bare.starts_with("- '") || bare.starts_with("- [")) bare.remove_prefix(2);
    const std::size_t opening = std::min(bare.substr(0, 80).find_first_of("\"'("), bare.size());
    const std::string_view lead = trimmed(bare.substr(0, opening));
    const bool is_call =
        opening < bare.size() && is_one_of(lead.substr(lead.rfind('.') + 1), "append add push push_back");
    if (is_call || (opening < bare.size() && lead.ends_with('=') && bare[opening] != '(')) bare.remove_prefix(opening);
    if (!is_among(bare.substr(0, 1), "\"'[{(")) return line;
    bare = bare.substr(0, bare.find_last_not_of(",;+ ") + 1);
    const Literal row = as_literal(is_call && bare.size() > 2 ? bare.substr(1, bare.size() - 2) : bare);
    if (row.kind == Literal::Kind::word) return line;
    return row.text.substr(0, row.text.size() - (row.text.ends_with("\\n") ? 2 : 0));
}

/// `rows=3`, `S: 2 0`, or cub3D's colours, as in `F 220,100,0`.
bool is_setting(std::string_view line) {
    const std::size_t mark = line.substr(0, 12).find_first_of("=: ");
    const std::string_view name = line.substr(0, mark);
    if (mark >= line.size() || name.empty() || line.size() > 32) return false;
    const std::string_view value = trimmed(line.substr(mark + 1));
    if (!std::ranges::all_of(name, [](const char& byte) { return is_letter({&byte, 1}); })) return false;
    if (value.empty() || value.find_first_not_of("0123456789, ") < value.size()) return false;
    const std::size_t numbers = numbers_in(value, 4).size();
    if (line[mark] == ' ') return is_among(name, "FC") && numbers == 3 && count_of(',', value) == 2;
    return numbers == 2 || (numbers == 1 && value.size() < 3);
}

bool is_never_a_row(std::string_view line) {
    const std::size_t first = std::min(line.find_first_not_of(" \t,;\""), line.size());
    const std::string_view start = line.substr(first, 8);
    const std::string_view label = start.substr(0, start.find_first_of(" \t,;:\""));
    return is_vacant(line) || is_result_line(trimmed(line)) || label.starts_with("```") ||
           is_one_of(label, total_words) || is_setting(trimmed(line));
}

bool has_small_letter(std::string_view text) {
    return std::ranges::any_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
}

/// The first lines that are plainly rows: without words, or without blanks and as long as the lines beside them.
Pieces likely_rows(const Pieces& lines) {
    Pieces candidates;
    for (auto line = lines.begin(); line != lines.end() && candidates.size() < 256; ++line) {
        if (!is_never_a_row(*line) && !is_rule(*line)) candidates.push_back(*line);
    }
    Pieces likely;
    std::size_t bytes = 0;
    for (std::size_t at = 0; at < candidates.size() && (bytes < 8192 || likely.size() < 4); ++at) {
        const std::string_view line = trimmed(candidates[at]);
        const auto is_twin = [&](std::size_t other) {
            return other < candidates.size() && trimmed(candidates[other]).size() == line.size() &&
                   !has_any(line, " ,;\t");
        };
        const auto is_alike = [&](std::size_t other) {
            return is_twin(other) && has_word(candidates[other]) &&
                   has_small_letter(candidates[other]) == has_small_letter(line);
        };
        if (has_word(unwrapped(line)) && !(is_twin(at - 1) && is_twin(at + 1)) && !is_alike(at - 1) &&
            !is_alike(at + 1))
            continue;
        if (likely.empty() && size_in(line) && at + 1 < candidates.size() && !is_twin(at + 1)) continue;
        likely.push_back(candidates[at]);
        bytes += line.size();
    }
    return likely.empty() ? sample_of(candidates) : likely;
}

}  // namespace

bool is_rule(std::string_view line) {
    line = trimmed(line);
    if (line.starts_with('|'))
        return (line.find("--") < line.size() || line.find(":-") < line.size()) &&
               line.find_first_not_of("|-: ") >= line.size();
    return is_among(line.substr(0, 1), "=-_*`'\"") && line.find_first_not_of(line[0]) >= line.size();
}

std::string_view RowJudge::bare(std::string_view line) const { return is_wrapped_ ? unwrapped(line) : line; }

RowJudge::RowJudge(const Source& source, const Pieces& lines) : source_(source), options_(source.options) {
    Pieces sample = likely_rows(lines);
    is_wrapped_ = !sample.empty() && (unwrapped(sample[sample.size() / 2]) != sample[sample.size() / 2] ||
                                      sample[0].find(" & ") < sample[0].size());
    for (std::string_view& line : sample) line = bare(line);
    splitting_ = choose_splitting(sample, options_);
    if (splitting_.pitch > 1) splitting_ = has_any(sample[0], "[") ? Splitting{} : Splitting{Splitting::Kind::words};

    std::map<std::size_t, std::size_t> weight;
    for (const std::string_view line : sample) {
        const std::size_t width = squares_in(line).size();
        if ((weight[width] += width) > weight[width_]) width_ = width;
    }
    for (const std::string_view line : sample) learn(line, true);
    for (const std::string_view line : splitting_.is_packed() ? Pieces{} : sample_of(lines)) {
        if (std::ranges::count(sample, bare(line)) == 0) learn(bare(line), false);
    }
}

bool RowJudge::is_row(std::string_view line) const {
    if (is_never_a_row(line)) return false;
    PieceKinds tally{squares_in(bare(line)), has_word(bare(line))};
    for (const std::string_view square : tally.squares) {
        if (trimmed(square).empty() || (splitting_.is_packed() && is_among(square, ",;"))) continue;
        (knows(square) ? tally.known : parse_real(square) ? tally.numbers : tally.foreign).push_back(square);
    }
    return splitting_.is_packed() ? is_packed_row(line, tally) : is_row_of_cells(tally);
}

bool RowJudge::is_size(std::string_view line, std::ptrdiff_t rows_below) const {
    const std::optional<Square> size = size_in(trimmed(line));
    const Pieces squares = squares_in(line);
    if (!size || squares.size() != width_) return size.has_value();
    if (splitting_.is_packed()) return trimmed(line).find_first_of(" ,x") < line.size() && !alphabet_.contains(" ");
    const auto spans = [&](std::size_t across,
                           std::ptrdiff_t down) {  // Rows of empty cells may follow the last that was counted.
        return across == width_ && (width_ > 2 ? down >= rows_below : down == rows_below);
    };
    const bool matches = spans(size->row, size->col) || spans(size->col, size->row);
    return matches && std::ranges::any_of(squares, [&](std::string_view cell) { return !alphabet_.contains(cell); });
}

Pieces RowJudge::squares_in(std::string_view line) const {
    return splitting_.split(splitting_.is_packed() ? trimmed(line) : line);
}

/// A word must occur twice, or it may be a title.
void RowJudge::learn(std::string_view line, bool is_likely) {
    const Pieces squares = squares_in(line);
    if (squares.size() != width_) return;
    for (const std::string_view square : squares) {
        const bool is_word = character_count(square) > 1 && !parse_real(square);
        if (is_word ? words_.insert(square).second : !is_likely) continue;
        const bool is_new = ++alphabet_[square] == 1;
        letters_ += is_new && !square.empty() && is_letter(square) && !is_marker(square) ? 1 : 0;
    }
}

bool RowJudge::knows(std::string_view square) const {
    return alphabet_.contains(square) || is_among(square, "#.~SG") || is_no_data(square) ||
           is_named(square, options_.wall) || is_named(square, options_.floor) || is_named_as_end(square, options_) ||
           cost_given(square, options_) || is_one_way(square, options_);
}

/// Whether the line is a whole row with a remark after it.
bool RowJudge::has_remark(const PieceKinds& tally) const {
    return width_ > 2 && tally.squares.size() > width_ && !tally.foreign.empty() &&
           tally.foreign[0].data() > tally.squares[width_ - 1].data() && !tally.known.empty() &&
           !trimmed(tally.squares[width_ - 1]).empty();
}

bool RowJudge::is_packed_row(std::string_view line, const PieceKinds& tally) const {
    const bool fits = tally.squares.size() == width_;
    const bool has_blank = std::ranges::count(tally.squares, " ") > 0;
    if (fits && (!tally.is_wordy || (is_lettered() && !has_blank))) return true;
    if (is_lettered() && has_blank && !alphabet_.contains(" ") && !has_remark(tally)) return fits;
    if (tally.foreign.empty() || has_remark(tally)) return !tally.known.empty();
    // Where a blank is the floor, a row may hold nothing but markers.
    if (!tally.is_wordy && tally.numbers.empty() && std::ranges::all_of(tally.foreign, is_marker)) return true;
    const bool may_be_short = alphabet_.contains(" ") && !tally.is_wordy;
    if (2 * tally.squares.size() <= width_ && !may_be_short) return false;
    const std::set<std::string_view> strangers(tally.foreign.begin(), tally.foreign.end());
    if (tally.known.size() >= tally.foreign.size()) return !tally.is_wordy || fits || strangers.size() <= 2;
    // A word as wide as the maze is a title only if it has none of the maze's symbols, nor letters like them.
    const bool is_small = std::ranges::all_of(tally.foreign, is_small_letter);
    const auto is_like_it = [&](const auto& entry) {
        const auto& [symbol, count] = entry;
        return count > 1 && is_letter(symbol) && (is_small_letter(symbol) ? is_small : !has_small_letter(line));
    };
    const bool has_symbols = !std::ranges::all_of(tally.known, is_number);
    if (fits && !has_blank && (has_symbols || std::ranges::any_of(alphabet_, is_like_it))) {
        std::string symbols;
        for (const std::string_view stranger : strangers) symbols += stranger;
        throw Error::question(source_.spot(line),
                              formatted("'{}' could be a row or a word", trimmed(line).substr(0, 40)),
                              formatted("add --floor={} if it is a row, or delete it", shell_word(symbols)));
    }
    return false;
}

bool RowJudge::is_row_of_cells(const PieceKinds& tally) const {
    const std::size_t known = tally.known.size() + tally.numbers.size();
    // Beside the marker itself, `Start` is rather part of a key.
    const auto is_end = [&](std::string_view cell) {
        const auto marks_the_same = [&](const auto& entry) {
            return is_among(entry.first, is_one_of(cell, marker_words.start) ? "Ss" : "GgEeFf");
        };
        return tally.squares.size() == width_ && is_marker(cell) && std::ranges::none_of(alphabet_, marks_the_same);
    };
    const std::size_t words =
        std::ranges::count_if(tally.foreign, [&](auto cell) { return character_count(cell) > 1 && !is_end(cell); });
    const std::size_t symbols = known + tally.foreign.size() - words;
    if (has_remark(tally)) return true;
    // The heading that NumPy writes.
    const auto is_name = [](std::string_view cell) { return !cell.empty() && is_letter(cell); };
    if (tally.squares.size() > 1 && tally.squares[0].starts_with("# ") && is_name(tally.squares[0].substr(2)) &&
        std::all_of(tally.squares.begin() + 1, tally.squares.end(), is_name))
        return false;
    if (tally.squares.size() != width_) {
        if (tally.is_wordy) return known + 2 >= width_ && known > 2 * tally.foreign.size();
        return known >= tally.foreign.size() || std::ranges::all_of(tally.foreign, is_marker);
    }
    if (splitting_.separator == ' ') return symbols > 2 * words;
    return words == 0 || symbols > words || (symbols > 0 && symbols + words == width_);
}

}  // namespace astar::maze
