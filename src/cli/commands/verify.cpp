#include <algorithm>
#include <filesystem>
#include <optional>
#include <set>

#include "astar/grade/grader.hpp"
#include "astar/read/answer/submission.hpp"
#include "astar/write/text/judgement.hpp"
#include "cli/commands/verify_files.hpp"
#include "cli/flags/output_flags.hpp"
#include "cli/io/load_file.hpp"
#include "cli/io/load_problem.hpp"

namespace astar::cli {
namespace {

using ClassWriter = void (*)(Sink& out, std::span<const GradedFile> files);

void write_class_tsv(Sink& out, std::span<const GradedFile> files) { write_class_table(out, files, TableKind::tsv); }
void write_class_csv(Sink& out, std::span<const GradedFile> files) { write_class_table(out, files, TableKind::csv); }

constexpr Flag judge_expansions{"--expansions", "judge the order of expansion too"};
constexpr auto class_report = choice_flag<ClassWriter>(
    "--report", {{"text", write_class_tsv, "tsv"}, {"csv", write_class_csv}, {"junit", write_class_junit}},
    "a row for each answer, in this form");

Assignment assignment_of(const Arguments& arguments, const Problem& problem) {
    const std::vector<const Flag*> flags = search_flags().flags;
    const bool has_preset = arguments.has(flag::preset);
    const bool has_order = problem.rules.sort_by != SortBy::none || (problem.grid() && arguments.has(flag::order));
    return {
        .names_search = arguments.has(judge_expansions) ||
                        std::any_of(flags.begin(), flags.end(), [&](const Flag* flag) { return arguments.has(*flag); }),
        .latitude = {.ties = !has_preset && !arguments.has(flag::ties),
                     .neighbour_order = !has_preset && !has_order,
                     .mark = !has_preset && !arguments.has(flag::mark)}};
}

/// Reads and judges the answers to one map.
class Examiner {
public:
    Examiner(const Reading& reading, const Arguments& arguments, Console& console)
        : console_(console),
          asked_(arguments.has(judge_expansions) ? Asked::order : Asked::route),
          reader_(reading.problem, reading.layout),
          grader_(reading.problem, assignment_of(arguments, reading.problem)) {}

    Judgement judge(const std::string& path) {
        std::error_code has_no_size;
        const std::uintmax_t size = std::filesystem::file_size(console_.resolve(path), has_no_size);
        if (!has_no_size && path != "-") reader_.check_size(size, path);
        return grader_.judge(reader_.read(load_file(console_, path), display_name(path), asked_));
    }

    /// Whatever is wrong with one answer of a class is only its verdict. A pipe that nobody named could wait for ever.
    Judgement judge_one_of_many(const std::string& path, bool was_named) {
        try {
            std::error_code ignored;
            if (!was_named && std::filesystem::is_other(console_.resolve(path), ignored))
                throw Error("it is not a plain file");
            return judge(path);
        } catch (const Error& error) {
            if (error.kind() == Error::Kind::cancelled) throw;
            const std::string place = error.spot() ? formatted("line {}: ", error.spot()->line) : "";
            return {Judgement::Kind::unreadable, place + error.what()};
        }
    }

private:
    Console& console_;
    Asked asked_;
    SubmissionReader reader_;
    Grader grader_;
};

Status verify_class(const Arguments& arguments, Console& console) {
    const std::span<const std::string> named = std::span(arguments.operands()).subspan(1);
    const std::set<std::string> named_files(named.begin(), named.end());
    const std::vector<Handout> handouts = find_handouts(console, arguments.operands()[0], named);
    std::size_t count = 0;
    for (const Handout& handout : handouts) count += handout.answers.size();
    console.begin("grading", count);

    std::vector<GradedFile> files;
    for (const auto& [map, answers] : handouts) {
        std::optional<Examiner> examiner;
        if (!map.empty())
            examiner.emplace(read_with_flags(load_file(console, map), map, arguments, console), arguments, console);
        for (const std::string& path : answers) {
            files.push_back({display_name(path), display_name(map),
                             examiner ? examiner->judge_one_of_many(path, named_files.contains(path))
                                      : Judgement{Judgement::Kind::unreadable, "there is no map that goes with it"}});
            console.finish_part();
        }
    }
    const ClassWriter write =
        arguments.has(flag::json) ? write_class_json : arguments.get(class_report).value_or(write_class_tsv);
    write(console.out, files);
    console.out.flush();
    console.note(class_summary(files));
    const auto is_right = [](const GradedFile& file) { return file.judgement.kind == Judgement::Kind::ok; };
    return std::all_of(files.begin(), files.end(), is_right) ? Status::success : Status::failure;
}

Status run_verify(const Arguments& arguments, Console& console) {
    const std::vector<std::string>& operands = arguments.operands();
    if (std::count(operands.begin(), operands.end(), "-") > 1) {
        throw Error("only one file can come from standard input", "name a file for the maze or for the answer");
    }
    if (arguments.has(flag::json) && arguments.has(class_report)) {
        throw Error("--json can't be combined with --report", "leave one out");
    }
    if (operands.size() > 2 || arguments.has(class_report) || names_many_files(console, operands[0]) ||
        names_many_files(console, operands[1])) {
        return verify_class(arguments, console);
    }
    const Reading reading = load_problem(arguments, console);
    console.begin("grading");
    const Judgement judgement = Examiner(reading, arguments, console).judge(operands[1]);
    (arguments.has(flag::json) ? write_judgement_json : write_judgement)(console.out, judgement);
    return judgement.kind == Judgement::Kind::ok ? Status::success : Status::failure;
}

}  // namespace

Command verify_command() {
    return {
        "verify",
        "FILE ANSWER...",
        "grade a route or a search, or a whole class",
        {"astar verify maze.txt answer.txt", "./my-solver maze.txt | astar verify maze.txt - --expansions --algo bfs",
         "astar verify 'hw/maze-{}.txt' 'class/answer-{}.txt' --report csv"},
        {{"Output", {&class_report, &flag::json}},
         {"Search", {&judge_expansions}},
         search_flags(),
         input_flags(),
         move_flags()},
        run_verify};
}

}  // namespace astar::cli
