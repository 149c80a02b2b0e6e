#pragma once

// For the passes that an export adds to a compiled Plan.

#include "core/plan/plan.h"

namespace seafire {

inline void addValue(Plan& plan, Scope& scope, const std::string& name, glm::vec2 value) {
    scope.parameters[name] = static_cast<int>(plan.parameters.size());
    plan.parameters.push_back(
        {scope.node + "." + name, Parameter::Type::Vec2, static_cast<int>(plan.values.size())});
    plan.values.emplace_back(value, 0, 0);
}

inline FieldId addField(Plan& plan, Field field) {
    plan.fields.push_back(std::move(field));
    return static_cast<FieldId>(plan.fields.size()) - 1;
}

} // namespace seafire
