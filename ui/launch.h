#pragma once

namespace seafire {

/// The whole editor, from its command line to its exit code.
int runEditor(int argc, char** argv);

} // namespace seafire
