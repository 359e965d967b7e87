#include "astar/read/picture/walls.hpp"

#include <algorithm>
#include <cstdlib>

#include "astar/read/picture/furniture.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

bool has_tone(const Tones& tones, PixelTone tone) {
    return std::find(tones.pixels.begin(), tones.pixels.end(), tone) != tones.pixels.end();
}

PixelTone floor_beside(PixelTone wall) { return wall == PixelTone::dark ? PixelTone::light : PixelTone::dark; }

bool has_both_marks(const Tones& tones) { return has_tone(tones, PixelTone::red) && has_tone(tones, PixelTone::green); }

[[noreturn]] void ask_for_tone(const ReadOptions& options) {
    throw Error::question(formatted("the walls of {} could be its dark or its light pixels", options.file_name),
                          "say which: --wall dark or --wall light");
}

/// Walls are dark, unless it is the light pixels that look like walls: outermost, thin, or with the two gaps.
Walls likeliest_walls(const Tones& tones, const ReadOptions& options) {
    Walls dark{PixelTone::dark, find_outline(tones, PixelTone::dark)};
    Walls light{PixelTone::light, find_outline(tones, PixelTone::light)};
    if (!light.outline) {
        // Thin light walls without a frame cut the dark edge of the picture in many places.
        const bool is_dark_floor =
            dark.gap_count() > 2 && share_of(tones, PixelTone::dark, dark.outline->inside) > 0.75;
        return is_dark_floor ? light : dark;
    }
    // The corridors along the outer wall can look like a wall with gaps themselves.
    if (dark.gap_count() > 0 && light.gap_count() > 0) {
        return light.outline->box.area() > dark.outline->box.area() ? light : dark;
    }
    if (dark.gap_count() == 2) return dark;

    const double light_share = share_of(tones, PixelTone::light, light.outline->inside);
    const bool has_two_gaps = light.gap_count() == 2 && !has_both_marks(tones);
    if (light_share < 0.35 || (has_two_gaps && light_share < 0.55)) return light;
    if (!has_two_gaps || light_share > 0.7) return dark;
    ask_for_tone(options);
}

/// The wall with two gaps that stands free among rules, bars or a frame, if the marks belong to it.
std::optional<Outline> outline_among_furniture(const Tones& tones, const Walls& walls) {
    const Walls inner{walls.tone,
                      find_outline(without_furniture(tones, walls.tone, walls.gap_count() == 0), walls.tone)};
    // A small one is a room of the maze.
    if (inner.gap_count() != 2 || (walls.outline && 3 * inner.outline->box.area() <= walls.outline->box.area()))
        return std::nullopt;
    const auto is_lost = [&](PixelTone colour) {
        return find_mark(tones, colour, walls) && !find_mark(tones, colour, inner);
    };
    return is_lost(PixelTone::red) || is_lost(PixelTone::green) ? std::nullopt : inner.outline;
}

/// Whether one can go from one pixel to the other without crossing the tone `wall`.
bool are_joined(Tones tones, Square from, Square to, PixelTone wall) {
    for (PixelTone& tone : tones.pixels) tone = tone == wall ? PixelTone::dark : PixelTone::light;
    flood(tones, from, PixelTone::speck, Joined::by_sides);
    return tones[to] == PixelTone::speck;
}

/// Whether the paint of this colour touches the tone `wall` and no floor.
bool lies_on(const Tones& tones, PixelTone colour, PixelTone wall) {
    for (Square at; at.row < tones.rows; ++at.row) {
        for (at.col = 0; at.col < tones.cols; ++at.col) {
            for (int way = 0; way < 4 && tones[at] == colour; ++way) {
                const Square next = at + step_of(static_cast<Direction>(way));
                if (tones.contains(next) && tones[next] == floor_beside(wall)) return false;
            }
        }
    }
    return true;
}

}  // namespace

std::optional<PixelTone> named_wall_tone(const ReadOptions& options) {
    if (!options.wall && !options.floor) return std::nullopt;
    const std::string word = lower_case(options.wall ? *options.wall : *options.floor);
    const bool is_dark = word == "dark" || word == "black";
    if (!is_dark && word != "light" && word != "white") {
        throw Error(formatted("a picture has no symbol '{}'", word), "use --wall dark or --wall light");
    }
    return is_dark == options.wall.has_value() ? PixelTone::dark : PixelTone::light;
}

Walls find_walls(const Tones& tones, const ReadOptions& options) {
    const std::optional<PixelTone> named = named_wall_tone(options);
    Walls walls = named ? Walls{*named, find_outline(tones, *named)} : likeliest_walls(tones, options);
    if (!named && has_both_marks(tones) && lies_on(tones, PixelTone::red, walls.tone) &&
        lies_on(tones, PixelTone::green, walls.tone))
        ask_for_tone(options);
    if (tones.has_bright_walls) walls.remark = " (here the bright colour)";
    if (!walls.outline) walls.outline = find_zigzag_outline(tones, walls.tone);
    if (walls.gap_count() != 2) {
        if (std::optional<Outline> inner = outline_among_furniture(tones, walls)) walls.outline = std::move(inner);
    }
    return walls;
}

void ask_if_walls_are_floor(const Tones& tones, const Walls& walls, Square red, Square green,
                            const ReadOptions& options) {
    const bool is_framed =
        walls.outline && walls.gap_count() <= 2 && share_of(tones, walls.tone, walls.outline->inside) < 0.6;
    if (!is_framed && !named_wall_tone(options) && !are_joined(tones, red, green, walls.tone) &&
        are_joined(tones, red, green, floor_beside(walls.tone)))
        ask_for_tone(options);
}

std::optional<Sign> find_mark(const Tones& tones, PixelTone colour, const Walls& walls) {
    if (!has_tone(tones, colour)) return std::nullopt;
    const Tones large = without_specks(tones, colour);
    std::vector<Square> pixels;
    for (Square at; at.row < tones.rows; ++at.row) {
        for (at.col = 0; at.col < tones.cols; ++at.col) {
            if (large[at] == colour) pixels.push_back(at);
        }
    }
    const int length = box_around(pixels).longer_side();
    if (3 * (length - 1) > std::max(tones.rows, tones.cols)) return std::nullopt;

    const Sign mark{middle_of(pixels), colour == PixelTone::red ? "red mark" : "green mark"};
    if (!walls.outline || walls.outline->inside.contains(mark.at)) return mark;
    std::optional<Sign> nearest;
    int least = 0;
    for (const Gap& gap : walls.outline->gaps) {
        const int distance = std::max(std::abs(gap.middle.row - mark.at.row), std::abs(gap.middle.col - mark.at.col));
        if (distance > 2 * (length + std::ssize(gap.pixels)) || (nearest && distance >= least)) continue;
        nearest = Sign{gap.middle, mark.name};
        least = distance;
    }
    return nearest;
}

}  // namespace astar
