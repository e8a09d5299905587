#pragma once

#include "core/xilinx/Descriptor.h"
#include "core/xilinx/Vendor.h"

namespace swordsim {

/// The module and the parameters of a core that somebody has packaged, or that a block design refers to. Throws Error.
CoreSupplier::PackagedCore packagedCore(const Descriptor& core, ProjectFiles& files);

} // namespace swordsim
