#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>

namespace astar {

/// A place in a file. Line and column count from one, the column in characters.
struct Spot {
    std::string file;
    std::size_t line = 1;
    std::size_t column = 1;
    std::string line_text;
};

/// Why a job was not done. `what()` is the cause, and `fix()` says what to do about it.
class Error : public std::runtime_error {
public:
    enum class Kind {
        bad_input,
        /// The input could mean two things, and `fix()` has the flags that settle it.
        question,
        limit,
        cancelled
    };

    explicit Error(const std::string& cause, std::string fix = {}) : runtime_error(cause), fix_(std::move(fix)) {}
    Error(Spot spot, const std::string& cause, std::string fix = {})
        : runtime_error(cause), spot_(std::move(spot)), fix_(std::move(fix)) {}

    static Error question(const std::string& cause, std::string fix) {
        return Error(cause, std::move(fix)).as(Kind::question);
    }
    static Error question(Spot spot, const std::string& cause, std::string fix) {
        return Error(std::move(spot), cause, std::move(fix)).as(Kind::question);
    }
    static Error limit(const std::string& cause, std::string fix = {}) {
        return Error(cause, std::move(fix)).as(Kind::limit);
    }
    static Error limit(Spot spot, const std::string& cause, std::string fix = {}) {
        return Error(std::move(spot), cause, std::move(fix)).as(Kind::limit);
    }
    static Error cancelled() { return Error("the search was cancelled").as(Kind::cancelled); }

    Kind kind() const { return kind_; }
    const std::optional<Spot>& spot() const { return spot_; }
    const std::string& fix() const { return fix_; }

private:
    Error as(Kind kind) && {
        kind_ = kind;
        return std::move(*this);
    }

    Kind kind_ = Kind::bad_input;
    std::optional<Spot> spot_;
    std::string fix_;
};

}  // namespace astar
