#include "astar/read/graph/estimates.hpp"

#include <algorithm>

#include "astar/read/graph/formats/arrows.hpp"
#include "astar/read/graph/statements.hpp"
#include "astar/read/graph/table/headings.hpp"
#include "astar/read/graph/table/rows.hpp"
#include "astar/text/decode.hpp"
#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"

namespace astar::graph {
namespace {

using Estimates = std::vector<NameAndNumber>;

constexpr const char* list_fix = "write a name and a number on each line, such as: Arad, 366";

/// The one dictionary of numbers in a program or a JSON file, or the one among several that is called `h`.
Estimates dictionary_of_estimates(const Source& source) {
    std::vector<std::pair<std::string, Literal>> found;
    std::string_view rest = source.text();
    while (const std::optional<FoundLiteral> literal = take_literal(rest)) {
        if (literal->value.written().starts_with('(')) continue;
        if (literal->value.written().starts_with('{')) refuse_if_broken(*literal, source);
        found.emplace_back(literal->name, literal->value);
        for (const Literal& member : literal->value.items()) {
            if (member.has_key() && names_estimates(member.key().text)) found.emplace_back("h", member);
        }
    }
    std::erase_if(found, [](const auto& one) { return estimates_in(one.second).empty(); });
    const auto is_unnamed = [](const auto& one) { return !names_estimates(one.first); };
    if (!std::ranges::all_of(found, is_unnamed)) std::erase_if(found, is_unnamed);
    if (found.size() < 2) return found.empty() ? Estimates{} : estimates_in(found.front().second);
    throw Error(source.spot(found[1].second.text), "a second set of estimates begins here", "keep one in the file");
}

/// A list of names and numbers, or a table with a column of each.
class EstimateList {
public:
    EstimateList(const Source& source, const Graph& graph) : source_(source), graph_(graph) {
        std::size_t most = 0;
        for (const char separator : {'\t', ';', ',', '|', ' '}) {
            const RowReader reader(source.opening(), separator);
            const std::vector<TableRow> rows = reader.sample(source.opening());
            const auto is_entry = [&](const TableRow& row) {
                return std::ranges::any_of(row.cells, [&](Field cell) { return is_vertex(cell); }) &&
                       row.cells.size() > 1;
            };
            const auto entries = static_cast<std::size_t>(std::ranges::count_if(rows, is_entry));
            if (entries <= most) continue;
            most = entries;
            reader_ = reader;
            const auto first =
                std::ranges::find_if(rows, [&](const TableRow& row) { return is_entry(row) && has_amount(row); });
            sample_.assign(first, rows.end());
            header_ = first != rows.begin() && first != rows.end() && first[-1].cells.size() >= first->cells.size()
                          ? first[-1].cells
                          : std::vector<Field>{};
        }
        // Between blanks, a name may be several words.
        if (!sample_.empty() &&
            (reader_.separator() != ' ' || (header_.size() > 2 && header_.size() == sample_[0].cells.size() &&
                                            names_estimates(header_.back().text)))) {
            choose_columns();
        }
    }

    Estimates read(std::vector<std::string>& notes) const {
        Statements statements;
        Estimates& estimates = statements.estimates;
        std::vector<std::string_view> skipped;
        bool has_ended = false;
        std::string_view rest = source_.text();
        for (TableRow row; reader_.take(rest, row);) {
            if (is_remark(row) && !is_vertex(row.cells.front())) continue;
            const NameAndNumber entry = entry_in(row);
            const bool is_known = is_vertex(entry.name);
            const bool is_title =
                estimates.empty() && !is_known && row.cells.size() != 2 && has_any(entry.name.text, " ");
            const bool is_header =
                !is_known && !header_.empty() && row.cells.front().text.data() == header_.front().text.data();
            if (!entry.number.empty() && !entry.name.text.empty() && !is_title && !is_header) {
                if (has_ended) refuse(skipped.back());
                estimates.push_back(entry);
            } else if (!is_header && (is_known || (is_vertex(row.cells.front()) &&
                                                   (row.cells.size() < 3 || is_amount(row.cells[1].text))))) {
                refuse(row.text);
            } else if (!has_ended && (skipped.empty() || !estimates.empty())) {
                skipped.push_back(row.text);
                has_ended = !estimates.empty();
            }
        }
        for (const std::string_view line : skipped) {
            notes.push_back(
                formatted("skipped the text from line {} of {}", source_.spot(line).line, source_.options.file_name));
        }
        return estimates;
    }

private:
    bool is_vertex(Field name) const { return graph_.find(name_in(name)).has_value(); }

    [[noreturn]] void refuse(std::string_view line) const {
        throw Error(source_.spot(line), "this line has no estimate", list_fix);
    }

    void choose_columns() {
        std::vector<std::size_t> numeric;
        std::ptrdiff_t most = 0;
        const std::size_t width = std::max(header_.size(), sample_.front().cells.size());
        for (std::size_t column = 0; column < width; ++column) {
            const std::string_view heading = column < header_.size() ? header_[column].text : "?";
            const auto names =
                std::ranges::count_if(sample_, [&](const TableRow& row) { return is_vertex(cell_of(row, column)); });
            const bool is_index = width > 2 && heading_kind(heading) == HeadingKind::id && is_serial(sample_, column);
            // The numbers of the rows may be the names too, but a column that is no index is likelier.
            if (const auto score = names_estimates(heading) ? 0 : 2 * names - (is_index ? 1 : 0); score > most) {
                most = score;
                name_ = column;
            }
            const bool is_coordinate = is_one_of(heading, "x y z lat lon lng latitude longitude");
            if (!is_index && !is_coordinate && holds_amounts(sample_, column)) numeric.push_back(column);
        }
        std::erase(numeric, name_);
        const auto is_other = [&](std::size_t column) {
            return column >= header_.size() || !names_estimates(header_[column].text);
        };
        if (!std::ranges::all_of(numeric, is_other)) std::erase_if(numeric, is_other);
        if (numeric.size() > 1 && numeric.front() < name_ && is_serial(sample_, numeric.front()))
            numeric.erase(numeric.begin());
        if (numeric.size() > 1) {
            throw Error(source_.spot(cell_of(sample_.front(), numeric[1]).text),
                        "more than one column could hold the estimates",
                        "name the columns in a first line, and call only that one h");
        }
        if (numeric.empty() && name_ + 1 < header_.size() && holds_amounts(sample_, name_ + 1)) {
            throw Error(source_.spot(header_[name_ + 1].text), "no column of this table holds estimates",
                        "add a column h, such as each vertex's distance from the goal");
        }
        value_ = numeric.empty() ? name_ + 1 : numeric.front();
        width_ = width;
    }

    NameAndNumber entry_in(const TableRow& row) const {
        if (width_ > 0 && row.cells.size() > 1) {
            const std::string_view number = without_comment(cell_of(row, value_).text);
            const bool is_number = begins_as_number(number) || is_infinite(number);
            if (is_number && row.cells.size() > width_ && number == cell_of(row, value_).text) {
                throw Error(source_.spot(row.cells[width_].text), "this line has more fields than the first", list_fix);
            }
            return {cell_of(row, name_), is_number ? number : number.substr(0, 0)};
        }
        std::string_view line = without_comment(row.text);
        while (line.ends_with(',') || line.ends_with(';')) line.remove_suffix(1);
        if (const std::optional<EdgeArrow> arrow = find_arrow(line)) {
            const std::string_view number = trimmed({arrow->text.end(), line.end()});
            if (is_amount(number)) return {as_cell({line.begin(), arrow->text.begin()}), number};
        }
        // `S 5 (start)`
        const NameAndNumber before_remark = split_off_number(line.substr(0, line.ends_with(')') ? line.rfind('(') : 0));
        if (!before_remark.number.empty() && split_off_number(line).number.empty()) return before_remark;
        for (const char separator : {';', ','}) {
            const std::vector<Field> cells = split_cells(line, {separator, true});
            if (cells.size() == 2 && is_amount(cells[1].text) && !is_vertex(split_off_number(line).name))
                return {cells[0], cells[1].text};
        }
        return split_off_number(line);
    }

    const Source& source_;
    const Graph& graph_;
    RowReader reader_;
    std::vector<Field> header_;
    std::vector<TableRow> sample_;
    /// 0 unless it is a table.
    std::size_t width_ = 0;
    std::size_t name_ = 0;
    std::size_t value_ = 1;
};

/// A file that is one line of `S: 5, A: 3`, or a line of names above a line of numbers.
Estimates estimates_across(const Source& source, const Graph& graph) {
    std::vector<TableRow> rows = RowReader::fitting(source.opening()).sample(source.opening());
    if (rows.empty() || rows.size() > 2 || source.opening().size() < source.text().size()) return {};
    // A margin, and the headings `Node` and `h(n)`.
    while (rows.size() == 2 && rows[0].cells.size() > 2 && rows[1].cells.size() > 2 &&
           (rows[1].cells[0].text.empty() || names_estimates(rows[1].cells[0].text)) &&
           !graph.find(name_in(rows[0].cells[0]))) {
        for (TableRow& row : rows) row.cells.erase(row.cells.begin());
    }
    const std::vector<Field> cells =
        rows.size() == 1 ? split_cells(rows[0].text, {has_any(rows[0].text, ";") ? ';' : ','}) : rows[0].cells;
    Estimates estimates;
    for (const Field& cell : cells) {
        const NameAndNumber entry = rows.size() == 1 ? split_off_number(cell.text)
                                                     : NameAndNumber{cell, cell_of(rows[1], estimates.size()).text};
        const bool is_name = graph.find(name_in(entry.name)) && (rows.size() == 1 || !is_amount(cell.text));
        if (!is_name || !is_amount(entry.number)) return {};
        estimates.push_back(entry);
    }
    return estimates.size() > 1 && (rows.size() == 1 || rows[1].cells.size() == cells.size()) ? estimates : Estimates{};
}

/// The `h(S) = 10` lines of a file that has any. Only edges, other statements and prose may stand beside them.
Estimates stated_estimates(const Source& source, const Graph& graph) {
    Statements statements;
    Estimates listed;
    for (std::string_view rest = source.text(); !rest.empty();) {
        const std::string_view line = without_comment(take_line(rest));
        if (statements.take(has_any(line, "(") ? line : "", source)) continue;
        const NameAndNumber entry = split_off_number(line);
        if (!entry.number.empty() && !is_statement(line) && graph.find(name_in(entry.name))) listed.push_back(entry);
    }
    if (!statements.estimates.empty()) std::ranges::copy(listed, std::back_inserter(statements.estimates));
    return statements.estimates;
}

}  // namespace

bool names_estimates(std::string_view name) {
    return std::ranges::any_of(heading_words(name),
                               [](const std::string& word) {
                                   return word.starts_with("heur") || word.starts_with("estim") ||
                                          is_one_of(word, "h hn hs sld straight crow");
                               }) &&
           heading_kind(name) != HeadingKind::unsuited;
}

Estimates estimates_in(const Literal& dictionary) {
    Estimates estimates;
    bool has_number = false;
    for (const Literal& item : dictionary.items()) {
        std::vector<Literal> pair = item.has_key() ? std::vector{item.key(), item} : item.items();
        if (pair.size() != 2 || pair[1].is_list() || (pair[0].is_list() && !item.has_key())) return {};
        if (!item.has_key() && pair[0].has_key() && names_estimates(pair[0].key().text)) std::swap(pair[0], pair[1]);
        if (!item.has_key() &&
            (pair[1].has_key() ? !names_estimates(pair[1].key().text) : pair[0].kind != Literal::Kind::string))
            return {};
        has_number |= is_amount(pair[1].text) && (item.has_key() || pair[1].kind == Literal::Kind::word);
        estimates.push_back({field_of(pair[0]), pair[1].text});
    }
    return has_number ? estimates : Estimates{};
}

Graph with_estimates(const Graph& graph, std::span<const NameAndNumber> estimates, const Amounts& weights,
                     const Source& source, std::vector<std::string>& notes) {
    constexpr std::size_t most_warnings = 5;
    Amounts amounts(source, Amounts::Quantity::estimate);
    std::vector<Decimal> given;
    for (const NameAndNumber& estimate : estimates) given.push_back(amounts.read(estimate.number, given.size()));
    for (const auto& [index, value] : amounts.settle()) given[index] = value;
    amounts.check_same_unit(weights);

    std::vector<Decimal> values(graph.size());
    std::vector<bool> is_given(graph.size());
    std::size_t unknown = 0;
    for (std::size_t index = 0; index < given.size(); ++index) {
        const std::string name = name_in(estimates[index].name);
        const std::optional<Vertex> vertex = graph.find(name);
        if (vertex && is_given[*vertex] && values[*vertex] != given[index]) {
            throw Error(source.spot(estimates[index].number),
                        formatted("{} already has the estimate {}", name, values[*vertex].spell()), "keep one of them");
        }
        if (vertex) {
            values[*vertex] = given[index];
            is_given[*vertex] = true;
        } else if (++unknown <= most_warnings) {
            notes.push_back(formatted("warning: {}:{}: the estimate for '{}' names no vertex{}",
                                      source.options.file_name, source.spot(estimates[index].name.text).line,
                                      printable(name), did_you_mean(name, graph.names())));
        }
    }
    if (unknown > most_warnings) notes.push_back(formatted("warning: {} estimates in all name no vertex", unknown));
    return graph.with_estimates(std::move(values));
}

Graph with_listed_estimates(const Graph& graph, const Amounts& weights, const ReadOptions& options,
                            std::vector<std::string>& notes) {
    const ReadOptions list_options{.decimal_mark = options.decimal_mark, .file_name = options.estimates_name};
    const Source source{as_text(options.estimates.value_or(Bytes()), options.estimates_name), list_options};
    Estimates estimates = estimates_across(source, graph);
    if (estimates.empty() && has_any(source.text(), "(")) estimates = stated_estimates(source, graph);
    if (estimates.empty() && has_any(source.opening(), "{[")) estimates = dictionary_of_estimates(source);
    if (estimates.empty()) estimates = EstimateList(source, graph).read(notes);
    const auto is_known = [&](const NameAndNumber& estimate) { return graph.find(name_in(estimate.name)).has_value(); };
    if (std::ranges::any_of(estimates, is_known)) return with_estimates(graph, estimates, weights, source, notes);
    if (estimates.empty()) throw Error(formatted("{} holds no estimates", options.estimates_name), list_fix);
    const std::string first = name_in(estimates.front().name);
    throw Error(source.spot(estimates.front().name.text),
                formatted("neither '{}' nor any other name here is a vertex{}", printable(first),
                          did_you_mean(first, graph.names())),
                list_fix);
}

}  // namespace astar::graph
