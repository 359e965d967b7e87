#include <algorithm>

#include "astar/search/drivers/drivers.hpp"

namespace astar {
namespace {

class IdaStar final : public Driver {
public:
    IdaStar(const Course& course, Ticks first_limit) : Driver(course, {.f = first_limit}) {
        course_.witness.limited(search_, Cost(first_limit, course_.space.unit()));
    }

    void step() override {
        Driver::step();
        const Ticks limit = search_.next_bounds().f;
        if (!is_over() || search_.goal() != no_node || limit == Bounds{}.f) return;
        search_.restart({.f = limit});
        course_.witness.began(search_, Side::forward);
        course_.witness.limited(search_, Cost(limit, course_.space.unit()));
    }
};

}  // namespace

std::unique_ptr<Driver> make_ida_star(const Course& course) {
    Ticks least = most_ticks;
    for (const State start : course.space.starts()) least = std::min(least, course.space.estimate(start));
    return std::make_unique<IdaStar>(course, least);
}

}  // namespace astar
