#include "cli/results/save_result.hpp"

#include <algorithm>

#include "astar/text/words.hpp"
#include "astar/write/picture/diagram.hpp"
#include "cli/io/save_file.hpp"
#include "cli/results/depict.hpp"

namespace astar::cli {
namespace {

/// The edges of a maze that is still to be made can't be counted.
constexpr std::int64_t most_generated_diagram_squares = 1 << 22;

OutputFormat diagram_format(std::string_view extension, void (*write)(Sink&, const Figure&),
                            void (*check)(const Problem&, std::size_t panels)) {
    return {extension, [write](Sink& out, const Saving& saving) { write(out, figure_of(saving)); },
            [check](const Plan& plan) {
                if (plan.problem) return check(*plan.problem, plan.panels);
                if (std::int64_t{plan.rows} * plan.cols <= most_generated_diagram_squares) return;
                throw Error::limit(formatted("a maze of {} × {} is too large for a diagram", plan.rows, plan.cols),
                                   "write .png or .txt instead");
            }};
}

std::vector<OutputFormat> common_formats() {
    std::vector<OutputFormat> formats{
        {".txt", [](Sink& out, const Saving& saving) { saving.result.write_text(out); }},
        {".json", [](Sink& out, const Saving& saving) { saving.result.write_json(out); }}};
    for (OutputFormat& format : picture_formats()) formats.push_back(std::move(format));
    formats.push_back(page_format());
    formats.push_back(diagram_format(".dot", write_dot, check_dot_size));
    formats.push_back(diagram_format(".mmd", write_mermaid, check_mermaid_size));
    return formats;
}

}  // namespace

FlagGroup save_flags() { return {"Output", {&flag::output}}; }

Outputs::Outputs(const Arguments& arguments, Console& console, std::vector<OutputFormat> own_formats)
    : arguments_(arguments), console_(console), formats_(std::move(own_formats)) {
    for (OutputFormat& format : common_formats()) formats_.push_back(std::move(format));
    for (std::string& path : arguments.all(flag::output)) {
        format_of(path);
        if (std::find(paths_.begin(), paths_.end(), path) == paths_.end()) paths_.push_back(std::move(path));
    }
}

const OutputFormat& Outputs::format_of(const std::string& path) const {
    std::vector<std::string> extensions;
    for (const OutputFormat& format : formats_) {
        if (lower_case(path).ends_with(format.extension)) return format;
        if (std::count(extensions.begin(), extensions.end(), format.extension) == 0) {
            extensions.emplace_back(format.extension);
        }
    }
    throw Error(formatted("can't tell what to write from the name {}", path),
                "end it with one of " + joined(extensions, " "));
}

bool Outputs::has(std::string_view extension) const {
    return std::any_of(paths_.begin(), paths_.end(),
                       [&](const std::string& path) { return format_of(path).extension == extension; });
}

void Outputs::check(const Plan& plan) const {
    check_savable(console_, paths_);
    for (const std::string& path : paths_) {
        if (const OutputFormat& format = format_of(path); format.check) format.check(plan);
    }
}

void Outputs::check(const Problem& problem, const Layout& layout, std::size_t panels) const {
    const Grid* grid = problem.grid();
    check({&problem, &layout, grid ? grid->rows() : 0, grid ? grid->cols() : 0, panels});
}

void Outputs::save(const Result& result) const {
    const Saving saving{result, arguments_, console_};
    std::vector<FileToSave> files;
    for (const std::string& path : paths_) {
        files.push_back({path, [&](Sink& out) { format_of(path).write(out, saving); }});
    }
    if (!files.empty()) console_.begin("writing");
    save_files(console_, files);
}

}  // namespace astar::cli
