#pragma once

#include "core/liquids/optics_page.h"
#include "core/preset/preset.h"

#include <QWidget>

#include <functional>

class QLabel;

namespace seafire {

class Document;
class LiquidTile;

/// Every liquid as a drop to click. Each choice is one undo step.
class LiquidShelf : public QWidget {
    Q_OBJECT

public:
    /// A grid has names, and a button that imports a page. A strip is one line, to go under a control.
    enum class Form { Grid, Strip };

    /// `targets` are the `liquid` parameters that it sets. It shows the first.
    LiquidShelf(Document& document, std::vector<Address> targets, Form form);

    /// The first target's node must still exist.
    void refresh();

private:
    void edit(const QString& title, const std::function<void(Node&)>& change);
    void browse();

    Document& m_document;
    std::vector<Address> m_targets;
    std::vector<LiquidTile*> m_tiles; ///< The custom liquid's is the last.
    QLabel* m_refusal;
    OpticsCache m_pages;
};

} // namespace seafire
