#pragma once

#include "core/inspect/color_map.h"
#include "core/inspect/reading.h"
#include "core/inspect/slice.h"

namespace seafire {

struct ValueRange {
    double low = 0;
    double high = 1;

    /// From 0 at `low` to 1 at `high`.
    [[nodiscard]] double place(double value) const { return (value - low) / (high - low); }

    bool operator==(const ValueRange&) const = default;
};

/// One channel, the length of the first two or three as a vector, or the first three as a colour.
enum class Component { X, Y, Z, W, Length, Color };

/// Whether its first three channels are along x, y and z, and so make no colour.
bool isSpatial(const FieldFacts& facts);
/// Those that a field has, with the one to start on first.
std::vector<Component> componentsOf(const FieldFacts& facts);
/// For a colour, its largest channel.
float valueOf(const Image& cells, glm::ivec2 cell, Component component);

/// What is left empty is chosen to suit the values.
struct Shading {
    std::optional<Component> component;
    std::optional<ColorMap> map;
    std::optional<ValueRange> range; ///< `low` must be below `high`.
    bool markFaults = true;
    VolumeSlice slice; ///< Only a volume heeds it.
};

/// Of the finite values. A colour counts as its three channels.
struct Statistics {
    double min = 0;
    double max = 0;
    double mean = 0;
    double rms = 0;
};

/// Even bins over a range, of which the last includes its upper end.
struct Histogram {
    std::array<int, 64> bins{};
    int below = 0;
    int above = 0;
};

/// Cells with a NaN or an infinity in any channel, shown or not.
struct Faults {
    int count = 0;
    std::vector<glm::ivec2> landmarks; ///< One cell of each region that has some, to point them out by.
};

/// All that an inspector draws. Of a volume it shows a slice, while the figures count every cell.
struct Analysis {
    std::shared_ptr<const Reading> reading;
    Image cells;
    Component component = Component::X;
    ColorMap map = ColorMap::Sea;
    ValueRange range;
    Statistics statistics;
    Histogram histogram;
    Faults faults;
    float topSpeed = 0; ///< For a velocity.
    Picture picture;
    std::optional<VolumeSlice> slice;
    Image flow; ///< For a velocity: its two components in the plane of the picture.
};

/// No colour map comes near either.
inline constexpr Srgb nanColor = {255, 0, 255};
inline constexpr Srgb infinityColor = {0, 255, 0};

/// Its time grows with the field, so keep it off the UI thread.
Analysis analyse(std::shared_ptr<const Reading> reading, const Shading& shading);

/// Round values within a range, at most `most` of them.
std::vector<double> ticksWithin(const ValueRange& range, int most);

} // namespace seafire
