#pragma once

#include <QString>

#include <vector>

namespace swordsim {

/// A design among our resources that a new one can start from.
struct Original {
    QString folder;
    QString title;
    QString summary;
};

/// The templates for a new design, in the order of the `rank` in their design.toml.
std::vector<Original> designTemplates();
/// Makes the folder `target`, and copies into it the design and every file that it uses from other folders. Throws
/// Error if `target` exists or the copy fails. A failed copy leaves nothing behind.
void copyDesign(const QString& folder, const QString& target);

} // namespace swordsim
