#include "astar/read/maze/rows/block.hpp"

#include <algorithm>
#include <span>

#include "astar/read/maze/rows/row_judge.hpp"
#include "astar/read/maze/surroundings.hpp"
#include "astar/read/maze/symbols.hpp"
#include "astar/read/syntax/literal.hpp"
#include "astar/text/format.hpp"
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

/// A rule above or below the maze may be just as wide, but its stroke is none of the maze's symbols.
bool is_stray_rule(std::string_view line, std::span<const std::string_view> others, const ReadOptions& options) {
    const std::string_view stroke = trimmed(line).substr(0, 1);
    if (!is_rule(line) || !is_among(stroke, "=-_") || is_named(stroke, options.wall) || is_named(stroke, options.floor))
        return false;
    const auto has = [&](std::string_view symbols) {
        return std::ranges::any_of(others,
                                   [&](std::string_view row) { return !is_rule(row) && has_any(row, symbols); });
    };
    return !has(stroke) && !has("|") && has(".0") && !cost_given(stroke, options);
}

}  // namespace

Error second_maze(const Source& source, std::string_view where) {
    return {source.spot(where), "a second maze begins here, or an empty line cuts the maze in two",
            "keep one maze in a file, with nothing between its rows"};
}

RowBlock find_line_block(const Source& source) {
    Pieces lines = lines_of(source);
    part_long_quotes(lines);
    const std::optional<std::string_view> labelled = cut_row_labels(lines);
    const RowJudge judge(source, lines);
    const auto is_row = [&](std::string_view line) { return judge.is_row(line); };
    if (const auto rule = std::ranges::find_if(lines, is_rule);
        judge.splitting().kind == Splitting::Kind::bars && rule != lines.end()) {
        // Markdown makes a table have a heading, if only an empty one.
        if (rule != lines.begin() && (rule - 1)->find_first_not_of("| ") >= (rule - 1)->size()) *(rule - 1) = *rule;
        std::erase_if(lines, is_rule);
    }

    auto first = std::ranges::find_if(lines, is_row);
    const auto has_squares = [&](std::string_view line) {
        return line.find_first_not_of(" ()[]{},;") < line.size() && is_row(line);
    };
    if (std::none_of(first, lines.end(), has_squares) || (judge.is_prose() && has_word(*first))) {
        if (is_program(source.opening())) {
            throw Error(formatted("there is no maze in {}, nor a graph that is written out; code is not run",
                                  source.options.file_name),
                        "have the program print its maze, or its edges as from,to,weight");
        }
        throw Error("there is no maze in " + source.options.file_name,
                    "a maze is rows of # for a wall and . for floor, with S at the start and G at the goal");
    }
    auto end = std::find_if(lines.rbegin(), lines.rend(), is_row).base();
    const auto second = std::find_if(first + 1, end, is_row);
    const bool underlines = first != lines.begin() && is_rule(*first) && first->size() == (first - 1)->size();
    if (second != end && (underlines || judge.is_size(*first, end - second))) first = second;
    if (is_stray_rule(*first, {first, end}, source.options)) first = std::find_if(first + 1, end - 1, is_row);
    if (is_stray_rule(end[-1], {first, end}, source.options))
        end = std::find_if(std::reverse_iterator(end - 1), std::reverse_iterator(first + 1), is_row).base();
    for (auto line = first + 1; line < end; ++line) {
        if (line->size() == first->size() || !has_word(*line) || is_row(*line)) continue;
        const Pieces cells =
            judge.splitting().kind == Splitting::Kind::fields ? judge.splitting().split(*line) : Pieces{};
        if (cells.size() == judge.splitting().split(*first).size() && std::ranges::count(cells, "") == 0) continue;
        throw Error(source.spot(trimmed(*line)), "this line has words in it, but lies between rows of the maze",
                    "delete the words, and if they part two mazes, keep only one in the file");
    }

    RowBlock block{.extent = spanning(*first, *(end - 1))};
    if (labelled) {
        block.extent = {std::min(labelled->begin(), first->begin()), std::max(labelled->end(), end[-1].end())};
        block.remarks.emplace_back("without the labels of the rows");
    }
    const auto is_blanks = [](std::string_view line) { return !line.empty() && is_vacant(line); };
    const auto is_words = [](std::string_view line) {
        return !is_vacant(line) && !is_result_line(line) && !line.starts_with("```");
    };
    // Between commas an empty row shows, so a line with nothing on it is no row and ends none.
    const bool has_commas = judge.splitting().separator == ',' || judge.splitting().separator == ';';
    const auto touches = [&](std::string_view line) {
        return has_commas ? is_vacant(line) : is_blanks(line) && !has_any(line, ";");
    };
    const auto top = std::find_if_not(std::reverse_iterator(first), lines.rend(), touches).base();
    const auto bottom = std::find_if_not(end, lines.end(), touches);
    block.is_set_off = (top != first && top != lines.begin() && is_blanks(*top) && is_words(*(top - 1))) ||
                       (bottom != end && bottom != lines.end() && is_blanks(*(bottom - 1)) && is_words(*bottom));
    for (auto line = top; line != bottom; ++line) {
        if (!has_commas || (line >= first && line < end) || !trimmed(*line).empty())
            block.rows.push_back(judge.bare(*line));
    }
    block.splitting = choose_splitting(block.rows, source.options);
    return block;
}

}  // namespace astar::maze
