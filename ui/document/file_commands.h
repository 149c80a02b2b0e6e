#pragma once

#include "core/files.h"

#include <QObject>

#include <array>
#include <optional>

class QMenu;

namespace seafire {

class Document;
class Player;

/// The File menu's commands, with their dialogues.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Document& document, Player& player, QWidget& window);

    void addTo(QMenu& menu);
    /// Offers to save unsaved work. False if the user would rather keep the document open.
    bool mayDiscard();
    bool saveAs();

    /// Whether take() knows what to do with a file.
    static bool takes(const Path& file);
    /// Opens a preset, or makes a node of each picture and track, from `position` on the canvas if one is
    /// given.
    void take(const std::vector<Path>& files, std::optional<std::array<double, 2>> position = {});

    /// Asks where the first missing file is now.
    void locateMissing();
    void openNodeFolder();
    /// Puts the document's file, if it is the user's own, at the top of the recent ones.
    void noteRecent();
    void complain(const QString& headline, const Diagnostics& diagnostics);

signals:
    void saved();
    void reloadRequested();
    /// Meshes and recordings, which are too large to read here.
    void importRequested(const std::vector<seafire::Path>& files);

private:
    void addShippedPresets(QMenu& menu);
    void listRecent(QMenu& menu);
    void browseStarts();
    void browseFiles();
    void browseAssets();
    void open(const Path& path);
    bool save();
    bool saveTo(const Path& path);
    [[nodiscard]] QString startFolder() const;

    Document& m_document;
    Player& m_player;
    QWidget& m_window;
};

} // namespace seafire
