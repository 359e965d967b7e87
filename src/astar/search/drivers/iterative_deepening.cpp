#include "astar/search/drivers/drivers.hpp"

namespace astar {
namespace {

class IterativeDeepening final : public Driver {
public:
    explicit IterativeDeepening(const Course& course) : Driver(course, {.depth = 0}) {
        course_.witness.limited(search_, Cost(0));
    }

    void step() override {
        Driver::step();
        const std::uint64_t depth = search_.next_bounds().depth;
        if (!is_over() || search_.goal() != no_node || depth == Bounds{}.depth) return;
        search_.restart({.depth = depth});
        course_.witness.began(search_, Side::forward);
        course_.witness.limited(search_, Cost(depth));
    }
};

}  // namespace

std::unique_ptr<Driver> make_iterative_deepening(const Course& course) {
    return std::make_unique<IterativeDeepening>(course);
}

}  // namespace astar
