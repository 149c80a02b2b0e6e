#pragma once

#include "core/preset/effect.h"

namespace seafire {

inline constexpr std::string_view exportNodeType = "export";

/// The preset's Export node, added at its defaults if there is none.
Node& ensureExportNode(Preset& preset);

/// The values of a valid preset's Export node, or the defaults. The library must outlive it.
class ExportSettings {
public:
    explicit ExportSettings(const Effect& effect);

    template <typename T>
    [[nodiscard]] const T& value(std::string_view parameter) const {
        return std::get<T>(m_type->valueOf(m_node, parameter));
    }
    [[nodiscard]] bool flag(std::string_view parameter) const { return value<bool>(parameter); }
    [[nodiscard]] double number(std::string_view parameter) const { return value<double>(parameter); }
    [[nodiscard]] int integer(std::string_view parameter) const {
        return static_cast<int>(number(parameter));
    }
    [[nodiscard]] const std::string& text(std::string_view parameter) const {
        return value<std::string>(parameter);
    }

    /// The id to blame in a diagnostic.
    [[nodiscard]] const std::string& nodeId() const { return m_node.id; }

private:
    const NodeType* m_type;
    Node m_node;
};

} // namespace seafire
