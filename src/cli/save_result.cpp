#include "cli/save_result.hpp"

#include "astar/text/words.hpp"
#include "cli/save_file.hpp"

namespace astar::cli {
namespace {

constexpr std::array save_flag_table{Flag{"-o,--output", "FILE", "also write .txt or .json"}};

bool is_json_path(const std::string& path) { return lower_case(path).ends_with(".json"); }

}  // namespace

FlagGroup save_flags() { return {"Output", save_flag_table}; }

void check_save_flags(const Arguments& arguments) {
    for (const std::string& path : arguments.texts("--output")) {
        if (is_json_path(path) || lower_case(path).ends_with(".txt")) continue;
        throw Error(formatted("can't tell what to write from the name {}", path), "end it with .txt or .json");
    }
}

void save_result(const Arguments& arguments, Console& console, const Result& result) {
    for (const std::string& path : arguments.texts("--output")) {
        const auto& writer = is_json_path(path) ? result.write_json : result.write_text;
        if (!writer) throw Error(formatted("this command can't write {}", path));
        save_file(console, path, writer);
    }
}

}  // namespace astar::cli
