#include "astar/write/picture/sheet.hpp"

#include <algorithm>

#include "astar/write/picture/shades.hpp"

namespace astar {
namespace {

constexpr Point slide_room{1280, 860};
/// In ems.
constexpr double title_size = 1.2;
constexpr double ramp_length = 6.4;

int rows_for(int panels, int columns) { return (panels + columns - 1) / columns; }

/// The number of columns in which the panels come out largest.
int columns_for(int panels, Point panel) {
    const auto scale = [&](int columns) {
        return std::min(slide_room.x / (columns * panel.x), slide_room.y / (rows_for(panels, columns) * panel.y));
    };
    int best = panels;
    for (int columns = panels - 1; columns >= 1; --columns) {
        // Side by side is easier to compare, and worth being a little smaller.
        if (scale(columns) > 1.25 * scale(best)) best = columns;
    }
    return best;
}

double heading_width(const Panel& panel, double em) {
    return text_width(panel.title + " ", title_size * em) + text_width(panel.caption, em);
}

}  // namespace

Sheet::Sheet(const Figure& figure) : shading_(figure.shading), view_(view_of(figure, slide_room)) {
    // A route over the user's own picture is that picture, and nothing round it.
    if (figure.layout.picture && figure.shading == Shading::none && figure.panels.size() == 1) {
        view_corners_.resize(1);
        size_ = view_->size();
        return;
    }

    const int panels = static_cast<int>(figure.panels.size());
    const int columns = columns_for(panels, view_->size());
    const int rows = rows_for(panels, columns);
    if (panels > 1) view_ = view_of(figure, {slide_room.x / columns, slide_room.y / rows});
    em_ = std::max(20.0, std::round(std::sqrt(view_->size().x * view_->size().y * panels) / 50));

    const double heading_height = figure.panels.front().title.empty() ? 0 : 2 * em_;
    Point pitch = view_->size() + Point{em_, em_ + heading_height};
    for (const Panel& panel : figure.panels) pitch.x = std::max(pitch.x, std::ceil(heading_width(panel, em_)) + em_);
    for (int panel = 0; panel < panels; ++panel) {
        const int row = panel / columns;
        view_corners_.push_back({em_ + pitch.x * (panel % columns), em_ + heading_height + pitch.y * row});
    }

    size_.x = std::max(em_ + pitch.x * columns, 22 * em_);
    Point pen{em_, 1.5 * em_ + pitch.y * rows};
    for (const Key& key : keys_of(figure)) {
        if (pen.x > em_ && pen.x + width_of(key) > size_.x - em_) pen = {em_, pen.y + 1.6 * em_};
        keys_.emplace_back(key, pen);
        size_.x = std::max(size_.x, std::ceil(pen.x + width_of(key) + em_));
        pen.x += width_of(key) + 1.2 * em_;
    }
    size_.y = std::ceil(pen.y + 1.5 * em_);
}

double Sheet::width_of(const Key& key) const {
    const double sample = key.shape == Key::Shape::ramp ? ramp_length + 0.8 : 1.4;
    return sample * em_ + text_width(key.label + key.end_label, em_);
}

void Sheet::draw(Painter& painter, std::span<const Panel> panels) const {
    for (std::size_t index = 0; index < panels.size(); ++index) {
        const Panel& panel = panels[index];
        view_->draw(painter, view_corners_[index], panel);
        if (em_ == 0 || panel.title.empty()) continue;
        const Point pen = view_corners_[index] - Point{0, 1.3 * em_};
        painter.text(pen, panel.title, {title_size * em_, palette::ink, true});
        painter.text(pen + Point{text_width(panel.title + " ", title_size * em_), 0.06 * em_}, panel.caption,
                     {em_, palette::faint_ink});
    }
    for (const auto& [key, pen] : keys_) draw_key(painter, key, pen);
}

void Sheet::draw_key(Painter& painter, const Key& key, Point middle_left) const {
    const Lettering lettering{em_, palette::ink};
    const Point corner = middle_left - Point{0, em_ / 2};
    if (key.shape == Key::Shape::ramp) {
        const Point first = corner + Point{text_width(key.label, em_) + 0.4 * em_, 0};
        // Each band reaches to the end, so that no seam shows between two.
        for (Tone tone = 1; tone <= darkest_tone; ++tone) {
            const double lighter = ramp_length * em_ * (tone - 1) / darkest_tone;
            painter.box(first + Point{lighter, 0}, {ramp_length * em_ - lighter, em_}, colour_of(shading_, tone));
        }
        painter.text(middle_left, key.label, lettering);
        painter.text({first.x + (ramp_length + 0.4) * em_, middle_left.y}, key.end_label, lettering);
        return;
    }
    if (key.shape == Key::Shape::fill) {
        painter.box(corner, {em_, em_}, palette::mixed(key.colour, palette::wall, 0.25));
        painter.box(corner + Point{1, 1}, {em_ - 2, em_ - 2}, key.colour);
        if (key.colour == palette::rough) painter.disc(corner + Point{0.3, 0.3} * em_, 0.2 * em_, palette::rough_ink);
    } else {
        painter.pill(middle_left + Point{em_ / 2, 0}, {em_, key.shape == Key::Shape::line ? 0.3 * em_ : em_},
                     key.colour);
    }
    painter.text(middle_left + Point{1.4 * em_, 0}, key.label, lettering);
}

}  // namespace astar
