#include "astar/write/text/answers.hpp"

#include <array>

#include "astar/text/unicode.hpp"
#include "astar/write/text/json.hpp"
#include "astar/write/text/solution.hpp"
#include "astar/write/text/table.hpp"

namespace astar {
namespace {

std::string_view status_name(const Answer& answer) {
    constexpr std::array<std::string_view, 4> names{"ok", "no route", "differs", "error"};
    return names[static_cast<std::size_t>(answer.status)];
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
    if (!look.with_path) return;
    const std::string route = written_by([&](Sink& places) { write_places(places, problem, outcome.route); });
    out.write("\t");
    out.write(problem.graph() ? table_cell(route.substr(1), TableKind::tsv) : route.substr(1));
}

void write_answer_object(Sink& out, const Answer& answer, const Problem& problem, const AnswerLook& look) {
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
    }
    out.write("}");
}

}  // namespace

std::string answers_header(const AnswerLook& look) {
    return formatted("line\tstart\tgoal\tcost{}\tstatus{}", look.with_expanded ? "\texpanded" : "",
                     look.with_path ? "\tpath" : "");
}

std::string answer_row(const Answer& answer, const Problem& problem, const AnswerLook& look) {
    return written_by(
        [&](Sink& out) { (look.json ? write_answer_object : write_answer_columns)(out, answer, problem, look); });
}

}  // namespace astar
