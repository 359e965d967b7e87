#include "astar/search/drivers/drivers.hpp"

namespace astar {
namespace {

class Bidirectional final : public Driver {
public:
    explicit Bidirectional(const Course& course) : Driver(course), backward_(*course.reversed, course.rules) {
        course_.witness.began(backward_, Side::backward);
    }

    bool is_over() override {
        if (Driver::is_over() || backward_.open_count() == 0) return true;
        return best_ && least_g(search_) + least_g(backward_) >= best_->cost;
    }

    void step() override {
        const bool is_forward = least_g(search_) <= least_g(backward_);
        Search& own = is_forward ? search_ : backward_;
        const Search& other = is_forward ? backward_ : search_;
        const NodeId from = expand(own, is_forward ? Side::forward : Side::backward);
        for (const Move& move : own.generated()) {
            const NodeId met = other.node_of(move.to);
            if (met == no_node) continue;
            const Ticks cost = own.node(from).g + move.cost + other.node(met).g;
            if (!best_ || cost < best_->cost) best_ = {cost, is_forward ? from : met, is_forward ? met : from};
        }
    }

    std::uint64_t open_count() const override { return search_.open_count() + backward_.open_count(); }

    /// The sides meet before either takes the other's first place, unless the start is a goal.
    std::optional<Found> found() const override {
        if (!best_) return Driver::found();
        Found route{best_->cost, search_.states_to(best_->forward)};
        const std::vector<State> rest = backward_.states_to(best_->backward);
        route.states.insert(route.states.end(), rest.rbegin(), rest.rend());
        return route;
    }

private:
    /// A route that follows the forward side to one node, steps to the other, and follows the backward side from there.
    struct Offer {
        Ticks cost = 0;
        NodeId forward = 0;
        NodeId backward = 0;
    };

    static Ticks least_g(Search& side) { return side.node(side.next()).g; }

    Search backward_;
    std::optional<Offer> best_;
};

}  // namespace

std::unique_ptr<Driver> make_bidirectional(const Course& course) { return std::make_unique<Bidirectional>(course); }

}  // namespace astar
