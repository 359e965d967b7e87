#include <algorithm>

#include "astar/text/unicode.hpp"
#include "astar/text/words.hpp"
#include "astar/write/palette.hpp"
#include "astar/write/trace/place_marks.hpp"
#include "astar/write/trace/text_drawings.hpp"

namespace astar {
namespace {

class MomentWriter {
public:
    MomentWriter(Sink& out, const Trace& trace, std::optional<Label> label, bool in_colour)
        : out_(out),
          problem_(trace.problem),
          moment_(trace.recording, trace.steps),
          label_(label),
          in_colour_(in_colour),
          marks_(place_marks(moment_, problem_.size())),
          is_on_route_(problem_.size()) {
        if (label) labelled_ = moment_.nodes_to_label(*label, problem_.size());
        for (const Vertex place : moment_.route()) is_on_route_[place] = true;
    }

    void write_grid(const Grid& grid) {
        const std::size_t margin = std::to_string(grid.rows() - 1).size();
        std::size_t width = std::to_string(grid.cols() - 1).size() + 1;
        for (Vertex place = 0; place < grid.size(); ++place) width = std::max(width, face_of(grid, place).size());

        std::string line(margin + 1, ' ');
        for (int col = 0; col < grid.cols(); ++col) line += formatted(" {:>{}} ", col, width - 1);
        write_line(line);
        for (int row = 0; row < grid.rows(); ++row) {
            write_thin_walls(grid, row, Direction::up, margin, width);
            line = formatted("{:>{}} ", row, margin);
            for (int col = 0; col < grid.cols(); ++col) {
                line += grid.has_thin_wall({row, col}, Direction::left) ? '|' : ' ';
                const Vertex place = grid.vertex({row, col});
                line += filled(formatted("{:>{}}", face_of(grid, place), width), fill_of(grid, place));
            }
            write_line(line + (grid.has_thin_wall({row, grid.cols() - 1}, Direction::right) ? "|" : ""));
        }
        write_thin_walls(grid, grid.rows() - 1, Direction::down, margin, width);
        write_key();
    }

    void write_vertices() {
        std::size_t name_width = 0;
        std::size_t label_width = 0;
        for (Vertex place = 0; place < problem_.size(); ++place) {
            if (marks_[place] == PlaceMark::unseen) continue;
            name_width = std::max(name_width, display_width(printable(problem_.name(place))));
            label_width = std::max(label_width, label_at(place).size());
        }
        for (Vertex place = 0; place < problem_.size(); ++place) {
            if (marks_[place] == PlaceMark::unseen) continue;
            const std::string name = padded(printable(problem_.name(place)), name_width);
            const std::string label = formatted("{:>{}}", label_at(place), label_width);
            write_line(formatted("{} {}{}", name, bracketed(place, is_open(marks_[place]) ? label : " " + label),
                                 is_on_route_[place] ? " *" : ""));
        }
        write_key();
    }

private:
    std::string label_at(Vertex place) const {
        return label_ ? moment_.spell(*label_, labelled_[place], problem_.grid() != nullptr) : std::string();
    }

    std::string bracketed(Vertex place, const std::string& face) const {
        if (is_open(marks_[place])) return "(" + face + ")";
        return face + (marks_[place] == PlaceMark::dropped ? "x" : " ");
    }

    std::string face_of(const Grid& grid, Vertex place) const {
        const Square at = grid.square(place);
        if (!grid.is_open(at)) return "# ";
        std::string face = place == problem_.start   ? "S"
                           : problem_.is_goal(place) ? "G"
                           : is_on_route_[place]     ? "*"
                                                     : "";
        face += label_at(place);
        if (!face.empty()) return bracketed(place, face);
        const PlaceMark mark = marks_[place];
        if (mark != PlaceMark::unseen && mark != PlaceMark::dropped && !is_open(mark)) return "o ";
        // The user's own symbol might be a digit, and be taken for a label.
        return bracketed(place, grid.cost(at) > grid.cheapest() ? "~" : ".");
    }

    Colour fill_of(const Grid& grid, Vertex place) const {
        if (!grid.is_open(grid.square(place))) return palette::wall;
        if (place == problem_.start) return palette::start;
        if (problem_.is_goal(place)) return palette::goal;
        return is_on_route_[place] && marks_[place] != PlaceMark::current ? palette::route : colour_of(marks_[place]);
    }

    std::string filled(const std::string& text, Colour fill) const {
        if (!in_colour_) return text;
        const Colour ink = palette::ink_on(fill);
        return formatted("\x1b[38;2;{};{};{};48;2;{};{};{}m{}\x1b[0m", ink.red, ink.green, ink.blue, fill.red,
                         fill.green, fill.blue, text);
    }

    void write_thin_walls(const Grid& grid, int row, Direction side, std::size_t margin, std::size_t width) {
        if (!grid.has_thin_walls()) return;
        std::string line = std::string(margin + 1, ' ') + '+';
        for (int col = 0; col < grid.cols(); ++col) {
            line.append(width, grid.has_thin_wall({row, col}, side) ? '-' : ' ') += '+';
        }
        write_line(line);
    }

    void write_key() {
        std::vector<std::string> keys;
        if (label_) keys.emplace_back(meaning_of(*label_));
        if (!label_) keys.emplace_back("o expanded");
        keys.emplace_back("(open)");
        if (std::find(marks_.begin(), marks_.end(), PlaceMark::dropped) != marks_.end()) keys.emplace_back("x dropped");
        if (!moment_.route().empty()) keys.emplace_back(moment_.is_finished() ? "* route" : "* route so far");
        const std::optional<Cost>& limit = moment_.round().limit;
        out_.print("after step {}{}: {}\n", moment_.steps_taken(), limit ? ", limit " + limit->spell() : "",
                   joined(keys, ", "));
    }

    void write_line(std::string line) { out_.print("{}\n", line.erase(line.find_last_not_of(' ') + 1)); }

    Sink& out_;
    const Problem& problem_;
    Moment moment_;
    std::optional<Label> label_;
    bool in_colour_;
    std::vector<PlaceMark> marks_;
    std::vector<bool> is_on_route_;
    std::vector<NodeId> labelled_;
};

}  // namespace

void write_moment_text(Sink& out, const Trace& trace, std::optional<Label> label, bool in_colour) {
    MomentWriter writer(out, trace, label, in_colour);
    if (const Grid* grid = trace.problem.grid()) {
        writer.write_grid(*grid);
    } else if (label) {
        writer.write_vertices();
    }
}

}  // namespace astar
