#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "cli/results/result.hpp"

namespace astar::cli {

/// What is known of a result before the work is done.
struct Plan {
    /// Null for a map that is still to be generated.
    const Problem* problem = nullptr;
    const Layout* layout = nullptr;
    /// Zero for a graph.
    int rows = 0;
    int cols = 0;
    /// How many searches are shown side by side.
    std::size_t panels = 1;
};

struct Saving {
    const Result& result;
    const Arguments& arguments;
    Console& console;
};

/// A row of the table of what `-o` can write.
struct OutputFormat {
    std::string_view extension;
    std::function<void(Sink&, const Saving&)> write;
    /// Throws `Error::limit` at once if the result is sure not to fit. Empty if the format has no limit.
    std::function<void(const Plan&)> check{};
};

std::vector<OutputFormat> picture_formats();
OutputFormat page_format();

}  // namespace astar::cli
