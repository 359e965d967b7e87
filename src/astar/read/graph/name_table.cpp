#include "astar/read/graph/name_table.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <span>
#include <utility>

#include "astar/model/graph.hpp"
#include "astar/model/pages.hpp"
#include "astar/read/graph/fields.hpp"

namespace astar::graph {
namespace {

std::size_t hash_of(std::span<const char> bytes) { return std::hash<std::string_view>{}({bytes.data(), bytes.size()}); }

/// The beginning of a name as two numbers that sort as `name_sorts_before` does, so that sorting seldom fetches a name.
std::array<std::uint64_t, 2> sort_key(std::string_view name) {
    std::array<std::uint64_t, 2> key{};
    std::size_t size = 0;
    const auto put = [&](std::size_t byte) {
        if (size < 16) key[size / 8] |= (byte & 0xFFU) << (56 - 8 * (size % 8));
        ++size;
    };
    for (const char* at = name.begin(); at != name.end() && size < 16;) {
        if (!is_digit(*at)) {
            put(static_cast<unsigned char>(*at++));
            continue;
        }
        const char* const end = std::find_if_not(at, name.end(), is_digit);
        at = std::find_if(at, end, [](char digit) { return digit != '0'; });
        put('0');
        put(std::min<std::size_t>(end - at, 255));
        if (end - at >= 255) break;
        while (at != end) put(*at++);
    }
    return key;
}

}  // namespace

std::size_t NameTable::direct_index(std::string_view name) const {
    if (name.empty() || name.size() > 9 || (name.size() > 1 && name.front() == '0')) return direct_numbers_;
    std::size_t number = 0;
    for (const char digit : name) {
        if (!is_digit(digit)) return direct_numbers_;
        number = 10 * number + (digit - '0');
    }
    return std::min(number, direct_numbers_);
}

NameTable::NameKey NameTable::key_of(std::string_view name) {
    NameKey key{};
    if (name.size() < key.size()) {
        name.copy(key.data(), name.size());
    } else {
        const std::size_t hash = hash_of(name);
        std::memcpy(key.data(), &hash, sizeof hash);
    }
    key.back() = static_cast<char>(std::min(name.size(), key.size()));
    return key;
}

Vertex NameTable::find(std::string_view name) const {
    if (const std::size_t number = direct_index(name); number < direct_numbers_) {
        return number < by_number_.size() ? by_number_[number] : no_vertex;
    }
    const NameKey key = key_of(name);
    for (std::size_t at = hash_of(key);; ++at) {
        const NameSlot& slot = slots_[at & (slots_.size() - 1)];
        if (slot.vertex == no_vertex || (slot.key == key && (name.size() < key.size() || names_[slot.vertex] == name)))
            return slot.vertex;
    }
}

void NameTable::insert(NameSlot slot) {
    std::size_t at = hash_of(slot.key);
    while (slots_[at & (slots_.size() - 1)].vertex != no_vertex) ++at;
    slots_[at & (slots_.size() - 1)] = slot;
}

Vertex NameTable::add(std::string_view name) {
    const Vertex vertex = size();
    names_.push_back(name);
    if (const std::size_t number = direct_index(name); number < direct_numbers_) {
        if (number >= by_number_.capacity()) reserve_huge(by_number_, 2 * number + 1);
        if (number >= by_number_.size()) by_number_.resize(number + 1, no_vertex);
        return by_number_[number] = vertex;
    }
    if (2 * ++hashed_ > slots_.size()) {
        for (const NameSlot slot : std::exchange(slots_, std::vector<NameSlot>(2 * slots_.size()))) {
            if (slot.vertex != no_vertex) insert(slot);
        }
    }
    insert({key_of(name), vertex});
    return vertex;
}

NameTable::SortedNames NameTable::sorted() const {
    const auto is_before = [&](Vertex left, Vertex right) { return name_sorts_before(names_[left], names_[right]); };
    std::vector<std::pair<std::array<std::uint64_t, 2>, Vertex>> keyed;
    keyed.reserve(hashed_);
    for (Vertex vertex = 0; vertex < size(); ++vertex) {
        if (direct_index(names_[vertex]) == direct_numbers_) keyed.emplace_back(sort_key(names_[vertex]), vertex);
    }
    std::ranges::sort(keyed, [&](const auto& left, const auto& right) {
        return left.first != right.first ? left.first < right.first : is_before(left.second, right.second);
    });
    std::vector<Vertex> order;
    order.reserve(size());
    for (const auto& entry : keyed) order.push_back(entry.second);
    std::remove_copy(by_number_.begin(), by_number_.end(), std::back_inserter(order), no_vertex);
    std::inplace_merge(order.begin(), order.begin() + hashed_, order.end(), is_before);

    SortedNames sorted{{}, std::vector<Vertex>(size())};
    reserve_huge(sorted.names, size());
    for (const Vertex vertex : order) {
        sorted.places[vertex] = sorted.names.size();
        sorted.names.emplace_back(names_[vertex]);
    }
    return sorted;
}

}  // namespace astar::graph
