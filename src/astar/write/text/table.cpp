#include "astar/write/text/table.hpp"

#include <algorithm>

#include "astar/model/decimal.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

bool could_be_formula(std::string_view cell, TableKind kind) {
    // Importers trim blanks, and take the quotes off a tab-separated cell too.
    cell.remove_prefix(std::min(cell.find_first_not_of(kind == TableKind::tsv ? " \"" : " "), cell.size()));
    if (cell.starts_with('-')) return cell.size() > 1 && !Decimal::parse(cell);
    const auto signs = {"=", "+", "@", "＝", "＋", "－", "＠"};
    return std::any_of(signs.begin(), signs.end(), [&](const char* sign) { return cell.starts_with(sign); });
}

}  // namespace

std::string table_cell(std::string_view text, TableKind kind) {
    std::string cell = printable(text);
    // Unquoted TSV has no escape for a leading quote, which would swallow the cells after it.
    const bool opens_quote = kind == TableKind::tsv && std::count(cell.begin(), cell.end(), '"') % 2 == 1;
    if (could_be_formula(cell, kind) || (opens_quote && cell.starts_with('"'))) cell.insert(0, 1, '\'');
    const bool is_plain = cell.find_first_of(",;\"") == std::string::npos && trimmed(cell).size() == cell.size();
    return kind == TableKind::tsv || is_plain ? cell : double_quoted(cell);
}

std::string double_quoted(std::string_view text) {
    std::string quoted(1, '"');
    for (const char byte : text) quoted.append(byte == '"' ? 2 : 1, byte);
    return quoted + '"';
}

void write_table_row(Sink& out, TableKind kind, std::span<const std::string> cells) {
    for (const std::string& cell : cells) {
        if (&cell != cells.data()) out.write(kind == TableKind::csv ? "," : "\t");
        out.write(table_cell(cell, kind));
    }
    out.write("\n");
}

}  // namespace astar
