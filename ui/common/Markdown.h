#pragma once

#include <QImage>

#include <functional>

class QTextEdit;

namespace swordsim {

/// Gives the picture that a text names, or a null one if it may not be shown.
using PictureSource = std::function<QImage(const QString& name)>;

/// Shows the text from its start, with `gap` pixels below each paragraph. HTML in it stays text. Pictures come only
/// from `pictures`, because the text may be a stranger's and Qt would read any file that it names.
void showMarkdown(QTextEdit& view, const QString& markdown, int gap, const PictureSource& pictures = {});

} // namespace swordsim
