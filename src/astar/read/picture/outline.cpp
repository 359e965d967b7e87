#include "astar/read/picture/outline.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace astar {
namespace {

/// With more of its edge open, a picture shows obstacles rather than a walled maze.
constexpr double most_open_edge = 0.2;
/// An opening is a speck if the widest is this many times as wide.
constexpr std::size_t gap_ratio = 3;
/// The outer wall is looked for no deeper than this part of the maze.
constexpr int depth_ratio = 25;

/// For each row that `points` span, the first column that is not left of their convex hull. They ascend by row.
std::vector<int> left_edge_of_hull(const std::vector<Square>& points) {
    std::vector<Square> corners;
    for (const Square point : points) {
        while (corners.size() >= 2) {
            const Square before = corners.back() - corners[corners.size() - 2];
            const Square after = point - corners.back();
            if (std::int64_t{before.col} * after.row < std::int64_t{after.col} * before.row) break;
            corners.pop_back();
        }
        corners.push_back(point);
    }
    std::vector<int> edge{corners.front().col};
    for (std::size_t next = 1; next < corners.size(); ++next) {
        const Square side = corners[next] - corners[next - 1];
        for (std::int64_t down = 1; down <= side.row; ++down) {
            const double across = static_cast<double>(down * side.col) / side.row;
            edge.push_back(corners[next - 1].col + static_cast<int>(std::ceil(across)));
        }
    }
    return edge;
}

Shape hull_of(const Tones& tones, PixelTone tone) {
    std::vector<Square> lefts;
    std::vector<Square> mirrored_rights;
    for (int row = 0; row < tones.rows; ++row) {
        int first = 0;
        int last = tones.cols - 1;
        while (first <= last && tones[{row, first}] != tone) ++first;
        while (first <= last && tones[{row, last}] != tone) --last;
        if (first > last) continue;
        lefts.push_back({row, first});
        mirrored_rights.push_back({row, -last});
    }
    Shape hull{std::vector<Shape::Span>(tones.rows)};
    if (lefts.empty()) return hull;
    const std::vector<int> left = left_edge_of_hull(lefts);
    const std::vector<int> right = left_edge_of_hull(mirrored_rights);
    for (std::size_t down = 0; down < left.size(); ++down) hull.rows[lefts[0].row + down] = {left[down], -right[down]};
    return hull;
}

/// The outermost pixels of a shape, and the rest of it.
struct Peel {
    std::vector<Square> rim;
    Shape rest;
};

Peel peel(const Shape& shape) {
    const int rows = static_cast<int>(shape.rows.size());
    Peel peeled{{}, {std::vector<Shape::Span>(rows)}};
    for (int row = 0; row < rows; ++row) {
        const Shape::Span span = shape.rows[row];
        const Shape::Span above = row > 0 ? shape.rows[row - 1] : Shape::Span{};
        const Shape::Span below = row + 1 < rows ? shape.rows[row + 1] : Shape::Span{};
        const Shape::Span kept{std::max({span.first + 1, above.first, below.first}),
                               std::min({span.last - 1, above.last, below.last})};
        peeled.rest.rows[row] = kept;
        for (int col = span.first; col <= span.last; ++col) {
            if (col == kept.first && kept.first <= kept.last) col = kept.last + 1;
            peeled.rim.push_back({row, col});
        }
    }
    return peeled;
}

/// Whether a route could come in by this pixel of the rim.
bool leads_in(const Tones& tones, PixelTone wall, const Shape& inside, Square at) {
    constexpr std::array sides{Direction::up, Direction::down, Direction::left, Direction::right};
    return tones[at] != wall && std::any_of(sides.begin(), sides.end(), [&](Direction side) {
               return inside.contains(at + step_of(side)) && tones[at + step_of(side)] != wall;
           });
}

/// The rim of the hull may rest on bumps, or on the blurred edge of the wall. This peels down to the wall itself.
std::optional<Peel> outer_wall(const Tones& tones, PixelTone wall) {
    Peel layer = peel(hull_of(tones, wall));
    if (layer.rim.empty()) return std::nullopt;
    const Box box = box_around(layer.rim);
    std::optional<Peel> best;
    double best_walled = 0;
    for (int depth = 0; depth <= std::min(box.rows(), box.cols()) / depth_ratio && !layer.rim.empty(); ++depth) {
        const auto share = [&](auto test) {
            return static_cast<double>(std::count_if(layer.rim.begin(), layer.rim.end(), test)) /
                   static_cast<double>(layer.rim.size());
        };
        const double walled = share([&](Square at) { return tones[at] == wall; });
        if (best && walled <= best_walled) break;
        if (share([&](Square at) { return leads_in(tones, wall, layer.rest, at); }) <= most_open_edge) {
            best = layer;
            best_walled = walled;
        }
        layer = peel(layer.rest);
    }
    return best;
}

/// The runs of the rim that lead in, each as its pixels.
std::vector<std::vector<Square>> openings(const Tones& tones, PixelTone wall, Peel layer) {
    const Box box = box_around(layer.rim);
    const auto bearing = [twice_centre = box.least + box.most](Square at) {
        return std::atan2(2 * at.row - twice_centre.row, 2 * at.col - twice_centre.col);
    };
    const auto is_closed = [&](Square at) { return !leads_in(tones, wall, layer.rest, at); };
    std::vector<Square>& rim = layer.rim;
    std::stable_sort(rim.begin(), rim.end(), [&](Square a, Square b) { return bearing(a) < bearing(b); });
    std::rotate(rim.begin(), std::find_if(rim.begin(), rim.end(), is_closed), rim.end());

    std::vector<std::vector<Square>> runs;
    for (auto at = rim.begin(); (at = std::find_if_not(at, rim.end(), is_closed)) != rim.end();) {
        const auto end = std::find_if(at, rim.end(), is_closed);
        runs.emplace_back(at, end);
        at = end;
    }
    return runs;
}

/// Walls up the small pockets of floor within the hull, such as lie between it and a zigzag outer wall.
void fill_notches(Tones& tones, PixelTone wall) {
    const Shape inside = peel(hull_of(tones, wall)).rest;
    Tones floor = tones;
    for (Square at; at.row < tones.rows; ++at.row) {
        for (at.col = 0; at.col < tones.cols; ++at.col) {
            floor[at] = inside.contains(at) && tones[at] != wall ? PixelTone::light : PixelTone::dark;
        }
    }
    floor = without_specks(std::move(floor), PixelTone::light, Joined::by_sides);
    for (std::size_t index = 0; index < tones.pixels.size(); ++index) {
        if (floor.pixels[index] == PixelTone::speck) tones.pixels[index] = wall;
    }
}

/// `large` is `tones` without the details that would hide the outer wall.
std::optional<Outline> outline_of(const Tones& large, const Tones& tones, PixelTone wall) {
    const std::optional<Peel> layer = outer_wall(large, wall);
    if (!layer || share_of(tones, wall, layer->rest) > 0.98) return std::nullopt;

    Outline outline{box_around(layer->rim), layer->rest, {}};
    std::vector<std::vector<Square>> runs = openings(large, wall, *layer);
    std::size_t widest = 0;
    for (const auto& run : runs) widest = std::max(widest, run.size());
    // The gutter between two mazes is wider than their four gaps, and as wide at both of its ends.
    const auto count_as_wide = [&](std::size_t width) {
        return std::ranges::count_if(
            runs, [&](const auto& run) { return 10 * run.size() >= 9 * width && 10 * width >= 9 * run.size(); });
    };
    for (auto& run : runs) {
        const bool is_beside_gutter =
            run.size() > 3 && runs.size() == 6 && count_as_wide(run.size()) == 4 && count_as_wide(widest) == 2;
        if (run.size() * gap_ratio < widest && !is_beside_gutter) continue;
        // An arrow may stand in the gap.
        std::erase_if(run, [&](Square at) { return !leads_in(tones, wall, outline.inside, at); });
        if (!run.empty()) outline.gaps.push_back({middle_of(run), run});
    }
    std::sort(outline.gaps.begin(), outline.gaps.end(), [](const Gap& a, const Gap& b) {
        return std::pair(a.middle.row, a.middle.col) < std::pair(b.middle.row, b.middle.col);
    });
    return outline;
}

}  // namespace

std::optional<Outline> find_outline(const Tones& tones, PixelTone wall) {
    return outline_of(without_specks(tones, wall), tones, wall);
}

std::optional<Outline> find_zigzag_outline(const Tones& tones, PixelTone wall) {
    Tones large = without_specks(tones, wall);
    fill_notches(large, wall);
    std::optional<Outline> outline = outline_of(large, tones, wall);
    // Dense obstacles in the open leave pockets too, but more ways in than a maze has.
    return outline && !outline->gaps.empty() && outline->gaps.size() <= 2 ? outline : std::nullopt;
}

double share_of(const Tones& tones, PixelTone tone, const Shape& shape) {
    std::int64_t matching = 0;
    std::int64_t all = 0;
    for (int row = 0; row < tones.rows; ++row) {
        for (int col = shape.rows[row].first; col <= shape.rows[row].last; ++col, ++all) {
            matching += tones[{row, col}] == tone;
        }
    }
    return all == 0 ? 1 : static_cast<double>(matching) / static_cast<double>(all);
}

}  // namespace astar
