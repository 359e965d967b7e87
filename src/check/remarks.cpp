#include "check/remarks.hpp"

#include <algorithm>
#include <cctype>
#include <unordered_set>

#include "astar/text/words.hpp"

namespace astar {
namespace {

std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) lines.push_back(take_line(text));
    return lines;
}

/// A count or a status, below which a command prints nothing else.
bool ends_a_result(std::string_view line) {
    if (line.size() == 3 && line.front() == '[' && is_digit(line[1]) && line.back() == ']') return true;
    take_word(line);
    return take_word(line) == "expanded:" && parse_whole(trimmed(line));
}

/// A row of a maze may begin with `#` too, but has no word in it.
bool is_comment(std::string_view line) {
    line = trimmed(line);
    const auto begin_a_word = [](unsigned char first, unsigned char second) {
        return std::isalpha(first) != 0 && std::isalpha(second) != 0 && first != 'o' && second != 'o';
    };
    return (line.starts_with('#') || line.starts_with("//")) &&
           std::adjacent_find(line.begin(), line.end(), begin_a_word) != line.end();
}

/// One more than the index of the last line that passes, or zero.
template <typename Test>
std::size_t lines_up_to_last(const std::vector<std::string_view>& lines, Test test) {
    return static_cast<std::size_t>(lines.rend() - std::find_if(lines.rbegin(), lines.rend(), test));
}

std::string_view first_lines(std::string_view text, std::size_t count) {
    std::string_view rest = text;
    for (; count > 0; --count) take_line(rest);
    return text.substr(0, text.size() - rest.size());
}

void keep_lines(TranscriptCase& item, std::size_t count) {
    item.written = first_lines(item.written, count);
    item.expected.resize(first_lines(item.expected, count).size());
}

}  // namespace

void set_remark_aside(TranscriptCase& item, std::string_view output) {
    if (item.expected == output) return;
    const std::vector<std::string_view> printed_lines = lines_of(output);
    const std::unordered_set<std::string_view> printed(printed_lines.begin(), printed_lines.end());
    const std::vector<std::string_view> lines = lines_of(item.expected);
    std::size_t count = lines_up_to_last(
        lines, [&](std::string_view line) { return ends_a_result(line) || (!line.empty() && printed.contains(line)); });
    while (count < lines.size() && !lines[count].empty() && !is_comment(lines[count])) ++count;
    keep_lines(item, count);
}

void record_output(TranscriptCase& item, std::string output) {
    const std::vector<std::string_view> lines = lines_of(item.expected);
    const std::size_t count = lines_up_to_last(lines, ends_a_result);
    item.needs_blank_line = count > 0 && count < lines.size();
    if (item.needs_blank_line) keep_lines(item, count);
    item.expected = std::move(output);
    item.is_changed = true;
}

}  // namespace astar
