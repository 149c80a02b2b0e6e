#include "ui/liquids/liquid_shelf.h"

#include "core/liquids/sheet.h"
#include "core/liquids/table.h"
#include "core/text.h"
#include "ui/document/document.h"
#include "ui/liquids/liquid_edits.h"
#include "ui/liquids/swatch.h"
#include "ui/theme/theme.h"
#include "ui/wording.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPixmapCache>
#include <QPointer>

namespace seafire {

/// A drop over its depth strip and its name, or without a liquid, an icon.
class LiquidTile : public QAbstractButton {
public:
    LiquidTile(const QString& id, const QString& label, LiquidShelf::Form form)
        : m_named(form == LiquidShelf::Form::Grid) {
        setObjectName(id);
        setText(label);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFixedHeight(m_named ? 84 : 30);
    }

    void display(const Liquid& liquid) {
        if (m_liquid == liquid) {
            return;
        }
        m_liquid = liquid;
        m_drop = {};
        QStringList lines = {LiquidShelf::tr("Viscosity %1 Pa·s, index %2")
                                 .arg(shortNumber(liquid.viscosity), shortNumber(liquid.index.g))};
        if (liquid.typical) {
            lines += LiquidShelf::tr("Typical values, not measurements");
        } else if (absorptionChannels(liquid) == 0) {
            lines += LiquidShelf::tr("Its colour was not measured, so it is clear");
        }
        setToolTip(plainTip(lines.join('\n'), text()));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? Theme::accent : Qt::transparent);
        painter.setBrush(isChecked() ? Theme::selection : underMouse() ? Theme::raised : Theme::well);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);

        const int side = m_named ? 48 : 26;
        const QRect place((width() - side) / 2, 1, side, side);
        if (m_liquid) {
            painter.drawPixmap(place, drop(place.size() * devicePixelRatioF()));
        } else {
            icon().paint(&painter, place.adjusted(14, 20, -14, -8));
        }
        if (m_named) {
            paintCaption(painter, place.bottom() + 3);
        }
    }

private:
    /// A panel is built anew for each selection, so the table's drops outlive their tiles.
    const QPixmap& drop(QSize pixels) {
        const QString key = QString("drop %1 %2").arg(objectName()).arg(pixels.height());
        if (m_drop.size() != pixels && (m_liquid->id == "custom" || !QPixmapCache::find(key, &m_drop))) {
            m_drop = QPixmap::fromImage(dropPicture(*m_liquid, pixels));
            QPixmapCache::insert(key, m_drop);
        }
        return m_drop;
    }

    void paintCaption(QPainter& painter, int top) const {
        QFont small = font();
        small.setPixelSize(10);
        painter.setFont(small);
        QRect line(1, top + 6, width() - 2, height() - top - 7);
        painter.setPen(isChecked() ? Theme::text : Theme::muted);
        painter.drawText(line, Qt::AlignHCenter | Qt::TextWordWrap, text());
        if (m_liquid) {
            paintDepthStrip(painter, QRectF(7, top, width() - 14, 4), *m_liquid);
        }
        if (m_liquid && m_liquid->typical) {
            painter.setPen(Theme::caution);
            painter.drawText(line.translated(0, painter.fontMetrics().lineSpacing()), Qt::AlignHCenter,
                             LiquidShelf::tr("typical"));
        }
    }

    bool m_named;
    std::optional<Liquid> m_liquid;
    QPixmap m_drop;
};

LiquidShelf::LiquidShelf(Document& document, std::vector<Address> targets, Form form)
    : m_document(document), m_targets(std::move(targets)), m_refusal(wrappingLabel({}, "problem")) {
    std::vector<Liquid> liquids = liquidTable().value_or(std::vector<Liquid>());
    liquids.push_back({"custom", "Custom"});
    const int columns = form == Form::Grid ? 5 : static_cast<int>(liquids.size());
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 2, 6, 2);
    grid->setSpacing(form == Form::Grid ? 3 : 1);
    const auto place = [&](LiquidTile* tile) {
        grid->setColumnStretch(grid->count() % columns, 1);
        grid->addWidget(tile, grid->count() / columns, grid->count() % columns);
    };
    for (const Liquid& liquid : liquids) {
        auto* tile = m_tiles.emplace_back(new LiquidTile(toQt(liquid.id), translated(liquid.label), form));
        tile->setCheckable(true);
        tile->setAutoExclusive(true);
        tile->display(liquid);
        place(tile);
        connect(tile, &LiquidTile::clicked, this, [this, tile, id = liquid.id] {
            edit(tr("choose %1").arg(tile->text().toLower()),
                 [&](Node& node) { chooseLiquid(node, m_document.library(), id); });
        });
    }
    if (form == Form::Grid) {
        auto* tile = new LiquidTile("import", tr("Import…"), form);
        tile->setIcon(Theme::icon("import"));
        tile->setToolTip(tr("Take the index and the absorption from a RefractiveIndex.INFO page"));
        place(tile);
        connect(tile, &LiquidTile::clicked, this, &LiquidShelf::browse);
    }
    grid->addWidget(m_refusal, grid->rowCount(), 0, 1, columns);
    m_refusal->hide();
    setStatusTip(
        tr("Click a liquid, or go through them with the arrow keys  ·  The strip under a drop is its "
           "colour from 1 mm to 10 m"));
}

void LiquidShelf::refresh() {
    const Library& library = m_document.library();
    Node node = *m_document.preset().find(m_targets.front().node);
    const Value chosen = shownValue(node, *findNamed(library.find(node.type)->parameters, "liquid"));
    for (LiquidTile* tile : m_tiles) {
        tile->setChecked(chosen == Value(tile->objectName().toStdString()));
    }
    chooseLiquid(node, library, "custom");
    if (const Result<Liquid> custom = shownLiquid(node, library, m_document.folder(), m_pages)) {
        m_tiles.back()->display(*custom);
    }
}

void LiquidShelf::edit(const QString& title, const std::function<void(Node&)>& change) {
    m_refusal->hide();
    m_document.edit(title, [&](Preset& preset) {
        for (const Address& target : m_targets) {
            if (Node* node = preset.find(target.node); node != nullptr && node->type == liquidNodeType) {
                change(*node);
            }
        }
    });
}

void LiquidShelf::browse() {
    // The dialogue runs an event loop, in which a reload may replace this shelf.
    const QPointer<LiquidShelf> alive(this);
    const Path file = QFileDialog::getOpenFileName(window(), tr("Import a RefractiveIndex.INFO Page"),
                                                   toQt(m_document.folder().string()),
                                                   tr("Database records (*.yml *.yaml);;All files (*)"))
                          .toStdString();
    if (!alive || file.empty()) {
        return;
    }
    edit(tr("import %1").arg(toQt(file.filename().string())), [&](Node& node) {
        if (const Status status = importPage(node, m_document.library(), m_document.folder(), file);
            !status) {
            m_refusal->setText(explain(status.error().front()));
            m_refusal->show();
        }
    });
}

} // namespace seafire
