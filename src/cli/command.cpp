#include "cli/command.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <new>

#include "astar/text/words.hpp"
#include "cli/flags/idle_flags.hpp"
#include "cli/help.hpp"

namespace astar::cli {
namespace {

/// A bare word that is no file was more likely meant as a command.
void check_for_mistyped_command(const std::string& word, std::span<const Command> commands, Console& console) {
    if (word.find_first_of("-./") != std::string::npos || access(console.resolve(word).c_str(), F_OK) == 0) return;
    console.has_missed_a_file = true;
    std::vector<std::string> names;
    for (const Command& command : commands) names.emplace_back(command.name);
    throw Error(formatted("'{}' is neither a file nor a command{}", word, did_you_mean(word, names)),
                "see astar --help");
}

Status dispatch(std::span<const std::string> words, Console& console) {
    const bool asks_for_help = !words.empty() && words.front() == "help";
    if (asks_for_help) words = words.subspan(1);

    const std::vector<Command> commands = all_commands();
    auto command = std::find_if(commands.begin(), commands.end(),
                                [&](const Command& known) { return !words.empty() && known.name == words.front(); });
    const bool is_named = command != commands.end();
    if (is_named) {
        words = words.subspan(1);
    } else {
        if (!words.empty()) check_for_mistyped_command(words.front(), commands, console);
        command = commands.begin();
    }

    const std::array<std::string, 1> help_flag{"--help"};
    const Arguments arguments(*command, asks_for_help ? help_flag : words);
    if (arguments.has(flag::help)) {
        is_named ? write_help(console.out, *command) : write_overview(console.out);
    } else if (arguments.has(flag::version)) {
        console.out.write("astar " ASTAR_VERSION "\n");
    } else {
        refuse_idle_flags(*command, arguments);
        return command->run(arguments, console);
    }
    return Status::success;
}

/// Reports whatever `action` throws.
template <typename Action>
Status guarded(Console& console, Action action) {
    try {
        return action();
    } catch (const Error& error) {
        console.report(error);
    } catch (const std::bad_alloc&) {
        console.report(Error("out of memory", "use a smaller input, or allow the program more memory"));
    } catch (const std::exception& error) {
        console.report(Error(error.what()));
    }
    return Status::error;
}

}  // namespace

std::vector<Command> all_commands() {
    return {solve_command(),   generate_command(), compare_command(), distances_command(), routes_command(),
            convert_command(), verify_command(),   check_command(),   batch_command(),     play_command()};
}

Status run_command_line(std::span<const std::string> words, Console& console) {
    const Status status = guarded(console, [&] { return dispatch(words, console); });
    return guarded(console, [&] {
        console.err.flush();
        console.out.flush();
        return status;
    });
}

}  // namespace astar::cli
