#pragma once

#include "core/nodes/library.h"
#include "ui/document/gesture.h"
#include "ui/document/outline.h"

#include <QUndoStack>

#include <functional>
#include <set>

namespace seafire {

using Selection = std::set<std::string>; ///< Node ids.

/// The open preset with its file, its history and the one selection that drives every panel.
/// Panels never talk to each other: they edit the document and redraw when it says so.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(SharedLibrary library);

    [[nodiscard]] const Library& library() const { return *m_library; }
    [[nodiscard]] const SharedLibrary& sharedLibrary() const { return m_library; }
    /// Takes on new node types. No pointer into the old library may be kept across libraryChanged().
    void setLibrary(SharedLibrary library);
    [[nodiscard]] const Preset& preset() const { return *m_preset; }
    [[nodiscard]] QUndoStack& history() { return m_history; }

    /// Starts afresh on a preset that came from `path`, or from nowhere. One that is `foreign` is vetted.
    void replace(Preset preset, const Path& path = {}, bool foreign = false);
    /// On failure the document is unchanged.
    Status open(const Path& path);
    /// Refuses to overwrite a shipped preset. Relative file values go on naming the same files.
    Status save(const Path& path);

    [[nodiscard]] const Path& path() const { return m_path; }
    /// The file's name without its extension.
    [[nodiscard]] QString title() const;
    /// Where relative file values start.
    [[nodiscard]] const Path& folder() const { return m_folder; }
    [[nodiscard]] bool modified() const { return !m_history.isClean(); }
    /// Whether saving must ask for a place, because the preset is new or shipped.
    [[nodiscard]] bool needsPath() const;

    /// Call this before taking in nodes from outside. If their GLSL is unknown, nothing runs until
    /// allowCode().
    void vet(const Preset& incoming);
    /// Why the preset must not run. Empty if it may.
    [[nodiscard]] Diagnostics heldCode() const;
    void allowCode();
    /// Lets the GLSL run when it comes back from a file or the clipboard, unless some of it is held.
    void rememberCode() const;

    /// Every edit comes through here. `change` works on a copy; if that ends up equal, nothing happened.
    void edit(const QString& title, const std::function<void(Preset&)>& change, Gesture gesture = {});
    /// Returns the id of the new node, which becomes the selection.
    std::string addNode(const std::string& type, std::array<double, 2> position);

    /// Adds a wire, in place of `instead` if one is given.
    Status addWire(const Wire& wire, const std::optional<Wire>& instead = {});
    void removeWire(const Wire& wire);
    /// `name` is a control or a "node.parameter".
    Status setValue(const std::string& name, const Value& value, Gesture gesture = {});
    /// Returns parameters to their defaults.
    void clearValues(const std::vector<Address>& targets);

    [[nodiscard]] const Selection& selection() const { return m_selection; }
    void select(Selection ids);
    /// A row of the profiler, or empty. A fused row's name joins its stages by " + ".
    [[nodiscard]] const std::string& selectedStage() const { return m_selectedStage; }
    void selectStage(const std::string& row);

    /// Asks whichever panel has it to show a parameter's full editor.
    void requestEdit(const Address& parameter) { emit editRequested(parameter); }

    [[nodiscard]] const Outline& outline() const { return m_outline; }
    void setOutline(Outline outline);

signals:
    /// Another preset has taken this one's place. changed() follows.
    void replaced();
    void changed();
    /// Follows changed(), unless only the canvas (positions and frames) or the preset's labels changed.
    void effectChanged();
    /// changed() and effectChanged() follow.
    void libraryChanged();
    /// The path or modified() changed.
    void fileChanged();
    void selectionChanged();
    void stageSelected();
    void outlineChanged();
    void editRequested(const seafire::Address& parameter);

private:
    class Edit;
    using Version = std::shared_ptr<const Preset>;

    /// Makes a version current whose relative file values start at `folder`.
    void adopt(const Version& version, const Path& folder);

    SharedLibrary m_library;
    Version m_preset = std::make_shared<Preset>();
    Path m_path;
    Path m_folder;
    Selection m_selection;
    std::string m_selectedStage;
    Outline m_outline;
    bool m_wary = false; ///< Unknown GLSL has come in. Otherwise all of it is the user's own.
    QUndoStack m_history;
};

/// A parameter's value if it has the right shape, and otherwise the default. Files can hold anything.
const Value& shownValue(const Node& node, const ParameterType& parameter);

} // namespace seafire
