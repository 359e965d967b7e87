// Labels of rows that are more than a number, and so can't be squares.

#include <algorithm>

#include "astar/read/maze/rows/block.hpp"
#include "astar/text/words.hpp"

namespace astar::maze {
namespace {

struct RowLabel {
    std::int64_t number = 0;
    /// The rest of the line.
    std::string_view row;
};

/// `Row 1:`, `row1,`, `R1,`, `1 |` or `[1,]`.
std::optional<RowLabel> label_in(std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
    const std::string_view lead = line.substr(0, line.substr(0, 6).find_first_of("0123456789"));
    const bool is_worded = is_one_of(trimmed(lead), "row row_ line r y");
    if (!is_worded && !lead.empty() && lead != "[") return std::nullopt;
    std::string_view rest = line.substr(lead.size());
    const std::string_view digits = rest.substr(0, rest.substr(0, 10).find_first_not_of("0123456789"));
    const std::optional<std::int64_t> number = parse_whole(digits);
    if (!number) return std::nullopt;
    rest.remove_prefix(digits.size());
    if (lead == "[") return rest.starts_with(",] ") ? std::optional(RowLabel{*number, rest.substr(2)}) : std::nullopt;
    if (is_worded) {
        if (!has_any(rest.substr(0, 1), ":,; \t")) return std::nullopt;
        return RowLabel{*number, rest.substr(1)};
    }
    if (!rest.starts_with(" | ") && !rest.starts_with("| ")) return std::nullopt;
    rest.remove_prefix(rest.find('|') + 1);
    return has_any(rest, "|") ? std::nullopt : std::optional(RowLabel{*number, rest});
}

/// `[,1] [,2]`, `| 0 1 2`, or the rule `--+---` below that.
bool heads_columns(std::string_view line) {
    line = trimmed(line);
    const std::string_view parts = line.starts_with("[,1]")                         ? "[],0123456789 "
                                   : line.starts_with('|')                          ? "|0123456789 "
                                   : line.starts_with('-') || line.starts_with('+') ? "-+"
                                                                                    : "";
    return !line.empty() && line.find_first_not_of(parts) == std::string_view::npos;
}

}  // namespace

std::optional<std::string_view> cut_row_labels(Pieces& lines) {
    const auto has_label = [](std::string_view line) { return label_in(line).has_value(); };
    auto first = std::ranges::find_if(lines, has_label);
    const auto end = std::find_if_not(first, lines.end(), has_label);
    if (end - first < 2 || std::any_of(end, lines.end(), has_label)) return std::nullopt;
    Pieces rows;
    const auto number_of = [](std::string_view line) { return label_in(line).value_or(RowLabel{}).number; };
    // A board may count its rows from the bottom.
    const std::int64_t step = number_of(end[-1]) < number_of(*first) ? -1 : 1;
    if (std::min(number_of(*first), number_of(end[-1])) > 1) return std::nullopt;
    for (auto line = first; line != end; ++line) {
        if (number_of(*line) != number_of(*first) + step * (line - first)) return std::nullopt;
        rows.push_back(label_in(*line).value_or(RowLabel{}).row);
    }
    const auto top = std::find_if_not(std::reverse_iterator(first), lines.rend(), heads_columns).base();
    auto bottom = end;
    // An axis below, and its numbers.
    if (lines.end() - end > 1 && trimmed(*end).starts_with("+-") && end[1].starts_with("  ") && !has_any(end[1], "#.:"))
        bottom += 2;
    const std::string_view whole = spanning(*top, bottom[-1]);
    std::transform(top, bottom, top, [](std::string_view line) { return line.substr(0, 0); });
    std::ranges::copy(rows, first);
    return whole;
}

}  // namespace astar::maze
