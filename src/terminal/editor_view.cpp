#include <array>

#include "astar/text/unicode.hpp"
#include "astar/write/trace/state_name.hpp"
#include "terminal/editor.hpp"
#include "terminal/rule_keys.hpp"
#include "terminal/screen_legend.hpp"

namespace astar::terminal {
namespace {

constexpr auto key_help = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"drag", "move the start or a goal, or draw with the brush"},
    {"right drag", "erase, as does a drag that starts on what it draws"},
    {"Enter", "take hold as the mouse does, or let go"},
    {"b", "next brush: wall, rough, floor"},
    {"w r e 1-9", "wall, rough, floor or that cost at the cursor"},
    {"S G", "bring the start or the nearest goal to the cursor"},
    {"u U", "undo, redo"},
    {"m k", "shuffle a new maze, or one of the next kind"},
    {"a A", "next or previous algorithm"},
    {"[ ]", "less or more depth for DLS, or width for a beam"},
    {"h d t o g", "next heuristic, diagonals, ties, order of neighbours, goal test"},
    {"space", "run or pause the search"},
    {"n p", "next or previous step"},
    {"N P", "last or first step"},
    {"+ -", "faster, slower"},
    {"arrows Tab", "move the cursor, jump to the next end"},
    {"PgUp PgDn", "scroll up or down, as does the wheel"},
    {"Home End", "scroll left or right"},
    {"z", "see the whole maze at once"},
    {"s", "save in the native format"},
    {"q", "quit"},
});

/// Above the legend: the counts and the square under the cursor. Below it: a hint, message or question.
constexpr int status_rows = 3;

void draw_help(ScreenFrame& frame) {
    constexpr int meaning_col = 12;
    frame.put({.text = "Keys (any key goes back)", .bold = true});
    int row = frame.rows > static_cast<int>(key_help.size()) + 1 ? 2 : 1;
    for (const auto& [keys, meaning] : key_help) {
        frame.put({.at = {row, 0}, .text = std::string(keys), .bold = true});
        frame.put({{row++, meaning_col}, std::string(meaning)});
    }
}

std::string name_of_symbol(char symbol) {
    switch (symbol) {
        case Canvas::wall:
            return "wall";
        case Canvas::floor:
            return "floor";
        case Canvas::rough:
            return "rough";
        case Canvas::start:
            return "start";
        case Canvas::goal:
            return "goal";
        default:
            return formatted("cost {}", symbol);
    }
}

std::string ground_at(const Draft& draft, const Relief& relief, Square at) {
    if (!draft.lock()) return name_of_symbol(draft.symbol(at));
    const std::string end = at == draft.start() ? "start, " : "goal, ";
    return (draft.is_end(at) ? end : "") + relief.describe(at);
}

std::string counts_of(const Stepper& stepper) {
    if (!stepper.solution()) return stepper.trouble();
    const Solution& solution = *stepper.solution();
    const Rules& rules = stepper.problem().rules;
    std::string line =
        formatted("cost: {}  {} expanded: {}", solution.chosen.cost ? solution.chosen.cost->spell() : "none",
                  label_of(rules.algorithm), solution.chosen.expanded);
    if (solution.rival)
        line += formatted("  {} expanded: {}", label_of(rival_of(rules.algorithm)), solution.rival->expanded);
    return line;
}

std::string search_at(const Stepper& stepper, Square at) {
    const Replay* replay = stepper.replay();
    if (replay == nullptr) {
        if (!stepper.solution()) return {};
        return stepper.trouble().empty() ? "  (a long search: N records it, for g, h and f)" : "  " + stepper.trouble();
    }
    const Vertex place = stepper.problem().grid()->vertex(at);
    const NodeId node = replay->node_at(place);
    if (node == no_node) return ", not reached";
    const Recording& recording = replay->recording();
    const Recording::Entry& entry = recording.nodes[node];
    std::string line = recording.has_closed_list ? ", closed" : ", expanded";
    if (replay->standing(place) == Standing::open) line = ", open";
    if (replay->is_dropped(place)) line = ", dropped";
    if (entry.side == Side::backward) line += " backward";
    if (entry.circumstance != Circumstance{}) line += " as " + state_name(stepper.problem(), entry);
    line += "  g=" + recording.g(node).spell();
    if (recording.shows_h) line += "  h=" + recording.h(node).spell();
    if (facts_of(recording.algorithm).uses_h) line += "  f=" + recording.f(node).spell();
    return line;
}

/// Keeps the end of a line that is too long, since that is where a file's name is.
std::string tail_of(std::string_view line, int width) {
    while (static_cast<int>(display_width(line)) > width) line.remove_prefix(first_character(line).size());
    return std::string(line);
}

}  // namespace

std::string Editor::title(int width) const {
    std::string line = rules_in_a_line(rules_) + " | ";
    if (!draft_.lock()) line += formatted("brush: {} | ", name_of_symbol(brush_));
    if (const Replay* replay = stepper_->replay(); replay != nullptr && !replay->is_finished()) {
        if (!replay->recording().rounds.empty()) line += formatted("limit {}, ", replay->round().limit.spell());
        line += formatted("step {}/{} {} | ", replay->steps_taken(), stepper_->length(),
                          is_running() ? "running" : "paused");
    }
    if (draft_.lock()) return line + "not editable";
    if (!dialog_.is_saved(draft_)) line += "unsaved ";
    return line + tail_of(printable(dialog_.path()), std::max(width - static_cast<int>(line.size()), 0));
}

std::string Editor::hint() const {
    if (!message_.empty()) return message_;
    if (grip_) return formatted("{}; Enter lets go", grip_->end ? "Moving an end" : "Drawing");
    if (const std::string chosen = conventions_in_a_line(rules_); !chosen.empty()) return "? help | " + chosen;
    if (draft_.lock()) return "? help | space run, n p step, a algorithm, z whole maze, q quit";
    return "? help | drag to draw, space run, n p step, a algorithm, m new, s save, q quit";
}

void Editor::draw(ScreenFrame& frame) {
    if (shows_help_) return draw_help(frame);
    const Scene scene = stepper().scene();
    const ScreenLegend legend({&scene.problem, 1}, scene.relief, frame.cols);
    viewport_.resize({{1, 0}, std::max(frame.rows - 1 - status_rows - legend.rows(), 1), frame.cols});
    const Square at = cursor();

    frame.put({.text = title(frame.cols), .bold = true});
    if (shows_whole_maze_) {
        draw_maze(frame, viewport_.screen(), scene);
    } else {
        draw_tiles(frame, viewport_.screen().corner, scene, viewport_.window());
        const Paint paint = paint_tiles(scene, {viewport_.cursor(), 1, 1}, 1).front();
        frame.put({viewport_.to_screen(viewport_.cursor()),
                   {draft_.is_end(at) ? mark_of(paint) : '[', ']'},
                   paint,
                   {},
                   true});
    }

    const int row = 1 + viewport_.window().rows;
    frame.put({.at = {row, 0}, .text = counts_of(stepper()), .bold = true});
    frame.put({{row + 1, 0},
               formatted("({},{}) {}{}", at.row, at.col, ground_at(draft_, scene.relief, at),
                         scene.problem.grid()->is_open(at) ? search_at(stepper(), at) : "")});
    legend.draw(frame, row + 2);
    // On a tiny screen a question still shows, over whatever else is there.
    const Square last_line{std::min(row + 2 + legend.rows(), frame.rows - 1), 0};
    const bool is_asking = dialog_.is_asking();
    const std::string line = is_asking ? tail_of(printable(dialog_.question()), frame.cols) : printable(hint());
    frame.put({.at = last_line, .text = padded(line, frame.cols), .bold = is_asking || !message_.empty()});
}

}  // namespace astar::terminal
