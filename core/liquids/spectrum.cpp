#include "core/liquids/optics_page.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace seafire {
namespace {

double squared(double x) {
    return x * x;
}

/// The database's dispersion formulas, with its numbering of the coefficients. `l` is in micrometres.
double evaluate(int formula, const std::vector<double>& coefficients, double l) {
    const auto c = [&](size_t i) { return i <= coefficients.size() ? coefficients[i - 1] : 0; };
    // Pages pad with zeros, and such a term must vanish even at its pole.
    const auto term = [&](size_t i, double shape) { return c(i) == 0 ? 0 : c(i) * shape; };
    const auto series = [&](size_t first, const auto& shape) {
        double sum = c(1);
        for (size_t i = first; i <= coefficients.size(); i += 2) {
            sum += term(i, shape(c(i + 1)));
        }
        return sum;
    };
    const double l2 = l * l;
    const auto power = [&](double exponent) { return std::pow(l, exponent); };
    const auto pole = [&](size_t i) {
        return term(i, power(c(i + 1)) / (l2 - std::pow(c(i + 2), c(i + 3))));
    };

    switch (formula) {
    case 1: // Sellmeier
        return std::sqrt(1 + series(2, [&](double line) { return l2 / (l2 - squared(line)); }));
    case 2: // Sellmeier, with the lines already squared
        return std::sqrt(1 + series(2, [&](double line) { return l2 / (l2 - line); }));
    case 3: // Polynomial
        return std::sqrt(series(2, power));
    case 4: // The database's own
        return std::sqrt(pole(2) + pole(6) + series(10, power));
    case 5: // Cauchy
        return series(2, power);
    case 6: // Gases
        return 1 + series(2, [&](double line) { return 1 / (line - 1 / l2); });
    case 7: { // Herzberger
        const double near = 1 / (l2 - 0.028);
        return c(1) + term(2, near) + term(3, squared(near)) + l2 * (c(4) + l2 * (c(5) + l2 * c(6)));
    }
    case 8: { // Lorentz-Lorenz
        const double refraction = c(1) + term(2, l2 / (l2 - c(3))) + c(4) * l2;
        return std::sqrt((1 + 2 * refraction) / (1 - refraction));
    }
    default: // Exotic
        return std::sqrt(c(1) + term(2, 1 / (l2 - c(3))) + term(4, (l - c(5)) / (squared(l - c(5)) + c(6))));
    }
}

} // namespace

std::optional<double> Spectrum::at(double nanometres) const {
    const double l = nanometres / 1000;
    if (l < micrometres[0] || l > micrometres[1]) {
        return std::nullopt;
    }
    if (formula != 0) {
        const double value = evaluate(formula, coefficients, l);
        return std::isfinite(value) ? std::optional(value) : std::nullopt;
    }
    const auto above =
        std::partition_point(rows.begin(), rows.end(), [&](const auto& row) { return row[0] < l; });
    if (above == rows.begin()) {
        return above->back();
    }
    const auto& below = *(above - 1);
    return std::lerp(below[1], above->back(), (l - below[0]) / (above->front() - below[0]));
}

std::optional<double> OpticsPage::index(double nanometres) const {
    return n ? n->at(nanometres) : std::nullopt;
}

std::optional<double> OpticsPage::absorption(double nanometres) const {
    const std::optional<double> extinction = k ? k->at(nanometres) : std::nullopt;
    return extinction ? std::optional(4 * std::numbers::pi * *extinction / (nanometres * 1e-9))
                      : std::nullopt;
}

} // namespace seafire
