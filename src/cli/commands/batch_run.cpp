#include "cli/commands/batch_run.hpp"

#include <utility>

#include "astar/map/smoothing.hpp"
#include "astar/read/query/queries.hpp"
#include "astar/solve/solve.hpp"
#include "astar/text/words.hpp"
#include "cli/commands/batch_threads.hpp"

namespace astar::cli {

namespace {

/// A graph's h is for its own goal, and would lead a search for any other astray.
bool estimates_aim_at(const Problem& problem, Vertex goal) {
    const Graph* graph = problem.graph();
    if (graph == nullptr || !graph->has_estimates()) return true;
    if (!problem.goals.empty()) return problem.is_goal(goal);
    for (Vertex vertex = 0; vertex < graph->size(); ++vertex) {
        if ((graph->estimate(vertex) == Decimal{}) != (vertex == goal)) return false;
    }
    return true;
}

}  // namespace

BatchRun::BatchRun(Reading reading, const BatchOptions& options, Console& console)
    : problem_(std::move(reading.problem)),
      layout_(std::move(reading.layout)),
      options_(options),
      console_(console),
      control_(options.lines ? console.begin("answering queries", *options.lines) : Control{}) {
    control_.max_threads = 1;
    if (!options.by_the_book)
        router_.emplace(
            problem_, RouterOptions{options.lines.value_or(0), options.look.with_path || options.look.with_waypoints});
    if (options.by_the_book && problem_.graph() && problem_.graph()->has_estimates()) {
        console.note("h is 0 in queries with another goal than the one that the estimates aim at");
    }
    if (is_json_array()) console.out.write("[");
    if (!options.look.json) console.out.print("{}\n", answers_header(options.look));
}

void BatchRun::answer(std::string_view text) {
    while (!text.empty()) {
        const std::vector<Line> queries = take_queries(text);
        run_in_order(queries.size(), options_.threads, [&](std::size_t job) -> Delivery {
            const Answer found = answer_line(queries[job]);
            return [this, row = answer_row(found, problem_, layout_, options_.look), status = found.status] {
                print_row(row, status);
            };
        });
    }
}

std::vector<BatchRun::Line> BatchRun::take_queries(std::string_view& text) {
    constexpr std::size_t most_at_once = 1 << 16;
    std::vector<Line> queries;
    while (!text.empty() && queries.size() < most_at_once) {
        const std::string_view line = take_line(text);
        ++lines_read_;
        if (holds_no_query(line, problem_)) continue;
        if (!has_seen_query_ && is_query_heading(line, problem_)) {
            if (!std::exchange(has_seen_heading_, true)) {
                console_.note(formatted("skipped a heading at line {} of the queries", lines_read_));
            }
            continue;
        }
        if (!std::exchange(has_seen_query_, true)) {
            if (const auto warning = scenario_size_warning(line, problem_)) console_.note("warning: " + *warning);
        }
        queries.push_back({lines_read_, line});
    }
    return queries;
}

Answer BatchRun::answer_line(const Line& line) const {
    Answer found{line.number};
    try {
        const Query query = read_query(line.text, problem_, layout_.georeference);
        found.start = query.start;
        found.goal = query.goal;
        found.outcome = find_route(query.start, query.goal);
        if (options_.look.with_waypoints) found.waypoints = waypoints_of(problem_, found.outcome.route);
        if (!query.agrees_with(found.outcome.cost)) {
            found.status = Answer::Status::differs;
            found.message = "the scenario has " + query.published->text;
        } else if (!found.outcome.cost) {
            found.status = Answer::Status::no_route;
        }
    } catch (const Error& error) {
        found.status = Answer::Status::error;
        found.message =
            formatted("line {}: {}{}{}", line.number, error.what(), error.fix().empty() ? "" : "; ", error.fix());
    }
    return found;
}

Outcome BatchRun::find_route(Vertex start, Vertex goal) const {
    if (router_) return router_->route(start, goal, control_);
    Rules rules = problem_.rules;
    if (!estimates_aim_at(problem_, goal)) rules.heuristic = Heuristic::zero;
    return solve({problem_.map, start, {goal}, rules}, {.with_rival = false, .control = control_}).chosen;
}

void BatchRun::print_row(std::string_view row, Answer::Status status) {
    if (is_json_array()) console_.out.write(rows_ == 0 ? "\n" : ",\n");
    console_.out.write(row);
    if (!is_json_array()) console_.out.write("\n");
    ++rows_;
    differences_ += status == Answer::Status::differs;
    errors_ += status == Answer::Status::error;
    console_.finish_part();
    if (console_.out_is_terminal) console_.out.flush();
}

Status BatchRun::finish() {
    console_.begin_waiting();
    if (is_json_array()) console_.out.write("\n]\n");
    console_.out.flush();
    if (rows_ == 0 && has_seen_heading_) {
        throw Error("no line is a query", "give MAP first, then a scenario or a start and a goal on each line");
    }
    if (rows_ == 0) console_.note("warning: there were no queries");
    if (differences_ > 0) console_.note(formatted("{} of {} costs differ from the scenario's", differences_, rows_));
    if (errors_ > 0) console_.note(formatted("{} of {} queries failed; their rows say why", errors_, rows_));
    return errors_ > 0 ? Status::error : differences_ > 0 ? Status::failure : Status::success;
}

}  // namespace astar::cli
