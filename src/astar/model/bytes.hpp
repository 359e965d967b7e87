#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace astar {

/// Immutable bytes that are cheap to copy, so that a maze can be a view of the file it came from.
class Bytes {
public:
    Bytes() = default;
    explicit Bytes(std::string text) {
        auto kept = std::make_shared<const std::string>(std::move(text));
        view_ = *kept;
        owner_ = std::move(kept);
    }
    /// `view` must stay valid for as long as `owner` lives.
    Bytes(std::shared_ptr<const void> owner, std::string_view view) : owner_(std::move(owner)), view_(view) {}

    std::string_view view() const { return view_; }
    Bytes slice(std::size_t offset, std::size_t length = std::string_view::npos) const {
        return {owner_, view_.substr(offset, length)};
    }

private:
    std::shared_ptr<const void> owner_;
    std::string_view view_;
};

}  // namespace astar
