#include "ui/document/start_browser.h"

#include "core/preset/preset_file.h"
#include "ui/theme/theme.h"
#include "ui/wording.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace seafire {
namespace {

enum Role { KindRole = Qt::UserRole, DetailRole, PictureRole, PlaceholderRole };

constexpr QSize pictureSize(Thumbnails::size.width() / 2, Thumbnails::size.height() / 2);
constexpr int cardMargin = 7;
constexpr QSize cardSize = pictureSize + QSize(2 * cardMargin, 2 * cardMargin + 24);

class CardPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override {
        return cardSize;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        if (chosen || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setPen(chosen ? Theme::accent : Theme::line);
            painter->setBrush(Theme::raised);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), 7, 7);
        }
        const QRect frame(option.rect.topLeft() + QPoint(cardMargin, cardMargin), pictureSize);
        QPainterPath outline;
        outline.addRoundedRect(frame, 4, 4);
        painter->fillPath(outline, Theme::abyss);
        if (const auto picture = index.data(PictureRole).value<QImage>(); picture.isNull()) {
            painter->setPen(Theme::faint);
            painter->drawText(frame, Qt::AlignCenter, index.data(PlaceholderRole).toString());
        } else {
            QBrush brush(picture);
            brush.setTransform(QTransform::fromTranslate(frame.x(), frame.y()).scale(0.5, 0.5));
            painter->fillPath(outline, brush);
        }

        const QRect caption(frame.left() + 1, frame.bottom() + 5, frame.width() - 2, 20);
        const QString kind = index.data(KindRole).toString();
        painter->setPen(Theme::muted);
        painter->drawText(caption, Qt::AlignRight | Qt::AlignVCenter, kind);
        const int room = caption.width() - option.fontMetrics.horizontalAdvance(kind) - 8;
        QFont bold = option.font;
        bold.setWeight(QFont::DemiBold);
        painter->setFont(bold);
        painter->setPen(Theme::text);
        painter->drawText(caption, Qt::AlignVCenter | Qt::TextSingleLine,
                          QFontMetrics(bold).elidedText(index.data().toString(), Qt::ElideRight, room));
        painter->restore();
    }
};

/// Still water makes a black picture, so a Walker stands in for the mouse.
Preset stirred(Preset preset) {
    preset.find("pointer")->type = "detector/walker";
    return preset;
}

} // namespace

Preset starterPreset() {
    QFile starter(":/Seafire/document/starter.seafire");
    return parsePreset(starter.open(QFile::ReadOnly) ? starter.readAll().toStdString() : "").value();
}

StartBrowser::StartBrowser(const SharedLibrary& library, const std::vector<Path>& recent, bool software,
                           QWidget* parent)
    : QDialog(parent), m_search(new QLineEdit), m_gallery(new QListWidget),
      m_detail(wrappingLabel({}, "note")), m_thumbnails(library, software) {
    setWindowTitle(tr("Start From"));
    m_search->setPlaceholderText(tr("Type to search"));
    m_search->addAction(Theme::icon("find"), QLineEdit::LeadingPosition);
    m_search->installEventFilter(this);
    m_gallery->setObjectName("gallery");
    m_gallery->setViewMode(QListView::IconMode);
    m_gallery->setMovement(QListView::Static);
    m_gallery->setResizeMode(QListView::Adjust);
    m_gallery->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_gallery->setItemDelegate(new CardPainter(this));
    m_gallery->setMouseTracking(true);
    m_gallery->setFocusPolicy(Qt::NoFocus);
    m_detail->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);

    auto* other = new QPushButton(tr("&Other File…"));
    auto* cancel = new QPushButton(tr("Cancel"));
    auto* open = new QPushButton(tr("Open"));
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_detail, 1);
    for (QPushButton* button : {other, cancel, open}) {
        bottom->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_search);
    layout->addWidget(m_gallery, 1);
    layout->addLayout(bottom);
    open->setDefault(true);
    resize(4 * cardSize.width() + 44, 3 * cardSize.height() + 104);

    connect(other, &QPushButton::clicked, this, [this] { done(elsewhere); });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(open, &QPushButton::clicked, this, &StartBrowser::openCurrent);
    connect(m_gallery, &QListWidget::itemActivated, this, &StartBrowser::openCurrent);
    connect(m_search, &QLineEdit::textChanged, this, &StartBrowser::filter);
    connect(m_gallery, &QListWidget::currentItemChanged, this, [this, open](const QListWidgetItem* item) {
        m_detail->setText(item != nullptr ? item->data(DetailRole).toString() : tr("Nothing matches."));
        open->setEnabled(item != nullptr);
    });
    connect(&m_thumbnails, &Thumbnails::finished, this, [this](int row, const QImage& picture) {
        m_gallery->item(row)->setData(PictureRole, picture);
        m_gallery->item(row)->setData(PlaceholderRole, tr("No picture"));
    });
    fill(recent);
    m_gallery->setCurrentRow(0);
}

void StartBrowser::fill(const std::vector<Path>& recent) {
    const Preset starter = starterPreset();
    m_thumbnails.request(addCard(tr("Starter"), tr("new"), translated(starter.description), starter),
                         stirred(starter), {});
    const int empty = addCard(tr("Empty graph"), tr("new"), tr("No nodes at all."), Preset());
    m_gallery->item(empty)->setData(PlaceholderRole, tr("Start from nothing"));
    for (const Path& file : recent) {
        addFile(file, true);
    }
    for (const ShippedPreset& preset : shippedPresets()) {
        // Those in folders are test cases, which File > Open Preset lists.
        if (!Path(preset.name).has_parent_path()) {
            addFile(preset.path, false);
        }
    }
}

int StartBrowser::addCard(const QString& title, const QString& kind, const QString& detail, Choice choice) {
    auto* item = new QListWidgetItem(title, m_gallery);
    item->setData(KindRole, kind);
    item->setData(DetailRole, detail);
    item->setData(PlaceholderRole, tr("Rendering…"));
    m_choices.push_back(std::move(choice));
    return m_gallery->count() - 1;
}

void StartBrowser::addFile(const Path& file, bool recent) {
    const Result<Preset> preset = loadPreset(file);
    const QString title =
        preset && !recent && !preset->name.empty() ? translated(preset->name) : toQt(file.stem().string());
    const QString detail =
        !preset ? explain(preset.error(), 1)
                : (recent ? toQt(file.string()) + "\n" : QString()) + translated(preset->description);
    const int row = addCard(title, recent ? tr("recent") : tr("preset"), detail, file);
    if (preset) {
        m_thumbnails.request(row, *preset, file.parent_path());
    } else {
        m_gallery->item(row)->setData(PlaceholderRole, tr("Cannot be read"));
    }
}

const StartBrowser::Choice& StartBrowser::choice() const {
    return m_choices.at(m_gallery->currentRow());
}

void StartBrowser::filter(const QString& text) {
    int named = -1;
    int described = -1;
    for (int row = m_gallery->count() - 1; row >= 0; --row) {
        QListWidgetItem* item = m_gallery->item(row);
        const auto has = [&](int role) {
            return item->data(role).toString().contains(text.trimmed(), Qt::CaseInsensitive);
        };
        item->setHidden(!has(Qt::DisplayRole) && !has(DetailRole) && !has(KindRole));
        named = has(Qt::DisplayRole) ? row : named;
        described = item->isHidden() ? described : row;
    }
    m_gallery->setCurrentRow(named >= 0 ? named : described);
}

void StartBrowser::openCurrent() {
    if (m_gallery->currentRow() >= 0) {
        accept();
    }
}

/// The search field keeps the keyboard, and hands the arrows on.
bool StartBrowser::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (watched == m_search && key >= Qt::Key_Left && key <= Qt::Key_PageDown) {
        QCoreApplication::sendEvent(m_gallery, event);
        return true;
    }
    return QDialog::eventFilter(watched, event);
}

} // namespace seafire
