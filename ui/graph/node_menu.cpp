#include "ui/graph/node_menu.h"

#include "ui/theme/theme.h"
#include "ui/wording.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QTreeWidget>

namespace seafire {
namespace {

constexpr int typeRole = Qt::UserRole;
constexpr int helpRole = Qt::UserRole + 1;
constexpr int helpRank = 3;

/// Lower is better; nothing if some word of the query appears nowhere.
std::optional<int> rank(const NodeType& type, const QString& query) {
    const QString label = translated(type.label);
    const QString names = label + " " + toQt(type.name) + " " + translated(type.category);
    const QStringList words = query.split(' ', Qt::SkipEmptyParts);
    const auto holdsAll = [&](const QString& text) {
        return std::all_of(words.begin(), words.end(),
                           [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    const std::array<bool, helpRank + 1> matches = {label.startsWith(query, Qt::CaseInsensitive),
                                                    holdsAll(label), holdsAll(names),
                                                    holdsAll(names + " " + translated(type.help))};
    const auto* best = std::find(matches.begin(), matches.end(), true);
    return best == matches.end() ? std::nullopt : std::optional<int>(best - matches.begin());
}

QIcon dot(const QColor& color) {
    QPixmap pixmap(32, 32);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(8, 8, 16, 16);
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace

NodeMenu::NodeMenu(const Library& library, QWidget* parent)
    : QFrame(parent), m_library(library), m_search(new QLineEdit), m_list(new QTreeWidget),
      m_help(plainLabel({}, "note")) {
    setFixedSize(280, 440);
    m_search->setPlaceholderText(tr("Search nodes"));
    m_list->setObjectName("nodeList");
    m_list->setHeaderHidden(true);
    m_list->setIndentation(0);
    m_list->setItemsExpandable(false);
    m_list->setMouseTracking(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_help->setWordWrap(true);
    m_help->setAlignment(Qt::AlignTop);
    m_help->setFixedHeight(4 * fontMetrics().lineSpacing());

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addWidget(m_search);
    layout->addWidget(m_list);
    layout->addWidget(m_help);

    connect(m_search, &QLineEdit::textChanged, this, &NodeMenu::fill);
    connect(m_list, &QTreeWidget::itemClicked, this, &NodeMenu::choose);
    connect(m_list, &QTreeWidget::itemEntered, this,
            [this](QTreeWidgetItem* item) { m_list->setCurrentItem(item); });
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        m_help->setText(item != nullptr ? item->data(0, helpRole).toString() : tr("No node matches."));
    });
    fill();
    setFocusProxy(m_search);
}

void NodeMenu::fill() {
    const QString query = m_search->text().trimmed();
    std::multimap<std::pair<QString, QString>, std::pair<const NodeType*, int>> matches;
    for (const NodeType& type : m_library.nodes) {
        if (const std::optional<int> place = rank(type, query)) {
            matches.insert({{translated(type.category), translated(type.label)}, {&type, *place}});
        }
    }

    // Help texts mention many things, so they only count when no name does.
    const auto byHelp = [](const auto& match) { return match.second.second == helpRank; };
    if (!std::all_of(matches.begin(), matches.end(), byHelp)) {
        std::erase_if(matches, byHelp);
    }

    m_list->clear();
    QTreeWidgetItem* heading = nullptr;
    std::multimap<int, QTreeWidgetItem*> byRank;
    for (const auto& [names, match] : matches) {
        const auto& [category, label] = names;
        if (heading == nullptr || heading->text(0) != category.toUpper()) {
            heading = new QTreeWidgetItem(m_list, {category.toUpper()});
            heading->setFlags(Qt::NoItemFlags);
            heading->setForeground(0, Theme::faint);
        }
        auto* item = new QTreeWidgetItem(m_list, {label});
        item->setIcon(0, dot(Theme::nodeColor(*match.first)));
        item->setData(0, typeRole, toQt(match.first->name));
        item->setData(0, helpRole, translated(match.first->help));
        byRank.emplace(match.second, item);
    }
    m_list->setCurrentItem(byRank.empty() ? nullptr : byRank.begin()->second);
}

void NodeMenu::choose(const QTreeWidgetItem* item) {
    if (item != nullptr && item->data(0, typeRole).isValid()) {
        close();
        emit chosen(item->data(0, typeRole).toString().toStdString());
    }
}

void NodeMenu::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        choose(m_list->currentItem());
        break;
    case Qt::Key_Up:
    case Qt::Key_Down: {
        const auto next = event->key() == Qt::Key_Up ? &QTreeWidget::itemAbove : &QTreeWidget::itemBelow;
        QTreeWidgetItem* item = m_list->currentItem();
        do {
            item = item != nullptr ? (m_list->*next)(item) : nullptr;
        } while (item != nullptr && item->isDisabled());
        m_list->setCurrentItem(item != nullptr ? item : m_list->currentItem());
        break;
    }
    default:
        QFrame::keyPressEvent(event);
    }
}

} // namespace seafire
