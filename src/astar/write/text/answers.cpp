#include "astar/write/text/answers.hpp"

#include <array>

#include "astar/text/unicode.hpp"
#include "astar/write/text/course.hpp"
#include "astar/write/text/json.hpp"
#include "astar/write/text/solution.hpp"
#include "astar/write/text/table.hpp"

namespace astar {
namespace {

std::string_view status_name(const Answer& answer) {
    constexpr std::array<std::string_view, 4> names{"ok", "no route", "differs", "error"};
    return names[static_cast<std::size_t>(answer.status)];
}

void write_places_cell(Sink& out, const Problem& problem, std::span<const Vertex> places) {
    const std::string cell = written_by([&](Sink& list) { write_places(list, problem, places); }).substr(1);
    out.write("\t");
    out.write(problem.graph() ? table_cell(cell, TableKind::tsv) : cell);
}

void write_answer_columns(Sink& out, const Answer& answer, const Problem& problem, const AnswerLook& look) {
    const auto name = [&](Vertex place) {
        if (place == no_vertex) return std::string(1, '-');
        return problem.graph() ? table_cell(problem.name(place), TableKind::tsv) : problem.name(place);
    };
    const Outcome& outcome = answer.outcome;
    const bool failed = answer.status == Answer::Status::error;
    const std::string cost = outcome.cost ? outcome.cost->spell() : failed ? "error" : "none";
    out.print("{}\t{}\t{}\t{}\t", answer.line, name(answer.start), name(answer.goal), cost);
    if (look.with_expanded) failed ? out.write("-\t") : out.print("{}\t", outcome.expanded);
    out.write(status_name(answer));
    if (!answer.message.empty()) out.print(": {}", printable(answer.message));
    if (look.with_path) write_places_cell(out, problem, outcome.route);
    if (look.with_waypoints) write_places_cell(out, problem, answer.waypoints);
}

void write_answer_object(Sink& out, const Answer& answer, const Problem& problem, const Layout& layout,
                         const AnswerLook& look) {
    const auto place = [&](Vertex end) { return end == no_vertex ? "null" : json_place(problem, end); };
    out.print(R"({{"line":{},"start":{},"goal":{},"cost":{})", answer.line, place(answer.start), place(answer.goal),
              json_cost(answer.outcome.cost));
    if (look.with_expanded) {
        const bool failed = answer.status == Answer::Status::error;
        out.print(R"(,"expanded":{})", failed ? "null" : std::to_string(answer.outcome.expanded));
    }
    out.print(R"(,"status":"{}")", status_name(answer));
    if (!answer.message.empty()) out.print(R"(,"message":{})", json_string(answer.message));
    if (look.with_path) {
        out.write(R"(,"path":)");
        write_json_route(out, problem, answer.outcome.route);
        write_map_route_members(out, problem, layout, answer.outcome.route);
    }
    if (look.with_waypoints) write_waypoint_members(out, problem, layout, answer.waypoints);
    out.write("}");
}

}  // namespace

std::string answers_header(const AnswerLook& look) {
    return formatted("line\tstart\tgoal\tcost{}\tstatus{}{}", look.with_expanded ? "\texpanded" : "",
                     look.with_path ? "\tpath" : "", look.with_waypoints ? "\twaypoints" : "");
}

std::string answer_row(const Answer& answer, const Problem& problem, const Layout& layout, const AnswerLook& look) {
    return written_by([&](Sink& out) {
        look.json ? write_answer_object(out, answer, problem, layout, look)
                  : write_answer_columns(out, answer, problem, look);
    });
}

}  // namespace astar
