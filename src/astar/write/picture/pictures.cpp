#include "astar/write/picture/pictures.hpp"

#include <algorithm>

#include "astar/codec/encode.hpp"
#include "astar/model/error.hpp"
#include "astar/write/picture/raster_painter.hpp"
#include "astar/write/picture/shades.hpp"
#include "astar/write/picture/sheet.hpp"
#include "astar/write/picture/svg_painter.hpp"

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

}  // namespace

void write_png(Sink& out, const Figure& figure) {
    const Sheet sheet(figure);
    RasterPainter painter(sheet.size());
    sheet.draw(painter, figure.panels);
    encode_png(painter.take_image(), [&](std::string_view bytes) { out.write(bytes); });
}

void write_svg(Sink& out, const Figure& figure) {
    const Sheet sheet(figure);
    if (figure.problem.grid()) check_raster_size(sheet.size());
    SvgPainter painter(out, sheet.size());
    painter.box({}, sheet.size(), palette::paper);
    sheet.draw(painter, figure.panels);
    painter.finish();
}

std::size_t write_gif(Sink& out, const Film& film) {
    const Sheet sheet(film.at(film.steps));
    const Point size = sheet.size();
    check_raster_size(size);
    const std::size_t frames = std::min(most_frames, pixels_in_all_frames / static_cast<std::size_t>(size.x * size.y));
    if (frames < std::min(fewest_frames, film.steps)) {
        throw Error(formatted("each frame would be {} × {} pixels, too large to animate", size.x, size.y),
                    "write .png with --show-expanded instead");
    }
    const std::size_t stride = std::max<std::size_t>(1, (film.steps + frames - 1) / frames);
    const std::size_t delay = std::clamp(running_time * stride / (film.steps + 1), shortest_frame, longest_frame);

    const auto frame = [&](std::size_t index) {
        const std::size_t step = std::min(index * stride, film.steps);
        RasterPainter painter(size);
        sheet.draw(painter, film.at(step).panels);
        return GifFrame{painter.take_image(), static_cast<int>(step < film.steps ? delay : last_frame)};
    };
    encode_gif(1 + (film.steps + stride - 1) / stride, frame, [&](std::string_view bytes) { out.write(bytes); });
    return stride;
}

}  // namespace astar
