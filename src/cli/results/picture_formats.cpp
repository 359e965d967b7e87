#include "astar/write/picture/pictures.hpp"
#include "cli/results/depict.hpp"
#include "cli/results/output_format.hpp"

namespace astar::cli {
namespace {

Figure figure_to_save(const Saving& saving) {
    return figure_of(saving.result, saving.arguments.has(flag::show_expanded));
}

void save_animation(Sink& out, const Saving& saving) {
    const Result& result = saving.result;
    const bool has_search = result.solution || !result.compared.empty();
    const std::vector<Recording> recordings = has_search ? recordings_of(result) : std::vector<Recording>();
    const Film film =
        has_search ? search_film(result.problem, result.layout, recordings) : spreading_film(figure_to_save(saving));
    const std::size_t stride = write_gif(out, film);
    if (stride > 1) saving.console.note(formatted("the GIF shows one step in {}, of {}", stride, film.steps));
}

}  // namespace

std::vector<OutputFormat> picture_formats() {
    return {{".png", [](Sink& out, const Saving& saving) { write_png(out, figure_to_save(saving)); }},
            {".svg", [](Sink& out, const Saving& saving) { write_svg(out, figure_to_save(saving)); }},
            {".gif", save_animation}};
}

}  // namespace astar::cli
