#pragma once

#include "core/nodes/library.h"

namespace seafire {

// Edits of several parts of a preset, which the panels make through Document::edit().

/// The first clear place on the canvas in the column to the left of a node.
std::array<double, 2> placeBefore(const Preset& preset, const Node& consumer);

/// The control that sets a parameter, or null.
const Control* controlOf(const Preset& preset, const Address& parameter);
/// Adds a control for a parameter, under an unused name.
void promote(Preset& preset, const Address& parameter);
/// Takes a parameter out of its control, which goes if it then sets nothing.
void demote(Preset& preset, const Address& parameter);
Status renameControl(Preset& preset, const std::string& name, const std::string& newName);
/// Puts a control in the place that `other` has.
void moveControl(Preset& preset, const std::string& name, const std::string& other);

/// Drives a parameter by a new node of `type`, starting from its present value, and returns the node's id.
/// A number reaches a vector through a Vector node, and a colour through a Ramp.
std::string attachDriver(Preset& preset, const Library& library, const Address& parameter,
                         const std::string& type);

/// The same by an output of the preset's Audio node, which is added if there is none. Unless the parameter
/// runs from 0 to 1 as a band does, a Remap goes between. Returns the id of the node to look at next.
std::string attachBand(Preset& preset, const Library& library, const Address& parameter,
                       const std::string& band);

/// Adds a node that uses a PNG or a CSV track, wired in if the graph has a place for it, and returns its id.
/// An optics page goes to the Liquid node and an HDR or EXR picture to the Sky, which are added if missing.
Result<std::string> addAssetNode(Preset& preset, const Library& library, const Path& folder, const Path& file,
                                 std::optional<std::array<double, 2>> position);

} // namespace seafire
