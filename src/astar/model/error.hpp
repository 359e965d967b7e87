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

/// Bad input, bad usage or a limit passed. `what()` is the cause, and `fix()` says what to do about it.
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& cause, std::string fix = {}) : runtime_error(cause), fix_(std::move(fix)) {}
    Error(Spot spot, const std::string& cause, std::string fix = {})
        : runtime_error(cause), spot_(std::move(spot)), fix_(std::move(fix)) {}

    const std::optional<Spot>& spot() const { return spot_; }
    const std::string& fix() const { return fix_; }

private:
    std::optional<Spot> spot_;
    std::string fix_;
};

}  // namespace astar
