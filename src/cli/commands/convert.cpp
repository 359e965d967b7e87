#include "astar/text/words.hpp"
#include "astar/write/text/native_text.hpp"
#include "cli/flags/output_flags.hpp"
#include "cli/io/load_problem.hpp"
#include "cli/results/save_result.hpp"

namespace astar::cli {
namespace flag {

inline constexpr Flag lossy{"--lossy", "write it even if the answer could change"};

}  // namespace flag

namespace {

/// The native format has no rules, so these would have to be given again with every use of the file.
std::vector<std::string> flags_for(const Rules& rules) {
    std::vector<std::string> flags;
    if (rules.diagonals) flags.emplace_back("--moves 8");
    if (rules.diagonal_cost) flags.push_back("--diagonal-cost " + rules.diagonal_cost->spell());
    if (rules.corners != Corners::strict) flags.push_back(flag::corners.spell(rules.corners));
    if (rules.step_cost != StepCost::entered) flags.push_back(flag::step_cost.spell(rules.step_cost));
    if (rules.turn_cost != Decimal{}) flags.push_back("--turn-cost " + rules.turn_cost.spell());
    if (rules.facing) flags.push_back(flag::facing.spell(*rules.facing));
    if (rules.visit_all) flags.emplace_back("--visit-all");
    return flags;
}

void check_losses(const Reading& reading, const Arguments& arguments, Console& console) {
    std::vector<std::string> losses = native_losses(reading.problem);
    if (const auto flags = flags_for(reading.problem.rules); !flags.empty()) {
        losses.push_back(formatted("it would have to be solved with {}", joined(flags, " ")));
    }
    if (!losses.empty() && !arguments.has(flag::lossy)) {
        throw Error::question(formatted("the native format can't hold this {}: {}",
                                        reading.problem.grid() ? "maze" : "graph", joined(losses, "; ")),
                              "solve the file as it is, or add --lossy to convert it all the same");
    }
    if (!losses.empty()) console.note("warning: " + joined(losses, "; "));
    if (const auto& georeference = reading.layout.georeference) {
        console.note(formatted("the native format has no scale or origin: a square is {} {}",
                               georeference->square_width.spell(), georeference->unit));
    }
}

Status run_convert(const Arguments& arguments, Console& console) {
    const Outputs outputs(arguments, console);
    const Reading reading = load_problem_with_any_ends(arguments, console);
    const Problem& problem = reading.problem;
    outputs.check(problem, reading.layout);
    // Only text has to be native; a picture is there to be looked at.
    if (outputs.is_empty() || outputs.has(".txt") || outputs.has(".json")) check_losses(reading, arguments, console);
    const Result result{problem, reading.layout, input_name(arguments), [&](Sink& out) { write_native(out, problem); },
                        [&](Sink& out) { write_native_json(out, problem); }};
    outputs.save(result);
    if (outputs.is_empty()) (arguments.has(flag::json) ? result.write_json : result.write_text)(console.out);
    return Status::success;
}

}  // namespace

Command convert_command() {
    return {"convert",
            "[FILE]",
            "write a maze or a graph in the native format, or as a picture",
            {"astar convert matrix.csv --wall 1", "astar convert pacman.lay -o maze.png"},
            {save_flags(), {"Output", {&flag::json_rows, &flag::lossy}}, input_flags(), move_flags()},
            run_convert};
}

}  // namespace astar::cli
