#pragma once

#include "core/nodes/library.h"

#include <QWidget>

#include <glm/vec3.hpp>

#include <functional>

class QGridLayout;
class QLabel;
class QMenu;
class QPushButton;

namespace seafire {

class Document;
class ValueEditor;

/// What one line of the parameter panel is about.
struct RowSubject {
    std::string name; ///< A control or a "node.parameter", as Document::setValue() takes it.
    QString label;
    QString group;
    std::vector<Address> targets;
    const ParameterType* type = nullptr; ///< Null for what the library does not describe.
    bool control = false;
    /// A setting of the Export node, which need not exist yet. It is neither animated nor promoted.
    bool setting = false;

    bool operator==(const RowSubject&) const = default;
};

/// A parameter's label and marks, its editor or the node that drives it, and its menu.
class ParameterRow : public QWidget {
    Q_OBJECT

public:
    ParameterRow(Document& document, RowSubject subject);

    [[nodiscard]] const std::string& name() const { return m_subject.name; }
    /// Null for what the library does not describe.
    [[nodiscard]] ValueEditor* editor() const { return m_editor; }

    /// Whether its value has an effect as the preset stands, or is unfit and must be mended.
    [[nodiscard]] bool matters() const;

    /// The subject's nodes and type must still exist.
    void refresh();
    /// Signals' values by node.
    void showMeters(const std::map<std::string, glm::vec3>& values);

signals:
    /// A control's label is being dragged, to put the control elsewhere in the list.
    void carried(QPoint globalPosition, bool dropped);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeCaption();
    void addEditor(QGridLayout& grid);
    void showMenu(QPoint globalPosition);
    using Attach = std::function<std::string(Preset&, const Library&, const Address&, const std::string&)>;
    void driveWith(const Attach& attach, const std::string& what);
    void addDriverActions(QMenu& menu);
    void addPromotionActions(QMenu& menu);
    void addControlActions(QMenu& menu);
    void edit(const QString& title, const std::function<void(Preset&)>& change);
    void moveBy(int places);
    void rename();
    void remove();

    Document& m_document;
    RowSubject m_subject;
    QWidget* m_caption = nullptr;
    QLabel* m_label = nullptr;
    QLabel* m_controlMark = nullptr;
    ValueEditor* m_editor = nullptr;
    QPushButton* m_driverButton = nullptr;
    QLabel* m_meter = nullptr;
    QWidget* m_revert = nullptr;
    std::string m_driver; ///< The id of the node that drives it, if one does.
};

} // namespace seafire
