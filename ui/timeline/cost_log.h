#pragma once

#include "core/profile/capture.h"
#include "ui/timeline/series.h"

namespace seafire {

/// All that the timeline has measured of one Plan: an hour or more, in a fixed amount of memory.
class CostLog {
public:
    static constexpr size_t mebibyte = size_t(1) << 20;
    /// The rooms of the series below, and what the allocator adds to them.
    static constexpr size_t capBytes = 64 * mebibyte;

    /// Columns of staged() and totals().
    enum CostColumn { Gpu, Cpu };
    /// Columns of pictures().
    enum PictureColumn { LandscapeGpu, LandscapeCpu, PanelsGpu, PanelsCpu };
    /// Columns of health().
    enum HealthColumn { Residual, Courant, Divergence };

    /// Names the device and the stages of what follows. Other work than before starts the log afresh, since
    /// its costs are not comparable.
    void describe(ProfileRun subject);
    /// It has no steps.
    [[nodiscard]] const ProfileRun& subject() const { return m_subject; }
    void clear();

    /// A step that was timed stage by stage counts only if its stages are the subject's.
    void add(const StepTiming& timing);
    /// Adds one draw to the cost of showing its step.
    void addDraw(const StepTiming& draw, bool landscape);
    void addInterface(int64_t step, double cpuMs);
    /// `residual` is NaN if there was no divergence to remove.
    void addHealth(int64_t step, double residual, double courant, double divergence);

    [[nodiscard]] const Series& staged() const { return m_staged; }
    /// Steps with the stage timers off.
    [[nodiscard]] const Series& totals() const { return m_totals; }
    [[nodiscard]] const Series& pictures() const { return m_pictures; }
    /// The UI thread's processor time from one picture to the next.
    [[nodiscard]] const Series& interface() const { return m_interface; }
    [[nodiscard]] const Series& health() const { return m_health; }

    /// From the first step that has stages to the last of either kind. Nothing while none has stages.
    [[nodiscard]] std::optional<StepSpan> extent() const;
    /// A row of staged() in full.
    [[nodiscard]] StepTiming timing(size_t row) const;
    /// The steps of a span, evenly thinned to `most` of each kind.
    [[nodiscard]] ProfileRun run(StepSpan span, size_t most) const;

private:
    ProfileRun m_subject;
    std::vector<int> m_sliceStages; ///< Every step of a Plan visits its stages in the same order.
    Series m_staged{40 * mebibyte}; ///< After its two totals, a row has the four times of each slice.
    Series m_totals{5 * mebibyte};
    Series m_pictures{7 * mebibyte};
    Series m_interface{5 * mebibyte};
    Series m_health{mebibyte};
};

/// Of one column in a span, evenly thinned to `most` rows.
Percentiles percentilesOf(const Series& series, size_t column, StepSpan span, size_t most);

} // namespace seafire
