#include "core/export/web.h"

#include "core/base64.h"
#include "core/export/floats.h"
#include "core/export/player.h"
#include "core/export/templates.h"
#include "core/export/water.h"
#include "core/text.h"

#include <fmt/core.h>

#include <bit>

namespace seafire {
namespace {

constexpr std::string_view bakeFolder = "flipbook/";
constexpr std::string_view particleFolder = "particles/";

/// With no "<" left in it, nothing in it can end a script element.
std::string literal(const Json& json) {
    return replaced(json.dump(-1, ' ', true, Json::error_handler_t::replace), "<", "\\u003c");
}

Json describeSurface(const Surface& surface) {
    Json json = {{"placement", surface.placement},          {"extent", floatList(surface.extent)},
                 {"ambient", floatList(surface.ambient)},   {"ground", floatList(surface.ground)},
                 {"paint", shortest(surface.paint)},        {"roughness", shortest(surface.roughness)},
                 {"edge_fade", shortest(surface.edgeFade)}, {"exposure", shortest(surface.exposure)}};
    if (surface.water) {
        json.update({{"basin", surface.basin},
                     {"tile_size", shortest(surface.tileSize)},
                     {"foam_size", shortest(surface.foamSize)}});
    }
    return json;
}

/// As the editor has it: a control that is named after its parameter takes that one's label.
std::string labelOf(const LiveControl& control) {
    const std::string& name = control.names.title;
    return name == control.type->name ? control.type->label
                                      : replaced(replaced(name, "_", " "), "color", "colour");
}

/// An expression that needs `surface`. Kernels keep their lines, so that they can be read.
Result<std::string> effectLiteral(const LiveEffect& live) {
    Json manifest = live.manifest;
    manifest["pixels"] = encodeBase64(live.pixels);
    for (size_t index = 0; const LiveControl& control : live.controls) {
        manifest["controls"][index++]["label"] = labelOf(control);
    }
    std::string sources;
    for (const LiveKernel& kernel : live.kernels) {
        const Result<std::string> glsl = toWebGlsl(kernel.spirv);
        if (!glsl) {
            return failure(glsl.error());
        }
        sources += fmt::format("// {}\n`{}`,\n", kernel.name, *glsl);
    }
    return fmt::format("{{ surface, ...{},\nsources: [\n{}] }}", literal(manifest), sources);
}

/// Gives the expression for the address of a file of the export.
using UrlOf = std::function<std::string(const std::string&)>;

std::string besideModule(const std::string& file) {
    return fmt::format("new URL('{}', import.meta.url).href", file);
}

/// WebGL takes no picture that a page from disk has loaded, so the page holds them.
UrlOf insidePage(const OutputFolder& output) {
    return [&output](const std::string& file) {
        return "'data:image/png;base64," + encodeBase64(output.contents(file)) + "'";
    };
}

std::string particlesLiteral(const ParticleSet& set, const UrlOf& urlOf) {
    std::string text = "{ ..." + literal(describeParticles(set));
    for (size_t index = 0; const char* role : ParticleSet::textureRoles) {
        text += fmt::format(", {}: {}", role, urlOf(std::string(particleFolder) + set.textures.at(index++)));
    }
    return text + " }";
}

std::string sheetLiteral(const Flipbook& book, const UrlOf& urlOf) {
    const auto url = [&](const BakedTexture& texture) {
        return urlOf(std::string(bakeFolder) + texture.file);
    };
    const BakedTexture* motion = book.find("motion");
    const Json sheet = {{"frames", book.frames},
                        {"grid", {book.grid.x, book.grid.y}},
                        {"content", floatList(contentShare(book))},
                        {"mip_levels", std::max<int>(std::bit_width(static_cast<unsigned>(book.gutter)), 1)},
                        {"rate", book.rate},
                        {"loop", book.loop},
                        {"world_size", floatList(book.worldSize)},
                        {"premultiplied", book.premultiplied},
                        {"intensity", book.intensity},
                        {"motion_scale", floatList(motionUpwards(book))},
                        {"srgb", book.find("color")->srgb}};
    return fmt::format("{{ ...{}, color: {}, motion: {} }}", literal(sheet), url(*book.find("color")),
                       motion != nullptr ? url(*motion) : "''");
}

/// A page that is opened from disk may import no module, so it gets them one after another.
Status writePage(OutputFolder& output, const std::string& name, const std::vector<std::string>& modules,
                 const std::string& ending) {
    std::string script;
    for (const std::string& module : modules) {
        const Result<std::string> text = fillExportTemplate("web/seafire/" + module + ".js");
        if (!text) {
            return failure(text.error());
        }
        for (const std::string_view line : split(*text, '\n')) {
            script += line.starts_with("import ") ? "" : std::string(line) + "\n";
        }
    }
    return fillExportTemplate("web/page.html", {{"SCRIPT", script + ending}})
        .and_then([&](const std::string& page) { return output.write(name, page); });
}

Status writeFlipbookPage(const Package& package, OutputFolder& output) {
    const std::string sheet = sheetLiteral(*package.flipbook, insidePage(output));
    return writePage(output, package.live || package.particles ? "flipbook.html" : "index.html",
                     {"gl", "flipbook", "page", "flipbook-page"},
                     fmt::format("showFlipbookPage({}, {});", literal(package.names.title), sheet));
}

Status writeWeb(const Package& package, OutputFolder& output) {
    const Result<std::string> effect = package.live ? effectLiteral(*package.live) : "null";
    if (!effect) {
        return failure(effect.error());
    }
    const std::string data = fmt::format("export const surface = {};\n\nexport const effect = {};\n",
                                         literal(describeSurface(package.surface)), *effect);
    Status status =
        output
            .write(
                "effect.js",
                fmt::format("{}\nexport const flipbook = {};\n\nexport const particles = {};\n", data,
                            package.flipbook ? sheetLiteral(*package.flipbook, besideModule) : "null",
                            package.particles ? particlesLiteral(*package.particles, besideModule) : "null"))
            .and_then(waterShaders)
            .and_then([&](const Substitutions& shaders) {
                return writeTemplates(output, "web/seafire", "seafire/", shaders);
            })
            .and_then([&] {
                return fillExportTemplate(package.particles ? "web/examples/particles.js"
                                          : package.live && package.surface.water ? "web/examples/water.js"
                                                                                  : "web/examples/flow.js");
            })
            .and_then([&](const std::string& example) {
                return output.write("three-example.js", example, Ownership::Starter);
            })
            .and_then([&] { return writeTemplates(output, "web/top", "", {}); })
            .and_then([&] { return writeTemplates(output, "web/starter", "", {}, Ownership::Starter); });
    if (status && package.live) {
        status =
            writePage(output, "index.html", {"gl", "runner", "queries", "simulation", "page", "live-page"},
                      data + "showLivePage(effect);");
    }
    if (status && package.particles) {
        status = writePage(output, "index.html", {"gl", "particles", "page", "particles-page"},
                           fmt::format("showParticlePage({}, {});", literal(package.names.title),
                                       particlesLiteral(*package.particles, insidePage(output))));
    }
    return status && package.flipbook ? writeFlipbookPage(package, output) : status;
}

} // namespace

Target webTarget() {
    return {.name = "web",
            .drawsScene = true,
            .readsExr = false,
            .bakeFolder = [](const Names&) { return std::string(bakeFolder); },
            .particleFolder = [](const Names&) { return std::string(particleFolder); },
            .write = writeWeb};
}

} // namespace seafire
