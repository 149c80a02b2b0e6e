#include <seafire/seafire.h>

#include <iostream>
#include <numeric>

namespace {

float lightIn(seafire::Runtime& wake) {
    const std::vector<float> dye = wake.read("density").samples;
    return std::accumulate(dye.begin(), dye.end(), 0.0F);
}

void run() {
    seafire::Runtime wake("bioluminescent-wake", {"flow_cells=32", "dye_cells=64"});
    wake.step(30);
    std::cout << "seconds " << wake.seconds() << "\nlit " << (lightIn(wake) > 0) << '\n';
    const seafire::Pixels<uint8_t> picture = wake.draw("composite", 20, 10);
    std::cout << "bytes " << picture.samples.size() << '\n';

    try {
        wake.set("viscosity", "-1");
    } catch (const seafire::Error& error) {
        std::cout << "refused " << error.id() << '\n';
    }
    wake.set("walker.depth", "0");
    wake.reset();
    wake.step(10);
    std::cout << "lit without the walker " << (lightIn(wake) > 0) << '\n';
    for (int step = 0; step < 10; ++step) {
        wake.setPointer(1 + 0.05F * static_cast<float>(step), 2, true);
        wake.step();
    }
    std::cout << "lit by the pointer " << (lightIn(wake) > 0) << "\nsteps " << wake.stepCount() << '\n';
}

} // namespace

int main() {
    try {
        run();
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
