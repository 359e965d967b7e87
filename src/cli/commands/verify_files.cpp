#include "cli/commands/verify_files.hpp"

#include <glob.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "astar/model/graph.hpp"
#include "cli/flags/name_pattern.hpp"

namespace astar::cli {
namespace {

using Paths = std::vector<std::string>;

bool is_folder(const Console& console, const std::string& path) {
    std::error_code ignored;
    return path != "-" && std::filesystem::is_directory(console.resolve(path), ignored);
}

bool is_pattern(const Console& console, const std::string& name) {
    std::error_code ignored;
    return has_placeholder(name) && !std::filesystem::exists(console.resolve(name), ignored);
}

/// As the user would write them, in the order of their names.
Paths tidied(const Console& console, const std::string& asked, Paths found) {
    const std::size_t prefix = console.resolve(asked).size() - asked.size();
    for (std::string& path : found) path.erase(0, prefix);
    std::sort(found.begin(), found.end(), name_sorts_before);
    return found;
}

/// Hidden files and folders are left out, and so is the map.
Paths files_under(const Console& console, const std::string& folder, const std::string& map) {
    namespace files = std::filesystem;
    Paths found;
    std::error_code fault;
    for (files::recursive_directory_iterator entry(console.resolve(folder), fault), end; !fault && entry != end;
         entry.increment(fault)) {
        std::error_code ignored;
        const std::string name = entry->path().filename().string();
        if (name.starts_with('.') || name == "__MACOSX" || name == "__pycache__") {
            entry.disable_recursion_pending();
        } else if (entry->is_directory(ignored) ? entry.depth() == 0 && files::is_empty(entry->path(), ignored)
                                                : !files::equivalent(entry->path(), console.resolve(map), ignored)) {
            found.push_back(entry->path().string());
        }
    }
    if (fault) throw Error(formatted("can't search the folder {}: {}", folder, fault.message()));
    return tidied(console, folder, std::move(found));
}

/// `*` stands for any text within one name of the path. Every other character stands for itself.
Paths files_like(const Console& console, const std::string& pattern) {
    std::string escaped;
    for (const char letter : console.resolve(pattern)) {
        if (letter == '[' || letter == '?' || letter == '\\') escaped += '\\';
        escaped += letter;
    }
    glob_t matches{};
    Paths found;
    if (glob(escaped.c_str(), GLOB_NOSORT, nullptr, &matches) == 0)
        found.assign(matches.gl_pathv, matches.gl_pathv + matches.gl_pathc);
    globfree(&matches);
    return tidied(console, pattern, std::move(found));
}

Paths answers_named(const Console& console, const std::string& name, const std::string& map, bool is_alone) {
    if (!names_many_files(console, name)) return {name};
    Paths found =
        is_folder(console, name) ? files_under(console, name, map) : files_like(console, filled_in(name, "*"));
    // One student's empty folder is a row.
    if (found.empty() && is_folder(console, name) && !is_alone) return {name};
    if (found.empty())
        throw Error(formatted("there is no answer in {}", name), "name files, or a folder that holds them");
    return found;
}

/// What stands for `{}` in the names of the maps.
Paths fillings_of(const Console& console, const std::string& pattern) {
    const std::size_t marks = filled_in(pattern, "*").size() - filled_in(pattern, "").size();
    Paths fillings;
    for (const std::string& path : files_like(console, filled_in(pattern, "*"))) {
        if (path.size() < filled_in(pattern, "*").size()) continue;
        const std::string filling =
            path.substr(pattern.find("{}"), (path.size() - filled_in(pattern, "").size()) / marks);
        if (filled_in(pattern, filling) == path) fillings.push_back(filling);
    }
    if (fillings.empty())
        throw Error(formatted("no file is named like {}", pattern), "{} stands for a number or a word");
    return fillings;
}

}  // namespace

bool names_many_files(const Console& console, const std::string& name) {
    return is_folder(console, name) || is_pattern(console, name);
}

std::vector<Handout> find_handouts(const Console& console, const std::string& map,
                                   std::span<const std::string> answers) {
    std::vector<Handout> handouts;
    Handout rest{is_pattern(console, map) ? "" : map, {}};
    std::set<std::string> paired;
    for (const std::string& filling : rest.map.empty() ? fillings_of(console, map) : Paths{}) {
        Handout& handout = handouts.emplace_back(Handout{filled_in(map, filling), {}});
        for (const std::string& pattern : answers) {
            if (!has_placeholder(pattern)) {
                throw Error(formatted("can't tell which map {} answers", pattern),
                            "put {} in its name too: 'class/answer-{}.txt'");
            }
            // With a `*` before the `{}`, each folder that fits owes an answer.
            const std::string name = filled_in(pattern, filling);
            const std::size_t slash = name.find('/', name.rfind('*'));
            const bool has_folders = slash != std::string::npos;
            Paths found = files_like(console, has_folders ? name.substr(0, slash + 1) : name);
            for (std::string& path : found) path += has_folders ? name.substr(slash + 1) : "";
            if (found.empty()) found.push_back(name);
            paired.insert(found.begin(), found.end());
            handout.answers.insert(handout.answers.end(), found.begin(), found.end());
        }
    }
    for (const std::string& name : answers) {
        for (std::string& path : answers_named(console, name, map, answers.size() == 1)) {
            if (!paired.contains(path)) rest.answers.push_back(std::move(path));
        }
    }
    if (!rest.answers.empty()) handouts.push_back(std::move(rest));
    return handouts;
}

}  // namespace astar::cli
