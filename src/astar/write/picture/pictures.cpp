#include "astar/write/picture/pictures.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "astar/codec/encode.hpp"
#include "astar/model/error.hpp"
#include "astar/write/picture/paint/raster_painter.hpp"
#include "astar/write/picture/paint/svg_painter.hpp"
#include "astar/write/picture/shades.hpp"

namespace astar {
namespace {

constexpr std::size_t most_frames = 200;
constexpr std::size_t fewest_frames = 10;
constexpr std::size_t pixels_in_all_frames = 1 << 28;

/// In hundredths of a second. Browsers slow down frames that are much shorter.
constexpr std::size_t running_time = 800;
constexpr std::size_t shortest_frame = 4;
constexpr std::size_t longest_frame = 80;
constexpr std::size_t last_frame = 300;

/// The frames of this size that may be painted.
std::size_t frames_that_fit(Point size) {
    return std::min(most_frames, pixels_in_all_frames / static_cast<std::size_t>(size.x * size.y));
}

}  // namespace

void write_png(Sink& out, const Drawing& drawing) {
    const bool is_small = drawing.size.x <= slide_room.x && drawing.size.y <= slide_room.y;
    RasterPainter painter(drawing.size, drawing.is_line_art && is_small ? 2 : 1);
    drawing.paint(painter, drawing.steps);
    encode_png(painter.take_image(), [&](std::string_view bytes) { out.write(bytes); });
}

void write_svg(Sink& out, const Drawing& drawing) {
    if (!drawing.is_line_art) check_raster_size(drawing.size);
    SvgPainter painter(out, drawing.size);
    painter.box({}, drawing.size, palette::paper);
    drawing.paint(painter, drawing.steps);
    painter.finish();
}

void check_frame_size(Point size) {
    check_raster_size(size);
    if (frames_that_fit(size) >= fewest_frames) return;
    throw Error::limit(
        formatted("each frame would be {:.0f} × {:.0f} pixels or more, too large to animate", size.x, size.y),
        "write .png with --show-expanded instead");
}

std::size_t write_gif(Sink& out, const Drawing& drawing) {
    // Many copies of a graph would leave room for few frames. At half size their names can still be read.
    const double fitting = std::sqrt(1.0 * pixels_in_all_frames / most_frames / (drawing.size.x * drawing.size.y));
    const double zoom = drawing.is_line_art ? std::clamp(fitting, 0.5, 1.0) : 1;
    check_frame_size(drawing.size * zoom);
    const std::size_t frames = frames_that_fit(drawing.size * zoom);
    std::vector<std::size_t> steps{0};
    std::size_t longest_stride = 1;
    const auto film_up_to = [&](std::size_t last, std::size_t share_of_frames) {
        const std::size_t stride = (last - steps.back() + share_of_frames - 1) / share_of_frames;
        while (steps.back() < last) steps.push_back(std::min(steps.back() + stride, last));
        longest_stride = std::max(longest_stride, stride);
    };
    film_up_to(drawing.busy_steps, frames * 3 / 4);
    film_up_to(drawing.steps, frames + 1 - steps.size());
    const std::size_t delay = std::clamp(running_time / steps.size(), shortest_frame, longest_frame);

    const auto frame = [&](std::size_t index) {
        RasterPainter painter(drawing.size, zoom);
        drawing.paint(painter, steps[index]);
        return GifFrame{painter.take_image(), static_cast<int>(index + 1 < steps.size() ? delay : last_frame)};
    };
    encode_gif(steps.size(), frame, [&](std::string_view bytes) { out.write(bytes); });
    return longest_stride;
}

}  // namespace astar
