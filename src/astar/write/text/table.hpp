#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "astar/write/sink.hpp"

/// Tables that a spreadsheet may open.
namespace astar {

enum class TableKind { csv, tsv };

/// `text` as one cell on one line. What a spreadsheet would run as a formula gets a `'` before it; a number and a lone
/// `-` stay as they are. Control characters are spelt out, and CSV is quoted as RFC 4180 says.
std::string table_cell(std::string_view text, TableKind kind);

/// In double quotes, with those inside doubled.
std::string double_quoted(std::string_view text);

/// Each cell through `table_cell`, and a line end.
void write_table_row(Sink& out, TableKind kind, std::span<const std::string> cells);
inline void write_table_row(Sink& out, TableKind kind, std::initializer_list<std::string> cells) {
    write_table_row(out, kind, std::span(cells.begin(), cells.size()));
}

}  // namespace astar
