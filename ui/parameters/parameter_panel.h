#pragma once

#include "core/nodes/node_type.h"

#include <QScrollArea>

class QGridLayout;
class QLabel;

namespace seafire {

class Document;
class ValueEditor;

/// The parameters of the selected node, or else the preset's controls, built from their descriptions.
class ParameterPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit ParameterPanel(Document& document);

    /// The editor of a control or a "node.parameter", if the panel shows it.
    [[nodiscard]] ValueEditor* editor(const std::string& name) const;

private:
    /// One line of the panel.
    struct Entry {
        std::string name; ///< As Document::setValue() takes it.
        QString label;
        QString group;
        std::vector<Address> targets;
        const ParameterType* type = nullptr; ///< Null for a value that the node's type does not describe.

        bool operator==(const Entry&) const = default;
    };

    struct Page {
        std::string node; ///< Empty for the controls.
        QString title;
        QString help;
        std::vector<Entry> entries;

        bool operator==(const Page&) const = default;
    };

    struct Row {
        Entry entry;
        ValueEditor* editor = nullptr;
        QWidget* revert = nullptr;
    };

    [[nodiscard]] Page nodePage(const Node& node) const;
    [[nodiscard]] Page controlsPage() const;
    void refresh();
    void build();
    void addRow(QGridLayout& grid, const Entry& entry);

    Document& m_document;
    Page m_page;
    std::vector<Row> m_rows;
    QLabel* m_problems = nullptr;
};

} // namespace seafire
