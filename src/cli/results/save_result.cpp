#include "cli/results/save_result.hpp"

#include <algorithm>
#include <array>

#include "astar/text/words.hpp"
#include "astar/write/page/page.hpp"
#include "astar/write/picture/diagram.hpp"
#include "astar/write/picture/pictures.hpp"
#include "cli/io/save_file.hpp"
#include "cli/results/depict.hpp"

namespace astar::cli {
namespace {

struct Saving {
    const Result& result;
    bool show_expanded;
    Console& console;

    Figure figure() const { return figure_of(result, show_expanded); }
};

void save_animation(Sink& out, const Saving& saving) {
    const Result& result = saving.result;
    const bool has_search = result.solution || !result.compared.empty();
    const std::vector<Recording> recordings = has_search ? recordings_of(result) : std::vector<Recording>();
    const Film film =
        has_search ? search_film(result.problem, result.layout, recordings) : spreading_film(saving.figure());
    const std::size_t stride = write_gif(out, film);
    if (stride > 1) saving.console.note(formatted("the GIF shows one step in {}, of {}", stride, film.steps));
}

void save_page(Sink& out, const Saving& saving) {
    check_page_size(saving.result.problem);
    // Pages are passed around, and the folders in a path are nobody else's business.
    const std::string_view name = saving.result.name;
    write_page(out, name.substr(name.rfind('/') + 1), saving.result.problem, recordings_of(saving.result));
}

struct FileKind {
    std::string_view extension;
    void (*write)(Sink& out, const Saving& saving);
};

constexpr std::array file_kinds{
    FileKind{".txt", [](Sink& out, const Saving& saving) { saving.result.write_text(out); }},
    FileKind{".json", [](Sink& out, const Saving& saving) { saving.result.write_json(out); }},
    FileKind{".png", [](Sink& out, const Saving& saving) { write_png(out, saving.figure()); }},
    FileKind{".svg", [](Sink& out, const Saving& saving) { write_svg(out, saving.figure()); }},
    FileKind{".gif", save_animation},
    FileKind{".html", save_page},
    FileKind{".dot", [](Sink& out, const Saving& saving) { write_dot(out, saving.figure()); }},
    FileKind{".mmd", [](Sink& out, const Saving& saving) { write_mermaid(out, saving.figure()); }},
};

const FileKind& kind_of(const std::string& path) {
    std::string extensions;
    for (const FileKind& kind : file_kinds) {
        if (lower_case(path).ends_with(kind.extension)) return kind;
        extensions += formatted(" {}", kind.extension);
    }
    throw Error(formatted("can't tell what to write from the name {}", path), "end it with one of" + extensions);
}

}  // namespace

FlagGroup save_flags() { return {"Output", {&flag::output}}; }

void check_save_flags(const Arguments& arguments) {
    for (const std::string& path : arguments.all(flag::output)) kind_of(path);
}

void save_result(const Arguments& arguments, Console& console, const Result& result) {
    const Saving saving{result, arguments.has(flag::show_expanded), console};
    for (const std::string& path : arguments.all(flag::output)) {
        save_file(console, path, [&](Sink& out) { kind_of(path).write(out, saving); });
    }
}

}  // namespace astar::cli
