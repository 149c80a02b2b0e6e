#include "ui/graph/graph_commands.h"

#include "ui/document/document.h"
#include "ui/graph/edits.h"
#include "ui/graph/graph_panel.h"
#include "ui/graph/popups.h"
#include "ui/theme/theme.h"

#include <QLineF>
#include <QMenu>

namespace seafire {
namespace {

constexpr double nudgeStride = 20;
constexpr double zoomPerKey = 1.3;

/// Somewhere that the arrow keys can go.
struct Stop {
    Part part;
    QRectF bounds;
    bool selected = false;

    [[nodiscard]] QPointF anchor() const { return {bounds.center().x(), bounds.top()}; }
};

std::vector<Stop> stopsOf(const GraphCanvas& canvas) {
    std::vector<Stop> stops;
    for (const Card& card : canvas.layout().cards) {
        stops.push_back({{{card.id}}, card.bounds, canvas.selected().nodes.contains(card.id)});
    }
    for (const FrameBox& frame : canvas.layout().frames) {
        stops.push_back({{{}, {frame.index}}, frame.head(), canvas.selected().frames.contains(frame.index)});
    }
    return stops;
}

/// The stop of least cost, unless every cost is infinite.
const Stop* cheapest(const std::vector<Stop>& stops, const std::function<double(const Stop&)>& cost) {
    const auto best = std::ranges::min_element(stops, {}, cost);
    return best == stops.end() || std::isinf(cost(*best)) ? nullptr : &*best;
}

} // namespace

GraphCommands::GraphCommands(GraphPanel& panel)
    : QObject(&panel), m_panel(panel), m_menu(new QMenu(tr("&Graph"), &panel)) {
    addGraphCommands();
    addEditCommands();
    addArrowCommands();
    addViewCommands();
}

QAction* GraphCommands::add(QMenu* menu, const QString& text, const QList<QKeySequence>& keys, int needs,
                            const std::function<void()>& run) {
    auto* action = new QAction(text, this);
    action->setShortcuts(keys);
    // Backspace over a slider must not take the node that it belongs to.
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setShortcutVisibleInContextMenu(true);
    action->setIconVisibleInMenu(false);
    action->setToolTip(
        QString("%1 (%2)").arg(action->toolTip(), keys.front().toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, run);
    (menu != nullptr ? static_cast<QWidget*>(menu) : &m_panel)->addAction(action);
    m_needs.append({action, needs});
    if (needs != Nothing && (menu == nullptr || menu == m_menu)) {
        m_contextual += action;
    }
    return action;
}

void GraphCommands::addEditCommands() {
    const auto onCanvas = [this](void (*edit)(GraphCanvas&)) {
        return [this, edit] { edit(m_panel.canvas()); };
    };
    m_contextual += nullptr;
    add(nullptr, tr("Cu&t"), {QKeySequence::Cut}, Nodes | Frames, onCanvas(cutSelection));
    add(nullptr, tr("&Copy"), {QKeySequence::Copy}, Nodes | Frames, onCanvas(copySelection));
    add(nullptr, tr("&Paste"), {QKeySequence::Paste}, Nothing,
        [this] { pasteAt(m_panel.canvas(), place()); });
    add(nullptr, tr("D&uplicate"), {Qt::CTRL | Qt::Key_D}, Nodes | Frames, onCanvas(duplicateSelection));
    add(nullptr, tr("&Delete"), {QKeySequence::Delete, Qt::Key_Backspace}, Nodes | Frames | AWire,
        [this] { deleteSelection(m_panel.canvas(), false); });
    add(nullptr, tr("Delete and &Join Wires"), {Qt::CTRL | Qt::Key_Delete}, Nodes,
        [this] { deleteSelection(m_panel.canvas(), true); });
    add(nullptr, tr("Select A&ll"), {QKeySequence::SelectAll}, Nothing,
        [this] { m_panel.canvas().select(m_panel.canvas().layout().everything()); });
    add(nullptr, tr("Select &None"), {Qt::Key_Escape}, Nothing, [this] {
        if (!m_panel.canvas().cancelDrag()) {
            m_panel.canvas().select({});
        }
    });
}

void GraphCommands::addGraphCommands() {
    const auto onNode = [this](void (Popups::*offer)(const std::string&) const) {
        return [this, offer] { (m_panel.popups().*offer)(*m_panel.canvas().selected().nodes.begin()); };
    };
    const auto onWire = [this](const std::function<void(const Wire&, QPointF)>& run) {
        return [this, run] {
            const GraphCanvas& canvas = m_panel.canvas();
            const Link link = *canvas.layout().link(canvas.selectedWire().value_or(Wire()));
            run(link.wire, m_menuPoint.value_or(link.curve.at(0.5)));
        };
    };
    m_buttons += add(m_menu, tr("&Add Node…"), {Qt::SHIFT | Qt::Key_A}, Nothing,
                     [this] { m_panel.popups().offerNodes(place()); });
    m_buttons.back()->setIcon(Theme::icon("add"));
    add(m_menu, tr("&Insert Node…"), {Qt::Key_I}, AWire,
        onWire([this](const Wire& wire, QPointF point) { m_panel.popups().offerNodesOnWire(wire, point); }));
    add(m_menu, tr("Insert &Reroute"), {Qt::Key_R}, AWire, onWire([this](const Wire& wire, QPointF point) {
            addNodeOnWire(m_panel.canvas(), "reroute", wire, point);
        }));
    m_menu->addSeparator();
    add(m_menu, tr("Edit &Value…"), {Qt::Key_Return, Qt::Key_Enter}, OneNode, onNode(&Popups::offerValues));
    add(m_menu, tr("&Wire To…"), {Qt::Key_W}, OneNode, onNode(&Popups::offerTargets));
    add(m_menu, tr("S&elect Wire…"), {Qt::SHIFT | Qt::Key_W}, OneNode, onNode(&Popups::offerWires));
    add(m_menu, tr("Replace Wit&h…"), {Qt::SHIFT | Qt::Key_R}, OneNode, onNode(&Popups::offerReplacements));
    m_bypass =
        add(m_menu, tr("&Bypass"), {Qt::Key_B}, Nodes | Frames, [this] { toggleBypass(m_panel.canvas()); });
    m_menu->addSeparator();
    add(m_menu, tr("Edit Fra&me…"), {Qt::Key_F2}, OneFrame, [this] {
        m_panel.popups().editFrame(*m_panel.canvas().selected().frames.begin(), Gesture::begin());
    });
    m_contextual += add(m_menu, tr("Add &Frame"), {Qt::CTRL | Qt::Key_G}, Nothing, [this] {
        const Gesture gesture = Gesture::begin();
        m_panel.popups().editFrame(addFrame(m_panel.canvas(), place(), gesture), gesture);
    });
    m_buttons += add(m_menu, tr("&Tidy"), {Qt::Key_T}, Nothing, [this] { tidySelection(m_panel.canvas()); });
    m_buttons.back()->setIcon(Theme::icon("tidy"));
    m_menu->addSeparator();
}

void GraphCommands::addArrowCommands() {
    const std::array<std::tuple<QString, Qt::Key, QPointF>, 4> arrows = {
        {{tr("&Left"), Qt::Key_Left, {-1, 0}},
         {tr("&Right"), Qt::Key_Right, {1, 0}},
         {tr("&Up"), Qt::Key_Up, {0, -1}},
         {tr("&Down"), Qt::Key_Down, {0, 1}}}};
    QMenu* select = m_menu->addMenu(tr("&Select Next"));
    QMenu* extend = m_menu->addMenu(tr("E&xtend Selection"));
    QMenu* move = m_menu->addMenu(tr("M&ove Selection"));
    for (const auto& [text, key, direction] : arrows) {
        add(select, text, {key}, Nothing, [this, way = direction] { walk(way, false); });
        add(extend, text, {Qt::SHIFT | key}, Nothing, [this, way = direction] { walk(way, true); });
        add(move, text, {Qt::CTRL | key}, Nodes | Frames, [this, way = direction] { nudge(way); });
    }
    add(m_menu, tr("Fi&nd…"), {QKeySequence::Find}, Nothing, [this] { m_panel.popups().offerPlaces(); });
    m_menu->addSeparator();
}

void GraphCommands::addViewCommands() {
    const auto zoom = [this](double factor) {
        return [this, factor] { m_panel.canvas().zoomBy(factor, m_panel.rect().center()); };
    };
    m_buttons += add(m_menu, tr("Fit A&ll"), {Qt::Key_Home, Qt::SHIFT | Qt::Key_F}, Nothing,
                     [this] { m_panel.canvas().fitAll(); });
    m_buttons.back()->setIcon(Theme::icon("frame"));
    add(m_menu, tr("Fit Sele&ction"), {Qt::Key_F}, Nothing, [this] { m_panel.canvas().fitSelection(); });
    add(m_menu, tr("&Zoom In"), {Qt::Key_Plus, Qt::Key_Equal, Qt::SHIFT | Qt::Key_Plus}, Nothing,
        zoom(zoomPerKey));
    add(m_menu, tr("Zoom O&ut"), {Qt::Key_Minus}, Nothing, zoom(1 / zoomPerKey));
    QAction* minimap = add(m_menu, tr("Minima&p"), {Qt::Key_M}, Nothing, [this] {
        m_panel.canvas().showMinimap(qobject_cast<QAction*>(sender())->isChecked());
    });
    minimap->setCheckable(true);
    minimap->setChecked(true);
}

QAction* GraphCommands::actionFor(QKeyCombination key) const {
    const QKeySequence pressed(QKeyCombination(key.keyboardModifiers() & ~Qt::KeypadModifier, key.key()));
    for (const auto& [action, needs] : m_needs) {
        if (action->isEnabled() && action->shortcuts().contains(pressed)) {
            return action;
        }
    }
    return nullptr;
}

void GraphCommands::followSelection() {
    const GraphCanvas& canvas = m_panel.canvas();
    const Part& part = canvas.selected();
    const int present = (part.nodes.size() == 1 ? OneNode : 0) | (part.nodes.empty() ? 0 : Nodes) |
                        (part.frames.size() == 1 ? OneFrame : 0) | (part.frames.empty() ? 0 : Frames) |
                        (canvas.selectedWire() ? AWire : 0);
    for (const auto& [action, needs] : std::as_const(m_needs)) {
        action->setEnabled(needs == Nothing || (needs & present) != 0);
    }
    const auto bypassed = [&](const std::string& id) {
        const Card* card = canvas.layout().card(id);
        return card != nullptr && card->bypassed;
    };
    const bool allBypassed = !part.nodes.empty() && std::ranges::all_of(part.nodes, bypassed);
    m_bypass->setText(allBypassed ? tr("End &Bypass") : tr("&Bypass"));
    m_nudge = Gesture::begin();
}

void GraphCommands::showContextMenu(QPointF position) {
    const GraphCanvas& canvas = m_panel.canvas();
    auto* menu = new QMenu(&m_panel);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (canvas.selected().empty() && !canvas.selectedWire()) {
        for (QAction* action : m_menu->actions() + m_panel.actions()) {
            if (action->isEnabled()) {
                menu->addAction(action);
            }
        }
    } else {
        for (QAction* action : std::as_const(m_contextual)) {
            if (action == nullptr) {
                menu->addSeparator();
            } else if (action->isEnabled()) {
                menu->addAction(action);
            }
        }
    }
    m_menuPoint = canvas.toPoint(position);
    connect(menu, &QObject::destroyed, this, [this] { m_menuPoint.reset(); });
    menu->popup(m_panel.mapToGlobal(position.toPoint()));
}

QPointF GraphCommands::place() const {
    const GraphCanvas& canvas = m_panel.canvas();
    if (m_menuPoint) {
        return *m_menuPoint;
    }
    if (const std::optional<QPointF> mouse = m_panel.mouse()) {
        return canvas.toPoint(*mouse);
    }
    // The first free place from the middle down, for a card of a usual size.
    QRectF room(0, 0, metrics::cardWidth, 6 * metrics::rowHeight);
    room.moveCenter(canvas.toPoint(m_panel.rect().center()));
    for (bool moved = true; moved;) {
        moved = false;
        for (const Card& card : canvas.layout().cards) {
            if (card.bounds.intersects(room)) {
                room.moveTop(card.bounds.bottom() + metrics::gap);
                moved = true;
            }
        }
    }
    return room.topLeft();
}

void GraphCommands::walk(QPointF direction, bool extend) {
    constexpr double never = std::numeric_limits<double>::infinity();
    constexpr double sidewaysPenalty = 3;
    GraphCanvas& canvas = m_panel.canvas();
    const std::vector<Stop> stops = stopsOf(canvas);
    const Stop* from = cheapest(stops, [&](const Stop& stop) {
        return stop.selected ? QLineF(stop.anchor(), m_walkedTo).length() : never;
    });
    const Stop* to = cheapest(stops, [&](const Stop& stop) {
        if (from == nullptr) {
            return QLineF(stop.bounds.center(), canvas.toPoint(m_panel.rect().center())).length();
        }
        const QPointF offset = stop.anchor() - from->anchor();
        const double ahead = QPointF::dotProduct(offset, direction);
        return ahead > 0 ? ahead + sidewaysPenalty * (offset - ahead * direction).manhattanLength() : never;
    });
    if (to == nullptr) {
        return;
    }
    Part part = extend ? canvas.selected() : Part();
    part.nodes.insert(to->part.nodes.begin(), to->part.nodes.end());
    part.frames.insert(to->part.frames.begin(), to->part.frames.end());
    m_walkedTo = to->anchor();
    canvas.select(part);
    canvas.reveal(to->bounds);
}

void GraphCommands::nudge(QPointF direction) {
    GraphCanvas& canvas = m_panel.canvas();
    // A run of nudges is one undo step. Any other change begins a new gesture.
    const Gesture gesture = m_nudge;
    movePart(canvas, canvas.layout().withContents(canvas.selected()), direction * nudgeStride, gesture);
    m_nudge = gesture;
    canvas.reveal(canvas.layout().bounds(canvas.selected()));
}

} // namespace seafire
