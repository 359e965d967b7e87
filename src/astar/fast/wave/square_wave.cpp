// The wave one square at a time, for narrow fronts. A step costs what the square entered costs, so the first time a
// square is touched is final, and a list for each of the next few times stands in for the heap.

#include <algorithm>
#include <span>

#include "astar/fast/wave/wave.hpp"

namespace astar::fast::wave {
namespace {

constexpr Time steps_between_checks = 16;

class SquareWave {
public:
    explicit SquareWave(Wave& wave) : wave_(wave), chart_(wave.chart), visited_(wave.visits.size()) {
        for (const Place at : wave.front) wait_until(time_of(chart_[at], wave.now), at);
    }

    void run(std::size_t wide_front) {
        do {
            const std::uint64_t before = wave_.expanded;
            chart_.draw_within(wave_.now + steps_between_checks);
            for (std::size_t i = 0; i < touched_count_; ++i) chart_.prefetch_around(touched_[i]);
            for (Time i = 0; i < steps_between_checks; ++i) chart_.has_thin_walls() ? step<true>() : step<false>();
            wave_.control.report(wave_.expanded - before);
        } while (width() > 0 && width() < wide_front && !wave_.arrival());

        for (std::size_t i = 0; i < touched_count_; ++i) put_off(touched_[i]);
        wave_.front.clear();
        for (const std::vector<Place>& due : due_) wave_.front.insert(wave_.front.end(), due.begin(), due.end());
        wave_.visits.resize(visited_);
    }

private:
    std::size_t width() const { return touched_count_ + waiting_count_; }

    template <bool with_thin_walls>
    [[gnu::noinline]] void step() {
        if (std::min(next_.size() / 4, wave_.visits.size() - visited_) < width()) make_room();
        if (waiting_count_ > 0) call_up();
        const Time now = wave_.now;
        const Cell stamp = reached_at(now);
        Chart& chart = chart_;
        Visit* const first_visit = wave_.visits.data() + visited_;
        Visit* visit = first_visit;
        Place* next = next_.data();
        for (const Place at : std::span(touched_.data(), touched_count_)) {
            if (chart[at] != Cell{1}) [[unlikely]] {
                put_off(at);
                continue;
            }
            chart[at] = stamp;
            *visit++ = {at, now};
            const Sides walls = with_thin_walls ? chart.thin_walls(at) : 0;
            // No branch here could be predicted, so every neighbour is listed and only the fresh ones are kept.
#pragma GCC unroll 4
            for (unsigned side = above; side <= below; ++side) {
                const Place neighbour = chart.beside(at, TileSide{side});
                *next = neighbour;
                next += Sides{is_fresh(chart[neighbour])} & ~(walls >> side);
            }
        }
        visited_ += visit - first_visit;
        wave_.expanded += visit - first_visit;
        touched_count_ = next - next_.data();
        std::swap(touched_, next_);
        ++wave_.now;
    }

    /// A touched square waits out its cost, unless it was touched before.
    [[gnu::noinline]] void put_off(Place at) {
        if (is_fresh(chart_[at])) wait_until(wave_.now + bits_of(chart_[at]) - 1, at);
    }

    void wait_until(Time time, Place at) {
        chart_[at] = reached_at(time);
        due_[time % due_.size()].push_back(at);
        ++waiting_count_;
    }

    /// The squares whose time has come join the touched ones, as if they cost 1.
    void call_up() {
        std::vector<Place>& due = due_[wave_.now % due_.size()];
        for (const Place at : due) {
            chart_[at] = Cell{1};
            touched_[touched_count_++] = at;
        }
        waiting_count_ -= due.size();
        due.clear();
    }

    [[gnu::noinline]] void make_room() {
        const std::size_t room = std::max(next_.size(), 8 * width());
        touched_.resize(room);
        next_.resize(room);
        std::vector<Visit>& visits = wave_.visits;
        const auto end = visits.begin() + visited_;
        const auto is_old = [&](Visit visit) { return wave_.now - visit.time > wave_.memory; };
        visited_ = std::move(std::partition_point(visits.begin(), end, is_old), end, visits.begin()) - visits.begin();
        if (visits.size() < 2 * visited_ + room) visits.resize(3 * visited_ + room);
    }

    Wave& wave_;
    Chart& chart_;
    /// The vectors that the hot loop writes are kept long, with their true lengths beside them.
    std::size_t visited_;
    /// The fresh squares beside those expanded in the last step, some of them more than once.
    std::vector<Place> touched_;
    std::size_t touched_count_ = 0;
    std::vector<Place> next_;
    /// By time, going round: the squares that wait until then.
    std::array<std::vector<Place>, 16> due_;
    std::size_t waiting_count_ = 0;
};

}  // namespace

void spread_by_squares(Wave& wave, std::size_t wide_front) { SquareWave(wave).run(wide_front); }

}  // namespace astar::fast::wave
