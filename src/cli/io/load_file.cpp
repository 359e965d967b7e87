#include "cli/io/load_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>

#include "astar/model/limits.hpp"
#include "astar/model/pages.hpp"
#include "cli/io/descriptor.hpp"

namespace astar::cli {
namespace {

/// Smaller files are quicker to copy than to map.
constexpr std::size_t small_file_bytes = 1 << 16;

void check_size(std::uint64_t size, const std::string& name) {
    if (size > limits::file_bytes) throw Error(formatted("{} is past the limit of {} bytes", name, limits::file_bytes));
}

/// Empty unless the descriptor is at the beginning of a large file that can be mapped.
std::optional<Bytes> map_whole(int descriptor, const std::string& name) {
    struct stat status {};
    if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
    const auto size = static_cast<std::size_t>(status.st_size);
    if (size < small_file_bytes || lseek(descriptor, 0, SEEK_CUR) != 0) return std::nullopt;
    check_size(size, name);
    void* const begin = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (begin == MAP_FAILED) return std::nullopt;
    lseek(descriptor, 0, SEEK_END);
    return Bytes(std::shared_ptr<void>(begin, [size](void* mapped) { munmap(mapped, size); }),
                 {static_cast<const char*>(begin), size});
}

/// A writer and a reader take turns far less often through a wide pipe.
void widen_pipe([[maybe_unused]] int descriptor) {
#ifdef F_SETPIPE_SZ
    fcntl(descriptor, F_SETPIPE_SZ, 1 << 20);
#endif
}

Bytes read_to_end(int descriptor, const std::string& name) {
    if (const auto mapped = map_whole(descriptor, name)) return *mapped;
    std::size_t room = small_file_bytes;
    std::size_t size = 0;
    std::shared_ptr<char[]> buffer(new char[room]);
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
        return read_to_end(STDIN_FILENO, display_name(path));
    }
    if (path == "-" && !console.input_file) return {};
    const std::string real_path = console.resolve(path == "-" ? *console.input_file : path);
    const Descriptor file(open(real_path.c_str(), O_RDONLY | O_CLOEXEC));
    if (file.number() < 0) throw system_fault(formatted("can't open {}", real_path));
    console.loaded_paths.push_back(real_path);
    return read_to_end(file.number(), display_name(path));
}

std::string display_name(const std::string& path) { return path == "-" ? "<stdin>" : path; }

}  // namespace astar::cli
