#include "ui/scene/importer.h"

#include "core/plan/assets.h"
#include "core/preset/file_list.h"
#include "core/preset/overrides.h"
#include "core/scene/shown_scene.h"
#include "core/text.h"
#include "ui/document/assets.h"
#include "ui/document/document.h"
#include "ui/document/graph_edits.h"
#include "ui/document/notice_bar.h"
#include "ui/player/player.h"
#include "ui/scene/mesh_report.h"
#include "ui/scene/mesh_swap.h"
#include "ui/wording.h"

#include <QPointer>

namespace seafire {
namespace {

bool isMesh(const Path& file) {
    return lowerCase(file.extension().string()) == ".obj";
}

bool isRecording(const Path& file) {
    constexpr std::array known = {".wav", ".flac", ".ogg", ".oga", ".opus", ".mp3", ".aif", ".aiff"};
    return std::count(known.begin(), known.end(), lowerCase(file.extension().string())) > 0;
}

Result<QString> swapRecordings(Preset& preset, const std::vector<Path>& files,
                               const CompileOptions& options) {
    double seconds = 0;
    std::vector<std::string> names;
    for (const Path& file : files) {
        const auto sound = options.assets->recordings.load(file);
        if (!sound) {
            return failure(sound.error());
        }
        seconds += static_cast<double>((*sound)->frames) / (*sound)->format.sampleRate;
        names.push_back(relativeName(file, options.folder));
    }
    if (std::ranges::count(preset.nodes, "signal/audio", &Node::type) == 0) {
        const std::array<double, 2> place = placeBefore(preset, {});
        preset.add("signal/audio").position = place;
    }
    for (Node& node : preset.nodes) {
        if (node.type == "signal/audio") {
            node.values["recording"] = fileList(names);
        }
    }
    const QString length = shortNumber(seconds);
    return files.size() == 1
               ? Importer::tr("Loaded “%1”: %2 s").arg(toQt(files.front().filename().string()), length)
               : Importer::tr("Loaded %1 recordings: %2 s in all").arg(files.size()).arg(length);
}

} // namespace

Importer::Importer(Document& document, Player& player, NoticeBar& notices)
    : m_document(document), m_player(player), m_notices(notices) {
    connect(&document, &Document::replaced, this, [this] {
        ++m_opened;
        m_known.reset();
        m_notices.withdraw("mesh");
    });
    connect(&document, &Document::outlineChanged, this, &Importer::reportNewMeshes);
    reportNewMeshes();
}

bool Importer::takes(const Path& file) {
    return isMesh(file) || isRecording(file);
}

void Importer::take(const std::vector<Path>& files) {
    std::vector<Path> meshes;
    std::vector<Path> recordings;
    QStringList names;
    for (const Path& file : files) {
        (isMesh(file) ? meshes : recordings).push_back(file);
        names += toQt(file.filename().string());
    }
    const auto change = [meshes, recordings, selection = m_document.selection()](
                            Preset& preset, const Library& library,
                            const CompileOptions& options) -> Result<QString> {
        MeshSwap swap(preset, library, options);
        for (const Path& file : meshes) {
            if (const auto id = &file == &meshes.front() ? swap.swapIn(file, selection) : swap.add(file);
                !id) {
                return failure(id.error(), file.string());
            }
        }
        return recordings.empty() ? QString() : swapRecordings(preset, recordings, options);
    };
    edit(files.size() == 1 ? tr("import %1").arg(names.front()) : tr("import"), names, change);
}

void Importer::edit(const QString& title, const QStringList& files, const Change& change) {
    const auto deliver = [this, title, files, change, opened = m_opened, before = m_document.preset(),
                          folder = m_document.folder()](const Preset& after, const Result<QString>& outcome) {
        if (opened != m_opened) {
            return;
        }
        if (!outcome) {
            emit refused(outcome.error());
        } else if (m_document.preset() != before || m_document.folder() != folder) {
            // The work went on meanwhile, and must not be lost. The files are in the cache by now.
            edit(title, files, change);
        } else {
            m_document.edit(title, [&](Preset& preset) { preset = after; });
            if (!outcome->isEmpty()) {
                emit remarked(*outcome);
            }
        }
    };
    auto work = [change, deliver, alive = QPointer(this), preset = m_document.preset(),
                 library = m_document.sharedLibrary(),
                 options =
                     CompileOptions{.folder = m_document.folder(), .software = m_player.device().software}](
                    Assets& assets) mutable -> Loader::Delivery {
        options.assets = &assets;
        const Result<QString> outcome = change(preset, *library, options);
        return [=] {
            if (alive) {
                deliver(preset, outcome);
            }
        };
    };
    m_player.loader().post({{}, files, work});
}

void Importer::reportNewMeshes() {
    const Outline& outline = m_document.outline();
    if (outline.buffers.empty()) {
        return;
    }
    const auto known = std::exchange(m_known, std::map<std::string, std::weak_ptr<const Mesh>>());
    for (const MeshPort& mesh : outline.scene ? outline.scene->meshes : std::vector<MeshPort>()) {
        (*m_known)[mesh.node] = mesh.mesh;
        const Node* node = m_document.preset().find(mesh.node);
        if (!known || node == nullptr || node->type != "mesh" ||
            (known->contains(mesh.node) && known->at(mesh.node).lock() == mesh.mesh)) {
            continue;
        }
        const UnitsHint hint = unitsHintFor(mesh, *node);
        std::vector<NoticeBar::Answer> answers;
        for (const auto& [label, units] : hint.choices) {
            answers.push_back({label, [this, id = mesh.node, units = units] { setUnits(id, units); }});
        }
        const ParameterType& file = *findNamed(m_document.library().find("mesh")->parameters, "file");
        m_notices.withdraw("mesh");
        m_notices.post("mesh",
                       tr("Loaded “%1”: %2 %3")
                           .arg(summary(file, shownValue(*node, file)), sentenceOf(mesh), hint.text)
                           .trimmed(),
                       answers);
    }
}

void Importer::setUnits(const std::string& mesh, const std::string& units) {
    edit(tr("change %1").arg(toQt(mesh + ".units")), {},
         [mesh, units](Preset& preset, const Library& library, const CompileOptions& options) {
             MeshSwap swap(preset, library, options);
             // Asked first, since in its new units it may no longer be the largest wall.
             const std::string box = swap.boxAround(mesh);
             return setValue(preset, library, mesh + ".units", units)
                 .and_then([&] { return box.empty() ? Status() : swap.fitAround(box, mesh); })
                 .map([] { return QString(); });
         });
}

} // namespace seafire
