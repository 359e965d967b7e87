#pragma once

#include <cstddef>
#include <string>

#include "astar/model/decimal.hpp"
#include "astar/read/format.hpp"

namespace astar {

/// The YAML file of a ROS map. The defaults are what `map_saver` writes.
struct RosYaml {
    static constexpr std::size_t most_bytes = 1 << 16;

    enum class Mode { trinary, scale, raw };

    std::string image;
    /// Metres for each pixel.
    Decimal resolution;
    /// The pose of the bottom left corner of the image: metres, and radians anticlockwise.
    Decimal x;
    Decimal y;
    Decimal yaw;
    bool negate = false;
    Decimal occupied_thresh{65, 2};
    Decimal free_thresh{196, 3};
    Mode mode = Mode::trinary;
};

/// Throws `Error` for a faulty file, and in a build without yaml-cpp.
RosYaml parse_ros_yaml(const Source& source);

}  // namespace astar
