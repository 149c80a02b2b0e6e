#include "tracking/slots.glsl"
#include "tracking/follow.glsl"

void update(ivec2 cell) {
    int slot = cell.y * slotsPerRow + cell.x;
    Contact contact = Contact(vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0));
    if (slot < SLOTS) {
        contact = follow(slot);
    }
    anchorOut = contact.anchor;
    strokeOut = contact.stroke;
    touchOut = contact.touch;
    paintOut = contact.paint;
}
