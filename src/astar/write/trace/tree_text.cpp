#include <algorithm>

#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"
#include "astar/write/palette.hpp"
#include "astar/write/trace/text_drawings.hpp"

namespace astar {
namespace {

constexpr std::size_t terminal_columns = 100;
constexpr std::size_t gap_between_trees = 4;

/// Lines of text, whose widths leave out their escape codes.
struct TextBlock {
    struct Line {
        std::string text;
        std::size_t width = 0;
    };

    std::vector<Line> lines;
    std::size_t width = 0;

    void add(std::string text, std::size_t columns) {
        lines.push_back({std::move(text), columns});
        width = std::max(width, columns);
    }

    void add_beside(const TextBlock& other) {
        const std::size_t left = lines.empty() ? 0 : width + gap_between_trees;
        lines.resize(std::max(lines.size(), other.lines.size()));
        for (std::size_t index = 0; index < other.lines.size(); ++index) {
            Line& line = lines[index];
            line.text.append(left - line.width, ' ').append(other.lines[index].text);
            line.width = left + other.lines[index].width;
        }
        width = left + other.width;
    }
};

void add_node_line(TextBlock& block, const std::string& branches, const TreeNode& node, bool in_colour) {
    std::string face = node.fate == Fate::expanded ? formatted("[{}] {}", node.settled_at, node.name) : node.name;
    if (!node.numbers.empty()) face += "  " + node.numbers;
    const bool is_struck = node.fate != Fate::open && node.fate != Fate::expanded;
    const std::string remark = is_struck ? formatted("  ✗ {}", fate_name(node.fate)) : node.is_on_route ? "  *" : "";
    const std::size_t width = display_width(branches + face + remark);
    if (in_colour && is_struck) {
        block.add(formatted("{}\x1b[2;9m{}\x1b[29m{}\x1b[0m", branches, face, remark), width);
    } else if (in_colour && node.is_on_route) {
        constexpr Colour route = palette::route;
        block.add(
            formatted("{}\x1b[1;38;2;{};{};{}m{}{}\x1b[0m", branches, route.red, route.green, route.blue, face, remark),
            width);
    } else {
        block.add(branches + face + remark, width);
    }
}

TextBlock tree_block(const SearchTree& tree, bool in_colour) {
    struct Pending {
        std::size_t node = 0;
        std::string branches;
        std::string branches_below;
    };

    TextBlock block;
    if (!tree.title.empty()) block.add(tree.title, tree.title.size());
    std::vector<Pending> stack;
    for (auto root = tree.roots.rbegin(); root != tree.roots.rend(); ++root) stack.push_back({*root});
    while (!stack.empty()) {
        const Pending next = std::move(stack.back());
        stack.pop_back();
        const TreeNode& node = tree.nodes[next.node];
        add_node_line(block, next.branches, node, in_colour);
        for (auto child = node.children.rbegin(); child != node.children.rend(); ++child) {
            const bool is_last = child == node.children.rbegin();
            stack.push_back({*child, next.branches_below + (is_last ? "└─ " : "├─ "),
                             next.branches_below + (is_last ? "   " : "│  ")});
        }
    }
    return block;
}

}  // namespace

void write_tree_text(Sink& out, const SearchForest& forest, bool in_colour) {
    TextBlock row;
    const auto end_row = [&] {
        for (const TextBlock::Line& line : row.lines) out.print("{}\n", line.text);
        row = {};
    };
    for (const SearchTree& tree : forest.trees) {
        const TextBlock block = tree_block(tree, in_colour);
        if (row.width > 0 && row.width + gap_between_trees + block.width > terminal_columns) {
            end_row();
            out.write("\n");
        }
        row.add_beside(block);
    }
    end_row();

    std::vector<std::string> keys{"[order of expansion]"};
    if (forest.numbers_are.size() > 1) keys.emplace_back(forest.numbers_are);
    if (forest.has_route()) keys.emplace_back("* route");
    out.print("key: {}\n", joined(keys, ", "));
}

}  // namespace astar
