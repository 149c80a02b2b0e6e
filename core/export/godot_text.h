#pragma once

// Colours, rotations and resources as Godot's files spell them.

#include "core/export/floats.h"

#include <fmt/core.h>
#include <glm/vec3.hpp>

#include <cmath>
#include <map>

namespace seafire::godot {

inline constexpr std::string_view addOn = "addons/seafire/";

/// Godot's colours are in sRGB, and may exceed 1.
inline std::string srgb(const float* linear) {
    glm::vec3 encoded;
    for (int channel = 0; channel < 3; ++channel) {
        const double value = linear[channel];
        encoded[channel] =
            static_cast<float>(value < 0.0031308 ? 12.92 * value : 1.055 * std::pow(value, 1 / 2.4) - 0.055);
    }
    return floatText(encoded);
}

/// The rotation of a light or a camera whose back faces `away`.
inline std::string turnedFrom(glm::vec3 away) {
    return floatText(
        glm::vec3(-std::atan2(away.y, std::hypot(away.x, away.z)), std::atan2(away.x, away.z), 0));
}

inline std::string resourceLine(std::string_view type, const std::string& path, std::string_view id) {
    return fmt::format("\n[ext_resource type=\"{}\" path=\"res://{}\" id=\"{}\"]\n", type, path, id);
}

inline std::string material(std::string_view shader, const std::map<std::string, std::string>& parameters,
                            const std::string& resources = {}) {
    std::string text = "[gd_resource type=\"ShaderMaterial\" format=3]\n" +
                       resourceLine("Shader", fmt::format("{}{}.gdshader", addOn, shader), "shader") +
                       resources + "\n[resource]\nshader = ExtResource(\"shader\")\n";
    for (const auto& [name, value] : parameters) {
        text += fmt::format("shader_parameter/{} = {}\n", name, value);
    }
    return text;
}

} // namespace seafire::godot
