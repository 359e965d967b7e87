#include "cli/io/save_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>
#include <filesystem>
#include <map>
#include <set>

#include "cli/io/descriptor.hpp"
#include "cli/io/drafts.hpp"

namespace astar::cli {
namespace {

struct Destination {
    std::filesystem::path target;
    /// Those of the file that is there now.
    std::optional<mode_t> permissions{};
    /// A device or a pipe, which is written in place.
    bool is_stream = false;
};

using FileIdentity = std::pair<dev_t, ino_t>;

Error write_fault(const std::string& path) { return system_fault(formatted("can't write {}", path)); }

/// Where the links end, whether or not a file is there yet. The caller has ruled out a loop.
std::filesystem::path end_of_links(std::filesystem::path path) {
    std::error_code fault;
    while (std::filesystem::is_symlink(path, fault)) path = path.parent_path() / std::filesystem::read_symlink(path);
    return std::filesystem::absolute(path);
}

Destination destination_of(const Console& console, const std::string& path, const std::set<FileIdentity>& inputs) {
    const std::string resolved = console.resolve(path);
    struct stat existing {};
    const bool exists = stat(resolved.c_str(), &existing) == 0;
    if (exists ? access(resolved.c_str(), W_OK) != 0 : errno != ENOENT) throw write_fault(path);
    if (exists && S_ISDIR(existing.st_mode)) throw Error(formatted("can't write {}: it is a folder", path));
    if (exists && !S_ISREG(existing.st_mode)) return {.target = resolved, .is_stream = true};
    if (exists && inputs.contains({existing.st_dev, existing.st_ino})) {
        throw Error(formatted("{} is an input, and writing it would destroy it", path), "choose another name");
    }
    const std::filesystem::path target = end_of_links(resolved);
    if (access(target.parent_path().c_str(), W_OK | X_OK) != 0) throw write_fault(path);
    return {std::filesystem::weakly_canonical(target), exists ? std::optional(existing.st_mode & 0777) : std::nullopt};
}

std::vector<Destination> destinations_of(const Console& console, std::span<const std::string> paths,
                                         Overwrite overwrite) {
    if (paths.empty()) return {};
    if (console.confined) throw Error("a transcript can't write files");
    std::set<FileIdentity> inputs;
    for (const std::string& input : console.loaded_paths) {
        struct stat status {};
        if (overwrite == Overwrite::even_an_input || stat(input.c_str(), &status) != 0) continue;
        inputs.emplace(status.st_dev, status.st_ino);
    }
    std::vector<Destination> destinations;
    std::map<std::string, std::string_view> first_names;
    for (const std::string& path : paths) {
        const Destination& destination = destinations.emplace_back(destination_of(console, path, inputs));
        const auto [first, is_new] = first_names.emplace(destination.target, path);
        if (is_new || destination.is_stream) continue;
        throw Error(formatted("{} and {} are one file, so one would overwrite the other", first->second, path),
                    "choose another name");
    }
    return destinations;
}

void pour(const Descriptor& opened, const FileToSave& file) {
    if (opened.number() < 0) throw write_fault(file.path);
    Sink sink([&](std::string_view bytes) {
        if (!write_all(opened.number(), bytes)) throw write_fault(file.path);
    });
    file.write(sink);
    sink.flush();
}

}  // namespace

void check_savable(const Console& console, std::span<const std::string> paths) {
    destinations_of(console, paths, Overwrite::never_an_input);
}

void save_files(Console& console, std::span<const FileToSave> files, Overwrite overwrite) {
    if (files.empty()) return;
    std::vector<std::string> paths;
    for (const FileToSave& file : files) paths.push_back(file.path);
    const std::vector<Destination> destinations = destinations_of(console, paths, overwrite);
    std::vector<std::filesystem::path> targets;
    for (const Destination& destination : destinations) {
        if (!destination.is_stream) targets.push_back(destination.target);
    }

    Drafts drafts(std::move(targets));
    for (std::size_t index = 0, drafted = 0; index < files.size(); ++index) {
        const Destination& destination = destinations[index];
        if (destination.is_stream) continue;
        const Descriptor draft(open(drafts.path(drafted++), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
        if (destination.permissions && draft.number() >= 0) fchmod(draft.number(), *destination.permissions);
        pour(draft, files[index]);
        if (fsync(draft.number()) != 0) throw write_fault(paths[index]);
    }
    // What goes into a stream can't be taken back, so those come last.
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (!destinations[index].is_stream) continue;
        pour(Descriptor(open(destinations[index].target.c_str(), O_WRONLY | O_CLOEXEC)), files[index]);
    }
    drafts.commit();
}

}  // namespace astar::cli
