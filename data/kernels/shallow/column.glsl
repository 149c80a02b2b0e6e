// Within a step each cell is a column: the height of what it stands on, its depth, and its velocity.

// A wall is a bed this much higher, so that liquid which an obstacle moves onto runs off it and is not lost.
const float wallHeight = 100.0;

// Thinner than this, in metres, liquid has no velocity of its own.
const float filmDepth = 1e-6;
