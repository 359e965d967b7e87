#include "astar/codec/indexed.hpp"

#include <algorithm>
#include <bit>
#include <unordered_map>

namespace astar::codec {
namespace {

using Packed = std::uint32_t;

int squared_difference(Colour one, Colour other) {
    const int red = one.red - other.red;
    const int green = one.green - other.green;
    const int blue = one.blue - other.blue;
    return red * red + green * green + blue * blue;
}

/// Fills `colours` with the commonest, and turns each count into the index of the nearest of them.
void choose_colours(std::unordered_map<Packed, std::size_t>& counts, std::vector<Colour>& colours) {
    std::vector<std::pair<std::size_t, Packed>> by_count;
    by_count.reserve(counts.size());
    for (const auto& [colour, count] : counts) by_count.emplace_back(count, colour);
    std::sort(by_count.rbegin(), by_count.rend());

    colours.resize(IndexedPatch::unchanged + 1);
    for (const auto& [count, packed] : by_count) {
        const auto colour = std::bit_cast<Colour>(packed);
        if (colours.size() <= UINT8_MAX) colours.push_back(colour);
        const auto nearest = std::min_element(colours.begin() + 1, colours.end(), [&](Colour one, Colour other) {
            return squared_difference(one, colour) < squared_difference(other, colour);
        });
        counts[packed] = static_cast<std::size_t>(nearest - colours.begin());
    }
}

}  // namespace

IndexedPatch patch_between(const Image& before, const Image& after) {
    const auto packed = [&](int row, int col) { return std::bit_cast<Packed>(after.at(row, col)); };
    const auto has_changed = [&](int row, int col) {
        return before.pixels.empty() || std::bit_cast<Packed>(before.at(row, col)) != packed(row, col);
    };

    IndexedPatch patch{after.height - 1, after.width - 1};
    int bottom = 0;
    int right = 0;
    std::unordered_map<Packed, std::size_t> table;
    for (int row = 0; row < after.height; ++row) {
        for (int col = 0; col < after.width; ++col) {
            if (!has_changed(row, col)) continue;
            ++table[packed(row, col)];
            patch.top = std::min(patch.top, row);
            patch.left = std::min(patch.left, col);
            bottom = row;
            right = std::max(right, col);
        }
    }
    patch.height = std::max(1, bottom - patch.top + 1);
    patch.width = std::max(1, right - patch.left + 1);

    choose_colours(table, patch.colours);
    for (int row = patch.top; row < patch.top + patch.height; ++row) {
        for (int col = patch.left; col < patch.left + patch.width; ++col) {
            patch.indices.push_back(has_changed(row, col) ? table[packed(row, col)] : IndexedPatch::unchanged);
        }
    }
    return patch;
}

}  // namespace astar::codec
