#include "gpu/checks/waves_rig.h"

namespace seafire {

Effect stillPool(const Bench& bench, const Values& values) {
    Effect effect =
        bench.open("validation/standing-wave", {{"amplitude", 0.0}, {"domain.size", Numbers{4, 1}}});
    set(effect, values);
    return effect;
}

Image heightOf(Simulation& simulation) {
    return must(simulation.read("height"));
}

Image heightAt(Simulation& simulation, double seconds) {
    advanceTo(simulation, seconds);
    return heightOf(simulation);
}

Image columnsOf(const Image& image, int first, int last) {
    Image part({last - first, image.size.y}, 1);
    for (int y = 0; y < part.size.y; ++y) {
        for (int x = 0; x < part.size.x; ++x) {
            part.at(x, y) = image.at(first + x, y);
        }
    }
    return part;
}

std::vector<double> rowOf(const Image& image, int y) {
    std::vector<double> row(image.size.x);
    for (int x = 0; x < image.size.x; ++x) {
        row[x] = image.at(x, y);
    }
    return row;
}

std::vector<double> crossingsOf(const std::vector<double>& series, double level) {
    std::vector<double> crossings;
    for (size_t i = 0; i + 1 < series.size(); ++i) {
        if ((series[i] < level) != (series[i + 1] < level)) {
            crossings.push_back(static_cast<double>(i) + (level - series[i]) / (series[i + 1] - series[i]));
        }
    }
    return crossings;
}

} // namespace seafire
