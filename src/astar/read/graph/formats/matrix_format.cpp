// Adjacency matrices: the entry in a vertex's row and another's column is the weight of the edge between them.

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "astar/read/graph/builder.hpp"
#include "astar/read/graph/estimates.hpp"
#include "astar/read/graph/formats/program_reader.hpp"
#include "astar/read/graph/table/matrix.hpp"
#include "astar/read/graph/table/no_edge.hpp"
#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"

namespace astar {
namespace graph {
namespace {

constexpr const char* matrix_fix = "an adjacency matrix has one row and one column for each vertex";

/// Puts the rows in the order of the columns. Throws unless the matrix is whole.
void square_up(AdjacencyMatrix& matrix, const Source& source) {
    if (matrix.literal) refuse_if_broken(*matrix.literal, source);
    if (matrix.rows.empty()) throw Error(formatted("{} has no rows of numbers", source.options.file_name), matrix_fix);
    if (matrix.rows.size() != matrix.size) {
        throw Error(source.spot(matrix.rows[std::min(matrix.size, matrix.rows.size() - 1)].text),
                    formatted("the matrix has {} columns, but {} rows", matrix.size, matrix.rows.size()), matrix_fix);
    }
    const bool is_triangle = !matrix.column_names.empty() && std::ranges::all_of(matrix.rows, [&](const TableRow& row) {
        return std::ssize(row.cells) <= &row - matrix.rows.data() + 1;
    });
    for (const TableRow& row : matrix.rows) {
        if (row.cells.size() == matrix.size ||
            (row.cells.size() < matrix.size && (is_triangle || ends_in_empty_cell(row))))
            continue;
        throw Error(source.spot(cell_of(row, matrix.size).text),
                    formatted("the matrix has {} columns, but this row has {}", matrix.size, row.cells.size()),
                    matrix_fix);
    }
    if (matrix.row_names.empty() || matrix.column_names.empty()) return;
    std::multimap<std::string, std::size_t> unseen;
    for (const Field& name : matrix.column_names) unseen.emplace(matrix_key(name), unseen.size());
    std::vector<TableRow> ordered(matrix.size);
    for (std::size_t row = 0; row < matrix.size; ++row) {
        const Field name = matrix.row_names[row];
        const auto [first, last] = unseen.equal_range(matrix_key(name));
        if (first == last) {
            throw Error(source.spot(name.text), formatted("no column is left for the row '{}'", printable(name.text)),
                        matrix_fix);
        }
        const auto same = std::find_if(
            first, last, [&](const auto& column) { return matrix.column_names[column.second].text == name.text; });
        const std::size_t column = unseen.extract(same == last ? first : same).mapped();
        matrix.column_names[column] = name;
        ordered[column] = std::move(matrix.rows[row]);
    }
    matrix.rows = std::move(ordered);
}

struct MatrixShape {
    bool is_symmetric = true;
    bool has_upper = false;
    bool has_lower = false;
    bool is_binary = true;
};

MatrixShape shape_of(const AdjacencyMatrix& matrix) {
    MatrixShape shape;
    for (std::size_t row = 0; row < matrix.rows.size(); ++row) {
        for (std::size_t column = 0; column < row; ++column) {
            const std::string_view lower = cell_of(matrix.rows[row], column).text;
            const std::string_view upper = cell_of(matrix.rows[column], row).text;
            shape.has_lower |= !is_no_edge(lower);
            shape.has_upper |= !is_no_edge(upper);
            shape.is_symmetric &= lower == upper ||
                                  (Decimal::parse(lower) && Decimal::parse(lower) == Decimal::parse(upper)) ||
                                  (is_no_edge(lower) && is_no_edge(upper));
            shape.is_binary &= (lower == "0" || lower == "1") && (upper == "0" || upper == "1");
        }
    }
    return shape;
}

/// The symbols of a maze may pass for names, and its floor for no edge.
bool could_be_squares(const AdjacencyMatrix& matrix) {
    std::set<std::string_view> names;
    for (const Field& name : matrix.column_names.empty() ? matrix.row_names : matrix.column_names) {
        if (!has_word(name.text) || (name.text.size() == 1 && !names.insert(name.text).second)) return true;
    }
    return std::ranges::none_of(matrix.rows, has_amount);
}

/// Numbers that name the rows and columns of a matrix do so in a maze too.
bool has_own_names(const AdjacencyMatrix& matrix) {
    const auto is_number = [](const Field& name) { return is_amount(name.text); };
    return !matrix.column_names.empty() && !std::ranges::all_of(matrix.row_names, is_number);
}

bool lists_names(const FoundLiteral& list) {
    return is_one_of(list.name, "names labels vertices nodes cities towns vertex_names node_names");
}

/// Whether a list that is called a matrix has a column for each name in another.
bool has_matrix_and_names(std::string_view opening) {
    const std::string closed = with_lists_closed(opening);
    const std::vector<FoundLiteral> lists = named_lists(closed);
    const auto names = std::ranges::find_if(lists, lists_names);
    const auto matrix = std::ranges::find_if(lists, names_matrix, &FoundLiteral::name);
    const std::vector<Literal> rows =
        names == lists.end() || matrix == lists.end() ? std::vector<Literal>{} : matrix->value.items();
    return !rows.empty() && !rows[0].has_key() && rows[0].is_list() &&
           rows[0].items().size() == names->value.items().size();
}

/// The names that a program lists beside its matrix, unless the start is given by its number.
std::vector<Field> listed_names(std::span<const FoundLiteral> lists, std::size_t size, const Source& source) {
    for (const FoundLiteral& found : lists) {
        if (!lists_names(found)) continue;
        std::vector<Field> names;
        for (const Literal& item : found.value.items()) {
            if (item.kind == Literal::Kind::string && !item.has_key()) names.push_back(field_of(item));
        }
        const std::string start = source.options.start.value_or("");
        if (names.size() == size && (!parse_whole(start) || std::ranges::count(names, start, &Field::text) > 0))
            return names;
    }
    return {};
}

Verdict recognise_matrix(const Source& source) {
    constexpr std::size_t most_rows = 100;
    const ReadOptions& options = source.options;
    const std::string_view opening = graph_opening(source);
    if (!has_any(opening, " ,\t;|") || options.weight_column || options.end_columns) return Verdict::no;
    if (has_any(opening, "[") && !speaks_of_squares(options) && has_matrix_and_names(opening)) return Verdict::yes;
    const AdjacencyMatrix matrix(opening, source, most_rows);
    if (could_be_squares(matrix)) return Verdict::no;
    if (has_own_names(matrix) || matrix.is_pivot) return Verdict::yes;
    if (matrix.literal && !options.directed && (matrix.size < 3 || is_one_of(matrix.literal->name, "maze grid")))
        return Verdict::no;
    const bool is_partial =
        opening.size() < source.text().size() || matrix.rows.size() + matrix.others.size() >= most_rows;
    const bool is_square = is_partial ? matrix.rows.size() <= matrix.size : matrix.rows.size() == matrix.size;
    if (matrix.rows.size() < 2 || matrix.others.size() > 2 * matrix.rows.size() + 4 ||
        (!options.directed && speaks_of_squares(options)))
        return Verdict::no;
    const bool is_even = std::ranges::all_of(matrix.rows, [&](const TableRow& row) {
        return (row.cells.size() == matrix.size || ends_in_empty_cell(row)) &&
               std::ranges::all_of(
                   row.cells, [](const Field& cell) { return begins_as_number(cell.text) || is_no_edge(cell.text); });
    });
    if (is_even && is_square && matrix.size > 2 && !matrix.row_names.empty() && matrix.column_names.empty()) {
        return Verdict::maybe;
    }
    const bool is_too_wide_for_edges = options.directed && is_even && matrix.size > 3;
    if (is_too_wide_for_edges && is_square != matrix.has_empty_diagonal())
        return is_square ? Verdict::maybe : Verdict::weak;
    if (!is_even || !is_square || !matrix.has_empty_diagonal()) return Verdict::no;
    // Many a maze of 0 and 1 has nothing on its diagonal.
    const MatrixShape shape = shape_of(matrix);
    if (options.directed && shape.is_symmetric && matrix.size > 2 && matrix.row_names.empty() &&
        !matrix.column_names.empty() && !is_amount(matrix.column_names[0].text))
        return Verdict::yes;
    const bool is_meant = options.directed || parse_whole(options.start.value_or("")) || !matrix.row_names.empty();
    return is_meant || shape.is_symmetric || !shape.is_binary ? Verdict::maybe : Verdict::no;
}

std::vector<std::string> offer_matrix(const Source& /*source*/) {
    return {"--from adjacency-matrix if each row holds the weights of the edges from one vertex"};
}

/// Takes a program's `h = {…}`, or its `h = [5, 3, 0]` in the order of the rows, whose numbers `numbers` then keeps.
void take_estimates_beside(const AdjacencyMatrix& matrix, std::span<const FoundLiteral> lists,
                           std::deque<std::string>& numbers, Builder& builder) {
    std::vector<NameAndNumber>& estimates = builder.statements().estimates;
    for (const FoundLiteral& found : lists) {
        if (!names_estimates(found.name)) continue;
        const std::vector<NameAndNumber> named = estimates_in(found.value);
        const std::vector<Literal> items = found.value.items();
        estimates.insert(estimates.end(), named.begin(), named.end());
        if (!named.empty() || items.empty() || !is_amount(items[0].text)) continue;
        if (items.size() != matrix.size) {
            throw Error(builder.source().spot(found.value.written()),
                        formatted("these are {} estimates for {} vertices", items.size(), matrix.size),
                        "give one for each row");
        }
        for (std::size_t at = 0; at < items.size(); ++at) {
            const Field number{numbers.emplace_back(std::to_string(at))};
            estimates.push_back({matrix.column_names.empty() ? number : matrix.column_names[at], items[at].text});
        }
    }
}

bool heads_columns(std::string_view line, char separator, const Builder& builder) {
    const std::vector<Field> cells = split_cells(line, {separator});
    const auto names = std::ranges::count_if(cells, [&](const Field& cell) { return builder.has_vertex(cell); });
    return names > 1 && 2 * names >= std::ssize(cells) - 1 && line.find(" to ") >= line.size();
}

Reading read_matrix(const Source& source) {
    const ReadOptions& options = source.options;
    AdjacencyMatrix matrix(source.text(), source, SIZE_MAX);
    square_up(matrix, source);
    std::vector<FoundLiteral> lists;
    if (matrix.literal) {
        lists = named_lists(source.text());
        refuse_changes_to(matrix.literal->name, source);
        matrix.column_names = listed_names(lists, matrix.size, source);
    }
    const std::vector<Field>& names = matrix.column_names.empty() ? matrix.row_names : matrix.column_names;
    const bool is_bare = names.empty() || (is_amount(names[0].text) && !matrix.is_pivot);
    if (!options.from && !options.no_edge && is_bare && (!options.directed || !matrix.has_empty_diagonal())) {
        throw Error::question(formatted("{} could be an adjacency matrix or a grid", options.file_name),
                              formatted("add {}\nor --from grid{} if each number is a square", offer_matrix(source)[0],
                                        options.directed ? " in place of the direction" : ""));
    }
    Builder builder(source);
    std::vector<Vertex> vertices;
    for (std::size_t at = 0; at < matrix.size; ++at) {
        vertices.push_back(names.empty() ? builder.numbered_vertex(at) : builder.vertex(names[at]));
        if (vertices.back() != at) throw Error(source.spot(names[at].text), "this name stands twice", matrix_fix);
    }
    builder.statements().estimates = matrix.estimates;
    std::deque<std::string> numbers;
    take_estimates_beside(matrix, lists, numbers, builder);
    const std::string endless = empty_stand_ins(matrix, source);
    const MatrixShape shape = shape_of(matrix);
    // Half of a table of distances stands for all of it.
    if (shape.has_lower != shape.has_upper) builder.require_direction("a matrix filled on one side of its diagonal");
    if (matrix.is_pivot) builder.require_direction("a table of sources and targets");
    const bool is_folded = shape.is_symmetric && options.directed != true;
    for (std::size_t row = 0; row < matrix.size; ++row) {
        const std::vector<Field>& entries = matrix.rows[row].cells;
        for (std::size_t column = is_folded ? row : 0; column < entries.size(); ++column) {
            const std::string_view entry = entries[column].text;
            if (is_no_edge(entry)) continue;
            if (entry == "-1")
                throw Error(source.spot(entry), "the weight -1 is negative",
                            "add --no-edge=-1 if it means that there is no edge");
            const bool is_turned = matrix.leads_from_columns && !is_folded;
            builder.add_edge(vertices[is_turned ? column : row], vertices[is_turned ? row : column], entry, is_folded);
        }
    }
    std::erase_if(matrix.others, [&](std::string_view line) { return builder.take_statement(without_comment(line)); });
    for (const std::string_view line : matrix.others) {
        if (matrix.column_names.empty() && !is_bare && line.data() < names[0].text.data() &&
            heads_columns(line, matrix.separator, builder))
            throw Error(source.spot(line), "this line names the columns, but not as the rows are named", matrix_fix);
        if (!is_bare && !matrix.literal && builder.could_be_data(line))
            throw Error(source.spot(line), "this line is no row of the matrix", matrix_fix);
    }
    if (!matrix.others.empty()) builder.note_skipped(matrix.others.front());
    return builder.finish(formatted("an adjacency matrix, each edge {}{}",
                                    is_folded || options.directed == false ? "both ways"
                                    : matrix.leads_from_columns            ? "from its column to its row"
                                                                           : "from its row to its column",
                                    endless.empty() ? "" : formatted("; {} is no edge", endless)));
}

}  // namespace
}  // namespace graph

const Format adjacency_matrix_format{"adjacency-matrix", "an adjacency matrix", graph::recognise_matrix,
                                     graph::read_matrix, MapKind::graph,        false,
                                     graph::offer_matrix};

}  // namespace astar
