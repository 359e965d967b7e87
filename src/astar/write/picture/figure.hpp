#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "astar/model/layout.hpp"
#include "astar/model/outcome.hpp"
#include "astar/model/problem.hpp"
#include "astar/model/recording.hpp"

/// What a picture shows, whatever its format.
namespace astar {

/// How one place is shaded: 0 for not at all, otherwise as the figure's `Shading` says.
using Tone = std::uint8_t;

constexpr Tone darkest_tone = 64;

/// With `standing`, a tone is a `Standing`. With `order` and `distance` it is a point on a ramp.
enum class Shading { none, order, distance, standing };

Colour colour_of(Shading shading, Tone tone);

/// One copy of the map.
struct Panel {
    std::string title;
    std::string caption;
    std::vector<Vertex> route;
    /// Empty, or one for each place.
    std::vector<Tone> tones;
    /// A few characters to show at a place, where there is room. May be null.
    std::function<std::string(Vertex)> label;

    Tone tone(Vertex place) const { return tones.empty() ? 0 : tones[place]; }
};

struct Figure {
    Problem problem;
    Layout layout;
    Shading shading = Shading::none;
    std::vector<Panel> panels;
    /// The cost that the darkest tone of `Shading::distance` stands for.
    Cost farthest;
};

/// A figure for each moment from 0 to `steps`. They differ only within their panels.
struct Film {
    std::size_t steps = 0;
    std::function<Figure(std::size_t steps_taken)> at;
};

Panel outcome_panel(const Problem& problem, Algorithm algorithm, const Outcome& outcome);
/// For `Shading::order`. A place that was expanded again keeps the tone of its first time.
std::vector<Tone> tones_by_order(std::span<const Vertex> expanded, Vertex places);

/// `cost_to` is empty where there is no route. The figure keeps it.
Figure heat_map(const Problem& problem, const Layout& layout,
                const std::function<std::optional<Cost>(Vertex)>& cost_to);

/// The searches side by side, in step. `recordings` must outlive the film.
Film search_film(const Problem& problem, const Layout& layout, std::span<const Recording> recordings);
/// A heat map as it spreads from the start. Any other figure stands still.
Film spreading_film(Figure figure);

}  // namespace astar
