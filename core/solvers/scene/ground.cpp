#include "core/solvers/scene/ground.h"

#include "core/plan/assets.h"
#include "core/solvers/scene/scene.h"

namespace seafire {

Status addGroundMap(const NodeBuilder& node, Function& function) {
    const bool terrain = node.type().name == "terrain/mesh";
    if (!terrain && node.type().name != "mask/mesh") {
        return {};
    }
    const auto mesh = node.input<MeshPort>("mesh");
    if (mesh.moves) {
        return failure(problem("ground.moving",
                               "%1 moves, so it cannot be ground; a Mesh detector lets it stir the liquid",
                               mesh.node)
                           .on(node.id(), "mesh"));
    }
    // A wall of one and a half cells covers a cell's centre in every row and column, however it runs.
    constexpr float leastCells = 1.5F;
    const auto domain = node.input<DomainPort>("domain");
    const Ground ground{domain.extent, node.integer("texels")};
    const auto number = [&](const char* name) { return static_cast<float>(node.number(name)); };
    FieldCache& fields = node.assets().fields;
    const std::shared_ptr<const GroundMap> map =
        terrain ? fields.heights(mesh.inWorld(), ground, number("ceiling"), number("floor"))
                : fields.section(mesh.inWorld(), ground, number("height"), leastCells * domain.cellSize);

    const std::shared_ptr<const Image> image(map, &map->image);
    const FieldId field = node.add({.name = "ground", .grid = {image->size}, .pixels = {image}});
    function.textures.push_back({"ground", field, Access::anywhere});
    node.derive(function.scope, "ground_origin", map->origin);
    node.derive(function.scope, "ground_extent", map->extent);
    return {};
}

} // namespace seafire
