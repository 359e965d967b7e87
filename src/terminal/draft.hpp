#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "astar/generate/canvas.hpp"
#include "astar/model/problem.hpp"

namespace astar::terminal {

/// The maze being edited, and its history.
class Draft {
public:
    /// `native` is rows of equal length, each ended by LF. A missing start or goal goes on the first or last open
    /// square. Throws `Error` if there is no room for both.
    explicit Draft(const std::string& native);

    /// A maze that the native format can't hold. It is searched as it is, and can be neither edited nor saved.
    struct Lock {
        Problem problem;
        CostPlane heights;
        /// What would be lost.
        std::string reason;
    };
    explicit Draft(Lock lock);
    const std::optional<Lock>& lock() const { return lock_; }

    int rows() const { return now_.ground.rows; }
    int cols() const { return now_.ground.cols; }
    Square start() const { return now_.ends.front(); }
    /// The start, then the goals.
    const std::vector<Square>& ends() const { return now_.ends; }
    bool is_end(Square at) const;
    /// As it would be saved.
    char symbol(Square at) const;
    std::string text() const;
    Problem problem(const Rules& rules) const;

    /// The changes from here to the next call are undone as one.
    void begin_edit() { is_edit_begun_ = false; }
    /// Leaves the ends alone.
    void paint(Square at, char symbol);
    /// False if a wall or another end is there. The ground comes back when the end moves on.
    bool move_end(Square from, Square to);
    void replace(const std::string& native);
    /// False if there is nothing to undo or redo.
    bool undo() { return travel(past_, future_); }
    bool redo() { return travel(future_, past_); }

    /// Equal numbers mean an equal maze.
    std::uint64_t version() const { return now_.version; }

private:
    struct Revision {
        /// Without the ends.
        Canvas ground;
        std::vector<Square> ends;
        std::uint64_t version = 0;
    };

    static Revision parse(const std::string& native);
    void prepare_change();
    bool travel(std::deque<Revision>& to, std::deque<Revision>& from);

    std::optional<Lock> lock_;
    Revision now_;
    std::deque<Revision> past_;
    std::deque<Revision> future_;
    std::uint64_t versions_ = 0;
    bool is_edit_begun_ = false;
};

}  // namespace astar::terminal
