#include <algorithm>

#include "astar/text/words.hpp"
#include "cli/help.hpp"
#include "packaging/describe.hpp"

namespace astar::packaging {
namespace {

using cli::Command;
using cli::Flag;

std::string replaced(std::string_view text, char from, char to) {
    std::string copy(text);
    std::ranges::replace(copy, from, to);
    return copy;
}

std::string choices_of(const Flag& flag) { return replaced(flag.placeholder(), '|', ' '); }

bool takes_path(const Flag& flag) { return flag.placeholder() == "FILE" || flag.placeholder() == "FOLDER"; }

/// Of every command from the `first` on.
std::string command_names(std::size_t first) {
    std::vector<std::string> names;
    for (const Command& command : cli::all_commands()) names.emplace_back(command.name);
    return joined(std::span(names).subspan(first), " ");
}

/// The default command comes last, and matches anything.
void write_cases(Sink& out, void (*write_case)(Sink&, const Command&)) {
    std::vector<Command> commands = cli::all_commands();
    std::rotate(commands.begin(), commands.begin() + 1, commands.end());
    for (const Command& command : commands) {
        out.print("    {})\n", &command == &commands.back() ? "*" : command.name);
        write_case(out, command);
        out.write("        ;;\n");
    }
    out.write("    esac\n");
}

void write_bash_case(Sink& out, const Command& command) {
    std::string names;
    out.write("        case $previous in\n");
    for (const Flag* flag : cli::flags_of(command)) {
        names += " " + replaced(flag->names, ',', ' ');
        if (flag->placeholder().empty()) continue;
        out.print("        {}) choices='{}' ;;\n", replaced(flag->names, ',', '|'),
                  flag->has_choices() ? choices_of(*flag) : "");
    }
    out.print("        *) if [[ $current == -* ]]; then choices='{}'; fi ;;\n        esac\n", trimmed(names));
}

std::string zsh_text(std::string_view text) {
    std::string escaped;
    for (const char character : text) {
        if (std::string_view("[]:\\").find(character) != std::string_view::npos) escaped += '\\';
        escaped += character;
    }
    return escaped;
}

void write_zsh_case(Sink& out, const Command& command) {
    for (const Flag* flag : cli::flags_of(command)) {
        const std::string action = flag->has_choices() ? formatted("({})", choices_of(*flag))
                                   : takes_path(*flag) ? "_files"
                                                       : " ";
        const std::string value =
            flag->placeholder().empty() ? "" : formatted(":{}:{}", zsh_text(flag->placeholder()), action);
        for (const std::string_view name : split(flag->names, ',')) {
            out.print("        flags+=({})\n", shell_word(formatted("*{}[{}]{}", name, zsh_text(flag->help), value)));
        }
    }
}

}  // namespace

void write_bash_completion(Sink& out) {
    out.write(
        "_astar() {\n"
        "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} choices=\n"
        "    case ${COMP_WORDS[1]} in\n");
    write_cases(out, write_bash_case);
    out.print("    if ((COMP_CWORD == 1)); then choices+=\" {} \"; fi\n", command_names(0));
    out.write(
        "    mapfile -t COMPREPLY < <(compgen -W \"$choices\" -- \"$current\")\n"
        "    if ((COMP_CWORD == 1)); then\n"
        "        mapfile -t -O \"${#COMPREPLY[@]}\" COMPREPLY < <(compgen -f -- \"$current\")\n"
        "    fi\n"
        "}\n"
        "complete -o default -o filenames -F _astar astar\n");
}

void write_zsh_completion(Sink& out) {
    out.write("#compdef astar\nlocal -a flags commands\n    case $words[2] in\n");
    write_cases(out, write_zsh_case);
    for (const Command& command : cli::all_commands()) {
        out.print("commands+=({})\n", shell_word(formatted("{}:{}", command.name, command.summary)));
    }
    out.write("if ((CURRENT == 2)); then _describe command commands; fi\n_arguments $flags '*:file:_files'\n");
}

void write_fish_completion(Sink& out) {
    const std::vector<Command> commands = cli::all_commands();
    for (const Command& command : commands) {
        out.print("complete -c astar -n __fish_use_subcommand -a {} -d {}\n", command.name,
                  shell_word(command.summary));
        const std::string condition = &command == &commands.front()
                                          ? formatted("not __fish_seen_subcommand_from {}", command_names(1))
                                          : formatted("__fish_seen_subcommand_from {}", command.name);
        for (const Flag* flag : cli::flags_of(command)) {
            out.print("complete -c astar -n '{}' -l {} -d {}", condition, flag->long_name().substr(2),
                      shell_word(flag->help));
            if (flag->names != flag->long_name()) out.print(" -s {}", flag->names[1]);
            if (flag->has_choices()) out.print(" -a '{}'", choices_of(*flag));
            out.write(flag->placeholder().empty() ? "\n" : takes_path(*flag) ? " -r\n" : " -x\n");
        }
    }
}

}  // namespace astar::packaging
