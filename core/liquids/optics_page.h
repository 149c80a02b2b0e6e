#pragma once

#include "core/file_cache.h"

#include <array>
#include <optional>

namespace seafire {

/// A quantity over a span of wavelengths, as a table or as one of RefractiveIndex.INFO's formulas.
struct Spectrum {
    std::array<double, 2> micrometres{};
    int formula = 0; ///< From 1 to 9, or 0 for a table.
    std::vector<double> coefficients;
    std::vector<std::array<double, 2>> rows; ///< Wavelength, rising, and value.

    /// Empty outside the span, where the nearest value could be wrong by orders of magnitude.
    [[nodiscard]] std::optional<double> at(double nanometres) const;
};

/// A page of the RefractiveIndex.INFO database. It has at least one of its two spectra.
struct OpticsPage {
    std::string references; ///< On one line and without markup, as are the comments.
    std::string comments;
    std::optional<Spectrum> n;
    std::optional<Spectrum> k;

    [[nodiscard]] std::optional<double> index(double nanometres) const;
    /// Per metre.
    [[nodiscard]] std::optional<double> absorption(double nanometres) const;
};

Result<OpticsPage> parseOpticsPage(const std::string& yaml);
Result<OpticsPage> loadOpticsPage(const Path& path);

class OpticsCache : public FileCache<OpticsPage, loadOpticsPage> {};

} // namespace seafire
