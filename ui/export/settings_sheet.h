#pragma once

#include <QScrollArea>

class QLabel;

namespace seafire {

class Document;
class ParameterRow;
struct Target;

/// The target that the preset names, or else the first.
const Target& exportTargetOf(const Document& document);

/// The parameters of the Export node that bear on the chosen target, built from its description.
class SettingsSheet : public QScrollArea {
    Q_OBJECT

public:
    explicit SettingsSheet(Document& document);

    /// Null if there is no such parameter.
    [[nodiscard]] ParameterRow* row(const std::string& parameter) const;

private:
    struct Line {
        std::string parameter;
        ParameterRow* row = nullptr;
        QLabel* heading = nullptr; ///< Of its group, if it has one.
    };

    void build();
    void refresh();

    Document& m_document;
    std::string m_node;
    std::vector<Line> m_lines;
};

} // namespace seafire
