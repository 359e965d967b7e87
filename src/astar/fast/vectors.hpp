#pragma once

namespace astar::fast {

/// Vector code is written once, with the compiler's vector types, and compiled for each of these.
enum class Vectors { portable, avx2 };

#if defined(__x86_64__)

inline Vectors best_vectors() {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? Vectors::avx2 : Vectors::portable;
}

template <typename Job>
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] void run_with_avx2(const Job& job) {
    job();
}

/// Only what is inlined into `job` is compiled for `vectors`, so its helpers are marked `always_inline`.
template <typename Job>
void run_with(Vectors vectors, const Job& job) {
    vectors == Vectors::avx2 ? run_with_avx2(job) : job();
}

#else

inline Vectors best_vectors() { return Vectors::portable; }

template <typename Job>
void run_with(Vectors /*vectors*/, const Job& job) {
    job();
}

#endif

}  // namespace astar::fast
