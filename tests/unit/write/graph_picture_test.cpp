#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <utility>

#include "astar/read/read.hpp"
#include "astar/write/picture/graph/edge_lines.hpp"
#include "astar/write/picture/graph/layers.hpp"
#include "astar/write/picture/graph/placement.hpp"
#include "astar/write/picture/graph/road_map.hpp"
#include "astar/write/picture/graph_marks.hpp"

namespace astar {
namespace {

TEST(GraphPicture, EveryVertexHasOneLayerAndNoEdgeSkipsOne) {
    std::mt19937_64 random(6);
    for (int round = 0; round < 100; ++round) {
        const Vertex size = 1 + random() % 20;
        std::vector<std::string> names(size);
        for (Vertex vertex = 0; vertex < size; ++vertex) names[vertex] = std::to_string(vertex);
        std::vector<Edge> edges(random() % 30);
        for (Edge& edge : edges) edge = {static_cast<Vertex>(random() % size), static_cast<Vertex>(random() % size)};

        const auto layers = layers_of(Graph(names, edges), size - 1);
        std::vector<int> depth(size, -1);
        for (std::size_t layer = 0; layer < layers.size(); ++layer) {
            for (const Vertex vertex : layers[layer]) ASSERT_EQ(std::exchange(depth[vertex], layer), -1);
        }
        ASSERT_EQ(std::count(depth.begin(), depth.end(), -1), 0);
        ASSERT_EQ(depth.back(), 0);
        for (const Edge& edge : edges) ASSERT_LE(std::abs(depth[edge.from] - depth[edge.to]), 1);
    }
}

TEST(GraphPicture, TheRouteTakesTheCheapestEdgeThatRunsItsWay) {
    const std::vector<Edge> edges{
        {0, 1, Decimal::whole(5)}, {1, 0, Decimal::whole(1)}, {1, 0, Decimal::whole(3), true}};
    EXPECT_EQ(edges_on_route(edges, std::vector<Vertex>{0, 1}), (std::vector{false, false, true}));
}

TEST(GraphPicture, NoTwoVerticesOverlapWhereverTheFilePutsThem) {
    std::mt19937_64 random(7);
    for (int round = 0; round < 40; ++round) {
        const Vertex size = 1 + random() % 10;
        std::vector<std::string> names;
        std::vector<VertexPosition> positions;
        std::vector<Point> sizes;
        for (Vertex vertex = 0; vertex < size; ++vertex) {
            names.push_back(std::to_string(vertex) + std::string(random() % 12, 'n'));
            positions.push_back({Decimal(random() % 4, 3), Decimal(random() % 4, round % 4)});
            sizes.push_back(vertex_size(names.back(), 40));
        }
        std::vector<Edge> edges(random() % 16);
        for (Edge& edge : edges) edge = {static_cast<Vertex>(random() % size), static_cast<Vertex>(random() % size)};
        const Graph graph(names, edges);

        const auto centres = vertex_centres({round % 3 == 0 ? graph : graph.with_positions(positions), 0}, sizes);
        for (Vertex one = 0; one < size; ++one) {
            for (Vertex other = 0; other < one; ++other) {
                const Point apart = centres[one] - centres[other];
                const Point needed = (sizes[one] + sizes[other]) * 0.5;
                ASSERT_TRUE(std::abs(apart.x) > needed.x || std::abs(apart.y) > needed.y) << "round " << round;
            }
        }
    }
}

TEST(GraphPicture, PositionsKeepTheirShapeWithNorthUp) {
    const std::vector<Point> centres = vertex_centres(
        read_problem("start: A\ngoal: C\nA -- B\nB -- C\nat(A) = 0, 0\nat(B) = 4, 0\nat(C) = 4, 3\n").problem);
    EXPECT_EQ(centres[0].y, centres[1].y);
    EXPECT_NEAR((centres[1].y - centres[2].y) / (centres[1].x - centres[0].x), 0.75, 1e-9);
}

TEST(GraphPicture, ARoadMapUntanglesAWheel) {
    const std::vector<JoinedPair> wheel{{0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 5}, {1, 2}, {2, 3}, {3, 4}, {4, 5}, {1, 5}};
    const std::vector<Point> star{{0, 0}, {0, 1}, {0.6, -0.8}, {-1, 0.3}, {1, 0.3}, {-0.6, -0.8}};
    EXPECT_EQ(crossings_of(star, wheel), 10);
    EXPECT_EQ(crossings_of(road_map(star, wheel), wheel), 0);
}

TEST(GraphPicture, AnEdgeBendsRoundAVertexInItsWay) {
    const std::vector<VertexPill> pills{{{0, 0}, {44, 44}}, {{150, 0}, {80, 44}}, {{300, 0}, {44, 44}}};
    const std::vector<EdgeLine> lines = edge_lines(std::vector<Edge>{{0, 2}}, pills);
    ASSERT_GT(lines[0].points.size(), 2);
    for (const Point point : lines[0].points) EXPECT_GT(pills[1].distance_to(point), 0);
    EXPECT_NEAR(pills[2].distance_to(lines[0].points.back()), 2, 1);
}

}  // namespace
}  // namespace astar
