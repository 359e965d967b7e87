#include "astar/write/picture/drawing.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "astar/write/picture/view.hpp"

namespace astar {

Drawing drawing_of(Film film) {
    const auto last = std::make_shared<const Figure>(film.at(film.steps));
    std::shared_ptr<const View> view = view_of(*last, slide_room);
    if (is_bare_picture(*last)) {
        return {view->size(), 0,
                [view, last](Painter& painter, std::size_t) { view->draw(painter, {}, last->panels[0]); }};
    }

    const std::size_t panels = last->panels.size();
    const std::vector<std::size_t> rows = rows_for_a_slide(std::vector(panels, view->size()));
    if (panels > 1) {
        view = view_of(*last,
                       {slide_room.x / static_cast<double>(rows[0]), slide_room.y / static_cast<double>(rows.size())});
    }
    std::vector<Plate> plates;
    for (const Panel& panel : last->panels) plates.push_back({{panel.title, panel.caption}, view->size()});
    const double area = view->size().x * view->size().y * static_cast<double>(panels);
    const Poster poster(plates, rows, keys_of(*last), std::max(18.0, std::round(std::sqrt(area) / 50)));

    const std::size_t steps = film.steps;
    const std::size_t busy_steps = std::min(film.busy_steps, steps);
    const auto paint = [view, last, poster, film = std::move(film)](Painter& painter, std::size_t steps_taken) {
        const std::vector<Panel> earlier =
            steps_taken < film.steps ? film.at(steps_taken).panels : std::vector<Panel>();
        const std::vector<Panel>& shown = earlier.empty() ? last->panels : earlier;
        for (std::size_t index = 0; index < shown.size(); ++index) {
            view->draw(painter, poster.corner(index), shown[index]);
            poster.draw_heading(painter, index, {shown[index].title, shown[index].caption});
        }
        poster.draw_legend(painter);
    };
    return {poster.size(), steps, paint, last->problem.graph() != nullptr, busy_steps};
}

Drawing drawing_of(Figure figure) {
    return drawing_of(Film{0, [figure = std::move(figure)](std::size_t /*steps_taken*/) { return figure; }});
}

}  // namespace astar
