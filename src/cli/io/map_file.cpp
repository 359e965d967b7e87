#include "cli/io/map_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <algorithm>
#include <atomic>
#include <cstring>
#include <memory>

#include "astar/text/format.hpp"
#include "cli/io/background.hpp"
#include "cli/io/console.hpp"
#include "cli/io/descriptor.hpp"

namespace astar::cli {

#ifdef F_SETLEASE
namespace {

/// A mapping shows later writes, and faults past a new end. So this one holds a lease: the kernel makes a writer wait
/// while a watcher puts a copy in the mapping's place. A job that is not over in a moment gets the copy anyway.
class LeasedMapping {
public:
    /// A lease lasts as long as the opening that took it, so it must not be one that a shell shares.
    LeasedMapping(int descriptor, std::size_t size)
        : file_(open(formatted("/proc/self/fd/{}", descriptor).c_str(), O_RDONLY | O_CLOEXEC)), size_(size) {
        sigemptyset(&alarm_);
        sigaddset(&alarm_, alarm_signal);
        pthread_sigmask(SIG_BLOCK, &alarm_, nullptr);
        const int file = file_.number();
        if (fcntl(file, F_SETSIG, alarm_signal) != 0 || fcntl(file, F_SETLEASE, F_RDLCK) != 0) return;
        if (fstat(file, &as_leased_) != 0 || static_cast<std::size_t>(as_leased_.st_size) != size) return;
        begin_ = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);
        if (begin_ != MAP_FAILED) watcher_ = background_thread([this] { watch(); });
    }
    LeasedMapping(const LeasedMapping&) = delete;
    LeasedMapping& operator=(const LeasedMapping&) = delete;
    ~LeasedMapping() {
        is_over_ = true;
        if (watcher_.joinable()) {
            pthread_kill(watcher_.native_handle(), alarm_signal);
            watcher_.join();
        }
        if (begin_ != MAP_FAILED) munmap(begin_, size_);
    }

    bool is_safe() const { return watcher_.joinable(); }
    std::string_view view() const { return {static_cast<const char*>(begin_), size_}; }

private:
    /// Unlike the usual SIGIO, it harms nobody if it goes astray.
    static constexpr int alarm_signal = SIGURG;

    [[noreturn]] static void give_up(std::string_view cause) {
        write_all(STDERR_FILENO, formatted("astar: error: {}\n", cause));
        _exit(static_cast<int>(Status::error));
    }

    /// The kernel breaks the lease of a program that stays suspended.
    void check_unchanged() const {
        struct stat now {};
        const bool is_same = fstat(file_.number(), &now) == 0 && now.st_size == as_leased_.st_size &&
                             now.st_mtim.tv_sec == as_leased_.st_mtim.tv_sec &&
                             now.st_mtim.tv_nsec == as_leased_.st_mtim.tv_nsec;
        if (!is_same) give_up("an input was changed while it was being read");
    }

    void watch() {
        constexpr timespec moment{0, 500'000'000};
        constexpr std::size_t piece = std::size_t{4} << 20;
        sigtimedwait(&alarm_, nullptr, &moment);
        for (std::size_t at = 0; at < size_ && !is_over_; at += piece) {
            check_unchanged();
            char* const place = static_cast<char*>(begin_) + at;
            const std::size_t length = std::min(piece, size_ - at);
            constexpr int fresh = MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE;
            void* const copy = mmap(nullptr, length, PROT_READ | PROT_WRITE, fresh, -1, 0);
            if (copy == MAP_FAILED) give_up("out of memory");
            std::memcpy(copy, place, length);
            if (mremap(copy, length, length, MREMAP_MAYMOVE | MREMAP_FIXED, place) != place) give_up("out of memory");
        }
        fcntl(file_.number(), F_SETLEASE, F_UNLCK);
    }

    Descriptor file_;
    std::size_t size_;
    struct stat as_leased_ {};
    sigset_t alarm_{};
    void* begin_ = MAP_FAILED;
    std::atomic<bool> is_over_ = false;
    std::thread watcher_;
};

}  // namespace

std::optional<Bytes> map_file(int descriptor, std::size_t size) {
    const auto mapping = std::make_shared<LeasedMapping>(descriptor, size);
    return mapping->is_safe() ? std::optional(Bytes(mapping, mapping->view())) : std::nullopt;
}
#else
std::optional<Bytes> map_file(int /*descriptor*/, std::size_t /*size*/) { return std::nullopt; }
#endif

}  // namespace astar::cli
