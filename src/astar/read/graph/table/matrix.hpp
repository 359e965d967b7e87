#pragma once

#include "astar/read/graph/table/rows.hpp"

namespace astar::graph {

/// 0, infinity, nothing, or a sign for nothing.
bool is_no_edge(std::string_view entry);

/// Whether a variable or a key is called as an adjacency matrix is.
bool names_matrix(std::string_view name);

/// What a row and a column have in common if they name one vertex, though one of them be in capitals.
std::string matrix_key(Field name);

/// The parts of an adjacency matrix, which may have names above, beside, on both sides or on none.
struct AdjacencyMatrix {
    /// From a table, or from the first list of lists of numbers. Never throws.
    AdjacencyMatrix(std::string_view text, const Source& source, std::size_t most_rows);

    /// Either may be empty.
    std::vector<Field> column_names;
    std::vector<Field> row_names;
    /// Without their names.
    std::vector<TableRow> rows;
    /// The number of columns.
    std::size_t size = 0;
    /// Of a table.
    char separator = ' ';
    /// From a last column headed h.
    std::vector<NameAndNumber> estimates;
    /// The lines above and below.
    std::vector<std::string_view> others;
    std::optional<FoundLiteral> literal;
    /// Its rows named the sources and its columns the targets. Unless only its first rows were asked for, it has been
    /// filled up to a square.
    bool is_pivot = false;
    /// Its corner says `To \ From`.
    bool leads_from_columns = false;

    bool has_empty_diagonal() const;

private:
    bool take_literal_rows(std::string_view text);
    bool take_named_rows(std::span<const TableRow> all, std::size_t header);
    bool take_pivot(std::span<const TableRow> all, std::size_t header, bool is_sample);
    void take_other_rows(std::span<const TableRow> all, const ReadOptions& options);
    void keep_others(std::span<const TableRow> all, std::size_t first, std::size_t last);
};

/// The lists of a program, and those that are members of a JSON object, which have their key for a name.
std::vector<FoundLiteral> named_lists(std::string_view text);

}  // namespace astar::graph
