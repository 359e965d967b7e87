#pragma once

#include <string>

#include "astar/model/layout.hpp"
#include "astar/model/outcome.hpp"
#include "astar/model/problem.hpp"

namespace astar {

/// What came of one line of a file of queries.
struct Answer {
    enum class Status { ok, no_route, differs, error };

    std::size_t line = 0;
    Status status = Status::ok;
    /// `no_vertex` if the line could not be read.
    Vertex start = no_vertex;
    Vertex goal = no_vertex;
    Outcome outcome;
    /// How the cost differs, or what the error is.
    std::string message;
    std::vector<Vertex> waypoints;
};

struct AnswerLook {
    bool json = false;
    bool with_expanded = false;
    bool with_path = false;
    bool with_waypoints = false;
};

/// The names of the tab-separated columns. Like a row, it has no line end.
std::string answers_header(const AnswerLook& look);
/// Tab-separated, or a JSON object.
std::string answer_row(const Answer& answer, const Problem& problem, const Layout& layout, const AnswerLook& look);

}  // namespace astar
