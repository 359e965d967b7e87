#include "astar/read/graph/formats/mermaid_text.hpp"

#include <algorithm>
#include <array>

#include "astar/read/graph/amounts.hpp"
#include "astar/read/graph/fields.hpp"
#include "astar/read/graph/table/headings.hpp"

namespace astar::graph {
namespace {

bool is_fence(std::string_view line) {
    return line.starts_with("```") || line.starts_with("~~~") || line.starts_with(":::");
}

/// The text after the header of a flowchart that `text` begins with, comments and front matter aside.
std::optional<std::string_view> after_header(std::string_view text) {
    for (bool in_front_matter = false; !text.empty();) {
        const std::string_view line = trimmed(take_line(text));
        if (line == "---") in_front_matter = !in_front_matter;
        if (line.starts_with("%%{") && line.find("}%%") == std::string_view::npos) {
            while (!text.empty() && take_line(text).find("}%%") == std::string_view::npos) continue;
        }
        if (in_front_matter || line.empty() || line == "---" || line.starts_with("%%")) continue;
        if (chart_header_length(line) == 0) break;
        return std::string_view(line.begin() + chart_header_length(line), text.end());
    }
    return std::nullopt;
}

/// Removes the text up to the end of the next fenced flowchart, and returns what follows that flowchart's header.
std::optional<std::string_view> take_fenced_chart(std::string_view& text) {
    while (!text.empty()) {
        if (!is_fence(trimmed(take_line(text)))) continue;
        const char* const first = text.data();
        const char* last = first;
        while (!text.empty() && !is_fence(trimmed(take_line(text)))) last = text.data();
        if (const auto chart = after_header({first, last})) return chart;
    }
    return std::nullopt;
}

/// A flowchart that is not fenced may still have a title above it.
std::optional<std::string_view> bare_chart(std::string_view text) {
    for (int titles = 0; titles < 4 && !text.empty(); ++titles) {
        if (const auto chart = after_header(text)) return chart;
        if (is_fence(trimmed(take_line(text)))) break;
    }
    return std::nullopt;
}

/// The words of a label, without Markdown's marks, HTML's tags and entities, and the punctuation round a number.
std::vector<std::string_view> label_words(std::string_view label) {
    constexpr std::string_view marks = " \t\r\n\"`*_()[]=:~<&";
    std::vector<std::string_view> words;
    for (std::size_t at = 0; at < label.size();) {
        const std::size_t closing = label.substr(0, at + 64).find(label[at] == '<' ? '>' : ';', at);
        const bool is_markup = (label[at] == '<' || label[at] == '&') && closing != std::string_view::npos;
        const std::size_t end = is_markup ? at : std::min(label.find_first_of(marks, at), label.size());
        if (end > at) words.push_back(label.substr(at, end - at));
        at = is_markup ? closing + 1 : std::max(end, at + 1);
    }
    return words;
}

}  // namespace

std::size_t chart_header_length(std::string_view line) {
    std::string_view rest = line.substr(0, line.substr(0, 64).find_first_of(";%"));
    if (!is_one_of(take_word(rest), "graph flowchart flowchart-elk")) return 0;
    const std::string_view direction = take_word(rest);
    return direction.empty() || is_one_of(direction, "tb td bt lr rl br < > ^ v") ? rest.data() - line.data() : 0;
}

Verdict recognise_mermaid(const Source& source) {
    std::string_view opening = graph_opening(source);
    // Both headers have an h, which no maze in the native format has.
    if (opening.find('h') == std::string_view::npos) return Verdict::no;
    const std::optional<std::string_view> bare = bare_chart(opening);
    // The word alone may be the title of another format.
    if (bare && is_one_of(trimmed({opening.begin(), bare->begin()}), "graph")) {
        const bool has_link = std::ranges::any_of(std::array{"-->", "---", "==", "-."},
                                                  [&](const char* link) { return bare->find(link) != bare->npos; });
        return has_link ? Verdict::yes : Verdict::no;
    }
    return bare || take_fenced_chart(opening) ? Verdict::yes : Verdict::no;
}

std::string_view only_chart(const Source& source) {
    std::string_view text = source.text();
    const std::optional<std::string_view> chart = take_fenced_chart(text);
    if (const auto second = take_fenced_chart(text)) {
        throw Error(source.spot(*second), "a second flowchart begins here", "keep one graph in a file");
    }
    return chart ? *chart : bare_chart(source.text()).value_or(source.text());
}

std::optional<std::string_view> amount_in_label(std::string_view label) {
    if (const std::string_view plain = as_cell(label).text; split_amount(plain)) return plain;
    const std::vector<std::string_view> words = label_words(label);
    const auto numbers = std::ranges::count_if(words, begins_as_number);
    if (numbers != 1) return numbers == 0 ? std::optional(label.substr(0, 0)) : std::nullopt;
    const auto number = std::ranges::find_if(words, begins_as_number);
    const bool has_unit_after = number + 1 != words.end() && !unit_named(number[1]).empty();
    const std::string_view amount(number->begin(), number[has_unit_after ? 1 : 0].end());
    const bool has_unit =
        has_unit_after || (is_amount(amount) && !split_amount(amount).value_or(WrittenAmount{}).unit.empty());
    const bool is_called_weight =
        words.size() == 2 && (heading_kind(words[0]) <= HeadingKind::measure || is_one_of(words[0], "c d value"));
    return words.size() == 1 || has_unit || is_called_weight ? std::optional(amount) : std::nullopt;
}

}  // namespace astar::graph
