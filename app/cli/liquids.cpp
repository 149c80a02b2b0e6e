#include "app/cli/command.h"
#include "core/liquids/custom.h"
#include "core/liquids/sheet.h"
#include "core/liquids/table.h"

#include <fmt/core.h>

namespace seafire::cli {
namespace {

Json jsonOf(glm::dvec3 channels) {
    return {channels.r, channels.g, channels.b};
}

Json jsonOf(const Sheet& sheet) {
    Json colors = Json::array();
    for (const auto& [depth, color] : sheet.colors) {
        colors.push_back({{"depth_m", depth}, {"linear", jsonOf(color)}, {"srgb", hexColor(color)}});
    }
    return {{"colors", colors},
            {"f0", jsonOf(sheet.f0)},
            {"attenuation_color", jsonOf(sheet.attenuationColor)},
            {"attenuation_distance_m", sheet.attenuationDistance},
            {"ripple_speed_m_s", sheet.rippleSpeed},
            {"ripple_wavelength_m", sheet.rippleWavelength},
            {"capillary_length_m", sheet.capillaryLength},
            {"critical_angle_deg", sheet.criticalDegrees}};
}

Json jsonOf(const Liquid& liquid) {
    Json absorption = Json::array();
    for (const std::optional<double>& channel : liquid.measuredAbsorption) {
        absorption.push_back(channel ? Json(*channel) : Json());
    }
    return {{"id", liquid.id},
            {"label", liquid.label},
            {"typical", liquid.typical},
            {"density_kg_m3", liquid.density},
            {"viscosity_pa_s", liquid.viscosity},
            {"tension_n_m", liquid.tension},
            {"elasticity_pa", liquid.elasticity},
            {"relaxation_s", liquid.elasticity > 0 ? Json(liquid.relaxation) : Json()},
            {"n", jsonOf(liquid.index)},
            {"abbe", liquid.abbe},
            {"absorption_per_m", absorption},
            {"scattering_per_m", jsonOf(liquid.scattering)},
            {"source", liquid.source},
            {"sheet", jsonOf(sheetOf(liquid))}};
}

Reply listOf(const std::vector<Liquid>& liquids) {
    Reply reply{fmt::format("{:<18}{:>7}{:>10}{:>8}{:>8}{:>6}  {}\n", "", "kg/m³", "Pa·s", "N/m", "index",
                            "Abbe", "colour")};
    for (const Liquid& liquid : liquids) {
        const double depth = tellingDepth(liquid);
        const std::string color = absorptionChannels(liquid) == 0
                                      ? "not measured"
                                      : hexColor(colorThrough(liquid, depth)) + " at " + lengthText(depth);
        const bool partly = absorptionChannels(liquid) % 3 != 0;
        reply.text +=
            fmt::format("{:<18}{:>7.1f}{:>10}{:>8.4f}{:>8.4f}{:>6.1f}  {}{}{}\n", liquid.id, liquid.density,
                        liquid.viscosity, liquid.tension, liquid.index.g, liquid.abbe, color,
                        partly ? ", partly measured" : "", liquid.typical ? "  (typical values)" : "");
        reply.json["liquids"].push_back(jsonOf(liquid));
    }
    return reply;
}

} // namespace

Outcome runLiquids(const std::string& chosen) {
    if (chosen.empty()) {
        return liquidTable().map(listOf);
    }
    const bool page = chosen.find_first_of("./") != std::string::npos;
    return (page ? liquidFromPage(chosen) : findLiquid(chosen)).map([](const Liquid& liquid) {
        return Reply{sheetText(liquid), {{"liquids", Json::array({jsonOf(liquid)})}}};
    });
}

} // namespace seafire::cli
