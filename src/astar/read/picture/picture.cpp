#include <algorithm>

#include "astar/codec/decode.hpp"
#include "astar/read/format.hpp"
#include "astar/read/picture/furniture.hpp"
#include "astar/read/picture/greys.hpp"
#include "astar/read/picture/pixel_maze.hpp"
#include "astar/read/picture/ruling.hpp"
#include "astar/read/picture/walls.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace {

struct Signs {
    std::optional<Sign> red;
    std::optional<Sign> green;
    std::optional<Sign> start;
    std::optional<Sign> goal;
};

/// Both marks, else both gaps, else whatever there is of each.
Signs find_signs(const Tones& tones, const Walls& walls) {
    Signs signs{find_mark(tones, PixelTone::red, walls), find_mark(tones, PixelTone::green, walls)};
    if (signs.red && signs.green && signs.red->at == signs.green->at) signs = {};
    signs.start = signs.red;
    signs.goal = signs.green;
    if (signs.start && signs.goal) return signs;

    const auto gap = [&](std::size_t index, std::string_view name) {
        return Sign{walls.outline->gaps[index].middle, name};
    };
    if (walls.gap_count() == 2) {
        signs.start = gap(0, "first gap");
        signs.goal = gap(1, "second gap");
    } else if (walls.gap_count() == 1) {
        const Sign only = gap(0, "gap");
        if (signs.goal && signs.goal->at == only.at) return signs;
        // With one way in, a lone mark of either colour is what there is to reach.
        if (signs.red && signs.red->at != only.at) signs.goal = signs.red;
        signs.start = only;
    }
    return signs;
}

/// The image of a robot's map, given without its YAML file.
bool is_robot_map(const Image& image) {
    constexpr Colour free{254, 254, 254};
    const auto count = [&](Colour colour) { return std::count(image.pixels.begin(), image.pixels.end(), colour); };
    return count(unexplored) > 0 && count(unexplored) + count(free) + count(Colour{}) == std::ssize(image.pixels);
}

/// Closes all that the outline does not enclose, but for its gaps.
void wall_off_outside(Tones& tones, const Outline& outline, PixelTone wall) {
    for (Square at; at.row < tones.rows; ++at.row) {
        for (at.col = 0; at.col < tones.cols; ++at.col) {
            if (!outline.inside.contains(at)) tones[at] = wall;
        }
    }
    for (const Gap& gap : outline.gaps) {
        for (const Square at : gap.pixels) tones[at] = PixelTone::tinted;
    }
}

std::string announcement(const PixelMaze& maze, const Walls& walls, const Signs& signs, const ReadOptions& options) {
    std::string line = formatted("read as a picture: {} walls", walls.name());
    line += walls.remark;
    if (!walls.outline) line += ", no outer wall";
    if (maze.size != Square{maze.picture->height, maze.picture->width}) {
        line += formatted(", cropped so that 0,0 is pixel {},{}", maze.corner.row, maze.corner.col);
    }
    if (signs.start && !options.start) line += formatted(", start at the {}", signs.start->name);
    if (signs.goal && options.goals.empty()) line += formatted(", goal at the {}", signs.goal->name);
    return line + "; costs count pixels";
}

Image cropped(const Image& picture, const Box& box) {
    Image part = {.width = box.cols(), .height = box.rows()};
    for (int row = box.least.row; row <= box.most.row; ++row) {
        const auto first = picture.pixels.begin() + std::ptrdiff_t{row} * picture.width + box.least.col;
        part.pixels.insert(part.pixels.end(), first, first + box.cols());
    }
    return part;
}

/// Of the picture, or of its inset, whose corner is then put in `origin`.
Tones tones_in_clear_light(const Image& picture, const ReadOptions& options, Square& origin) {
    Tones tones = tones_of(picture);
    if (const std::optional<Box> inset = find_inset(tones)) {
        tones = tones_of(cropped(picture, *inset));
        origin = inset->least;
    }
    if (tones.lighting != Lighting::unclear || named_wall_tone(options)) return tones;
    throw Error::question(
        formatted("{} seems unevenly lit, and its shadows can't be told from its walls", options.file_name),
        "photograph it again in even light, or scan it\nor add --wall dark if all that is dark is wall");
}

Reading read_picture(const Source& source) {
    const auto picture = std::make_shared<const Image>(decode_image(source.text()));
    const std::optional<UnknownSpace> unknown = source.options.map.unknown;
    const bool is_robots = !source.options.map.grey_costs && is_robot_map(*picture);
    if (unknown && !is_robots) {
        throw Error(formatted("--unknown is for a ROS map, which {} is not", source.options.file_name),
                    "give the map's YAML file, or leave out --unknown");
    }
    if (source.options.map.grey_costs) return read_greys(picture, named_wall_tone(source.options), source.options);

    Square origin;
    Tones tones =
        is_robots ? Tones{picture->height, picture->width} : tones_in_clear_light(*picture, source.options, origin);
    Walls walls;
    if (is_robots) {
        const bool is_open = unknown == UnknownSpace::open;
        walls.remark = is_open ? ", the grey of a robot's map open" : ", the grey of a robot's map closed";
        for (const Colour pixel : picture->pixels) {
            tones.pixels.push_back(pixel.red > unexplored.red || (is_open && pixel == unexplored) ? PixelTone::light
                                                                                                  : PixelTone::dark);
        }
    } else if (named_wall_tone(source.options) != PixelTone::light && erase_ruling(tones)) {
        walls = {PixelTone::dark, find_outline(tones, PixelTone::dark), ", ruled lines left out"};
    } else {
        walls = find_walls(tones, source.options);
    }
    const Signs signs = find_signs(tones, walls);

    PixelMaze maze{picture, origin, {tones.rows, tones.cols}, [&](Square at) {
                       return tones[at - origin] == walls.tone ? '#' : '.';
                   }};
    if (walls.outline) {
        wall_off_outside(tones, *walls.outline, walls.tone);
        maze.corner = origin + walls.outline->box.least;
        maze.size = {walls.outline->box.rows(), walls.outline->box.cols()};
    }
    if (signs.red && signs.green) ask_if_walls_are_floor(tones, walls, signs.red->at, signs.green->at, source.options);
    if (signs.start) maze.start = origin + signs.start->at;
    if (signs.goal) maze.goal = origin + signs.goal->at;
    const std::string gaps = walls.gap_count() == 1 ? "one gap" : formatted("{} gaps", walls.gap_count());
    maze.lack =
        formatted("that takes a red and a green mark or two gaps in the outer wall, and with {} walls it has {}",
                  walls.name(), walls.outline ? gaps : "no outer wall");
    if (signs.red) maze.red = origin + signs.red->at;
    if (signs.green) maze.green = origin + signs.green->at;

    Reading reading = read_pixels(maze, source.options);
    reading.notes.push_back(announcement(maze, walls, signs, source.options));
    if (tones.lighting == Lighting::evened_out) reading.notes.back() += "; its uneven light was evened out";
    return reading;
}

Verdict recognise_picture(const Source& source) { return is_image(source.text()) ? Verdict::yes : Verdict::no; }

}  // namespace

const Format picture_format{"picture", "a picture", recognise_picture, read_picture, MapKind::grid, true};

}  // namespace astar
