#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "cli/flags/arguments.hpp"
#include "cli/io/console.hpp"

namespace astar::cli {

namespace flag {

inline constexpr Flag help{"-h,--help", "show the flags of a command"};
inline constexpr Flag version{"--version", "show the version"};

}  // namespace flag

struct Command {
    std::string_view name;
    /// As usage shows them: `MAP QUERIES`, `[FILE]`, `PATH...`. Their number is checked against this.
    std::string_view operands;
    std::string_view summary;
    std::vector<std::string_view> examples;
    std::vector<FlagGroup> groups;
    /// Throws `Error` for status 2.
    Status (*run)(const Arguments& arguments, Console& console);
};

/// Every command, the default one first.
std::vector<Command> all_commands();

/// Runs one command line, without the program's name. Errors are reported on the console, not thrown.
Status run_command_line(std::span<const std::string> words, Console& console);

Command solve_command();
Command generate_command();
Command compare_command();
Command distances_command();
Command routes_command();
Command convert_command();
Command verify_command();
Command check_command();
Command batch_command();
Command play_command();

}  // namespace astar::cli
