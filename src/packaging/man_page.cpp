#include <set>

#include "cli/help.hpp"
#include "packaging/describe.hpp"

namespace astar::packaging {
namespace {

constexpr std::string_view opening = R"(.SH NAME
astar \- find routes through mazes and graphs, and count the work of the search
.SH SYNOPSIS
.B astar
.RI [ COMMAND "] [" FILE "] [" FLAGS ]
.SH DESCRIPTION
.B astar
reads a maze from FILE or standard input and prints it with
.B *
on the route.
Three lines follow: the cost, and how many squares A* and Dijkstra expanded.
.PP
In a maze,
.B S
is the start,
.B G
a goal and
.B #
a wall.
Entering
.B \&.
costs 1,
.B \(ti
costs 3, and a digit costs that much.
Other symbols, drawn walls, pictures, robot and game maps and graphs are told by their content.
Coordinates are ROW,COL from zero at the top left.
.SH COMMANDS
)";

constexpr std::string_view closing = R"(.SH EXIT STATUS
.TP
.B 0
A route was found, or a check passed.
.TP
.B 1
There is no route, or a check failed.
.TP
.B 2
Bad usage, bad input, a limit passed or a failed write.
.SH ENVIRONMENT
.TP
.B NO_COLOR
Turns colour off, unless \-\-color always is given.
.SH FILES
The example mazes are in share/astar/mazes, and the manual is in share/doc/astar, under the installation prefix.
)";

std::string roff(std::string_view text) {
    std::string escaped = "\\&";
    for (const char character : text) {
        escaped += character == '-'    ? "\\-"
                   : character == '\\' ? "\\e"
                   : character == '|'  ? "|\\:"
                   : character == '\'' ? "\\(aq"
                                       : std::string{character};
    }
    return escaped;
}

/// Flags that an earlier command has too are only named.
void write_section(Sink& out, const cli::FlagGroup& section, std::set<const cli::Flag*>& described) {
    out.print(".PP\n.B {}\n.RS 2\n", roff(section.title));
    std::string repeated;
    for (const cli::Flag* flag : section.flags) {
        if (described.insert(flag).second) {
            out.print(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(flag->names), roff(flag->placeholder()),
                      roff(flag->help));
        } else {
            repeated += formatted(" \\%{}", roff(flag->long_name()));
        }
    }
    if (!repeated.empty()) out.print(".PP\nAs above:{}\n", repeated);
    out.write(".RE\n");
}

void write_command(Sink& out, const cli::Command& command, std::set<const cli::Flag*>& described) {
    out.print(".SS astar {} {}\n{}\n.PP\n.EX\n", command.name, roff(command.operands), roff(command.summary));
    for (const std::string_view example : command.examples) out.print("{}\n", roff(example));
    out.write(".EE\n");
    for (const cli::FlagGroup& section : cli::sections_of(command)) write_section(out, section, described);
}

}  // namespace

void write_man_page(Sink& out) {
    out.write(".nr HY 0\n.TH ASTAR 1 \"\" \"astar " ASTAR_VERSION "\"\n.ad l\n");
    out.write(opening);
    std::set<const cli::Flag*> described;
    for (const cli::Command& command : cli::all_commands()) write_command(out, command, described);
    out.write(closing);
}

}  // namespace astar::packaging
