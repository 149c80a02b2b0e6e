#include "core/liquids/table.h"

#include "core/json.h"
#include "core/preset/validate.h"

namespace seafire {
namespace {

constexpr size_t maxTableBytes = 1 << 20;
constexpr auto required = JsonReader::Need::Required;

std::array<std::optional<double>, 3> readChannels(JsonReader& reader, const std::string& key) {
    std::array<std::optional<double>, 3> channels;
    const Json& list = reader.list(key);
    if (list.size() != channels.size()) {
        reader.report(key, problem("liquids.channels", "expected a value for red, green and blue"));
        return channels;
    }
    for (size_t i = 0; i < channels.size(); ++i) {
        channels[i] = list[i].is_number() ? std::optional(list[i].get<double>()) : std::nullopt;
    }
    return channels;
}

Liquid readLiquid(JsonReader& reader) {
    const auto positive = [&](const std::string& key, double value) {
        if (value <= 0) {
            reader.report(key, problem("liquids.positive", "expected a number above zero"));
        }
        return value;
    };
    const auto constant = [&](const std::string& key) { return positive(key, reader.number(key, 0)); };
    Liquid liquid{reader.text("id", required), reader.text("label", required), constant("density_kg_m3"),
                  constant("viscosity_pa_s"), constant("tension_n_m")};
    liquid.elasticity = reader.number("elasticity_pa", 0);
    if (liquid.elasticity != 0) {
        liquid.elasticity = positive("elasticity_pa", liquid.elasticity);
        liquid.relaxation = constant("relaxation_s");
    }
    for (int channel = 0; const std::optional<double> index : readChannels(reader, "n")) {
        liquid.index[channel++] = positive("n", index.value_or(0));
    }
    liquid.measuredAbsorption = readChannels(reader, "absorption_per_m");
    liquid.scattering = glm::dvec3(reader.number("scattering_per_m", 0));
    liquid.abbe = constant("abbe");
    liquid.typical = reader.flag("typical");
    liquid.source = join(reader.texts("source"), "\n");
    return liquid;
}

Result<std::vector<Liquid>> loadTable() {
    const Path path = shareFolder() / "data" / "liquids.json";
    const Result<Json> json = readText(path, maxTableBytes).and_then(parseJson);
    if (!json) {
        return failure(json.error(), path.string());
    }
    Diagnostics problems;
    std::vector<Liquid> liquids;
    JsonReader file(*json, "", problems);
    file.each("liquids", [&](JsonReader& reader) { liquids.push_back(readLiquid(reader)); });
    file.finish();
    if (!problems.empty()) {
        return failure(problems, path.string());
    }
    return liquids;
}

} // namespace

const Result<std::vector<Liquid>>& liquidTable() {
    static const Result<std::vector<Liquid>> table = loadTable();
    return table;
}

Result<Liquid> findLiquid(const std::string& id) {
    return liquidTable().and_then([&](const std::vector<Liquid>& liquids) -> Result<Liquid> {
        std::vector<std::string> ids;
        for (const Liquid& liquid : liquids) {
            if (liquid.id == id) {
                return liquid;
            }
            ids.push_back(liquid.id);
        }
        return failure(unknownName("liquid", id, ids));
    });
}

} // namespace seafire
