// Loads a clean DIMACS file into Boost.Graph's quickest graph, and prints the cost that its Dijkstra finds.
// usage: boost_dimacs FILE START GOAL
#include <array>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace {

struct Road {
    long length;
};

using Graph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Road, boost::no_property, unsigned>;

/// Boost.Graph's way to end a search early is to throw.
struct Arrived {};

struct StopAt : boost::default_dijkstra_visitor {
    unsigned goal = 0;

    void examine_vertex(unsigned at, const Graph& /*graph*/) const {
        if (at == goal) throw Arrived{};
    }
};

Graph load(std::FILE* file) {
    unsigned vertices = 0;
    std::vector<std::pair<unsigned, unsigned>> edges;
    std::vector<Road> roads;
    for (std::array<char, 256> line; std::fgets(line.data(), line.size(), file);) {
        if (line[0] == 'p') vertices = std::strtol(&line[4], nullptr, 10);
        if (line[0] != 'a') continue;
        char* rest = &line[1];
        const unsigned from = std::strtol(rest, &rest, 10);
        edges.emplace_back(from, std::strtol(rest, &rest, 10));
        roads.push_back({std::strtol(rest, &rest, 10)});
    }
    return {boost::edges_are_unsorted_multi_pass, edges.begin(), edges.end(), roads.begin(), vertices + 1};
}

}  // namespace

int main(int argc, char** argv) try {
    std::FILE* file = argc == 4 ? std::fopen(argv[1], "r") : nullptr;
    if (!file) return 2;
    const Graph graph = load(file);
    std::vector<long> g(boost::num_vertices(graph));
    std::vector<unsigned> previous(g.size());
    const auto by_vertex = [&](auto& values) {
        return boost::make_iterator_property_map(values.begin(), boost::get(boost::vertex_index, graph));
    };
    StopAt stop;
    stop.goal = std::atoi(argv[3]);
    try {
        boost::dijkstra_shortest_paths(graph, std::atoi(argv[2]),
                                       boost::weight_map(boost::get(&Road::length, graph))
                                           .distance_map(by_vertex(g))
                                           .predecessor_map(by_vertex(previous))
                                           .visitor(stop));
        std::puts("cost: none");
    } catch (const Arrived&) {
        std::printf("cost: %ld\n", g[stop.goal]);
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
