#include "cli/results/preface.hpp"

#include <memory>

#include "astar/model/limits.hpp"
#include "astar/text/words.hpp"
#include "astar/write/trace/text_drawings.hpp"
#include "cli/flags/work_flags.hpp"
#include "cli/io/save_file.hpp"
#include "cli/results/depict.hpp"

namespace astar::cli {
namespace {

/// A trace grows as the square of its steps, so a long one has to be asked for.
Recording record_trace(const Problem& problem, const Arguments& arguments) {
    if (arguments.has(flag::at_step) || problem.rules.max_expanded)
        return record_first_steps(problem, steps_to_show(arguments));
    Recording recording = record_first_steps(problem, limits::traced_steps);
    if (recording.steps.size() <= limits::traced_steps) return recording;
    throw Error::limit(formatted("this search is too long to trace: it takes over {} steps", limits::traced_steps),
                       "--at-step N traces the first N steps, and -o FILE.html replays them all");
}

void add_trace(Addition& preface, const Arguments& arguments, Problem& problem) {
    Rules& rules = problem.rules;
    const bool may_loop = !rules.has_closed_list() && !facts_of(rules.algorithm).keeps_only_route();
    if (may_loop && !rules.max_expanded && !arguments.has(flag::at_step))
        rules.max_expanded = limits::traced_tree_steps;

    const auto recording = std::make_shared<const Recording>(record_trace(problem, arguments));
    const Trace trace{problem, *recording, steps_to_show(arguments)};
    const TraceStyle style = arguments.get(flag::trace_style).value_or(TraceStyle::lists);
    preface.write_lines = [recording, trace, style](Sink& out) {
        write_trace(out, trace, style);
        // Markdown would take the next line for a row.
        if (style != TraceStyle::lists) out.write("\n");
    };
    preface.write_members = [recording, trace](Sink& out) {
        out.write(R"(,"steps":)");
        write_json_trace(out, trace);
    };
}

void add_tree(Addition& preface, const Arguments& arguments, const Problem& problem, bool is_in_text) {
    // Made even if only a picture is wanted, so that a tree that is too large is refused before the search.
    const Recording recording = record_for_tree(problem, steps_to_show(arguments));
    SearchForest forest = search_forest({problem, recording, steps_to_show(arguments)});
    if (!is_in_text) return;
    preface.write_drawing = [forest = std::move(forest)](Sink& out, const TextLook& look) {
        write_tree_text(out, forest, look.colour);
    };
}

void add_moment(Addition& preface, const Arguments& arguments, const Problem& problem) {
    const auto recording = std::make_shared<const Recording>(record_first_steps(problem, steps_to_show(arguments)));
    const Trace trace{problem, *recording, steps_to_show(arguments)};
    preface.write_drawing = [recording, trace, &arguments](Sink& out, const TextLook& look) {
        write_moment_text(out, trace, arguments.get(flag::label), look.colour);
        if (arguments.has(flag::at_step)) write_last_lists(out, trace);
    };
}

OutputFormat table_format(std::string_view extension, TraceStyle style) {
    return {extension, [style](Sink& out, const Saving& saving) {
                const Problem& problem = saving.result.problem;
                write_trace(out, {problem, record_trace(problem, saving.arguments), steps_to_show(saving.arguments)},
                            style);
            }};
}

}  // namespace

FlagGroup preface_flags() { return work_flags(); }

std::vector<OutputFormat> preface_formats(const Arguments& arguments) {
    check_work_flags(arguments);
    std::vector<OutputFormat> formats = picture_formats(arguments);
    for (const auto& [extension, style] :
         {std::pair{".md", TraceStyle::markdown}, {".tex", TraceStyle::latex}, {".csv", TraceStyle::csv}}) {
        formats.push_back(table_format(extension, style));
        formats.back().check = [&arguments](const Plan& plan) {
            if (plan.problem) record_trace(*plan.problem, arguments);
        };
    }
    return formats;
}

Addition preface_of(const Arguments& arguments, Reading& reading) {
    Addition preface;
    if (arguments.has(flag::trace) || arguments.has(flag::trace_style)) add_trace(preface, arguments, reading.problem);
    // A drawing is printed as the maze would be, and in any case if its flags would otherwise go unused.
    const bool is_quiet = arguments.has(flag::quiet);
    const bool is_used = saves_a_picture(arguments);
    if (draws_tree(arguments)) add_tree(preface, arguments, reading.problem, !is_quiet || !is_used);
    const bool is_traced = lists_steps(arguments) && !arguments.has(flag::label);
    if (draws_moment(arguments) && ((!is_quiet && reading.layout.is_text) || !(is_used || is_traced))) {
        add_moment(preface, arguments, reading.problem);
    }
    return preface;
}

void show_unfinished_search(const Arguments& arguments, Console& console, const Reading& reading,
                            const Addition& preface) {
    if (!draws_tree(arguments) && !draws_moment(arguments)) return;
    const Solution none;
    const Result result{.problem = reading.problem, .layout = reading.layout, .solution = &none};
    std::vector<FileToSave> files;
    for (const std::string& path : arguments.all(flag::output)) {
        for (OutputFormat& format : preface_formats(arguments)) {
            if (!lower_case(path).ends_with(format.extension)) continue;
            files.push_back({path, [&, write = std::move(format.write)](Sink& out) {
                                 write(out, {result, arguments, console});
                             }});
        }
    }
    if (!files.empty()) save_files(console, files);
    if (preface.write_drawing && !arguments.has(flag::json))
        preface.write_drawing(console.out, text_look(arguments, console));
    console.out.flush();
}

}  // namespace astar::cli
