#include "cli/io/save_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <filesystem>

#include "cli/io/descriptor.hpp"

namespace astar::cli {
namespace {

std::atomic<const char*> draft_to_remove = nullptr;

void remove_draft_and_die(int signal_number) {
    if (const char* path = draft_to_remove) unlink(path);
    std::signal(signal_number, SIG_DFL);
    std::raise(signal_number);
}

/// A temporary file that is removed when it goes out of scope or the program is interrupted, unless it was renamed.
class Draft {
public:
    explicit Draft(const std::filesystem::path& folder) : path_(folder / formatted(".astar-{}.part", getpid())) {
        draft_to_remove = path_.c_str();
        for (std::size_t index = 0; index < signals.size(); ++index) {
            handlers_[index] = std::signal(signals[index], remove_draft_and_die);
            if (handlers_[index] == SIG_IGN) std::signal(signals[index], SIG_IGN);
        }
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        unlink(path_.c_str());
        for (std::size_t index = 0; index < signals.size(); ++index) std::signal(signals[index], handlers_[index]);
        draft_to_remove = nullptr;
    }

    const char* path() const { return path_.c_str(); }

private:
    static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

    std::string path_;
    std::array<void (*)(int), signals.size()> handlers_{};
};

void pour(int descriptor, const std::string& failure, const std::function<void(Sink&)>& writer) {
    if (descriptor < 0) throw system_fault(failure);
    Sink sink([&](std::string_view bytes) {
        if (!write_all(descriptor, bytes)) throw system_fault(failure);
    });
    writer(sink);
    sink.flush();
}

bool is_an_input(const Console& console, const std::filesystem::path& path) {
    std::error_code ignored;
    for (const std::string& input : console.loaded_paths) {
        if (std::filesystem::equivalent(input, path, ignored)) return true;
    }
    return false;
}

}  // namespace

void save_file(Console& console, const std::string& path, const std::function<void(Sink&)>& writer,
               Overwrite overwrite) {
    if (console.confined) throw Error("a transcript can't write files");
    const std::string failure = formatted("can't write {}", path);
    // Following links first replaces the file that a link points to, and not the link.
    std::error_code fault;
    const std::filesystem::path target = std::filesystem::weakly_canonical(console.resolve(path), fault);
    if (fault) throw Error(formatted("{}: {}", failure, fault.message()));

    struct stat existing {};
    const bool exists = stat(target.c_str(), &existing) == 0;
    if (exists && !S_ISREG(existing.st_mode)) {
        return pour(Descriptor(open(target.c_str(), O_WRONLY | O_CLOEXEC)).number(), failure, writer);
    }
    if (exists && overwrite == Overwrite::never_an_input && is_an_input(console, target)) {
        throw Error(formatted("{} is an input, and writing it would destroy it", path), "choose another name");
    }
    if (exists && access(target.c_str(), W_OK) != 0) throw system_fault(failure);

    const Draft draft(target.parent_path());
    const Descriptor file(open(draft.path(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (exists && file.number() >= 0) fchmod(file.number(), existing.st_mode & 0777);
    pour(file.number(), failure, writer);
    if (fsync(file.number()) != 0 || std::rename(draft.path(), target.c_str()) != 0) throw system_fault(failure);
}

}  // namespace astar::cli
