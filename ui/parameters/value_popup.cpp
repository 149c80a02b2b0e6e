#include "ui/parameters/value_popup.h"

#include "core/preset/validate.h"
#include "ui/document/document.h"
#include "ui/parameters/value_editor.h"
#include "ui/wording.h"

#include <QBoxLayout>
#include <QLabel>

namespace seafire {

ValuePopup::ValuePopup(Document& document, const Address& address, QWidget* parent) : QFrame(parent) {
    const ParameterType* type = findParameter(document.preset(), document.library(), address).value();
    ValueEditor* editor = makeEditor(*type, address.text(), document);
    constexpr int editorWidth = 250;
    editor->setFixedWidth(editorWidth);
    QLabel* help = plainLabel(translated(type->help), "note");
    help->setWordWrap(true);
    help->setFixedSize(editorWidth, help->heightForWidth(editorWidth));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 8);
    layout->addWidget(plainLabel(translated(type->label), "strong"));
    layout->addWidget(editor);
    layout->addWidget(help);

    const auto refresh = [this, &document, id = address.node, type = *type, editor] {
        if (const Node* node = document.preset().find(id)) {
            editor->display(shownValue(*node, type));
        } else {
            close();
        }
    };
    connect(&document, &Document::changed, this, refresh);
    connect(&document, &Document::libraryChanged, this, &QWidget::close);
    refresh();
    setFocusProxy(editor);
}

} // namespace seafire
