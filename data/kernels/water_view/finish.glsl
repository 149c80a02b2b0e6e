// Lays the materials on the solids.
#include "water_view/materials.glsl"

const float copingThickness = 0.05;
const float copingWidth = 0.32;

struct Finish {
    Material material;
        vec3 normal;
    vec3 base; // The same without the material's own bumps.
};

Finish tilted(Material material, vec3 normal) {
    vec3 along = abs(normal.y) > 0.5 ? vec3(1.0, 0.0, 0.0) : abs(vec3(normal.z, 0.0, normal.x));
    vec3 across = abs(normal.y) > 0.5 ? vec3(0.0, 0.0, 1.0) : vec3(0.0, 1.0, 0.0);
    return Finish(material, normalize(normal - material.slope.x * along - material.slope.y * across), normal);
}

// A row of stones with a round nose runs along the rim, and larger slabs lie behind it. Posts are of small ones.
Finish masonryAt(vec3 point, Hit hit, vec2 onFace, float blur) {
    vec2 outside = abs(point.xz) - 0.5 * d_extent;
    float beyond = max(beyondRim(point), 0.0);
    bool side = outside.x > outside.y;
    bool coping = beyond < copingWidth;
    // Whole stones fill each side, and a square one each corner.
    float run = side ? d_extent.y : d_extent.x;
    vec4 laid = vec4((side ? point.z : point.x) + 0.5 * run, beyond, run / ceil(run / 0.7), copingWidth);
    laid = min(outside.x, outside.y) > 0.0 ? vec4(outside, vec2(copingWidth)) : laid;
    laid = coping ? laid : vec4(point.x, outside.y - copingWidth, 0.9, 0.6);
    laid = hit.part == postPart ? vec4(onFace, 0.4, 0.2) : laid;
    Material material = paving(laid.xy, laid.zw, blur);
    material.albedo *= coping ? 1.15 : 0.9;

    vec3 inward = -sign(point) * (side ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0));
    float nose = saturate(1.0 - (beyond + deckHeight() - point.y) / 0.03);
    float turned = point.y < deckHeight() - 1e-3 ? 1.0 - 0.5 * nose : 0.5 * nose;
    return tilted(material, hit.part == postPart ? hit.normal : normalize(mix(vec3(0.0, 1.0, 0.0), inward, turned)));
}

bool isStone(vec3 point, Hit hit) {
    return hit.part == deckPart || hit.part == postPart || (hit.part == wallPart && point.y > deckHeight() - copingThickness);
}

// Where swimmers have splashed the deck.
float splashedAt(vec3 point, float blur) {
    float patches = mottle(point.xz, 0.8, 2, blur).x + 0.2 * mottle(point.xz, 0.12, 4, blur).x - 0.45 * beyondRim(point);
    return smoothstep(0.0, 0.1, patches + 0.9 * (p_splashes - 0.5)) * saturate(20.0 * p_splashes);
}

// Stripes of the second colour mark a basin's lane and its waterline.
Finish finishOf(vec3 point, Hit hit, float blur) {
    vec2 position = point.xz;
    vec3 normal = hit.normal;
    float trim = inBasin && abs(point.z) < p_pattern_size && abs(point.x) < p_pattern_size * floor(0.36 * d_extent.x / p_pattern_size) ? 1.0 : 0.0;
    if (abs(normal.y) < 0.5) {
        position = vec2(abs(normal.x) > abs(normal.z) ? point.z : point.x, point.y - deckHeight() + copingThickness);
        trim = position.y > -2.0 * p_pattern_size ? 1.0 : 0.0;
    } else if (LEVEL_BED == 0 && hit.part == bedPart) {
        Place place = placeOf(point);
        normal = normalOf(bedSlopeSmooth(texelOf(place)) * place.turn * place.stirred);
    }
    if ((inBasin || HAS_POSTS == 1) && isStone(point, hit)) {
        return masonryAt(point, hit, position, blur);
    }
    return tilted(bedMaterial(position, trim, blur), normal);
}
