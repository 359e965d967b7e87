#include "astar/read/graph/table/columns.hpp"

#include <algorithm>

#include "astar/read/graph/estimates.hpp"
#include "astar/text/format.hpp"
#include "astar/text/normal_form.hpp"
#include "astar/text/unicode.hpp"

namespace astar::graph {
namespace {

using Columns = std::vector<std::size_t>;

constexpr std::size_t most_columns_listed = 24;

/// As a flag takes it: its heading, or its number from 1.
std::string column_name(const EdgeSample& sample, std::size_t column) {
    const bool has_own = !sample.headings.empty() && !sample.headings[column].empty() &&
                         std::ranges::count(sample.headings, sample.headings[column]) == 1 &&
                         is_printable(sample.headings[column]);
    return has_own ? sample.headings[column] : std::to_string(column + 1);
}

std::string column_names(const EdgeSample& sample, const Columns& columns) {
    std::vector<std::string> names;
    for (const std::size_t column : columns) {
        if (names.size() <= most_columns_listed)
            names.push_back(names.size() < most_columns_listed ? column_name(sample, column) : "…");
    }
    return joined(names, ", ");
}

/// `cost` for `reverse_cost`; nothing for a heading that names no way back.
std::vector<std::string> reversed_words(std::string_view heading) {
    std::vector<std::string> words = heading_words(heading);
    if (words.size() == 1 && is_one_of(words[0], "rcost reversecost")) return {"cost"};
    const auto is_back = [](const std::string& word) { return is_one_of(word, "reverse rev back backward return"); };
    return std::erase_if(words, is_back) > 0 ? words : std::vector<std::string>{};
}

/// The column that holds the way back of `column`.
std::optional<std::size_t> way_back_of(const EdgeSample& sample, std::size_t column) {
    if (sample.headings.empty()) return std::nullopt;
    const std::vector<std::string> words = heading_words(sample.headings[column]);
    for (std::size_t other = 0; other < std::min<std::size_t>(sample.width, 256) && !words.empty(); ++other) {
        if (reversed_words(sample.headings[other]) == words) return other;
    }
    return std::nullopt;
}

/// Such as `1h30` or `A$5`, which can't be read, and so must not be passed over.
bool may_hold_amounts(const EdgeSample& sample, std::size_t column) {
    const auto is_amount_like = [&](const TableRow& row) {
        return begins_as_number(cell_of(row, column).text) || has_any(cell_of(row, column).text, "$");
    };
    const auto is_filled = [&](const TableRow& row) { return !cell_of(row, column).text.empty(); };
    return 2 * std::ranges::count_if(sample.rows, is_amount_like) >= std::ranges::count_if(sample.rows, is_filled);
}

[[noreturn]] void ask_for_weight(const EdgeSample& sample, const Columns& numeric, const ReadOptions& options) {
    std::string offers;
    std::string unreadable;
    for (const std::size_t column : std::span(numeric).first(std::min(numeric.size(), most_columns_listed))) {
        const std::string name = column_name(sample, column);
        const auto is_readable = [&](const TableRow& row) {
            return split_amount(cell_of(row, column).text).has_value();
        };
        if (std::ranges::any_of(sample.rows, is_readable)) {
            offers += formatted("--weight-column {}\nor ", shell_word(name));
        } else {
            unreadable += formatted("\nor, if it is {}, write that column as plain numbers", name);
        }
    }
    throw Error::question(
        formatted("can't tell which column of {} is the weight: {}", options.file_name, column_names(sample, numeric)),
        formatted("add {}--unit-costs if each edge costs 1{}", offers, unreadable));
}

bool is_closed_way(std::string_view text) { return text.empty() || text.starts_with('-') || is_infinite(text); }

}  // namespace

EdgeColumns::EdgeColumns(const EdgeSample& sample, const Source& source, bool are_attributes)
    : source_(source), width_(sample.width), has_headings_(!sample.headings.empty()), ends_(choose_ends(sample)) {
    directions_ = DirectionColumn::find(sample);
    weight_ = choose_weight(sample);
    may_lack_weight_ = are_attributes && weight_ && sample.headings[*weight_] == "weight";
    find_way_back(sample);
    lists_neighbours_ = has_headings_ && !weight_ &&
                        is_one_of(sample.headings[to()], "neighbors neighbours adjacent successors children");
    summary_ = summarised(sample);
}

std::size_t EdgeColumns::named_column(const EdgeSample& sample, std::string_view name, std::string_view flag) const {
    const std::vector<std::string>& headings = sample.headings;
    auto found = std::ranges::find(headings, name);
    if (found == headings.end()) found = std::ranges::find(headings, folded(name), folded);
    if (found != headings.end()) return found - headings.begin();
    const std::int64_t number = parse_whole(name).value_or(0);
    if (number >= 1 && static_cast<std::size_t>(number) <= sample.width) return number - 1;
    throw Error(formatted("{}: {} has no column '{}'{}", flag, source_.options.file_name, printable(name),
                          did_you_mean(name, headings)),
                formatted("its columns are {}", column_names(sample, sample.filled_columns())));
}

ColumnPair EdgeColumns::choose_ends(const EdgeSample& sample) const {
    const ReadOptions& options = source_.options;
    if (options.end_columns) {
        const std::vector<Field> names = split_cells(*options.end_columns, {});
        if (names.size() != 2) throw Error("--end-columns takes two columns", "name them as in --end-columns from,to");
        const ColumnPair ends{named_column(sample, names[0].spelt(), "--end-columns"),
                              named_column(sample, names[1].spelt(), "--end-columns")};
        if (ends.first == ends.second) throw Error("--end-columns names one column twice");
        return ends;
    }
    std::vector<ColumnPair> pairs = sample.likely_ends();
    // Between `from_id` and `from_name`, the start tells.
    const auto lacks_start = [&](ColumnPair pair) {
        return std::ranges::none_of(sample.rows, [&](const TableRow& row) {
            return cell_of(row, pair.first).text == options.start || cell_of(row, pair.second).text == options.start;
        });
    };
    if (!named_ends(sample.headings).empty() && !std::ranges::all_of(pairs, lacks_start))
        std::erase_if(pairs, lacks_start);
    if (pairs.size() == 1) return pairs.front();
    if (sample.width < 2)
        throw Error(formatted("{} has no edges", options.file_name), "write two names on each line, as in: A,B,4");
    std::vector<std::string> offers;
    if (pairs.empty()) offers.emplace_back("--end-columns FROM,TO with two of those");
    for (const auto& [from, to] : std::span(pairs).first(std::min<std::size_t>(pairs.size(), 4))) {
        const bool has_comma = has_any(column_name(sample, from) + column_name(sample, to), ",");
        offers.push_back("--end-columns " +
                         (has_comma ? formatted("{},{}", from + 1, to + 1)
                                    : shell_word(column_name(sample, from) + "," + column_name(sample, to))));
    }
    if (!has_headings_) {
        offers.emplace_back("--from adjacency if each line is a vertex and its neighbours");
        offers.emplace_back("put a name that holds a blank or the separator in double quotes");
    }
    throw Error::question(formatted("can't tell which columns of {} are the ends of an edge: {}", options.file_name,
                                    column_names(sample, sample.filled_columns())),
                          "add " + joined(offers, "\nor "));
}

std::optional<std::size_t> EdgeColumns::choose_weight(const EdgeSample& sample) const {
    const ReadOptions& options = source_.options;
    if (options.weight_column) {
        const std::size_t column = named_column(sample, *options.weight_column, "--weight-column");
        if (column != from() && column != to()) return column;
        throw Error(formatted("--weight-column: {} is an end of each edge", column_name(sample, column)),
                    "name the ends with --end-columns");
    }
    Columns numeric = sample.filled_columns();
    Columns doubtful;
    const bool is_plain_triple = !has_headings_ && numeric.size() == 3 && !options.end_columns;
    std::erase_if(numeric, [&](std::size_t column) {
        const HeadingKind kind = sample.kind_of(column);
        const bool is_count = kind == HeadingKind::unknown && column < from() && is_serial(sample.rows, column);
        const bool is_way_back = (has_headings_ && !reversed_words(sample.headings[column]).empty()) ||
                                 (directions_ && column == directions_->column());
        const bool is_numeric = kind <= HeadingKind::measure || is_plain_triple || holds_amounts(sample.rows, column);
        if (column == from() || column == to() || kind == HeadingKind::id || is_count || is_way_back) return true;
        if (!is_numeric && kind == HeadingKind::unknown && may_hold_amounts(sample, column)) doubtful.push_back(column);
        return !is_numeric;
    });
    if (options.unit_costs || (numeric.empty() && doubtful.empty())) return std::nullopt;
    if (numeric.empty()) ask_for_weight(sample, doubtful, options);
    // A weight beats any other number, and a measure beats those that are not for adding up.
    const auto rank = [&](std::size_t column) {
        const bool is_estimate =
            has_headings_ && sample.kind_of(column) == HeadingKind::unknown && names_estimates(sample.headings[column]);
        const auto is_year = [&](const TableRow& row) {
            const std::int64_t year = parse_whole(cell_of(row, column).text).value_or(0);
            return year >= 1900 && year < 2100;
        };
        const bool has_years = has_headings_ && sample.kind_of(column) == HeadingKind::unknown &&
                               std::ranges::all_of(sample.rows, is_year);
        return is_estimate || has_years ? HeadingKind::unsuited : sample.kind_of(column);
    };
    std::ranges::stable_sort(numeric, {}, rank);
    const HeadingKind best = rank(numeric[0]);
    const HeadingKind next = numeric.size() > 1 ? rank(numeric[1]) : HeadingKind::id;
    const bool is_plain = best == HeadingKind::weight
                              ? next != best
                              : next > std::max(best, HeadingKind::unknown) && best != HeadingKind::unsuited;
    if (is_plain && (best <= HeadingKind::measure || !has_headings_ || doubtful.empty())) return numeric[0];
    if (best > HeadingKind::measure) numeric.insert(numeric.end(), doubtful.begin(), doubtful.end());
    ask_for_weight(sample, numeric, options);
}

void EdgeColumns::find_way_back(const EdgeSample& sample) {
    Columns columns = sample.filled_columns();
    if (weight_) columns.insert(columns.begin(), *weight_);
    for (const std::size_t column : std::span(columns).first(std::min<std::size_t>(columns.size(), 256))) {
        if (column != weight_ && sample.kind_of(column) != HeadingKind::weight) continue;
        back_ = way_back_of(sample, column);
        if (!back_) continue;
        there_ = column;
        return;
    }
}

std::string EdgeColumns::summarised(const EdgeSample& sample) const {
    Columns unused = sample.filled_columns();
    std::erase_if(unused, [&](std::size_t at) {
        return at == from() || at == to() || at == weight_ || at == there_ || at == back_ ||
               (directions_ && at == directions_->column());
    });
    if (!has_headings_ && unused.empty() && to() == from() + 1 && weight_.value_or(to() + 1) > to()) return "";
    std::string text = formatted("; ends: {}; weight: {}", column_names(sample, {from(), to()}),
                                 weight_ ? column_name(sample, *weight_) : "none");
    if (directions_) {
        text += source_.options.directed == false ? "; --undirected overrides the column " : "; directions: ";
        text += column_name(sample, directions_->column());
    }
    if (back_) text += formatted("; way back: {}", column_name(sample, *back_));
    return unused.empty() ? text : formatted("{}; not used: {}", text, column_names(sample, unused));
}

bool EdgeColumns::is_edge(const TableRow& row) const {
    if (lists_neighbours_) return row.cells.size() <= width_ && !cell_of(row, from()).text.empty();
    if (row.cells.size() > width_ || cell_of(row, from()).text.empty() || cell_of(row, to()).text.empty()) return false;
    // Where --unit-costs leaves the weights unread, a line of another width is still no edge.
    if (!weight_) return has_headings_ || row.cells.size() == width_;
    const std::string_view weight = cell_of(row, *weight_).text;
    if (weight.empty()) return may_lack_weight_ || (there_ == weight_ && !cell_of(row, back_.value_or(0)).text.empty());
    return begins_as_number(weight) || is_infinite(weight);
}

/// pandas and NumPy may save the vertex 2 as `2.0` or `2.000e+00`.
Vertex EdgeColumns::end_named(Field name, Builder& builder) const {
    const std::string_view text = name.text;
    const std::optional<std::string>& start = source_.options.start;
    const bool is_float =
        name.quote == 0 && (text.ends_with(".0") || (text.size() > 8 && text.substr(text.size() - 4, 2) == "e+"));
    const std::optional<Decimal> number =
        is_float && !(start && has_any(*start, ".")) ? Decimal::parse(text) : std::nullopt;
    return number && number->is_whole() && number->digits() >= 0 ? builder.numbered_vertex(number->digits())
                                                                 : builder.vertex(name);
}

void EdgeColumns::add(const TableRow& row, Builder& builder) const {
    if (!is_edge(row)) refuse(row);
    const Vertex first = end_named(row.cells[from()], builder);
    if (lists_neighbours_) {
        const std::string_view list = cell_of(row, to()).text;
        const std::size_t separator = list.find_first_of(",;|");
        for (const Field& item :
             split_cells(list, {separator == std::string_view::npos ? ',' : list[separator], true})) {
            const auto [name, weight] = split_off_number(item.text);
            if (!item.text.empty()) builder.add_edge(first, builder.vertex(name), weight, false);
        }
        return;
    }
    if (back_ || directions_) builder.take_directions_as_given();
    const Vertex second = end_named(row.cells[to()], builder);
    const std::string_view weight = weight_ ? cell_of(row, *weight_).text : "";
    if (!back_ || !there_) {
        const EdgeWay way = directions_ ? directions_->way_of(row, source_) : EdgeWay::there;
        if (way == EdgeWay::back) return builder.add_edge(second, first, weight, false);
        return builder.add_edge(first, second, weight, way == EdgeWay::both);
    }
    const std::string_view back = cell_of(row, *back_).text;
    if (!is_closed_way(cell_of(row, *there_).text)) builder.add_edge(first, second, weight, false);
    if (!is_closed_way(back)) builder.add_edge(second, first, there_ == weight_ ? back : weight, false);
}

void EdgeColumns::refuse(const TableRow& row) const {
    if (row.cells.size() > width_) {
        throw Error(source_.spot(row.cells[width_].text),
                    formatted("this line has {} fields, but an edge here has {}", row.cells.size(), width_),
                    has_headings_ ? "put a name or a number that holds the separator in double quotes"
                                  : "put a name that holds a blank or the separator in double quotes\n"
                                    "or add --from adjacency if each line is a vertex and its neighbours");
    }
    for (const std::size_t end : {from(), to()}) {
        if (!cell_of(row, end).text.empty()) continue;
        throw Error(source_.spot(cell_of(row, end).text), "an end of this edge is missing",
                    "split every line alike, or put # and a blank before a remark");
    }
    const std::string_view weight = cell_of(row, weight_.value_or(width_)).text;
    throw Error(source_.spot(weight),
                weight.empty() ? "a weight belongs here, as on the other lines"
                               : formatted("a weight belongs here, but '{}' is no number", printable(weight)),
                formatted("write a number, or put # and a blank before a remark{}",
                          has_headings_ && width_ > 3 ? "\nor pick another column with --weight-column" : ""));
}

}  // namespace astar::graph
