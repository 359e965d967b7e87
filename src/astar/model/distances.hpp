#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "astar/model/decimal.hpp"
#include "astar/model/pages.hpp"
#include "astar/model/vertex.hpp"

namespace astar {

/// How far `distances` spreads, and from where besides the problem's own start.
struct Reach {
    std::vector<Vertex> further_starts{};
    /// Places that cost more are out of reach.
    std::optional<Decimal> max_cost{};
};

/// Ticks by place, -1 until they are set. Only the parts that are set take time and memory. Copies share their ticks.
class TickTable {
public:
    TickTable() = default;
    explicit TickTable(Vertex size) : one_more_(zeroed_array<Ticks>(size)), size_(size) {}

    Vertex size() const { return size_; }
    Ticks operator[](Vertex place) const { return one_more_[place] - 1; }
    void set(Vertex place, Ticks ticks) { one_more_[place] = ticks + 1; }

    friend bool operator==(const TickTable& left, const TickTable& right) {
        return std::equal(left.one_more_.get(), left.one_more_.get() + left.size_, right.one_more_.get(),
                          right.one_more_.get() + right.size_);
    }

private:
    std::shared_ptr<Ticks[]> one_more_;
    Vertex size_ = 0;
};

/// The cheapest cost from the start to every place.
struct Distances {
    static constexpr Ticks unreachable = -1;

    TickTable ticks;
    Unit unit;

    std::optional<Cost> to(Vertex place) const {
        return ticks[place] == unreachable ? std::nullopt : std::optional(Cost(ticks[place], unit));
    }
};

}  // namespace astar
