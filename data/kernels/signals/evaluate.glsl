// Every thread works out all the signals in order, and keeps one: its value in row 0, its memory in row 1.
#include "lib/signal.glsl"

void update(ivec2 cell) {
    signalSeconds = SETTLING == 1 ? 0.0 : stepSeconds();
    signalsOut = in_signals(cell);
}
