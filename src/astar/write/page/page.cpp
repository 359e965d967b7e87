#include "astar/write/page/page.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

#include "astar/model/error.hpp"
#include "astar/write/markup.hpp"
#include "astar/write/page/headline.hpp"
#include "astar/write/page/page_data.hpp"
#include "page_files.hpp"

namespace astar {
namespace {

constexpr std::uint64_t most_page_squares = 1 << 22;
/// Browsers refuse a wider or taller canvas.
constexpr std::uint64_t longest_page_side = 16'384;
constexpr Vertex most_page_vertices = 10'000;
constexpr std::size_t most_page_edges = 20'000;
constexpr std::uint64_t most_page_entries = 500'000;
constexpr const char* page_fix = "write .png with --show-expanded instead";

void write_page_files(Sink& out, std::span<const std::string_view> files) {
    for (const std::string_view file : files) out.write(file);
}

void write_page_verdict(Sink& out, const Replayed& replayed) {
    for (const Finding& finding : verdict_of(replayed)) {
        const bool is_good = finding.mood == Finding::Mood::good;
        out.print(R"(<p class="{}"><b>{}</b> {}</p>)",
                  finding.mood == Finding::Mood::plain ? "plain" : (is_good ? "good" : "bad"),
                  markup_text(finding.lead), markup_text(finding.rest));
    }
}

}  // namespace

void check_page_size(std::uint64_t rows, std::uint64_t cols) {
    if (std::max(rows, cols) <= longest_page_side && rows * cols <= most_page_squares) return;
    throw Error::limit(formatted("the maze is {} × {}, and a page can hold {} squares, {} to a side", rows, cols,
                                 most_page_squares, longest_page_side),
                       page_fix);
}

void check_page_size(const Problem& problem) {
    if (const Grid* grid = problem.grid()) return check_page_size(grid->rows(), grid->cols());
    const Graph& graph = *problem.graph();
    if (graph.size() <= most_page_vertices && graph.edges().size() <= most_page_edges) return;
    throw Error::limit(formatted("the graph has {} vertices and {} edges, and a page can hold {} and {}", graph.size(),
                                 graph.edges().size(), most_page_vertices, most_page_edges),
                       "write .dot instead, and lay it out with Graphviz's sfdp");
}

void check_page_length(std::uint64_t entries) {
    if (entries <= most_page_entries) return;
    throw Error::limit(
        formatted("the search opens {} entries or more, and a page can replay {}", entries, most_page_entries),
        page_fix);
}

void write_page(Sink& out, const Replayed& replayed) {
    std::string_view rest = page_files::html[0];
    for (std::size_t open = 0; (open = rest.find("{{")) != std::string_view::npos;) {
        const std::size_t close = rest.find("}}", open);
        const std::string_view slot = rest.substr(open + 2, close - open - 2);
        out.write(rest.substr(0, open));
        rest.remove_prefix(close + 2);
        if (slot == "title") out.write(markup_text(page_title(replayed)));
        if (slot == "rules") out.write(markup_text(rules_in_brief(replayed)));
        if (slot == "verdict") write_page_verdict(out, replayed);
        if (slot == "style") write_page_files(out, page_files::styles);
        if (slot == "data") write_page_data(out, replayed);
        if (slot == "script") write_page_files(out, page_files::scripts);
    }
    out.write(rest);
}

}  // namespace astar
