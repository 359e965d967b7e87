#include "cli/io/drafts.hpp"

#include <atomic>
#include <cstdio>
#include <optional>
#include <tuple>

#include "astar/text/format.hpp"
#include "cli/io/descriptor.hpp"

namespace astar::cli {
namespace {

std::atomic<const std::vector<std::string>*> drafts_to_remove = nullptr;
std::atomic<bool> is_committing = false;
std::atomic<int> postponed_signal = 0;

void remove_drafts() {
    const std::vector<std::string>* paths = drafts_to_remove;
    if (paths == nullptr) return;
    for (const std::string& path : *paths) unlink(path.c_str());
}

void remove_drafts_and_die(int signal_number) {
    postponed_signal = signal_number;
    if (is_committing) return;
    remove_drafts();
    std::signal(signal_number, SIG_DFL);
    std::raise(signal_number);
}

/// How to take back one move.
struct Undo {
    std::filesystem::path target;
    bool existed;
    /// A second name for the old file. A file system without hard links gives none.
    std::string backup;
};

}  // namespace

Drafts::Drafts(std::vector<std::filesystem::path> targets) : targets_(std::move(targets)) {
    for (const std::filesystem::path& target : targets_) {
        paths_.push_back(target.parent_path() / formatted(".astar-{}-{}.part", getpid(), paths_.size()));
    }
    drafts_to_remove = &paths_;
    for (std::size_t index = 0; index < signals.size(); ++index) {
        handlers_[index] = std::signal(signals[index], remove_drafts_and_die);
        if (handlers_[index] == SIG_IGN) std::signal(signals[index], SIG_IGN);
    }
}

Drafts::~Drafts() {
    remove_drafts();
    for (std::size_t index = 0; index < signals.size(); ++index) std::signal(signals[index], handlers_[index]);
    drafts_to_remove = nullptr;
    is_committing = false;
    if (const int signal_number = postponed_signal.exchange(0)) std::raise(signal_number);
}

void Drafts::commit() {
    std::vector<Undo> undos;
    std::optional<Error> failure;
    is_committing = true;
    for (std::size_t index = 0; index < targets_.size() && !failure; ++index) {
        const char* target = targets_[index].c_str();
        const Undo undo{target, access(target, F_OK) == 0, paths_[index] + "-old"};
        if (undo.existed && index + 1 < targets_.size()) std::ignore = link(target, undo.backup.c_str());
        if (std::rename(path(index), target) == 0) {
            undos.push_back(undo);
        } else {
            failure = system_fault(formatted("can't write {}", target));
            unlink(undo.backup.c_str());
        }
    }
    for (const Undo& undo : undos) {
        if (!failure) {
            unlink(undo.backup.c_str());
        } else {
            undo.existed ? std::rename(undo.backup.c_str(), undo.target.c_str()) : unlink(undo.target.c_str());
        }
    }
    if (failure) throw Error(*failure);
}

}  // namespace astar::cli
