// Lists of edges, one on a line, as spreadsheets, networkx and courses save them.

#include <algorithm>
#include <set>

#include "astar/read/graph/builder.hpp"
#include "astar/read/graph/edge_table.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace graph {
namespace {

class EdgeListReader {
public:
    explicit EdgeListReader(const Source& source)
        : source_(source), builder_(source), table_(EdgeTable::of(opening_lines(source))) {}

    Reading read() {
        std::string_view rest = source_.text();
        if (!table_.header.empty()) rest = {table_.header.end(), rest.end()};
        std::vector<std::string_view> above;
        std::vector<std::string_view> below;
        while (!rest.empty()) {
            const std::string_view line = take_line(rest);
            table_.split(line, fields_);
            if (fields_.empty()) continue;
            const std::optional<std::string_view> weight = table_.weight_of(fields_);
            if ((!weight || weight->empty()) && builder_.take_statement(without_comment(line))) continue;
            if (builder_.edge_count() == 0 && is_size_line(rest)) {
                builder_.note_skipped(line);
                continue;
            }
            if (!weight) {
                (builder_.edge_count() == 0 ? above : below).push_back(line);
                continue;
            }
            if (!below.empty()) refuse(below.front());
            const Vertex from = builder_.vertex(fields_[table_.from]);
            builder_.add_edge(from, builder_.vertex(fields_[table_.to]), *weight, false);
        }
        if (builder_.edge_count() == 0 && !above.empty()) refuse(above.back());
        if (!table_.header.empty()) {
            if (!above.empty()) refuse(above.front());
            builder_.note(formatted("skipped the header on line {}", source_.spot(table_.header).line));
        }
        skip(above);
        skip(below);
        if (!source_.options.directed) {
            throw Error(formatted("{} is an edge list, which doesn't say whether its edges go both ways",
                                  source_.options.file_name),
                        "add --undirected if they do, or --directed if not (if it is a maze: --from grid)");
        }
        return builder_.finish(*source_.options.directed ? "a directed edge list" : "an undirected edge list");
    }

private:
    /// Whether `fields_` counts the vertices and the edges in `rest`: `5 7`, or Matrix Market's `5 5 7`.
    bool is_size_line(std::string_view rest) const {
        const std::optional<std::int64_t> vertices = parse_whole(fields_.front().text);
        const std::optional<std::int64_t> edges = parse_whole(fields_.back().text);
        if (fields_.size() < 2 || !vertices || !edges || *edges < 2 ||
            (fields_.size() == 3 && fields_[1].text != fields_[0].text))
            return false;
        std::int64_t rows = 0;
        for (std::vector<Field> fields; !rest.empty() && rows <= *edges;) {
            table_.split(take_line(rest), fields);
            if (!table_.weight_of(fields)) continue;
            ++rows;
            for (const std::size_t end : {table_.from, table_.to}) {
                if (parse_whole(fields[end].text) > vertices) return false;
            }
        }
        return rows == *edges;
    }

    [[noreturn]] void refuse(std::string_view line) {
        table_.split(line, fields_);
        const std::string_view end = trimmed(line).substr(trimmed(line).size());
        if (fields_.size() > table_.columns) {
            throw Error(source_.spot(fields_[table_.columns].text),
                        formatted("this line has {} fields, but an edge here has {}", fields_.size(), table_.columns),
                        "put a name that holds the separator in double quotes; to pick among more columns, name them "
                        "in a first line: from, to, weight");
        }
        if (fields_.size() <= std::max(table_.from, table_.to)) {
            throw Error(source_.spot(end), "this edge has only one end",
                        "split every line alike, or put # before a remark");
        }
        throw Error(source_.spot(fields_.size() > table_.weight ? fields_[table_.weight].text : end),
                    "a weight belongs here, as on the other lines", "write a number, or put # before a remark");
    }

    /// Passes over a title or a closing remark, but not over an edge with a slip in it.
    void skip(std::span<const std::string_view> lines) {
        for (const std::string_view line : lines) {
            table_.split(line, fields_);
            const auto is_vertex = [&](const Field& field) { return builder_.has_vertex(field); };
            if (fields_.size() < (trimmed(line).ends_with(table_.separator) ? 2 : 3)) continue;
            const bool has_number = std::ranges::any_of(fields_.back().text, is_digit);
            if (std::count_if(fields_.begin(), fields_.begin() + 2, is_vertex) >= (has_number ? 1 : 2)) refuse(line);
        }
        if (!lines.empty()) builder_.note_skipped(lines.front());
    }

    const Source& source_;
    Builder builder_;
    EdgeTable table_;
    std::vector<Field> fields_;
};

bool could_be_name(const Field& field) {
    return std::ranges::any_of(field.text, is_word_byte) &&
           field.text.find_first_of("#%*@|~") == std::string_view::npos;
}

/// Single symbols, among them a wall, or a marker where a weight would be.
bool is_row_of_squares(std::string_view line) {
    std::vector<Field> fields;
    const std::size_t mark = line.find_first_of(",;");
    split_fields(trimmed(line), mark == std::string_view::npos ? ' ' : line[mark], fields);
    if (fields.size() < 3 || std::ranges::any_of(fields, [](const Field& field) { return field.text.size() != 1; }))
        return false;
    return line.find('#') != std::string_view::npos || is_one_of(fields.back().text, "s g e");
}

/// A narrow maze splits into two or three columns too, but repeats itself as no list of edges does.
bool looks_like_edges(std::string_view opening, const ReadOptions& options) {
    constexpr int enough = 48;
    const EdgeTable table = EdgeTable::of(opening);
    std::set<std::pair<std::string_view, std::string_view>> pairs;
    std::set<std::string_view> names;
    std::set<char> alphabet;
    int rows = 0;
    int others = 0;
    bool only_digits = true;
    for (std::vector<Field> fields; !opening.empty() && rows + others < enough;) {
        const std::string_view line = take_line(opening);
        if (is_row_of_squares(line)) return false;
        table.split(line, fields);
        if (fields.empty() && (trimmed(line).empty() || std::ranges::count_if(line, is_word_byte) > 2)) continue;
        if (line.data() == table.header.data() || is_statement(line)) continue;
        if (!table.weight_of(fields) || !could_be_name(fields[table.from]) || !could_be_name(fields[table.to])) {
            ++others;
            continue;
        }
        ++rows;
        const std::string_view from = fields[table.from].text;
        const std::string_view to = fields[table.to].text;
        if (from != to) pairs.emplace(from, to);
        names.insert({from, to});
        for (const std::string_view name : {from, to}) alphabet.insert(name.begin(), name.end());
        only_digits = only_digits && std::ranges::all_of(fields, [](const Field& field) {
                          return field.text.size() == 1 && is_digit(field.text[0]);
                      });
    }
    if (rows < std::max(others, 2) || 4 * std::ssize(pairs) < 3 * rows || alphabet.size() < 3) return false;
    if (!table.header.empty() || (options.start && names.contains(*options.start))) return true;
    // Some vertex must join two edges.
    return std::ssize(names) < 2 * rows + (rows > 8 ? 1 : 0) &&
           (!only_digits || (rows > 3 && std::ssize(pairs) == rows));
}

Verdict recognise_edge_list(const Source& source) {
    const std::string_view opening = opening_lines(source);
    if (std::ranges::none_of(std::string_view(" ,\t;|"),
                             [&](char mark) { return opening.find(mark) != opening.npos; })) {
        return Verdict::no;
    }
    return source.options.directed || looks_like_edges(opening, source.options) ? Verdict::yes : Verdict::no;
}

Reading read_edge_list(const Source& source) { return EdgeListReader(source).read(); }

}  // namespace
}  // namespace graph

const Format edge_list_format{"edges", "an edge list", graph::recognise_edge_list, graph::read_edge_list};

}  // namespace astar
