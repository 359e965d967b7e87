#include <algorithm>
#include <cmath>

#include "astar/model/replay.hpp"
#include "astar/text/unicode.hpp"
#include "astar/write/picture/graph/placement.hpp"
#include "astar/write/picture/paint/raster_painter.hpp"
#include "astar/write/picture/paint/svg_painter.hpp"
#include "astar/write/picture/pictures.hpp"
#include "astar/write/picture/view.hpp"
#include "cli/flags/work_flags.hpp"
#include "cli/results/depict.hpp"
#include "cli/results/output_format.hpp"

namespace astar::cli {
namespace {

/// The least that the squares of a grid will take, however the panels are arranged.
void check_grid_picture(const Plan& plan, void (*check_size)(Point size), bool has_numbers) {
    const Grid* grid = plan.problem ? plan.problem->grid() : nullptr;
    // The unknown space round a robot's map may be cut off.
    if (plan.layout && plan.layout->picture && has_numbers) return;
    const double side = narrowest_square(grid && grid->has_thin_walls(), has_numbers);
    const Point panel = Point{1.0 * plan.cols, 1.0 * plan.rows} * side;
    const auto panels = static_cast<double>(plan.panels);
    const double across = std::clamp(std::floor(std::sqrt(panels * panel.y / panel.x)), 1.0, panels);
    check_size({panel.x * across, panel.y * std::floor(panels / across)});
}

/// An SVG has at least a shape for each run of walls or of floor.
void check_grid_shapes(const Grid& grid) {
    std::size_t runs = 0;
    for (int row = 0; row < grid.rows(); ++row) {
        for (int col = 0; col < grid.cols(); ++col)
            runs += col == 0 || grid.is_open({row, col}) != grid.is_open({row, col - 1}) ? 1 : 0;
        check_svg_shapes(runs);
    }
}

std::function<void(const Plan&)> picture_check(void (*check_size)(Point size), bool is_in_pixels, bool has_numbers) {
    return [=](const Plan& plan) {
        if (is_in_pixels) check_lettering("S");
        const Graph* graph = plan.problem ? plan.problem->graph() : nullptr;
        if (plan.rows > 0) check_grid_picture(plan, check_size, has_numbers);
        if (!is_in_pixels && plan.problem && !graph && !plan.layout->picture) check_grid_shapes(*plan.problem->grid());
        if (!graph) return;
        check_graph_view(*graph);
        if (!is_in_pixels || is_drawn_as_dots(*graph)) return;
        for (const std::string& name : graph->names()) check_lettering(printable(name));
    };
}

Drawing tree_drawing(const Saving& saving) {
    const Problem& problem = saving.result.problem;
    const std::size_t steps = steps_to_show(saving.arguments);
    const Recording recording = record_for_tree(problem, steps);
    const std::string caption = steps < recording.steps.size()
                                    ? formatted("{} expanded", steps)
                                    : outcome_caption(problem, recording.outcome, is_cut_off(recording));
    return drawing_of(search_forest({problem, recording, steps}),
                      {std::string(label_of(recording.algorithm)), caption});
}

void save_gif(Sink& out, const Drawing& drawing, Console& console) {
    const std::size_t stride = write_gif(out, drawing);
    if (stride == 1) return;
    console.note(formatted("the GIF shows {}one step in {}, of {}", drawing.busy_steps > 0 ? "as few as " : "", stride,
                           drawing.steps));
}

std::vector<OutputFormat> map_formats(bool has_numbers) {
    return {
        {".png", [](Sink& out, const Saving& saving) { write_png(out, drawing_of(figure_of(saving))); },
         picture_check(check_raster_size, true, has_numbers)},
        {".svg", [](Sink& out, const Saving& saving) { write_svg(out, drawing_of(figure_of(saving))); },
         picture_check(check_raster_size, false, has_numbers)},
        {".gif", [](Sink& out, const Saving& saving) { save_gif(out, drawing_of(film_of(saving)), saving.console); },
         picture_check(check_frame_size, true, has_numbers)}};
}

std::vector<OutputFormat> tree_formats() {
    return {{".png", [](Sink& out, const Saving& saving) { write_png(out, tree_drawing(saving)); }},
            {".svg", [](Sink& out, const Saving& saving) { write_svg(out, tree_drawing(saving)); }},
            {".gif", [](Sink& out, const Saving& saving) { save_gif(out, tree_drawing(saving), saving.console); }}};
}

}  // namespace

std::vector<OutputFormat> picture_formats() { return map_formats(false); }

std::vector<OutputFormat> picture_formats(const Arguments& arguments) {
    if (draws_tree(arguments)) return tree_formats();
    return draws_moment(arguments) ? map_formats(arguments.has(flag::label)) : std::vector<OutputFormat>();
}

}  // namespace astar::cli
