#include "astar/read/graph/fields.hpp"

#include <algorithm>

#include "astar/text/words.hpp"

namespace astar::graph {
namespace {

/// Nothing longer is searched for its closing mark, so that a line of opening marks takes linear time.
constexpr std::size_t longest_enclosed = 4096;

constexpr bool is_quote(char byte) { return byte == '"' || byte == '\''; }
constexpr bool is_opening(char byte) { return is_quote(byte) || byte == '(' || byte == '[' || byte == '{'; }

std::size_t quoted_length(std::string_view text) {
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (text[at] != text.front()) continue;
        const char next = at + 1 < text.size() ? text[at + 1] : ' ';
        // An apostrophe inside a word closes nothing.
        if (next != text.front() && (text.front() == '"' || !is_word_byte(next))) return at + 1;
        if (next == text.front()) ++at;
    }
    return 0;
}

/// The length of what begins at `at` and can't be split. A quote counts only where a word could begin.
std::size_t unit_length(std::string_view text, std::size_t at) {
    if (!is_opening(text[at]) || (is_quote(text[at]) && at > 0 && is_word_byte(text[at - 1]))) return 1;
    return std::max<std::size_t>(enclosed_length(text.substr(at)), 1);
}

}  // namespace

std::string Field::spelt() const {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); at += quote != 0 && text[at] == quote ? 2 : 1) plain += text[at];
    return plain;
}

bool begins_as_number(std::string_view text) {
    for (const std::string_view sign : {"-", "+", "−", "."}) {
        if (text.starts_with(sign)) text.remove_prefix(sign.size());
    }
    return !text.empty() && is_digit(text.front());
}

bool is_weight_word(std::string_view word) {
    return is_one_of(word, "weight weights w wt cost costs c distance dist d length len km miles time minutes value");
}

std::size_t enclosed_length(std::string_view text) {
    if (text.empty() || !is_opening(text.front())) return 0;
    if (is_quote(text.front())) return quoted_length(text.front() == '"' ? text : text.substr(0, longest_enclosed));
    const char closing = text.front() == '(' ? ')' : text.front() == '[' ? ']' : '}';
    int depth = 0;
    for (std::size_t at = 0; at < std::min(text.size(), longest_enclosed); ++at) {
        depth += text[at] == text.front() ? 1 : text[at] == closing ? -1 : 0;
        if (depth == 0) return at + 1;
    }
    return 0;
}

std::size_t find_unenclosed(std::string_view text, std::string_view marks) {
    std::size_t at = 0;
    while (at < text.size() && std::find(marks.begin(), marks.end(), text[at]) == marks.end()) {
        at += unit_length(text, at);
    }
    return at;
}

Field as_field(std::string_view text) {
    text = trimmed(text);
    if (text.empty() || !is_quote(text.front()) || quoted_length(text) != text.size()) return {text};
    return {text.substr(1, text.size() - 2), text.front()};
}

std::string_view without_comment(std::string_view line) {
    line = trimmed(line);
    if (line.starts_with('%')) return line.substr(0, 0);
    for (std::size_t at = 0; at < line.size(); at += unit_length(line, at)) {
        const bool is_mark = line[at] == '#' || (line[at] == '/' && line.substr(at).starts_with("//"));
        if (is_mark && (at == 0 || is_blank(line[at - 1]))) return trimmed(line.substr(0, at));
    }
    return line;
}

void split_fields(std::string_view line, char separator, std::vector<Field>& fields) {
    fields.clear();
    const std::string_view marks = separator == ' ' ? " \t" : std::string_view(&separator, 1);
    while (!line.empty()) {
        const std::size_t end = find_unenclosed(line, marks);
        // Tabs may be repeated to line up columns.
        if (end > 0 || !is_blank(separator)) fields.push_back(as_field(line.substr(0, end)));
        line.remove_prefix(std::min(end + 1, line.size()));
    }
    while (!fields.empty() && fields.back().text.empty()) fields.pop_back();
}

NameAndNumber split_off_number(std::string_view text) {
    text = trimmed(text);
    std::size_t last = 0;
    for (std::size_t at = 0; at < text.size(); at += unit_length(text, at)) {
        if (text[at] == '(' || text[at] == '[') last = at;
        if (is_blank(text[at]) || text[at] == ':' || text[at] == '=') last = at + 1;
    }
    std::string_view number = text.substr(last);
    const bool is_bracketed = number.size() > 2 && !is_quote(number[0]) && enclosed_length(number) == number.size();
    if (is_bracketed) number = trimmed(number.substr(1, number.size() - 2));
    std::string_view name = trimmed(text.substr(0, last));
    if (name.ends_with(':') || name.ends_with('=')) name.remove_suffix(1);
    const bool is_number = begins_as_number(number) || is_one_of(number, "inf infinity ∞ nan");
    if (name.empty() || !is_number) return {as_field(text), text.substr(text.size())};
    return {as_field(name), number};
}

std::string_view opening_lines(const Source& source) {
    constexpr std::size_t most = std::size_t{1} << 16;
    if (source.options.wall || source.options.floor) return {};
    const std::string_view text = source.text();
    return text.size() <= most ? text : text.substr(0, text.rfind('\n', most) + 1);
}

}  // namespace astar::graph
