#pragma once

// Numbers and resources as Godot's files spell them.

#include "core/diagnostic.h"
#include "core/text.h"

#include <fmt/core.h>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <cmath>
#include <map>

namespace seafire::godot {

inline constexpr std::string_view addOn = "addons/seafire/";

/// Always with a point or an exponent, which makes it a float to Godot.
inline std::string real(double number) {
    const std::string text = fmt::format("{}", static_cast<float>(number));
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

template <int length>
std::string reals(const glm::vec<length, float>& vector) {
    std::vector<std::string> parts(length);
    for (int index = 0; index < length; ++index) {
        parts[index] = real(vector[index]);
    }
    return join(parts);
}

/// Godot's colours are in sRGB, and may exceed 1.
inline std::string srgb(const float* linear) {
    glm::vec3 encoded;
    for (int channel = 0; channel < 3; ++channel) {
        const double value = linear[channel];
        encoded[channel] =
            static_cast<float>(value < 0.0031308 ? 12.92 * value : 1.055 * std::pow(value, 1 / 2.4) - 0.055);
    }
    return reals(encoded);
}

/// The rotation of a light or a camera whose back faces `away`.
inline std::string turnedFrom(glm::vec3 away) {
    return reals(glm::vec3(-std::asin(glm::normalize(away).y), std::atan2(away.x, away.z), 0));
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
