#include "astar/write/trace/table_styles.hpp"

#include <algorithm>

#include "astar/text/unicode.hpp"
#include "astar/write/text/table.hpp"
#include "astar/write/trace/trace_table.hpp"

namespace astar {
namespace {

/// `$` opens a formula on GitHub and in notebooks, and `@` a citation in Pandoc.
std::string markdown_text(std::string_view text) {
    std::string safe;
    for (const char byte : text) {
        if (std::string_view("\\`*_[]<>|&~$^@").find(byte) != std::string_view::npos) safe += '\\';
        safe += byte;
    }
    return safe;
}

}  // namespace

void write_aligned_trace(Sink& out, const Trace& trace) {
    const TraceTable table(trace, " → ");
    const std::vector<std::size_t> widths = table.widths();
    const auto write_row = [&](const TraceTable::Row& cells) {
        std::string line;
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const std::string room(widths[index] - display_width(cells[index]), ' ');
            const bool is_number = table.columns()[index].holds == TraceTable::Holds::number;
            line += is_number ? room + cells[index] : cells[index] + room;
            line += "  ";
        }
        out.print("{}\n", line.erase(line.find_last_not_of(' ') + 1));
    };
    write_row(table.headings());
    table.for_each_row([&](const TraceTable::Row& cells, bool /*begins_round*/) { write_row(cells); });
}

void write_markdown_trace(Sink& out, const Trace& trace) {
    const TraceTable table(trace, " → ");
    const auto write_row = [&](const TraceTable::Row& cells) {
        for (const std::string& cell : cells) out.print("| {} ", markdown_text(cell));
        out.write("|\n");
    };
    write_row(table.headings());
    for (const TraceTable::Column& column : table.columns()) {
        out.write(column.holds == TraceTable::Holds::number ? "|--:" : "|---");
    }
    out.write("|\n");
    table.for_each_row([&](const TraceTable::Row& cells, bool /*begins_round*/) { write_row(cells); });
}

void write_csv_trace(Sink& out, const Trace& trace) {
    // Excel takes a CSV file for the local code page, so nothing but the names is outside ASCII.
    const TraceTable table(trace, " > ");
    write_table_row(out, TableKind::csv, table.headings());
    table.for_each_row(
        [&](const TraceTable::Row& cells, bool /*begins_round*/) { write_table_row(out, TableKind::csv, cells); });
}

}  // namespace astar
