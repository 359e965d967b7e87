#include "terminal/draft.hpp"

#include <algorithm>
#include <utility>

#include "astar/model/error.hpp"

namespace astar::terminal {
namespace {

/// The oldest edits are forgotten beyond this.
constexpr std::size_t history_bytes = std::size_t{1} << 28;

}  // namespace

Draft::Draft(const std::string& native) : now_(parse(native)) {}

Draft::Draft(Lock lock) : lock_(std::move(lock)), now_{{0, 0, Canvas::floor}} {
    const Problem& problem = lock_->problem;
    now_.ends.push_back(problem.grid()->square(problem.start));
    for (const Vertex goal : problem.goals) now_.ends.push_back(problem.grid()->square(goal));
}

Draft::Revision Draft::parse(const std::string& native) {
    const std::size_t stride = native.find('\n') + 1;
    Revision state{{static_cast<int>(native.size() / stride), static_cast<int>(stride) - 1, Canvas::floor}};
    std::string& text = state.ground.text = native;
    const auto mark_if_missing = [&](char marker, std::size_t open, std::size_t any) {
        if (text.find(marker) != std::string::npos) return;
        if (any == std::string::npos) throw Error("the maze has no room for a start and a goal", "use a larger one");
        text[open != std::string::npos ? open : any] = marker;
    };
    mark_if_missing(Canvas::start, text.find_first_not_of("#G\n"), text.find_first_not_of("G\n"));
    mark_if_missing(Canvas::goal, text.find_last_not_of("#S\n"), text.find_last_not_of("S\n"));
    for (const char marker : {Canvas::start, Canvas::goal}) {
        for (std::size_t at = text.find(marker); at != std::string::npos; at = text.find(marker, at)) {
            state.ends.push_back({static_cast<int>(at / stride), static_cast<int>(at % stride)});
            text[at] = Canvas::floor;
        }
    }
    return state;
}

bool Draft::is_end(Square at) const { return std::find(ends().begin(), ends().end(), at) != ends().end(); }

char Draft::symbol(Square at) const {
    if (at == start()) return Canvas::start;
    return is_end(at) ? Canvas::goal : now_.ground[at];
}

std::string Draft::text() const {
    Canvas marked = now_.ground;
    for (const Square end : ends()) marked[end] = Canvas::goal;
    marked[start()] = Canvas::start;
    return std::move(marked.text);
}

Problem Draft::problem(const Rules& rules) const {
    if (lock_) return {lock_->problem.map, lock_->problem.start, lock_->problem.goals, rules};
    const Bytes codes(text());
    const Grid grid(rows(), cols(), codes, now_.ground.stride(), native_legend(codes.view()));
    Problem problem{grid, grid.vertex(start()), {}, rules};
    for (std::size_t i = 1; i < ends().size(); ++i) problem.goals.push_back(grid.vertex(ends()[i]));
    std::sort(problem.goals.begin(), problem.goals.end());
    return problem;
}

void Draft::paint(Square at, char symbol) {
    if (is_end(at) || now_.ground[at] == symbol) return;
    prepare_change();
    now_.ground[at] = symbol;
}

bool Draft::move_end(Square from, Square to) {
    if (from == to) return true;
    if (is_end(to) || now_.ground[to] == Canvas::wall) return false;
    prepare_change();
    std::replace(now_.ends.begin(), now_.ends.end(), from, to);
    return true;
}

void Draft::replace(const std::string& native) {
    Revision fresh = parse(native);
    prepare_change();
    fresh.version = now_.version;
    now_ = std::move(fresh);
}

void Draft::prepare_change() {
    if (!std::exchange(is_edit_begun_, true)) {
        future_.clear();
        past_.push_back(now_);
        if (past_.size() > 1 && past_.size() * now_.ground.text.size() > history_bytes) past_.pop_front();
    }
    now_.version = ++versions_;
}

bool Draft::travel(std::deque<Revision>& to, std::deque<Revision>& from) {
    if (to.empty()) return false;
    from.push_back(std::exchange(now_, std::move(to.back())));
    to.pop_back();
    begin_edit();
    return true;
}

}  // namespace astar::terminal
