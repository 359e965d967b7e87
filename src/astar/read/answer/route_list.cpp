#include "astar/read/answer/route_list.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

#include "astar/model/limits.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

/// In the order of `Direction`.
constexpr std::array<std::string_view, 8> direction_spellings{
    " u up n north ^ ↑ ",
    " d down s south v ↓ ",
    " l left w west < ← ",
    " r right e east > → ",
    " ul lu upleft nw northwest ↖ ",
    " ur ru upright ne northeast ↗ ",
    " dl ld downleft sw southwest ↙ ",
    " dr rd downright se southeast ↘ ",
};

/// The length of the separator that `text` begins with, or zero. `→` is a direction where it is not a separator.
std::size_t separator_length(std::string_view text, bool with_arrow) {
    if (std::string_view(" \t\r\n,;()[]{}\"'").find(text.front()) != std::string_view::npos) return 1;
    if (text.starts_with("->") || text.starts_with("=>") || text.starts_with("--")) {
        return std::min({text.find_first_not_of("-=>"), text.size(), std::size_t{4}});
    }
    return with_arrow && text.starts_with("→") ? std::string_view("→").size() : 0;
}

/// Removes the next item from `text`; empty at the end.
std::string_view take_item(std::string_view& text, bool with_arrow = true) {
    while (!text.empty() && separator_length(text, with_arrow) > 0)
        text.remove_prefix(separator_length(text, with_arrow));
    std::size_t length = 0;
    while (length < text.size() && separator_length(text.substr(length), with_arrow) == 0) ++length;
    const std::string_view item = text.substr(0, length);
    text.remove_prefix(length);
    return item;
}

std::optional<Square> step_named(std::string_view word) {
    std::string key = " " + lower_case(word) + " ";
    std::erase_if(key, [](char letter) { return letter == '-' || letter == '_'; });
    for (std::size_t index = 0; index < direction_spellings.size(); ++index) {
        if (direction_spellings[index].find(key) != std::string_view::npos)
            return step_of(static_cast<Direction>(index));
    }
    return std::nullopt;
}

/// `packed` is for one character a step.
RouteList<Square> follow_steps(std::string_view text, Square start, bool packed) {
    const bool has_words = text.find_first_of("UDLRNSEWudlrnsew") != std::string_view::npos;
    RouteList<Square> list{{start}};
    for (std::string_view item; !(item = take_item(text, has_words)).empty();) {
        for (std::string_view rest = item; !rest.empty();) {
            const std::string_view word = packed ? first_character(rest) : rest;
            const std::optional<Square> step = step_named(word);
            if (!step || list.items.size() >= limits::squares) return {list.items, item};
            list.items.push_back(list.items.back() + *step);
            rest.remove_prefix(word.size());
        }
    }
    return list;
}

void append_utf8(std::string& text, unsigned code) {
    const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : 2;
    text += static_cast<char>(std::array{0U, 0xC0U, 0xE0U}[more] | code >> (6 * more));
    for (int left = more - 1; left >= 0; --left) text += static_cast<char>(0x80U | (code >> (6 * left) & 0x3FU));
}

/// Removes a string literal of JSON or Python from `text`, and returns what it holds.
std::string take_literal(std::string_view& text) {
    std::string name;
    std::size_t at = 1;
    for (; at < text.size() && text[at] != text.front(); ++at) {
        const bool is_escape = text[at] == '\\' && at + 1 < text.size();
        at += is_escape;
        unsigned code = 0;
        const char* digits = text.data() + at + 1;
        if (is_escape && text[at] == 'u' && at + 4 < text.size() &&
            std::from_chars(digits, digits + 4, code, 16).ptr == digits + 4) {
            append_utf8(name, code);
            at += 4;
        } else {
            name += text[at];
        }
    }
    text.remove_prefix(std::min(at + 1, text.size()));
    return name;
}

/// The length of the longest name of the graph that `text` begins with, up to a separator; or zero.
std::size_t name_length(std::string_view text, const Graph& graph, std::size_t longest) {
    for (std::size_t length = std::min(longest, text.size()); length > 0; --length) {
        const bool is_end = length == text.size() || text[length] == '-' || text[length] == '>' ||
                            separator_length(text.substr(length), true) > 0;
        if (is_end && graph.find(text.substr(0, length))) return length;
    }
    return 0;
}

}  // namespace

RouteList<Square> list_squares(std::string_view text) {
    RouteList<Square> list;
    for (std::string_view row_text; !(row_text = take_item(text)).empty();) {
        if (row_text == "-" || row_text == ">") continue;
        const std::string_view col_text = take_item(text);
        const auto coordinate = [](std::string_view item) {
            const std::optional<std::int64_t> number = parse_whole(item);
            constexpr auto bound = static_cast<std::int64_t>(limits::squares);
            return number && *number > -bound && *number < bound ? number : std::nullopt;
        };
        const std::optional<std::int64_t> row = coordinate(row_text);
        const std::optional<std::int64_t> col = coordinate(col_text);
        if (!row || !col) return {list.items, !row || col_text.empty() ? row_text : col_text};
        list.items.push_back({static_cast<int>(*row), static_cast<int>(*col)});
    }
    return list;
}

RouteList<Square> follow_directions(std::string_view text, Square start, bool diagonals) {
    RouteList<Square> spaced = follow_steps(text, start, false);
    const RouteList<Square> packed = follow_steps(text, start, true);
    // A lone `DR` is two steps where there are no diagonals.
    const bool is_lone_word = spaced.items.size() == 2 && !diagonals && packed.is_whole();
    if (spaced.is_whole() && !is_lone_word) return spaced;
    return packed.is_whole() || packed.items.size() > spaced.items.size() ? packed : spaced;
}

std::vector<std::string> list_names(std::string_view text, const Graph& graph) {
    constexpr std::size_t longest_unquoted = 256;
    std::size_t longest = 0;
    for (const std::string& name : graph.names()) longest = std::max(longest, std::min(name.size(), longest_unquoted));

    std::vector<std::string> names;
    while (!text.empty()) {
        if (const std::size_t length = name_length(text, graph, longest)) {
            names.emplace_back(text.substr(0, length));
            text.remove_prefix(length);
        } else if (text.front() == '"' || text.front() == '\'') {
            names.push_back(take_literal(text));
        } else if (text.front() == '-' || text.front() == '>' || separator_length(text, true) > 0) {
            text.remove_prefix(std::max(separator_length(text, true), std::size_t{1}));
        } else {
            names.emplace_back(take_item(text));
        }
    }
    return names;
}

}  // namespace astar
