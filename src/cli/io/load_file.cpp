#include "cli/io/load_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>

#include "astar/model/limits.hpp"
#include "astar/model/pages.hpp"
#include "cli/io/descriptor.hpp"
#include "cli/io/map_file.hpp"

namespace astar::cli {
namespace {

/// Smaller files are about as quick to copy as to map.
constexpr std::size_t small_file_bytes = 1 << 19;

void check_size(std::uint64_t size, const std::string& name) {
    if (size <= limits::file_bytes) return;
    throw Error::limit(formatted("{} is past the limit of {} bytes", name, limits::file_bytes));
}

/// Zero unless the descriptor is at the beginning of a regular file.
std::size_t size_ahead(int descriptor) {
    struct stat status {};
    const bool is_whole =
        fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) && lseek(descriptor, 0, SEEK_CUR) == 0;
    return is_whole ? static_cast<std::size_t>(status.st_size) : 0;
}

/// A writer and a reader take turns far less often through a wide pipe.
void widen_pipe([[maybe_unused]] int descriptor) {
#ifdef F_SETPIPE_SZ
    fcntl(descriptor, F_SETPIPE_SZ, 1 << 20);
#endif
}

Bytes read_to_end(int descriptor, const std::string& name, const Console& console) {
    const std::size_t expected = size_ahead(descriptor);
    check_size(expected, name);
    const bool is_large = expected >= small_file_bytes;
    if (const auto mapped = is_large && console.may_map_files ? map_file(descriptor, expected) : std::nullopt) {
        lseek(descriptor, 0, SEEK_END);
        return *mapped;
    }
    std::size_t room = std::max<std::size_t>(expected + 1, 1 << 16);
    std::size_t size = 0;
    std::shared_ptr<char[]> buffer = is_large ? zeroed_array<char>(room) : std::shared_ptr<char[]>(new char[room]);
    for (ssize_t count = 0; (count = read(descriptor, &buffer[size], room - size)) != 0;) {
        if (count < 0 && errno != EINTR) throw system_fault(formatted("can't read {}", name));
        if (count > 0) size += static_cast<std::size_t>(count);
        if (size < room) continue;
        check_size(size, name);
        widen_pipe(descriptor);
        // Room that is not written to costs nothing, so it grows in leaps.
        room = std::min<std::uint64_t>(8 * room, limits::file_bytes + 1);
        const auto larger = zeroed_array<char>(room);
        std::copy_n(buffer.get(), size, larger.get());
        buffer = larger;
    }
    return {buffer, {buffer.get(), size}};
}

}  // namespace

Bytes load_file(Console& console, const std::string& path) {
    if (path == "-" && !console.confined) {
        console.loaded_paths.emplace_back("/dev/stdin");
        console.begin_waiting();
        Bytes bytes = read_to_end(STDIN_FILENO, display_name(path), console);
        console.begin("working");
        return bytes;
    }
    if (path == "-" && !console.input_file) return {};
    const std::string real_path = console.resolve(path == "-" ? *console.input_file : path);
    const Descriptor file(open(real_path.c_str(), O_RDONLY | O_CLOEXEC));
    if (file.number() < 0) {
        console.has_missed_a_file = true;
        throw system_fault(formatted("can't open {}", real_path));
    }
    console.loaded_paths.push_back(real_path);
    return read_to_end(file.number(), display_name(path), console);
}

std::string display_name(const std::string& path) { return path == "-" ? "<stdin>" : path; }

}  // namespace astar::cli
