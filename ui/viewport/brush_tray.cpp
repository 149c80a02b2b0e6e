#include "ui/viewport/brush_tray.h"

#include "ui/parameters/number_slider.h"
#include "ui/viewport/brush_tool.h"
#include "ui/viewport/commands.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace seafire {

BrushTray::BrushTray(BrushTool& brush) {
    using Mode = BrushTool::Mode;
    constexpr double sizeFactor = 1.25;
    setObjectName("brushTray");
    setProperty("role", "tray");
    setCursor(Qt::ArrowCursor);
    setAttribute(Qt::WA_NoMousePropagation);

    QAction* paint = makeCommand(
        *this,
        {"paint", "brush", tr("&Paint"), {}, tr("Paint the selected node. Switch it off to stir again.")});
    QAction* erase =
        makeCommand(*this, {"erase", "eraser", tr("&Erase"), {}, tr("Erase, as Ctrl-drag does")});
    QAction* smaller = makeCommand(*this, {"smallerBrush", {}, tr("S&maller Brush"), Qt::Key_BracketLeft});
    QAction* larger = makeCommand(*this, {"largerBrush", {}, tr("Lar&ger Brush"), Qt::Key_BracketRight});
    addActions({paint, erase, smaller, larger});
    paint->setCheckable(true);
    erase->setCheckable(true);
    connect(paint, &QAction::triggered, &brush,
            [&brush](bool on) { brush.setMode(on ? Mode::Paint : Mode::Off); });
    connect(erase, &QAction::triggered, &brush,
            [&brush](bool on) { brush.setMode(on ? Mode::Erase : Mode::Off); });
    connect(smaller, &QAction::triggered, &brush, [&brush] { brush.setSize(brush.size() / sizeFactor); });
    connect(larger, &QAction::triggered, &brush, [&brush] { brush.setSize(brush.size() * sizeFactor); });

    auto* size = new NumberSlider({.unit = "m",
                                   .min = BrushTool::smallest,
                                   .max = BrushTool::largest,
                                   .softMin = 0.01,
                                   .softMax = 2,
                                   .logarithmic = true});
    size->setObjectName("brushSize");
    size->setToolTip(tr("The brush's width ([ and ])"));
    size->setFixedWidth(96);
    connect(size, &NumberSlider::edited, &brush, &BrushTool::setSize);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(3, 3, 3, 3);
    row->setSpacing(2);
    row->addWidget(buttonFor(paint));
    row->addWidget(buttonFor(erase));
    row->addWidget(size);

    const auto follow = [this, &brush, paint, erase, size] {
        for (QAction* action : actions()) {
            action->setEnabled(brush.available());
        }
        paint->setChecked(brush.mode() == Mode::Paint);
        erase->setChecked(brush.mode() == Mode::Erase);
        size->setValue(brush.size());
        setHidden(!brush.available());
    };
    connect(&brush, &BrushTool::changed, this, follow);
    follow();
}

} // namespace seafire
