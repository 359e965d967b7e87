#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "astar/model/vertex.hpp"

namespace astar::graph {

/// Numbers names in the order in which they are met. It keeps views of them, not copies.
class NameTable {
public:
    /// Names that are whole numbers below `direct_numbers` are looked up in an array, and need no sorting.
    explicit NameTable(std::size_t direct_numbers) : direct_numbers_(direct_numbers) {}

    Vertex size() const { return static_cast<Vertex>(names_.size()); }
    /// `no_vertex` if it is not there.
    Vertex find(std::string_view name) const;
    /// `name` must not be there yet.
    Vertex add(std::string_view name);

    struct SortedNames {
        /// By `name_sorts_before`.
        std::vector<std::string> names;
        /// Where each name went.
        std::vector<Vertex> places;
    };
    SortedNames sorted() const;

private:
    /// A short name itself, so that finding it fetches nothing else; or the hash of a long one. Then its length.
    using NameKey = std::array<char, 12>;
    struct NameSlot {
        NameKey key{};
        Vertex vertex = no_vertex;
    };

    static NameKey key_of(std::string_view name);
    /// `direct_numbers_` for any other name.
    std::size_t direct_index(std::string_view name) const;
    void insert(NameSlot slot);

    std::size_t direct_numbers_;
    std::vector<std::string_view> names_;
    std::vector<Vertex> by_number_;
    std::vector<NameSlot> slots_ = std::vector<NameSlot>(64);
    std::size_t hashed_ = 0;
};

}  // namespace astar::graph
