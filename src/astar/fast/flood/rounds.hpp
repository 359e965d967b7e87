#pragma once

#include <bit>
#include <span>

#include "astar/fast/flood/step_table.hpp"

/// The two inner loops of the flood, in portable code and for AVX2. Lists that they write need eight entries to spare.
namespace astar::fast::flood {

/// An open square of a block: its spot, below the leading bits of its g as a `float`. So tickets are in the order of g,
/// roughly, whatever the range of the costs.
using Ticket = std::uint32_t;

constexpr Ticket no_ticket = INT32_MAX;

constexpr Ticket ticket_for(float cost, BlockSpot spot) {
    return (std::bit_cast<Ticket>(cost) & ~(block_area - 1)) | spot;
}
constexpr BlockSpot spot_of(Ticket ticket) { return ticket % block_area; }
constexpr float cost_of(Ticket ticket) { return std::bit_cast<float>(ticket - spot_of(ticket)); }

struct Sifted {
    std::size_t due = 0;
    /// Of those that stay.
    Ticket least = no_ticket;
};

/// Moves the tickets below `bound` to `due`, and the others to the front of `open`.
inline Sifted sift(std::span<Ticket> open, Ticket bound, Ticket* due) {
    Sifted sifted;
    Ticket* kept = open.data();
    for (const Ticket ticket : open) {
        const bool is_due = ticket < bound;
        due[sifted.due] = *kept = ticket;
        sifted.due += is_due;
        kept += !is_due;
        sifted.least = std::min(sifted.least, is_due ? no_ticket : ticket);
    }
    return sifted;
}

/// Takes every step from `spots`, and lists the squares whose g that lowers. Returns the end of the list.
template <typename Word>
BlockSpot* relax(std::span<const BlockSpot> spots, Word* costs, Ground<Factor<Word>> ground,
                 const StepTable<Word>& table, BlockSpot* lowered) {
    for (const BlockSpot from : spots) {
        const Word g = costs[from];
        const Factor<Word> own_grains = ground.grains[from];
        const unsigned exits = table.exits[ground.sides[from]];
        // No branch here could be predicted, so first all steps are priced and then the few that gain are taken.
        unsigned gains = 0;
#pragma GCC unroll 8
        for (int way = 0; way < way_count; ++way) {
            const BlockSpot to = from + spot_steps[way];
            gains |= unsigned{g + table.price(own_grains, ground.grains[to], way) < costs[to]} << way;
        }
        for (gains &= exits; gains != 0; gains &= gains - 1) {
            const int way = std::countr_zero(gains);
            const BlockSpot to = *lowered++ = from + spot_steps[way];
            costs[to] = g + table.price(own_grains, ground.grains[to], way);
        }
    }
    return lowered;
}

#if defined(__x86_64__)

Sifted sift_with_avx2(std::span<Ticket> open, Ticket bound, Ticket* due);
BlockSpot* relax_with_avx2(std::span<const BlockSpot> spots, std::int32_t* costs, Ground<std::int32_t> ground,
                           const StepTable<std::int32_t>& table, BlockSpot* lowered);
BlockSpot* relax_with_avx2(std::span<const BlockSpot> spots, std::int64_t* costs, Ground<std::int32_t> ground,
                           const StepTable<std::int64_t>& table, BlockSpot* lowered);

#endif

}  // namespace astar::fast::flood
