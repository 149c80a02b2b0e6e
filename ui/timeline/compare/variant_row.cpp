#include "ui/timeline/compare/variant_row.h"

#include "core/preset/overrides.h"
#include "core/preset/preset_file.h"
#include "core/preset/replace.h"
#include "core/preset/shown_solver.h"
#include "core/text.h"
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
/// Presets and solvers have the long names.
constexpr std::array columnShares = {4, 2, 2, 3, 2, 2, 2};

/// The same columns for the header and for every row.
void layOut(QWidget& row, QWidget* first, const QList<QWidget*>& cells, QWidget* last) {
    auto* layout = new QHBoxLayout(&row);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    first->setFixedWidth(edgeWidth);
    last->setFixedWidth(edgeWidth);
    layout->addWidget(first);
    for (size_t column = 0; QWidget * cell : cells) {
        cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addWidget(cell, columnShares.at(column++));
    }
    layout->addWidget(last);
}

/// The first choice changes nothing. Each of the others has its name as its data.
QComboBox* makeChoice(const char* name, const QString& unchanged, const QStringList& options = {}) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItem(unchanged);
    for (const QString& option : options) {
        box->addItem(labelOf(option.toStdString()), option);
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

/// Names with their titles.
using Options = std::vector<std::pair<std::string, QString>>;

/// Lists them after the first choice. False if the one that was chosen is no longer among them.
bool offer(QComboBox& box, const Options& options) {
    const QVariant before = box.currentData();
    const QSignalBlocker quiet(box);
    while (box.count() > 1) {
        box.removeItem(1);
    }
    for (const auto& [name, title] : options) {
        box.addItem(title, toQt(name));
    }
    box.setCurrentIndex(std::max(box.findData(before), 0));
    box.setEnabled(!options.empty());
    return box.currentData() == before;
}

Options solversFor(const Preset& preset, const Library& library, const Node& solver) {
    Options options;
    if (solver.type == "flow") {
        for (const std::string& name :
             findNamed(library.find(solver.type)->parameters, "pressure_solver")->options) {
            options.emplace_back(name, labelOf(name));
        }
    } else {
        for (const NodeType* type : typesFitting(preset, library, solver.id)) {
            options.emplace_back(type->name, translated(type->label));
        }
    }
    return options;
}

} // namespace

QString runLetter(size_t index) {
    constexpr size_t letters = 26;
    return index < letters ? QString(QChar('A' + static_cast<int>(index))) : QString::number(index + 1);
}

QWidget* VariantRow::makeHeader() {
    QList<QWidget*> titles;
    for (const QString& title : {tr("Preset"), tr("Tier"), tr("Pipeline"), tr("Solver"), tr("Iterations"),
                                 tr("Cells"), tr("Dye cells")}) {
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
      m_solver(makeChoice("solver", tr("As it is"))), m_iterations(makeCount("iterations")),
      m_cells(makeCount("cells")), m_dyeCells(makeCount("dyeCells")) {
    for (const ShippedPreset& shipped : shippedPresets()) {
        m_preset->addItem(toQt(shipped.name), toQt(shipped.path.string()));
    }
    m_preset->addItem(tr("Another file…"));
    m_solver->setToolTip(tr("A Flow's pressure solver, or another node to move the particles or the water"));
    m_cells->setToolTip(tr("Of the Domain's flow, or of the Box. Type 0 for the preset's own."));
    m_iterations->setToolTip(tr("Iterations, or cycles of multigrid. Type 0 for the preset's own."));
    arrange({m_preset, m_tier, m_pipeline, m_solver, m_iterations, m_cells, m_dyeCells});
    listChoices();

    connect(m_preset, &QComboBox::activated, this, &VariantRow::choosePreset);
    for (const QComboBox* box : {m_preset, m_tier, m_pipeline, m_solver}) {
        connect(box, &QComboBox::currentIndexChanged, this, &VariantRow::outdate);
    }
    for (const QSpinBox* box : {m_iterations, m_cells, m_dyeCells}) {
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
    if (m_solver->isEnabled()) {
        m_solver->setCurrentIndex(m_ofFlow ? m_solver->findData("multigrid") : 1);
    } else {
        // Particles need compute shaders.
        const bool draws = shownBox(m_document->preset(), m_document->library()) == nullptr;
        m_pipeline->setCurrentIndex(m_pipeline->findData(draws ? "fragment" : "reference"));
    }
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

/// A file that will not open is empty here, and says why when it is run.
Preset VariantRow::chosenPreset() const {
    return chosen(*m_preset).empty() ? m_document->preset()
                                     : loadPreset(chosen(*m_preset)).value_or(Preset());
}

void VariantRow::listChoices() {
    if (captured()) {
        return;
    }
    const Preset preset = chosenPreset();
    const Library& library = m_document->library();
    const Node* solver = shownSolver(preset, library);
    const bool hasBox = shownBox(preset, library) != nullptr;
    const bool hasDomain = std::ranges::count(preset.nodes, "domain", &Node::type) > 0;
    m_ofFlow = solver != nullptr && solver->type == "flow";
    for (const auto& [count, applies] : {std::pair(m_iterations, m_ofFlow || hasBox),
                                         {m_cells, hasDomain || hasBox},
                                         {m_dyeCells, hasDomain}}) {
        count->setEnabled(applies);
        count->setValue(applies ? count->value() : 0);
    }
    Options tiers;
    for (const Tier& tier : preset.tiers) {
        tiers.emplace_back(tier.name, labelOf(tier.name));
    }
    const bool sameTier = offer(*m_tier, tiers);
    if (!offer(*m_solver, solver != nullptr ? solversFor(preset, library, *solver) : Options()) ||
        !sameTier) {
        outdate();
    }
}

Diagnostics VariantRow::dropped() const {
    if (captured() || m_ofFlow || chosen(*m_solver).empty()) {
        return {};
    }
    Preset trial = chosenPreset();
    return replaceSolver(trial, m_document->library(), chosen(*m_solver)).value_or(Diagnostics());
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
    const std::string tier = chosen(*m_tier);
    const std::string solver = chosen(*m_solver);
    Status status;
    if (!solver.empty() && !m_ofFlow) {
        // dropped() tells of what is lost.
        status = replaceSolver(effect.preset, *effect.library, solver).map([](const Diagnostics&) {});
    }
    if (status && !tier.empty()) {
        status = useTier(effect.preset, *effect.library, tier);
        words += tr("tier %1").arg(toQt(tier));
    }
    if (!solver.empty()) {
        words += m_ofFlow ? toQt(solver) : m_solver->currentText();
    }
    return status.and_then([&] { return applyCounts(effect, words); });
}

Status VariantRow::applyCounts(Effect& effect, QStringList& words) const {
    std::map<std::string, Value> values;
    const auto take = [&](const QSpinBox& box, const std::string& address, const QString& wording) {
        if (box.value() > 0) {
            values[address] = static_cast<double>(box.value());
            words += wording.arg(box.value());
        }
    };
    const Node* box = shownBox(effect.preset, *effect.library);
    if (box != nullptr) {
        take(*m_iterations, shownSolver(effect.preset, *effect.library)->id + ".iterations",
             tr("%1 iterations"));
        // Or a software renderer would run fewer than the label says.
        for (const char* parameter : {".cells", ".software_cells"}) {
            take(*m_cells, box->id + parameter, tr("%1 cells"));
        }
    }
    for (const Node& node : effect.preset.nodes) {
        if (node.type == "domain") {
            if (box == nullptr) {
                take(*m_cells, node.id + ".flow_cells", tr("%1 flow cells"));
            }
            take(*m_dyeCells, node.id + ".dye_cells", tr("%1 dye cells"));
        } else if (node.type == "flow" && m_ofFlow) {
            const Value used = chosen(*m_solver).empty()
                                   ? effect.library->find(node.type)->valueOf(node, "pressure_solver")
                                   : Value(chosen(*m_solver));
            const bool cycles = used == Value(std::string("multigrid"));
            values[node.id + ".pressure_solver"] = used;
            take(*m_iterations, node.id + (cycles ? ".multigrid_cycles" : ".pressure_iterations"),
                 cycles ? tr("%1 cycles") : tr("%1 iterations"));
        }
    }
    words.removeDuplicates();
    return setValues(effect.preset, *effect.library, values);
}

} // namespace seafire
