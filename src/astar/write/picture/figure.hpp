#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "astar/model/layout.hpp"
#include "astar/model/outcome.hpp"
#include "astar/model/problem.hpp"
#include "astar/write/trace/place_marks.hpp"

/// What a picture shows, whatever its format.
namespace astar {

/// How one place is shaded: 0 for not at all, otherwise as the figure's `Shading` says.
using Tone = std::uint8_t;

constexpr Tone darkest_tone = 64;

/// With `standing`, a tone is a `PlaceMark`. With `order` and `distance` it is a point on a ramp.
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
    /// Whether the vertices of a graph show their h, unless there are labels.
    bool shows_estimates = true;
    /// The corners of a smoothed route, both ends included.
    std::vector<Vertex> waypoints;
    /// Empty, or for each square the next one on its way, or `no_vertex`.
    std::vector<Vertex> flow;

    Tone tone(Vertex place) const { return tones.empty() ? 0 : tones[place]; }
};

struct Figure {
    Problem problem;
    Layout layout;
    Shading shading = Shading::none;
    std::vector<Panel> panels;
    /// The cost that the darkest tone of `Shading::distance` stands for.
    Cost farthest;
    /// Ascending. Distances may spread from several places.
    std::vector<Vertex> further_starts;
    /// What the user asked to see at each place. The squares are then numbered, and made large enough.
    std::optional<Label> numbers;
    /// The tones that `Shading::standing` takes, at this moment or at any other of a film.
    std::vector<PlaceMark> marks;
};

/// A figure for each moment from 0 to `steps`. They differ only within their panels.
struct Film {
    std::size_t steps = 0;
    std::function<Figure(std::size_t steps_taken)> at;
    /// If not 0, most of its searches end within so few steps that these should have more than their share of frames.
    std::size_t busy_steps = 0;
};

/// `24 expanded, cost 13`.
std::string outcome_caption(const Problem& problem, const Outcome& outcome, bool gave_up = false);
Panel outcome_panel(const Problem& problem, Algorithm algorithm, const Outcome& outcome, bool gave_up = false);
/// For `Shading::order`. A place that was expanded again keeps the tone of its first time.
std::vector<Tone> tones_by_order(std::span<const Vertex> expanded, Vertex places);

/// `cost_to` is empty where there is no route. The figure keeps it.
Figure heat_map(const Problem& problem, const Layout& layout,
                const std::function<std::optional<Cost>(Vertex)>& cost_to);

/// The searches side by side, in step, on the map of `blank` and with its `numbers`. A search that has finished
/// shows `waypoints`.
Film search_film(Figure blank, std::vector<Recording> recordings, std::vector<Vertex> waypoints = {});
/// The last moment of that film, with a legend of only what it shows.
Figure last_still_of(const Film& film);
/// A heat map as it spreads from the start. Any other figure stands still.
Film spreading_film(Figure figure);

}  // namespace astar
