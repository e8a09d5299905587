#pragma once

#include "core/base/Problem.h"

#include <string_view>

namespace swordsim {

/// A Chinese keyboard types full-width punctuation, and text from slides or the web has invisible spaces. Both look
/// right in an editor. This puts the plain character in the place of each, outside strings, and warns once of each
/// kind. `text` is in UTF-8 or GBK, and has no comments.
std::string withPlainCharacters(std::string_view text, const std::string& file, Problems& warnings);

} // namespace swordsim
