#pragma once

#include "ui/document/thumbnails.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace seafire {

/// What File > New offers first: still water with a Pointer to stir it.
Preset starterPreset();

/// A gallery of things to start from: an empty graph, the starter, recent files and the shipped presets.
class StartBrowser : public QDialog {
    Q_OBJECT

public:
    /// A file to open, or else a preset that has none.
    using Choice = std::variant<Path, Preset>;
    /// The result of a user who would rather look for a file.
    static constexpr int elsewhere = QDialog::Accepted + 1;

    StartBrowser(const SharedLibrary& library, const std::vector<Path>& recent, bool software,
                 QWidget* parent);

    /// Valid once the dialogue is accepted.
    [[nodiscard]] const Choice& choice() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fill(const std::vector<Path>& recent);
    int addCard(const QString& title, const QString& kind, const QString& detail, Choice choice);
    void addFile(const Path& file, bool recent);
    void filter(const QString& text);
    void openCurrent();

    QLineEdit* m_search;
    QListWidget* m_gallery;
    QLabel* m_detail;
    std::vector<Choice> m_choices; ///< By row.
    Thumbnails m_thumbnails;
};

} // namespace seafire
