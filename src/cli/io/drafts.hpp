#pragma once

#include <array>
#include <csignal>
#include <filesystem>
#include <string>
#include <vector>

namespace astar::cli {

/// A temporary name beside each of several files. What is still under those names is removed when this goes out of
/// scope or the program is interrupted. There is one at a time.
class Drafts {
public:
    explicit Drafts(std::vector<std::filesystem::path> targets);
    Drafts(const Drafts&) = delete;
    Drafts& operator=(const Drafts&) = delete;
    ~Drafts();

    const char* path(std::size_t index) const { return paths_[index].c_str(); }

    /// Moves every draft onto its target. If one can't be moved, it undoes the rest and throws `Error`.
    void commit();

private:
    static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

    std::vector<std::filesystem::path> targets_;
    std::vector<std::string> paths_;
    std::array<void (*)(int), signals.size()> handlers_{};
};

}  // namespace astar::cli
