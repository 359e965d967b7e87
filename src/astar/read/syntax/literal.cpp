#include "astar/read/syntax/literal.hpp"

#include <algorithm>
#include <charconv>

#include "astar/read/syntax/brackets.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

using syntax::BracketScan;
using syntax::is_closer;
using syntax::is_name_byte;
using syntax::is_opener;
using syntax::is_quote;
using syntax::is_space;
using syntax::piece_length;
using syntax::scan_brackets;
using syntax::skip_filling;
using syntax::string_length;

/// Whether a call of this name only wraps its argument, or lists its arguments.
bool is_wrapper(std::string_view name) {
    return is_one_of(
        name.substr(name.rfind('.') + 1),
        "list tuple set frozenset dict ordereddict array asarray matrix float float32 float64 int int32 "
        "int64 str str_ decimal aslist of arrayof intarrayof chararrayof listof mutablelistof c rbind byte rune");
}

/// The name that `text` ends in, with the names and dots before it.
std::string_view last_name(std::string_view text) {
    const auto is_part = [](char byte) { return is_name_byte(byte) || byte == '.'; };
    return {std::find_if_not(text.rbegin(), text.rend(), is_part).base(), text.end()};
}

/// Whether the call of `name` that `text` begins with makes a list, as `dict(S=2)` and `array(array(0, 1))` do.
bool makes_list(std::string_view name, std::string_view text) {
    const std::string_view lead = text.substr(0, text.substr(0, 256).find_first_of("()[{\"'", 1) + 1);
    if (name.ends_with("dict")) return text.front() == '(' && has_any(lead, "=");
    if (lead.size() < 2 || text.front() != '(' || !is_wrapper(name)) return false;
    const std::string_view inner = lead.substr(1, lead.size() - 2);
    if (is_quote(lead.back())) return std::ranges::all_of(inner, is_space) && name != "list";
    return lead.back() == '(' && is_wrapper(last_name(inner)) && !has_any(inner, ",");
}

/// Whether a brace after these words holds code, which in Go, Kotlin and JavaScript need have no semicolon to show it.
bool opens_block(std::string_view statement) {
    std::string_view start = trimmed(statement.substr(0, 64));
    return statement.ends_with(')') ||
           (is_one_of(take_word(start), "func fun function class object") && !has_any(start, "="));
}

/// The rows of MATLAB's `[0 1; 0 0]`. Empty for any other list.
std::vector<Literal> matlab_rows(std::string_view text) {
    std::vector<Literal> rows;
    if (!has_any(text, ";") || text.find_first_not_of("0123456789.-+eInfNa ,;\t\r\n") < text.size()) return rows;
    while (!text.empty()) {
        for (const std::string_view row : split(take_line(text), ';')) {
            if (!trimmed(row).empty()) rows.push_back({Literal::Kind::list, trimmed(row)});
        }
    }
    return rows;
}

bool has_commas(std::string_view text) {
    for (skip_filling(text); !text.empty(); skip_filling(text)) {
        if (text.front() == ',') return true;
        text.remove_prefix(piece_length(text));
    }
    return false;
}

/// Removes a key or a value, and the filling after it.
std::string_view take_term(std::string_view& text, bool blanks_part) {
    skip_filling(text);
    const char* const first = text.begin();
    const char* last = first;
    while (!text.empty() && text.front() != ',' && text.front() != ':' && text.front() != '=') {
        const bool follows_gap = last != first && last != text.begin();
        const bool follows_whole = follows_gap && (is_closer(last[-1]) || is_quote(last[-1]));
        const bool is_created = std::string_view(first, last).starts_with("new");
        const bool begins_whole = is_opener(text.front()) || is_quote(text.front());
        const bool is_operand = follows_gap && (text.front() == '*' || last[-1] == '*' || text.starts_with("+ "));
        if (follows_gap && !is_created && !is_operand && (blanks_part || (follows_whole && begins_whole))) break;
        text.remove_prefix(piece_length(text));
        last = text.begin();
        skip_filling(text);
    }
    return {first, last};
}

/// Removes the digits of `\u00fc` or its like, and returns their value.
std::optional<char32_t> take_hex(std::string_view& text, std::size_t digits) {
    std::uint32_t value = 0;
    if (text.size() < digits) return std::nullopt;
    if (std::from_chars(text.data(), text.data() + digits, value, 16).ptr != text.data() + digits) return std::nullopt;
    text.remove_prefix(digits);
    return value;
}

/// Removes what follows a backslash, and returns what it stands for.
std::string take_escape(std::string_view& text) {
    const char letter = text.front();
    text.remove_prefix(1);
    if (letter == 'n' || letter == 'r' || letter == 't') return letter == 'n' ? "\n" : letter == 'r' ? "\r" : "\t";
    if (letter == '\\' || letter == '/' || is_quote(letter)) return {letter};
    const std::size_t digits = letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
    const std::optional<char32_t> point = digits > 0 ? take_hex(text, digits) : std::nullopt;
    if (!point) return {'\\', letter};
    if ((*point & ~0x3FFU) != 0xD800 || !text.starts_with("\\u")) return as_utf8(*point);
    text.remove_prefix(2);
    return as_utf8(0x10000 + ((*point & 0x3FFU) << 10U) + (take_hex(text, 4).value_or(0) & 0x3FFU));
}

/// The name that `before` assigns to: `maze` in `int maze[3][3] =`, `graph` in `graph: dict =`.
std::string_view assigned_name(std::string_view before) {
    const std::size_t equals = before.rfind('=');
    if (equals == std::string_view::npos) return {};
    before = before.substr(0, equals);
    before.remove_prefix(before.find_last_of("\n;") + 1);
    before = trimmed(before.substr(0, before.find(": ")));
    while (before.ends_with(']')) before = trimmed(before.substr(0, std::min(before.rfind('['), before.size() - 1)));
    return {std::find_if_not(before.rbegin(), before.rend(), is_name_byte).base(), before.end()};
}

}  // namespace

Literal Literal::key() const { return as_literal(written_key); }

std::string_view Literal::written() const {
    return kind == Kind::word ? text : std::string_view(text.data() - 1, text.size() + 2);
}

std::string Literal::spelt() const {
    if (kind != Kind::string) return std::string(written());
    std::string plain;
    for (std::string_view rest = text; !rest.empty();) {
        const char byte = rest.front();
        rest.remove_prefix(1);
        byte == '\\' && !rest.empty() ? plain += take_escape(rest) : plain += byte;
    }
    return plain;
}

std::vector<Literal> Literal::items() const {
    std::vector<Literal> found = matlab_rows(is_list() ? text : "");
    if (!is_list() || !found.empty()) return found;
    const bool blanks_part = !has_commas(text);
    for (std::string_view rest = text; !rest.empty();) {
        skip_filling(rest);
        // A plain list may be long, and is scanned only once.
        const BracketScan scan = rest.starts_with('[') ? scan_brackets(rest) : BracketScan{};
        if (scan.is_closed && rest.substr(scan.length).starts_with(',')) {
            found.push_back({Kind::list, rest.substr(1, scan.length - 2)});
            rest.remove_prefix(scan.length + 1);
            continue;
        }
        std::string_view name;
        std::string_view value = take_term(rest, blanks_part);
        if (rest.starts_with(':') || rest.starts_with('=')) {
            rest.remove_prefix(rest.starts_with("=>") ? 2 : 1);
            name = value;
            value = take_term(rest, blanks_part);
        }
        if (rest.starts_with(',')) rest.remove_prefix(1);
        if (value.empty() && name.empty()) continue;
        found.push_back(as_literal(value));
        found.back().written_key = name;
    }
    return found;
}

Literal as_literal(std::string_view text) {
    const Literal word{Literal::Kind::word, text};
    const bool is_go_slice = text.size() > 2 && text.starts_with("[]") && is_name_byte(text[2]);
    if (is_go_slice) text.remove_prefix(2);
    const auto* start = std::find_if(text.begin(), text.end(), [](char at) { return is_opener(at) || is_quote(at); });
    if (start == text.end()) return word;
    const std::string_view prefix(text.begin(), start);
    const bool is_created = (is_go_slice || prefix.starts_with("new ")) && text.ends_with('}');
    const std::string_view rest = text.substr(is_created ? std::min(text.find('{'), text.size() - 1) : prefix.size());
    const bool is_string = is_quote(rest.front());
    const BracketScan scan = is_opener(rest.front()) ? scan_brackets(rest) : BracketScan{};
    const std::size_t length = is_string ? string_length(rest) : scan.is_closed ? scan.length : 0;
    if (length == 0 || (length < rest.size() && !is_one_of(rest.substr(length), ".tochararray() .to_vec()")))
        return word;

    const Literal value{is_string ? Literal::Kind::string : Literal::Kind::list, rest.substr(1, length - 2)};
    if (prefix.empty() || is_created || is_one_of(prefix, is_string ? "u b r l" : "vec! &")) return value;
    if (rest.front() != '(' || !is_wrapper(prefix)) return word;
    const std::vector<Literal> arguments = value.items();
    const auto is_plain = [](const Literal& argument) { return !argument.has_key(); };
    const bool wraps_one = std::ranges::count_if(arguments, is_plain) == 1 && is_plain(arguments.front());
    return wraps_one ? arguments.front() : value;
}

bool is_program(std::string_view text) {
    if (!has_any(text, "(<")) return false;
    while (!text.empty()) {
        const std::string_view line = trimmed(take_line(text));
        const bool is_defined = line.starts_with("def ") && line.ends_with(':');
        if (is_defined || line.starts_with("#include <") || line.ends_with(") {") || line.ends_with("){")) return true;
    }
    return false;
}

std::optional<FoundLiteral> take_literal(std::string_view& text) {
    const char* statement = text.begin();
    const char* last = text.begin();
    for (skip_filling(text); !text.empty(); skip_filling(text)) {
        const char byte = text.front();
        const bool follows_name =
            last == text.begin() && last != statement && (is_name_byte(last[-1]) || last[-1] == ']');
        // What follows a name at once is a subscript or a call, and a list may stand inside that.
        const bool is_list =
            byte == '{' ? !opens_block({statement, last})
                        : is_opener(byte) && (!follows_name || makes_list(last_name({statement, text.begin()}), text));
        const BracketScan scan = is_list ? scan_brackets(text) : BracketScan{};
        if (scan.is_closed || (scan.length > 0 && !scan.is_block && byte != '(')) {
            FoundLiteral found{assigned_name({statement, text.begin()}),
                               {Literal::Kind::list, text.substr(1, std::max<std::size_t>(scan.length, 2) - 2)}};
            if (!scan.is_closed) found.broken_at = text.substr(scan.length, 1);
            found.closers.assign(scan.open.rbegin(), scan.open.rend());
            if (scan.length == 1) found.value = {Literal::Kind::word, text.substr(0, 1)};
            text.remove_prefix(scan.length);
            return found;
        }
        const std::string_view gap(last, text.begin());
        if (gap.find('\n') != std::string_view::npos && last != statement && last[-1] != '=' && last[-1] != '(') {
            statement = text.begin();
        }
        if (text.starts_with(R"(""")") || text.starts_with("'''")) {
            text.remove_prefix(std::min(text.find(text.substr(0, 3), 3), text.size() - 3) + 3);
        } else {
            text.remove_prefix(is_quote(byte) && !follows_name ? piece_length(text) : 1);
        }
        last = text.begin();
    }
    return std::nullopt;
}

std::string with_lists_closed(std::string_view opening) {
    for (std::string_view rest = opening; const std::optional<FoundLiteral> literal = take_literal(rest);) {
        if (literal->broken_at)
            return std::string(opening.begin(), literal->broken_at->begin()) + '\n' + literal->closers;
    }
    return std::string(opening);
}

}  // namespace astar
