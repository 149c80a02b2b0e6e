#include "ui/inspector/subject_bar.h"

#include "core/text.h"
#include "ui/inspector/narrow_combo.h"
#include "ui/wording.h"

#include <QBoxLayout>

#include <algorithm>

namespace seafire {
namespace {

void addSeparator(QComboBox& box) {
    box.insertSeparator(box.count());
}

} // namespace

SubjectBar::SubjectBar(const QList<QWidget*>& firstRow, const QList<QWidget*>& secondRow)
    : m_moment(new NarrowCombo("moment",
                               tr("The field after the stage, before it, or the one less the other"), 7)),
      m_stage(new NarrowCombo("stage", tr("The stage of the step"), 6)),
      m_field(new NarrowCombo("field", tr("The field. Those that the stage writes come first."), 6)) {
    m_moment->addItems({tr("After"), tr("Before"), tr("Change in")});

    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(6, 2, 4, 5);
    rows->setSpacing(3);
    for (const QList<QWidget*>& widgets :
         {QList<QWidget*>{m_moment, m_stage} + firstRow, QList<QWidget*>{m_field} + secondRow}) {
        auto* row = new QHBoxLayout;
        for (QWidget* widget : widgets) {
            row->addWidget(widget, widget == m_stage || widget == m_field ? 1 : 0);
        }
        rows->addLayout(row);
    }

    connect(m_stage, &QComboBox::activated, this,
            [this] { emit stageChosen(m_stage->currentData().toString().toStdString()); });
    connect(m_field, &QComboBox::activated, this,
            [this] { emit fieldChosen(m_field->currentData().toString().toStdString()); });
    connect(m_moment, &QComboBox::activated, this,
            [this](int index) { emit momentChosen(static_cast<Moment>(index)); });
}

void SubjectBar::present(const Catalogue& catalogue, const Subject& subject) {
    m_stage->clear();
    for (std::string node; const Catalogue::Stage& stage : catalogue.stages) {
        if (std::exchange(node, stage.node) != stage.node && m_stage->count() > 0) {
            addSeparator(*m_stage);
        }
        m_stage->addItem(tr("%1  ·  %2").arg(translated(stage.name), toQt(stage.node)), toQt(stage.name));
    }
    addSeparator(*m_stage);
    m_stage->addItem(tr("the whole step"), QString(""));
    m_stage->choose(toQt(subject.stage));

    m_field->clear();
    const Catalogue::Stage* stage = findNamed(catalogue.stages, subject.stage);
    const std::vector<std::string> foremost = stage != nullptr ? stage->writes : namesOf(catalogue.buffers);
    for (const std::string& name : foremost) {
        m_field->addItem(stage != nullptr ? toQt(name) : labelOf(name), toQt(name));
    }
    if (stage != nullptr) {
        addSeparator(*m_field);
        for (const FieldFacts& field : catalogue.fields) {
            if (std::count(foremost.begin(), foremost.end(), field.name) == 0) {
                m_field->addItem(toQt(field.name), toQt(field.name));
            }
        }
    }
    m_field->choose(toQt(subject.field));

    m_moment->setCurrentIndex(static_cast<int>(subject.moment));
    m_moment->setEnabled(stage != nullptr);
    m_stage->setEnabled(!catalogue.stages.empty());
    m_field->setEnabled(m_field->count() > 0);
}

} // namespace seafire
