// The libFuzzer entry point. ASTAR_PARSER names the parser under test; tests/fuzz/run lists them.
// A parser may refuse its input with `Error`. Anything else that it throws, or a broken promise below, is a finding.
#include <cstdio>
#include <cstdlib>
#include <map>

#include "astar/grade/verify.hpp"
#include "astar/read/answer/route.hpp"
#include "astar/read/query/queries.hpp"
#include "astar/read/read.hpp"
#include "astar/solve/solve.hpp"
#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"
#include "astar/write/text/maze_text.hpp"
#include "astar/write/text/native_text.hpp"
#include "astar/write/text/solution.hpp"
#include "check/transcript.hpp"
#include "cli/command.hpp"
#include "cli/io/load_problem.hpp"

namespace astar {
namespace {

constexpr const char* sample_maze = "S.~..\n.#~#.\n.2..G\n";
constexpr const char* sample_graph = "start: S\ngoal: G\nS -- A 2\nA -> G 3\nS -> G 9\nA -- B\n";
/// A short header may declare a map that takes seconds to search.
constexpr Vertex most_places_searched = 5000;

void require(bool holds, const char* promise) {
    if (holds) return;
    std::fprintf(stderr, "broken promise: %s\n", promise);
    std::abort();
}

void check_printable(std::string_view text) {
    for (const std::string_view line : split(text, '\n')) {
        for (const std::string_view field : split(line, '\t')) {
            require(is_printable(field), "no control character reaches the terminal");
        }
    }
}

void check_native_copy(const Problem& problem, const Solution& solution) {
    if (!native_losses(problem).empty()) return;
    std::optional<Problem> copy;
    try {
        copy = read_problem(written_by([&](Sink& out) { write_native(out, problem); })).problem;
    } catch (const Error&) {
        require(false, "a converted map reads back");
    }
    copy->rules = problem.rules;
    require(solve(*copy) == solution, "a lossless conversion is searched as the original is");
}

void check_reading(const Reading& reading) {
    const Problem& problem = reading.problem;
    require(problem.start < problem.size() && !problem.goals.empty(), "a reading has both ends");
    if (problem.size() > most_places_searched) return;
    const Solution solution = solve(problem);
    require(solution == solve(problem, {.engine = Engine::plain}), "the engines agree");
    check_printable(written_by([&](Sink& out) {
        if (problem.grid() && !reading.layout.picture) {
            write_maze(out, problem, reading.layout, {}, solution.chosen.route);
        }
        write_places(out, problem, solution.chosen.route);
    }));
    check_native_copy(problem, solution);
}

/// The length of the input picks the flags, so that an ordinary file is a seed as it stands.
ReadOptions varied_options(std::string_view input) {
    ReadOptions options;
    options.directed = input.size() % 2 == 0;
    if (input.size() % 3 == 0) options.start = input.size() % 2 == 0 ? "1" : "0,0";
    if (input.size() % 3 == 0) options.goals = {input.size() % 2 == 0 ? "2" : "-1,-1"};
    if (input.size() % 7 == 0) options.wall = "#1";
    options.load_companion = [](const std::string&) { return Bytes("P2 3 2 255\n254 0 254\n254 254 254\n"); };
    return options;
}

void fuzz_format(std::string_view name, std::string_view input) {
    ReadOptions options = varied_options(input);
    // Now and then the format is left to be recognised.
    if (input.size() % 5 != 0) options.from = name;
    check_reading(read_problem(Bytes(nullptr, input), options));
}

void fuzz_estimates(std::string_view input) {
    check_reading(read_problem(sample_graph, {.estimates = Bytes(nullptr, input)}));
}

const Reading& sample_for(std::string_view input) {
    static const Reading maze = read_problem(sample_maze);
    static const Reading graph = read_problem(sample_graph);
    return input.size() % 4 == 0 ? graph : maze;
}

void fuzz_queries(std::string_view input) {
    const Problem& problem = sample_for(input).problem;
    for (const std::string_view line : split(first_query_line(input), '\n')) {
        if (holds_no_query(line, problem) || is_query_heading(line, problem)) continue;
        scenario_size_warning(line, problem);
        const Query query = read_query(line, problem);
        require(query.start < problem.size() && query.goal < problem.size(), "a query is on the map");
    }
}

void fuzz_route(std::string_view input) {
    const Reading& reading = sample_for(input);
    const std::optional<Cost> cheapest = solve(reading.problem).chosen.cost;
    const Judgement judgement =
        verify(reading.problem, read_route(input, "route", reading.problem, reading.layout), cheapest);
    require(!judgement.cost || *judgement.cost >= *cheapest, "no legal route beats the cheapest");
}

void fuzz_transcript(std::string_view input) {
    for (const TranscriptKind kind : {TranscriptKind::plain, TranscriptKind::markdown}) {
        const std::vector<TranscriptCase> cases = parse_transcript(input, kind, "cases");
        require(rewritten_transcript(input, cases) == input, "an update without changes keeps every byte");
    }
}

/// A word on each line.
void fuzz_flags(std::string_view input) {
    const std::vector<std::string_view> lines = split(input, '\n');
    const cli::Arguments arguments(cli::solve_command(), std::vector<std::string>(lines.begin(), lines.end()));
    if (arguments.has(cli::flag::estimates)) return;  // It would open a file of the fuzzer's choosing.
    Sink nowhere([](std::string_view) {});
    cli::Console console{nowhere, nowhere};
    Problem problem = cli::read_with_flags(Bytes(sample_maze), "maze", arguments, console).problem;
    if (problem.rules.tree) problem.rules.max_expanded = 100;
    require(solve(problem) == solve(problem, {.engine = Engine::plain}), "the engines agree");
}

void fuzz(std::string_view parser, std::string_view input) {
    static const std::map<std::string_view, void (*)(std::string_view)> others{{"estimates", fuzz_estimates},
                                                                               {"queries", fuzz_queries},
                                                                               {"route", fuzz_route},
                                                                               {"transcript", fuzz_transcript},
                                                                               {"flags", fuzz_flags}};
    try {
        others.contains(parser) ? others.at(parser)(input) : fuzz_format(parser, input);
    } catch (const Error& refusal) {
        require(!std::string_view(refusal.what()).starts_with("--from has no") || parser == "flags",
                "ASTAR_PARSER names a parser");
    }
}

}  // namespace
}  // namespace astar

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const parser = std::getenv("ASTAR_PARSER");
    astar::require(parser != nullptr, "ASTAR_PARSER is set");
    astar::fuzz(parser, {reinterpret_cast<const char*>(data), size});
    return 0;
}
