#pragma once

#include "tests/ui/support.h"
#include "ui/document/document.h"
#include "ui/graph/graph_canvas.h"
#include "ui/graph/graph_panel.h"
#include "ui/graph/picker.h"

#include <QApplication>
#include <QMenu>

namespace seafire {

/// Finds things on a canvas as a user sees them. Positions are in the panel's pixels.
class CanvasUser {
protected:
    void use(GraphPanel& panel) { m_used = &panel; }

    [[nodiscard]] GraphCanvas& canvas() const { return m_used->canvas(); }
    [[nodiscard]] const Preset& preset() const { return canvas().document().preset(); }
    [[nodiscard]] const Card& card(const std::string& id) const {
        const Card* found = canvas().layout().card(id);
        if (found == nullptr) {
            qFatal("there is no card for %s", id.c_str());
        }
        return *found;
    }

    [[nodiscard]] QPointF header(const std::string& id) const {
        const QRectF bounds = card(id).bounds;
        return canvas().toPosition({bounds.center().x(), bounds.top() + metrics::rowHeight / 2});
    }
    [[nodiscard]] QPointF input(const std::string& id, const std::string& name) const {
        return canvas().toPosition(card(id).socket(*card(id).row(name, false)).position);
    }
    [[nodiscard]] QPointF output(const std::string& id) const {
        return canvas().toPosition(card(id).socket(card(id).rows.front()).position);
    }
    [[nodiscard]] QPointF value(const std::string& id, const std::string& name) const {
        return canvas().toPosition(card(id).bounds.topLeft() + card(id).row(name, false)->area.center());
    }
    [[nodiscard]] QPointF wireInto(const std::string& id, const std::string& name) const {
        const Wire wire{preset().sources({id, name}).at(0), {id, name}};
        return canvas().toPosition(canvas().layout().link(wire)->curve.at(0.5));
    }

    /// The outputs that feed an input, as "a.b c.d".
    [[nodiscard]] QString feeding(const std::string& id, const std::string& name) const {
        QStringList sources;
        for (const Address& source : preset().sources({id, name})) {
            sources += QString::fromStdString(source.text());
        }
        return sources.join(' ');
    }

    /// Waits until the view is still, and the scene has followed it.
    void rest() const {
        QVERIFY(QTest::qWaitFor([this] { return !canvas().gliding(); }));
        QCoreApplication::processEvents();
    }

    template <typename Popup>
    static Popup* awaitPopup() {
        const auto open = [] { return qobject_cast<Popup*>(QApplication::activePopupWidget()); };
        return QTest::qWaitFor([&] { return open() != nullptr; }) ? open() : nullptr;
    }

    /// What the search that is about to open offers.
    static QStringList offered() {
        const Picker* picker = awaitPopup<Picker>();
        return picker != nullptr ? picker->offered() : QStringList();
    }

    /// Types into that search, and takes the best match.
    static void pick(const QString& query) {
        QVERIFY(awaitPopup<Picker>() != nullptr);
        typeText(query + "\n");
    }

    /// Clicks an entry of the context menu that is about to open.
    static void chooseFromMenu(const QString& text) {
        QMenu* menu = awaitPopup<QMenu>();
        QVERIFY(menu != nullptr);
        for (QAction* action : menu->actions()) {
            if (action->text().remove('&') == text) {
                moveTo(*menu, menu->actionGeometry(action).center());
                click(*menu, menu->actionGeometry(action).center());
                return;
            }
        }
        QFAIL(qPrintable("the menu lacks " + text));
    }

private:
    GraphPanel* m_used = nullptr;
};

/// A canvas in a window of its own, which starts each test on smallPreset().
class CanvasSuite : public QObject, protected CanvasUser {
    Q_OBJECT

private slots:
    void initTestCase() {
        QVERIFY2(panel.errors().isEmpty(), qPrintable(panel.errors().value(0).toString()));
        use(panel);
        panel.resize(1300, 600);
    }

    void init() {
        QTest::failOnWarning(QRegularExpression("\\.qml"));
        QVERIFY(showActive(panel));
        document.replace(smallPreset());
        document.setLibrary(shippedLibrary());
        panel.setFocus();
    }

protected:
    static constexpr QPointF blank{600, 520};

    /// Adds a node in the free room under the graph.
    void addBelow(const std::string& type, double x = 260) { document.addNode(type, {x, 340}); }

    Document document{shippedLibrary()};
    GraphPanel panel{document};
};

} // namespace seafire
