#include <algorithm>
#include <cmath>

#include "astar/codec/decode.hpp"
#include "astar/read/picture/pixel_maze.hpp"
#include "astar/read/picture/ros_yaml.hpp"
#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

/// What a robot's map says of one pixel.
struct Occupancy {
    enum class Kind { free, partly, occupied, unknown };

    Kind kind = Kind::free;
    /// Of one that is partly occupied: from 0, nearly free, to 1, nearly occupied.
    double share = 0;
};

/// The occupancy for each sum of a pixel's three channels. With `is_graded`, a trinary map is read as a scale.
std::vector<Occupancy> occupancies_of(const RosYaml& map, bool is_graded) {
    using enum Occupancy::Kind;
    constexpr int white = 3 * 255;
    const Ticks least = map.free_thresh.scaled(6) * white;
    const Ticks most = map.occupied_thresh.scaled(6) * white;
    const auto of_sum = [&](int sum) -> Occupancy {
        if (map.mode == RosYaml::Mode::raw) {
            const int percent = (sum + 1) / 3;
            return {percent == 0 ? free : percent < 100 ? partly : percent == 100 ? occupied : unknown, percent / 99.0};
        }
        const Ticks darkness = Ticks{map.negate ? sum : white - sum} * 1'000'000;
        if (darkness > most) return {occupied};
        if (darkness < least) return {free};
        if (map.mode == RosYaml::Mode::trinary && !is_graded) return {unknown};
        return {partly, static_cast<double>(darkness - least) / static_cast<double>(std::max<Ticks>(most - least, 1))};
    };
    std::vector<Occupancy> table;
    for (int sum = 0; sum <= white; ++sum) table.push_back(of_sum(sum));
    return table;
}

/// What the map's pixels become: `.`, `~` or `#`, or with `--grey-costs` a cost.
class RosGround {
public:
    RosGround(const RosYaml& map, const MapOptions& options) {
        std::vector<Occupancy> table = occupancies_of(map, options.grey_costs.has_value());
        table.push_back({Occupancy::Kind::unknown});
        for (Occupancy occupancy : table) {
            if (occupancy.kind == Occupancy::Kind::unknown && options.unknown == UnknownSpace::open) occupancy = {};
            const char symbol = occupancy.kind == Occupancy::Kind::free     ? '.'
                                : occupancy.kind == Occupancy::Kind::partly ? '~'
                                                                            : '#';
            symbols_.push_back(symbol);
            if (options.grey_costs)
                costs_.push_back(symbol == '#' ? NAN : cost_of_grey(*options.grey_costs, 1 - occupancy.share, 1));
        }
    }

    char symbol(Colour pixel) const { return symbols_[index_of(pixel)]; }
    double cost(Colour pixel) const { return costs_[index_of(pixel)]; }

private:
    std::size_t index_of(Colour pixel) const {
        return pixel == unexplored || pixel.alpha != 255 ? symbols_.size() - 1 : pixel.red + pixel.green + pixel.blue;
    }

    std::string symbols_;
    std::vector<double> costs_;
};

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
    const ReadOptions& options = source.options;
    const RosYaml map = parse_ros_yaml(source);
    if (options.wall || options.floor || options.map.max_climb) {
        const std::string_view flag = options.wall ? "--wall" : options.floor ? "--floor" : "--max-climb";
        throw Error(formatted("{} can't be combined with a ROS map, whose YAML says what is open", flag),
                    formatted("leave out {}; --unknown open opens unknown space", flag));
    }
    std::vector<std::string> notes;
    const Bytes file = load_map_image(map.image, source.options, notes);
    if (!is_image(file.view())) {
        throw Error(formatted("the map's image, {}, is not a PGM, PNG, JPEG or GIF", map.image), "save it as a PGM");
    }
    const auto image = std::make_shared<const Image>(decode_image(file.view()));

    const RosGround ground(map, options.map);
    PixelMaze maze{
        image, {}, {image->height, image->width}, [&](Square at) { return ground.symbol(image->at(at.row, at.col)); }};
    if (options.map.grey_costs) maze.value_at = [&](std::size_t pixel) { return ground.cost(image->pixels[pixel]); };
    maze.georeference = {
        image->height,        image->width, map.resolution, map.resolution, {map.x.approximate(), map.y.approximate()},
        map.yaw.approximate()};
    maze.lack = "a ROS map marks no ends, but takes them as pixels or as map coordinates (1.5m,-2m)";

    Reading reading = read_pixels(maze, source.options);
    const bool has_rough = reading.problem.grid()->legend()['~'].is_used();
    notes.push_back(formatted("read as a ROS map: unknown space is {}{}; costs count pixels of {} m",
                              options.map.unknown == UnknownSpace::open ? "open" : "closed",
                              options.map.grey_costs ? ", greys between the thresholds are costs"
                              : has_rough            ? ", partly occupied space is ~"
                                                     : "",
                              map.resolution.spell()));
    reading.notes = std::move(notes);
    return reading;
}

/// Whether `key`, quoted or not, stands before a colon at the start of a line or of an item in braces.
bool has_yaml_key(std::string_view text, std::string_view key) {
    for (std::size_t at = text.find(key); at != std::string_view::npos; at = text.find(key, at + 1)) {
        std::string_view before = text.substr(0, at);
        std::string_view after = text.substr(at + key.size());
        if ((before.ends_with('"') || before.ends_with('\'')) && after.starts_with(before.back())) {
            before.remove_suffix(1);
            after.remove_prefix(1);
        }
        before = trimmed(before);
        const bool is_first = before.empty() || before.back() == '\n' || before.back() == '{' || before.back() == ',';
        if (is_first && trimmed(after).starts_with(':')) return true;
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
