#include "astar/read/graph/formats/code_line.hpp"

#include <algorithm>

#include "astar/read/graph/amounts.hpp"
#include "astar/read/graph/fields.hpp"
#include "astar/read/syntax/brackets.hpp"
#include "astar/text/words.hpp"

namespace astar::graph {
namespace {

std::string_view take_identifier(std::string_view& text) {
    const std::string_view name(text.begin(), std::ranges::find_if_not(text, syntax::is_name_byte));
    text.remove_prefix(name.size());
    return name;
}

}  // namespace

bool is_constant_value(const Literal& value) {
    if (value.is_list()) return std::ranges::all_of(value.items(), is_constant_value);
    return value.kind == Literal::Kind::string || is_amount(value.text);
}

std::vector<std::string_view> lines_of_code(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        const std::string_view start = trimmed(line).substr(0, 3);
        const std::string_view closer = start.starts_with("/*")               ? "*/"
                                        : start == R"(""")" || start == "'''" ? start
                                                                              : "";
        if (closer.empty()) {
            lines.push_back(line);
        } else if (trimmed(line).find(closer, 2) == std::string_view::npos) {
            text.remove_prefix(std::min(text.find(closer), text.size()));
            take_line(text);
        }
    }
    return lines;
}

bool CodeLine::is_constant() const { return std::ranges::all_of(parts, is_constant_value); }

std::optional<CodeLine> as_code_line(std::string_view line) {
    CodeLine code{.text = without_comment(line)};
    std::string_view rest = code.text.substr(0, code.text.find_last_not_of("; ") + 1);
    code.object = take_identifier(rest);
    if (code.object.empty() || is_digit(code.object[0])) return std::nullopt;
    for (std::size_t length = 0; rest.starts_with('[') && (length = enclosed_length(rest)) > 0;
         rest.remove_prefix(length)) {
        const Literal inside{Literal::Kind::list, rest.substr(1, length - 2)};
        const std::vector<Literal> keys = inside.items();
        code.parts.push_back(keys.size() == 1 ? keys[0] : inside);
    }
    code.subscripts = code.parts.size();
    if (const std::string_view tail = trimmed(rest); tail.starts_with('=') && !tail.starts_with("==")) {
        code.parts.push_back(as_literal(trimmed(tail.substr(1))));
        return code;
    }
    if (rest.starts_with('.') || rest.starts_with("->")) {
        rest.remove_prefix(rest.starts_with('.') ? 1 : 2);
        code.method = take_identifier(rest);
    } else {
        std::swap(code.object, code.method);
    }
    const std::size_t length = rest.starts_with('(') ? enclosed_length(rest) : 0;
    if (length == 0 || code.method.empty() || (length < rest.size() && rest.substr(length) != ".")) return std::nullopt;
    std::ranges::copy(Literal{Literal::Kind::list, rest.substr(1, length - 2)}.items(), std::back_inserter(code.parts));
    return code;
}

}  // namespace astar::graph
