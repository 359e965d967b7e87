#include "cli/io/load_problem.hpp"

#include "cli/flags/idle_flags.hpp"
#include "cli/io/load_file.hpp"

namespace astar::cli {
namespace {

std::string input_path(const Arguments& arguments) {
    return arguments.operands().empty() ? "-" : arguments.operands().front();
}

Bytes load_input(const Arguments& arguments, Console& console) {
    if (arguments.operands().empty() && console.in_is_terminal) {
        throw Error("no maze was given", "name a file, pipe one in, or use - to type one");
    }
    return load_file(console, input_path(arguments));
}

ReadOptions options_for(const std::string& path, const Arguments& arguments, Console& console, EndsNeeded ends_needed) {
    ReadOptions options = read_options(path, arguments, console);
    options.ends_needed = ends_needed;
    add_move_options(options, arguments);
    console.begin("reading");
    return options;
}

Reading with_flags(Reading reading, const ReadOptions& options, const Arguments& arguments, Console& console) {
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

}  // namespace

Reading load_problem(const Arguments& arguments, Console& console, EndsNeeded ends_needed) {
    return read_with_flags(load_input(arguments, console), input_path(arguments), arguments, console, ends_needed);
}

Reading load_problem_with_any_ends(const Arguments& arguments, Console& console) {
    const Bytes bytes = load_input(arguments, console);
    ReadOptions options = options_for(input_path(arguments), arguments, console, EndsNeeded::both);
    const auto read = [&] {
        try {
            return read_problem(bytes, options);
        } catch (const Error& error) {
            if (error.kind() == Error::Kind::limit) throw;
            options.ends_needed = EndsNeeded::none;
            return read_problem(bytes, options);
        }
    };
    return with_flags(read(), options, arguments, console);
}

Reading read_with_flags(const Bytes& bytes, const std::string& path, const Arguments& arguments, Console& console,
                        EndsNeeded ends_needed) {
    const ReadOptions options = options_for(path, arguments, console, ends_needed);
    return with_flags(read_problem(bytes, options), options, arguments, console);
}

std::string input_name(const Arguments& arguments) { return display_name(input_path(arguments)); }

}  // namespace astar::cli
