#include <algorithm>
#include <tuple>

#include "astar/search/drivers/drivers.hpp"

namespace astar {
namespace {

class Beam final : public Driver {
public:
    explicit Beam(const Course& course) : Driver(course) { begin_level(SIZE_MAX); }

    void step() override {
        Driver::step();
        if (--left_on_level_ == 0 && !is_over()) begin_level(course_.rules.width);
    }

private:
    void begin_level(std::size_t width) {
        keep_least_estimates(search_, course_, width);
        left_on_level_ = search_.open_count();
    }

    std::uint64_t left_on_level_ = 0;
};

}  // namespace

void keep_least_estimates(Search& search, const Course& course, std::size_t most, Ticks highest) {
    std::vector<std::tuple<Ticks, State, NodeId>> ranked;
    for (const NodeId id : search.take_all_open()) {
        const State state = search.node(id).state;
        ranked.emplace_back(course.space.estimate(state), state, id);
    }
    std::sort(ranked.begin(), ranked.end());
    for (const auto& [h, state, id] : ranked) {
        if (search.open_count() < most && h <= highest) {
            search.put_back(id);
        } else {
            search.forget(id);
            course.witness.pruned(id);
        }
    }
}

std::unique_ptr<Driver> make_beam(const Course& course) { return std::make_unique<Beam>(course); }

}  // namespace astar
