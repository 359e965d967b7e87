#include "astar/read/graph/fields.hpp"

#include <algorithm>

#include "astar/read/graph/amounts.hpp"

namespace astar::graph {
namespace {

/// The length of what begins at `at` and can't be split. A quote counts only where a word could begin.
std::size_t unsplit_length(std::string_view text, std::size_t at) {
    const char byte = text[at];
    const bool is_opening_quote = (byte == '"' || byte == '\'') && (at == 0 || !is_word_byte(text[at - 1]));
    if (!is_opening_quote && byte != '(' && byte != '[' && byte != '{') return 1;
    return std::max<std::size_t>(enclosed_length(text.substr(at)), 1);
}

/// Removes the last word of `text`, or its last brackets, with the `:` or `=` before it.
std::string_view take_last_word(std::string_view& text) {
    std::size_t last = 0;
    for (std::size_t at = 0; at < text.size(); at += unsplit_length(text, at)) {
        if (text[at] == '(' || text[at] == '[') last = at;
        if (is_blank(text[at]) || text[at] == ':' || text[at] == '=') last = at + 1;
    }
    const std::string_view word = text.substr(last);
    text = trimmed(text.substr(0, last));
    if (text.ends_with(':') || text.ends_with('=')) text = trimmed(text.substr(0, text.size() - 1));
    return word;
}

bool is_weight_label(std::string_view word) { return is_one_of(word, "weight cost distance dist length"); }

}  // namespace

Field field_of(const Literal& literal) {
    return literal.kind == Literal::Kind::string ? Field{literal.text, '\\'} : Field{literal.written()};
}

std::string name_in(Field field) {
    if (field.quote != 0)
        return field.quote == '\\' ? Literal{Literal::Kind::string, field.text}.spelt() : field.spelt();
    // A cell that was pasted from a web page may be padded with these.
    constexpr std::string_view fixed_blank = "\u00A0";
    std::string_view name = field.text;
    while (name.starts_with(fixed_blank)) name = trimmed(name.substr(fixed_blank.size()));
    while (name.ends_with(fixed_blank)) name = trimmed(name.substr(0, name.size() - fixed_blank.size()));
    return std::string(name);
}

bool has_word(std::string_view text) { return std::ranges::any_of(text, is_word_byte); }

std::size_t find_unenclosed(std::string_view text, std::string_view marks) {
    std::size_t at = 0;
    while (at < text.size() && std::ranges::find(marks, text[at]) == marks.end()) at += unsplit_length(text, at);
    return at;
}

std::string_view without_comment(std::string_view line) {
    line = trimmed(line);
    if (line.starts_with('%')) return line.substr(0, 0);
    if (!has_any(line, "#/")) return line;
    for (std::size_t at = 0; at < line.size(); at += unsplit_length(line, at)) {
        const bool is_mark = line[at] == '#' || (line[at] == '/' && line.substr(at).starts_with("//"));
        if (is_mark && (at == 0 || is_blank(line[at - 1]))) return trimmed(line.substr(0, at));
    }
    return line;
}

std::string_view without_list_mark(std::string_view line) {
    std::string_view rest = line;
    const auto is_count = [](std::string_view word, std::string_view marks) {
        return !word.empty() && has_any(word.substr(word.size() - 1), marks) &&
               parse_whole(word.substr(0, word.size() - 1));
    };
    const std::string_view mark = take_word(rest);
    const bool is_mark =
        is_one_of(mark, "edge") ? is_count(take_word(rest), ":") : is_count(mark, ".)") || is_one_of(mark, "- * •");
    return is_mark ? trimmed(rest) : line;
}

NameAndNumber split_off_number(std::string_view text) {
    text = trimmed(text);
    std::string_view name = text;
    std::string_view number = take_last_word(name);
    if (number.size() > 2 && (number[0] == '(' || number[0] == '[') && enclosed_length(number) == number.size()) {
        number = trimmed(number.substr(1, number.size() - 2));
        const std::size_t label_end = std::min(number.find_first_of(" :="), number.size());
        if (is_weight_label(number.substr(0, label_end)) || is_one_of(number.substr(0, label_end + 1), "w= h=")) {
            number.remove_prefix(std::min(number.find_first_not_of(" :=", label_end), number.size()));
        }
    } else if (!begins_as_number(number) && !unit_named(number).empty()) {
        number = {take_last_word(name).begin(), number.end()};
    }
    if (name.empty() || !(begins_as_number(number) || is_infinite(number) || is_one_of(number, "nan"))) {
        return {as_cell(text), text.substr(text.size())};
    }
    for (const std::string_view dash : {" -", " –"}) {
        if (name.ends_with(dash)) name = trimmed(name.substr(0, name.size() - dash.size()));
    }
    std::string_view shorter = name;
    const std::string_view label = take_last_word(shorter);
    const bool follows_mark = has_any({name.end(), number.begin()}, ":=");
    const bool is_labelled =
        follows_mark ? is_weight_label(label) || label == "w" : label == "cost" || label == "weight";
    if (is_labelled && !shorter.empty()) name = shorter;
    return {as_cell(name), number};
}

std::string_view graph_opening(const Source& source) {
    const std::string_view opening = source.opening();
    if (source.options.wall || source.options.floor) return {};
    // The rows of a large maze take long to split in every way, and have too few letters to name vertices.
    constexpr std::size_t judged = 4096;
    if (opening.size() < judged) return opening;
    const std::string_view part = opening.substr(opening.size() - judged);
    int letters = 0;
    const auto is_enough = [&](char byte) { return byte > '.' && is_word_byte(byte) && byte <= 'z' && ++letters == 8; };
    const bool has_walls = has_any(part, "#%") || part.find("█") < part.size();
    return has_walls && std::ranges::none_of(part, is_enough) ? std::string_view() : opening;
}

}  // namespace astar::graph
