#include "ui/export/contents_view.h"

#include "core/preset/validate.h"
#include "core/text.h"
#include "ui/theme/theme.h"
#include "ui/timeline/figures.h"
#include "ui/wording.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTabBar>
#include <QTreeWidget>

namespace seafire {
namespace {

struct LayerLook {
    QString name;
    QString meaning; ///< For a part that has no note of its own.
    QColor color;
};

LayerLook lookOf(const Coverage& part) {
    switch (part.layer) {
    case Layer::Live:
        return {ContentsView::tr("Live"),
                part.isControl ? ContentsView::tr("The engine can change it while the effect runs")
                               : ContentsView::tr("Runs in the engine"),
                Theme::accent};
    case Layer::Values:
        return {ContentsView::tr("Values"), ContentsView::tr("Its numbers are carried over"), Theme::text};
    case Layer::Baked:
        return {ContentsView::tr("Baked"),
                part.isControl ? ContentsView::tr("Fixed at its present value")
                               : ContentsView::tr("What it did is in the flipbook"),
                Theme::muted};
    case Layer::Unsupported:
        break;
    }
    return {ContentsView::tr("Unsupported"), ContentsView::tr("Left out"), Theme::caution};
}

} // namespace

ContentsView::ContentsView() : m_tabs(new QTabBar) {
    m_tabs->setObjectName("contents");
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_tabs);
    m_lists = {addList("nodes", {tr("Node"), tr("Exported as"), tr("Note")}, {210, 110}),
               addList("controls", {tr("Control"), tr("Exported as"), tr("Note")}, {210, 110}),
               addList("files", {tr("Size"), tr("File")}, {80})};
    connect(m_tabs, &QTabBar::currentChanged, this, &ContentsView::showTabs);
    showTabs();
}

QTreeWidget* ContentsView::addList(const char* name, const QStringList& titles, const QList<int>& widths) {
    auto* list = new QTreeWidget;
    list->setObjectName(name);
    list->setHeaderLabels(titles);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setIconSize({8, 8});
    list->header()->setSectionsMovable(false);
    for (int column = 0; column < widths.size(); ++column) {
        list->setColumnWidth(column, widths[column]);
    }
    layout()->addWidget(list);
    m_tabs->addTab({});
    return list;
}

void ContentsView::showCoverage(const Effect& effect, const std::vector<Coverage>& coverage) {
    m_lists[NodeTab]->clear();
    m_lists[ControlTab]->clear();
    // What does not arrive whole comes first, where it is seen without scrolling.
    std::vector<Coverage> parts = coverage;
    std::ranges::stable_sort(parts, std::greater(), &Coverage::layer);
    for (const Coverage& part : parts) {
        const LayerLook look = lookOf(part);
        const QString told = part.note.id.empty()
                                 ? look.meaning
                                 : explain({part.note.id, part.note.text, part.note.arguments});
        const QString note = told.left(1).toUpper() + told.mid(1);
        auto* row = new QTreeWidgetItem(
            m_lists[part.isControl ? ControlTab : NodeTab],
            {part.isControl ? controlLabel(effect.preset, *effect.library, part.name) : titleOf(part.name),
             look.name, note});
        row->setForeground(1, look.color);
        row->setForeground(2, part.note.id.empty() ? Theme::faint : Theme::muted);
        row->setToolTip(2, plainTip(note));
        if (!part.isControl) {
            const NodeType& type = *effect.library->find(effect.preset.find(part.name)->type);
            row->setData(0, Qt::DecorationRole, Theme::swatch(Theme::nodeColor(type)));
            row->setToolTip(0, plainTip(translated(type.help), translated(type.label)));
        }
    }
    showTabs();
}

void ContentsView::showFiles(const Path& folder, const std::vector<Path>& files) {
    // A long sequence would tell no more.
    constexpr size_t mostListed = 1000;
    m_lists[FileTab]->clear();
    m_fileCount = std::ssize(files);
    for (const Path& file : std::span(files).first(std::min(files.size(), mostListed))) {
        std::error_code missing;
        const uintmax_t bytes = std::filesystem::file_size(file, missing);
        constexpr uintmax_t kilobyte = 1000;
        auto* row = new QTreeWidgetItem(m_lists[FileTab],
                                        {missing ? QString() : Figures::bytes(std::max(bytes, kilobyte)),
                                         toQt(file.lexically_proximate(folder).string())});
        row->setForeground(0, Theme::muted);
    }
    if (files.size() > mostListed) {
        new QTreeWidgetItem(m_lists[FileTab], {QString(), tr("…and %1 more").arg(files.size() - mostListed)});
    }
    showTabs();
}

void ContentsView::showTabs() {
    m_tabs->setTabText(NodeTab, tr("Nodes (%1)").arg(m_lists[NodeTab]->topLevelItemCount()));
    m_tabs->setTabText(ControlTab, tr("Controls (%1)").arg(m_lists[ControlTab]->topLevelItemCount()));
    m_tabs->setTabText(FileTab, tr("Written files (%1)").arg(m_fileCount));
    for (int tab = 0; tab < m_lists.size(); ++tab) {
        m_lists[tab]->setVisible(tab == m_tabs->currentIndex());
    }
}

} // namespace seafire
