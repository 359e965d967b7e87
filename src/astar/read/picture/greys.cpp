#include "astar/read/picture/greys.hpp"

#include <cmath>
#include <vector>

#include "astar/read/picture/pixel_maze.hpp"
#include "astar/text/format.hpp"

namespace astar {

Reading read_greys(const std::shared_ptr<const Image>& picture, std::optional<PixelTone> wall,
                   const ReadOptions& options) {
    if (options.floor) throw Error("--floor can't be combined with --grey-costs", "leave out --floor");
    const GreyCosts costs = options.map.grey_costs.value();
    std::vector<double> cost_of(picture->white + 1);
    for (int grey = 0; grey <= picture->white; ++grey) cost_of[grey] = cost_of_grey(costs, grey, picture->white);
    if (wall) (wall == PixelTone::dark ? cost_of.front() : cost_of.back()) = NAN;

    PixelMaze maze{picture, {}, {picture->height, picture->width}};
    maze.value_at = [&](std::size_t pixel) {
        return picture->pixels[pixel].alpha == 0 ? NAN : cost_of[picture->grey(pixel)];
    };
    maze.lack = "with --grey-costs every pixel is ground";
    Reading reading = read_pixels(maze, options);
    reading.notes.push_back(formatted(
        "read as a picture of {}: {} greys from {} for black to {} for white{}; costs count pixels",
        options.map.max_climb ? "heights" : "costs", picture->white + 1, costs.black.spell(), costs.white.spell(),
        !wall                     ? ""
        : wall == PixelTone::dark ? ", pure black closed"
                                  : ", pure white closed"));
    return reading;
}

}  // namespace astar
