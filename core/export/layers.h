#pragma once

#include "core/preset/effect.h"

#include <functional>

namespace seafire {

struct Target;

/// What an export holds.
struct Layers {
    bool live = false;
    bool flipbook = false;
    bool moment = false; ///< Of a free surface.
    /// The rest are of particles. A flat flow's fields go with its flipbook.
    bool ply = false;
    bool particleTextures = false;
    bool fga = false;
    bool vf = false;

    [[nodiscard]] bool field() const { return fga || vf; }
    [[nodiscard]] bool ofParticles() const { return ply || particleTextures || field(); }
    /// Whether the effect has to run for any of them.
    [[nodiscard]] bool needDevice() const { return flipbook || moment || ofParticles(); }
};

/// Whether its Plan would have particles. It compiles nothing.
bool showsParticles(const Preset& preset, const Library& library);

/// `isOn` gives the export setting of a name.
Layers layersFor(const Target& target, bool particles, const std::function<bool(const std::string&)>& isOn);
/// Under the preset's own export settings.
Layers layersOf(const Effect& effect, const Target& target);

} // namespace seafire
