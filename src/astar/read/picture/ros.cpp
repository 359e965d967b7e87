#include <cmath>

#include "astar/codec/decode.hpp"
#include "astar/read/picture/pixel_maze.hpp"
#include "astar/read/picture/ros_yaml.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

/// Free space is floor, partly occupied space is rough, and occupied or unknown space is wall.
char symbol_of_pixel(Colour pixel, const RosYaml& map) {
    if (pixel == unexplored || pixel.alpha != 255) return '#';
    const int sum = pixel.red + pixel.green + pixel.blue;
    if (map.mode == RosYaml::Mode::raw) {
        const int percent = (sum + 1) / 3;
        return percent == 0 ? '.' : percent < 100 ? '~' : '#';
    }
    constexpr int white = 3 * 255;
    const std::int64_t occupancy = (map.negate ? sum : white - sum) * 1'000'000;
    if (occupancy > map.occupied_thresh.scaled(6) * white) return '#';
    if (occupancy < map.free_thresh.scaled(6) * white) return '.';
    return map.mode == RosYaml::Mode::scale ? '~' : '#';
}

std::optional<Decimal> parse_metres(std::string_view text) {
    text = trimmed(text);
    if (!text.ends_with('m')) return std::nullopt;
    text.remove_suffix(1);
    return Decimal::parse(trimmed(text));
}

/// The pixel at map coordinates such as `1.5m,-2m`.
Square pixel_at(const std::string& text, std::string_view role, const RosYaml& map, const Image& image) {
    const std::vector<std::string_view> parts = split(text, ',');
    const std::optional<Decimal> x = parts.size() == 2 ? parse_metres(parts[0]) : std::nullopt;
    const std::optional<Decimal> y = parts.size() == 2 ? parse_metres(parts[1]) : std::nullopt;
    if (!x || !y) {
        throw Error(formatted("the {} can't be '{}'", role, text),
                    "give ROW,COL in pixels, or map coordinates as in 1.5m,-2m");
    }
    // In whole millionths, so that without a yaw a point on the edge of a pixel falls exactly.
    const auto east = static_cast<double>(x->scaled(6) - map.x.scaled(6));
    const auto north = static_cast<double>(y->scaled(6) - map.y.scaled(6));
    const double yaw = map.yaw.approximate();
    const auto size = static_cast<double>(map.resolution.scaled(6));
    const double col = std::floor((east * std::cos(yaw) + north * std::sin(yaw)) / size);
    const double up = std::floor((north * std::cos(yaw) - east * std::sin(yaw)) / size);
    if (col < 0 || col >= image.width || up < 0 || up >= image.height) {
        throw Error(formatted("the {} {} is off the map", role, text),
                    formatted("the map is {:g} m wide and {:g} m high, from its bottom left corner at {}m,{}m",
                              image.width * map.resolution.approximate(), image.height * map.resolution.approximate(),
                              map.x.spell(), map.y.spell()));
    }
    const Square pixel{image.height - 1 - static_cast<int>(up), static_cast<int>(col)};
    if (symbol_of_pixel(image.at(pixel.row, pixel.col), map) == '#') {
        throw Error(
            formatted("the {} {} is pixel {},{}, which is occupied or unknown", role, text, pixel.row, pixel.col),
            "choose a point in free space; x comes first, then y");
    }
    return pixel;
}

/// Map savers often write a path that is good only on the robot, so the image is also looked for beside the YAML.
Bytes load_map_image(const std::string& path, const ReadOptions& options, std::vector<std::string>& notes) {
    if (!options.load_companion) throw Error(formatted("{} needs its image, {}", options.file_name, path));
    try {
        return options.load_companion(path);
    } catch (const Error& error) {
        const std::string name = path.substr(path.find_last_of("/\\") + 1);
        try {
            Bytes beside = options.load_companion(name);
            notes.push_back(formatted("{} can't be read, so the {} beside the map was", path, name));
            return beside;
        } catch (const Error&) {
            throw Error(error.what(), formatted("put the image where `image:` in {} says", options.file_name));
        }
    }
}

Reading read_ros_map(const Source& source) {
    const RosYaml map = parse_ros_yaml(source);
    std::vector<std::string> notes;
    const Bytes file = load_map_image(map.image, source.options, notes);
    if (!is_image(file.view())) {
        throw Error(formatted("the map's image, {}, is not a PGM, PNG, JPEG or GIF", map.image), "save it as a PGM");
    }
    const auto image = std::make_shared<const Image>(decode_image(file.view()));

    PixelMaze maze{image, {}, {image->height, image->width}, [&](Square at) {
                       return symbol_of_pixel(image->at(at.row, at.col), map);
                   }};
    maze.locate = [&](const std::string& text, std::string_view role) { return pixel_at(text, role, map, *image); };
    maze.lack = "a ROS map marks no ends, but takes them as pixels or as map coordinates (1.5m,-2m)";

    Reading reading = read_pixels(maze, source.options);
    reading.layout.metres_per_square = map.resolution;
    reading.layout.georeference = {
        image->height,        image->width, map.resolution, map.resolution, {map.x.approximate(), map.y.approximate()},
        map.yaw.approximate()};
    const bool is_graded = reading.problem.grid()->legend()['~'].is_used();
    notes.push_back(formatted("read as a ROS map: unknown space is closed{}; costs count pixels of {} m",
                              is_graded ? ", partly occupied space is ~" : "", map.resolution.spell()));
    reading.notes = std::move(notes);
    return reading;
}

/// Whether `key` occurs before a colon, quoted or not.
bool has_yaml_key(std::string_view text, std::string_view key) {
    for (std::size_t at = text.find(key); at != std::string_view::npos; at = text.find(key, at + 1)) {
        const std::size_t next = text.find_first_not_of("\"' ", at + key.size());
        if (next != std::string_view::npos && text[next] == ':') return true;
    }
    return false;
}

Verdict recognise_ros_map(const Source& source) {
    const std::string_view text = source.text();
    const bool is_map = text.size() <= RosYaml::most_bytes && has_yaml_key(text, "image") &&
                        (has_yaml_key(text, "resolution") || has_yaml_key(text, "free_thresh"));
    return is_map ? Verdict::yes : Verdict::no;
}

}  // namespace

const Format ros_format{"ros", "a ROS map", recognise_ros_map, read_ros_map};

}  // namespace astar
