// A* and Dijkstra by Boost.Graph. Prints the route's cost, and the seconds that the two searches took once the graph
// was built. usage: boost_graph MAZE   (a clean file of S G # . ~ with equal rows)
#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

namespace {

struct Step {
    int cost;
};

using Graph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Step, boost::no_property, unsigned>;

/// Boost.Graph's way to end a search early is to throw.
struct Arrived {};

struct StopAt : boost::default_astar_visitor {
    unsigned goal = 0;

    void examine_vertex(unsigned at, const Graph& /*graph*/) const {
        if (at == goal) throw Arrived{};
    }
};

Graph graph_of(const std::string& maze, int stride) {
    const int size = static_cast<int>(maze.size());
    const auto is_open = [&](int at) { return at >= 0 && at < size && maze[at] != '#' && maze[at] != '\n'; };
    std::vector<std::pair<unsigned, unsigned>> edges;
    std::vector<Step> steps;
    for (int at = 0; at < size; ++at) {
        for (const int to : {at - stride, at - 1, at + 1, at + stride}) {
            if (!is_open(at) || !is_open(to)) continue;
            edges.emplace_back(at, to);
            steps.push_back({maze[to] == '~' ? 3 : 1});
        }
    }
    return {boost::edges_are_sorted, edges.begin(), edges.end(), steps.begin(), static_cast<unsigned>(size)};
}

template <typename Search>
bool arrives(const Search& search) {
    try {
        search();
        return false;
    } catch (const Arrived&) {
        return true;
    }
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 2) return 2;
    std::string maze;
    std::getline(std::ifstream(argv[1]), maze, '\0');
    const int stride = static_cast<int>(maze.find('\n')) + 1;
    const int start = static_cast<int>(maze.find('S'));
    const int goal = static_cast<int>(maze.find('G'));
    const Graph graph = graph_of(maze, stride);
    const auto estimate = [&](int at) {
        return std::abs(at / stride - goal / stride) + std::abs(at % stride - goal % stride);
    };

    const auto began = std::chrono::steady_clock::now();
    std::vector<int> g(maze.size());
    std::vector<unsigned> previous(maze.size());
    const auto costs = boost::get(&Step::cost, graph);
    const auto by_vertex = [&](auto& values) {
        return boost::make_iterator_property_map(values.begin(), boost::get(boost::vertex_index, graph));
    };
    StopAt stop;
    stop.goal = goal;
    arrives([&] {
        boost::dijkstra_shortest_paths(graph, start, boost::weight_map(costs).distance_map(by_vertex(g)).visitor(stop));
    });
    const bool found = arrives([&] {
        boost::astar_search(
            graph, start, estimate,
            boost::weight_map(costs).distance_map(by_vertex(g)).predecessor_map(by_vertex(previous)).visitor(stop));
    });
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
    std::printf("%s %f\n", found ? std::to_string(g[goal]).c_str() : "none", took.count());
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
