#include "cli/io/load_problem.hpp"

#include "cli/flags/idle_flags.hpp"
#include "cli/io/load_file.hpp"

namespace astar::cli {
namespace {

std::string input_path(const Arguments& arguments) {
    return arguments.operands().empty() ? "-" : arguments.operands().front();
}

}  // namespace

Reading load_problem(const Arguments& arguments, Console& console, EndsNeeded ends_needed) {
    if (arguments.operands().empty() && console.in_is_terminal) {
        throw Error("no maze was given", "name a file, pipe one in, or use - to type one");
    }
    const std::string path = input_path(arguments);
    return read_with_flags(load_file(console, path), path, arguments, console, ends_needed);
}

Reading read_with_flags(const Bytes& bytes, const std::string& path, const Arguments& arguments, Console& console,
                        EndsNeeded ends_needed) {
    ReadOptions options = read_options(path, arguments, console);
    options.ends_needed = ends_needed;
    add_move_options(options, arguments);
    console.begin("reading");
    Reading reading = read_problem(bytes, options);
    for (const std::string& note : reading.notes) console.note(note);
    Rules rules = search_rules(arguments);
    rules.diagonals = reading.problem.rules.diagonals;
    rules.corners = reading.problem.rules.corners;
    reading.problem.rules = rules;
    apply_move_flags(reading, options, arguments);
    refuse_idle_flags(reading.problem, arguments);
    console.begin("searching");
    return reading;
}

std::string input_name(const Arguments& arguments) { return display_name(input_path(arguments)); }

}  // namespace astar::cli
