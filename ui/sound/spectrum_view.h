#pragma once

#include <QWidget>

namespace seafire {

class Document;
class Player;

/// The soundtrack's spectrum at the playhead, in thirds of an octave, coloured by band.
class SpectrumView : public QWidget {
    Q_OBJECT

public:
    SpectrumView(const Document& document, const Player& player);

    /// A few words to show over it.
    void setNote(const QString& note);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintBars(QPainter& painter) const;

    const Document& m_document;
    const Player& m_player;
    QString m_note;
};

} // namespace seafire
