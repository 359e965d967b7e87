#include "astar/read/maze/block.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "astar/read/maze/surroundings.hpp"
#include "astar/read/maze/symbols.hpp"
#include "astar/read/raster/cells.hpp"
#include "astar/read/syntax/literal.hpp"
#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar::maze {
namespace {

Pieces lines_of(const Source& source) {
    // Each empty line may be a row of floor, but so many are not worth their memory.
    constexpr std::size_t most_empty = std::size_t{1} << 16;
    Pieces lines;
    std::size_t empty = 0;
    for (std::string_view rest = source.text(); !rest.empty();) {
        std::string_view line = take_line(rest);
        while (line.ends_with('\r')) line.remove_suffix(1);
        if (!line.empty() && empty > most_empty && !lines.empty()) throw second_maze(source, line);
        empty = line.empty() ? empty + 1 : 0;
        if (!line.empty() || (!lines.empty() && empty <= most_empty)) lines.push_back(line);
    }
    return lines;
}

/// The quotes of a multi-line string may share a line with its first row and its last.
void part_long_quotes(Pieces& lines) {
    for (const std::string_view quote : {R"(""")", "'''", "`"}) {
        const auto has_quote = [&](std::string_view line) { return line.substr(0, 4096).find(quote) < line.size(); };
        const auto is_opening = [&](std::string_view line) {
            return has_quote(line) && trimmed(line.substr(0, line.find(quote))).ends_with('=');
        };
        const auto head = lines.begin() + std::min<std::ptrdiff_t>(std::ssize(lines), 64);
        const auto opening = std::find_if(lines.begin(), head, is_opening);
        const auto closing = opening == head ? lines.end() : std::find_if(opening + 1, lines.end(), has_quote);
        if (closing == lines.end()) continue;
        opening->remove_prefix(opening->find(quote) + quote.size());
        *closing = closing->substr(0, closing->find(quote));
    }
}

/// Without the quotes or brackets round all of it, and the comma or the plus after them.
std::string_view unwrapped(std::string_view line) {
    std::string_view bare = trimmed(line);
    if (!is_among(bare.substr(0, 1), "\"'[{(")) return line;
    bare = bare.substr(0, bare.find_last_not_of(",;+ ") + 1);
    const Literal row = as_literal(bare);
    if (row.kind == Literal::Kind::word) return line;
    return row.text.substr(0, row.text.size() - (row.text.ends_with("\\n") ? 2 : 0));
}

bool is_never_a_row(std::string_view line) {
    const std::size_t first = std::min(line.find_first_not_of(" \t,;\""), line.size());
    const std::string_view label = line.substr(first, line.find_first_of(" \t,;:\"", first) - first);
    return is_vacant(line) || is_result_line(trimmed(line)) || label.starts_with("```") ||
           is_one_of(label, "total totals sum");
}

/// `=====` under a title, or `|---|---|` under the first row of a Markdown table.
bool is_rule(std::string_view line) {
    line = trimmed(line);
    if (line.starts_with('|')) return line.find("--") < line.size() && line.find_first_not_of("|-: ") >= line.size();
    return is_among(line.substr(0, 1), "=-_*`'\"") && line.find_first_not_of(line[0]) >= line.size();
}

/// The first lines that are plainly rows: without words, or as long as the line before and without blanks.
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
                   line.find_first_of(" ,;\t") >= line.size();
        };
        if (has_word(line) && !(is_twin(at - 1) && is_twin(at + 1))) continue;
        if (likely.empty() && size_in(line) && at + 1 < candidates.size() && !is_twin(at + 1)) continue;
        likely.push_back(candidates[at]);
        bytes += line.size();
    }
    return likely.empty() ? sample_of(candidates) : likely;
}

/// Knows what the rows of one file are like, from its commonest kind of line. In doubt a line is a row, since a faulty
/// row is reported and a skipped one is lost.
class RowJudge {
public:
    RowJudge(const Source& source, const Pieces& lines) : source_(source), options_(source.options) {
        Pieces sample = likely_rows(lines);
        is_wrapped_ = !sample.empty() && unwrapped(sample[sample.size() / 2]) != sample[sample.size() / 2];
        for (std::string_view& line : sample) line = bare(line);
        splitting_ = choose_splitting(sample, options_);
        if (splitting_.pitch > 1) splitting_ = {Splitting::Kind::words};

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

    std::string_view bare(std::string_view line) const { return is_wrapped_ ? unwrapped(line) : line; }
    bool has_bars() const { return splitting_.kind == Splitting::Kind::bars; }
    /// Lines of words that only happen to be alike.
    bool is_prose() const { return is_lettered() && alphabet_.contains(" "); }

    bool is_row(std::string_view line) const {
        if (is_never_a_row(line)) return false;
        Tally tally{squares_in(bare(line)), has_word(line)};
        for (const std::string_view square : tally.squares) {
            if (trimmed(square).empty() || (splitting_.is_packed() && is_among(square, ",;"))) continue;
            (knows(square) ? tally.known : parse_real(square) ? tally.numbers : tally.foreign).push_back(square);
        }
        return splitting_.is_packed() ? is_packed_row(line, tally) : is_row_of_cells(tally);
    }

    /// A size has another shape than the rows, or else matches them and has a number that they lack.
    bool is_size(std::string_view line, std::ptrdiff_t rows_below) const {
        const std::optional<Square> size = size_in(trimmed(line));
        const Pieces squares = squares_in(line);
        if (!size || squares.size() != width_) return size.has_value();
        if (splitting_.is_packed()) return trimmed(line).find_first_of(" ,x") < line.size() && !alphabet_.contains(" ");
        const bool matches = size->row == rows_below || size->col == rows_below;
        return matches &&
               std::ranges::any_of(squares, [&](std::string_view cell) { return !alphabet_.contains(cell); });
    }

private:
    struct Tally {
        Pieces squares;
        bool is_wordy = false;
        Pieces known;
        Pieces numbers;
        Pieces foreign;
    };

    Pieces squares_in(std::string_view line) const {
        return splitting_.split(splitting_.is_packed() ? trimmed(line) : line);
    }
    bool is_lettered() const { return letters_ > 5 && splitting_.is_packed(); }

    /// A word must occur twice, or it may be a title.
    void learn(std::string_view line, bool is_likely) {
        const Pieces squares = squares_in(line);
        if (squares.size() != width_) return;
        for (const std::string_view square : squares) {
            const bool is_word = character_count(square) > 1 && !parse_real(square);
            if (is_word ? words_.insert(square).second : !is_likely) continue;
            const bool is_new = ++alphabet_[square] == 1;
            letters_ += is_new && !square.empty() && is_letter(square) && !is_marker(square) ? 1 : 0;
        }
    }

    bool knows(std::string_view square) const {
        return alphabet_.contains(square) || is_among(square, "#.~SG") || is_no_data(square) ||
               is_named(square, options_.wall) || is_named(square, options_.floor) ||
               is_named_as_end(square, options_) || cost_given(square, options_) || is_one_way(square, options_);
    }

    /// Whether the line is a whole row with a remark after it.
    bool has_remark(const Tally& tally) const {
        return width_ > 2 && tally.squares.size() > width_ && !tally.foreign.empty() &&
               tally.foreign[0].data() > tally.squares[width_ - 1].data() && !tally.known.empty() &&
               !trimmed(tally.squares[width_ - 1]).empty();
    }

    bool is_packed_row(std::string_view line, const Tally& tally) const {
        const bool fits = tally.squares.size() == width_;
        const bool has_blank = std::ranges::count(tally.squares, " ") > 0;
        if (fits && (!tally.is_wordy || (is_lettered() && !has_blank))) return true;
        if (tally.foreign.empty() || has_remark(tally)) return !tally.known.empty();
        // Where a blank is the floor, a row may hold nothing but markers.
        if (!tally.is_wordy && tally.numbers.empty() && std::ranges::all_of(tally.foreign, is_marker)) return true;
        const bool may_be_short = alphabet_.contains(" ") && !tally.is_wordy;
        if (2 * tally.squares.size() <= width_ && !may_be_short) return false;
        const std::set<std::string_view> strangers(tally.foreign.begin(), tally.foreign.end());
        if (tally.known.size() >= tally.foreign.size()) return !tally.is_wordy || fits || strangers.size() <= 2;
        const auto is_terrain = [&](std::string_view square) {
            return is_letter(square) && alphabet_.contains(square) && alphabet_.at(square) > 1;
        };
        if (fits && !has_blank && std::ranges::any_of(tally.known, is_terrain)) {
            std::string symbols;
            for (const std::string_view stranger : strangers) symbols += stranger;
            throw Error::question(source_.spot(line),
                                  formatted("'{}' could be a row or a word", trimmed(line).substr(0, 40)),
                                  formatted("add --floor={} if it is a row, or delete it", shell_word(symbols)));
        }
        return false;
    }

    bool is_row_of_cells(const Tally& tally) const {
        const std::size_t known = tally.known.size() + tally.numbers.size();
        const std::size_t words =
            std::ranges::count_if(tally.foreign, [](auto cell) { return character_count(cell) > 1; });
        const std::size_t symbols = known + tally.foreign.size() - words;
        if (has_remark(tally)) return true;
        if (tally.squares.size() != width_) {
            if (tally.is_wordy) return known + 2 >= width_ && known > 2 * tally.foreign.size();
            return known >= tally.foreign.size() || std::ranges::all_of(tally.foreign, is_marker);
        }
        if (splitting_.separator == ' ') return symbols > 2 * words;
        return words == 0 || symbols > words || (symbols > 0 && symbols + words == width_);
    }

    const Source& source_;
    const ReadOptions& options_;
    Splitting splitting_;
    /// Each row is in quotes or brackets of its own.
    bool is_wrapped_ = false;
    std::size_t width_ = 0;
    /// With their counts in the sample.
    std::map<std::string_view, std::size_t> alphabet_;
    std::set<std::string_view> words_;
    /// Of the alphabet, markers aside.
    std::size_t letters_ = 0;
};

}  // namespace

Error second_maze(const Source& source, std::string_view where) {
    return {source.spot(where), "a second maze begins here, or an empty line cuts the maze in two",
            "keep one maze in a file, with nothing between its rows"};
}

RowBlock find_line_block(const Source& source) {
    Pieces lines = lines_of(source);
    part_long_quotes(lines);
    const RowJudge judge(source, lines);
    const auto is_row = [&](std::string_view line) { return judge.is_row(line); };
    if (const auto rule = std::ranges::find_if(lines, is_rule); judge.has_bars() && rule != lines.end()) {
        // Markdown makes a table have a heading, if only an empty one.
        if (rule != lines.begin() && (rule - 1)->find_first_not_of("| ") >= (rule - 1)->size()) *(rule - 1) = *rule;
        std::erase_if(lines, is_rule);
    }

    auto first = std::ranges::find_if(lines, is_row);
    if (first == lines.end() || (judge.is_prose() && has_word(*first))) {
        throw Error("there is no maze in " + source.options.file_name,
                    "a maze is rows of # for a wall and . for floor, with S at the start and G at the goal");
    }
    auto end = std::find_if(lines.rbegin(), lines.rend(), is_row).base();
    const auto second = std::find_if(first + 1, end, is_row);
    const bool underlines = first != lines.begin() && is_rule(*first) && first->size() == (first - 1)->size();
    if (second != end && (underlines || judge.is_size(*first, end - second))) first = second;
    for (auto line = first + 1; line < end; ++line) {
        if (line->size() == first->size() || !has_word(*line) || is_row(*line)) continue;
        throw Error(source.spot(trimmed(*line)), "this line has words in it, but lies between rows of the maze",
                    "delete the words, and if they part two mazes, keep only one in the file");
    }

    RowBlock block{.extent = spanning(*first, *(end - 1))};
    const auto is_blanks = [](std::string_view line) { return !line.empty() && is_vacant(line); };
    while (first != lines.begin() && is_blanks(*(first - 1))) --first;
    end = std::find_if_not(end, lines.end(), is_blanks);
    block.is_set_off = (first != lines.begin() && is_blanks(*first) && !(first - 1)->empty()) ||
                       (end != lines.end() && is_blanks(*(end - 1)) && !end->empty() && !is_result_line(*end));
    for (; first != end; ++first) block.rows.push_back(judge.bare(*first));
    block.splitting = choose_splitting(block.rows, source.options);
    return block;
}

}  // namespace astar::maze
