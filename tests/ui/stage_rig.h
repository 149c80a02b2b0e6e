#pragma once

#include "tests/ui/support.h"
#include "ui/document/document.h"
#include "ui/viewport/stage_viewport.h"

#include <QMainWindow>

namespace seafire {

/// The stage with its menus in a window of its own, without the cost of the other panels.
class StageRig {
public:
    StageRig();

    /// Shows the window paused at step 0 of a preset, with no history and the view at its defaults.
    void start(const Preset& preset);
    void settle() const;
    /// Runs steps and waits for them.
    void run(int64_t steps) const;
    [[nodiscard]] QImage picture() const;
    /// A drag with one step for each move, so that it is repeatable.
    void stir(glm::dvec2 from, glm::dvec2 to, int moves = 10) const;
    /// Takes the mouse off the picture, which hides the faint outlines.
    void leave() const;
    void showBuffer(const QString& buffer) const;

    /// Where a point of the domain is in the viewport.
    [[nodiscard]] QPointF at(glm::dvec2 metres) const {
        return view().finder().toView(metres).value_or(QPointF());
    }
    [[nodiscard]] StageViewport& view() const { return named<StageViewport>("stageViewport"); }
    template <typename Object>
    [[nodiscard]] Object& named(const QString& name) const {
        return *window->findChild<Object*>(name);
    }

    Document document{shippedLibrary()};
    std::unique_ptr<Player> player;
    std::unique_ptr<QMainWindow> window;
};

/// smallPreset() seen from above, which is far cheaper to draw.
Preset flatPreset();
/// Adds the nodes "circle", or whichever mask is asked for, and "shape", an emitter of that shape.
Preset withEmitter(Preset preset, const std::string& mask = "mask/circle");
/// The largest difference in any channel, from 0 to 255.
int largestDifference(const QImage& a, const QImage& b);

} // namespace seafire
