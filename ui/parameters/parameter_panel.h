#pragma once

#include "ui/parameters/parameter_row.h"

#include <QScrollArea>

class QBoxLayout;

namespace seafire {

class LiquidSheet;
class LiquidShelf;

/// The parameters of the selected node, or else the preset's controls, built from their descriptions.
class ParameterPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit ParameterPanel(Document& document);

    /// The row of a control or a "node.parameter", if the panel shows it.
    [[nodiscard]] ParameterRow* row(const std::string& name);
    [[nodiscard]] ValueEditor* editor(const std::string& name);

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
    [[nodiscard]] Page currentPage() const;
    void refresh();
    void catchUp();
    void showValues();
    QWidget* makeSheet();
    void addRows(QBoxLayout& layout);
    void carry(const ParameterRow& carried, QPoint globalPosition, bool dropped);

    Document& m_document;
    Page m_page;
    bool m_stale = true;
    std::string m_focused; ///< The row that had the keyboard when the page went stale.
    std::vector<ParameterRow*> m_rows;
    std::vector<QLabel*> m_headings; ///< The one above each row.
    std::vector<LiquidShelf*> m_shelves;
    LiquidSheet* m_liquidSheet = nullptr;
    QLabel* m_problems = nullptr;
    QLabel* m_warnings = nullptr;
    QWidget* m_dropLine = nullptr;
    double m_seconds = 0;
};

} // namespace seafire
