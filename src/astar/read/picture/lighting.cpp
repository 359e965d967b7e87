#include "astar/read/picture/lighting.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace astar {
namespace {

using Levels = std::vector<std::uint8_t>;

bool is_ground(PixelTone tone) { return tone == PixelTone::dark || tone == PixelTone::light; }

/// The greatest level within `radius` rows and columns of each pixel. Each round triples the window.
Levels greatest_around(Levels levels, std::size_t cols, int radius) {
    const std::size_t rows = levels.size() / cols;
    Levels before;
    const auto raise = [&](std::size_t first, std::size_t end, std::size_t shift) {
        for (std::size_t at = first; at + shift < end; ++at) levels[at] = std::max(levels[at], before[at + shift]);
        for (std::size_t at = first; at + shift < end; ++at)
            levels[at + shift] = std::max(levels[at + shift], before[at]);
    };
    for (int covered = 0; covered < radius;) {
        const int leap = std::min(2 * covered + 1, radius - covered);
        before = levels;
        raise(0, levels.size(), leap * cols);
        before = levels;
        for (std::size_t row = 0; row < rows; ++row) raise(row * cols, (row + 1) * cols, leap);
        covered += leap;
    }
    return levels;
}

/// The range of brightness round every pixel, paint and its blurred fringe aside.
class Neighbourhoods {
public:
    Neighbourhoods(const Tones& tones, const Levels& brightness, int radius) : brightness_(brightness) {
        Levels paint(brightness.size());
        for (std::size_t at = 0; at < paint.size(); ++at) paint[at] = is_ground(tones.pixels[at]) ? 0 : 1;
        near_paint_ = greatest_around(std::move(paint), tones.cols, std::max(radius / 2, 2));
        Levels light(brightness.size());
        Levels dark(brightness.size());
        for (std::size_t at = 0; at < light.size(); ++at) {
            light[at] = is_ground(tones.pixels[at]) ? brightness[at] : 0;
            dark[at] = near_paint_[at] != 0 ? 0 : UINT8_MAX - brightness[at];
        }
        lightest_ = greatest_around(std::move(light), tones.cols, radius);
        deepest_ = greatest_around(std::move(dark), tones.cols, radius);
    }

    int lightest(std::size_t at) const { return lightest_[at]; }
    int darkest(std::size_t at) const { return UINT8_MAX - deepest_[at]; }
    int range(std::size_t at) const { return lightest(at) - darkest(at); }
    bool is_near_paint(std::size_t at) const { return near_paint_[at] != 0; }
    /// Light scales both sides of an edge alike, so it goes by their ratio, with a margin for noise in the dark.
    bool has_edge(std::size_t at) const { return range(at) > 10 + lightest(at) * 3 / 10; }

    bool are_both_lightest(std::size_t at, std::size_t next) const {
        return 6 * (lightest(at) - std::min(brightness_[at], brightness_[next])) < range(at);
    }

    PixelTone side_of_edge(std::size_t at) const {
        const int twice_middle = lightest(at) + (has_edge(at) ? darkest(at) : -lightest(at) / 3);
        return 2 * brightness_[at] < twice_middle ? PixelTone::dark : PixelTone::light;
    }

private:
    const Levels& brightness_;
    Levels near_paint_;
    Levels lightest_;
    Levels deepest_;
};

struct LightSigns {
    /// The threshold cuts through smooth ground, as it does where the light fades.
    bool has_fading = false;
    /// Many edges lie wholly below the threshold, as they do in a sharp shadow.
    bool has_hidden_edges = false;
};

LightSigns signs_of_light(const Tones& tones, const Neighbourhoods& around, int threshold) {
    const auto cols = static_cast<std::size_t>(tones.cols);
    std::size_t smooth_cuts = 0;
    std::size_t edges = 0;
    std::size_t hidden_edges = 0;
    std::size_t seen_edges = 0;
    for (std::size_t at = 0; at + cols < tones.pixels.size(); ++at) {
        if (around.is_near_paint(at)) continue;
        for (const std::size_t next : {at + cols, (at + 1) % cols != 0 ? at + 1 : at}) {
            if (tones.pixels[at] == tones.pixels[next]) continue;
            ++(around.has_edge(at) && !around.are_both_lightest(at, next) ? seen_edges : smooth_cuts);
        }
        edges += around.has_edge(at) ? 1 : 0;
        hidden_edges += around.has_edge(at) && around.lightest(at) < threshold ? 1 : 0;
    }
    // A drawing that is faint all over has no edges to go by, and needs none.
    const auto side = static_cast<std::size_t>(std::min(tones.rows, tones.cols));
    const bool hides_edges = 25 * hidden_edges > edges;
    return {smooth_cuts > (hides_edges ? 2 : 8 + side / 20) && seen_edges + hidden_edges > side, hides_edges};
}

/// Gives each smooth patch, which is `PixelTone::speck` so far, the tone of the edges round it. Counts those that
/// disagree.
std::size_t fill_patches(Tones& tones, const Neighbourhoods& around) {
    constexpr PixelTone pending = PixelTone::tinted;
    std::size_t dissent = 0;
    std::vector<Vertex> patch;
    const auto cols = static_cast<Vertex>(tones.cols);
    for (Vertex seed = 0; seed < tones.pixels.size(); ++seed) {
        if (tones.pixels[seed] != PixelTone::speck) continue;
        std::array<std::size_t, 2> votes{};
        patch = {seed};
        tones.pixels[seed] = pending;
        for (std::size_t next = 0; next < patch.size(); ++next) {
            const Vertex at = patch[next];
            for (const Vertex other :
                 {at - cols, at + cols, at % cols > 0 ? at - 1 : no_vertex, (at + 1) % cols > 0 ? at + 1 : no_vertex}) {
                if (other >= tones.pixels.size()) continue;
                PixelTone& tone = tones.pixels[other];
                if (is_ground(tone) && !around.is_near_paint(other)) ++votes[tone == PixelTone::dark ? 0 : 1];
                if (tone != PixelTone::speck) continue;
                tone = pending;
                patch.push_back(other);
            }
        }
        for (const Vertex at : patch) tones.pixels[at] = votes[0] > votes[1] ? PixelTone::dark : PixelTone::light;
        dissent += std::min(votes[0], votes[1]);
    }
    return dissent;
}

/// Empty if much ground is the light side of one edge and the dark side of another.
std::optional<Tones> judged_by_edges(Tones tones, const Neighbourhoods& around) {
    for (std::size_t at = 0; at < tones.pixels.size(); ++at) {
        if (!is_ground(tones.pixels[at])) continue;
        tones.pixels[at] = around.has_edge(at) || around.is_near_paint(at) ? around.side_of_edge(at) : PixelTone::speck;
    }
    const auto side = static_cast<std::size_t>(std::min(tones.rows, tones.cols));
    return fill_patches(tones, around) <= side / 10 ? std::optional(std::move(tones)) : std::nullopt;
}

/// Each pixel as the mean of nine, which quietens a camera's noise.
Levels softened(const Levels& levels, std::size_t cols) {
    Levels soft = levels;
    for (std::size_t row = 1; (row + 1) * cols < levels.size(); ++row) {
        for (std::size_t at = row * cols + 1; at + 1 < (row + 1) * cols; ++at) {
            int sum = 0;
            for (const std::size_t middle : {at - cols, at, at + cols})
                sum += levels[middle - 1] + levels[middle] + levels[middle + 1];
            soft[at] = static_cast<std::uint8_t>(sum / 9);
        }
    }
    return soft;
}

}  // namespace

Lighting even_out(Tones& tones, const std::vector<std::uint8_t>& brightness, int threshold) {
    const int radius = std::max(std::min(tones.rows, tones.cols) / 200, 2);
    const Neighbourhoods around(tones, brightness, radius);
    const LightSigns signs = signs_of_light(tones, around, threshold);
    if (!signs.has_fading && !signs.has_hidden_edges) return Lighting::even;

    std::optional<Tones> judged = judged_by_edges(tones, around);
    // Grey walls with black outlines hide edges too, but their tones agree.
    if (!signs.has_fading && judged) return Lighting::even;
    const Levels soft = judged ? Levels() : softened(brightness, tones.cols);
    for (const int widening : {1, 2}) {
        if (!judged) judged = judged_by_edges(tones, Neighbourhoods(tones, soft, widening * (radius + 1)));
    }
    if (!judged) return Lighting::unclear;
    if (!signs.has_fading) return Lighting::even;
    tones = std::move(*judged);
    return Lighting::evened_out;
}

}  // namespace astar
