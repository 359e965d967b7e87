#include "cli/help.hpp"

#include <algorithm>

#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"

namespace astar::cli {
namespace {

constexpr std::size_t screen_width = 80;
constexpr std::size_t term_width = 22;

/// Continues a line that is `column` wide, and breaks it after a blank or a bar where the screen ends.
void write_wrapped(Sink& out, std::string_view text, std::size_t column, std::size_t indent) {
    while (column + display_width(text) > screen_width) {
        const std::size_t gap = text.find_last_of(" |", screen_width - column - 1);
        if (gap == std::string_view::npos) break;
        out.print("{}\n{}", trimmed(text.substr(0, gap + 1)), std::string(indent, ' '));
        text.remove_prefix(gap + 1);
        column = indent;
    }
    out.print("{}\n", text);
}

/// A term that is too long for its column has a line of its own.
void write_help_row(Sink& out, std::string_view term, std::string_view meaning) {
    constexpr std::size_t meaning_column = term_width + 4;
    if (display_width(term) > term_width) {
        out.write("  ");
        write_wrapped(out, term, 2, 6);
        term = {};
    }
    out.print("  {}  ", padded(term, term_width));
    write_wrapped(out, meaning, meaning_column, meaning_column);
}

void write_examples(Sink& out, const Command& command) {
    out.write("Examples:\n");
    for (const std::string_view example : command.examples) out.print("  {}\n", example);
}

std::string with_value(std::string_view word, std::string_view value) {
    return formatted("{}{}{}", word, value.empty() ? "" : " ", value);
}

}  // namespace

std::vector<const Flag*> flags_of(const Command& command) {
    std::vector<const Flag*> flags;
    for (const FlagGroup& group : command.groups) flags.insert(flags.end(), group.flags.begin(), group.flags.end());
    flags.insert(flags.end(), {&flag::help, &flag::version});
    return flags;
}

std::vector<FlagGroup> sections_of(const Command& command) {
    std::vector<FlagGroup> sections;
    for (const FlagGroup& group : command.groups) {
        const auto section = std::find_if(sections.begin(), sections.end(),
                                          [&](const FlagGroup& earlier) { return earlier.title == group.title; });
        if (section == sections.end()) {
            sections.push_back(group);
        } else {
            section->flags.insert(section->flags.end(), group.flags.begin(), group.flags.end());
        }
    }
    return sections;
}

std::string usage_of(const Flag& flag) { return with_value(flag.long_name(), flag.placeholder()); }

void write_overview(Sink& out) {
    write_examples(out, solve_command());
    out.write("\nCommands:\n");
    for (const Command& command : all_commands()) {
        out.print("  {}  {}\n", padded(command.name, 9), command.summary);
    }
    out.write(
        "\nIn a maze, S is the start, G a goal, # a wall, . floor and ~ rough ground.\n"
        "Other mazes, graphs, pictures and maps are told by their content.\n"
        "astar COMMAND --help lists the flags of a command, as in astar solve --help.\n");
}

void write_help(Sink& out, const Command& command) {
    write_examples(out, command);
    out.print("\nUsage: astar {} [FLAGS]\n  {}\n", with_value(command.name, command.operands), command.summary);
    for (const FlagGroup& section : sections_of(command)) {
        out.print("\n{}:\n", section.title);
        for (const Flag* flag : section.flags) {
            write_help_row(out, with_value(flag->names, flag->placeholder()), flag->help);
        }
    }
}

void write_short_help(Sink& out) {
    out.write("astar finds the cheapest route through a maze, a map or a graph.\n\n");
    write_examples(out, solve_command());
    out.write("\nGive it a file or pipe one in. astar --help lists the commands.\n");
}

}  // namespace astar::cli
