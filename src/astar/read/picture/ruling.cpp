#include "astar/read/picture/ruling.hpp"

#include <algorithm>
#include <optional>

namespace astar {
namespace {

/// A square is more than this many times as wide as the line beside it.
constexpr int line_ratio = 3;

/// Rows of the picture or, turned, its columns.
struct Band {
    int first;
    int last;
};

Square pixel(int line, int along, bool turned) { return turned ? Square{along, line} : Square{line, along}; }

std::optional<Box> box_of_dark(const Tones& tones) {
    std::optional<Box> box;
    for (Square at; at.row < tones.rows; ++at.row) {
        for (at.col = 0; at.col < tones.cols; ++at.col) {
            if (tones[at] == PixelTone::dark) box ? box->add(at) : void(box.emplace(at));
        }
    }
    return box;
}

/// The thin bands that are dark from side to side of `box`, its own edges aside.
std::vector<Band> lines_across(const Tones& tones, const Box& box, bool turned) {
    const Square least = pixel(box.least.row, box.least.col, turned);
    const Square most = pixel(box.most.row, box.most.col, turned);
    std::vector<Band> bands;
    for (int line = least.row; line <= most.row; ++line) {
        int along = least.col;
        while (along <= most.col && tones[pixel(line, along, turned)] == PixelTone::dark) ++along;
        if (along <= most.col) continue;
        if (bands.empty() || bands.back().last != line - 1) bands.push_back({line, line});
        bands.back().last = line;
    }
    std::vector<Band> lines;
    for (std::size_t index = 1; index + 1 < bands.size(); ++index) {
        const Band band = bands[index];
        const int room = std::min(band.first - bands[index - 1].last, bands[index + 1].first - band.last) - 1;
        if (room > line_ratio * (band.last - band.first + 1)) lines.push_back(band);
    }
    return lines;
}

void erase_lines(Tones& tones, const std::vector<Band>& lines, bool turned) {
    for (const Band band : lines) {
        for (int along = 0; along < (turned ? tones.rows : tones.cols); ++along) {
            // A pixel further, since the edges of a line may be blurred.
            const int before = band.first - 2;
            const int after = band.last + 2;
            if (tones[pixel(before, along, turned)] == PixelTone::dark ||
                tones[pixel(after, along, turned)] == PixelTone::dark) {
                continue;
            }
            for (int line = before + 1; line < after; ++line) {
                PixelTone& tone = tones[pixel(line, along, turned)];
                if (tone == PixelTone::dark) tone = PixelTone::light;
            }
        }
    }
}

}  // namespace

bool erase_ruling(Tones& tones) {
    const std::optional<Box> box = box_of_dark(tones);
    if (!box) return false;
    const std::vector<Band> across = lines_across(tones, *box, false);
    const std::vector<Band> down = lines_across(tones, *box, true);
    // One line each way may be the walls of four rooms.
    if (across.empty() || down.empty() || across.size() + down.size() < 3) return false;
    erase_lines(tones, across, false);
    erase_lines(tones, down, true);
    return true;
}

}  // namespace astar
