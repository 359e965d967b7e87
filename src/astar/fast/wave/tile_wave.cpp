// The wave a tile at a time, for wide fronts. The maze is cut in two, so that two threads can each advance a half and
// need to meet only now and then.

#include <algorithm>
#include <utility>

#include "astar/fast/partner.hpp"
#include "astar/fast/wave/tile_half.hpp"

namespace astar::fast::wave {
namespace {

/// A line through the start and the middle of the maze cuts the front about evenly all the way.
HalfPlane even_cut(const Chart& chart) {
    const Square start = chart.square(chart.start());
    const Square far_corner = chart.corner(chart.tile_count() - chart.tiles_across() - 1);
    const std::int64_t per_row = 2 * (far_corner.col / 2 - std::int64_t{start.col});
    const std::int64_t per_col = 2 * ((std::int64_t{start.row} - far_corner.row / 2) | 1);
    return {per_row, per_col, 1 - per_row * start.row - per_col * start.col};
}

class TileWave {
public:
    TileWave(Wave& wave, const Tuning& tuning)
        : wave_(wave),
          chart_(wave.chart),
          tuning_(tuning),
          closed_(zeroed_array<Board>(chart_.tile_count())),
          halves_{TileHalf(wave, std::move(wave.patches[0]), even_cut(chart_), closed_.get()),
                  TileHalf(wave, std::move(wave.patches[1]), even_cut(chart_).other(), closed_.get())} {
        // The margin never wakes, so every tile that does has four neighbours, and none on the far side of the maze.
        const std::size_t across = chart_.tiles_across();
        std::fill_n(&closed_[0], across, ~Board{});
        std::fill_n(&closed_[chart_.tile_count() - across], across, ~Board{});
        for (std::size_t tile = across - 1; tile < chart_.tile_count(); tile += across) closed_[tile] = ~Board{};
    }

    void run() {
        take_front();
        do {
            wave_.now += steps_between_meetings;
            chart_.draw_within(wave_.now + 2 * tile_side);
            partner_.run_both(
                tiles_awake() >= tuning_.tiles_for_a_thread, [&] { advance(halves_[0]); },
                [&] { advance(halves_[1]); });
            meet();
            report_progress();
        } while (tiles_awake() > tuning_.few_tiles && !has_arrived());

        wave_.front.clear();
        wave_.patches = {halves_[0].hand_back(wave_), halves_[1].hand_back(wave_)};
        report_progress();
    }

private:
    std::size_t tiles_awake() const { return halves_[0].tiles_awake() + halves_[1].tiles_awake(); }

    void report_progress() {
        const std::uint64_t before = std::exchange(reported_, halves_[0].expanded() + halves_[1].expanded());
        wave_.control.report(reported_ - before);
    }

    void take_front() {
        chart_.draw_within(wave_.now + 2 * tile_side);
        for (const Place at : wave_.front)
            chart_[at] = static_cast<Cell>(time_of(chart_[at], wave_.now) - wave_.now + 1);
        for (const Place at : wave_.front) halves_[halves_[0].owns(at) ? 0 : 1].take(at);
        meet();
    }

    void advance(TileHalf& half) const {
        run_with(tuning_.vectors, [&] { half.advance(); });
    }

    void meet() {
        run_with(tuning_.vectors, [&] {
            for (TileHalf& half : halves_) half.settle_edge();
            for (std::size_t i = 0; i < 2; ++i) halves_[i].copy_edge(halves_[1 - i]);
            for (TileHalf& half : halves_) half.rejoin_seam();
        });
    }

    bool has_arrived() {
        for (const Place goal : wave_.goals) {
            for (TileHalf& half : halves_) half.reveal(goal);
        }
        return wave_.arrival().has_value();
    }

    Wave& wave_;
    Chart& chart_;
    const Tuning& tuning_;
    std::shared_ptr<Board[]> closed_;
    std::array<TileHalf, 2> halves_;
    std::uint64_t reported_ = 0;
    Partner partner_;
};

}  // namespace

void spread_by_tiles(Wave& wave, const Tuning& tuning) { TileWave(wave, tuning).run(); }

}  // namespace astar::fast::wave
