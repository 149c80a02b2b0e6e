#include "ui/liquids/liquid_sheet.h"

#include "core/liquids/sheet.h"
#include "ui/document/document.h"
#include "ui/liquids/liquid_edits.h"
#include "ui/liquids/swatch.h"
#include "ui/theme/theme.h"
#include "ui/wording.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QTimer>

#include <cmath>

namespace seafire {

/// The depth strip, with a mark at each power of ten.
class DepthScale : public QWidget {
public:
    explicit DepthScale(const std::optional<Liquid>& liquid) : m_liquid(liquid) { setFixedHeight(42); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (!m_liquid) {
            return;
        }
        const QRectF strip(0, 2, width(), 22);
        QPainter painter(this);
        paintDepthStrip(painter, strip, *m_liquid);
        QFont small = font();
        small.setPixelSize(10);
        painter.setFont(small);
        painter.setPen(Theme::muted);
        const int decades = qRound(std::log10(deepestShown / shallowestShown));
        for (int decade = 0; decade <= decades; ++decade) {
            const QString depth = toQt(lengthText(shallowestShown * std::pow(10, decade)));
            const double length = painter.fontMetrics().horizontalAdvance(depth) + 1;
            const double x = std::clamp(strip.width() * decade / decades - length / 2, 0.0,
                                        std::max(0.0, strip.width() - length));
            painter.drawText(QRectF(x, strip.bottom() + 2, length, 14), depth);
        }
    }

private:
    const std::optional<Liquid>& m_liquid;
};

namespace {

QLabel* makeParagraph(const char* role) {
    QLabel* label = wrappingLabel({}, role);
    label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QString marksOf(const Liquid& liquid) {
    if (liquid.typical) {
        return LiquidSheet::tr("Typical values, not measurements.");
    }
    const QStringList names = {LiquidSheet::tr("red"), LiquidSheet::tr("green"), LiquidSheet::tr("blue")};
    QStringList lacking;
    for (int channel = 0; channel < names.size(); ++channel) {
        if (!liquid.measuredAbsorption.at(channel)) {
            lacking += names[channel];
        }
    }
    if (lacking == names) {
        return LiquidSheet::tr("Absorption not measured: it renders clear.");
    }
    return lacking.isEmpty() ? QString()
                             : LiquidSheet::tr("Absorption not measured for %1, which all passes.")
                                   .arg(QLocale().createSeparatedList(lacking));
}

} // namespace

LiquidSheet::LiquidSheet(Document& document, std::string node)
    : m_document(document), m_node(std::move(node)), m_edit(new QPushButton(tr("Customise"))),
      m_copy(new QPushButton(tr("Copy"))), m_marks(makeParagraph("caution")),
      m_scale(new DepthScale(m_liquid)), m_grid(new QGridLayout), m_sources(makeParagraph("small")) {
    m_edit->setObjectName("customise");
    m_edit->setToolTip(tr("Start a custom liquid from this one's constants"));
    m_copy->setObjectName("copySheet");
    m_copy->setToolTip(tr("Copy the sheet as text, for an engine's material"));
    m_marks->setObjectName("marks");
    auto* top = new QHBoxLayout;
    top->addWidget(plainLabel(tr("SHEET"), "heading"), 1);
    for (QPushButton* button : {m_edit, m_copy}) {
        button->setProperty("role", "compact");
        top->addWidget(button, 0, Qt::AlignBottom);
    }
    m_grid->setColumnStretch(1, 1);
    m_grid->setHorizontalSpacing(8);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 6, 0);
    layout->setSpacing(3);
    layout->addLayout(top);
    layout->addWidget(m_scale);
    layout->addWidget(m_marks);
    layout->addLayout(m_grid);
    layout->addWidget(plainLabel(tr("SOURCES"), "heading"));
    layout->addWidget(m_sources);

    connect(m_edit, &QPushButton::clicked, this, [this] {
        m_document.edit(tr("customise liquid"), [&](Preset& preset) {
            if (Node* own = preset.find(m_node)) {
                copyToCustom(*own, m_document.library());
            }
        });
    });
    connect(m_copy, &QPushButton::clicked, this, [this] {
        constexpr int noticeMs = 1500;
        QGuiApplication::clipboard()->setText(toQt(sheetText(m_liquid.value_or(Liquid()))));
        m_copy->setText(tr("Copied"));
        QTimer::singleShot(noticeMs, m_copy, [this] { m_copy->setText(tr("Copy")); });
    });
}

void LiquidSheet::refresh() {
    const Result<Liquid> liquid =
        shownLiquid(*m_document.preset().find(m_node), m_document.library(), m_document.folder(), m_pages);
    // The panel already says what is wrong with a page.
    setVisible(liquid.has_value());
    if (!liquid || m_liquid == *liquid) {
        return;
    }
    m_liquid = *liquid;
    m_edit->setVisible(liquid->id != "custom");
    m_marks->setText(marksOf(*liquid));
    m_marks->setHidden(m_marks->text().isEmpty());
    m_sources->setText(toQt(liquid->source));
    m_scale->update();
    showLines();
}

void LiquidSheet::showLines() {
    const std::vector<SheetLine> lines = sheetLines(m_liquid.value_or(Liquid()));
    while (m_lines.size() < lines.size()) {
        const auto row = static_cast<int>(m_lines.size());
        const auto& [label, value] = m_lines.emplace_back(plainLabel({}, "small"), makeParagraph("figure"));
        m_grid->addWidget(label, row, 0, Qt::AlignTop);
        m_grid->addWidget(value, row, 1);
    }
    for (size_t row = 0; const auto& [label, value] : m_lines) {
        const bool used = row < lines.size();
        label->setText(used ? translated(lines[row].label) : QString());
        value->setText(used ? translated(lines[row].value) : QString());
        label->setVisible(used);
        value->setVisible(used);
        ++row;
    }
}

} // namespace seafire
