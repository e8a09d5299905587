#pragma once

#include <QString>

namespace swordsim {

constexpr qint64 mostUnpackedBytes = qint64{1} << 30;

/// Makes `folder` hold the zip's files and no others, all read-only. Files that are right already are not touched, and
/// links are left out. Throws Error if the zip is damaged, passes a limit, or names a place outside the folder.
void unpackZip(const QString& zip, const QString& folder);

} // namespace swordsim
