#include <algorithm>
#include <filesystem>
#include <functional>
#include <set>

#include "astar/text/decode.hpp"
#include "astar/text/words.hpp"
#include "check/check_report.hpp"
#include "check/diff.hpp"
#include "check/remarks.hpp"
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

struct CaseRun {
    /// The standard output and the status, as a transcript shows them.
    std::string output{};
    std::string errors{};
    Status status = Status::success;
    bool has_missed_a_file = false;
};

CaseRun run_case(const TranscriptCase& item, const std::string& folder) {
    CaseRun run;
    Sink out([&](std::string_view bytes) { run.output += bytes; });
    Sink err([&](std::string_view bytes) { run.errors += bytes; });
    Console confined{.out = out, .err = err, .confined = true, .folder = folder, .input_file = item.input_file};
    run.status = run_command_line(item.words, confined);
    if (run.status != Status::success) run.output += formatted("[{}]\n", static_cast<int>(run.status));
    run.output = tidy_output(run.output);
    run.has_missed_a_file = confined.has_missed_a_file && run.status != Status::success;
    return run;
}

struct TranscriptFile {
    std::string path;
    TranscriptKind kind;
    Bytes bytes;
    Bytes text;
    std::vector<TranscriptCase> cases{};

    Error fault(const TranscriptCase& item, const std::string& cause, const std::string& fix) const {
        return {Spot{path, item.line, 1, "$ " + item.command}, "nothing was updated: " + cause, fix};
    }
};

TranscriptFile load_transcript(const std::string& path, Console& console) {
    const Bytes bytes = load_file(console, path);
    TranscriptFile file{path, is_markdown(path) ? TranscriptKind::markdown : TranscriptKind::plain, bytes,
                        as_text(bytes, display_name(path))};
    file.cases = parse_transcript(file.text.view(), file.kind, display_name(path));
    return file;
}

/// A case that has become an error would pass from then on, and check nothing.
void check_recordable(const TranscriptFile& file, const TranscriptCase& item, const CaseRun& run) {
    const bool was_a_result = !item.expected.empty() && !item.expected.ends_with("[2]\n");
    if (!run.has_missed_a_file && (run.status != Status::error || !was_a_result)) return;
    std::string_view reason = run.errors;
    constexpr std::string_view label = "error: ";
    if (const std::size_t at = reason.find(label); at != std::string_view::npos)
        reason.remove_prefix(at + label.size());
    throw file.fault(item, formatted("this case ends in an error: {}", take_line(reason)),
                     run.has_missed_a_file
                         ? "paths start beside the transcript, unless --root FOLDER says otherwise"
                         : "mend the command or its input; if the error is meant, write [2] in place of the output");
}

/// The file with the cases' new outputs. Throws if it would then be read as something else.
std::string updated_transcript(const TranscriptFile& file) {
    const std::string updated = rewritten_transcript(file.text.view(), file.cases);
    std::vector<TranscriptCase> reread = parse_transcript(updated, file.kind, file.path);
    for (std::size_t index = 0; index < file.cases.size(); ++index) {
        const TranscriptCase& item = file.cases[index];
        if (index < reread.size()) set_remark_aside(reread[index], item.expected);
        if (index < reread.size() && reread[index].expected == item.expected) continue;
        throw file.fault(item, "this prints a line that would be read as a command or a fence",
                         "add -q, or use --json");
    }
    // A byte-order mark stays.
    const std::string_view bytes = file.bytes.view();
    const std::size_t mark = bytes.ends_with(file.text.view()) ? bytes.size() - file.text.view().size() : 0;
    return std::string(bytes.substr(0, mark)) + updated;
}

void check_cases(TranscriptFile& file, const Arguments& arguments, Console& console,
                 std::vector<CheckedCase>& results) {
    using Result = CheckedCase::Result;
    const std::string folder = arguments.get(flag::root).value_or(fs::path(file.path).parent_path().string());
    const bool updates = arguments.has(flag::update);
    for (TranscriptCase& item : file.cases) {
        CheckedCase& checked = results.emplace_back(CheckedCase{display_name(file.path), item.line, item.command});
        checked.detail = reason_to_skip(item);
        if (!checked.detail.empty()) checked.result = Result::skipped;
        CaseRun run = checked.detail.empty() ? run_case(item, folder) : CaseRun{item.expected};
        console.finish_part();
        set_remark_aside(item, run.output);
        if (run.output == item.expected) continue;
        if (updates) check_recordable(file, item, run);
        checked.result = updates ? Result::updated : Result::failed;
        checked.detail = unified_diff(item.expected, run.output, item.output_line);
        checked.errors = std::move(run.errors);
        record_output(item, std::move(run.output));
    }
}

void save_updates(const std::vector<TranscriptFile>& files, Console& console) {
    std::vector<FileToSave> updates;
    std::set<fs::path> seen;
    for (const TranscriptFile& file : files) {
        const bool is_changed =
            std::any_of(file.cases.begin(), file.cases.end(), std::mem_fn(&TranscriptCase::is_changed));
        if (!is_changed || !seen.insert(fs::weakly_canonical(file.path)).second) continue;
        updates.push_back({file.path, [text = updated_transcript(file)](Sink& out) { out.write(text); }});
    }
    save_files(console, updates, Overwrite::even_an_input);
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

    if (arguments.has(flag::json) && arguments.has(flag::report)) {
        throw Error("--json can't be combined with --report", "leave one out");
    }

    std::vector<TranscriptFile> files;
    std::size_t cases = 0;
    for (const std::string& path : paths) {
        for (const std::string& file : transcripts_at(path)) {
            cases += files.emplace_back(load_transcript(file, console)).cases.size();
        }
    }
    console.begin("checking cases", cases);
    std::vector<CheckedCase> results;
    for (TranscriptFile& file : files) check_cases(file, arguments, console, results);
    if (arguments.has(flag::update)) save_updates(files, console);
    console.begin_waiting();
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
