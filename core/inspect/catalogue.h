#pragma once

#include "core/plan/plan.h"

namespace seafire {

enum class Moment { After, Before, Change };

/// What an inspector looks at. With no stage, `field` names a buffer as the step leaves it.
struct Subject {
    std::string stage;
    std::string field;
    Moment moment = Moment::After;

    bool operator==(const Subject&) const = default;
};

/// How to read the texels of a field or a buffer.
struct FieldFacts {
    std::string name;
    std::string node;
    std::string unit;
    int channels = 1;
    glm::ivec2 cells{1}; ///< Without a flow grid's extra row and column.
    glm::vec2 extent{0}; ///< In metres; zero for a table.
    bool staggered = false;
    bool scratch = false;
    int layers = 1; ///< A volume stacks this many in the rows of `cells`.

    [[nodiscard]] bool isVolume() const { return layers > 1; }
    [[nodiscard]] glm::ivec3 volume() const { return {cells.x, cells.y / layers, layers}; }
    [[nodiscard]] bool isVelocity() const {
        return unit == "m/s" && (isVolume() ? channels >= 3 : channels == 2);
    }

    bool operator==(const FieldFacts&) const = default;
};

/// All that can be inspected in a preset. Lists, such as those of particles, have no picture and are left
/// out.
struct Catalogue {
    struct Stage {
        std::string name;
        std::string node;
        std::string row; ///< The profiler's row that covers it, which may be fused.
        std::vector<std::string> writes;

        bool operator==(const Stage&) const = default;
    };

    std::vector<Stage> stages;
    std::vector<FieldFacts> fields;
    std::vector<FieldFacts> buffers;

    /// `reference` is the running preset, compiled for that pipeline.
    static Catalogue of(const Plan& reference, const Plan& running);

    /// Null unless both the stage and the field exist.
    [[nodiscard]] const FieldFacts* find(const Subject& subject) const;
    /// The subject itself if it exists, and otherwise the closest that does.
    [[nodiscard]] Subject nearest(Subject subject) const;
    /// Moves to a stage, and to a field that it writes unless it writes the present one.
    [[nodiscard]] Subject movedTo(Subject subject, const std::string& stage) const;
    /// The stage that stands for a profiler's row: `preferred` if the row covers it, else its last.
    [[nodiscard]] const Stage* stageOfRow(const std::string& row, const std::string& preferred) const;
    [[nodiscard]] const Stage* lastStageOf(const std::string& node) const;

    bool operator==(const Catalogue&) const = default;
};

} // namespace seafire
