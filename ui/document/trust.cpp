#include "ui/document/trust.h"

#include "core/preset/preset_file.h"
#include "core/text.h"
#include "ui/document/user_files.h"

#include <QCryptographicHash>
#include <QSet>

namespace seafire {
namespace {

struct Code {
    Address place;
    QString digest;
};

/// An unknown parameter counts too, since another type or library may make it code.
bool isCode(const Preset& preset, const Library& library, const Address& place, const std::string& text) {
    const Node* node = preset.find(place.node);
    const NodeType* type = node != nullptr ? library.find(node->type) : nullptr;
    const ParameterType* parameter = type != nullptr ? findNamed(type->parameters, place.member) : nullptr;
    return parameter != nullptr ? parameter->syntax == "glsl" && Value(text) != parameter->fallback
                                : text.find('{') != std::string::npos;
}

/// All that differs from its node's default.
std::vector<Code> codeIn(const Preset& preset, const Library& library) {
    std::vector<Code> found;
    const auto note = [&](const Address& place, const Value& value) {
        if (const auto* text = std::get_if<std::string>(&value);
            text != nullptr && isCode(preset, library, place, *text)) {
            found.push_back(
                {place, QCryptographicHash::hash(QByteArray::fromStdString(*text), QCryptographicHash::Sha256)
                            .toHex()});
        }
    };
    for (const Node& node : preset.nodes) {
        for (const auto& [name, value] : node.values) {
            note({node.id, name}, value);
        }
    }
    for (const Tier& tier : preset.tiers) {
        for (const auto& [name, value] : tier.values) {
            note(Address::parse(name).value_or(Address()), value);
        }
    }
    return found;
}

QSet<QString> shippedDigests(const Library& library) {
    QSet<QString> digests;
    for (const ShippedPreset& shipped : shippedPresets()) {
        for (const Code& code : codeIn(loadPreset(shipped.path).value_or(Preset()), library)) {
            digests += code.digest;
        }
    }
    return digests;
}

QString keyOf(const Code& code) {
    return "trusted-glsl/" + code.digest;
}

} // namespace

Diagnostics untrustedCode(const Preset& preset, const Library& library) {
    Diagnostics problems;
    for (const Code& code : codeIn(preset, library)) {
        static const QSet<QString> shipped = shippedDigests(library);
        if (!shipped.contains(code.digest) && !userSettings().contains(keyOf(code))) {
            problems.push_back(
                problem("glsl.untrusted", "holds GLSL from elsewhere, which you have not yet allowed to run")
                    .on(code.place.node, code.place.member));
        }
    }
    return problems;
}

void trustCode(const Preset& preset, const Library& library) {
    for (const Code& code : codeIn(preset, library)) {
        userSettings().setValue(keyOf(code), true);
    }
}

} // namespace seafire
