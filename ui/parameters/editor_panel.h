#pragma once

#include "core/nodes/node_type.h"

#include <QWidget>

class QLabel;

namespace seafire {

class Document;
class ValueEditor;

/// Code, a curve, a ramp or a path with room to work. It keeps its parameter while others are tuned, and
/// moves on when a node with such a parameter is selected.
class EditorPanel : public QWidget {
    Q_OBJECT

public:
    explicit EditorPanel(Document& document);

    /// Whether a parameter gains from the room.
    static bool suits(const ParameterType& type);

    void open(const Address& parameter);
    [[nodiscard]] ValueEditor* editor() const { return m_editor; }
    void showTime(double seconds);

signals:
    void seekRequested(double seconds);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] const ParameterType* currentType() const;
    void followSelection();
    void refresh();
    void rebuild();

    Document& m_document;
    Address m_address;
    const ParameterType* m_type = nullptr;
    ValueEditor* m_editor = nullptr;
    QLabel* m_title;
    QLabel* m_note;
    double m_seconds = 0;
};

} // namespace seafire
