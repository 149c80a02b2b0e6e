#pragma once

#include <QWidget>

class QLabel;

namespace seafire {

class Document;

/// What a Mesh node's file held.
class MeshSheet : public QWidget {
    Q_OBJECT

public:
    MeshSheet(const Document& document, std::string node);

private:
    void refresh();

    const Document& m_document;
    std::string m_node;
    QLabel* m_labels;
    QLabel* m_figures;
    QLabel* m_hint;
};

} // namespace seafire
