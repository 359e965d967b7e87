#include "astar/read/picture/ros_yaml.hpp"

#if ASTAR_WITH_YAML

#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "astar/text/format.hpp"
#include "astar/text/words.hpp"

namespace astar {
namespace {

class RosFields {
public:
    explicit RosFields(const Source& source) : source_(source) {}

    RosYaml read(const YAML::Node& root) const {
        RosYaml map;
        const YAML::Node image = required(root, "image");
        map.image = image.Scalar();
        if (map.image.empty()) throw fault(image.Mark(), "the image has no name", "write it as in `image: map.pgm`");
        map.resolution = number(required(root, "resolution"), "resolution", {1, 6}, Decimal::whole(1'000'000));
        if (const YAML::Node origin = root["origin"]) read_origin(origin, map);
        if (const YAML::Node negate = root["negate"]) map.negate = truth(negate);
        if (const YAML::Node mode = root["mode"]) map.mode = mode_of(mode);
        for (const auto& [key, value] :
             {std::pair{"occupied_thresh", &map.occupied_thresh}, std::pair{"free_thresh", &map.free_thresh}}) {
            if (const YAML::Node node = root[key]) *value = number(node, key, {}, Decimal::whole(1));
        }
        return map;
    }

    Error fault(const YAML::Mark& mark, const std::string& cause, const std::string& fix) const {
        const auto offset = std::min(static_cast<std::size_t>(std::max(mark.pos, 0)), source_.text().size());
        return {source_.spot(source_.text().substr(offset, 0)), cause, fix};
    }

private:
    YAML::Node required(const YAML::Node& root, const char* key) const {
        if (root.IsMap() && root[key]) return root[key];
        throw fault(root.Mark(), formatted("this ROS map has no `{}`", key),
                    "it needs lines such as `image: map.pgm` and `resolution: 0.05`");
    }

    Decimal number(const YAML::Node& node, std::string_view key, Decimal least, Decimal most) const {
        const std::optional<Decimal> value = Decimal::parse(node.Scalar());
        if (value && *value >= least && *value <= most) return *value;
        throw fault(node.Mark(), formatted("`{}` can't be '{}'", key, node.Scalar()),
                    formatted("give a number from {} to {}", least.spell(), most.spell()));
    }

    void read_origin(const YAML::Node& origin, RosYaml& map) const {
        if (!origin.IsSequence() || origin.size() != 3) {
            throw fault(origin.Mark(), "`origin` is not three numbers", "write it as `origin: [x, y, yaw]`");
        }
        const auto part = [&](int index) {
            return number(origin[index], "origin", Decimal::whole(-1'000'000'000), Decimal::whole(1'000'000'000));
        };
        map.x = part(0);
        map.y = part(1);
        // Some map savers write a yaw of nan for a map that was never turned.
        if (!lower_case(origin[2].Scalar()).ends_with("nan")) map.yaw = part(2);
    }

    bool truth(const YAML::Node& node) const {
        if (const std::optional<std::int64_t> whole = parse_whole(node.Scalar())) return *whole != 0;
        if (bool value = false; YAML::convert<bool>::decode(node, value)) return value;
        throw fault(node.Mark(), formatted("`negate` can't be '{}'", node.Scalar()), "give 0 or 1");
    }

    RosYaml::Mode mode_of(const YAML::Node& node) const {
        const std::string name = lower_case(node.Scalar());
        if (name == "trinary") return RosYaml::Mode::trinary;
        if (name == "scale") return RosYaml::Mode::scale;
        if (name == "raw") return RosYaml::Mode::raw;
        throw fault(node.Mark(), formatted("`mode` can't be '{}'", node.Scalar()), "give trinary, scale or raw");
    }

    const Source& source_;
};

}  // namespace

RosYaml parse_ros_yaml(const Source& source) {
    if (source.text().size() > RosYaml::most_bytes) {
        throw Error(formatted("{} is too long for the YAML of a ROS map: the limit is {} bytes",
                              source.options.file_name, RosYaml::most_bytes));
    }
    const RosFields fields(source);
    try {
        return fields.read(YAML::Load(std::string(source.text())));
    } catch (const YAML::Exception& error) {
        throw fields.fault(error.mark, "this is not valid YAML: " + error.msg, "each line should be `key: value`");
    }
}

}  // namespace astar

#else

astar::RosYaml astar::parse_ros_yaml(const Source& source) {
    throw Error(source.options.file_name + " is a ROS map, and this astar was built without yaml-cpp",
                "install libyaml-cpp-dev and build it again");
}

#endif
