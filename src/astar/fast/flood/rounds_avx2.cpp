#include "astar/fast/flood/rounds.hpp"

#if defined(__x86_64__)

#include <immintrin.h>

#define ASTAR_AVX2 gnu::target("avx2,bmi,bmi2,popcnt")

namespace astar::fast::flood {
namespace {

using LaneBytes = std::array<std::int8_t, way_count>;

/// For each set of lanes, `value_of` those lanes, packed to the front.
constexpr std::array<LaneBytes, 256> packed(auto value_of) {
    std::array<LaneBytes, 256> table{};
    for (unsigned lanes = 0; lanes < table.size(); ++lanes) {
        std::size_t count = 0;
        for (int lane = 0; lane < way_count; ++lane) {
            if ((lanes >> lane & 1) != 0) table[lanes][count++] = static_cast<std::int8_t>(value_of(lane));
        }
    }
    return table;
}

constexpr auto packed_lanes = packed([](int lane) { return lane; });
constexpr auto packed_steps = packed([](int lane) { return spot_steps[static_cast<std::size_t>(lane_ways[lane])]; });

constexpr int above = -block_width - 1;
constexpr int below = block_width - 1;

[[ASTAR_AVX2]] inline __m256i widen(const LaneBytes& bytes) { return _mm256_cvtepi8_epi32(_mm_loadu_si64(&bytes)); }
[[ASTAR_AVX2]] inline __m256i load(const void* first) { return _mm256_loadu_si256(static_cast<const __m256i*>(first)); }
[[ASTAR_AVX2]] inline void store(void* first, __m256i lanes) {
    _mm256_storeu_si256(static_cast<__m256i*>(first), lanes);
}
[[ASTAR_AVX2]] inline unsigned lanes_of(__m256i mask) { return _mm256_movemask_ps(_mm256_castsi256_ps(mask)); }

/// The rows above and below, each with a fourth square that is no neighbour.
[[ASTAR_AVX2]] inline __m256i load_rows(const std::int32_t* centre) {
    return _mm256_loadu2_m128i(reinterpret_cast<const __m128i*>(centre + below),
                               reinterpret_cast<const __m128i*>(centre + above));
}

[[ASTAR_AVX2]] inline __m256i with_left_and_right(__m256i rows, const std::int32_t* centre) {
    return _mm256_blend_epi32(_mm256_blend_epi32(rows, _mm256_set1_epi32(centre[-1]), 0x08),
                              _mm256_set1_epi32(centre[1]), 0x80);
}

[[ASTAR_AVX2]] inline BlockSpot* list_lanes(BlockSpot from, unsigned lanes, BlockSpot* list) {
    store(list, _mm256_add_epi32(_mm256_set1_epi32(static_cast<int>(from)), widen(packed_steps[lanes])));
    return list + std::popcount(lanes);
}

/// A `StepTable`'s numbers, lane by lane.
struct LanePrices {
    template <typename Word>
    [[ASTAR_AVX2]] explicit LanePrices(const StepTable<Word>& table)
        : own_part(_mm256_set1_epi32(table.own_part)), next_part(_mm256_set1_epi32(table.next_part)) {
        std::array<std::int32_t, way_count> ticks{};
        for (int lane = 0; lane < way_count; ++lane) ticks[lane] = table.per_grain[static_cast<int>(lane_ways[lane])];
        per_grain = load(ticks.data());
    }

    [[ASTAR_AVX2]] __m256i grains_from(const std::int32_t* centre) const {
        const __m256i next = with_left_and_right(load_rows(centre), centre);
        return _mm256_add_epi32(_mm256_and_si256(next, next_part),
                                _mm256_and_si256(_mm256_set1_epi32(*centre), own_part));
    }

    __m256i own_part;
    __m256i next_part;
    __m256i per_grain;
};

/// Three squares of a row and the one beside the centre, in 64 bits. Returns the lanes that gain.
[[ASTAR_AVX2]] inline unsigned relax_half(std::int64_t* row, std::int64_t* beside, __m256i offered, __m128i shut) {
    const __m256i whole_row = load(row);
    const __m256i known = _mm256_blend_epi32(whole_row, _mm256_set1_epi64x(*beside), 0xc0);
    const __m256i gains = _mm256_andnot_si256(_mm256_cvtepi8_epi64(shut), _mm256_cmpgt_epi64(known, offered));
    const __m256i least = _mm256_blendv_epi8(known, offered, gains);
    store(row, _mm256_blend_epi32(least, whole_row, 0xc0));
    *beside = _mm256_extract_epi64(least, 3);
    return _mm256_movemask_pd(_mm256_castsi256_pd(gains));
}

/// Returns the lanes that gain.
[[ASTAR_AVX2]] inline unsigned relax_around(std::int32_t* centre, __m256i grains, __m256i per_grain,
                                            const LaneBytes& shut) {
    const __m256i price = _mm256_mullo_epi32(grains, per_grain);
    const __m256i offered = _mm256_or_si256(_mm256_add_epi32(_mm256_set1_epi32(*centre), price), widen(shut));
    const __m256i rows = load_rows(centre);
    const __m256i known = with_left_and_right(rows, centre);
    const __m256i least = _mm256_min_epu32(known, offered);
    _mm256_storeu2_m128i(reinterpret_cast<__m128i*>(centre + below), reinterpret_cast<__m128i*>(centre + above),
                         _mm256_blend_epi32(least, rows, 0x88));
    centre[-1] = _mm256_extract_epi32(least, 3);
    centre[1] = _mm256_extract_epi32(least, 7);
    return lanes_of(_mm256_cmpgt_epi32(known, least));
}

[[ASTAR_AVX2]] inline unsigned relax_around(std::int64_t* centre, __m256i grains, __m256i per_grain,
                                            const LaneBytes& shut) {
    // Both halves have their diagonals in the same lanes.
    const __m256i factors = _mm256_cvtepu32_epi64(_mm256_castsi256_si128(per_grain));
    const __m256i upper = _mm256_mul_epu32(_mm256_cvtepu32_epi64(_mm256_castsi256_si128(grains)), factors);
    const __m256i lower = _mm256_mul_epu32(_mm256_cvtepu32_epi64(_mm256_extracti128_si256(grains, 1)), factors);
    const __m256i g = _mm256_set1_epi64x(*centre);
    return relax_half(centre + above, centre - 1, _mm256_add_epi64(g, upper), _mm_loadu_si32(&shut[0])) |
           relax_half(centre + below, centre + 1, _mm256_add_epi64(g, lower), _mm_loadu_si32(&shut[4])) << 4;
}

template <typename Word>
[[ASTAR_AVX2]] inline BlockSpot* relax_all(std::span<const BlockSpot> spots, Word* costs, Ground<std::int32_t> ground,
                                           const StepTable<Word>& table, BlockSpot* lowered) {
    if (spots.empty()) return lowered;
    const LanePrices prices(table);
    // Squares that follow each other in the list are often neighbours, and a load that overlaps a recent store must
    // wait for it. So they are taken in strides, which visit all of an odd number; one that is left over goes last.
    constexpr std::size_t stride = 4;
    const std::size_t odd = spots.size() - 1 + spots.size() % 2;
    const std::size_t hop = odd > stride ? stride : 1;
    std::array<std::uint8_t, block_area> gains;
    std::size_t index = 0;
    for (std::size_t taken = 1; taken <= spots.size(); ++taken) {
        const BlockSpot from = spots[index];
        gains[index] = relax_around(costs + from, prices.grains_from(ground.grains + from), prices.per_grain,
                                    table.shut_lanes[ground.sides[from]]);
        index = taken == odd ? odd : std::min(index + hop, index + hop - odd);
    }
    for (index = 0; index < spots.size(); ++index) lowered = list_lanes(spots[index], gains[index], lowered);
    return lowered;
}

}  // namespace

[[ASTAR_AVX2]] Sifted sift_with_avx2(std::span<Ticket> open, Ticket bound, Ticket* due) {
    const __m256i none = _mm256_set1_epi32(no_ticket);
    const __m256i bounds = _mm256_set1_epi32(static_cast<int>(bound));
    __m256i least = none;
    Ticket* const end = open.data() + open.size();
    Ticket* kept = open.data();
    Ticket* next_due = due;
    store(end, none);
    for (const Ticket* next = open.data(); next < end; next += way_count) {
        const __m256i tickets = load(next);
        const __m256i is_due = _mm256_cmpgt_epi32(bounds, tickets);
        const unsigned lanes = lanes_of(is_due);
        const int count = std::popcount(lanes);
        least = _mm256_min_epu32(least, _mm256_or_si256(tickets, is_due));
        store(next_due, _mm256_permutevar8x32_epi32(tickets, widen(packed_lanes[lanes])));
        store(kept, _mm256_permutevar8x32_epi32(tickets, widen(packed_lanes[lanes ^ 0xff])));
        next_due += count;
        kept += way_count - count;
    }
    least = _mm256_min_epu32(least, _mm256_permute2x128_si256(least, least, 1));
    least = _mm256_min_epu32(least, _mm256_shuffle_epi32(least, 0x4e));
    least = _mm256_min_epu32(least, _mm256_shuffle_epi32(least, 0xb1));
    return {static_cast<std::size_t>(next_due - due), static_cast<Ticket>(_mm256_cvtsi256_si32(least))};
}

[[ASTAR_AVX2]] BlockSpot* relax_with_avx2(std::span<const BlockSpot> spots, std::int32_t* costs,
                                          Ground<std::int32_t> ground, const StepTable<std::int32_t>& table,
                                          BlockSpot* lowered) {
    return relax_all(spots, costs, ground, table, lowered);
}

[[ASTAR_AVX2]] BlockSpot* relax_with_avx2(std::span<const BlockSpot> spots, std::int64_t* costs,
                                          Ground<std::int32_t> ground, const StepTable<std::int64_t>& table,
                                          BlockSpot* lowered) {
    return relax_all(spots, costs, ground, table, lowered);
}

}  // namespace astar::fast::flood

#undef ASTAR_AVX2

#endif
