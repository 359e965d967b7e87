#include "cli/io/descriptor.hpp"

#include <cerrno>
#include <cstring>

#include "astar/text/format.hpp"

namespace astar::cli {

bool write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

Error system_fault(std::string_view what) { return Error(formatted("{}: {}", what, std::strerror(errno))); }

}  // namespace astar::cli
