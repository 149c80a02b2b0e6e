#include "ui/document/document.h"

#include "core/export/settings.h"
#include "core/preset/letter_case.h"
#include "core/preset/new_node.h"
#include "core/preset/overrides.h"
#include "core/preset/preset_file.h"
#include "core/preset/validate.h"
#include "ui/document/trust.h"
#include "ui/wording.h"

#include <algorithm>

namespace seafire {
namespace fs = std::filesystem;
namespace {

bool isShipped(const Path& path) {
    const std::vector<ShippedPreset> shipped = shippedPresets();
    return std::any_of(shipped.begin(), shipped.end(), [&](const ShippedPreset& preset) {
        std::error_code ignored;
        return fs::equivalent(preset.path, path, ignored);
    });
}

/// With links resolved, because ".." leads out of the real folder and not out of the link's.
Path folderOf(const Path& file) {
    std::error_code ignored;
    return file.empty() ? fs::current_path(ignored)
                        : fs::weakly_canonical(fs::absolute(file, ignored).parent_path(), ignored);
}

bool sameEffect(const Preset& a, const Preset& b) {
    const auto sameNode = [](const Node& x, const Node& y) {
        return x.id == y.id && x.type == y.type && x.values == y.values && x.bypassed == y.bypassed;
    };
    return a.wires == b.wires && a.controls == b.controls &&
           std::equal(a.nodes.begin(), a.nodes.end(), b.nodes.begin(), b.nodes.end(), sameNode);
}

} // namespace

/// A preset is a few kilobytes, so a step keeps whole versions. No edit needs an inverse that could be wrong.
class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, const QString& title, Preset after, Gesture gesture)
        : QUndoCommand(title), m_document(document), m_before(document.m_preset),
          m_after(std::make_shared<Preset>(std::move(after))), m_folder(document.m_folder),
          m_gesture(gesture) {}

    void undo() override { m_document.adopt(m_before, m_folder); }
    void redo() override { m_document.adopt(m_after, m_folder); }
    [[nodiscard]] int id() const override { return 0; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto* next = static_cast<const Edit*>(command);
        if (!next->m_gesture.continues(m_gesture)) {
            return false;
        }
        m_after = next->m_after;
        setObsolete(*m_after == *m_before);
        return true;
    }

private:
    Document& m_document;
    Version m_before;
    Version m_after;
    Path m_folder;
    Gesture m_gesture;
};

Document::Document(SharedLibrary library) : m_library(std::move(library)), m_folder(folderOf({})) {
    // Each step holds whole presets, so a long day must not keep them all.
    constexpr int mostUndoSteps = 2000;
    m_history.setUndoLimit(mostUndoSteps);
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::fileChanged);
}

void Document::setLibrary(SharedLibrary library) {
    // The old one lives until every listener has let go of its types.
    const SharedLibrary old = std::exchange(m_library, std::move(library));
    emit libraryChanged();
    emit changed();
    emit effectChanged();
}

void Document::replace(Preset preset, const Path& path, bool foreign) {
    m_wary = foreign && !untrustedCode(preset, library()).empty();
    m_preset = std::make_shared<Preset>(std::move(preset));
    m_folder = folderOf(path);
    m_path = path.empty() ? path : m_folder / path.filename();
    m_outline = {};
    m_selection.clear();
    m_history.clear();
    // Clearing an empty history leaves it as modified as it was.
    m_history.setClean();
    selectStage({});
    emit replaced();
    emit changed();
    emit fileChanged();
    emit selectionChanged();
    emit outlineChanged();
}

Status Document::open(const Path& path) {
    return openPreset(path, library()).map([&](Preset preset) { replace(std::move(preset), path, true); });
}

Status Document::save(const Path& path) {
    if (isShipped(path)) {
        return failure({problem("preset.shipped", "is a shipped preset; save a copy under another name")},
                       path.string());
    }
    if (const Result<Preset> old = loadPreset(path); !old && old.error().front().id == "preset.newer") {
        return failure(
            {problem("preset.overwrite-newer", "was saved by a newer Seafire; save under another name")},
            path.string());
    }
    const Path folder = folderOf(path);
    Preset moved = preset();
    rebaseFiles(moved, library(), m_folder, folder);
    return savePreset(moved, path).map([&] {
        rememberCode();
        m_path = folder / path.filename();
        adopt(m_preset, std::exchange(m_folder, folder));
        m_history.setClean();
        emit fileChanged();
    });
}

QString Document::title() const {
    return m_path.empty() ? tr("untitled") : toQt(m_path.stem().string());
}

bool Document::needsPath() const {
    return m_path.empty() || isShipped(m_path);
}

void Document::vet(const Preset& incoming) {
    if (!untrustedCode(incoming, library()).empty()) {
        rememberCode();
        m_wary = true;
    }
}

Diagnostics Document::heldCode() const {
    return m_wary ? untrustedCode(preset(), library()) : Diagnostics();
}

void Document::allowCode() {
    trustCode(preset(), library());
    m_wary = false;
    emit changed();
    emit effectChanged();
}

void Document::rememberCode() const {
    if (!m_wary) {
        trustCode(preset(), library());
    }
}

void Document::edit(const QString& title, const std::function<void(Preset&)>& change, Gesture gesture) {
    Preset after = preset();
    change(after);
    if (after != preset()) {
        m_history.push(new Edit(*this, title, std::move(after), gesture));
    }
}

std::string Document::addNode(const std::string& type, std::array<double, 2> position) {
    std::string id;
    edit(tr("add node"), [&](Preset& preset) {
        Node& node = addSuited(preset, library(), type);
        node.position = position;
        id = node.id;
    });
    select({id});
    return id;
}

Status Document::addWire(const Wire& wire, const std::optional<Wire>& instead) {
    Preset wired = preset();
    std::erase(wired.wires, instead);
    return seafire::connect(wired, library(), wire).map([&] {
        edit(tr("wire"), [&](Preset& preset) { preset = std::move(wired); });
    });
}

void Document::removeWire(const Wire& wire) {
    edit(tr("unwire"), [&](Preset& preset) { std::erase(preset.wires, wire); });
}

Status Document::setValue(const std::string& name, const Value& value, Gesture gesture) {
    Status status;
    const auto change = [&](Preset& preset) {
        // The first export setting brings its node with it.
        Preset changed = preset;
        const std::string node = Address::parse(name).value_or(Address()).node;
        if (preset.find(node) == nullptr && ensureExportNode(changed).id != node) {
            changed = preset;
        }
        status = seafire::setValue(changed, library(), name, value).map([&] { preset = std::move(changed); });
    };
    edit(tr("change %1").arg(toQt(name)), change, gesture);
    return status;
}

void Document::clearValues(const std::vector<Address>& targets) {
    edit(tr("reset to default"), [&](Preset& preset) {
        for (const Address& target : targets) {
            if (Node* node = preset.find(target.node)) {
                node->values.erase(target.member);
            }
        }
    });
}

void Document::select(Selection ids) {
    std::erase_if(ids, [&](const std::string& id) { return preset().find(id) == nullptr; });
    if (ids != m_selection) {
        m_selection = std::move(ids);
        emit selectionChanged();
    }
}

void Document::selectStage(const std::string& row) {
    if (std::exchange(m_selectedStage, row) != row) {
        emit stageSelected();
    }
}

void Document::setOutline(Outline outline) {
    m_outline = std::move(outline);
    emit outlineChanged();
}

void Document::adopt(const Version& version, const Path& folder) {
    Version next = version;
    if (folder != m_folder) {
        const auto moved = std::make_shared<Preset>(*version);
        rebaseFiles(*moved, library(), folder, m_folder);
        next = moved;
    }
    const Version before = std::exchange(m_preset, next);
    select(m_selection);
    emit changed();
    if (!sameEffect(*before, preset())) {
        emit effectChanged();
    }
}

const Value& shownValue(const Node& node, const ParameterType& parameter) {
    const auto set = node.values.find(parameter.name);
    if (set == node.values.end()) {
        return parameter.fallback;
    }
    const std::optional<Diagnostic> unfit = parameter.check(set->second);
    return !unfit || unfit->id == "value.range" ? set->second : parameter.fallback;
}

} // namespace seafire
