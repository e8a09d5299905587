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

/// By rank.
std::vector<Original> designTemplates();
/// Makes the folder `target`, with the design and all that it uses from outside its own. Throws Error, and then leaves
/// nothing behind; also if `target` exists.
void copyDesign(const QString& folder, const QString& target);

} // namespace swordsim
