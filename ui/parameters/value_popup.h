#pragma once

#include "core/preset/preset.h"

#include <QFrame>

namespace seafire {

class Document;

/// The editor of one parameter by itself, for popping up over its node.
class ValuePopup : public QFrame {
    Q_OBJECT

public:
    /// `address` names a known parameter of a node in the document.
    ValuePopup(Document& document, const Address& address, QWidget* parent);
};

} // namespace seafire
