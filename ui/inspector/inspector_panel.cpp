#include "ui/inspector/inspector_panel.h"

#include "core/text.h"
#include "ui/document/document.h"
#include "ui/inspector/field_view.h"
#include "ui/inspector/figures.h"
#include "ui/inspector/legend.h"
#include "ui/inspector/narrow_combo.h"
#include "ui/inspector/probe_strip.h"
#include "ui/inspector/range_bar.h"
#include "ui/inspector/saving.h"
#include "ui/inspector/slice_bar.h"
#include "ui/inspector/subject_bar.h"
#include "ui/player/player.h"
#include "ui/theme/theme.h"
#include "ui/viewport/commands.h"
#include "ui/wording.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace seafire {

InspectorPanel::InspectorPanel(Document& document, Player& player, InspectorLink& link)
    : m_document(document), m_player(player), m_link(link), m_id(player.openInspection()),
      m_pinned(makeCommand(
          *this, {"pin", "inspector-pin", tr("&Pin"), {}, tr("Stay on this stage, whatever is selected")})),
      m_linked(makeCommand(*this, {"link",
                                   "inspector-link",
                                   tr("&Link View"),
                                   {},
                                   tr("Share pan, zoom, slice and probe with the other inspectors")})),
      m_menu(new QMenu(this)), m_component(new NarrowCombo("component", tr("The channel to show"), 5)),
      m_sliceBar(new SliceBar), m_view(new FieldView), m_probe(new ProbeStrip), m_legend(new Legend),
      m_rangeBar(new RangeBar) {
    m_pinned->setCheckable(true);
    m_linked->setCheckable(true);
    m_linked->setChecked(true);
    auto* more = new QToolButton;
    more->setIcon(Theme::icon("more"));
    more->setIconSize({16, 16});
    more->setToolTip(tr("Overlays, zoom and saving"));
    connect(more, &QToolButton::clicked, this,
            [this, more] { m_menu->popup(more->mapToGlobal(more->rect().bottomLeft())); });
    m_subjectBar = new SubjectBar({buttonFor(m_pinned)}, {m_component, buttonFor(m_linked), more});

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_subjectBar);
    layout->addWidget(m_sliceBar);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_probe);
    layout->addWidget(m_legend);
    layout->addWidget(m_rangeBar);
    setFocusProxy(m_view);

    fillMenu();
    connectParts();
    m_subjectBar->present(m_catalogue, m_subject);
    setFraming(link.framing());
    excuse(tr("Reading…"));
}

InspectorPanel::~InspectorPanel() {
    m_player.inspect(m_id, std::nullopt);
}

void InspectorPanel::fillMenu() {
    const auto add = [this](const QString& text, const QKeySequence& keys, const std::function<void()>& run) {
        QAction* action = m_menu->addAction(text, this, run);
        action->setShortcut(keys);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        m_view->addAction(action);
        return action;
    };
    const auto zoom = [this](double factor) { m_view->zoomBy(factor, QRectF(m_view->rect()).center()); };

    m_flowStyles = new QActionGroup(this);
    for (const auto& [text, style] :
         {std::pair(tr("&Arrows"), FlowStyle::Arrows), std::pair(tr("S&treamlines"), FlowStyle::Streamlines),
          std::pair(tr("N&o Lines"), FlowStyle::None)}) {
        QAction* action = add(text, {}, [this, style = style] { m_view->setFlowStyle(style); });
        action->setCheckable(true);
        action->setChecked(style == FlowStyle::Arrows);
        m_flowStyles->addAction(action);
    }
    m_menu->addSeparator();
    m_faults = add(tr("Mark &NaN and Infinity"), {}, [this] {
        m_view->setFaultsRinged(m_faults->isChecked());
        reanalyse();
    });
    m_faults->setCheckable(true);
    m_faults->setChecked(true);
    m_menu->addActions({m_pinned, m_linked});
    m_menu->addSeparator();
    m_needValues = {
        add(tr("Zoom &In"), Qt::Key_Plus, [zoom] { zoom(2); }),
        add(tr("Zoom O&ut"), Qt::Key_Minus, [zoom] { zoom(0.5); }),
        add(tr("&Fit"), Qt::Key_F,
            [this] { reframe({.probe = m_view->framing().probe, .slice = m_view->framing().slice}); }),
        add(tr("&Remove Probe"), Qt::Key_Delete,
            [this] {
                reframe({m_view->framing().centre, m_view->framing().zoom, {}, m_view->framing().slice});
            }),
        m_menu->addSeparator(),
        add(tr("&Save Cells…"), {}, [this] { save(Layout::Cells); }),
        add(tr("Save Te&xels as Stored…"), {}, [this] { save(Layout::Stored); })};
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_view, &QWidget::customContextMenuRequested, this,
            [this](QPoint position) { m_menu->popup(m_view->mapToGlobal(position)); });
}

void InspectorPanel::connectParts() {
    connect(&m_player, &Player::inspected, this, [this](int id, const Inspection& inspection) {
        if (id == m_id) {
            take(inspection);
        }
    });
    connect(&m_player, &Player::opening, this, [this] { excuse(tr("Compiling…")); });
    connect(&m_analyst, &Analyst::finished, this, &InspectorPanel::present);

    connect(&m_document, &Document::stageSelected, this, &InspectorPanel::followStage);
    connect(&m_document, &Document::selectionChanged, this, &InspectorPanel::followNode);
    connect(&m_link, &InspectorLink::stageChosen, this, &InspectorPanel::followStage);
    connect(m_pinned, &QAction::triggered, this, &InspectorPanel::followStage);
    connect(m_subjectBar, &SubjectBar::stageChosen, this, &InspectorPanel::chooseStage);
    connect(m_subjectBar, &SubjectBar::fieldChosen, this, [this](const std::string& field) {
        setSubject({m_subject.stage, field, m_subject.moment});
    });
    connect(m_subjectBar, &SubjectBar::momentChosen, this, [this](Moment moment) {
        setSubject({m_subject.stage, m_subject.field, moment});
    });

    connect(m_component, &QComboBox::activated, this, [this] {
        m_soloed = static_cast<Component>(m_component->currentData().toInt());
        reanalyse();
    });
    connect(m_rangeBar, &RangeBar::changed, this, &InspectorPanel::reanalyse);
    connect(m_legend, &Legend::rangeChosen, m_rangeBar, &RangeBar::setRange);

    const auto followLink = [this] {
        if (m_linked->isChecked()) {
            setFraming(m_link.framing());
        }
    };
    connect(&m_link, &InspectorLink::reframed, this, followLink);
    connect(m_linked, &QAction::toggled, this, followLink);
    connect(m_view, &FieldView::framingWanted, this, &InspectorPanel::reframe);
    connect(m_sliceBar, &SliceBar::chosen, this, [this](const VolumeSlice& slice) {
        Framing framing = m_view->framing();
        framing.slice = slice;
        reframe(framing);
    });
}

void InspectorPanel::setSubject(const Subject& subject) {
    const Subject old = std::exchange(m_subject, subject);
    if (old == subject) {
        return;
    }
    // A range suits one quantity. It stays for the same field at another stage, which is how to compare them.
    if (old.field != subject.field || (old.moment == Moment::Change) != (subject.moment == Moment::Change)) {
        m_rangeBar->setRange({});
    }
    m_subjectBar->present(m_catalogue, m_subject);
    request();
}

void InspectorPanel::setPinned(bool pinned) {
    m_pinned->setChecked(pinned);
}

void InspectorPanel::setCovered(bool covered) {
    m_covered = covered;
    request();
}

void InspectorPanel::showEvent(QShowEvent* /*event*/) {
    m_shown = true;
    request();
}

void InspectorPanel::hideEvent(QHideEvent* /*event*/) {
    m_shown = false;
    request();
}

void InspectorPanel::request() {
    m_player.inspect(m_id, m_shown && !m_covered ? std::optional(m_subject) : std::nullopt);
}

void InspectorPanel::take(const Inspection& inspection) {
    if (!inspection.catalogue) {
        excuse(inspection.causes.empty() ? tr("Nothing to show") : explain(inspection.causes, 1));
        return;
    }
    if (*inspection.catalogue != m_catalogue) {
        const bool first = m_catalogue.stages.empty();
        m_catalogue = *inspection.catalogue;
        m_subjectBar->present(m_catalogue, m_subject);
        if (first) {
            followStage();
            followNode();
        }
    }
    setSubject(m_catalogue.nearest(m_subject));
    if (!inspection.causes.empty()) {
        excuse(explain(inspection.causes, 1));
    } else if (inspection.reading && inspection.reading->subject == m_subject) {
        m_reading = inspection.reading;
        reanalyse();
    }
}

void InspectorPanel::reanalyse() {
    if (m_reading && m_reading->subject == m_subject) {
        m_analyst.post(m_reading, {m_soloed, m_rangeBar->map(), m_rangeBar->range(), m_faults->isChecked(),
                                   m_view->framing().slice});
    }
}

void InspectorPanel::present(const SharedAnalysis& analysis) {
    const SharedAnalysis old = std::exchange(m_analysis, analysis);
    m_view->setAnalysis(analysis);
    m_probe->present(analysis, m_view->framing().probe);
    m_sliceBar->present(analysis, m_view->framing().slice);
    m_legend->setAnalysis(analysis);
    m_rangeBar->present(analysis);
    for (QAction* action : std::as_const(m_needValues)) {
        action->setEnabled(analysis != nullptr);
    }
    m_flowStyles->setEnabled(analysis && analysis->reading->facts.isVelocity());
    m_component->setEnabled(analysis && analysis->cells.channels > 1);
    // Only when they change, since the list may be open.
    if (analysis && (!old || old->reading->facts != analysis->reading->facts)) {
        const FieldFacts& facts = analysis->reading->facts;
        m_component->clear();
        for (const Component component : componentsOf(facts)) {
            m_component->addItem(nameOf(component, facts), static_cast<int>(component));
        }
        m_component->choose(static_cast<int>(analysis->component));
    }
}

void InspectorPanel::excuse(const QString& reason) {
    m_analyst.cancel();
    m_reading.reset();
    present({});
    m_view->setExcuse(reason);
}

void InspectorPanel::setFraming(const Framing& framing) {
    const bool resliced = framing.slice != m_view->framing().slice;
    m_view->setFraming(framing);
    m_probe->present(m_analysis, framing.probe);
    if (resliced) {
        m_sliceBar->present(m_analysis, framing.slice);
        reanalyse();
    }
}

void InspectorPanel::reframe(const Framing& framing) {
    m_linked->isChecked() ? m_link.setFraming(framing) : setFraming(framing);
}

void InspectorPanel::chooseStage(const std::string& name) {
    const Subject subject = m_catalogue.movedTo(m_subject, name);
    setSubject(subject);
    if (const Catalogue::Stage* stage = findNamed(m_catalogue.stages, name)) {
        m_document.select({stage->node});
        m_document.selectStage(stage->row);
        m_link.chooseStage(name);
        // Following the selection on its way here may have led to another field.
        setSubject(subject);
    }
}

void InspectorPanel::followStage() {
    const Catalogue::Stage* stage = m_catalogue.stageOfRow(m_document.selectedStage(), m_link.chosenStage());
    if (!m_pinned->isChecked() && stage != nullptr && stage->name != m_subject.stage) {
        setSubject(m_catalogue.movedTo(m_subject, stage->name));
    }
}

void InspectorPanel::followNode() {
    const Selection& selection = m_document.selection();
    const Catalogue::Stage* shown = findNamed(m_catalogue.stages, m_subject.stage);
    if (m_pinned->isChecked() || selection.size() != 1 ||
        (shown != nullptr && selection.contains(shown->node))) {
        return;
    }
    if (const Catalogue::Stage* stage = m_catalogue.lastStageOf(*selection.begin())) {
        setSubject(m_catalogue.movedTo(m_subject, stage->name));
    }
}

void InspectorPanel::save(Layout layout) {
    // Steps go on while the dialogue is open, so it gets a copy of what is on screen.
    const Reading& reading = *m_analysis->reading;
    askToSave(*this, m_document.folder() / fileStemOf(reading),
              layout == Layout::Cells ? Image(m_analysis->cells) : reading.storedImage());
}

} // namespace seafire
