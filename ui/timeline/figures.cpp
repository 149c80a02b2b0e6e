#include "ui/timeline/figures.h"

#include "core/profile/summary.h"
#include "ui/document/document.h"
#include "ui/document/user_files.h"
#include "ui/theme/theme.h"
#include "ui/wording.h"

#include <QDoubleSpinBox>
#include <QLabel>

#include <cmath>

namespace seafire {

QString Figures::ms(double milliseconds) {
    return std::isnan(milliseconds) ? tr("unavailable") : toQt(formatMs(milliseconds));
}

QString Figures::bytes(size_t count) {
    const double megabytes = static_cast<double>(count) / 1e6;
    if (megabytes < 1) {
        return tr("%1 kB").arg(megabytes * 1000, 0, 'f', 0);
    }
    return megabytes < 1000 ? tr("%1 MB").arg(megabytes, 0, 'f', megabytes < 10 ? 1 : 0)
                            : tr("%1 GB").arg(megabytes / 1000, 0, 'f', 1);
}

QString Figures::stage(const std::string& row) {
    QStringList parts = toQt(row).split(" + ");
    for (QString& part : parts) {
        part = translated(part.toStdString());
    }
    return parts.join(" + ");
}

QLabel* Figures::deviceLabel(const std::string& renderer, bool software) {
    const QString text =
        software ? tr("Software renderer, timed by the wall clock: %1").arg(toQt(renderer)) : toQt(renderer);
    QLabel* label = plainLabel(text, software ? "caution" : "note");
    label->setObjectName("device");
    label->setWordWrap(true);
    return label;
}

QDoubleSpinBox* Figures::budgetBox(bool software) {
    constexpr double gpuBudgetMs = 0.5;
    constexpr double softwareBudgetMs = 16;
    const QString key = software ? "profiler/softwareBudgetMs" : "profiler/budgetMs";
    auto* box = new QDoubleSpinBox;
    box->setObjectName("budget");
    box->setAccessibleName(tr("Budget"));
    box->setToolTip(tr("The GPU time that one step may take"));
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    box->setKeyboardTracking(false);
    box->setRange(0.01, 999);
    box->setSuffix(tr(" ms"));
    box->setValue(userSettings().value(key, software ? softwareBudgetMs : gpuBudgetMs).toDouble());
    QObject::connect(box, &QDoubleSpinBox::valueChanged, box,
                     [key](double ms) { userSettings().setValue(key, ms); });
    return box;
}

QFont Figures::smallFont(QFont font) {
    font.setPixelSize(10);
    return font;
}

std::vector<StageLook> looksOf(const std::vector<StageFacts>& stages, const Document& document) {
    const auto isSelected = [&](const std::string& id) { return document.selection().contains(id); };
    const auto& sharers = document.outline().sharing.nodesOfStage;
    std::vector<StageLook> looks;
    for (auto stage = stages.begin(); stage != stages.end(); ++stage) {
        const auto sibling = [&](const StageFacts& other) { return other.node == stage->node; };
        const Node* node = document.preset().find(stage->node);
        const NodeType* type = node != nullptr ? document.library().find(node->type) : nullptr;
        const QColor color =
            Theme::shade(type != nullptr ? Theme::nodeColor(*type) : Theme::muted,
                         static_cast<int>(std::count_if(stages.begin(), stage, sibling)),
                         static_cast<int>(std::count_if(stages.begin(), stages.end(), sibling)));
        const auto shared = sharers.find({stage->name, stage->node});
        const bool ofSelectedNode = std::any_of(stage->nodes.begin(), stage->nodes.end(), isSelected) ||
                                    (shared != sharers.end() &&
                                     std::any_of(shared->second.begin(), shared->second.end(), isSelected));
        const bool selected =
            stage->name == document.selectedStage() && (ofSelectedNode || document.selection().empty());
        looks.push_back({Figures::stage(stage->name), color, color, selected, ofSelectedNode});
    }

    constexpr int dimming = 230;
    const bool anyNode = std::any_of(looks.begin(), looks.end(), std::mem_fn(&StageLook::ofSelectedNode));
    for (StageLook& look : looks) {
        if (look.selected) {
            look.fill = QColor::fromHsv(look.color.hsvHue(), look.color.hsvSaturation() / 2, 255);
        } else if (anyNode && !look.ofSelectedNode) {
            look.fill = look.color.darker(dimming);
        }
        // Or each of the plot's thousands of fills would convert it.
        look.fill = look.fill.toRgb();
    }
    return looks;
}

} // namespace seafire
