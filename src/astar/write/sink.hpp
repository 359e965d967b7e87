#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "astar/text/format.hpp"

namespace astar {

/// Where writers put their bytes. Small pieces are gathered, and large ones go straight through.
class Sink {
public:
    using Drain = std::function<void(std::string_view bytes)>;

    /// `drain` throws if it can't take the bytes. Nothing is flushed on destruction.
    explicit Sink(Drain drain) : drain_(std::move(drain)) {}

    void write(std::string_view bytes) {
        if (pending_.size() + bytes.size() < batch_bytes) {
            pending_.append(bytes);
        } else {
            flush();
            bytes.size() < batch_bytes ? void(pending_.append(bytes)) : drain_(bytes);
        }
    }

    template <typename... Arguments>
    void print(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) {
        write(format_packed(pattern, fmt::make_format_args(arguments...)));
    }

    void flush();

private:
    static constexpr std::size_t batch_bytes = 1 << 16;

    Drain drain_;
    std::string pending_;
};

/// All that `writer` writes.
std::string written_by(const std::function<void(Sink&)>& writer);

}  // namespace astar
