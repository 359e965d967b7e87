#include "astar/write/picture/graph/road_map.hpp"

#include <algorithm>
#include <random>

namespace astar {
namespace {

using HopTable = std::vector<std::vector<double>>;

/// Parts that are not joined are put a little further apart than any two vertices that are.
HopTable hops_between(std::size_t size, std::span<const JoinedPair> pairs) {
    HopTable hops(size, std::vector(size, HUGE_VAL));
    for (std::size_t vertex = 0; vertex < size; ++vertex) hops[vertex][vertex] = 0;
    for (const auto& [one, other] : pairs) hops[one][other] = hops[other][one] = 1;
    for (std::size_t via = 0; via < size; ++via) {
        for (std::vector<double>& row : hops) {
            for (std::size_t to = 0; to < size; ++to) row[to] = std::min(row[to], row[via] + hops[via][to]);
        }
    }
    double farthest = 1;
    for (const std::vector<double>& row : hops) {
        for (const double count : row) farthest = count == HUGE_VAL ? farthest : std::max(farthest, count);
    }
    for (std::vector<double>& row : hops) std::replace(row.begin(), row.end(), HUGE_VAL, farthest / 2 + 1);
    return hops;
}

/// Returns the stress that is left.
double relax(std::vector<Point>& centres, const HopTable& hops) {
    constexpr int sweeps = 80;
    double stress = 0;
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        stress = 0;
        for (std::size_t vertex = 0; vertex < centres.size(); ++vertex) {
            Point pull;
            double weights = 0;
            for (std::size_t other = 0; other < centres.size(); ++other) {
                if (other == vertex) continue;
                const double wanted = hops[vertex][other];
                const double weight = 1 / (wanted * wanted);
                const Point away = centres[vertex] - centres[other];
                const double distance = std::max(away.length(), 1e-9);
                pull = pull + (centres[other] + away * (wanted / distance)) * weight;
                weights += weight;
                stress += weight * (distance - wanted) * (distance - wanted);
            }
            centres[vertex] = pull * (1 / weights);
        }
    }
    return stress;
}

void lay_on_long_side(std::vector<Point>& centres) {
    Point mean;
    for (const Point centre : centres) mean = mean + centre * (1 / static_cast<double>(centres.size()));
    double wider = 0;
    double slanted = 0;
    for (Point& centre : centres) {
        centre = centre - mean;
        wider += centre.x * centre.x - centre.y * centre.y;
        slanted += 2 * centre.x * centre.y;
    }
    const double angle = std::atan2(slanted, wider) / 2;
    const Point along{std::cos(angle), std::sin(angle)};
    for (Point& centre : centres)
        centre = {centre.x * along.x + centre.y * along.y, centre.y * along.x - centre.x * along.y};
}

}  // namespace

std::size_t crossings_of(std::span<const Point> centres, std::span<const JoinedPair> pairs) {
    const auto straddles = [&](JoinedPair line, JoinedPair other) {
        const Point across = (centres[line.second] - centres[line.first]).across();
        const auto side = [&](Vertex vertex) {
            const Point offset = centres[vertex] - centres[line.first];
            return offset.x * across.x + offset.y * across.y;
        };
        return side(other.first) * side(other.second) < 0;
    };
    std::size_t count = 0;
    for (std::size_t one = 0; one < pairs.size(); ++one) {
        for (const JoinedPair& other : pairs.first(one)) {
            const auto [from, to] = pairs[one];
            const bool share_an_end =
                from == other.first || from == other.second || to == other.first || to == other.second;
            if (!share_an_end && straddles(pairs[one], other) && straddles(other, pairs[one])) ++count;
        }
    }
    return count;
}

std::vector<Point> road_map(std::span<const Point> first_guess, std::span<const JoinedPair> pairs) {
    const std::size_t size = first_guess.size();
    const HopTable hops = hops_between(size, pairs);
    const std::size_t tries = std::clamp<std::size_t>(6'000 / (size * size), 2, 16);
    // The standard fixes this engine's output, so a graph always gets the same picture.
    std::mt19937_64 random;
    const auto shake = [&] { return static_cast<double>(random() % 2001) / 1000 - 1; };

    std::vector<Point> best;
    std::pair least_faults{SIZE_MAX, HUGE_VAL};
    for (std::size_t attempt = 0; attempt < tries; ++attempt) {
        std::vector<Point> centres;
        const double reach = 0.1 + 0.5 * static_cast<double>(attempt);
        for (const Point guess : first_guess) centres.push_back(guess + Point{shake(), shake()} * reach);
        const double stress = relax(centres, hops);
        if (const std::pair faults{crossings_of(centres, pairs), stress}; faults < least_faults) {
            least_faults = faults;
            best = std::move(centres);
        }
    }
    lay_on_long_side(best);
    return best;
}

}  // namespace astar
