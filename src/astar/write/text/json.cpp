#include "astar/write/text/json.hpp"

#include "astar/text/unicode.hpp"

namespace astar {

std::string json_string(std::string_view text) {
    std::string quoted(1, '"');
    while (!text.empty()) {
        const std::string_view character = first_character(text);
        text.remove_prefix(character.size());
        if (character == "\"" || character == "\\") {
            (quoted += '\\') += character;
        } else if (!is_printable(character) || character == "<" || character == ">" || character == "&") {
            // The last byte of a control character is its code point. An invalid byte is taken as Latin-1.
            quoted += formatted("\\u{:04x}", static_cast<unsigned char>(character.back()));
        } else {
            quoted += character;
        }
    }
    return quoted + '"';
}

std::string json_cost(const std::optional<Cost>& cost) { return cost ? cost->spell() : "null"; }

std::string json_place(const Problem& problem, Vertex place) {
    if (problem.graph()) return json_string(problem.name(place));
    const Square at = problem.grid()->square(place);
    return formatted("[{},{}]", at.row, at.col);
}

void write_json_route(Sink& out, const Problem& problem, std::span<const Vertex> route) {
    out.write("[");
    for (const Vertex& place : route) {
        if (&place != route.data()) out.write(",");
        out.write(json_place(problem, place));
    }
    out.write("]");
}

}  // namespace astar
