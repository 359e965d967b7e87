#pragma once

#include <string>
#include <vector>

#include "astar/model/claim.hpp"
#include "astar/model/problem.hpp"

namespace astar {

/// A list of places, looked up on a map.
class ListedPlaces {
public:
    ListedPlaces(const Problem& problem, PlaceList written);
    static ListedPlaces of(const Problem& problem, const std::vector<Vertex>& places);

    /// `no_vertex` for a place that the map lacks.
    const std::vector<Vertex>& vertices() const { return vertices_; }
    std::size_t size() const { return vertices_.size(); }
    /// As it was written, but cut short if it is long.
    std::string name(std::size_t index) const;
    /// Null for a list of names.
    const std::vector<Square>* squares() const { return std::get_if<std::vector<Square>>(&written_); }

    void begin_at_start(const Problem& problem);
    /// With the two numbers of each square the other way round.
    ListedPlaces swapped(const Problem& problem) const;

private:
    PlaceList written_;
    std::vector<Vertex> vertices_;
};

std::string spell_listed_square(Square at);

}  // namespace astar
