#include "astar/read/picture/tones.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>
#include <tuple>

#include "astar/read/picture/lighting.hpp"

namespace astar {
namespace {

using Histogram = std::array<std::uint64_t, 256>;

/// The least difference between a pixel's channels that counts as a colour rather than a grey.
constexpr int vivid = 90;
/// A patch is a speck if the largest is this many times as long.
constexpr int speck_ratio = 3;

/// Black behind a drawing in white, and white behind any other.
int backdrop_of(const Image& image) {
    const auto shows_on_white = [](Colour c) { return c.alpha >= 128 && c.red + c.green + c.blue < 3 * 192; };
    const auto dark = std::count_if(image.pixels.begin(), image.pixels.end(), shows_on_white);
    const auto solid = std::count_if(image.pixels.begin(), image.pixels.end(), [](Colour c) { return c.alpha >= 128; });
    const auto clear = std::ssize(image.pixels) - solid;
    return 10 * dark < std::min(solid, clear) ? 0 : 255;
}

struct Shade {
    int brightness;
    /// `PixelTone::light` for any grey.
    PixelTone hue;
};

Shade shade_of(Colour colour, int backdrop, int least_chroma = vivid) {
    const auto flat = [&](int channel) { return (channel * colour.alpha + backdrop * (255 - colour.alpha)) / 255; };
    const int red = flat(colour.red);
    const int green = flat(colour.green);
    const int blue = flat(colour.blue);
    const int brightness = (77 * red + 150 * green + 29 * blue) >> 8;
    const int chroma = std::max({red, green, blue}) - std::min({red, green, blue});
    if (chroma < least_chroma) return {brightness, PixelTone::light};
    if (2 * (red - std::max(green, blue)) > chroma) return {brightness, PixelTone::red};
    // Greens reach further towards blue than reds do towards orange.
    if (2 * (green - red) > chroma && 5 * (green - blue) > chroma) return {brightness, PixelTone::green};
    return {brightness, PixelTone::tinted};
}

/// Otsu's method: the first brightness of the lighter of the two classes that differ most.
int threshold_of(const Histogram& counts) {
    double count = 0;
    double sum = 0;
    for (int level = 0; level < 256; ++level) {
        count += static_cast<double>(counts[level]);
        sum += static_cast<double>(counts[level] * level);
    }
    int threshold = 128;
    double best = 0;
    double dark_count = 0;
    double dark_sum = 0;
    for (int level = 0; level < 255; ++level) {
        dark_count += static_cast<double>(counts[level]);
        dark_sum += static_cast<double>(counts[level] * level);
        if (dark_count == 0 || dark_count == count) continue;
        const double contrast = (sum - dark_sum) / (count - dark_count) - dark_sum / dark_count;
        const double spread = dark_count * (count - dark_count) * contrast * contrast;
        if (spread > best) std::tie(best, threshold) = std::pair(spread, level + 1);
    }
    return threshold;
}

/// A colour is paint unless it makes up most of the dark or of the light pixels, as a hedge or a lawn does.
bool is_paint(const Histogram& colour, const Histogram& all, int threshold) {
    const auto most_of = [&](int from, int to) {
        return 2 * std::accumulate(colour.begin() + from, colour.begin() + to, 0ULL) >
               std::accumulate(all.begin() + from, all.begin() + to, 0ULL);
    };
    return !most_of(0, threshold) && !most_of(threshold, 256);
}

/// Whether nearly all the pixels on one side of the threshold have much the same brightness.
bool is_one_shade(const Histogram& counts, int from, int to) {
    constexpr int spread = 12;
    const auto usual = static_cast<int>(std::max_element(counts.begin() + from, counts.begin() + to) - counts.begin());
    const auto sum = [&](int first, int last) {
        return std::accumulate(counts.begin() + first, counts.begin() + last, 0ULL);
    };
    return 100 * sum(std::max(usual - spread, from), std::min(usual + spread, to)) >= 99 * sum(from, to);
}

/// In shade a mark is less vivid, but no less pure.
PixelTone dim_mark_of(Colour colour, int backdrop) {
    const int strongest = std::max(colour.red, colour.green);
    const PixelTone hue = shade_of(colour, backdrop, std::max(strongest * 55 / 100, 40)).hue;
    return hue == PixelTone::red || hue == PixelTone::green ? hue : PixelTone::light;
}

/// JPEG dulls the rim of a dark mark until it passes for wall. Unlike a wall beside the mark, it is no darker than
/// that.
void paint_rims(Tones& tones, const Image& image, int backdrop) {
    constexpr int faint = 30;
    const auto shade_at = [&](Square at) {
        return shade_of(image.pixels[static_cast<std::size_t>(at.row) * tones.cols + at.col], backdrop, faint);
    };
    const Tones before = tones;
    for (Square at; at.row < tones.rows; ++at.row) {
        for (at.col = 0; at.col < tones.cols; ++at.col) {
            if (before[at] != PixelTone::red && before[at] != PixelTone::green) continue;
            for (int place = 0; place < 25; ++place) {
                const Square near = at + Square{place / 5 - 2, place % 5 - 2};
                if (!tones.contains(near) || tones[near] != PixelTone::dark) continue;
                const Shade shade = shade_at(near);
                if (shade.hue == before[at] && 4 * shade.brightness >= 3 * shade_at(at).brightness)
                    tones[near] = shade.hue;
            }
        }
    }
}

/// A plot in false colours has a bright frame on white, through whose gaps the dark floor reaches the edge.
void take_bright_frame_as_walls(Tones& tones) {
    std::optional<Box> paint;
    std::optional<Box> dark;
    for (Square at; at.row < tones.rows; ++at.row) {
        for (at.col = 0; at.col < tones.cols; ++at.col) {
            if (tones[at] != PixelTone::tinted && tones[at] != PixelTone::dark) continue;
            std::optional<Box>& box = tones[at] == PixelTone::dark ? dark : paint;
            box ? box->add(at) : void(box = Box(at));
        }
    }
    if (!paint || !dark) return;
    Box both = *paint;
    both.add(dark->least);
    both.add(dark->most);
    if (both.area() != paint->area()) return;
    std::array<std::int64_t, static_cast<std::size_t>(PixelTone::speck) + 1> on_edge{};
    const auto count = [&](Square at) { ++on_edge[static_cast<std::size_t>(tones[at])]; };
    for (int col = paint->least.col; col <= paint->most.col; ++col)
        count({paint->least.row, col}), count({paint->most.row, col});
    for (int row = paint->least.row; row <= paint->most.row; ++row)
        count({row, paint->least.col}), count({row, paint->most.col});
    const auto all = std::accumulate(on_edge.begin(), on_edge.end(), std::int64_t{0});
    const auto of = [&](PixelTone tone) { return on_edge[static_cast<std::size_t>(tone)]; };
    if (of(PixelTone::dark) == 0 || 5 * of(PixelTone::tinted) < 4 * all) return;
    for (PixelTone& tone : tones.pixels) {
        if (tone == PixelTone::dark || tone == PixelTone::tinted)
            tone = tone == PixelTone::dark ? PixelTone::light : PixelTone::dark;
    }
    tones.has_bright_walls = true;
}

}  // namespace

Tones tones_of(const Image& image) {
    constexpr auto hues = static_cast<std::size_t>(PixelTone::speck);
    const int backdrop = backdrop_of(image);
    Histogram all{};
    std::array<Histogram, hues> by_hue{};
    for (const Colour colour : image.pixels) {
        const Shade shade = shade_of(colour, backdrop);
        ++all[shade.brightness];
        ++by_hue[static_cast<std::size_t>(shade.hue)][shade.brightness];
    }

    std::array<bool, hues> paints{};
    Histogram unpainted = all;
    for (auto hue = static_cast<std::size_t>(PixelTone::red); hue < hues; ++hue) {
        paints[hue] = is_paint(by_hue[hue], all, threshold_of(all));
        for (int level = 0; paints[hue] && level < 256; ++level) unpainted[level] -= by_hue[hue][level];
    }

    const int threshold = threshold_of(unpainted);
    Tones tones{image.height, image.width, std::vector<PixelTone>(image.pixels.size())};
    std::transform(image.pixels.begin(), image.pixels.end(), tones.pixels.begin(), [&](Colour colour) {
        const Shade shade = shade_of(colour, backdrop);
        if (paints[static_cast<std::size_t>(shade.hue)]) return shade.hue;
        return shade.brightness < threshold ? PixelTone::dark : PixelTone::light;
    });
    if (paints[static_cast<std::size_t>(PixelTone::red)] && paints[static_cast<std::size_t>(PixelTone::green)])
        paint_rims(tones, image, backdrop);
    take_bright_frame_as_walls(tones);
    if (tones.has_bright_walls) return tones;
    if (is_one_shade(unpainted, 0, threshold) && is_one_shade(unpainted, threshold, 256)) return tones;

    Tones with_dim_marks = tones;
    std::vector<std::uint8_t> brightness(image.pixels.size());
    for (std::size_t index = 0; index < brightness.size(); ++index) {
        brightness[index] = static_cast<std::uint8_t>(shade_of(image.pixels[index], backdrop).brightness);
        const PixelTone mark = dim_mark_of(image.pixels[index], backdrop);
        if (paints[static_cast<std::size_t>(mark)]) with_dim_marks.pixels[index] = mark;
    }
    tones.lighting = with_dim_marks.lighting = even_out(with_dim_marks, brightness, threshold);
    return tones.lighting == Lighting::evened_out ? with_dim_marks : tones;
}

Box flood(Tones& tones, Square seed, PixelTone to, Joined joined) {
    const PixelTone from = tones[seed];
    Box box(seed);
    std::vector<Square> pending{seed};
    const int reach = joined == Joined::by_sides ? 0 : 1;
    // A run of a row at a time, with one seed for each run that touches it.
    while (!pending.empty()) {
        const Square at = pending.back();
        pending.pop_back();
        PixelTone* const row = &tones[{at.row, 0}];
        if (row[at.col] != from) continue;
        int first = at.col;
        int last = at.col;
        while (first > 0 && row[first - 1] == from) --first;
        while (last + 1 < tones.cols && row[last + 1] == from) ++last;
        std::fill(row + first, row + last + 1, to);
        box.add({at.row, first});
        box.add({at.row, last});
        for (const int next : {at.row - 1, at.row + 1}) {
            if (next < 0 || next == tones.rows) continue;
            const PixelTone* const beside = &tones[{next, 0}];
            const int begin = std::max(first - reach, 0);
            for (int col = begin; col <= std::min(last + reach, tones.cols - 1); ++col) {
                if (beside[col] == from && (col == begin || beside[col - 1] != from)) pending.push_back({next, col});
            }
        }
    }
    return box;
}

Tones without_specks(Tones tones, PixelTone tone, Joined joined) {
    std::vector<std::pair<Square, int>> patches;
    int longest = 0;
    for (Square at; at.row < tones.rows; ++at.row) {
        for (at.col = 0; at.col < tones.cols; ++at.col) {
            if (tones[at] != tone) continue;
            const int length = flood(tones, at, PixelTone::speck, joined).longer_side();
            longest = std::max(longest, length);
            if (length * speck_ratio > longest) patches.emplace_back(at, length);
        }
    }
    for (const auto& [seed, length] : patches) {
        if (length * speck_ratio > longest) flood(tones, seed, tone, joined);
    }
    return tones;
}

Box box_around(std::span<const Square> pixels) {
    Box box(pixels.front());
    for (const Square at : pixels) box.add(at);
    return box;
}

Square middle_of(std::span<const Square> pixels) {
    const Box box = box_around(pixels);
    const auto rank = [twice_centre = box.least + box.most](Square at) {
        const Square off = at + at - twice_centre;
        return std::tuple(std::int64_t{off.row} * off.row + std::int64_t{off.col} * off.col, at.row, at.col);
    };
    return *std::min_element(pixels.begin(), pixels.end(), [&](Square a, Square b) { return rank(a) < rank(b); });
}

void Box::add(Square at) {
    least = {std::min(least.row, at.row), std::min(least.col, at.col)};
    most = {std::max(most.row, at.row), std::max(most.col, at.col)};
}

}  // namespace astar
