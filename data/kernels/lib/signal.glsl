// For signals that depend on their past.

// Kept for each signal from one step to the next. Zero after a reset.
vec4 memory;
// How much time this evaluation covers: a step, or none when an edit asks for a fresh value.
float signalSeconds;
