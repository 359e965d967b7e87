#include "astar/fast/wave/wave.hpp"

namespace astar::fast::wave {

std::optional<Visit> Wave::arrival() const {
    std::optional<Visit> first;
    for (const Place goal : goals) {
        if (!is_reached(chart[goal])) continue;
        const Time time = time_of(chart[goal], now - clock_turn / 2);
        if (time < (first ? first->time : now)) first = Visit{goal, time};
    }
    return first;
}

Wave spread_wave(Chart& chart, const std::vector<Vertex>& goals, Time greatest_h, const Request& request) {
    const Tuning& tuning = request.tuning;
    Wave wave{.chart = chart,
              .control = request.control,
              .goals = chart.places(goals),
              .memory = greatest_h + clock_turn,
              .front = {chart.start()}};
    chart.draw_within(1);
    chart[chart.start()] = reached_at(0);

    const auto is_over = [&] { return wave.front.empty() || wave.arrival(); };
    // Tiles know nothing of thin walls. The bar rises with each return, so that the engines don't trade for ever.
    for (std::size_t wide = chart.has_thin_walls() ? SIZE_MAX : tuning.wide_front; !is_over(); wide += wide / 2) {
        spread_by_squares(wave, wide);
        if (!is_over()) spread_by_tiles(wave, tuning);
    }
    return wave;
}

}  // namespace astar::fast::wave
