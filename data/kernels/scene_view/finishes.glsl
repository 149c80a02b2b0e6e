// Finish::Kind of core/scene/shown_scene.h.
const int stone = 2;
const int metal = 3;
const int lamp = 5;
