#include "astar/write/picture/poster.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace astar {
namespace {

/// In ems.
constexpr double title_size = 1.15;
constexpr double ramp_length = 6.4;

/// Fills each row up to `width`, and gives the size of the whole.
std::pair<std::vector<std::size_t>, Point> fill_rows(std::span<const Point> sizes, double width) {
    std::vector<std::size_t> rows{0};
    Point whole;
    Point row;
    for (const Point size : sizes) {
        if (row.x > 0 && row.x + size.x > width) {
            rows.push_back(0);
            whole.y += std::exchange(row, {}).y;
        }
        ++rows.back();
        row = {row.x + size.x, std::max(row.y, size.y)};
        whole.x = std::max(whole.x, row.x);
    }
    return {rows, {whole.x, whole.y + row.y}};
}

}  // namespace

std::vector<std::size_t> rows_for_a_slide(std::span<const Point> sizes) {
    std::vector<double> widths;
    for (const Point size : sizes) widths.push_back(size.x + (widths.empty() ? 0 : widths.back()));
    std::vector<std::size_t> best;
    double best_scale = 0;
    for (auto width = widths.rbegin(); width != widths.rend(); ++width) {
        auto [rows, whole] = fill_rows(sizes, *width);
        const double scale = std::min(slide_room.x / whole.x, slide_room.y / whole.y);
        // Side by side is easier to compare, and worth being a little smaller.
        if (scale > (best.size() == 1 ? 1.25 : 1.05) * best_scale) std::tie(best, best_scale) = std::pair(rows, scale);
    }
    return best;
}

Poster::Poster(std::span<const Plate> plates, std::span<const std::size_t> rows, const std::vector<LegendKey>& keys,
               double em, const PlateHeading& banner)
    : em_(em) {
    const auto is_crowded = [&](const Plate& plate) {
        return !plate.heading.caption.empty() && width_of(plate.heading, false) > plate.size.x;
    };
    has_captions_below_ = plates.size() > 1 && std::any_of(plates.begin(), plates.end(), is_crowded);
    const double heading_height =
        plates.front().heading.title.empty() ? 0 : std::round((has_captions_below_ ? 3.2 : 2) * em);
    // Copies of one map line up in columns.
    double like_width = 0;
    for (const Plate& plate : plates) like_width = std::max(like_width, width_of(plate.heading, has_captions_below_));
    const bool are_alike =
        std::all_of(plates.begin(), plates.end(), [&](const Plate& plate) { return plate.size == plates[0].size; });

    size_.x = std::max(22 * em, std::ceil(width_of(banner, false)) + 2 * em);
    double top = banner.title.empty() ? em : 3 * em;
    for (const std::size_t count : rows) {
        Point pen{em, top + heading_height};
        for (const Plate& plate : plates.subspan(corners_.size(), count)) {
            corners_.push_back(pen);
            const double heading_width = are_alike ? like_width : width_of(plate.heading, has_captions_below_);
            pen.x += std::ceil(std::max(plate.size.x, heading_width)) + em;
            top = std::max(top, pen.y + plate.size.y + em);
        }
        size_.x = std::max(size_.x, pen.x);
    }
    place_keys(keys, top);
}

void Poster::place_keys(const std::vector<LegendKey>& keys, double top) {
    Point pen{em_, top + 0.5 * em_};
    for (const LegendKey& key : keys) {
        if (pen.x > em_ && pen.x + width_of(key) > size_.x - em_) pen = {em_, pen.y + 1.6 * em_};
        keys_.emplace_back(key, pen);
        size_.x = std::max(size_.x, std::ceil(pen.x + width_of(key) + em_));
        pen.x += width_of(key) + 1.2 * em_;
    }
    size_.y = std::ceil(pen.y + 1.4 * em_);
}

double Poster::width_of(const PlateHeading& heading, bool in_two_lines) const {
    const double title = text_width(heading.title, title_size * em_, true);
    if (in_two_lines) return std::max(title, text_width(heading.caption, 0.85 * em_));
    return title + (heading.caption.empty() ? 0 : 0.6 * em_ + text_width(heading.caption, em_));
}

double Poster::width_of(const LegendKey& key) const {
    using enum LegendKey::Shape;
    const double sample = key.shape == ramp ? ramp_length + 0.8 : key.shape == words ? 0 : 1.4;
    return sample * em_ + text_width(key.label + key.end_label, em_);
}

void Poster::draw_heading_at(Painter& painter, Point middle_left, const PlateHeading& heading) const {
    painter.text(middle_left, Anchor::left, heading.title, {title_size * em_, palette::ink, true});
    if (heading.caption.empty()) return;
    const Point beside{text_width(heading.title, title_size * em_, true) + 0.6 * em_,
                       capital_height / 2 * (title_size - 1) * em_};
    painter.text(middle_left + beside, Anchor::left, heading.caption, {em_, palette::faint_ink});
}

void Poster::draw_heading(Painter& painter, std::size_t plate, const PlateHeading& heading) const {
    if (heading.title.empty()) return;
    if (!has_captions_below_) return draw_heading_at(painter, corners_[plate] - Point{0, 1.2 * em_}, heading);
    draw_heading_at(painter, corners_[plate] - Point{0, 2.3 * em_}, {heading.title});
    painter.text(corners_[plate] - Point{0, em_}, Anchor::left, heading.caption, {0.85 * em_, palette::faint_ink});
}

void Poster::draw_banner(Painter& painter, const PlateHeading& banner) const {
    draw_heading_at(painter, {em_, 1.6 * em_}, banner);
}

void Poster::draw_legend(Painter& painter) const {
    for (const auto& [key, pen] : keys_) {
        if (key.shape == LegendKey::Shape::ramp) {
            draw_ramp(painter, key, pen);
            continue;
        }
        draw_sample(painter, key, pen + Point{em_ / 2, 0});
        const double indent = key.shape == LegendKey::Shape::words ? 0 : 1.4 * em_;
        painter.text(pen + Point{indent, 0}, Anchor::left, key.label, {em_, palette::ink});
    }
}

void Poster::draw_ramp(Painter& painter, const LegendKey& key, Point middle_left) const {
    constexpr int bands = 32;
    const Point first = middle_left + Point{text_width(key.label, em_) + 0.4 * em_, -em_ / 2};
    painter.box(first - Point{1, 1}, {ramp_length * em_ + 2, em_ + 2}, palette::edge);
    // Each band reaches to the end, so that no seam shows between two.
    for (int band = 0; band < bands; ++band) {
        const double lighter = ramp_length * em_ * band / bands;
        painter.box(first + Point{lighter, 0}, {ramp_length * em_ - lighter, em_},
                    palette::along(key.ramp, band / (bands - 1.0)));
    }
    painter.text(middle_left, Anchor::left, key.label, {em_, palette::ink});
    painter.text({first.x + (ramp_length + 0.4) * em_, middle_left.y}, Anchor::left, key.end_label,
                 {em_, palette::ink});
}

void Poster::draw_sample(Painter& painter, const LegendKey& key, Point centre) const {
    using enum LegendKey::Shape;
    const Point size{em_, em_};
    const Point corner = centre - size * 0.5;
    switch (key.shape) {
        case fill:
            painter.box(corner, size, palette::mixed(key.colour, palette::wall, 0.25));
            painter.box(corner + Point{1, 1}, size - Point{2, 2}, key.colour);
            if (key.colour == palette::rough) painter.disc(corner + size * 0.3, 0.2 * em_, palette::rough_ink);
            return;
        case line:
            return painter.pill(centre, {em_, 0.3 * em_}, key.colour);
        case marker:
            return painter.disc(centre, em_, key.colour);
        case arrow:
            return painter.arrow(centre, {0.9 * em_, 0}, 0.1 * em_, key.colour);
        case ring:
            return painter.ringed_pill(centre, size, key.colour, 1.5, palette::wall);
        case struck:
            painter.ringed_pill(centre, size, palette::behind(key.colour), 1.5, palette::edge);
            return painter.segment(corner + Point{0, em_}, corner + Point{em_, 0}, 2, key.colour);
        case badge:
            painter.disc(centre, 1.1 * em_, key.colour);
            return painter.centred_text(centre, "1", {0.7 * em_, palette::paper, true});
        case ramp:
        case words:
            return;
    }
}

}  // namespace astar
