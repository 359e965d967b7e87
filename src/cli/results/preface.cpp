#include "cli/results/preface.hpp"

#include <memory>

#include "astar/model/limits.hpp"
#include "astar/write/text/trace.hpp"

namespace astar::cli {
namespace flag {

inline constexpr Flag trace{"--trace", "the open and closed lists at every step"};

}  // namespace flag

namespace {

/// A trace grows as the square of its steps, so a long one has to be asked for with --max-expanded.
Recording record_trace(Problem& problem) {
    Rules& rules = problem.rules;
    if (rules.tree) rules.max_expanded = rules.max_expanded.value_or(limits::traced_tree_steps);
    if (rules.max_expanded) return record(problem);
    Problem bounded = problem;
    bounded.rules.max_expanded = limits::traced_steps;
    if (!measure(bounded).gave_up) return record(problem);
    throw Error(formatted("this search is too long to trace: it takes over {} steps", limits::traced_steps),
                "--max-expanded N traces the first N steps, and -o FILE.html replays them all");
}

}  // namespace

FlagGroup preface_flags() { return {"Output", {&flag::trace}}; }

std::vector<OutputFormat> preface_formats(const Arguments& /*arguments*/) { return {}; }

Addition preface_of(const Arguments& arguments, Reading& reading) {
    if (!arguments.has(flag::trace)) return {};
    const auto trace = std::make_shared<const Recording>(record_trace(reading.problem));
    return {[&reading, trace](Sink& out) { write_trace(out, reading.problem, *trace); },
            [&reading, trace](Sink& out) {
                out.write(R"(,"steps":)");
                write_json_trace(out, reading.problem, *trace);
            }};
}

}  // namespace astar::cli
