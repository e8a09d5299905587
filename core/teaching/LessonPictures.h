#pragma once

#include <QImage>

namespace swordsim {

/// A PNG or JPEG picture that the lesson at `lesson` names. It must lie in the lesson's folder or below it, because
/// the lesson may be a stranger's. Throws Error.
QImage lessonPicture(const QString& lesson, const QString& name);

} // namespace swordsim
