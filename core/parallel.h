#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace seafire {

/// Calls `work` with each number below `count`, in no set order, on as many threads as there are cores.
template <typename Work>
void inParallel(int count, const Work& work) {
    std::atomic<int> next = 0;
    const auto drain = [&] {
        for (int index = next++; index < count; index = next++) {
            work(index);
        }
    };
    std::vector<std::future<void>> helpers;
    for (int helper = 1; helper < std::min<int>(count, std::thread::hardware_concurrency()); ++helper) {
        helpers.push_back(std::async(std::launch::async, drain));
    }
    drain();
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
}

} // namespace seafire
