#include "astar/search/drivers/drivers.hpp"

namespace astar {

std::unique_ptr<Driver> make_depth_limited(const Course& course) {
    return std::make_unique<Driver>(course, Bounds{.depth = course.rules.depth.value()});
}

}  // namespace astar
