// Advances a line of columns one after another, working out each profile and each flux only once.
#include "shallow/scheme.glsl"

struct March {
    vec4 own;
    vec4 next;
    Profile profile;
    Flux entering;
};

March marchFrom(vec4 twoBefore, vec4 before, vec4 own, vec4 next) {
    Profile profile = predict(before, own, next);
    return March(own, next, profile, fluxBetween(predict(twoBefore, before, own).high, profile.low));
}

// Returns the march's own column a substep later, and moves on to the next.
vec4 stride(inout March march, vec4 twoAhead, vec2 drive) {
    Profile ahead = predict(march.own, march.next, twoAhead);
    Flux leaving = fluxBetween(march.profile.high, ahead.low);
    vec4 column = advanced(march.own, march.profile.push, march.entering, leaving, drive);
    march = March(march.next, twoAhead, ahead, leaving);
    return column;
}
