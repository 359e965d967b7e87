#include "cli/help.hpp"

#include <algorithm>
#include <array>

#include "astar/text/unicode.hpp"

namespace astar::cli {
namespace {

void write_row(Sink& out, std::string_view term, std::string_view meaning) {
    constexpr std::size_t term_width = 24;
    out.print("  {}  {}\n", padded(term, term_width), meaning);
}

void write_examples(Sink& out, const Command& command) {
    out.write("Examples:\n");
    for (const std::string_view example : command.examples) out.print("  {}\n", example);
}

void write_other_commands(Sink& out) {
    out.write("\nOther commands, each with its own --help:\n");
    const std::vector<Command> commands = all_commands();
    for (const Command& other : std::span(commands).subspan(1)) {
        write_row(out, formatted("{} {}", other.name, other.operands), other.summary);
    }
}

}  // namespace

std::vector<const Flag*> flags_of(const Command& command) {
    std::vector<const Flag*> flags;
    for (const FlagGroup& group : command.groups) flags.insert(flags.end(), group.flags.begin(), group.flags.end());
    flags.insert(flags.end(), {&flag::help, &flag::version});
    return flags;
}

void write_help(Sink& out, const Command& command) {
    write_examples(out, command);
    out.print("\nastar {} {}{}[FLAGS]: {}\n", command.name, command.operands, command.operands.empty() ? "" : " ",
              command.summary);
    std::string_view title;
    for (const FlagGroup& group : command.groups) {
        if (group.title != title) out.print("{}:\n", title = group.title);
        for (const Flag* flag : group.flags)
            write_row(out, formatted("{} {}", flag->names, flag->placeholder()), flag->help);
    }
    if (command.name == solve_command().name) write_other_commands(out);
}

void write_short_help(Sink& out) {
    out.write("astar finds the cheapest route through a maze: S start, G goal, # wall, . floor, ~ rough ground.\n\n");
    write_examples(out, solve_command());
    out.write("\nGive it a file or pipe one in. astar --help lists the flags and the other commands.\n");
}

}  // namespace astar::cli
