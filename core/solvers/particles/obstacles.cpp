#include "core/solvers/particles/obstacles.h"

namespace seafire {

void appendObstacles(const NodeBuilder& node, const Swarm& swarm) {
    for (const MeshPort& mesh : swarm.port.obstacles) {
        const std::shared_ptr<const DistanceVolume> shape =
            distanceAround(node, mesh, swarm.port.tank.box.cellSize);
        const Box& box = shape->box;
        Scope scope = swarm.scope;
        node.derive(scope, "shape_corner", box.corner);
        node.derive(scope, "shape_x", box.axes[0]);
        node.derive(scope, "shape_y", box.axes[1]);
        node.derive(scope, "shape_z", box.axes[2]);
        node.derive(scope, "shape_cell_size", box.cellSize);
        scope.constants.insert({{"SHAPE_X", box.cells.x},
                                {"SHAPE_Y", box.cells.y},
                                {"SHAPE_Z", box.cells.z},
                                {"FIRST", &mesh == &swarm.port.obstacles.front() ? 1 : 0}});
        const FieldId distances =
            node.fixedArray(mesh.node + "_shape", {shape, &shape->distances}, box.cells.z + 1, "m");
        for (PassList* list : {&node.plan().init, &node.plan().step}) {
            PassWriter(*list, scope)
                .stage("obstacles")
                .each("particles/place_obstacle", volumeOf(swarm.cells() + 1),
                      {{"pose", mesh.pose, Access::anywhere}, {"shape", distances}, swarm.solids.front()},
                      {swarm.solids.back()})
                .afterEdit = list == &node.plan().init;
        }
    }
}

} // namespace seafire
