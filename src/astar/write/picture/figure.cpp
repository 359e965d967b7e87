#include "astar/write/picture/figure.hpp"

#include <algorithm>
#include <memory>

#include "astar/model/replay.hpp"
#include "astar/text/format.hpp"
#include "astar/write/picture/shades.hpp"

namespace astar {
namespace {

Tone tone_on_ramp(double value, double greatest) {
    return static_cast<Tone>(1 + (greatest > 0 ? value / greatest * (darkest_tone - 1) : 0));
}

Panel replay_panel(const Replay& replay, Vertex places) {
    const Recording& recording = replay.recording();
    Panel panel = outcome_panel(recording.algorithm, recording.outcome);
    if (!replay.is_finished()) {
        panel.caption = formatted("{} expanded", replay.steps_taken());
        panel.route.clear();
    }
    panel.tones.resize(places);
    for (Vertex place = 0; place < places; ++place) panel.tones[place] = static_cast<Tone>(replay.standing(place));
    return panel;
}

}  // namespace

Colour colour_of(Shading shading, Tone tone) {
    constexpr std::array by_standing{palette::floor, palette::open, palette::closed, palette::current};
    if (tone == 0 || shading == Shading::standing) return by_standing[tone % by_standing.size()];
    const palette::Ramp& ramp = shading == Shading::order ? palette::order_ramp : palette::heat_ramp;
    return palette::along(ramp, (tone - 1.0) / (darkest_tone - 1));
}

Panel outcome_panel(Algorithm algorithm, const Outcome& outcome) {
    const std::string cost = outcome.cost ? "cost " + outcome.cost->spell() : "no route";
    return {std::string(label_of(algorithm)), formatted("{} expanded, {}", outcome.expanded, cost), outcome.route};
}

std::vector<Tone> tones_by_order(std::span<const Vertex> expanded, Vertex places) {
    std::vector<Tone> tones(places);
    for (std::size_t turn = expanded.size(); turn-- > 0;) {
        tones[expanded[turn]] = tone_on_ramp(static_cast<double>(turn), static_cast<double>(expanded.size() - 1));
    }
    return tones;
}

Figure heat_map(const Problem& problem, const Layout& layout,
                const std::function<std::optional<Cost>(Vertex)>& cost_to) {
    const Vertex places = problem.size();
    Cost farthest;
    double greatest = 0;
    for (Vertex place = 0; place < places; ++place) {
        if (const auto cost = cost_to(place); cost && cost->approximate() > greatest) {
            farthest = *cost;
            greatest = cost->approximate();
        }
    }

    Panel panel{problem.rules.backward ? "Cost to the goal" : "Cost from the start"};
    panel.tones.resize(places);
    for (Vertex place = 0; place < places; ++place) {
        if (const auto cost = cost_to(place)) panel.tones[place] = tone_on_ramp(cost->approximate(), greatest);
    }
    panel.label = [cost_to, is_grid = problem.grid() != nullptr](Vertex place) -> std::string {
        const auto cost = cost_to(place);
        if (!cost) return {};
        // A square has no room for the six decimals that √2 brings.
        const std::string exact = cost->spell();
        const bool is_long = exact.size() > 5 && exact.find('.') != std::string::npos;
        return is_grid && is_long ? formatted("{:.1f}", cost->approximate()) : exact;
    };
    return {problem, layout, Shading::distance, {std::move(panel)}, farthest};
}

Film search_film(const Problem& problem, const Layout& layout, std::span<const Recording> recordings) {
    const auto replays = std::make_shared<std::vector<Replay>>();
    std::size_t steps = 0;
    for (const Recording& recording : recordings) {
        replays->emplace_back(recording, problem.size());
        steps = std::max(steps, recording.steps.size());
    }
    return {steps, [=](std::size_t steps_taken) {
                Figure figure{problem, layout, Shading::standing};
                for (Replay& replay : *replays) {
                    replay.seek(steps_taken);
                    figure.panels.push_back(replay_panel(replay, problem.size()));
                }
                return figure;
            }};
}

Film spreading_film(Figure figure) {
    const std::size_t steps = figure.shading == Shading::distance ? darkest_tone : 0;
    return {steps, [whole = std::move(figure)](std::size_t darkest) {
                Figure part = whole;
                if (whole.shading != Shading::distance) return part;
                Panel& panel = part.panels.front();
                std::replace_if(
                    panel.tones.begin(), panel.tones.end(), [&](Tone tone) { return tone > darkest; }, 0);
                panel.label = [tones = panel.tones, label = panel.label](Vertex place) {
                    return tones[place] == 0 ? std::string() : label(place);
                };
                return part;
            }};
}

}  // namespace astar
