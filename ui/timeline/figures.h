#pragma once

#include <QColor>
#include <QCoreApplication>
#include <QFont>

#include <string>
#include <vector>

class QDoubleSpinBox;
class QLabel;

namespace seafire {

class Document;
struct StageFacts;

/// How the profiler's panels word and colour what they show.
class Figures {
    Q_DECLARE_TR_FUNCTIONS(Figures)

public:
    /// Three significant digits, or "unavailable".
    static QString ms(double milliseconds);
    static QString bytes(size_t count);
    /// A row's name in the user's language, though it may join several stages.
    static QString stage(const std::string& row);
    /// Names the device, and says so if it is timed by the wall clock.
    static QLabel* deviceLabel(const std::string& renderer, bool software);
    /// It starts at the GPU time for a step that the user last chose, and remembers the next.
    static QDoubleSpinBox* budgetBox(bool software);
    static QFont smallFont(QFont font);
};

/// How one stage appears in the plot, the lanes and the table.
struct StageLook {
    QString name;
    QColor color; ///< A shade of its node's colour on the canvas.
    QColor fill;  ///< The same, but lit if it is selected, and dimmed if only other nodes are.
    bool selected = false;
    bool ofSelectedNode = false;
};

std::vector<StageLook> looksOf(const std::vector<StageFacts>& stages, const Document& document);

} // namespace seafire
