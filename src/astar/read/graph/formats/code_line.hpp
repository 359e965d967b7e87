#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "astar/read/syntax/literal.hpp"

namespace astar::graph {

/// A statement such as `G.add_edge('S', 'A', 2)` or `graph['S']['A'] = 2`, alone on its line.
struct CodeLine {
    std::string_view text;
    /// Empty before a plain function.
    std::string_view object;
    /// Empty for an assignment.
    std::string_view method;
    /// The subscripts, and then the arguments or the value.
    std::vector<Literal> parts;
    std::size_t subscripts = 0;

    /// Whether no part needs the program to be run.
    bool is_constant() const;
};

/// Strings and numbers, perhaps in lists.
bool is_constant_value(const Literal& value);

/// Without those in a block comment or a docstring.
std::vector<std::string_view> lines_of_code(std::string_view text);

std::optional<CodeLine> as_code_line(std::string_view line);

}  // namespace astar::graph
