#pragma once

#include "core/engine/View.h"
#include "ui/panes/editor/CodeView.h"

namespace swordsim {

/// The value of a name in a source file, with a line for each instance of the module round it. Empty if the name is no
/// signal of the running design.
QString valuesOfName(const View& view, const QString& path, const QString& source, const CodeView::Name& name);

} // namespace swordsim
