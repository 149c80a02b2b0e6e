#pragma once

#include <QString>

#include <string>
#include <vector>

namespace seafire {

struct MeshPort;
struct Node;

/// What a mesh's file held, as a label and a figure for each line.
std::vector<std::pair<QString, QString>> figuresOf(const MeshPort& mesh);
/// The same in a sentence.
QString sentenceOf(const MeshPort& mesh);

struct UnitsHint {
    QString text;                                         ///< Empty if the size is likely enough.
    std::vector<std::pair<QString, std::string>> choices; ///< A name, and the value for `units`.
};

/// An OBJ does not say what its lengths mean, and many programs write centimetres or millimetres.
UnitsHint unitsHintFor(const MeshPort& mesh, const Node& node);

} // namespace seafire
