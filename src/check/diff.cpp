#include "check/diff.hpp"

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

using DiffLines = std::span<const std::string_view>;

struct Edit {
    /// ' ', '-' or '+'.
    char sign;
    std::string_view line;
};

constexpr std::size_t context_lines = 3;
constexpr std::size_t most_diff_cells = 1 << 22;

std::vector<std::string_view> diff_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) lines.push_back(take_line(text));
    return lines;
}

/// The fewest edits, from the table of longest common subsequences.
void align_lines(DiffLines before, DiffLines after, std::vector<Edit>& edits) {
    const std::size_t width = after.size() + 1;
    std::vector<std::uint32_t> table((before.size() + 1) * width);
    const auto common = [&](std::size_t i, std::size_t j) -> std::uint32_t& { return table[i * width + j]; };
    for (std::size_t i = before.size(); i-- > 0;) {
        for (std::size_t j = after.size(); j-- > 0;) {
            common(i, j) =
                before[i] == after[j] ? common(i + 1, j + 1) + 1 : std::max(common(i + 1, j), common(i, j + 1));
        }
    }
    for (std::size_t i = 0, j = 0; i < before.size() || j < after.size();) {
        if (i < before.size() && j < after.size() && before[i] == after[j]) {
            edits.push_back({' ', before[i++]});
            ++j;
        } else if (j == after.size() || (i < before.size() && common(i + 1, j) >= common(i, j + 1))) {
            edits.push_back({'-', before[i++]});
        } else {
            edits.push_back({'+', after[j++]});
        }
    }
}

/// Line against line, which takes no table and suits the rows of a large maze.
void pair_lines(DiffLines before, DiffLines after, std::vector<Edit>& edits) {
    for (std::size_t i = 0; i < std::max(before.size(), after.size()); ++i) {
        const bool is_same = i < before.size() && i < after.size() && before[i] == after[i];
        if (i < before.size()) edits.push_back({is_same ? ' ' : '-', before[i]});
        if (i < after.size() && !is_same) edits.push_back({'+', after[i]});
    }
}

std::vector<Edit> edits_between(DiffLines before, DiffLines after) {
    const auto head = static_cast<std::size_t>(
        std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first - before.begin());
    std::vector<Edit> edits;
    for (const std::string_view line : before.first(head)) edits.push_back({' ', line});
    before = before.subspan(head);
    after = after.subspan(head);
    (before.size() * after.size() <= most_diff_cells ? align_lines : pair_lines)(before, after, edits);
    return edits;
}

}  // namespace

std::string unified_diff(std::string_view before, std::string_view after, std::size_t first_line) {
    const std::vector<Edit> edits = edits_between(diff_lines(before), diff_lines(after));
    const auto is_shown = [&](std::size_t at) {
        const auto from = edits.begin() + static_cast<std::ptrdiff_t>(at - std::min(at, context_lines));
        const auto to = edits.begin() + static_cast<std::ptrdiff_t>(std::min(edits.size(), at + context_lines + 1));
        return std::any_of(from, to, [](const Edit& edit) { return edit.sign != ' '; });
    };

    std::string diff;
    std::size_t old_line = first_line;
    std::size_t new_line = first_line;
    for (std::size_t at = 0; at < edits.size();) {
        const bool shown = is_shown(at);
        std::string hunk;
        std::size_t old_count = 0;
        std::size_t new_count = 0;
        for (; at < edits.size() && is_shown(at) == shown; ++at) {
            old_count += edits[at].sign != '+';
            new_count += edits[at].sign != '-';
            if (shown) (hunk += edits[at].sign).append(edits[at].line) += '\n';
        }
        // An empty range is numbered by the line before it.
        if (shown) {
            diff += formatted("@@ -{},{} +{},{} @@\n{}", old_line - (old_count == 0), old_count,
                              new_line - (new_count == 0), new_count, hunk);
        }
        old_line += old_count;
        new_line += new_count;
    }
    return diff;
}

}  // namespace astar
