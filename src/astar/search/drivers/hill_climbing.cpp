#include "astar/search/drivers/drivers.hpp"

namespace astar {
namespace {

class HillClimbing final : public Driver {
public:
    explicit HillClimbing(const Course& course) : Driver(course) {}

    void step() override {
        // Of the several places where a backward search may begin, it takes the best.
        if (expanded() == 0) keep_least_estimates(search_, course_, 1);
        const State here = search_.node(expand(search_, Side::forward)).state;
        if (!is_over()) keep_least_estimates(search_, course_, 1, course_.space.estimate(here) - 1);
    }
};

}  // namespace

std::unique_ptr<Driver> make_hill_climbing(const Course& course) { return std::make_unique<HillClimbing>(course); }

}  // namespace astar
