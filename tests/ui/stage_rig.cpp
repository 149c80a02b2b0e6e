#include "tests/ui/stage_rig.h"

#include "ui/viewport/stage.h"

#include <QComboBox>
#include <QMenuBar>

#include <glm/common.hpp>

namespace seafire {

StageRig::StageRig() : player(Player::create(document).value()), window(std::make_unique<QMainWindow>()) {
    auto* stage = new Stage(document, *player, *window->statusBar());
    window->setCentralWidget(stage);
    window->menuBar()->addMenu("Simulation")->addActions(stage->transport());
    window->menuBar()->addMenu("Viewport")->addActions(stage->viewActions());
    window->resize(620, 400);
}

void StageRig::start(const Preset& preset) {
    QTest::failOnWarning(QRegularExpression("\\.qml|QRhi|QOpenGL|QQuick|QPainter"));
    QVERIFY(showActive(*window));
    player->setPlaying(false);
    showBuffer("beauty");
    // An edit keeps the compiled programs, where opening a preset would build them all again.
    document.edit("start", [&](Preset& edited) { edited = preset; });
    document.history().clear();
    document.select({});
    player->setLoop({});
    player->reset();
    leave();
    settle();
    QVERIFY2(document.outline().problems.empty(), describe(document.outline().problems).c_str());
}

void StageRig::settle() const {
    QCoreApplication::processEvents();
    QDeadlineTimer patience(patienceMs);
    while (!player->settled() && !patience.hasExpired()) {
        QTest::qWait(1);
    }
    QVERIFY(player->settled());
}

void StageRig::run(int64_t steps) const {
    player->step(steps);
    settle();
}

QImage StageRig::picture() const {
    settle();
    return view().grabFramebuffer();
}

void StageRig::stir(glm::dvec2 from, glm::dvec2 to, int moves) const {
    settle();
    press(view(), at(from));
    for (int move = 1; move <= moves; ++move) {
        moveTo(view(), at(glm::mix(from, to, static_cast<double>(move) / moves)));
        run(1);
    }
    release(view(), at(to));
    leave();
}

void StageRig::leave() const {
    moveTo(*window, {1, 1});
}

void StageRig::showBuffer(const QString& buffer) const {
    auto& buffers = named<QComboBox>("buffers");
    buffers.setCurrentIndex(buffers.findData(buffer));
}

Preset flatPreset() {
    Preset preset = smallPreset();
    *preset.find("landscape") = {"landscape", "flat-view"};
    return preset;
}

Preset withEmitter(Preset preset, const std::string& mask) {
    const std::string id = preset.add(mask).id;
    preset.add("emitter/shape");
    preset.wires.push_back({{id, "mask"}, {"shape", "shape"}});
    preset.wires.push_back({{"shape", "emitter"}, {"glow", "emitters"}});
    return preset;
}

int largestDifference(const QImage& a, const QImage& b) {
    if (a.size() != b.size() || a.format() != b.format()) {
        return 255;
    }
    int largest = 0;
    for (qsizetype index = 0; index < a.sizeInBytes(); ++index) {
        largest = std::max(largest, std::abs(a.constBits()[index] - b.constBits()[index]));
    }
    return largest;
}

} // namespace seafire
