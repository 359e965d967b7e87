#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "astar/write/page/replayed.hpp"
#include "astar/write/sink.hpp"

/// The JSON that the page's script reads. script/types.d.ts describes it.
namespace astar {

void write_page_data(Sink& out, const Replayed& replayed);
/// The members `grid`, `graph` and `keys`.
void write_page_map(Sink& out, const Replayed& replayed);
void write_page_search(Sink& out, const Replayed& replayed, const ReplayedSearch& search);

/// `"name":[…],` with `spell(index)` for each item.
void write_page_list(Sink& out, std::string_view name, std::size_t count,
                     const std::function<std::string(std::size_t)>& spell);

/// Numbers the values that it is given, so that each is written once.
template <typename Value>
class Numbering {
public:
    std::size_t number_of(const Value& value) {
        const auto [entry, is_new] = numbers_.try_emplace(value, values_.size());
        if (is_new) values_.push_back(value);
        return entry->second;
    }
    const std::vector<Value>& values() const { return values_; }

private:
    std::map<Value, std::size_t> numbers_;
    std::vector<Value> values_;
};

}  // namespace astar
