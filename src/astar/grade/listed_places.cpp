#include "astar/grade/listed_places.hpp"

#include <utility>

#include "astar/text/format.hpp"
#include "astar/text/unicode.hpp"

namespace astar {

ListedPlaces::ListedPlaces(const Problem& problem, PlaceList written) : written_(std::move(written)) {
    const Grid* grid = problem.grid();
    const Graph* graph = problem.graph();
    if (squares()) {
        for (const Square at : *squares())
            vertices_.push_back(grid && grid->contains(at) ? grid->vertex(at) : no_vertex);
        return;
    }
    for (const std::string& name : std::get<std::vector<std::string>>(written_)) {
        vertices_.push_back(graph ? graph->find(name).value_or(no_vertex) : no_vertex);
    }
}

ListedPlaces ListedPlaces::of(const Problem& problem, const std::vector<Vertex>& places) {
    std::vector<Square> squares;
    std::vector<std::string> names;
    for (const Vertex place : places) {
        problem.grid() ? squares.push_back(problem.grid()->square(place)) : names.push_back(problem.name(place));
    }
    return {problem, problem.grid() ? PlaceList(std::move(squares)) : PlaceList(std::move(names))};
}

std::string ListedPlaces::name(std::size_t index) const {
    if (squares()) return spell_listed_square((*squares())[index]);
    constexpr std::size_t most_bytes = 60;
    std::string_view rest = std::get<std::vector<std::string>>(written_)[index];
    std::string shown;
    for (; !rest.empty() && shown.size() < most_bytes; rest.remove_prefix(first_character(rest).size())) {
        shown += first_character(rest);
    }
    return rest.empty() ? shown : shown + "...";
}

void ListedPlaces::begin_at_start(const Problem& problem) {
    vertices_.insert(vertices_.begin(), problem.start);
    if (auto* squares = std::get_if<std::vector<Square>>(&written_)) {
        squares->insert(squares->begin(), problem.grid()->square(problem.start));
    } else {
        auto& names = std::get<std::vector<std::string>>(written_);
        names.insert(names.begin(), problem.name(problem.start));
    }
}

ListedPlaces ListedPlaces::swapped(const Problem& problem) const {
    if (!squares()) return *this;
    std::vector<Square> turned = *squares();
    for (Square& at : turned) std::swap(at.row, at.col);
    return {problem, std::move(turned)};
}

std::string spell_listed_square(Square at) { return formatted("({},{})", at.row, at.col); }

}  // namespace astar
