#include "astar/codec/decode.hpp"

#include "astar/codec/codecs.hpp"
#include "astar/model/limits.hpp"
#include "astar/text/format.hpp"

namespace astar {
namespace {

using Decoder = Image (*)(std::string_view bytes);

Decoder decoder_for(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) return codec::decode_png;
    if (bytes.starts_with("\xFF\xD8\xFF")) return codec::decode_jpeg;
    if (bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a")) return codec::decode_gif;
    return codec::is_netpbm(bytes) ? codec::decode_netpbm : nullptr;
}

}  // namespace

bool is_image(std::string_view bytes) { return decoder_for(bytes) != nullptr; }

Image decode_image(std::string_view bytes) {
    const Decoder decode = decoder_for(bytes);
    if (!decode) throw Error("this is not a PNG, JPEG, GIF or Netpbm picture", "save it as a PNG");
    return decode(bytes);
}

namespace codec {

void check_size(std::uint64_t width, std::uint64_t height) {
    if (width == 0 || height == 0) throw Error("the picture has no pixels", "save it again from an image editor");
    if (width > limits::pixels / height) {
        throw Error::limit(
            formatted("the picture is {} × {} pixels, and the limit is {} in all", width, height, limits::pixels),
            "scale it down");
    }
}

Image blank_image(std::uint64_t width, std::uint64_t height) {
    check_size(width, height);
    return {static_cast<int>(width), static_cast<int>(height), std::vector(width * height, Colour{0, 0, 0, 0})};
}

Error damaged(std::string_view format, std::string_view reason) {
    return Error(formatted("the {} picture is damaged: {}", format, reason),
                 "fetch it again, or save it again from an image editor");
}

Error not_built(std::string_view format, std::string_view library) {
    return Error(formatted("this astar was built without {} support", format),
                 formatted("install {} and build it again, or use another format", library));
}

}  // namespace codec
}  // namespace astar
