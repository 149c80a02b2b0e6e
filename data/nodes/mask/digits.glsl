// The strokes of 0 to 9. Bits 0 to 5 go clockwise from the top, and bit 6 is the middle.
const int strokesOf[10] = int[10](0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f);
// In units of half a stroke's length.
const vec2 strokeCenters[7] = vec2[7](vec2(0.0, 2.0), vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(0.0, -2.0), vec2(-1.0, -1.0),
                                      vec2(-1.0, 1.0), vec2(0.0, 0.0));
const float figurePitch = 3.6;

Mask evaluate(Site at) {
    float unit = 0.25 * p_height * (1.0 - p_weight);
    vec2 point = (at.position - p_center) / unit - vec2(0.5 * figurePitch * (p_places - 1.0), 0.0);
    float nearest = 1e6;
    int number = int(p_value);
    for (int place = 0; place < int(p_places); ++place) {
        for (int stroke = 0; stroke < 7; ++stroke) {
            vec2 reach = stroke % 3 == 0 ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
            float away = length(max(abs(point - strokeCenters[stroke]) - reach, 0.0));
            nearest = ((strokesOf[number % 10] >> stroke) & 1) == 1 ? min(nearest, away) : nearest;
        }
        point.x += figurePitch;
        number /= 10;
    }
    return nearest * unit - 0.5 * p_height * p_weight;
}
