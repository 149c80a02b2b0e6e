// Puts a cut-out in a game's picture, wherever it is the nearer.
void update(ivec2 pixel) {
    bool nearer = litAt(pixel).a > 0.0 && depthAt(pixel) < behindDepthAt(pixel);
    mergedOut = nearer ? litAt(pixel) : behindAt(pixel);
    mergedDepthOut = nearer ? depthAt(pixel) : behindDepthAt(pixel);
}
