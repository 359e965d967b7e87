// Run by the build: writes the man page or a shell's completions from the declarations of the commands.
#include "packaging/describe.hpp"

#include <cstdio>
#include <fstream>
#include <map>

int main(int argc, char** argv) {
    using namespace astar::packaging;
    const std::map<std::string_view, void (*)(astar::Sink&)> writers{{"man", write_man_page},
                                                                     {"bash", write_bash_completion},
                                                                     {"zsh", write_zsh_completion},
                                                                     {"fish", write_fish_completion}};
    if (argc != 3 || !writers.contains(argv[1])) {
        std::fputs("usage: astar_describe man|bash|zsh|fish FILE\n", stderr);
        return 2;
    }
    std::ofstream file(argv[2]);
    file << astar::written_by(writers.at(argv[1])) << std::flush;
    return file ? 0 : 2;
}
