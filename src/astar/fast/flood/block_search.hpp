#pragma once

#include <vector>

#include "astar/fast/flood/ground_cache.hpp"
#include "astar/fast/flood/rounds.hpp"
#include "astar/fast/tuning.hpp"

namespace astar::fast::flood {

/// A cost at which a square can be reached from outside its block.
template <typename Word>
struct RimOffer {
    Word g = 0;
    std::uint16_t spot = 0;
    /// All but the way by which it came, if that is known.
    Directions ways_on = every_way;
};

/// One visit to a block: what it starts from, and what comes of it.
template <typename Word>
struct Errand {
    Block block = 0;
    std::vector<RimOffer<Word>> offers;
    /// No square that costs more is of interest.
    Word limit = 0;

    /// Offers to the neighbours, by their spots on this block's rim.
    std::vector<RimOffer<Word>> overflow;
    std::uint64_t expanded = 0;
    bool has_hit_limit = false;
};

/// Lowers g within one block until no step can lower it further. Any order would do for that; the nearer it is to
/// Dijkstra's, the fewer squares are expanded twice.
template <typename Word>
class BlockSearch {
public:
    BlockSearch(const Steps& steps, const StepTable<Word>& table, bool is_backward, const Tuning& tuning)
        : table_(table), tuning_(tuning), grounds_(steps, is_backward, tuning.vectors), is_pending_(block_area) {}

    void run(Errand<Word>& errand, Word* costs) {
        errand_ = &errand;
        costs_ = costs;
        errand.overflow.clear();
        errand.expanded = 0;
        make_room(leads_, errand.offers.size() + tuning_.trickle);
        std::size_t count = 0;
        for (const RimOffer<Word>& offer : errand.offers) {
            leads_[count] = lead_to(offer.spot, offer.ways_on);
            count += offer.g < costs[offer.spot];
            costs[offer.spot] = std::min(costs[offer.spot], offer.g);
        }
        if (count == 0) return;
        ground_ = grounds_[errand.block];
        count = trickle(count);
        if (count > 0) {
            run_rounds(count);
            // Rounds don't stop to look for the rim, so all of it is searched for offers, those above included.
            errand.overflow.clear();
            search_rim();
        }
        for (const RimOffer<Word>& offer : errand.overflow) costs[offer.spot] = unreached<Word>;
        const auto is_too_dear = [&](const RimOffer<Word>& offer) { return offer.g > errand.limit; };
        if (std::erase_if(errand.overflow, is_too_dear) > 0) errand.has_hit_limit = true;
    }

private:
    /// A spot, and above it the ways on that are worth trying.
    static constexpr std::uint32_t lead_to(BlockSpot spot, unsigned ways_on) { return spot | ways_on << 16; }

    static void make_room(std::vector<std::uint32_t>& list, std::size_t count) {
        if (list.size() < count + way_count) [[unlikely]]
            list.resize(2 * count + way_count);
    }

    /// Follows the leads first come, first served, for as long as they are few. In a corridor that is a loop without
    /// a choice. Returns how many are left.
    std::size_t trickle(std::size_t count) {
        constexpr BlockSpot rows_ahead = 4;
        make_room(leads_, block_area + way_count + count);
        Word* const costs = costs_;
        const Ground<Factor<Word>> ground = ground_;
        const Word limit = errand_->limit;
        const std::size_t most = tuning_.trickle;
        std::uint32_t* next = leads_.data();
        std::uint32_t* end = next + count;
        for (const std::uint32_t* const full = end + block_area;
             next < end && std::size_t(end - next) <= most && end < full; ++next) {
            const BlockSpot from = spot_of(*next);
            const Word g = costs[from];
            // A block that is entered again has often left the cache.
            __builtin_prefetch(&costs[(from + rows_ahead * block_width) % block_area]);
            __builtin_prefetch(&costs[(from - rows_ahead * block_width) % block_area]);
            if (g > limit) [[unlikely]] {
                errand_->has_hit_limit = true;
                continue;
            }
            for (unsigned exits = table_.exits[ground.sides[from]] & *next >> 16; exits != 0; exits &= exits - 1) {
                const int way = std::countr_zero(exits);
                const BlockSpot to = from + spot_steps[way];
                const Word offered = g + table_.price(ground.grains[from], ground.grains[to], way);
                if (offered >= costs[to]) continue;
                costs[to] = offered;
                if (ground.sides[to] == 0 && is_on_rim(to)) [[unlikely]] {
                    errand_->overflow.push_back({offered, static_cast<std::uint16_t>(to), ways_but_back[way]});
                } else {
                    *end++ = lead_to(to, ways_but_back[way]);
                }
            }
        }
        errand_->expanded += next - leads_.data();
        return std::transform(next, end, leads_.data(), spot_of) - leads_.data();
    }

    void search_rim() {
        const auto search = [&](BlockSpot first, BlockSpot step, int count) {
            for (BlockSpot spot = first; count > 0; --count, spot += step) {
                if (costs_[spot] != unreached<Word>)
                    errand_->overflow.push_back({costs_[spot], static_cast<std::uint16_t>(spot)});
            }
        };
        for (const int edge : {0, block_width - 1}) {
            search(spot_at(edge, 0), 1, block_width);
            search(spot_at(1, edge), block_width, block_side);
        }
    }

    /// Each round expands the open squares that are within a span of the cheapest. With a span of the least step none
    /// of them can lower another; it widens where that would make the rounds too small.
    void run_rounds(std::size_t count) {
        Word base = unreached<Word>;
        for (const BlockSpot spot : std::span(leads_.data(), count)) base = std::min(base, costs_[spot]);
        float span = table_.least_step;
        Ticket least = no_ticket;
        std::size_t open_count = 0;
        for (;;) {
            make_room(open_, open_count + count);
            open_count = issue_tickets({leads_.data(), count}, base, open_.data() + open_count, least) - open_.data();
            if (open_count == 0) return;

            make_room(due_, open_count);
            const Ticket bound =
                std::max(ticket_for(cost_of(least) + span, 0), ticket_for(cost_of(least), 0) + block_area);
            const Sifted sifted = sift_open({open_.data(), open_count}, bound);
            if (sifted.due * 16 < open_count) {
                span = std::max(2 * span, cost_of(sifted.least) - cost_of(least));
            } else if (sifted.due * 4 > open_count) {
                span = std::max(span / 2, table_.least_step);
            }
            open_count -= sifted.due;
            least = sifted.least;

            const std::span<const BlockSpot> spots = redeem({due_.data(), sifted.due});
            errand_->expanded += spots.size();
            make_room(leads_, way_count * spots.size());
            count = relax_due(spots) - leads_.data();
        }
    }

    Ticket* issue_tickets(std::span<const BlockSpot> spots, Word base, Ticket* end, Ticket& least) {
        const Word* const costs = costs_;
        const Directions* const sides = ground_.sides;
        std::uint8_t* const is_pending = is_pending_.data();
        const Word limit = errand_->limit;
        Ticket lowest = least;
        for (const BlockSpot spot : spots) {
            const Word g = costs[spot];
            if (g > limit) [[unlikely]] {
                errand_->has_hit_limit = true;
                continue;
            }
            is_pending[spot] = sides[spot];
            const Ticket ticket = *end++ = ticket_for(roughly(g - base), spot);
            lowest = std::min(lowest, ticket);
        }
        least = lowest;
        return end;
    }

    static float roughly(Word ticks) {
        if constexpr (sizeof(Word) <= sizeof(std::int64_t)) {
            return static_cast<float>(ticks);
        } else {
            // The library's conversion is a slow call.
            constexpr int low_bits = 62;
            return static_cast<float>(static_cast<std::int64_t>(ticks >> low_bits)) * 0x1p62F +
                   static_cast<float>(static_cast<std::int64_t>(ticks) & ((std::int64_t{1} << low_bits) - 1));
        }
    }

    /// Leaves the spots of those that have not been expanded since they were last lowered, and have a way on.
    std::span<const BlockSpot> redeem(std::span<Ticket> tickets) {
        std::uint8_t* const is_pending = is_pending_.data();
        BlockSpot* end = tickets.data();
        for (const Ticket ticket : tickets) {
            const BlockSpot spot = *end = spot_of(ticket);
            end += std::exchange(is_pending[spot], 0) != 0;
        }
        return {tickets.data(), end};
    }

    Sifted sift_open(std::span<Ticket> open, Ticket bound) {
#if defined(__x86_64__)
        if (tuning_.vectors == Vectors::avx2) return sift_with_avx2(open, bound, due_.data());
#endif
        return sift(open, bound, due_.data());
    }

    BlockSpot* relax_due(std::span<const BlockSpot> spots) {
#if defined(__x86_64__)
        if constexpr (sizeof(Word) <= sizeof(std::int64_t)) {
            if (tuning_.vectors == Vectors::avx2) return relax_with_avx2(spots, costs_, ground_, table_, leads_.data());
        }
#endif
        return relax(spots, costs_, ground_, table_, leads_.data());
    }

    const StepTable<Word>& table_;
    const Tuning& tuning_;
    GroundCache<Factor<Word>> grounds_;

    Errand<Word>* errand_ = nullptr;
    Word* costs_ = nullptr;
    Ground<Factor<Word>> ground_;

    /// The lists are kept long, and their true lengths are local. Leads are the squares that have just been lowered.
    std::vector<std::uint32_t> leads_;
    std::vector<Ticket> open_;
    std::vector<Ticket> due_;
    /// By spot. All zero between errands.
    std::vector<std::uint8_t> is_pending_;
};

}  // namespace astar::fast::flood
