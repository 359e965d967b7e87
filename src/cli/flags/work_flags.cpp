#include "cli/flags/work_flags.hpp"

#include <algorithm>
#include <initializer_list>

#include "astar/text/words.hpp"
#include "cli/flags/output_flags.hpp"

namespace astar::cli {
namespace {

constexpr std::string_view work_group = "Showing the work";

bool saves_any_of(const Arguments& arguments, std::initializer_list<std::string_view> extensions) {
    const std::vector<std::string> paths = arguments.all(flag::output);
    return std::any_of(paths.begin(), paths.end(), [&](const std::string& path) {
        return std::any_of(extensions.begin(), extensions.end(),
                           [&](std::string_view extension) { return lower_case(path).ends_with(extension); });
    });
}

}  // namespace

FlagGroup work_flags() {
    return {work_group, {&flag::trace, &flag::trace_style, &flag::draw, &flag::label, &flag::at_step}};
}

FlagGroup moment_flags() { return {work_group, {&flag::label, &flag::at_step}}; }

bool saves_a_picture(const Arguments& arguments) {
    return saves_any_of(arguments, {".png", ".svg", ".gif", ".dot", ".mmd"});
}

bool lists_steps(const Arguments& arguments) {
    return arguments.has(flag::trace) || arguments.has(flag::trace_style) ||
           saves_any_of(arguments, {".md", ".tex", ".csv"});
}

void check_work_flags(const Arguments& arguments) {
    if (draws_tree(arguments) && arguments.has(flag::label)) {
        throw Error("--label can't be combined with --draw tree, which shows its own numbers", "leave one out");
    }
    if (draws_tree(arguments) && saves_any_of(arguments, {".dot", ".mmd"})) {
        throw Error("a search tree can't be written as .dot or .mmd", "write .svg, .png or .gif instead");
    }
    if (!arguments.has(flag::json) || saves_any_of(arguments, {".txt"})) return;
    if (arguments.get(flag::trace_style).value_or(TraceStyle::lists) != TraceStyle::lists) {
        throw Error("--json prints no table for --trace-style",
                    "use --trace, or -o FILE.md, .tex or .csv for the table");
    }

    const bool draws = draws_tree(arguments) || arguments.has(flag::label) ||
                       (arguments.has(flag::at_step) && !lists_steps(arguments));
    if (draws && !saves_a_picture(arguments)) {
        throw Error("--json prints no drawing for --draw, --label or --at-step",
                    "add -o FILE.svg, or leave out --json");
    }
}

void check_moment_flags(const Arguments& arguments) {
    if (!draws_moment(arguments) || saves_a_picture(arguments)) return;
    throw Error("here --label and --at-step change only a picture", "add -o FILE.svg, .png or .gif");
}

}  // namespace astar::cli
