#pragma once

#include "ui/parameters/parameter_row.h"

#include <QScrollArea>

namespace seafire {

/// The parameters of the selected node, or else the preset's controls, built from their descriptions.
class ParameterPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit ParameterPanel(Document& document);

    /// The row of a control or a "node.parameter", if the panel shows it.
    [[nodiscard]] ParameterRow* row(const std::string& name) const;
    [[nodiscard]] ValueEditor* editor(const std::string& name) const;

    /// Scrolls to a row and gives it the keyboard. Without a name, the first.
    void focusRow(const std::string& name = {});
    void showTime(double seconds);
    void showMeters(const std::map<std::string, glm::vec3>& values);

signals:
    void seekRequested(double seconds);

private:
    struct Page {
        std::string node; ///< Empty unless one node is selected.
        QString title;    ///< Empty for the controls, whose heading is edited in place.
        QString help;
        std::vector<RowSubject> subjects;

        bool operator==(const Page&) const = default;
    };

    [[nodiscard]] Page nodePage(const Node& node) const;
    [[nodiscard]] Page controlsPage() const;
    void refresh();
    void build(const Page& page);
    void carry(const ParameterRow& carried, QPoint globalPosition, bool dropped);

    Document& m_document;
    std::optional<Page> m_page;
    std::vector<ParameterRow*> m_rows;
    QLabel* m_problems = nullptr;
    QWidget* m_dropLine = nullptr;
    double m_seconds = 0;
};

} // namespace seafire
