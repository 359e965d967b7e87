#include "cli/load_file.hpp"

#include <fcntl.h>

#include <array>
#include <cerrno>

#include "astar/model/limits.hpp"
#include "cli/descriptor.hpp"

namespace astar::cli {
namespace {

Bytes read_to_end(int descriptor, const std::string& name) {
    std::string text;
    std::array<char, 1 << 16> block;
    for (ssize_t count = 0; (count = read(descriptor, block.data(), block.size())) != 0;) {
        if (count < 0 && errno != EINTR) throw system_fault(formatted("can't read {}", name));
        if (count > 0) text.append(block.data(), static_cast<std::size_t>(count));
        if (text.size() > limits::file_bytes) {
            throw Error(formatted("{} is past the limit of {} bytes", name, limits::file_bytes));
        }
    }
    return Bytes(std::move(text));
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
