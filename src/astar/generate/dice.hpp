#pragma once

#include <cstdint>
#include <random>

#include "astar/model/decimal.hpp"

namespace astar {

/// Shares and chances count in millionths, on which every released seed depends.
constexpr std::int64_t million = 1'000'000;
inline std::int64_t in_millionths(Decimal share) { return static_cast<std::int64_t>(share.scaled(6)); }

/// The standard fixes the output of `mt19937_64` but not that of its distributions, so none of them is used.
/// Throw once in a statement: the order in which arguments are evaluated differs between compilers.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    /// From 0 to `bound` - 1. The bias is under `bound` / 2⁶⁴.
    template <typename Whole>
    Whole below(Whole bound) {
        __extension__ using Wide = unsigned __int128;
        return static_cast<Whole>(Wide{engine_()} * static_cast<std::uint64_t>(bound) >> 64U);
    }

    bool chance(Decimal probability) { return below(million) < in_millionths(probability); }

private:
    std::mt19937_64 engine_;
};

}  // namespace astar
