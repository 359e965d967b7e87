#include "astar/read/picture/furniture.hpp"

#include <algorithm>
#include <array>

namespace astar {
namespace {

/// A frame, with its ticks, lies within this part of its box from the edge.
constexpr int rim_ratio = 15;

Box shrunk(Box box, int depth) {
    box.least = box.least + Square{depth, depth};
    box.most = box.most - Square{depth, depth};
    return box;
}

std::int64_t count_in(const Tones& tones, const Box& box, PixelTone tone) {
    std::int64_t count = 0;
    for (int row = box.least.row; row <= box.most.row; ++row) {
        for (int col = box.least.col; col <= box.most.col; ++col) count += tones[{row, col}] == tone ? 1 : 0;
    }
    return count;
}

struct Patch {
    Square seed;
    Box box;
};

/// Those that reach across an eighth of the picture or more.
std::vector<Patch> long_patches(Tones tones, PixelTone tone) {
    std::vector<Patch> patches;
    for (Square at; at.row < tones.rows; ++at.row) {
        for (at.col = 0; at.col < tones.cols; ++at.col) {
            if (tones[at] != tone) continue;
            const Box box = flood(tones, at, PixelTone::speck);
            if (8 * box.longer_side() > std::max(tones.rows, tones.cols)) patches.push_back({at, box});
        }
    }
    return patches;
}

/// The row or column of pixels that lies `depth` in from one side of `box`.
Box line_at(Box box, Direction side, int depth) {
    if (side == Direction::up) box.most.row = box.least.row += depth;
    if (side == Direction::down) box.least.row = box.most.row -= depth;
    if (side == Direction::left) box.most.col = box.least.col += depth;
    if (side == Direction::right) box.least.col = box.most.col -= depth;
    return box;
}

constexpr std::array box_sides{Direction::up, Direction::down, Direction::left, Direction::right};

double share_of_rim(const Tones& tones, const Box& box, PixelTone tone) {
    const Box inner = shrunk(box, 1);
    std::int64_t count = 0;
    for (const Direction side : box_sides) count += count_in(tones, line_at(box, side, 0), tone);
    return static_cast<double>(count) / static_cast<double>(box.area() - inner.area() + 4);
}

/// How thick the thinnest side of the dark line round `box` is, up to `most`.
int thickness_of(const Tones& tones, const Box& box, int most) {
    int thickness = 1;
    while (thickness < most && share_of_rim(tones, shrunk(box, thickness), PixelTone::dark) == 1) ++thickness;
    return thickness;
}

}  // namespace

Tones without_furniture(Tones tones, PixelTone wall, bool drops_frames) {
    constexpr std::size_t most_patches = 64;
    const std::vector<Patch> patches = long_patches(tones, wall);
    if (patches.size() > most_patches) return tones;
    Tones alone{tones.rows, tones.cols, std::vector(tones.pixels.size(), PixelTone::light)};
    std::ranges::transform(tones.pixels, alone.pixels.begin(),
                           [&](PixelTone tone) { return tone == wall ? PixelTone::dark : PixelTone::light; });
    for (const auto& [seed, box] : patches) {
        flood(alone, seed, PixelTone::speck);
        const bool is_bar = 10 * count_in(alone, box, PixelTone::speck) > 9 * box.area();
        const int rim = std::min(box.rows(), box.cols()) / rim_ratio + 1;
        // A page may lie on a table of any width.
        const bool is_frame = seed == Square{} || (count_in(alone, shrunk(box, rim), PixelTone::speck) == 0 &&
                                                   4 * box.area() > std::ssize(tones.pixels));
        if (is_bar || (is_frame && drops_frames)) flood(tones, seed, PixelTone::speck);
        flood(alone, seed, PixelTone::light);
    }
    return tones;
}

std::optional<Box> find_inset(const Tones& tones) {
    const std::vector<Patch> patches = long_patches(tones, PixelTone::dark);
    if (patches.empty()) return std::nullopt;
    const Box whole = std::ranges::max(patches, {}, [](const Patch& patch) { return patch.box.area(); }).box;
    const int deepest = std::min(whole.rows(), whole.cols()) / rim_ratio;
    if (deepest < 4 || whole.area() == std::ssize(tones.pixels)) return std::nullopt;

    std::array<int, box_sides.size()> ticks{};
    for (std::size_t side = 0; side < ticks.size(); ++side) {
        const auto is_line = [&](const Box& line) { return 2 * count_in(tones, line, PixelTone::dark) > line.area(); };
        while (ticks[side] < deepest && !is_line(line_at(whole, box_sides[side], ticks[side]))) ++ticks[side];
    }
    Box axes(whole.least + Square{ticks[0], ticks[2]});
    axes.add(whole.most - Square{ticks[1], ticks[3]});
    if (share_of_rim(tones, axes, PixelTone::dark) < 1) return std::nullopt;

    // A pixel further, since the edge of the line may be blurred.
    const Box inside = shrunk(axes, thickness_of(tones, axes, deepest / 4) + 1);
    const bool has_ticks = std::max(ticks[0], ticks[1]) > 1 && std::max(ticks[2], ticks[3]) > 1;
    const bool is_coloured = share_of_rim(tones, inside, PixelTone::tinted) > 0.75;
    if (has_ticks || is_coloured) return inside;
    return 4 * count_in(tones, axes, PixelTone::dark) > 3 * axes.area() ? std::optional(axes) : std::nullopt;
}

}  // namespace astar
