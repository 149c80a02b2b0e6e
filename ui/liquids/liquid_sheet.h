#pragma once

#include "core/liquids/liquid.h"
#include "core/liquids/optics_page.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QPushButton;

namespace seafire {

class DepthScale;
class Document;

/// A Liquid node's colour with depth, its constants and what follows from them, and their sources.
class LiquidSheet : public QWidget {
    Q_OBJECT

public:
    LiquidSheet(Document& document, std::string node);

    /// The node must still exist.
    void refresh();

private:
    void showLines();

    Document& m_document;
    std::string m_node;
    std::optional<Liquid> m_liquid;
    OpticsCache m_pages;
    QPushButton* m_edit;
    QPushButton* m_copy;
    QLabel* m_marks;
    DepthScale* m_scale;
    QGridLayout* m_grid;
    std::vector<std::pair<QLabel*, QLabel*>> m_lines;
    QLabel* m_sources;
};

} // namespace seafire
