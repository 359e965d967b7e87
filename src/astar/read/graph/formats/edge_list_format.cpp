// Lists of edges, one on a line, as spreadsheets, networkx and courses save them.

#include <algorithm>
#include <unordered_set>

#include "astar/read/graph/formats/edge_list_verdict.hpp"
#include "astar/read/graph/formats/program.hpp"
#include "astar/read/graph/table/columns.hpp"
#include "astar/read/graph/table/edge_counts.hpp"
#include "astar/read/graph/table/edge_layout.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace graph {
namespace {

class EdgeListReader {
public:
    explicit EdgeListReader(const Source& source)
        : source_(source), builder_(source), layout_(source.opening(), source.options), columns_(chosen_columns()) {}

    Reading read() {
        std::vector<TableRow> above;
        std::vector<TableRow> below;
        std::string_view rest = source_.text();
        for (TableRow row; take_data(rest, row);) {
            const bool is_above_header = row.text.data() < layout_.header.data() && !layout_.header.empty();
            if (rows_ == 0 && !size_line_ && layout_.header.empty() && (take_size_line(row, rest) || take_heading(row)))
                continue;
            if (is_above_header || !columns_.is_edge(row)) {
                if (builder_.take_statement(without_comment(row.text))) continue;
                const bool gives_units =
                    cell_of(row, columns_.from()).text.empty() && cell_of(row, columns_.to()).text.empty();
                if (rows_ == 0 && !layout_.header.empty() && !is_above_header && row.cells.size() > 1 &&
                    (!gives_units || has_amount(row)))
                    columns_.refuse(row);
                (rows_ == 0 ? above : below).push_back(row);
                continue;
            }
            if (!below.empty()) columns_.refuse(below.front());
            columns_.add(row, builder_);
            ++rows_;
        }
        if (rows_ == 0 && !above.empty()) columns_.refuse(above.back());
        check_edge_count(above, rows_, source_);
        take_estimates(below);
        skip(above, false);
        skip(below, true);
        builder_.require_direction("an edge list");
        return builder_.finish(source_.options.directed == false ? "an undirected edge list" : "a directed edge list",
                               columns_.summary());
    }

private:
    EdgeColumns chosen_columns() {
        refuse_names_with_blanks();
        if (!layout_.has_attributes) return {layout_.sample, source_};
        // Any line may bring a key that the others lack.
        EdgeSample sample;
        std::string_view rest = source_.text();
        for (TableRow row; layout_.reader.take(rest, row);) {
            const std::size_t known = attributes_.headings().size();
            if (is_remark(row) || !spread_attributes(row)) continue;
            if (sample.rows.size() < layout_.body.size() || attributes_.headings().size() > known)
                sample.rows.push_back(row);
        }
        sample.headings = attributes_.headings();
        sample.width = sample.headings.size();
        return {sample, source_, true};
    }

    /// Nothing tells where the first name of `New York Boston 215` ends.
    void refuse_names_with_blanks() const {
        const auto is_weighed = [](const TableRow& row) {
            return row.cells.size() > 2 && is_amount(row.cells.back().text) &&
                   std::none_of(row.cells.begin(), row.cells.end() - 1,
                                [](const Field& cell) { return is_amount(cell.text); });
        };
        const auto is_shorter = [&](const TableRow& row) {
            return row.cells.size() < layout_.sample.width && is_weighed(row);
        };
        const std::vector<TableRow>& rows = layout_.sample.rows;
        const auto is_too_long = [](const TableRow& row) {
            return row.cells.size() > 3 && row.cells.back().text.starts_with('{');
        };
        const bool are_uneven =
            std::ranges::any_of(layout_.body, is_too_long) ||
            (std::ranges::all_of(rows, is_weighed) && std::ranges::any_of(layout_.body, is_shorter));
        if (layout_.reader.separator() != ' ' || !layout_.header.empty() || rows.empty() ||
            source_.options.end_columns || !are_uneven)
            return;
        throw Error(source_.spot(rows[0].text), "can't tell where one name ends and the next begins",
                    "put a name that holds a blank in double quotes, or commas between the names");
    }

    bool spread_attributes(TableRow& row) {
        if (!ends_in_attributes(row)) return false;
        const Literal attributes = as_literal(row.cells.back().text);
        if (!attributes.is_list()) throw Error(source_.spot(attributes.text), "these attributes are not a dictionary");
        row.cells.pop_back();
        attributes_.put_all(row, attributes);
        return true;
    }

    /// The next row that is no comment and not the header.
    bool take_data(std::string_view& text, TableRow& row) {
        while (layout_.reader.take(text, row)) {
            if (row.text == layout_.header) continue;
            if (layout_.reader.separator() != ' ' && has_any(row.text, "#/")) cut_closing_comment(row);
            if (is_remark(row) && !is_marked_name(row)) continue;
            refuse_if_unclosed(row, source_);
            if (layout_.has_attributes && !spread_attributes(row) && row.cells.size() > 2) row.cells.resize(1);
            if (!columns_.weight() && has_any(row.text, ":=(") && builder_.take_statement(without_comment(row.text)))
                continue;
            return true;
        }
        return false;
    }

    /// Whether `name` is an end of an edge where it can't be taken for a comment, or is named by a flag.
    bool is_named_elsewhere(std::string_view name) {
        if (!sure_names_) {
            sure_names_.emplace(source_.options.goals.begin(), source_.options.goals.end());
            if (source_.options.start) sure_names_->insert(*source_.options.start);
            std::string_view rest = source_.text();
            for (TableRow row; layout_.reader.take(rest, row);) {
                for (const std::size_t end : {columns_.from(), columns_.to()}) {
                    const Field cell = cell_of(row, end);
                    const bool is_closing =
                        end + 1 == layout_.sample.width && cell.text.find(" #") != std::string_view::npos;
                    if (cell.quote != 0 || (end > 0 ? !is_closing : !is_remark(row))) sure_names_->insert(cell.text);
                }
            }
        }
        return sure_names_->contains(name);
    }

    /// `A,B,3 # steep` has a comment, but `S,Gate #1` has none.
    void cut_closing_comment(TableRow& row) {
        const std::size_t last = std::min(row.cells.size(), layout_.sample.width) - 1;
        Field& cell = row.cells[last];
        const std::string_view kept = without_comment(cell.text);
        if (cell.quote != 0 || kept.size() == cell.text.size() || last == 0) return;
        if (last == columns_.from() || last == columns_.to()) {
            const std::string_view comment = trimmed(cell.text.substr(kept.size())).substr(1);
            if (kept.empty() || is_named_elsewhere(cell.text) ||
                (begins_as_number(trimmed(comment)) && !is_amount(kept)))
                return;
            if (!comment.starts_with(' ') && !is_named_elsewhere(kept)) return;
        }
        cell.text = kept;
        row.cells.resize(last + 1);
    }

    /// Whether a row that begins as a comment does is an edge, such as `#2,C,1`.
    bool is_marked_name(const TableRow& row) {
        if (layout_.reader.separator() == ' ' || !columns_.is_edge(row)) return false;
        const std::string_view first = row.cells[0].text;
        if (columns_.from() != 0 && columns_.to() != 0) return !first.starts_with("# ") && first != "#";
        const std::string_view unmarked = first.substr(std::min(first.find_first_not_of("#%/"), first.size()));
        const std::string_view other = cell_of(row, columns_.from() + columns_.to()).text;
        if (is_named_elsewhere(first)) return true;
        if (unmarked.empty() || unmarked.front() == ' ' || is_named_elsewhere(unmarked) || is_amount(other))
            return false;
        if (is_digit(unmarked.front())) return true;
        if (!columns_.weight() && rows_ == 0) return false;
        throw Error(source_.spot(first), "this line could be an edge or a comment",
                    formatted("write \"{}\" in double quotes, or put a blank after the {}", first, first.front()));
    }

    bool take_size_line(const TableRow& row, std::string_view rest) {
        size_line_ = is_size_line(row, rest, layout_.reader, columns_, source_);
        if (size_line_) builder_.note(formatted("skipped the size on line {}", source_.spot(row.text).line));
        return size_line_;
    }

    /// Takes a first row that `--labels` calls a heading. pandas heads nameless columns `0,1,2`, which is also an edge.
    bool take_heading(const TableRow& row) {
        if (has_heading_ || !columns_.is_edge(row)) return false;
        if (source_.options.labels == Labels::columns) {
            builder_.note(formatted("skipped the heading on line {}", source_.spot(row.text).line));
            return has_heading_ = true;
        }
        const std::span<const TableRow> rows = layout_.sample.rows;
        if (row.text != "0,1,2" || rows.size() < 3 || source_.options.end_columns) return false;
        const auto repeats = [](const TableRow& other) { return other.text.starts_with("0,1,"); };
        const auto has_point = [](const TableRow& other) { return has_any(other.cells.back().text, "."); };
        if (std::ranges::none_of(rows.subspan(1), repeats) && !std::ranges::all_of(rows.subspan(1), has_point))
            return false;
        throw Error::question(source_.spot(row.text), "this line could be an edge, or number the columns",
                              "add --end-columns 1,2 if it is an edge\nor --labels columns if it is a heading");
    }

    /// Takes a list of vertices, each with a number, from below weighted edges.
    void take_estimates(std::vector<TableRow>& below) {
        const auto is_estimate = [&](const TableRow& row) {
            return row.cells.size() == 2 && is_amount(row.cells[1].text) && !is_amount(row.cells[0].text) &&
                   builder_.has_vertex(row.cells[0]);
        };
        if (std::ranges::count_if(below, is_estimate) < 2) return;
        builder_.note(formatted("read estimates from line {} on",
                                source_.spot(std::ranges::find_if(below, is_estimate)->text).line));
        for (const TableRow& row : below) {
            if (is_estimate(row)) builder_.statements().estimates.push_back({row.cells[0], row.cells[1].text});
        }
        std::erase_if(below, is_estimate);
    }

    bool begins_earlier_line(std::string_view line) const {
        const std::string_view before(source_.text().begin(), line.begin());
        return before.find(formatted("\n{}", line)) < before.size() ||
               before.find(formatted("{}{}", layout_.reader.separator(), line)) < before.size();
    }

    /// Passes over a title, a total or a closing remark, but not over an edge with a slip in it.
    void skip(std::span<const TableRow> rows, bool is_below) {
        for (const TableRow& row : rows) {
            const Field from = cell_of(row, columns_.from());
            const Field to = cell_of(row, columns_.to());
            const bool is_total = from.text.empty() ? to.text.empty() || !builder_.has_vertex(to)
                                                    : to.text.empty() && !builder_.has_vertex(from);
            const auto is_name = [&](const Field& cell) { return !is_amount(cell.text) && builder_.has_vertex(cell); };
            const bool lists_vertices =
                columns_.weight() && row.cells.size() > 3 && std::ranges::all_of(row.cells, is_name);
            if ((is_query(row, source_.options) && layout_.header.empty() && !ends_in_empty_cell(row)) ||
                lists_vertices || (is_below && size_line_) ||
                (is_below && is_total && rows_ > 1 && row.cells.size() > 1))
                continue;
            const bool is_cut = is_below && row.text.end() == source_.text().end() &&
                                (builder_.has_vertex(from) || (row.cells.size() == 1 && begins_earlier_line(row.text)));
            const bool is_split = layout_.reader.separator() != ' ' && row.cells.size() > 1;
            const bool names_an_end =
                is_split && (builder_.has_vertex(from) || (builder_.has_vertex(to) && !is_amount(to.text)));
            const bool rivals_the_edges =
                rows_ == 1 && layout_.header.empty() && row.cells.size() > 1 && is_amount(row.cells.back().text);
            if (is_cut || names_an_end || rivals_the_edges || builder_.could_be_data(row.text)) columns_.refuse(row);
        }
        if (!rows.empty()) builder_.note_skipped(rows.front().text);
    }

    const Source& source_;
    Builder builder_;
    EdgeLayout layout_;
    AttributeColumns attributes_;
    EdgeColumns columns_;
    std::size_t rows_ = 0;
    bool size_line_ = false;
    bool has_heading_ = false;
    std::optional<std::unordered_set<std::string_view>> sure_names_;
};

Reading read_edge_list(const Source& source) {
    if (holds_graph_literal(source)) return read_graph_literal(source);
    std::string_view rest = source.opening();
    const std::string_view banner = trimmed(take_line(rest));
    // Such a file has only half of its matrix.
    if (source.options.directed || !banner.starts_with("%%MatrixMarket") || !banner.ends_with(" symmetric"))
        return EdgeListReader(source).read();
    ReadOptions options = source.options;
    options.directed = false;
    const Source told{source.bytes, options};
    return EdgeListReader(told).read();
}

std::vector<std::string> offer_edge_list(const Source& source) {
    if (source.options.directed) return {"--from edges if each line is an edge"};
    return {"--from edges --undirected if each line is an edge that leads both ways",
            "--from edges --directed if each line is an edge that leads one way"};
}

}  // namespace
}  // namespace graph

const Format edge_list_format{"edges",        "an edge list", graph::recognise_edge_list, graph::read_edge_list,
                              MapKind::graph, false,          graph::offer_edge_list};

}  // namespace astar
