#pragma once

#include "core/scene/placed_mesh.h"

#include <QFrame>

namespace seafire {

class Document;

/// The commands that fit the selected Box to its walls, with a button each. It hides while none is selected.
class BoxFitter : public QFrame {
    Q_OBJECT

public:
    enum class Form { Tray, Row };

    BoxFitter(Document& document, Form form);

private:
    /// Empty unless one Box is selected.
    [[nodiscard]] std::string box() const;
    [[nodiscard]] std::vector<PlacedMesh> walls() const;
    void fit(bool turned);
    void follow();

    Document& m_document;
};

} // namespace seafire
