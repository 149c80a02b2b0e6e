#pragma once

#include "ui/export/baked_clip.h"

#include <QElapsedTimer>
#include <QThreadPool>
#include <QTimer>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QSlider;
class QToolButton;

namespace seafire {

/// Shows what an export wrote, read back from disk. Reading and decoding run on a thread of its own.
class FlipbookPlayer : public QWidget {
    Q_OBJECT

public:
    FlipbookPlayer();

    /// The choices of what to see, which the owner lays out.
    [[nodiscard]] QWidget* transport() const { return m_transport; }
    [[nodiscard]] QWidget* options() const { return m_options; }

    /// It offers all that they describe, in their order.
    void open(const QStringList& sidecars);
    /// Shows a sentence in place of a flipbook.
    void clear(const QString& excuse);

    [[nodiscard]] const QImage& picture() const { return m_picture; }
    [[nodiscard]] const QString& excuse() const { return m_excuse; }

signals:
    /// What is shown, in a few words, or nothing.
    void described(const QString& facts);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void makeTransport();
    void makeOptions();
    [[nodiscard]] const BakedClip& clip() const;
    void showClip();
    void setPlaying(bool playing);
    void tick();
    void refresh();
    void take(const Result<QImage>& picture);

    QWidget* m_transport = new QWidget;
    QWidget* m_options = new QWidget;
    QToolButton* m_play = nullptr;
    QSlider* m_scrubber = nullptr;
    QLabel* m_counter = nullptr;
    QComboBox* m_speed = nullptr;
    QComboBox* m_texture = nullptr;
    QComboBox* m_backdrop = nullptr;
    QCheckBox* m_glides = nullptr;
    QCheckBox* m_wholeFile = nullptr;

    std::vector<BakedClip> m_clips;
    int m_shown = 0; ///< Counts changes of clip, so that a late picture of an earlier one is dropped.
    double m_frame = 0;
    bool m_playing = true;
    QTimer m_pulse;
    QElapsedTimer m_sinceTick;
    std::optional<FlipbookShot> m_asked;
    bool m_rendering = false;
    QImage m_picture;
    QString m_excuse;
    QThreadPool m_worker; ///< Last, so that it is waited for before the rest goes.
};

} // namespace seafire
