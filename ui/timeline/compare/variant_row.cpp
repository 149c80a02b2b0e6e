#include "ui/timeline/compare/variant_row.h"

#include "core/preset/overrides.h"
#include "core/preset/preset_file.h"
#include "ui/document/document.h"
#include "ui/theme/theme.h"
#include "ui/wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace seafire {
namespace {

constexpr int edgeWidth = 22;

/// The same columns for the header and for every row.
void layOut(QWidget& row, QWidget* first, const QList<QWidget*>& cells, QWidget* last) {
    auto* layout = new QHBoxLayout(&row);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    first->setFixedWidth(edgeWidth);
    last->setFixedWidth(edgeWidth);
    layout->addWidget(first);
    for (QWidget* cell : cells) {
        cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addWidget(cell, cell == cells.front() ? 2 : 1);
    }
    layout->addWidget(last);
}

/// The first choice changes nothing. Each of the others has its name as its data.
QComboBox* makeChoice(const char* name, const QString& unchanged, const QStringList& options = {}) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItem(unchanged);
    for (const QString& option : options) {
        box->addItem(titleOf(option.toStdString()), option);
    }
    return box;
}

/// Zero changes nothing. The parameter's own range is checked when it is applied, so that a refusal can say
/// why.
QSpinBox* makeCount(const char* name) {
    constexpr int most = 99999;
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setRange(0, most);
    box->setSpecialValueText(VariantRow::tr("As it is"));
    box->setToolTip(VariantRow::tr("Type a number, or 0 for the preset's own"));
    return box;
}

std::string chosen(const QComboBox& box) {
    return box.currentData().toString().toStdString();
}

} // namespace

QString runLetter(size_t index) {
    constexpr size_t letters = 26;
    return index < letters ? QString(QChar('A' + static_cast<int>(index))) : QString::number(index + 1);
}

QWidget* VariantRow::makeHeader() {
    QList<QWidget*> titles;
    for (const QString& title : {tr("Preset"), tr("Tier"), tr("Pipeline"), tr("Pressure solver"),
                                 tr("Iterations"), tr("Flow cells"), tr("Dye cells")}) {
        titles += plainLabel(title, "note");
    }
    auto* header = new QWidget;
    layOut(*header, new QWidget, titles, new QWidget);
    return header;
}

VariantRow::VariantRow(const Document& document)
    : m_document(&document), m_preset(makeChoice("preset", tr("The open preset"))),
      m_tier(makeChoice("tier", tr("As it is"))),
      m_pipeline(makeChoice("pipeline", tr("As it is"), {"tuned", "reference", "fragment"})),
      m_solver(makeChoice("solver", tr("As it is"), {"jacobi", "red-black", "multigrid"})),
      m_iterations(makeCount("iterations")), m_flowCells(makeCount("flowCells")),
      m_dyeCells(makeCount("dyeCells")) {
    for (const ShippedPreset& shipped : shippedPresets()) {
        m_preset->addItem(toQt(shipped.name), toQt(shipped.path.string()));
    }
    m_preset->addItem(tr("Another file…"));
    m_iterations->setToolTip(tr("Iterations, or cycles of multigrid. Type 0 for the preset's own."));
    arrange({m_preset, m_tier, m_pipeline, m_solver, m_iterations, m_flowCells, m_dyeCells});
    listChoices();

    connect(m_preset, &QComboBox::activated, this, &VariantRow::choosePreset);
    for (const QComboBox* box : {m_preset, m_tier, m_pipeline, m_solver}) {
        connect(box, &QComboBox::currentIndexChanged, this, &VariantRow::outdate);
    }
    for (const QSpinBox* box : {m_iterations, m_flowCells, m_dyeCells}) {
        connect(box, &QSpinBox::valueChanged, this, &VariantRow::outdate);
    }
}

VariantRow::VariantRow(ProfileRun captured, const QString& file) {
    arrange({plainLabel(tr("%1, from %2").arg(toQt(captured.label), file))});
    m_run = std::move(captured);
}

void VariantRow::arrange(const QList<QWidget*>& cells) {
    m_letter = plainLabel({}, "strong");
    auto* remove = new QToolButton;
    remove->setObjectName("remove");
    remove->setIcon(Theme::icon("close"));
    remove->setToolTip(tr("Remove from the comparison"));
    connect(remove, &QToolButton::clicked, this, &VariantRow::removeRequested);
    layOut(*this, m_letter, cells, remove);
}

void VariantRow::setIndex(size_t index) {
    m_letter->setText(runLetter(index));
}

void VariantRow::suggestRival() {
    QComboBox& box = m_solver->isEnabled() ? *m_solver : *m_pipeline;
    const std::vector<Node>& nodes = m_document->preset().nodes;
    // Particles need compute shaders.
    const bool draws = std::ranges::find(nodes, "flip", &Node::type) == nodes.end();
    box.setCurrentIndex(box.findData(m_solver->isEnabled() ? "multigrid" : draws ? "fragment" : "reference"));
}

void VariantRow::outdate() {
    m_run.reset();
    emit edited();
}

void VariantRow::choosePreset(int index) {
    if (index == m_preset->count() - 1) {
        const QString file =
            QFileDialog::getOpenFileName(this, tr("Choose a Preset"), {}, tr("Presets (*.seafire)"));
        if (!file.isEmpty()) {
            m_preset->insertItem(index, QFileInfo(file).fileName(), file);
        }
        m_preset->setCurrentIndex(file.isEmpty() ? 0 : index);
    }
    listChoices();
}

void VariantRow::listChoices() {
    if (captured()) {
        return;
    }
    // A file that will not open has none, and says why when it is run.
    const Preset preset =
        chosen(*m_preset).empty() ? m_document->preset() : loadPreset(chosen(*m_preset)).value_or(Preset());
    const std::vector<Tier>& tiers = preset.tiers;
    const bool solvesPressure = std::any_of(preset.nodes.begin(), preset.nodes.end(),
                                            [](const Node& node) { return node.type == "flow"; });
    m_solver->setEnabled(solvesPressure);
    m_iterations->setEnabled(solvesPressure);
    if (!solvesPressure) {
        m_solver->setCurrentIndex(0);
        m_iterations->setValue(0);
    }
    const bool hasDomain = std::ranges::count(preset.nodes, "domain", &Node::type) > 0;
    for (QSpinBox* cells : {m_flowCells, m_dyeCells}) {
        cells->setEnabled(hasDomain);
        cells->setValue(hasDomain ? cells->value() : 0);
    }
    const QVariant before = m_tier->currentData();
    const QSignalBlocker quiet(m_tier);
    while (m_tier->count() > 1) {
        m_tier->removeItem(1);
    }
    for (const Tier& tier : tiers) {
        m_tier->addItem(titleOf(tier.name), toQt(tier.name));
    }
    m_tier->setCurrentIndex(std::max(m_tier->findData(before), 0));
    m_tier->setEnabled(!tiers.empty());
}

Result<Variant> VariantRow::variant(const Effect& open, Pipeline usual) const {
    Result<Effect> effect = chosen(*m_preset).empty() ? open : Effect::open(chosen(*m_preset), open.library);
    if (!effect) {
        return failure(effect.error());
    }
    QStringList words = {
        toQt(effect->preset.name.empty() ? effect->file.stem().string() : effect->preset.name)};
    const std::optional<Pipeline> pipeline = parsePipeline(chosen(*m_pipeline));
    if (pipeline) {
        words += toQt(pipelineName(*pipeline));
    }
    return applyChanges(*effect, words).map([&] {
        return Variant{words.join(", ").toStdString(), *effect, pipeline.value_or(usual)};
    });
}

Status VariantRow::applyChanges(Effect& effect, QStringList& words) const {
    Status status;
    if (const std::string tier = chosen(*m_tier); !tier.empty()) {
        status = useTier(effect.preset, *effect.library, tier);
        words += tr("tier %1").arg(toQt(tier));
    }
    const std::string solver = chosen(*m_solver);
    if (!solver.empty()) {
        words += toQt(solver);
    }
    std::map<std::string, Value> values;
    const auto take = [&](const QSpinBox& box, const std::string& address, const QString& wording) {
        if (box.value() > 0) {
            values[address] = static_cast<double>(box.value());
            words += wording.arg(box.value());
        }
    };
    for (const Node& node : effect.preset.nodes) {
        if (node.type == "domain") {
            take(*m_flowCells, node.id + ".flow_cells", tr("%1 flow cells"));
            take(*m_dyeCells, node.id + ".dye_cells", tr("%1 dye cells"));
        } else if (node.type == "flow") {
            const Value used = solver.empty()
                                   ? effect.library->find(node.type)->valueOf(node, "pressure_solver")
                                   : Value(solver);
            const bool cycles = used == Value(std::string("multigrid"));
            values[node.id + ".pressure_solver"] = used;
            take(*m_iterations, node.id + (cycles ? ".multigrid_cycles" : ".pressure_iterations"),
                 cycles ? tr("%1 cycles") : tr("%1 iterations"));
        }
    }
    words.removeDuplicates();
    return status.and_then([&] { return setValues(effect.preset, *effect.library, values); });
}

} // namespace seafire
