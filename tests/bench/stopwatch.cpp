// Runs a command several times with its output thrown away. Prints the median seconds of the whole process, and its
// peak bytes of memory. usage: stopwatch RUNS COMMAND [ARGUMENT...]
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <vector>

int main(int argc, char** argv) {
    if (argc < 3) return 2;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    std::vector<double> seconds(std::max(1, std::atoi(argv[1])));
    rusage usage{};
    for (double& took : seconds) {
        const auto began = std::chrono::steady_clock::now();
        pid_t child = 0;
        int status = 0;
        if (posix_spawnp(&child, argv[2], &actions, nullptr, argv + 2, environ) != 0) return 2;
        wait4(child, &status, 0, &usage);
        took = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
        // Status 1 only says that the maze has no route.
        if (!WIFEXITED(status) || WEXITSTATUS(status) > 1) return 2;
    }
    std::sort(seconds.begin(), seconds.end());
    std::printf("%f %ld\n", seconds[seconds.size() / 2], usage.ru_maxrss * 1024);
}
