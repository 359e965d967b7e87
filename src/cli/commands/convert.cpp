#include "astar/text/words.hpp"
#include "astar/write/text/native_text.hpp"
#include "cli/flags/output_flags.hpp"
#include "cli/io/load_file.hpp"
#include "cli/io/load_problem.hpp"
#include "cli/results/save_result.hpp"

namespace astar::cli {
namespace flag {

inline constexpr Flag lossy{"--lossy", "write it even if costs would change"};

}  // namespace flag

namespace {

/// With the ends that `solve` would find, if it would find any.
Reading read_for_conversion(const Arguments& arguments, Console& console, const std::string& path) {
    if (arguments.operands().empty() && console.in_is_terminal) return load_problem(arguments, console);
    const Bytes bytes = load_file(console, path);
    try {
        return read_with_flags(bytes, path, arguments, console);
    } catch (const Error&) {
        return read_with_flags(bytes, path, arguments, console, EndsNeeded::none);
    }
}

void report_losses(const Reading& reading, const Arguments& arguments, Console& console) {
    const std::string losses = joined(native_losses(reading.problem), "; ");
    if (!losses.empty() && !arguments.has(flag::lossy)) {
        throw Error("the native format can't hold this maze: " + losses,
                    "solve the file as it is, or add --lossy to convert it all the same");
    }
    if (!losses.empty()) console.note("warning: " + losses);
    if (reading.problem.rules.diagonals) console.note("the native format has no rules: solve it with --moves 8");
    if (reading.layout.metres_per_square) {
        console.note(formatted("the native format has no scale or origin: a square is {} m",
                               reading.layout.metres_per_square->spell()));
    }
}

Status run_convert(const Arguments& arguments, Console& console) {
    check_save_flags(arguments);
    const std::string path = arguments.operands().empty() ? "-" : arguments.operands().front();
    const Reading reading = read_for_conversion(arguments, console, path);
    // Only text has to be native; a picture loses nothing.
    const auto checked = [&](void (*writer)(Sink&, const Problem&)) {
        return [&, writer](Sink& out) {
            report_losses(reading, arguments, console);
            writer(out, reading.problem);
        };
    };
    const Result result{reading.problem, reading.layout, display_name(path), checked(write_native),
                        checked(write_native_json)};
    if (arguments.has(flag::output)) {
        save_result(arguments, console, result);
    } else {
        (arguments.has(flag::json) ? result.write_json : result.write_text)(console.out);
    }
    return Status::success;
}

}  // namespace

Command convert_command() {
    return {"convert",
            "[FILE]",
            "write a maze or a graph in the native format, or as a picture",
            {"astar convert matrix.csv --wall 1", "astar convert pacman.lay -o maze.png"},
            {input_flags(),
             {"Conversion", {&flag::cost, &flag::unit_costs, &flag::clearance, &flag::lossy, &flag::json_rows}},
             save_flags()},
            run_convert};
}

}  // namespace astar::cli
