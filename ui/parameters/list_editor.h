#pragma once

#include "ui/parameters/value_editor.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace seafire {

/// Edits a list as handles on a pad: drag one to move it, double-click to add one, and right-click or press
/// Delete to remove one. The rows beneath edit the current handle exactly.
template <typename List>
class ListEditor : public ValueEditor {
public:
    [[nodiscard]] bool wide() const override { return true; }

    void display(const Value& value) override {
        m_items = std::get<List>(value);
        setCurrent(m_current);
    }

protected:
    using Item = typename List::value_type;

    static constexpr double handleRadius = 5;

    /// The pad is at least `padHeight` high, and takes whatever more the editor is given.
    void arrange(int padHeight, std::initializer_list<std::initializer_list<QWidget*>> details) {
        m_pad = new QSpacerItem(0, padHeight, QSizePolicy::Expanding, QSizePolicy::MinimumExpanding);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, 0, 0, 2);
        layout->setSpacing(3);
        layout->addSpacerItem(m_pad);
        layout->addSpacing(3);
        for (const auto& widgets : details) {
            auto* row = new QWidget;
            lineUp(*row, widgets);
            layout->addWidget(row);
        }
        setFocusPolicy(Qt::StrongFocus);
        setStatusTip(
            ValueEditor::tr("Drag a handle to move it  ·  Double-click to add one  ·  Right-click to "
                            "remove one  ·  Left and Right choose one"));
    }

    [[nodiscard]] QRectF pad() const { return m_pad->geometry(); }
    [[nodiscard]] const List& items() const { return m_items; }
    [[nodiscard]] const Item& current() const { return m_items[m_current]; }
    [[nodiscard]] bool dragging() const { return m_dragging; }

    void replaceCurrent(const Item& item, Gesture gesture) {
        List items = m_items;
        items.erase(items.begin() + m_current);
        propose(std::move(items), item, placeAfterMove(item, m_current), gesture);
    }

    void insert(const Item& item, size_t index) { propose(m_items, item, index, {}); }

    void setCurrent(size_t index) {
        m_current = std::min(index, m_items.size() - 1);
        showCurrent();
        update();
    }

    /// Draws the pad's ground, and clips what follows to it.
    void drawPad(QPainter& painter) const {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setClipRect(pad());
        painter.setPen(Qt::NoPen);
        painter.setBrush(Theme::well);
        painter.drawRoundedRect(pad(), 4, 4);
    }

    void drawHandle(QPainter& painter, const Item& item, const QColor& fill) const {
        const QPen chosen(hasFocus() ? Theme::accent : Theme::text, 2);
        painter.setBrush(fill);
        painter.setPen(&item == &current() ? chosen : QPen(Theme::muted, 1));
        painter.drawEllipse(handleOf(item), handleRadius, handleRadius);
    }

    [[nodiscard]] virtual QPointF handleOf(const Item& item) const = 0;
    [[nodiscard]] virtual Item movedTo(Item item, QPointF position) const = 0;
    /// A new item at a position, and its index.
    [[nodiscard]] virtual std::pair<Item, size_t> addedAt(QPointF position) const = 0;
    /// The index that the item now at `index` should have once it is `item`.
    [[nodiscard]] virtual size_t placeAfterMove(const Item& /*item*/, size_t index) const { return index; }
    virtual void showCurrent() = 0;

    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride) {
            event->setAccepted(takes(*static_cast<QKeyEvent*>(event)));
        }
        return ValueEditor::event(event);
    }

    void mousePressEvent(QMouseEvent* event) override {
        const std::optional<size_t> handle = handleAt(event->position());
        m_pressedHandle = handle.has_value();
        if (!handle) {
            return;
        }
        setCurrent(*handle);
        m_gesture = Gesture::begin();
        m_grip = handleOf(current()) - event->position();
        m_dragging = event->button() == Qt::LeftButton;
        if (event->button() == Qt::RightButton) {
            removeCurrent();
        }
    }

    /// A right click that removed a handle must not open the row's menu too.
    void contextMenuEvent(QContextMenuEvent* event) override {
        event->setAccepted(event->reason() == QContextMenuEvent::Mouse && m_pressedHandle &&
                           pad().contains(event->pos()));
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (m_dragging) {
            replaceCurrent(movedTo(current(), event->position() + m_grip), m_gesture);
        }
    }

    void mouseReleaseEvent(QMouseEvent* /*event*/) override {
        m_dragging = false;
        update();
    }

    void mouseDoubleClickEvent(QMouseEvent* event) override {
        if (event->button() == Qt::LeftButton && pad().contains(event->position()) &&
            !handleAt(event->position())) {
            const auto [item, index] = addedAt(event->position());
            insert(item, index);
        }
    }

    void keyPressEvent(QKeyEvent* event) override {
        const size_t count = m_items.size();
        if (!takes(*event)) {
            ValueEditor::keyPressEvent(event);
        } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
            setCurrent((m_current + (event->key() == Qt::Key_Left ? count - 1 : 1)) % count);
        } else if (event->key() == Qt::Key_Insert) {
            const size_t neighbour = m_current + 1 < count ? m_current + 1 : std::max<size_t>(count, 2) - 2;
            const auto [item, index] = addedAt((handleOf(current()) + handleOf(m_items[neighbour])) / 2);
            insert(item, index);
        } else {
            removeCurrent();
        }
    }

private:
    [[nodiscard]] bool takes(const QKeyEvent& press) const {
        constexpr std::array keys = {Qt::Key_Left, Qt::Key_Right, Qt::Key_Insert, Qt::Key_Delete,
                                     Qt::Key_Backspace};
        return hasFocus() && std::count(keys.begin(), keys.end(), press.key()) > 0;
    }

    [[nodiscard]] std::optional<size_t> handleAt(QPointF position) const {
        std::optional<size_t> nearest;
        double reach = handleRadius + 4;
        for (size_t index = 0; index < m_items.size(); ++index) {
            if (const double away = QLineF(position, handleOf(m_items[index])).length(); away <= reach) {
                reach = away;
                nearest = index;
            }
        }
        return nearest;
    }

    void propose(List items, const Item& item, size_t index, Gesture gesture) {
        items.insert(items.begin() + index, item);
        emit edited(items, gesture);
        if (m_items == items) {
            setCurrent(index);
        }
    }

    void removeCurrent() {
        if (m_items.size() > 1) {
            List items = m_items;
            items.erase(items.begin() + m_current);
            emit edited(items, {});
        }
    }

    List m_items;
    size_t m_current = 0;
    QSpacerItem* m_pad = nullptr;
    Gesture m_gesture;
    QPointF m_grip;
    bool m_dragging = false;
    bool m_pressedHandle = false;
};

} // namespace seafire
