#include "ui/graph/picker.h"

#include "ui/theme/theme.h"
#include "ui/wording.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QTreeWidget>

namespace seafire {
namespace {

constexpr int helpRank = 4;

/// Lower is better; nothing if some word of the query appears nowhere.
std::optional<int> rank(const Choice& choice, const QString& query) {
    const QString& label = choice.label;
    const QString names = QStringList{label, choice.heading, choice.detail, choice.keywords}.join(' ');
    const QStringList words = query.split(' ', Qt::SkipEmptyParts);
    const auto holdsAll = [&](const QString& text) {
        return std::all_of(words.begin(), words.end(),
                           [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    const std::array<bool, helpRank + 1> matches = {
        label.compare(query, Qt::CaseInsensitive) == 0, label.startsWith(query, Qt::CaseInsensitive),
        holdsAll(label), holdsAll(names), holdsAll(names + " " + choice.help)};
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

Picker::Picker(const QString& prompt, std::vector<Choice> choices, QWidget* parent)
    : QFrame(parent), m_choices(std::move(choices)), m_search(new QLineEdit), m_list(new QTreeWidget),
      m_help(plainLabel({}, "note")) {
    constexpr int mostRows = 14;
    m_search->setPlaceholderText(prompt);
    m_list->setColumnCount(2);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_list->header()->setMinimumSectionSize(0);
    m_list->header()->setMaximumSectionSize(110);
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

    connect(m_search, &QLineEdit::textChanged, this, &Picker::fill);
    connect(m_list, &QTreeWidget::itemClicked, this, &Picker::choose);
    connect(m_list, &QTreeWidget::itemEntered, this,
            [this](QTreeWidgetItem* item) { m_list->setCurrentItem(item); });
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        const Choice* choice = choiceOf(item);
        m_help->setText(choice != nullptr ? choice->help : tr("Nothing matches."));
    });
    m_help->setText(tr("Nothing matches."));
    fill();
    m_list->ensurePolished();
    const int rowHeight = m_list->sizeHintForRow(m_list->topLevelItemCount() - 1);
    m_list->setFixedSize(264, std::min(m_list->topLevelItemCount(), mostRows) * rowHeight + 4);
    m_help->setFixedWidth(m_list->width());
    setFocusProxy(m_search);
}

QStringList Picker::offered() const {
    QStringList labels;
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        if (const Choice* choice = choiceOf(m_list->topLevelItem(row))) {
            labels += choice->label;
        }
    }
    return labels;
}

const Choice* Picker::choiceOf(const QTreeWidgetItem* item) const {
    const QVariant index = item != nullptr ? item->data(0, Qt::UserRole) : QVariant();
    return index.isValid() ? &m_choices[index.toInt()] : nullptr;
}

void Picker::fill() {
    const QString query = m_search->text().trimmed();
    std::map<int, int> ranks;
    for (int index = 0; index < std::ssize(m_choices); ++index) {
        if (const std::optional<int> place = rank(m_choices[index], query)) {
            ranks[index] = *place;
        }
    }

    // Help texts mention many things, so they only count when no name does.
    const auto byHelp = [](const auto& entry) { return entry.second == helpRank; };
    if (!std::all_of(ranks.begin(), ranks.end(), byHelp)) {
        std::erase_if(ranks, byHelp);
    }

    m_list->clear();
    QString heading;
    std::multimap<int, QTreeWidgetItem*> byRank;
    for (const auto& [index, place] : ranks) {
        const Choice& choice = m_choices[index];
        if (std::exchange(heading, choice.heading) != choice.heading) {
            auto* item = new QTreeWidgetItem(m_list, {heading.toUpper()});
            item->setFlags(Qt::NoItemFlags);
            item->setForeground(0, Theme::faint);
        }
        auto* item = new QTreeWidgetItem(m_list, {choice.label, choice.detail});
        item->setIcon(0, dot(choice.color));
        item->setData(0, Qt::UserRole, index);
        item->setForeground(1, Theme::muted);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        byRank.emplace(place, item);
    }
    m_list->setCurrentItem(byRank.empty() ? nullptr : byRank.begin()->second);
}

void Picker::choose(const QTreeWidgetItem* item) {
    if (const Choice* choice = choiceOf(item)) {
        close();
        choice->take();
    }
}

void Picker::keyPressEvent(QKeyEvent* event) {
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
