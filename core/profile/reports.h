#pragma once

#include "core/profile/capture.h"

namespace seafire {

/// Chrome's trace format, as Perfetto reads it: one process for each run, with a CPU and a GPU lane.
std::string formatChromeTrace(const Capture& capture);

/// One row for each stage of each run. No cell can be taken for a formula.
std::string formatCsvReport(const Capture& capture);

/// One page that needs no other file, no network and no script.
std::string formatHtmlReport(const Capture& capture);

/// For the content or an attribute of an HTML or SVG element.
std::string escapedMarkup(std::string text);

} // namespace seafire
