#pragma once

#include <functional>
#include <span>
#include <string>

#include "cli/io/console.hpp"

namespace astar::cli {

enum class Overwrite { never_an_input, even_an_input };

struct FileToSave {
    std::string path;
    std::function<void(Sink&)> write;
};

/// Throws what `save_files` would for the paths alone, so that no work is done in vain.
void check_savable(const Console& console, std::span<const std::string> paths);

/// Writes all of the files whole, or changes none. The writers run in order, and may throw. A link is written through.
/// Throws `Error` on failure, and always on a confined console.
void save_files(Console& console, std::span<const FileToSave> files, Overwrite overwrite = Overwrite::never_an_input);

inline void save_file(Console& console, const std::string& path, const std::function<void(Sink&)>& writer,
                      Overwrite overwrite = Overwrite::never_an_input) {
    const FileToSave file{path, writer};
    save_files(console, {&file, 1}, overwrite);
}

}  // namespace astar::cli
