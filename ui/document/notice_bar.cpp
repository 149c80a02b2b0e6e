#include "ui/document/notice_bar.h"

#include "ui/theme/theme.h"
#include "ui/wording.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace seafire {

NoticeBar::NoticeBar() {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
}

void NoticeBar::post(const QString& topic, const QString& text, const std::vector<Answer>& answers) {
    if (m_notices[topic].text == text) {
        return;
    }
    dismiss(topic);
    auto* frame = new QFrame;
    frame->setObjectName(topic);
    frame->setProperty("role", "notice");
    QLabel* label = wrappingLabel(text);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins(8, 4, 4, 4);
    row->addWidget(label, 1);
    for (const Answer& answer : answers) {
        auto* button = new QPushButton(answer.label);
        button->setProperty("role", "compact");
        connect(button, &QPushButton::clicked, this, [this, topic, run = answer.run] {
            withdraw(topic);
            if (run) {
                run();
            }
        });
        row->addWidget(button);
    }
    auto* close = new QToolButton;
    close->setIcon(Theme::icon("close"));
    close->setIconSize({12, 12});
    close->setToolTip(tr("Dismiss"));
    connect(close, &QToolButton::clicked, this, [this, topic] { dismiss(topic); });
    row->addWidget(close);
    layout()->addWidget(frame);
    m_notices[topic] = {text, frame};
}

void NoticeBar::withdraw(const QString& topic) {
    dismiss(topic);
    m_notices.erase(topic);
}

void NoticeBar::dismiss(const QString& topic) {
    if (QWidget* frame = std::exchange(m_notices[topic].frame, nullptr)) {
        frame->setObjectName({});
        frame->hide();
        frame->deleteLater();
    }
}

} // namespace seafire
