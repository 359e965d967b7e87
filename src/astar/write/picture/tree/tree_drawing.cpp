#include <algorithm>
#include <memory>
#include <utility>

#include "astar/write/picture/drawing.hpp"
#include "astar/write/picture/shades.hpp"
#include "astar/write/picture/tree/tidy_tree.hpp"

namespace astar {
namespace {

constexpr double tree_em = 16;
constexpr double node_height = 36;
constexpr double node_name_size = 17;
constexpr double node_numbers_size = 13;
constexpr double badge_height = 20;

/// A colour for each fate: the fill of a node that stands, or the stroke through one that doesn't.
constexpr std::array fate_colours{palette::open,       palette::closed,    palette::waypoint,
                                  palette::struck_out, palette::faint_ink, palette::struck_out};

bool is_struck(Fate fate) { return fate != Fate::open && fate != Fate::expanded; }

Colour colour_of_fate(Fate fate) { return fate_colours[static_cast<std::size_t>(fate)]; }

std::string without_blanks(std::string text) {
    std::erase(text, ' ');
    return text;
}

/// One tree, from the top down. Each node has its numbers under it, and its edges leave from under those.
class TreeView {
public:
    TreeView(const SearchTree& tree, bool has_numbers) : tree_(tree), numbers_height_(has_numbers ? 22 : 0) {
        std::vector<double> widths;
        for (const TreeNode& node : tree.nodes) {
            const double numbers = text_width(without_blanks(node.numbers), node_numbers_size);
            widths.push_back(std::max(pill_of(node).x + (node.fate == Fate::expanded ? badge_of(node).x : 0), numbers));
        }
        spots_ = tidy_tree(tree, widths, 12);

        // A wide fan of edges needs a deeper gap, or they would run together.
        std::vector<double> gaps;
        for (std::size_t node = 0; node < spots_.size(); ++node) {
            const TreeSpot spot = spots_[node];
            gaps.resize(std::max(gaps.size(), spot.depth + 1));
            for (const std::size_t child : tree.nodes[node].children) {
                const double least = tree.nodes[child].step_cost.empty() ? 34 : 50;
                gaps[spot.depth] =
                    std::max(gaps[spot.depth], std::clamp(std::abs(spots_[child].x - spot.x) / 5, least, 200.0));
            }
            size_.x = std::max(size_.x, std::ceil(spot.x + widths[node] / 2));
        }
        size_.y = 6;
        for (const double gap : gaps) {
            tops_.push_back(size_.y);
            size_.y += std::ceil(node_height + numbers_height_ + gap);
        }
    }

    /// With a margin, which parts it from the next tree.
    Point size() const { return size_ + Point{tree_em, 0}; }

    void draw(Painter& painter, Point corner, std::size_t steps_taken, bool with_route) const {
        for (std::size_t node = 0; node < spots_.size(); ++node) {
            for (const std::size_t child : tree_.nodes[node].children) {
                if (tree_.nodes[child].born_at <= steps_taken)
                    draw_edge(painter, corner, node, child, steps_taken, with_route);
            }
        }
        for (std::size_t node = 0; node < spots_.size(); ++node) {
            if (tree_.nodes[node].born_at <= steps_taken) draw_node(painter, corner, node, steps_taken, with_route);
        }
    }

private:
    static Point pill_of(const TreeNode& node) {
        return {std::max(node_height, text_width(node.name, node_name_size, node.is_goal) + 22), node_height};
    }
    static Point badge_of(const TreeNode& node) {
        return {std::max(badge_height, text_width(std::to_string(node.settled_at), 12, true) + 9), badge_height};
    }
    Point top_of(std::size_t node) const { return {spots_[node].x, tops_[spots_[node].depth]}; }

    void draw_edge(Painter& painter, Point corner, std::size_t parent, std::size_t child, std::size_t steps_taken,
                   bool with_route) const {
        const TreeNode& node = tree_.nodes[child];
        const Point from = corner + top_of(parent) + Point{0, node_height + numbers_height_};
        const Point to = corner + top_of(child);
        const bool is_taken = with_route && node.is_on_route;
        const bool is_faint = is_struck(node.fate_after(steps_taken));
        painter.segment(from, to, is_taken ? 4 : 1.5,
                        is_taken   ? palette::route
                        : is_faint ? palette::faint_edge
                                   : palette::faint_ink);
        if (node.step_cost.empty()) return;
        const Point spot = from + (to - from) * 0.62;
        painter.pill(spot, {std::max(16.0, text_width(node.step_cost, 12) + 6), 16}, palette::paper);
        painter.centred_text(spot, node.step_cost, {12, palette::faint_ink});
    }

    void draw_node(Painter& painter, Point corner, std::size_t index, std::size_t steps_taken, bool with_route) const {
        const TreeNode& node = tree_.nodes[index];
        const Fate fate = node.fate_after(steps_taken);
        const Point size = pill_of(node);
        const Point centre = corner + top_of(index) + Point{0, node_height / 2};
        const bool is_taken = with_route && node.is_on_route;
        const Colour ink = is_struck(fate) ? palette::faint_ink : palette::ink;
        if (is_struck(fate)) {
            painter.ringed_pill(centre, size, palette::behind(colour_of_fate(fate)), 1.5, palette::edge);
        } else {
            painter.ringed_pill(centre, size, colour_of_fate(fate), is_taken ? 3.5 : 1.5,
                                is_taken ? palette::route : palette::wall);
        }
        painter.centred_text(centre, node.name, {node_name_size, ink, node.is_goal});
        if (!node.numbers.empty()) {
            painter.centred_text(centre + Point{0, node_height / 2 + 11}, without_blanks(node.numbers),
                                 {node_numbers_size, ink});
        }
        if (is_struck(fate)) {
            const Point half{size.x / 2 - 2, 4 - size.y / 2};
            painter.segment(centre - half, centre + half, 2, colour_of_fate(fate));
        } else if (fate == Fate::expanded) {
            const Point badge = badge_of(node);
            const Point at = centre + Point{-size.x / 2 + 2, -size.y / 2 + 4};
            painter.pill(at, badge, palette::ink);
            painter.centred_text(at, std::to_string(node.settled_at), {12, palette::paper, true});
        }
    }

    const SearchTree& tree_;
    double numbers_height_;
    std::vector<TreeSpot> spots_;
    /// By depth.
    std::vector<double> tops_;
    Point size_;
};

std::vector<LegendKey> keys_of_forest(const SearchForest& forest) {
    using enum LegendKey::Shape;
    std::vector<LegendKey> keys{{badge, palette::ink, "order of expansion"}};
    for (const Fate fate :
         {Fate::expanded, Fate::open, Fate::repeat, Fate::replaced, Fate::dropped, Fate::over_limit}) {
        if (forest.has(fate))
            keys.push_back({is_struck(fate) ? struck : ring, colour_of_fate(fate), std::string(fate_name(fate))});
    }
    if (forest.has_route()) keys.push_back({line, palette::route, "route"});
    if (forest.numbers_are.size() > 1)
        keys.push_back({words, {}, "under a node: " + without_blanks(std::string(forest.numbers_are))});
    return keys;
}

}  // namespace

Drawing drawing_of(SearchForest forest, PlateHeading banner) {
    const auto kept = std::make_shared<const SearchForest>(std::move(forest));
    std::vector<TreeView> views;
    std::vector<Plate> plates;
    std::vector<Point> sizes;
    for (const SearchTree& tree : kept->trees) {
        const Point size = views.emplace_back(tree, !kept->numbers_are.empty()).size();
        plates.push_back({{tree.title}, size});
        sizes.push_back(size + Point{2, 3} * tree_em);
    }
    const Poster poster(plates, rows_for_a_slide(sizes), keys_of_forest(*kept), tree_em, banner);

    const auto paint = [kept, views, poster, banner = std::move(banner)](Painter& painter, std::size_t steps_taken) {
        const bool is_last = steps_taken >= kept->steps;
        poster.draw_banner(painter,
                           is_last ? banner : PlateHeading{banner.title, formatted("{} expanded", steps_taken)});
        for (std::size_t index = 0; index < views.size(); ++index) {
            const SearchTree& tree = kept->trees[index];
            if (tree.first_step > 0 && tree.first_step >= steps_taken) break;
            poster.draw_heading(painter, index, {tree.title});
            views[index].draw(painter, poster.corner(index), steps_taken, is_last);
        }
        poster.draw_legend(painter);
    };
    return {poster.size(), kept->steps, paint, true};
}

}  // namespace astar
