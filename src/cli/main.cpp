#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <optional>

#include "cli/command.hpp"
#include "cli/io/descriptor.hpp"
#include "cli/io/progress.hpp"

namespace {

bool is_pipe(int descriptor) {
    struct stat status {};
    return fstat(descriptor, &status) == 0 && S_ISFIFO(status.st_mode);
}

bool can_erase_lines() {
    const char* terminal = std::getenv("TERM");
    return terminal == nullptr || std::string_view(terminal) != "dumb";
}

}  // namespace

int main(int argc, char** argv) {
    using namespace astar;
    // A closed pipe ends the program quietly even if the parent ignores the signal, and a quota is an ordinary error.
    std::signal(SIGPIPE, SIG_DFL);
    std::signal(SIGXFSZ, SIG_IGN);

    const bool out_is_terminal = isatty(STDOUT_FILENO) == 1;
    const bool err_is_terminal = isatty(STDERR_FILENO) == 1;
    std::optional<cli::Progress> progress;
    if (err_is_terminal && can_erase_lines()) progress.emplace();
    Sink out([&](std::string_view bytes) {
        if (progress && is_pipe(STDOUT_FILENO)) progress->make_way_for_pipe();
        const auto way = progress && out_is_terminal ? progress->make_way_for(bytes) : std::unique_lock<std::mutex>();
        if (!cli::write_all(STDOUT_FILENO, bytes)) throw cli::system_fault("can't write to standard output");
    });
    Sink err([&](std::string_view bytes) {
        const auto way = progress ? progress->make_way_for(bytes) : std::unique_lock<std::mutex>();
        cli::write_all(STDERR_FILENO, bytes);
    });
    cli::Console console{out, err, isatty(STDIN_FILENO) == 1, out_is_terminal, err_is_terminal};
    if (progress) console.progress = &*progress;
    const std::vector<std::string> words(argv + 1, argv + argc);
    return static_cast<int>(cli::run_command_line(words, console));
}
