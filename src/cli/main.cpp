#include <unistd.h>

#include <csignal>

#include "cli/command.hpp"
#include "cli/io/descriptor.hpp"

int main(int argc, char** argv) {
    using namespace astar;
    // A closed pipe ends the program quietly even if the parent ignores the signal, and a quota is an ordinary error.
    std::signal(SIGPIPE, SIG_DFL);
    std::signal(SIGXFSZ, SIG_IGN);

    Sink out([](std::string_view bytes) {
        if (!cli::write_all(STDOUT_FILENO, bytes)) throw cli::system_fault("can't write to standard output");
    });
    Sink err([](std::string_view bytes) { cli::write_all(STDERR_FILENO, bytes); });
    cli::Console console{out, err, isatty(STDIN_FILENO) == 1, isatty(STDOUT_FILENO) == 1, isatty(STDERR_FILENO) == 1};
    const std::vector<std::string> words(argv + 1, argv + argc);
    return static_cast<int>(cli::run_command_line(words, console));
}
