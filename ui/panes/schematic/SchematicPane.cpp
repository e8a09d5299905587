#include "ui/panes/schematic/SchematicPane.h"

namespace swordsim {

SchematicPane::SchematicPane(Workbench& workbench) : Pane(workbench, tablePace) {}

void SchematicPane::showInstance(const QString& path) {
    path_ = path;
}

} // namespace swordsim
