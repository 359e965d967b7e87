#include "astar/search/driver.hpp"

#include <algorithm>
#include <array>

#include "astar/search/drivers/drivers.hpp"

namespace astar {
namespace {

struct DriverRow {
    Drive drive;
    std::unique_ptr<Driver> (*make)(const Course&);
};

constexpr std::array driver_table{
    DriverRow{Drive::once, [](const Course& course) { return std::make_unique<Driver>(course); }},
    DriverRow{Drive::to_a_depth, make_depth_limited},
    DriverRow{Drive::deepening, make_iterative_deepening},
    DriverRow{Drive::raising_f, make_ida_star},
    DriverRow{Drive::in_levels, make_beam},
    DriverRow{Drive::downhill, make_hill_climbing},
    DriverRow{Drive::from_both_ends, make_bidirectional},
};

}  // namespace

Driver::Driver(const Course& course, Bounds bounds) : course_(course), search_(course.space, course.rules, bounds) {
    course_.witness.began(search_, Side::forward);
}

std::optional<Driver::Found> Driver::found() const {
    if (search_.goal() == no_node) return std::nullopt;
    return Found{search_.node(search_.goal()).g, search_.states_to(search_.goal())};
}

NodeId Driver::expand(Search& search, Side side) {
    const Search::Step step = search.step().value();
    ++expanded_;
    has_expanded_a_goal_ = step.is_goal;
    course_.witness.expanded(search, side, step.expanded);
    return step.expanded;
}

std::unique_ptr<Driver> make_driver(const Course& course) {
    return std::ranges::find(driver_table, facts_of(course.rules.algorithm).drive, &DriverRow::drive)->make(course);
}

}  // namespace astar
