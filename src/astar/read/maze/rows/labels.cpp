// Row and column numbers, as pandas, R, a spreadsheet or a lecture slide put them round a maze.

#include <algorithm>
#include <cmath>
#include <set>
#include <span>

#include "astar/read/maze/rows/block.hpp"
#include "astar/read/maze/symbols.hpp"
#include "astar/read/raster/cells.hpp"
#include "astar/read/syntax/table.hpp"
#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar::maze {
namespace {

constexpr std::string_view label_ends = " \t,;|:\"";

/// Whether these are 0, 1, 2 …, or the same from 1 or from A. A ruler may give only the last digit.
bool counts_up(std::span<const std::string_view> labels) {
    const std::string first = labels.size() < 2 ? "" : plain_spelling(labels[0]);
    if (!is_among(first, "01Aa")) return false;
    for (std::size_t at = 1; at < (is_letter(first) ? std::min<std::size_t>(labels.size(), 26) : labels.size()); ++at) {
        const std::string due =
            is_letter(first) ? std::string{static_cast<char>(first[0] + at)} : std::to_string(first[0] - '0' + at);
        if (plain_spelling(labels[at]) != due && labels[at] != due.substr(due.size() - 1)) return false;
    }
    return true;
}

/// Whether these are three or more numbers, evenly spaced.
bool is_axis(std::span<const std::string_view> labels) {
    std::vector<double> values;
    values.reserve(labels.size());
    for (const std::string_view label : labels) values.push_back(parse_real(label).value_or(NAN));
    const auto is_even = [&](double one, double next) {
        return std::abs(next - one - (values[1] - values[0])) < std::abs(values[1] - values[0]) / 100;
    };
    return values.size() > 2 && std::equal(values.begin(), values.end() - 1, values.begin() + 1, is_even);
}

/// The first number or word of `row`.
std::string_view label_of(std::string_view row) {
    row.remove_prefix(std::min(row.find_first_not_of(label_ends), row.size()));
    return without_bold(row.substr(0, row.find_first_of(label_ends)));
}

std::string_view after_label(std::string_view row) {
    row = {label_of(row).end(), row.end()};
    if (row.starts_with("**")) row.remove_prefix(2);
    if (row.starts_with('"')) row.remove_prefix(1);
    return row.substr(is_among(row.substr(0, 1), ",;\t:") ? 1 : 0);
}

std::string_view without_last_label(std::string_view row) {
    row = row.substr(0, row.find_last_not_of(label_ends) + 1);
    const std::size_t mark = row.find_last_of(has_any(row, ";") ? ";" : has_any(row, "\t") ? "\t" : ",| ");
    return row.substr(0, mark);
}

/// All the numbers and words of `row` or, if it is one run of symbols, each of those.
Pieces labels_in(std::string_view row) {
    Pieces labels;
    for (; !label_of(row).empty(); row = after_label(row)) labels.push_back(label_of(row));
    return labels.size() == 1 ? Splitting{}.split(labels[0]) : labels;
}

/// Whether the rows are numbered from the bottom, as a board's are.
bool counts_down(std::span<const std::string_view> rows) {
    Pieces side;
    for (auto row = rows.rbegin(); row != rows.rend(); ++row) {
        if (is_vacant(*row)) continue;
        side.push_back(label_of(*row));
        if (side.size() == 2 && !counts_up(side)) return false;
    }
    return side.size() > 2 && is_digit(side[0][0]) && counts_up(side);
}

/// Below numbered rows, a line of `a b c` or `0 1 2` that has no number of its own labels the columns. It goes on top,
/// unless it stands there too.
void lift_labels_from_below(Pieces& rows) {
    const auto last = std::find_if_not(rows.rbegin(), rows.rend(), is_vacant).base() - 1;
    if (last - rows.begin() < 2 || !is_among(last->substr(0, 1), label_ends) || !counts_up(labels_in(*last))) return;
    const std::string_view below = *last;
    const bool is_on_top_too = labels_in(rows[0]) == labels_in(below);
    const auto first = rows.begin() + (is_on_top_too ? 1 : 0);
    Pieces side;
    std::transform(first, last, std::back_inserter(side), label_of);
    if (!counts_up(side) && !counts_down({first, last})) return;
    rows.erase(last, rows.end());
    if (!is_on_top_too) rows.insert(rows.begin(), below);
}

enum class LineKind { squares, labels, doubtful };

/// Judges a first row or column alone, beside the `next` one and a sample of the `others`.
LineKind kind_of_line(const Pieces& line, const Pieces& next, const Pieces& others, bool is_packed) {
    const auto is_name = [&](std::string_view cell) {
        return is_small_letter(cell) && std::ranges::count(line, cell) == 1;
    };
    if (!is_packed && line.size() > 2 && std::ranges::all_of(line, is_name) && std::ranges::all_of(next, is_number)) {
        return LineKind::doubtful;
    }
    if (!counts_up(line) || line.size() < (line[0] == "0" ? 3U : 4U)) return LineKind::squares;
    const auto others_have = [&](std::string_view symbols) {
        return std::ranges::any_of(others,
                                   [&](std::string_view row) { return row.find_first_of(symbols) < row.size(); });
    };
    if (is_letter(line[0])) {
        return line[0] == "a" || others_have("CDHIJKLMN") ? LineKind::squares : LineKind::doubtful;
    }
    if (!others_have("0123456789"))
        return line[0] == "0" ? LineKind::labels : is_packed ? LineKind::squares : LineKind::doubtful;
    const auto is_not_one_more = [](std::string_view one, std::string_view other) {
        return parse_whole(other).value_or(-2) - 1 != parse_whole(one).value_or(-2);
    };
    const bool is_slope = std::ranges::adjacent_find(next, is_not_one_more) == next.end();
    if (is_packed || is_slope) return LineKind::squares;
    const bool has_points =
        std::ranges::all_of(next, [](std::string_view cell) { return cell.find('.') < cell.size(); });
    // In a 0/1 matrix, 2 and 3 may still be markers.
    const bool is_foreign = has_points || (line.size() > 4 && !others_have("23456789"));
    return line[0] == "0" && is_foreign ? LineKind::labels : LineKind::doubtful;
}

/// The line above the block, if it has a name for each column, the first perhaps aside.
Pieces column_names(const Source& source, const RowBlock& block) {
    const std::string_view above = line_above(source, block.extent);
    Pieces names = block.splitting.split(above);
    const std::size_t width = block.splitting.split(*std::ranges::find_if_not(block.rows, is_vacant)).size();
    // R leaves the corner out, and puts each name in quotes or numbers it.
    const auto is_numbered = [](std::string_view name) {
        return name.size() > 1 && is_letter(name) && is_digit(name.back());
    };
    const bool lacks_corner =
        names.size() + 1 == width && (above.starts_with('"') || std::ranges::all_of(names, is_numbered));
    if (lacks_corner) names.insert(names.begin(), above.substr(0, 0));
    const bool is_whole = names.size() > 2 && (lacks_corner || block.splitting.kind == Splitting::Kind::fields) &&
                          std::count(names.begin() + 1, names.end(), "") == 0;
    return is_whole && names.size() == width ? names : Pieces{};
}

/// Where blanks are the floor and stand between the squares too, only the heading shows where the squares are.
bool split_as_heading_shows(std::string_view heading, RowBlock& block) {
    const Pieces names = labels_in(heading);
    if (names.size() < 3 || !is_plain_ascii(heading) || has_any(heading, ",;|")) return false;
    const auto first = static_cast<std::size_t>(names[0].end() - heading.begin()) - 1;
    const auto pitch = static_cast<std::size_t>(names[1].end() - names[0].end());
    Pieces rows;
    bool has_gaps = false;
    for (const std::string_view row : block.rows) {
        if (is_vacant(row)) continue;
        std::size_t symbols = 0;
        for (std::size_t at = label_of(row).end() - row.begin(); at < row.size(); ++at) {
            if (row[at] == ' ') continue;
            if (at < first || (at - first) % pitch != 0 || (at - first) / pitch >= names.size() ||
                !is_plain_ascii(row.substr(at, 1)) || row[at] == '.' || is_digit(row[at]))
                return false;
            ++symbols;
        }
        has_gaps |= symbols < names.size();
        rows.push_back(row.substr(std::min(first, row.size()), pitch * (names.size() - 1) + 1));
    }
    if (pitch < 2 || !has_gaps) return false;
    block.rows = std::move(rows);
    block.splitting = {Splitting::Kind::characters, ' ', pitch, 0};
    block.width = names.size();
    return true;
}

Labels labels_of(const Source& source, const RowBlock& block) {
    Pieces rows;
    for (auto row = block.rows.begin(); row != block.rows.end() && rows.size() < 32; ++row) {
        if (!is_vacant(*row)) rows.push_back(*row);
    }
    if (rows.size() < 2) return Labels::none;
    Pieces side;
    Pieces bodies;
    Pieces next_side;
    for (const std::string_view row : rows) {
        side.push_back(label_of(row));
        bodies.push_back(after_label(row));
        next_side.push_back(label_of(bodies.back()));
    }
    Pieces top = labels_in(rows[0]);
    const bool has_corner_name =
        top.size() > 2 && (has_word(top[0]) || is_one_of(top[0], R"(y\x x\y y/x x/y r\c r/c)"));
    if (has_corner_name) top.erase(top.begin(), top.begin() + (top[0] == "Unnamed" ? 2 : 1));
    const bool has_corner = has_corner_name || block.splitting.is_packed() || top.size() < labels_in(rows[1]).size() ||
                            label_of(rows[0]).begin() - rows[0].begin() > label_of(rows[1]).begin() - rows[1].begin();
    const bool is_side_numbered =
        rows.size() == 2 ? plain_spelling(side[1]) == "0"
                         : counts_up(std::span(side).subspan(1)) || counts_down(std::span(block.rows).subspan(1));
    const bool has_names =
        !block.splitting.is_packed() && rows.size() > 3 && top.size() > 1 && std::ranges::all_of(top, is_letter);
    if (has_corner && is_side_numbered && (counts_up(top) || has_names)) return Labels::both;
    const bool has_top_axis =
        has_corner ? is_axis(top) : !top.empty() && is_among(top[0], "xyXY") && is_axis(std::span(top).subspan(1));
    if (has_top_axis && !block.splitting.is_packed() && is_axis(std::span(side).subspan(1))) {
        throw Error::question(source.spot(top[0]), "the first row and column could be squares, or coordinates",
                              "add --labels both if they are coordinates\nor --labels none if they are squares");
    }
    const bool is_board = counts_down(block.rows);
    if (block.splitting.is_packed() && (counts_up(side) || is_board) && is_digit(side[0][0]) && !bodies[0].empty())
        return Labels::rows;
    const Pieces names = column_names(source, block);
    const auto is_name = [](std::string_view name) { return has_word(name) && !is_digit(name.back()); };
    if (!names.empty() && !source.options.from && 2 * std::ranges::count_if(names, is_name) > std::ssize(names)) {
        throw Error::question(source.spot(names[0]),
                              "this table names its columns, as a maze does not, and lists no edges that can be read",
                              "add --from grid if each cell below is a square\nor list each edge on a line of its own, "
                              "as from,to,weight");
    }
    const bool has_side =
        !rows[0].starts_with(block.splitting.separator) && std::set(side.begin(), side.end()).size() == side.size();
    if (has_side && !names.empty() && (names[0].empty() || names[0].starts_with("Unnamed"))) return Labels::rows;

    const LineKind heading =
        kind_of_line(top, labels_in(rows[1]), Pieces(rows.begin() + 1, rows.end()), block.splitting.is_packed());
    const bool has_digits = std::ranges::any_of(bodies, [](std::string_view row) { return has_any(row, "23456789"); });
    const LineKind index = is_board && !has_digits ? LineKind::doubtful : kind_of_line(side, next_side, bodies, false);
    if (heading == LineKind::doubtful || index == LineKind::doubtful) {
        const bool is_both = heading != LineKind::squares && index != LineKind::squares;
        const std::string_view flag = is_both ? "both" : heading == LineKind::doubtful ? "columns" : "rows";
        throw Error::question(
            source.spot(side[0]),
            formatted("these could be squares, or the labels of the {}", is_both ? "rows and columns" : flag),
            formatted("add --labels {} if they are a heading\nor --labels none if they are squares", flag));
    }
    return heading == LineKind::labels ? Labels::columns : index == LineKind::labels ? Labels::rows : Labels::none;
}

}  // namespace

void remove_labels(const Source& source, RowBlock& block) {
    Pieces& rows = block.rows;
    if (source.options.labels != Labels::none) lift_labels_from_below(rows);
    const Labels labels = source.options.labels ? *source.options.labels : labels_of(source, block);
    if (labels == Labels::none) return;
    const auto heading = std::find_if_not(rows.begin(), rows.end() - 1, is_vacant);
    // pandas numbers the rows again each time that it saves a table.
    const bool is_saved_twice = heading->find("Unnamed") == 1;
    const Pieces names = labels == Labels::rows ? Pieces{} : labels_in(*heading);
    const std::string_view top = *heading;
    if (labels != Labels::rows) rows.erase(rows.begin(), heading + 1);
    block.remarks.push_back(formatted("without the labels of the {}", labels == Labels::both   ? "rows and columns"
                                                                      : labels == Labels::rows ? "rows"
                                                                                               : "columns"));
    if (labels == Labels::both && split_as_heading_shows(top, block)) return;
    if (!names.empty() && is_one_of(names.back(), total_words)) {
        for (std::string_view& row : rows) row = without_last_label(row);
        block.remarks.emplace_back("without its column of totals");
    }
    if (labels == Labels::both && is_saved_twice) std::ranges::transform(rows, rows.begin(), after_label);
    if (rows.empty())
        throw Error(source.spot(block.extent), "there is no row below this heading", "leave out --labels");
    if (labels != Labels::columns) {
        // Blanks that line the rows up after labels of unequal length go with them.
        std::size_t widest = 0;
        for (const std::string_view row : rows) widest = std::max(widest, row.size() - after_label(row).size());
        for (std::string_view& row : rows) {
            const std::size_t label = row.size() - after_label(row).size();
            row.remove_prefix(row.find_first_not_of(' ', label) >= widest ? std::min(widest, row.size()) : label);
        }
    }
    block.splitting = choose_splitting(rows, source.options);
}

}  // namespace astar::maze
