#pragma once

#include <gtest/gtest.h>

#include "graph_summary.hpp"

namespace astar {

struct DialectCase {
    std::string text;
    std::string expected;
    ReadOptions options{};
};

inline const ReadOptions one_way{.directed = true};
inline const ReadOptions two_way{.directed = false};
inline const std::string triangle = "S>A:2 A>G:3 S>G:20";

inline void expect_graphs(const std::vector<DialectCase>& cases) {
    for (const auto& [text, expected, options] : cases) EXPECT_EQ(read_graph(text, options), expected) << text;
}

inline void expect_refusals(const std::vector<DialectCase>& cases) {
    for (const auto& [text, expected, options] : cases) {
        const std::string got = read_graph(text, options);
        EXPECT_TRUE(got.find(expected) != got.npos && got.find("; ") != got.npos) << text << "gave " << got;
    }
}

}  // namespace astar
