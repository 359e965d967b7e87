#include "astar/solve/solve.hpp"
#include "astar/text/words.hpp"
#include "check/remarks.hpp"
#include "check/transcript.hpp"
#include "cli/command.hpp"
#include "cli/io/load_problem.hpp"
#include "fuzz.hpp"

namespace astar {
namespace {

void fuzz_transcript(std::string_view input) {
    for (const TranscriptKind kind : {TranscriptKind::plain, TranscriptKind::markdown}) {
        std::vector<TranscriptCase> cases = parse_transcript(input, kind, "cases");
        require(rewritten_transcript(input, cases) == input, "an update without changes keeps every byte");
        for (TranscriptCase& item : cases) {
            set_remark_aside(item, "cost: 1\n");
            record_output(item, "cost: 1\n");
        }
        require(parse_transcript(rewritten_transcript(input, cases), kind, "cases").size() >= cases.size() ||
                    input.find('\\') != std::string_view::npos,
                "an update loses no case");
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

const FuzzTarget transcript_target("transcript", fuzz_transcript);
const FuzzTarget flags_target("flags", fuzz_flags);

}  // namespace
}  // namespace astar
