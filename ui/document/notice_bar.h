#pragma once

#include <QWidget>

#include <functional>
#include <map>

namespace seafire {

/// Messages above the viewport that wait for an answer without stopping the work. Each topic has one at most.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    struct Answer {
        QString label;
        std::function<void()> run; ///< May be empty. The notice has gone by the time it runs.
    };

    NoticeBar();

    /// Does nothing if the topic's last text was the same, so that a dismissed notice stays away.
    void post(const QString& topic, const QString& text, const std::vector<Answer>& answers = {});
    void withdraw(const QString& topic);

private:
    struct Notice {
        QString text;
        QWidget* frame = nullptr; ///< Null once it is dismissed.
    };

    void dismiss(const QString& topic);

    std::map<QString, Notice> m_notices;
};

} // namespace seafire
