#pragma once

#include <QFrame>

#include <functional>

class QLabel;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace seafire {

struct Choice {
    QString heading;
    QString label;
    QString detail;   ///< Shown dimly beside the label.
    QString keywords; ///< Searched, but not shown.
    QString help;
    QColor color;
    std::function<void()> take;
};

/// A pop-up that lists choices under their headings and narrows them as the user types.
class Picker : public QFrame {
    Q_OBJECT

public:
    /// Choices with the same heading must be neighbours.
    Picker(const QString& prompt, std::vector<Choice> choices, QWidget* parent);

    /// The labels that the search has left.
    [[nodiscard]] QStringList offered() const;

signals:
    /// Precedes the choice, if one was made.
    void closed();

protected:
    void closeEvent(QCloseEvent* /*event*/) override { emit closed(); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fill();
    void choose(const QTreeWidgetItem* item);
    [[nodiscard]] const Choice* choiceOf(const QTreeWidgetItem* item) const;

    std::vector<Choice> m_choices;
    QLineEdit* m_search;
    QTreeWidget* m_list;
    QLabel* m_help;
};

} // namespace seafire
