#pragma once

#include <unistd.h>

#include <string_view>

#include "astar/model/error.hpp"

namespace astar::cli {

/// Owns a file descriptor, which is negative if opening failed.
class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (number_ >= 0) close(number_);
    }

    int number() const { return number_; }

private:
    int number_;
};

/// False, with `errno` set, if not all of the bytes could be written.
bool write_all(int descriptor, std::string_view bytes);

/// `what`, followed by the system's reason for the latest failure.
Error system_fault(std::string_view what);

}  // namespace astar::cli
