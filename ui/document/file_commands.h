#pragma once

#include "core/files.h"

#include <QObject>

class QMenu;

namespace seafire {

class Document;

/// New, open and save, with their dialogues.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Document& document, QWidget& window);

    void addTo(QMenu& menu);
    /// Offers to save unsaved work. False if the user would rather keep the document open.
    bool mayDiscard();

signals:
    void saved();

private:
    void addShippedPresets(QMenu& menu);
    void startNew();
    void browse();
    void open(const Path& path);
    bool save();
    bool saveAs();
    bool saveTo(const Path& path);
    [[nodiscard]] QString startFolder() const;
    void complain(const QString& headline, const Diagnostics& diagnostics);

    Document& m_document;
    QWidget& m_window;
};

} // namespace seafire
