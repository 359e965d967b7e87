#include "astar/write/picture/tree/tidy_tree.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace astar {
namespace {

/// How far a subtree reaches to each side at one depth.
struct LevelReach {
    double left = 0;
    double right = 0;
};

/// By depth.
using TreeContour = std::vector<LevelReach>;

/// Sets the subtrees side by side about 0, with each one's place in `offsets`, and returns the contour of them all.
TreeContour pack(std::span<const std::size_t> siblings, std::vector<TreeContour>& contours,
                 std::vector<double>& offsets, double gap) {
    TreeContour all;
    for (const std::size_t sibling : siblings) {
        const TreeContour contour = std::move(contours[sibling]);
        double offset = all.empty() ? 0 : -HUGE_VAL;
        for (std::size_t depth = 0; depth < std::min(all.size(), contour.size()); ++depth) {
            // Cousins stand further apart than siblings.
            offset = std::max(offset, all[depth].right + (depth == 0 ? gap : 2 * gap) - contour[depth].left);
        }
        for (std::size_t depth = 0; depth < contour.size(); ++depth) {
            if (depth == all.size()) all.push_back({contour[depth].left + offset});
            all[depth].right = contour[depth].right + offset;
        }
        offsets[sibling] = offset;
    }
    const double middle = siblings.empty() ? 0 : offsets[siblings.back()] / 2;
    for (const std::size_t sibling : siblings) offsets[sibling] -= middle;
    for (LevelReach& reach : all) reach = {reach.left - middle, reach.right - middle};
    return all;
}

}  // namespace

std::vector<TreeSpot> tidy_tree(const SearchTree& tree, std::span<const double> widths, double gap) {
    const std::size_t size = tree.nodes.size();
    std::vector<TreeContour> contours(size);
    std::vector<double> offsets(size);
    for (std::size_t node = size; node-- > 0;) {
        contours[node] = pack(tree.nodes[node].children, contours, offsets, gap);
        contours[node].insert(contours[node].begin(), {-widths[node] / 2, widths[node] / 2});
    }
    double leftmost = 0;
    for (const LevelReach& reach : pack(tree.roots, contours, offsets, gap)) leftmost = std::min(leftmost, reach.left);

    std::vector<TreeSpot> spots(size);
    for (const std::size_t root : tree.roots) spots[root].x = offsets[root] - leftmost;
    for (std::size_t node = 0; node < size; ++node) {
        for (const std::size_t child : tree.nodes[node].children) {
            spots[child] = {spots[node].x + offsets[child], spots[node].depth + 1};
        }
    }
    return spots;
}

}  // namespace astar
