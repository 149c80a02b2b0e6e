#include "core/export/particles/hlsl_player.h"

#include "core/export/floats.h"
#include "core/export/hlsl_package.h"
#include "core/export/templates.h"
#include "core/export/vector_field.h"

#include <fmt/format.h>

namespace seafire {

Result<std::string> particlesInHlsl(const Names& names, const ParticleSet& set, HlslDialect dialect) {
    const bool unreal = dialect == HlslDialect::Unreal;
    return fillExportTemplate(
        "particles/play.hlsl.in",
        {{"NAME", codeName(names)},
         {"UNITS", unreal ? "Unreal's axes and centimetres" : "Unity's axes and metres"},
         {"FROM_WORLD", unreal ? "100.0 * world.xzy" : "float3(world.xy, -world.z)"},
         // Unity counts rows from the bottom.
         {"ROW", unreal ? "row" : fmt::format("{} - row", set.block.y * set.timing.frames - 1)},
         {"RADIUS", floatText(unreal ? centimetresPerMetre * set.radius : set.radius)},
         {"COUNT", fmt::to_string(set.count)},
         {"FRAMES", fmt::to_string(set.timing.frames)},
         {"RATE", floatText(set.timing.rate)},
         {"LOOP", fmt::to_string(set.timing.loop)},
         {"BLOCK", fmt::format("{}, {}", set.block.x, set.block.y)},
         {"LEAST", floatText(set.least)},
         {"GREATEST", floatText(set.greatest)}});
}

} // namespace seafire
