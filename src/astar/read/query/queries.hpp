#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "astar/model/cost.hpp"
#include "astar/model/georeference.hpp"
#include "astar/model/problem.hpp"

/// Files of queries, a line at a time: Moving AI scenarios, `R,C R,C`, `Xm,Ym Xm,Ym`, or two names of vertices.
namespace astar {

/// The length that a scenario gives for a query.
struct PublishedLength {
    std::string text;
    double value = 0;
    /// One unit of its last decimal; zero for a whole number.
    double rounding = 0;
};

struct Query {
    Vertex start = no_vertex;
    Vertex goal = no_vertex;
    std::optional<PublishedLength> published;

    /// Whether `cost` is the published length, as far as that was printed. True if there is none.
    bool agrees_with(const std::optional<Cost>& cost) const;
};

/// A blank line, a comment or a scenario's `version` line.
bool holds_no_query(std::string_view line, const Problem& problem);
/// Whether `line`, if it comes before all queries, is a title or a row of column names.
bool is_query_heading(std::string_view line, const Problem& problem);
/// A warning if `line` is from a scenario for a map of another size.
std::optional<std::string> scenario_size_warning(std::string_view line, const Problem& problem);

/// Throws `Error` unless `line` names two open places of the problem's map. With `Rules::nearest` the goal may be
/// closed.
Query read_query(std::string_view line, const Problem& problem, const std::optional<Georeference>& scale = {});

}  // namespace astar
