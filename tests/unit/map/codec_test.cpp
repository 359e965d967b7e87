#include <gtest/gtest.h>

#include <random>

#include "astar/codec/codecs.hpp"
#include "astar/codec/decode.hpp"
#include "astar/codec/encode.hpp"
#include "astar/codec/indexed.hpp"
#include "astar/model/error.hpp"

namespace astar {
namespace {

using namespace std::string_view_literals;

constexpr Colour black_pixel{0, 0, 0};
constexpr Colour white_pixel{255, 255, 255};

Image speckled(int width, int height, int colours) {
    std::mt19937_64 random(colours);
    Image image{width, height};
    for (int pixel = 0; pixel < width * height; ++pixel) {
        const auto pick = random() % colours;
        image.pixels.push_back({static_cast<std::uint8_t>(pick), static_cast<std::uint8_t>(pick >> 8), 7});
    }
    return image;
}

std::string decoding_error(std::string_view bytes) {
    try {
        decode_image(bytes);
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

TEST(Netpbm, EveryKindGivesTheSamePixels) {
    const std::vector expected{black_pixel, white_pixel, white_pixel, white_pixel, black_pixel, black_pixel};
    for (const std::string_view file : {
             "P1\n3 2\n1 0 0\n0 1 1\n"sv,
             "P1 3 2 100011"sv,
             "P2\r\n# by an editor\r\n3 2\r\n15\r\n0 15 15\r\n15 0 0\r\n"sv,
             "P3 3 2 1  0 0 0  1 1 1  1 1 1  1 1 1  0 0 0  0 0 0"sv,
             "P4\n3 2\n\x80\x60"sv,
             "P5\n3 # wide\n2\n255\n\0\xff\xff\xff\0\0"sv,
             "P5\r\n3 2\r\n255\r\n\0\xff\xff\xff\0\0"sv,
             "P5 3 2 256\n\0\0\1\0\1\0\1\0\0\0\0\0"sv,
             "P6 3 2 255\n\0\0\0\xff\xff\xff\xff\xff\xff\xff\xff\xff\0\0\0\0\0\0"sv,
         }) {
        const Image image = decode_image(file);
        EXPECT_EQ(image.width, 3) << file;
        EXPECT_EQ(image.pixels, expected) << file;
    }
}

TEST(Netpbm, AFirstPixelThatLooksLikeABlankIsAPixel) {
    EXPECT_EQ(decode_image("P5 2 1 255\n\n ").pixels, (std::vector<Colour>{{10, 10, 10}, {32, 32, 32}}));
}

TEST(Netpbm, AHeaderOfLoneCarriageReturnsEndsInOne) {
    EXPECT_EQ(decode_image("P5\r2 1\r255\r\n \n").pixels, (std::vector<Colour>{{10, 10, 10}, {32, 32, 32}}));
}

#if ASTAR_WITH_EXIF
TEST(Exif, EveryOrientationIsTurnedUpright) {
    const std::array<std::string_view, 8> shown{"abcdef", "cbafed", "fedcba", "defabc",
                                                "adbecf", "daebfc", "fcebda", "cfbead"};
    for (char orientation = 1; orientation <= 8; ++orientation) {
        Image image = decode_image("P5 3 2 255 abcdef");
        std::string exif("MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0?\0\0\0\0\0\0"sv);
        exif[exif.find('?')] = orientation;
        codec::turn_upright(image, exif);
        std::string greys;
        for (const Colour pixel : image.pixels) greys += static_cast<char>(pixel.red);
        EXPECT_EQ(greys, shown[orientation - 1]);
        EXPECT_EQ(image.width, orientation < 5 ? 3 : 2);
    }
}
#endif

TEST(Codec, TextIsNotTakenForAPicture) {
    for (const char* text : {"", "P", "P1", "P1 P2 4\n", "P2 5\nP3 4\n", "P1,2,3", "P7 1 1", "GIF -- JPEG"}) {
        EXPECT_FALSE(is_image(text)) << text;
    }
}

TEST(Codec, FaultsAreNamed) {
    const std::pair<std::string_view, const char*> cases[] = {
        {"P5 2 2 255\nabc", "ends too soon"},
        {"P5 16000 16000 255\n", "ends too soon"},
        {"P5 99999999999 99999999999 255\n", "limit"},
        {"P2 0 4 255\n", "no pixels"},
        {"P2 1 1 0\n0", "greatest value"},
        {"P2 1 1 9\n10", "above the greatest"},
        {"P2 2 1 9\n1 x", "where a number belongs"},
        {"\x89PNG\r\n\x1a\n", ASTAR_WITH_PNG ? "damaged" : "without PNG"},
        {"\xFF\xD8\xFF\xE0", ASTAR_WITH_JPEG ? "damaged" : "without JPEG"},
        {"GIF89a\xff\xff\xff\xff\x80\0\0\0\0\0\1\1\1,\0\0\0\0\1\0\1\0\0\2"sv, ASTAR_WITH_GIF ? "limit" : "without GIF"},
    };
    for (const auto& [file, cause] : cases) {
        EXPECT_NE(decoding_error(file).find(cause), std::string::npos) << decoding_error(file);
    }
}

#if ASTAR_WITH_PNG && ASTAR_WITH_GIF
TEST(Codec, WhatIsEncodedDecodesAgainUnlessItIsCutShort) {
    for (const int colours : {1, 2, 3, 255}) {
        const Image image = speckled(37, 41, colours);
        std::string png;
        std::string gif;
        encode_png(image, [&](std::string_view bytes) { png += bytes; });
        const auto frame = [&](std::size_t) { return GifFrame{image, 5}; };
        encode_gif(1, frame, [&](std::string_view bytes) { gif += bytes; });
        for (const std::string& file : {png, gif}) {
            EXPECT_EQ(decode_image(file).pixels, image.pixels);
            EXPECT_NE(decoding_error(file.substr(0, file.size() - 30)).find("damaged"), std::string::npos);
        }
    }
}
#endif

TEST(GifPatch, HoldsOnlyWhatChanged) {
    const Image before = speckled(9, 7, 4);
    Image after = before;
    after.at(2, 5) = after.at(3, 3) = white_pixel;
    const codec::IndexedPatch patch = codec::patch_between(before, after);
    EXPECT_EQ(std::tie(patch.top, patch.left, patch.width, patch.height), std::tuple(2, 3, 3, 2));
    EXPECT_EQ(patch.indices, (std::vector<std::uint8_t>{0, 0, 1, 1, 0, 0}));
    EXPECT_EQ(patch.colours.at(1), white_pixel);
    EXPECT_EQ(codec::patch_between(after, after).indices, std::vector<std::uint8_t>{0});
}

TEST(GifPatch, RareColoursBecomeNearOnes) {
    const Image image = speckled(60, 60, 512);
    const codec::IndexedPatch patch = codec::patch_between({}, image);
    ASSERT_EQ(patch.colours.size(), 256U);
    for (std::size_t pixel = 0; pixel < image.pixels.size(); ++pixel) {
        EXPECT_NEAR(patch.colours[patch.indices[pixel]].red, image.pixels[pixel].red, 8);
    }
}

}  // namespace
}  // namespace astar
