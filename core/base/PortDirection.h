#pragma once

namespace swordsim {

enum class PortDirection { Input, Output, Inout };

} // namespace swordsim
