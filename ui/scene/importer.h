#pragma once

#include "core/files.h"

#include <QObject>

#include <functional>
#include <map>

namespace seafire {

class Document;
class NoticeBar;
class Player;
struct CompileOptions;
struct Library;
struct Mesh;
struct Preset;

/// Brings meshes and recordings into the document, in the background, and reports on each mesh that is read.
class Importer : public QObject {
    Q_OBJECT

public:
    /// All three must outlive it.
    Importer(Document& document, Player& player, NoticeBar& notices);

    static bool takes(const Path& file);
    /// As one undo step, or not at all.
    void take(const std::vector<Path>& files);

signals:
    void refused(const seafire::Diagnostics& causes);
    /// For the status bar.
    void remarked(const QString& message);

private:
    /// Runs on the loader's thread, and returns something to remark.
    using Change = std::function<Result<QString>(Preset&, const Library&, const CompileOptions&)>;

    void edit(const QString& title, const QStringList& files, const Change& change);
    void reportNewMeshes();
    void setUnits(const std::string& mesh, const std::string& units);

    Document& m_document;
    Player& m_player;
    NoticeBar& m_notices;
    int64_t m_opened = 0; ///< Rises with every new preset.
    /// By node. Empty until the preset has run, since those that it opens with are no news.
    std::optional<std::map<std::string, std::weak_ptr<const Mesh>>> m_known;
};

} // namespace seafire
