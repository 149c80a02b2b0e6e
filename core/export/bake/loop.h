#pragma once

#include "core/export/bake/recipe.h"
#include "core/export/bake/swell.h"

namespace seafire {

/// Closes a loop by melting the frames that follow its end into those at its start. Frame 0 is all sequel, so
/// the last frame leads into it as into any other.
///
/// An effect is seldom as bright after one loop as before it. Each end then gives a little, and the seam
/// takes a step that its motion hides. Only beyond that does a frame stray far from its unlooped contrast.
class LoopCloser {
public:
    /// The recipe must outlive it.
    explicit LoopCloser(const BakeRecipe& recipe);

    /// Must see the unlooped frames in order, up to the first of the sequel, before close() is called.
    void observe(int index, const BakeFrame& frame);

    /// `sequel` is the frame one loop after `own`, and matters only among the blended frames.
    [[nodiscard]] BakeFrame close(int index, BakeFrame own, const BakeFrame& sequel) const;

    /// Call it between the two, with the gutter that frames are drawn with from then on.
    void setGutter(int gutter);

private:
    [[nodiscard]] glm::dvec2 contrastOf(const Image& color) const;
    /// The logarithm of the ratio of their contrasts, without its sign.
    [[nodiscard]] double mismatch(const Image& color, const Image& other) const;
    void holdContrast(Image& color, const Image& own, double allowed) const;
    /// The RMS change from the last frame observed, over the contrast.
    [[nodiscard]] double changeTo(const Image& color) const;

    const BakeRecipe& m_recipe;
    std::string m_color; ///< Empty for data, whose values are never regraded.
    std::map<std::string, Swell> m_swells;
    float m_ceiling;
    Image m_first;
    Image m_last;
    double m_changes = 0;
    int m_changeCount = 0;
    double m_endShare = 0; ///< How far the last frame is graded towards the first.
    double m_stray = 0;    ///< Frame 0's mismatch beyond the tolerance.
};

} // namespace seafire
