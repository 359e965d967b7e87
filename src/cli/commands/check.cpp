#include <algorithm>
#include <array>
#include <filesystem>

#include "astar/text/words.hpp"
#include "check/check_report.hpp"
#include "check/diff.hpp"
#include "check/transcript.hpp"
#include "cli/command.hpp"
#include "cli/flags/output_flags.hpp"
#include "cli/io/load_file.hpp"
#include "cli/io/save_file.hpp"

namespace astar::cli {
namespace flag {

inline constexpr TextFlag root{"--root", "FOLDER", "where paths start (default: beside the file)"};
inline constexpr Flag update{"--update", "rewrite the outputs that differ"};
inline constexpr auto report = choice_flag<ReportFormat>(
    "--report", {{"text", ReportFormat::text}, {"tap", ReportFormat::tap}, {"junit", ReportFormat::junit}},
    "the form of the report");

}  // namespace flag

namespace {

namespace fs = std::filesystem;

bool is_markdown(const fs::path& path) {
    const std::string extension = lower_case(path.extension().string());
    return extension == ".md" || extension == ".markdown";
}

/// The path itself, or the transcripts and pages under a folder, in order. Hidden folders are left out.
std::vector<std::string> transcripts_at(const std::string& path) {
    if (std::error_code ignored; !fs::is_directory(path, ignored)) return {path};
    std::vector<std::string> files;
    try {
        for (fs::recursive_directory_iterator entry(path), end; entry != end; ++entry) {
            if (entry->path().filename().string().starts_with('.')) {
                entry.disable_recursion_pending();
            } else if ((entry->path().extension() == ".t" || is_markdown(entry->path())) && entry->is_regular_file()) {
                files.push_back(entry->path().string());
            }
        }
    } catch (const fs::filesystem_error& error) {
        throw Error(formatted("can't search the folder {}: {}", path, error.code().message()));
    }
    std::sort(files.begin(), files.end());
    return files;
}

/// Empty if the case can run.
std::string_view reason_to_skip(const TranscriptCase& item) {
    if (!item.skip_reason.empty() || item.words.empty()) return item.skip_reason;
    if (item.words.front() == "play") return "play needs a terminal";
    if (item.words.front() == "check") return "a transcript can't run check";
    const auto names_output = [](const std::string& word) {
        return word.starts_with("-o") || word == "--output" || word.starts_with("--output=");
    };
    return std::any_of(item.words.begin(), item.words.end(), names_output) ? "it writes a file" : "";
}

/// The standard output and status of a case, as a transcript shows them.
std::string run_case(const TranscriptCase& item, const std::string& folder, std::string& errors) {
    std::string output;
    Sink out([&](std::string_view bytes) { output += bytes; });
    Sink err([&](std::string_view bytes) { errors += bytes; });
    Console confined{.out = out, .err = err, .confined = true, .folder = folder, .input_file = item.input_file};
    const Status status = run_command_line(item.words, confined);
    if (status != Status::success) output += formatted("[{}]\n", static_cast<int>(status));
    return tidy_output(output);
}

/// Saves the transcript with the cases' new outputs, unless it would then be read as something else.
void update_transcript(const std::string& path, std::string_view text, TranscriptKind kind,
                       const std::vector<TranscriptCase>& cases, Console& console) {
    const std::string updated = rewritten_transcript(text, cases);
    if (updated == text) return;
    const std::vector<TranscriptCase> reread = parse_transcript(updated, kind, path);
    const auto is_same = [](const TranscriptCase& a, const TranscriptCase& b) { return a.expected == b.expected; };
    const auto differing = std::mismatch(cases.begin(), cases.end(), reread.begin(), reread.end(), is_same).first;
    if (differing != cases.end()) {
        throw Error(Spot{path, differing->line, 1, "$ " + differing->command},
                    "this prints a line that would be read as a command or a fence", "add -q, or use --json");
    }
    const auto write = [&](Sink& out) { out.write(updated); };
    save_file(console, path, write, Overwrite::even_an_input);
}

void check_transcript(const std::string& path, const Arguments& arguments, Console& console,
                      std::vector<CheckedCase>& results) {
    using Result = CheckedCase::Result;
    const Bytes text = load_file(console, path);
    const TranscriptKind kind = is_markdown(path) ? TranscriptKind::markdown : TranscriptKind::plain;
    const std::string folder = arguments.get(flag::root).value_or(fs::path(path).parent_path().string());
    const bool updates = arguments.has(flag::update);

    std::vector<TranscriptCase> cases = parse_transcript(text.view(), kind, display_name(path));
    for (TranscriptCase& item : cases) {
        CheckedCase& checked = results.emplace_back(CheckedCase{display_name(path), item.line, item.command});
        checked.detail = reason_to_skip(item);
        if (!checked.detail.empty()) {
            checked.result = Result::skipped;
            continue;
        }
        std::string errors;
        std::string output = run_case(item, folder, errors);
        if (output == item.expected) continue;
        checked.result = updates ? Result::updated : Result::failed;
        checked.detail = unified_diff(item.expected, output, item.output_line);
        checked.errors = std::move(errors);
        item.expected = std::move(output);
        item.is_changed = true;
    }
    if (updates) update_transcript(path, text.view(), kind, cases, console);
}

Status run_check(const Arguments& arguments, Console& console) {
    if (console.confined) throw Error("a transcript can't run check");
    const std::vector<std::string>& paths = arguments.operands();
    if (arguments.has(flag::update) && std::find(paths.begin(), paths.end(), "-") != paths.end()) {
        throw Error("--update can't rewrite standard input", "name the file");
    }
    const std::optional<std::string> root = arguments.get(flag::root);
    if (std::error_code ignored; root && !fs::is_directory(*root, ignored)) {
        throw Error(formatted("--root {} is not a folder", *root));
    }

    std::vector<CheckedCase> results;
    for (const std::string& path : paths) {
        for (const std::string& file : transcripts_at(path)) check_transcript(file, arguments, console, results);
    }
    if (results.empty()) {
        throw Error(formatted("found no case in {}", joined(paths, ", ")),
                    "a case is a line such as `$ astar solve maze.txt` with its output below,\n"
                    "in a .t file or in a Markdown block fenced as console");
    }
    const ReportFormat format = arguments.get(flag::report).value_or(ReportFormat::text);
    write_check_report(console.out, results, arguments.has(flag::json) ? ReportFormat::json : format);
    if (count_results(results, CheckedCase::Result::skipped) == results.size()) {
        throw Error("every case was skipped, so nothing was checked", "--report tap gives the reason for each");
    }
    return count_results(results, CheckedCase::Result::failed) > 0 ? Status::failure : Status::success;
}

}  // namespace

Command check_command() {
    return {
        "check",
        "PATH...",
        "run the transcripts in files, folders and Markdown pages",
        {"astar check tests", "astar check README.md docs --root .", "astar check tests --report junit > report.xml"},
        {{"Checking", {&flag::root, &flag::update, &flag::report, &flag::json}}},
        run_check};
}

}  // namespace astar::cli
